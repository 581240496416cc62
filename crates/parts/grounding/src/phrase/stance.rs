//! A view that the words set up: "facing the window", "lying in the bed", "as you come in".

use ostend_core::{Concept, Reading, Step, StepKind};

use crate::gates::in_sight::{A_STEP, second_least};
use crate::geometry::entity::{Entity, Flat, half_extent};
use crate::geometry::field::RIVAL;
use crate::geometry::fronts::{facing_of, front_of, is_a, open_side};
use crate::geometry::view::View;
use crate::machine::{Machine, Origin};
use crate::phrase::attend::run_landmark;
use crate::phrase::attributes::name_fits;
use crate::phrase::heads::noun_of;

/// The view that a theme's words state, if they do and what they name is there.
fn stated_view(machine: &mut Machine, reading: &Reading, theme: usize) -> Option<View> {
    let steps = reading.steps_of(theme);
    let mut stances: Vec<&Step> = steps.into_iter().filter(|step| step.kind == StepKind::Facing).collect();
    // "Standing at the door and facing the window" looks where it says last.
    stances.sort_by_key(|step| step.concept != Concept::Facing);
    let views: Vec<View> = stances.into_iter().filter_map(|step| stance(machine, step, theme)).collect();
    let (first, last) = (views.first()?, views.last()?);
    Some(View { position: last.position, forward: first.forward })
}

fn stance(machine: &mut Machine, step: &Step, theme: usize) -> Option<View> {
    let landmark = stance_landmark(machine, step, theme)?;
    let center = machine.layout.stage.center;
    let inward = (center - landmark.center).xy().try_normalize(1e-6);
    let whole = Entity::around(landmark.members.iter().map(|&member| &machine.layout.boxes[member]))?;
    // One who stands at the foot of a bed looks along it.
    let from_whole = (landmark.center - whole.center).xy().try_normalize(1e-6).filter(|_| step.concept == Concept::At);
    let Some(out) =
        from_whole.or(facing_of(machine.setting(), &whole)).or(open_side(machine.setting(), &whole)).or(inward)
    else {
        return Some(View { position: center, forward: None });
    };
    let at = |distance: f64| landmark.center + (out * distance).push(0.0);
    let close = half_extent(&landmark, &out) + A_STEP;
    let afar = at((center - landmark.center).xy().dot(&out).max(close));
    let is_door = is_a(machine.setting(), &landmark, "door") || is_a(machine.setting(), &landmark, "doorway");
    let (position, forward) = match &step.concept {
        Concept::At if is_door => (landmark.center, out),
        Concept::At => (at(close), -out),
        Concept::From => (landmark.center, front_of(machine.setting(), &whole).unwrap_or(out)),
        Concept::Away => (at(close), out),
        Concept::Left => (afar, Flat::new(-out.y, out.x)),
        Concept::Right => (afar, Flat::new(out.y, -out.x)),
        _ => (afar, -out),
    };
    Some(View { position, forward: Some(forward) })
}

/// Of several windows, "facing the window" is about the one that has the things to choose from at it.
fn stance_landmark(machine: &mut Machine, step: &Step, theme: usize) -> Option<Entity> {
    let Origin::Things(phrase) = machine.origin(step) else { return None };
    let faced = run_landmark(machine, phrase, false);
    let fits = noun_of(machine.phrase(theme)).map(|noun| name_fits(machine, noun)).unwrap_or_default();
    let named = || machine.layout.boxes.iter().zip(fits.iter()).filter(|(_, naming)| naming.fit.strength > 0.5);
    let (mass, peak) = (machine.tape.value(faced.mass), machine.tape.peak(faced.mass));
    let claim = |index: &usize| {
        let gaps: Vec<f64> = named().map(|(thing, _)| thing.gap(&faced.entities[*index])).collect();
        mass[*index] / (1.0 + second_least(&gaps).unwrap_or(0.0))
    };
    let likely = (0..mass.len()).rev().filter(|&index| mass[index] >= RIVAL * peak);
    let best = likely.max_by(|a, b| claim(a).total_cmp(&claim(b)))?;
    (!faced.is_absent).then(|| faced.entities[best].clone())
}

/// Turns to another reading of the same utterance, seen from where the clause with this theme says.
pub(crate) fn start<'a>(machine: &mut Machine<'a>, reading: &'a Reading, theme: usize) {
    machine.reading = reading;
    machine.landmarks.clear();
    machine.viewpoints.stated = None;
    machine.viewpoints.stated = stated_view(machine, reading, theme);
    // What was run to find the view did not have it.
    if machine.viewpoints.stated.is_some() {
        machine.landmarks.clear();
    }
}
