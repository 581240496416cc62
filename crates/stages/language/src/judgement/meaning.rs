//! Asks the reader what is meant by a name that the word lists cannot place, or by a thing's use.

use std::ops::Range;

use ostend_core::{Meaning, Reading, Step, StepKind};
use ostend_lexicon::Basis;

use crate::commands::Command;
use crate::heard::Heard;
use crate::language::Language;
use crate::terms::Term;
use crate::words::sense::{Class, Function};

/// From these probabilities a label is acted on, and offered.
const SURE: f64 = 0.9;
const LIKELY: f64 = 0.5;
/// A name that the dictionary knows, and does not relate to the label, more often means a thing that is absent.
const LIKELY_OF_KNOWN: f64 = 0.7;
/// The words of a use that says no more than its list does: "something to cut with".
const LONGEST_LISTED: usize = 4;
/// A label that the reader has not met takes some milliseconds, so more than these are not looked through.
const MOST_LABELS: usize = 256;
/// A name that fits a label less is only a part of it, as "table" is of a table lamp.
const FITS: f64 = 0.15;
/// From this fit a word is the label itself, or its head.
const NAMES: f64 = 0.9;
/// Starts the concept of a use that no list has. As one word, it is taken for none of the things that it mentions.
const USE: &str = "for";

/// Makes one noun of a thing that is told by its use: "the thing that measures voltage".
pub(crate) fn join_use(heard: &Heard, command: &Command, terms: &mut Vec<Term>) {
    let count = terms.iter().take_while(|term| command.thing.contains(&term.tokens.start)).count();
    let Some(head) = terms[..count].iter().position(|term| !term.class.is_determiner() || term.is(Function::This))
    else {
        return;
    };
    let first = &terms[head];
    let is_general = |noun: &str| {
        ["device", "implement", "thing"].iter().any(|kind| heard.lookup.lexicon.fit(noun, kind).basis >= Basis::Synonym)
    };
    let opens = match first.class {
        Class::Purpose => !heard.lookup.fits_scene(&first.concept, Basis::Kind) || count > head + 1,
        Class::Function(Function::One | Function::Ones | Function::This) => true,
        Class::Noun { is_thing, .. } => !is_thing || is_general(&first.concept),
        _ => false,
    };
    let words = first.tokens.start..command.thing.end;
    let essential = heard.marks.words[words.clone()].iter().filter(|word| word.essential > 0.5).count();
    let is_placed =
        terms[head..count].iter().any(|term| matches!(term.class, Class::Past | Class::Marking | Class::Rank));
    let is_owner = terms.get(head + 1).is_some_and(|next| next.is(Function::Possessive));
    if !heard.has_reader || !opens || is_placed || is_owner || first.class != Class::Purpose && essential < 2 {
        return;
    }
    let span = first.span.start..heard.tokens[words.end - 1].span.end;
    let form = heard.text[span.clone()].to_lowercase();
    let concept = USE.chars().chain(form.chars().filter(|letter| letter.is_alphabetic())).collect::<String>().into();
    let noun =
        Term { class: Class::Noun { plural: false, is_thing: true }, concept, form, tokens: words, span, ..*first };
    terms.splice(head..count, [noun]);
}

/// For the names of the things that are acted on, and of where they go.
pub(crate) fn meanings(language: &Language, heard: &Heard, reading: &Reading) -> Vec<Meaning> {
    let steps = |phrase: usize| reading.phrases[phrase].steps.iter();
    let goals = reading.clauses.iter().filter_map(|clause| clause.destination).flat_map(steps);
    let themes = reading.clauses.iter().filter_map(|clause| clause.theme);
    let mut meanings: Vec<Meaning> = Vec::new();
    for phrase in themes.chain(goals.flat_map(|step| step.landmarks.iter().copied())) {
        let name = steps(phrase).find(|step| step.kind == StepKind::Name && !step.concept.is_empty());
        if let Some(name) = name.filter(|name| meanings.iter().all(|known| known.said != name.concept)) {
            let is_part = |step: &&Step| {
                matches!(step.kind, StepKind::Shape | StepKind::Property)
                    && step.qualifier.is_none()
                    && step.span.end + 1 == name.span.start
            };
            let words = steps(phrase).find(is_part).map_or(name.span.start, |part| part.span.start)..name.span.end;
            meanings.extend(meant_by(language, heard, name, words));
        }
    }
    meanings
}

fn meant_by(language: &Language, heard: &Heard, name: &Step, words: Range<usize>) -> Option<Meaning> {
    let (labels, text) = (&heard.lookup.names.labels, heard.text.get(words)?.to_lowercase());
    let fits = |said: &str, label: &str| {
        let fit = language.lexicon.fit(said, label);
        fit.basis > Basis::Embedding && fit.strength >= FITS
    };
    let said: Vec<&str> = text.split(' ').collect();
    let is_use = said.len() > 2 && name.concept.starts_with(USE) && !name.concept.contains(' ');
    // A listed use is coarse: a pen draws, but "something to draw a straight line with" may well be the ruler.
    let is_listed = labels.iter().any(|label| fits(&name.concept, label));
    if labels.len() > MOST_LABELS || is_listed && !(is_use && said.len() > LONGEST_LISTED) {
        return None;
    }
    // What is to be cut is not what cuts it, and a sofa cushion is no sofa.
    let mentions = &said[..said.len() - usize::from(!is_use)];
    let is_mentioned = |label: &str| {
        mentions
            .iter()
            .map(|word| language.lexicon.fit(word, label))
            .any(|fit| fit.basis == Basis::Name && fit.strength >= NAMES)
    };
    let labels: Vec<&str> = labels.iter().map(String::as_str).filter(|label| !is_mentioned(label)).collect();
    let chances = language.reader.as_ref()?.meant_by(&text, &labels)?;
    let (label, chance) = labels.into_iter().zip(chances).max_by(|a, b| a.1.total_cmp(&b.1))?;
    // Where both name one kind, it is their modifiers that differ: "oat milk" is no almond milk.
    let is_variety = name.concept.rsplit_once(' ').is_some_and(|(_, head)| fits(head, label));
    let least = match () {
        // "The phone" of a phone charger.
        () if is_variety || language.lexicon.fit(&name.concept, label).basis == Basis::Name => SURE,
        () if !is_use && language.lexicon.is_thing(&name.concept) => LIKELY_OF_KNOWN,
        () => LIKELY,
    };
    let (said, is_sure) = (name.concept.clone(), chance >= SURE && !is_variety);
    let meaning = Meaning { said, label: label.to_owned(), is_sure, overrules: is_listed };
    let is_ruled_out = || fits(&name.concept, label) || language.lexicon.likeness(&name.concept, label).is_contrary;
    (chance >= least && !is_ruled_out()).then_some(meaning)
}
