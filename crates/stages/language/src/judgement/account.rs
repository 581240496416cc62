//! Accounts for every word of an utterance: whether a reading uses it, and what it would cost to pass over it.

use std::ops::Range;

use ostend_core::{Concept, Intent, Judgement, Perspective, Reading, WordAccount, WordPart};
use ostend_networks::reader::{Act, Kind, Part};

use crate::commands::choice;
use crate::description::{Discourse, Segment};
use crate::heard::Heard;
use crate::judgement::replies;
use crate::judgement::unfinished::{Lack, lack};
use crate::terms::Term;
use crate::words::sense::{Class, Function};

/// How often it does harm to leave out a word of a thing or a place. The rest of them mostly says the same.
const LEFT_OUT: f64 = 0.4;
/// To pass over the "not" of "I don't suppose you could", the reader must be this many times surer than of other words.
const DISTRUST: f64 = 10.0;
/// The most words between a "not" and a verb that it governs: "not asking you to".
const LONGEST_LEAD: usize = 4;

pub(crate) fn judgement(heard: &Heard, discourse: &Discourse, best: &Reading) -> (Judgement, Option<Lack>) {
    let unused = unused_terms(heard, discourse, best);
    let has_spans = !heard.spans.is_empty();
    let account = |index: usize| {
        let (marks, within) = (&heard.marks.words[index], |term: &&Term| term.tokens.contains(&index));
        let mut word = WordAccount::new(heard.tokens[index].span.clone(), WordPart::Core);
        word.demanding = marks.of_parts(|part| matches!(part, Part::When | Part::Demand));
        match heard.part_of(index) {
            Part::When => (word.part, word.is_used) = (WordPart::When, false),
            Part::Demand => (word.part, word.is_used) = (WordPart::Other, false),
            Part::Aside if discourse.segments.iter().any(|segment| segment.verb.contains(&index)) => {}
            Part::Aside if heard.terms.iter().find(within).is_some_and(|term| may_forbid(heard, discourse, term)) => {
                word.is_used = false;
                let against = heard.marks.of_kinds(&[Kind::Prohibition, Kind::Stop, Kind::No, Kind::Talk]);
                let is_bare_order =
                    heard.tokens.get(index + 1).is_some_and(|next| heard.lookup.grammar.is_verb(&next.form))
                        && heard.tokens[..index].iter().rev().take_while(|token| token.form != ",").count() <= 1;
                word.harmless =
                    if heard.has_reader && !is_bare_order { (1.0 - DISTRUST * against).max(0.0) } else { 0.0 };
            }
            Part::Aside => {
                let is_slight = |class: Class| {
                    class.only_connects()
                        || class.is_pronoun()
                        || matches!(
                            class,
                            Class::Anchor | Class::Relation | Class::Heading | Class::Function(Function::There)
                        )
                };
                (word.part, word.is_used) =
                    (WordPart::Aside, heard.terms.iter().find(within).is_none_or(|term| is_slight(term.class)));
                let is_wanted = marks.of_parts(|part| part == Part::Thing)
                    * f64::from(1.0 - marks.acts[Act::Not as usize])
                    + marks.of_parts(Part::is_place);
                word.harmless = (1.0 - word.demanding - if has_spans { LEFT_OUT * is_wanted } else { 0.0 }).max(0.0);
            }
            part => {
                let term = discourse.terms.iter().find(within);
                word.is_used = !unused.iter().any(within);
                // What is left of a place, a "not" or a number may be the very thing that matters.
                let blocks = match term.map(|term| term.class) {
                    Some(Class::Marking) => true,
                    Some(Class::Owner | Class::Function(Function::Not | Function::Any)) => !word.is_used,
                    _ => part.is_place() && !word.is_used,
                };
                // Nobody who asks for a full or a clean one wants the opposite.
                let is_state = |term: &Term| !term.class.is_head() && heard.lookup.lexicon.is_state(&term.form);
                let is_fetched =
                    part == Part::Thing && marks.acts[Act::Bring as usize] + marks.acts[Act::Pick as usize] > 0.5;
                let essential = if is_fetched && term.is_some_and(is_state) { 1.0 } else { f64::from(marks.essential) };
                word.harmless = if blocks { 0.0 } else { (1.0 - essential - word.demanding).max(0.0) };
                word.part = if essential > 0.5 { WordPart::Variety } else { WordPart::Core };
            }
        }
        (word.demanding, word.harmless) = (beyond_noise(word.demanding), 1.0 - beyond_noise(1.0 - word.harmless));
        word
    };
    let words = (0..heard.tokens.len()).filter(|&index| heard.tokens[index].form != ",").map(account).collect();
    let (choice, side) = (choice(heard).or(discourse.choice.clone()), replies::side_named(heard));
    let lack = lack(heard, discourse, &unused).filter(|_| side == Perspective::Unstated);
    let (is_offhand, is_unfinished) = (replies::is_offhand(heard), lack.is_some());
    (Judgement { words, choice, side, is_offhand, is_unfinished, ..Judgement::default() }, lack)
}

