//! The objects that fill a frame's roles.

use ostend_core::{Phrase, Reading, Step, StepKind};

use crate::effort::Effort;
use crate::geometry::field::RIVAL;
use crate::geometry::layout::Layout;
use crate::grounder::Grounder;
use crate::machine::{Machine, Origin};
use crate::numbers::greatest;
use crate::phrase::attend::run_landmark;
use crate::phrase::attributes::attributes_of;
use crate::situation::Situation;

/// Where nothing fits a phrase's own words this well, its filler is not on the map.
const PRESENT: f64 = 0.01;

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
        if objects.is_empty() || phrases.is_empty() || situation.effort.is_some_and(Effort::is_spent) {
            return vec![None; phrases.len()];
        }
        let (layout, effort) = (Layout::of(situation.scene), Effort::default());
        let referent = objects.iter().position(|object| Some(object.id.as_str()) == referent);
        let mut machine = Machine::new(self, situation, &layout, reading, situation.effort.unwrap_or(&effort));
        phrases.iter().map(|&phrase| Some(objects[filler(&mut machine, phrase, referent)?].id.clone())).collect()
    }
}

fn filler(machine: &mut Machine, index: usize, referent: Option<usize>) -> Option<usize> {
    let phrase = machine.phrase(index);
    let is_place = |step: &Step| matches!(step.kind, StepKind::Relation | StepKind::Region | StepKind::Offset);
    if let Some(first) = phrase.steps.first().filter(|_| phrase.steps.iter().all(is_place)) {
        let Origin::Things(landmark) = machine.origin(first) else { return None };
        return filler(machine, landmark, None);
    }
    if !is_present(machine, phrase) {
        return None;
    }
    let attention = Some(run_landmark(machine, index, true)).filter(|_| !machine.effort.is_spent())?;
    let (mass, least) = (machine.tape.value(attention.mass), RIVAL * machine.tape.peak(attention.mass));
    let is_told_apart = phrase
        .steps
        .iter()
        .any(|step| !step.landmarks.is_empty() || machine.situation.gesture_for(&step.span).is_some());
    let nearest = referent.filter(|_| !is_told_apart).and_then(|referent| {
        let rivals = attention
            .entities
            .iter()
            .zip(mass)
            .filter(|(entity, mass)| **mass >= least && entity.members != [referent]);
        let gaps = rivals.map(|(entity, _)| (entity, entity.gap(&machine.layout.boxes[referent])));
        gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(entity, _)| entity)
    });
    nearest.unwrap_or(&attention.entities[machine.best(&attention)]).members.first().copied()
}

/// Whether the phrase's own words or a gesture pick anything out, whatever becomes of its landmarks.
fn is_present(machine: &Machine, phrase: &Phrase) -> bool {
    let earlier =
        phrase.steps.iter().find(|step| step.kind == StepKind::Member).and_then(|step| step.landmarks.first());
    let says_what = |step: &Step| match step.kind {
        StepKind::Demonstrative => machine.situation.gesture_for(&step.span).is_some(),
        _ => step.kind != StepKind::Anchor,
    };
    (phrase.steps.is_empty() || phrase.steps.iter().any(says_what))
        && greatest(attributes_of(machine, phrase, false).fit) >= PRESENT
        && earlier.is_none_or(|&earlier| is_present(machine, machine.phrase(earlier)))
}
