//! Names and descriptions of what a camera has seen. They are scored against each thing's look, so any words will do.

use ostend_core::{Concept, Phrase, Step, StepKind};
use ostend_lexicon::{Basis, Fit};

use crate::learned::naming::{LEAST_NAME_FIT, Naming};
use crate::machine::Machine;
use crate::numbers::greatest;
use crate::phrase::attributes::{NAME_SHARPNESS, WELL_NAMED, name_fits};
use crate::phrase::heads::noun_of;

/// A look's log odds for some words. Below the first the thing is not what they say, from the second it may be acted on,
/// and from the third they are simply true of it. These were chosen on real frames.
const ABSENT_ODDS: f64 = -8.0;
const SURE_ODDS: f64 = -4.0;
const PLAIN_ODDS: f64 = -1.0;
/// The network's odds count by this power.
const TRUST: f64 = 0.8;
/// A detail that lowers the odds of a name by more than this is not borne out.
const SLACK: f64 = 1.0;
/// A name that fits a label this well is that of its kind.
const OF_KIND: f64 = 0.6;
/// A thing that the other words leave less of than this, against the best, is only offered.
const OVERRULED: f64 = 0.2;
/// The effort of working out a phrase's vector.
const ENCODING: usize = 20_000;

/// For each object, unless it has no look or the model is not there.
fn odds(machine: &Machine, words: &str) -> Vec<Option<f64>> {
    let objects = &machine.situation.scene.objects;
    let is_wanted = objects.iter().any(|object| object.look.is_some()) && machine.effort.spend(ENCODING);
    let meaning = is_wanted.then(|| (machine.meanings)(words)).flatten();
    objects.iter().map(|object| Some(object.look.as_ref()?.odds(meaning.as_ref()?).into())).collect()
}

/// The probability that words with these odds are true of a thing.
fn presence(odds: f64) -> f64 {
    1.0 / (1.0 + (-TRUST * (odds - SURE_ODDS)).exp())
}

/// Puts what their looks say of a noun in place of what the objects' labels say. What has neither may be anything.
pub(crate) fn name_by_looks(machine: &Machine, noun: &str, fits: &mut [Naming]) {
    let (objects, own) = (&machine.situation.scene.objects, odds(machine, noun));
    let head = noun.rsplit_once(' ').map(|(_, head)| odds(machine, head));
    for (index, (naming, object)) in fits.iter_mut().zip(objects).enumerate() {
        let Some(own) = own[index] else {
            if object.labels().next().is_none() {
                naming.fit = Fit { strength: LEAST_NAME_FIT, basis: Basis::Embedding };
            }
            continue;
        };
        // A cereal box is a box, however much better the longer name fits it.
        let label =
            object.names.first().filter(|_| naming.fit.basis > Basis::Embedding && naming.fit.strength >= OF_KIND);
        let odds = label.and_then(|label| odds(machine, &label.label)[index]).map_or(own, |of_label| own.max(of_label));
        let is_borne_out =
            label.is_some() || head.as_ref().and_then(|head| head[index]).is_none_or(|of_head| own >= of_head - SLACK);
        let basis = if odds >= SURE_ODDS && is_borne_out { Basis::Synonym } else { Basis::Embedding };
        let fit = Fit { strength: WELL_NAMED * presence(odds).powf(1.0 / f64::from(NAME_SHARPNESS)), basis };
        *naming = Naming { fit: if odds >= ABSENT_ODDS { fit } else { Fit::default() }, chance: 0.0, half: None };
    }
}

/// What a thing's colours, materials and markings say together, beyond its name.
pub(crate) struct Description {
    pub gate: Vec<f64>,
    /// The places of the steps that only this stands for.
    pub markings: Vec<usize>,
    /// Whether the thing that fits best may well lack them.
    pub is_guess: bool,
}

/// `None` where a phrase is only a name, or there are no looks. `fit` is what its other words leave of each object.
pub(crate) fn described(machine: &Machine, phrase: &Phrase, fit: &[f64]) -> Option<Description> {
    machine.situation.scene.objects.iter().find_map(|object| object.look.as_ref())?;
    let markings: Vec<usize> = (0..phrase.steps.len()).filter(|at| is_marking(machine, &phrase.steps[*at])).collect();
    let marks = markings.iter().flat_map(|at| &phrase.steps[*at].landmarks).map(|mark| words_of(machine.phrase(*mark)));
    let (noun, marks) = (noun_of(phrase).unwrap_or("thing"), marks.collect::<Vec<_>>().join(" and "));
    // The rest of a name such as "tea box" tells boxes apart, as a colour does.
    let noun = noun.rsplit(' ').next().unwrap_or(noun);
    let words = if marks.is_empty() { words_of(phrase) } else { format!("{} with {marks}", words_of(phrase)) };
    let whole = (words != noun).then(|| odds(machine, &words))?;
    let weight = |index: usize| Some((TRUST * whole[index]?).exp());
    let claim = |index: usize| weight(index).unwrap_or(0.0) * fit[index];
    let best = (0..fit.len()).filter(|index| whole[*index].is_some()).max_by(|a, b| claim(*a).total_cmp(&claim(*b)))?;
    // Words that are true of two things do not choose between them.
    let top = weight(best)?.min((TRUST * PLAIN_ODDS).exp());
    let gate = (0..fit.len()).map(|index| weight(index).map_or(1.0, |weight| (weight / top).min(1.0))).collect();
    let (own, plain) = (whole[best]?, odds(machine, noun)[best]?);
    Some(Description {
        gate,
        is_guess: own < plain - SLACK || fit[best] < OVERRULED * greatest(fit.iter().copied()),
        markings,
    })
}

/// Whether a step tells what is on a thing's surface, as "with the flowers" does, and not of another thing.
fn is_marking(machine: &Machine, step: &Step) -> bool {
    let is_thing = |landmark: &usize| {
        let landmark = machine.phrase(*landmark);
        let is_seen = |noun| {
            name_fits(machine, noun).iter().zip(&machine.situation.scene.objects).any(|(naming, object)| {
                let is_labelled = object
                    .labels()
                    .any(|label| machine.weights.naming(machine.lexicon, noun, label).fit.strength >= WELL_NAMED);
                naming.fit.basis > Basis::Embedding && is_labelled
            })
        };
        noun_of(landmark).is_none_or(is_seen)
    };
    step.relates(&[Concept::With, Concept::Contains, Concept::Supports])
        && !step.negated
        && !step.landmarks.is_empty()
        && !step.landmarks.iter().any(is_thing)
}

/// In English, with no article.
fn words_of(phrase: &Phrase) -> String {
    let said = |kind: StepKind| {
        let steps =
            phrase.steps.iter().filter(move |step| step.kind == kind && !step.negated && step.qualifier.is_none());
        steps
            .filter(|step| matches!(step.concept, Concept::Open(_)))
            .map(|step| step.concept.name())
            .collect::<Vec<_>>()
    };
    let (colors, mut words) = (said(StepKind::Color).join(" and "), said(StepKind::Property));
    words.extend([&colors, noun_of(phrase).unwrap_or("thing")].into_iter().filter(|words| !words.is_empty()));
    words.join(" ")
}
