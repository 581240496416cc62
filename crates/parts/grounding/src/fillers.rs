//! The objects that fill a frame's roles, and relations on a map too coarse to show them.

use ostend_core::{Phrase, Reading, Step, StepKind};

use crate::edges::Edges;
use crate::entity::Entity;
use crate::layout::Layout;
use crate::machine::{Machine, Origin, RIVAL};

use crate::tape::{Node, greatest};
use crate::{Grounder, Situation};

/// Where nothing fits a phrase's own words this well, its filler is not on the map.
const PRESENT: f64 = 0.01;
/// How well "on" or "in" holds of two things that a floor plan has in one place.
const TOGETHER: f64 = 0.9;
/// From the middle of a dining table to its end, in metres, and how quickly the doubt sets in past that.
const FURNITURE_REACH: f64 = 0.8;
const EDGE_SHARPNESS: i32 = 8;

impl Grounder {
    /// For each of these phrases, the id of the likeliest object, or `None` where nothing is what it names.
    /// A destination gives its landmark. Of objects that fit alike, the one nearest to `referent` is meant:
    /// "from the table" is the table that the thing is on.
    pub fn fillers(
        &self,
        reading: &Reading,
        phrases: &[usize],
        situation: Situation,
        referent: Option<&str>,
    ) -> Vec<Option<String>> {
        let objects = &situation.scene.objects;
        if objects.is_empty() || phrases.is_empty() {
            return vec![None; phrases.len()];
        }
        let layout = Layout::of(situation.scene);
        let referent = objects.iter().position(|object| Some(object.id.as_str()) == referent);
        let mut machine = Machine::new(self, situation, &layout, reading);
        phrases.iter().map(|&phrase| Some(objects[machine.filler(phrase, referent)?].id.clone())).collect()
    }
}

impl Machine<'_> {
    fn filler(&mut self, index: usize, referent: Option<usize>) -> Option<usize> {
        let phrase = self.phrase(index);
        let is_place = |step: &Step| matches!(step.kind, StepKind::Relation | StepKind::Region | StepKind::Offset);
        if let Some(first) = phrase.steps.first().filter(|_| phrase.steps.iter().all(is_place)) {
            let Origin::Things(landmark) = self.origin(first) else { return None };
            return self.filler(landmark, None);
        }
        if !self.is_present(phrase) {
            return None;
        }
        let attention = self.landmark(index, true);
        let (mass, least) = (self.tape.value(attention.mass), RIVAL * self.tape.peak(attention.mass));
        let is_told_apart = phrase
            .steps
            .iter()
            .any(|step| !step.landmarks.is_empty() || self.situation.gesture_for(&step.span).is_some());
        let nearest = referent.filter(|_| !is_told_apart).and_then(|referent| {
            let rivals = attention
                .entities
                .iter()
                .zip(mass)
                .filter(|(entity, mass)| **mass >= least && entity.members != [referent]);
            let gaps = rivals.map(|(entity, _)| (entity, entity.gap(&self.layout.boxes[referent])));
            gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(entity, _)| entity)
        });
        nearest.unwrap_or(&attention.entities[self.best(&attention)]).members.first().copied()
    }

    /// Whether the phrase's own words or a gesture pick anything out, whatever becomes of its landmarks.
    fn is_present(&self, phrase: &Phrase) -> bool {
        let earlier =
            phrase.steps.iter().find(|step| step.kind == StepKind::Member).and_then(|step| step.landmarks.first());
        let says_what = |step: &Step| match step.kind {
            StepKind::Demonstrative => self.situation.gesture_for(&step.span).is_some(),
            _ => step.kind != StepKind::Anchor,
        };
        (phrase.steps.is_empty() || phrase.steps.iter().any(says_what))
            && greatest(self.attributes(phrase, false).fit) >= PRESENT
            && earlier.is_none_or(|&earlier| self.is_present(self.phrase(earlier)))
    }

    pub(crate) fn is_furniture(&self, entity: &Entity) -> bool {
        self.is_a(entity, "furniture")
    }

    /// A map with no sizes cannot show one thing on or in another. On a floor plan, being in one place is enough;
    /// elsewhere a piece of furniture is taken to be of the usual size.
    pub(crate) fn or_together(&mut self, holds: Node, step: &Step, edges: &Edges) -> Node {
        let scene = self.situation.scene;
        if !matches!(step.concept.as_str(), "on" | "in" | "from" | "at") {
            return holds;
        }
        let is_floor_plan = scene.is_floor_plan();
        let vague = edges.per_landmark(|landmark| {
            let &[index] = &landmark.members[..] else { return None };
            let object = &scene.objects[index];
            (is_floor_plan || object.size.is_none() && self.is_furniture(landmark)).then_some(object)
        });
        if vague.iter().all(Option::is_none) {
            return holds;
        }
        let together = edges.indices().map(|(candidate, landmark)| {
            let (Some(&thing), Some(landmark)) = (edges.field.entities[candidate].members.first(), vague[landmark])
            else {
                return 0.0;
            };
            let offset = scene.objects[thing].position - landmark.position;
            let over = f64::from(offset.z > 0.0) / (1.0 + (offset.xy().norm() / FURNITURE_REACH).powi(EDGE_SHARPNESS));
            TOGETHER * if is_floor_plan { f64::from(scene.objects[thing].is_with(landmark)) } else { over }
        });
        let together = self.tape.constant(together);
        self.tape.either(holds, together)
    }
}
