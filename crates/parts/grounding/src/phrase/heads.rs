//! What a phrase asks for, whatever the scene.

use ostend_core::{Concept, Phrase, Quantifier, StepKind};

use crate::learned::weights::Gate;

/// The kind of group that a phrase is about, if it is about one.
pub(crate) fn kind_of(phrase: &Phrase) -> Option<Gate> {
    let said = phrase.steps.iter().rfind(|step| step.kind == StepKind::Group).map(|step| &step.concept);
    let colors = phrase.steps.iter().filter(|step| step.kind == StepKind::Color && !step.negated).count();
    let is_plural = phrase.count.is_some() || phrase.quantifier == Quantifier::Several;
    match said {
        Some(Concept::Stack) => Some(Gate::Stack),
        Some(Concept::Row) => Some(Gate::Row),
        Some(_) => Some(Gate::Group),
        None if is_plural => Some(Gate::Plural),
        // "The red and green block" is made of two.
        None => (colors > 1).then_some(Gate::Stack),
    }
}

/// Whether a phrase asks for every thing that fits, not for one or for a number of them.
pub(crate) fn means_each(phrase: &Phrase) -> bool {
    let is_group = phrase.steps.iter().any(|step| step.kind == StepKind::Group);
    matches!(phrase.quantifier, Quantifier::All | Quantifier::Several) && phrase.count.is_none() && !is_group
}

/// What a phrase calls its thing, if it has a noun.
pub fn noun_of(phrase: &Phrase) -> Option<&str> {
    let name = phrase.steps.iter().find(|step| step.kind == StepKind::Name && !step.concept.is_empty())?;
    Some(&name.concept)
}
