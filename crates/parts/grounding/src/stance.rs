//! A view that the words set up: "facing the window", "lying in the bed", "as you come in".

use ostend_core::{Reading, Step, StepKind};

use crate::entity::{Entity, Flat};
use crate::machine::{Field, Machine, Origin, RIVAL};
use crate::naming::noun_of;
use crate::place::half_extent;
use crate::tape::{Node, least};
use crate::view::View;
use crate::weights::Concept;

/// How far from a thing one stands who is at it, in metres.
const A_STEP: f64 = 0.5;

impl Machine<'_> {
    /// The view that a theme's words state, if they do and what they name is there.
    pub fn stated_view(&mut self, reading: &Reading, theme: usize) -> Option<View> {
        let steps = reading.steps_of(theme);
        let mut stances: Vec<&Step> = steps.into_iter().filter(|step| step.kind == StepKind::Facing).collect();
        // "Standing at the door and facing the window" looks where it says last.
        stances.sort_by_key(|step| step.concept != "facing");
        let views: Vec<View> = stances.into_iter().filter_map(|step| self.stance(step, theme)).collect();
        let (first, last) = (views.first()?, views.last()?);
        Some(View { position: last.position, forward: first.forward })
    }

    fn stance(&mut self, step: &Step, theme: usize) -> Option<View> {
        let landmark = self.stance_landmark(step, theme)?;
        let center = self.layout.stage.center;
        let inward = (center - landmark.center).xy().try_normalize(1e-6);
        let whole = Entity::around(landmark.members.iter().map(|&member| &self.layout.boxes[member]))?;
        // One who stands at the foot of a bed looks along it.
        let from_whole = (landmark.center - whole.center).xy().try_normalize(1e-6).filter(|_| step.concept == "at");
        let Some(out) = from_whole.or(self.facing(&whole)).or(self.open_side(&whole)).or(inward) else {
            return Some(View { position: center, forward: None });
        };
        let at = |distance: f64| landmark.center + (out * distance).push(0.0);
        let close = half_extent(&landmark, &out) + A_STEP;
        let afar = at((center - landmark.center).xy().dot(&out).max(close));
        let is_door = self.is_a(&landmark, "door") || self.is_a(&landmark, "doorway");
        let (position, forward) = match step.concept.as_str() {
            "at" if is_door => (landmark.center, out),
            "at" => (at(close), -out),
            "from" => (landmark.center, self.front(&whole).unwrap_or(out)),
            "away" => (at(close), out),
            "left" => (afar, Flat::new(-out.y, out.x)),
            "right" => (afar, Flat::new(out.y, -out.x)),
            _ => (afar, -out),
        };
        Some(View { position, forward: Some(forward) })
    }

    /// Of several windows, "facing the window" is about the one that has the things to choose from at it.
    fn stance_landmark(&mut self, step: &Step, theme: usize) -> Option<Entity> {
        let Origin::Things(phrase) = self.origin(step) else { return None };
        let faced = self.landmark(phrase, false);
        let fits = noun_of(self.phrase(theme)).map(|noun| self.name_fits(noun)).unwrap_or_default();
        let named = || self.layout.boxes.iter().zip(fits.iter()).filter(|(_, naming)| naming.fit.strength > 0.5);
        let (mass, peak) = (self.tape.value(faced.mass), self.tape.peak(faced.mass));
        let claim = |index: &usize| {
            let gaps: Vec<f64> = named().map(|(thing, _)| thing.gap(&faced.entities[*index])).collect();
            mass[*index] / (1.0 + second_least(&gaps).unwrap_or(0.0))
        };
        let likely = (0..mass.len()).rev().filter(|&index| mass[index] >= RIVAL * peak);
        let best = likely.max_by(|a, b| claim(a).total_cmp(&claim(b)))?;
        (!faced.is_absent).then(|| faced.entities[best].clone())
    }

    /// Someone who says which way to face means something that is then in sight, and likely one of those by what they
    /// face. But a view is stated to choose between things, so the two that are best placed lose little.
    pub fn in_sight(&mut self, step: &Step, field: &Field) -> Option<Node> {
        let View { position, forward } = self.viewpoints.stated?;
        let (forward, reach) = (forward?, self.layout.stage.reach(&forward?).max(1e-3));
        let behind = |entity: &Entity| (-(entity.center - position).xy().dot(&forward) / reach).clamp(0.0, 1.0);
        let Origin::Things(phrase) = self.origin(step) else { return None };
        let faced = self.landmark(phrase, false);
        let (mass, peak) = (self.tape.value(faced.mass), self.tape.peak(faced.mass));
        let likely = || faced.entities.iter().zip(mass).filter(|(_, mass)| **mass >= RIVAL * peak);
        let runner_up =
            |measure: &dyn Fn(&Entity) -> f64| second_least(&field.rivals().map(measure).collect::<Vec<_>>());
        let gap = |entity: &Entity| least(likely().map(|(faced, _)| entity.gap(faced)));
        let is_about_it = match step.concept.as_str() {
            "facing" | "at" => true,
            // From a bed, "the pillow on your left" is one of its own.
            "from" => runner_up(&gap).is_some_and(|gap| gap < A_STEP),
            _ => false,
        };
        let is_about_it = is_about_it && !self.is_a(&faced.entities[0], "door");
        let apart = |entity: &Entity| if is_about_it { gap(entity) } else { 0.0 };
        let (usual_depth, usual_gap) = (runner_up(&behind).unwrap_or(1.0), runner_up(&apart).unwrap_or(f64::MAX));
        let rows = field.entities.iter().map(|entity| {
            [behind(entity), (behind(entity) - usual_depth).max(0.0), self.past(apart(entity), usual_gap)]
        });
        let rows: Vec<_> = rows.collect();
        Some(self.tape.gate(Concept::InSight, rows))
    }
}

/// The only one, if there is just one.
fn second_least(values: &[f64]) -> Option<f64> {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    values.get(1).or(values.first()).copied()
}