/// The reader is calibrated on labels of which about one in twenty is arguable, so that much doubt tells of nothing.
pub(crate) fn beyond_noise(doubt: f64) -> f64 {
    const NOISE: f64 = 0.05;
    ((doubt - NOISE) / (1.0 - NOISE)).clamp(0.0, 1.0)
}

/// Whether it is a "not" that leads into a command's verb, or into words that have no span. To pass over it may do the
/// very thing that was forbidden, so the reader is hardly trusted with it.
fn may_forbid(heard: &Heard, discourse: &Discourse, term: &Term) -> bool {
    let leads_into = |verb: usize| {
        let parts = |next: &Term| {
            next.starts_sentence
                || matches!(next.class, Class::Comma | Class::Function(Function::And | Function::But | Function::Then))
        };
        let is_governed = || {
            matches!(heard.syntax.tag(verb - 1), "PART" | "AUX")
                || heard.terms_in(term.tokens.end..verb).all(|next| next.class == Class::Anchor)
        };
        (term.tokens.end..=term.tokens.end + LONGEST_LEAD).contains(&verb)
            && !heard.terms_in(term.tokens.end..verb + 1).any(parts)
            && is_governed()
    };
    let mut commands = discourse.segments.iter().filter(|segment| segment.intent == Intent::Command);
    term.is(Function::Not) && (heard.spans.is_empty() || commands.any(|command| leads_into(command.verb.start)))
}

fn unused_terms<'a>(heard: &Heard, discourse: &'a Discourse, best: &Reading) -> Vec<&'a Term> {
    let terms = &discourse.terms;
    let phrases = reachable(best);
    let counts = |segment: &&Segment| match &segment.theme {
        Some(theme) => phrases[theme.phrase],
        None => !segment.is_context && (segment.intent != Intent::Command || moves_robot(segment)),
    };
    let mut covered = discourse.wishes.clone();
    let mut vague: Vec<Range<usize>> = Vec::new();
    for segment in discourse.segments.iter().filter(counts) {
        let modifiers = segment.fronted.iter().chain(&segment.modifiers).map(|modifier| modifier.tokens.clone());
        covered.extend(modifiers.chain([segment.verb.clone()]));
        covered.extend(segment.theme.iter().map(|theme| theme.nominal.tokens.clone()));
        // "Some apples" does not say how many.
        let several =
            segment.theme.iter().map(|theme| &theme.nominal).filter(|theme| theme.plural && theme.number.is_none());
        vague.extend(
            several.filter_map(|theme| {
                Some(theme.determiner.as_ref().filter(|word| word.is(Function::Any))?.tokens.clone())
            }),
        );
    }
    let steps =
        || best.phrases.iter().zip(&phrases).filter(|(_, counts)| **counts).flat_map(|(phrase, _)| &phrase.steps);
    let is_covered = |term: &Term| {
        covered.iter().any(|range| range.contains(&term.tokens.start))
            || steps().any(|step| step.span.contains(&term.span.start))
    };
    let is_used = |index: usize| {
        let (term, after) = (&terms[index], &terms[index + 1..]);
        match term.class {
            _ if vague.contains(&term.tokens) => false,
            // "Give her the knife", "dagli il coltello": no step stands for a third person.
            Class::Owner if term.concept == Concept::Someone => false,
            Class::Function(Function::The) => !heard.tokens[term.tokens.start].is_clitic,
            _ if is_covered(term) => true,
            Class::Function(Function::Not) => after.iter().take_while(|next| !next.starts_sentence).any(is_covered),
            // "It is the one on the left".
            Class::Function(Function::It | Function::Them)
                if after.first().is_some_and(|next| next.is(Function::Is)) =>
            {
                true
            }
            Class::Anchor => term.concept != Concept::Surface,
            // "Over to the sink".
            Class::Relation if after.first().is_some_and(|next| next.class == Class::Relation && is_covered(next)) => {
                true
            }
            Class::Relation => after.iter().take(2).any(|next| next.is(Function::Viewpoint)),
            class => class.only_connects(),
        }
    };
    (0..terms.len()).filter(|&index| !is_used(index)).map(|index| &terms[index]).collect()
}

/// For each phrase, whether some clause depends on it.
fn reachable(reading: &Reading) -> Vec<bool> {
    let mut is_reached = vec![false; reading.phrases.len()];
    let mut open: Vec<usize> =
        reading.clauses.iter().flat_map(|clause| clause.theme.into_iter().chain(clause.destination)).collect();
    while let Some(phrase) = open.pop() {
        if !std::mem::replace(&mut is_reached[phrase], true) {
            open.extend(reading.phrases[phrase].steps.iter().flat_map(|step| &step.landmarks));
        }
    }
    is_reached
}

/// Whether a clause with no theme can be a whole command or answer: "go left", "let go", "on the plate".
pub(crate) fn moves_robot(segment: &Segment) -> bool {
    !segment.modifiers.is_empty() || matches!(segment.action.name.as_str(), "release" | "go" | "follow")
}
