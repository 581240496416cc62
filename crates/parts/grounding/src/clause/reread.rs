//! Corrects readings by what the parser could not know of the scene.

use std::borrow::Cow;

use ostend_core::{Concept, Object, Phrase, Quantifier, Reading, SceneGraph, Step, StepKind};
use rustc_hash::FxHashSet;

use crate::clause::run::AWKWARD;
use crate::grounder::Grounder;
use crate::learned::naming::{LIKELY, SOMETIMES};
use crate::phrase::heads::noun_of;

impl Grounder {
    /// The same readings in the same order, as this scene makes sense of them.
    pub(crate) fn reread<'r>(&self, readings: &'r [Reading], clause: usize, scene: &SceneGraph) -> Cow<'r, [Reading]> {
        let mut readings = Cow::Borrowed(readings);
        let plurals = readings.iter().flat_map(|reading| &reading.phrases).filter_map(plural_noun);
        let mut holders: FxHashSet<String> = plurals.map(str::to_owned).collect();
        holders.retain(|noun| self.names_only_holders(noun, scene));
        if !holders.is_empty() {
            let phrases = readings.to_mut().iter_mut().flat_map(|reading| &mut reading.phrases);
            for phrase in phrases.filter(|phrase| plural_noun(phrase).is_some_and(|noun| holders.contains(noun))) {
                phrase.quantifier = Quantifier::The;
                phrase.steps.retain(|step| step.kind != StepKind::Group);
            }
        }
        for index in 0..readings.len() {
            if self.implies_more(&readings[index]) {
                self.spell_out(&mut readings.to_mut()[index], scene);
            }
            if self.locates_what_is_held(&readings[index], clause, scene).is_some() {
                relocate(&mut readings.to_mut()[index], clause);
            }
        }
        readings
    }

    /// "The keys" are one key chain, and "the tissues" one box.
    fn names_only_holders(&self, noun: &str, scene: &SceneGraph) -> bool {
        let distinct: FxHashSet<&String> = scene.objects.iter().flat_map(Object::labels).collect();
        let fits = |label: &&String| self.weights.naming(&self.lexicon, noun, label).fit.strength > LIKELY;
        let mut named = distinct.into_iter().filter(fits).peekable();
        named.peek().is_some() && named.all(|label| self.lexicon.likeness(noun, label).is_in_label)
    }

    /// Whether the clause puts down a thing like the one in the gripper, and says that it lies somewhere.
    fn locates_what_is_held(&self, reading: &Reading, clause: usize, scene: &SceneGraph) -> Option<()> {
        let clause = reading.clauses.get(clause).filter(|clause| matches!(&*clause.action, "place" | "release"))?;
        let theme = &reading.phrases[clause.theme?];
        let noun = noun_of(theme).filter(|_| theme.steps.iter().any(locates))?;
        let may_be = |object: &Object| {
            let mut namings = object.labels().map(|label| self.weights.naming(&self.lexicon, noun, label));
            object.held && namings.any(|naming| naming.fit.strength > 0.0 || naming.chance > SOMETIMES)
        };
        scene.objects.iter().any(may_be).then_some(())
    }
}

/// What is held lies nowhere. So in "put it on the bed beside the pillow" it is the pillow that is on the bed, and
/// any other place that a reading gives the theme makes that reading unlikely.
fn relocate(reading: &mut Reading, clause: usize) {
    let (Some(theme), goal) = (reading.clauses[clause].theme, reading.clauses[clause].destination) else { return };
    let is_level = |step: &&Step| {
        !matches!(step.concept, Concept::On | Concept::In | Concept::To | Concept::At | Concept::Above | Concept::Under)
    };
    let beside = goal.and_then(|goal| reading.phrases[goal].steps.first()).filter(|step| locates(step));
    let neighbour = beside.filter(is_level).and_then(|step| step.landmarks.first().copied());
    let places: Vec<usize> =
        (0..reading.phrases[theme].steps.len()).filter(|&at| locates(&reading.phrases[theme].steps[at])).collect();
    match (&places[..], neighbour.filter(|&neighbour| noun_of(&reading.phrases[neighbour]).is_some())) {
        (&[at], Some(neighbour)) if is_support_for(reading, &reading.phrases[theme].steps[at], neighbour, theme) => {
            let support = reading.phrases[theme].steps.remove(at);
            reading.phrases[neighbour].steps.push(support);
        }
        _ => reading.score += AWKWARD.ln(),
    }
}

/// Whether `step` is an "on" that can describe `neighbour` with no phrase coming to depend on itself.
fn is_support_for(reading: &Reading, step: &Step, neighbour: usize, theme: usize) -> bool {
    let under = step.landmarks.iter().flat_map(|&landmark| reading.steps_of(landmark)).chain([step]);
    let mut needed = under.flat_map(|step| &step.landmarks);
    step.concept == Concept::On && neighbour != theme && needed.all(|&phrase| phrase != neighbour)
}

fn locates(step: &Step) -> bool {
    step.kind == StepKind::Relation
        && !step.landmarks.is_empty()
        && !matches!(step.concept, Concept::With | Concept::Contains | Concept::Supports | Concept::From)
}

fn plural_noun(phrase: &Phrase) -> Option<&str> {
    let is_set = phrase.steps.iter().any(|step| step.kind == StepKind::Group && step.concept == Concept::Group);
    let is_plural = phrase.quantifier == Quantifier::Several || is_set && phrase.quantifier != Quantifier::All;
    noun_of(phrase).filter(|_| is_plural && phrase.count.is_none())
}
