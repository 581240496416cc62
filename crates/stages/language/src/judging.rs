//! Asks the judge about an utterance, and sets aside the words that the grammar should not try to use.

use std::ops::Range;

use ostend_core::{UtteranceKind, WordPart};
use ostend_judge::shape::{HERE, KINDS, STRANGE, THING, Word};
use ostend_lexicon::Basis;

use crate::language::Language;
use crate::opinion::Opinion;
use crate::purpose::LONGEST_ANSWER;
use crate::sense::{Class, Function};
use crate::syntax::Syntax;
use crate::terms::{Found, Lookup};
use crate::tokens::Token;

/// A word is set aside where this is the probability that it is no part of the command itself.
const SET_ASIDE: f32 = 0.6;
/// The same for a "not" or a "wait", which turn a command into its opposite.
const SET_ASIDE_NEGATION: f32 = 0.95;
/// The most phrases before a noun that belong to it: "the big red".
const LONGEST_LEAD: usize = 3;
/// The kind, in the vocabulary, of the parts that things are held by.
const GRIP: &str = "handhold";
/// A cry of this many words is taken as it was heard, if it is this surely a call to stop.
const LONGEST_CRY: usize = 2;
const SURE_CRY: f64 = 0.8;

/// The tokens of "you just lifted" after the noun that `found` starts with. They say which thing is meant, and nothing
/// of whether it is asked for, but to the judge a past tense sounds like a report.
fn past_deed(found: &[Found]) -> Option<Range<usize>> {
    let is_head = |class| matches!(class, Class::Noun { is_thing: true, .. } | Class::Function(Function::One));
    let [noun, doer, rest @ ..] = found else { return None };
    let deed = rest.iter().find(|phrase| !has(phrase, Class::is_filler))?;
    (has(noun, is_head) && has(doer, |class| class == Class::Anchor) && has(deed, |class| class == Class::Past))
        .then_some(doer.0.start..deed.0.end)
}

/// Whether any sense of a phrase is of such a class.
pub(crate) fn has(phrase: &Found, test: fn(Class) -> bool) -> bool {
    phrase.2.iter().any(|sense| test(sense.class))
}

impl Language {
    /// What the judge is told of each token. Recognisers differ in punctuation, so it sees none.
    pub(crate) fn judge_input(
        &self,
        tokens: &[Token],
        found: &[Found],
        syntax: &Syntax,
        lookup: &Lookup,
    ) -> Vec<(usize, Word)> {
        let mut words = Vec::new();
        for (range, phrase, _) in found.iter().filter(|(_, phrase, _)| phrase != ",") {
            let senses = self.grammar.senses(phrase).iter().map(|sense| match sense.class {
                Class::Verb => format!("{:?}", self.grammar.action(&sense.concept).takes),
                class => format!("{class:?}"),
            });
            let listed = format!("#{}", senses.collect::<Vec<_>>().join("|"));
            for index in range.clone() {
                let form = &tokens[index].form;
                let cues =
                    [format!("#{}", syntax.tag(index)), listed.clone(), self.lexical_cue(form, lookup).to_owned()];
                words.push((index, Word { form: form.clone(), cues, vector: self.lexicon.meaning_vector(form) }));
            }
        }
        words
    }

    fn lexical_cue(&self, form: &str, lookup: &Lookup) -> &'static str {
        let singular = self.lexicon.singular(form);
        let is_small = || {
            self.grammar
                .senses(form)
                .iter()
                .any(|sense| matches!(sense.class, Class::Function(_) | Class::Relation | Class::Anchor))
        };
        match () {
            () if form.contains(|letter: char| letter.is_ascii_digit()) => "#digits",
            () if self.lexicon.color(form).is_some() || self.lexicon.shape(form).is_some() => "#look",
            () if !is_small() && lookup.is_here(form) => {
                if singular.is_some() {
                    HERE[1]
                } else {
                    HERE[0]
                }
            }
            () if self.lexicon.is_thing(form) => THING[0],
            () if singular.is_some_and(|singular| self.lexicon.is_thing(&singular)) => THING[1],
            () if self.lexicon.knows(form) => "#known",
            () => STRANGE,
        }
    }

    /// Whether a word or two, just as they were heard, are surely a call to stop.
    pub(crate) fn is_cry(&self, tokens: &[Token], lookup: &Lookup) -> bool {
        let opinion = || self.opinion(tokens, &lookup.found(tokens), &Syntax::of(&self.parser, tokens), lookup);
        (1..=LONGEST_CRY).contains(&tokens.len()) && opinion().of_kind(UtteranceKind::Stop) >= SURE_CRY
    }

    pub(crate) fn opinion(&self, tokens: &[Token], found: &[Found], syntax: &Syntax, lookup: &Lookup) -> Opinion {
        let sure_request = KINDS.iter().map(|kind| f32::from(*kind == UtteranceKind::Request)).collect();
        let mut opinion = Opinion { kinds: sure_request, parts: vec![Vec::new(); tokens.len()] };
        let Some(judge) = self.judge.as_ref().filter(|_| !tokens.is_empty()) else { return opinion };
        let recalled: Vec<Range<usize>> = (0..found.len()).filter_map(|noun| past_deed(&found[noun..])).collect();
        let shown = self.judge_input(tokens, found, syntax, lookup).into_iter();
        let (indices, words): (Vec<usize>, Vec<Word>) =
            shown.filter(|(index, _)| !recalled.iter().any(|deed| deed.contains(index))).unzip();
        let odds = self.odds(judge, words, &indices, found, lookup);
        opinion.kinds = odds.kinds;
        indices.into_iter().zip(odds.parts).for_each(|(index, parts)| opinion.parts[index] = parts);
        // "By the handle" says how to hold a thing, and is no landmark that the detector lacks.
        for words in found.windows(3) {
            let is_near = words[0].2.iter().any(|sense| sense.class == Class::Relation && sense.concept == "near");
            let is_grip = |noun: &str| self.lexicon.fit(GRIP, &self.lexicon.concept(noun)).basis >= Basis::Kind;
            if is_near && is_grip(&words[2].1) && !lookup.is_here(&words[2].1) {
                opinion.settle(words[0].0.start..words[2].0.end, WordPart::Other);
            }
        }
        (0..found.len()).for_each(|index| self.spare_purpose(&mut opinion, &found[index..]));
        opinion
    }

    /// The judge takes "to cut the bread with" for a demand that no step stands for. If the grammar lists the purpose
    /// that `found` starts with, one does, and what is to be cut is only a reason.
    fn spare_purpose(&self, opinion: &mut Opinion, found: &[Found]) {
        let (purpose, rest) = (&found[0], &found[1..]);
        if !has(purpose, |class| class == Class::Purpose) {
            return;
        }
        opinion.settle(purpose.0.clone(), WordPart::Core);
        let is_object = |class: Class| {
            class.is_determiner() || matches!(class, Class::Noun { .. } | Class::Anchor | Class::Function(Function::It))
        };
        // "To eat the olives with" is not "to eat".
        let is_idle_ending = |phrase: &Found| {
            let with_ending = self.grammar.senses(&format!("{} {}", purpose.1, phrase.1));
            with_ending.iter().any(|longer| purpose.2.iter().any(|own| own.concept == longer.concept))
        };
        for phrase in rest.iter().take_while(|phrase| has(phrase, is_object) || is_idle_ending(phrase)) {
            if opinion.part(phrase.0.start) != WordPart::Other {
                break;
            }
            opinion.settle(phrase.0.clone(), WordPart::Aside);
            if is_idle_ending(phrase) {
                break;
            }
        }
    }

    /// For each phrase, whether it is set aside; and the words that are only a guess at what "it" is.
    pub(crate) fn set_aside(
        &self,
        opinion: &Opinion,
        found: &[Found],
        lookup: &Lookup,
    ) -> (Vec<bool>, Option<Range<usize>>) {
        let mut is_set_aside: Vec<bool> = found.iter().map(|phrase| self.is_no_part(opinion, phrase)).collect();
        let has = |index: usize, test: fn(Class) -> bool| has(&found[index], test);
        // Where words only single a thing out, those for things and places go on describing it.
        if found.len() > LONGEST_ANSWER && !self.has_deed(found, &(0..0)) {
            let describes = |index: usize| {
                let (words, form, _) = &found[index];
                opinion.part(words.start) != WordPart::When && (has(index, Class::is_spatial) || lookup.is_here(form))
            };
            let aside: Vec<bool> = is_set_aside.clone();
            let mut at = 0;
            for run in aside.chunk_by(|a, b| a == b) {
                let stretch = at..at + run.len();
                if 2 * stretch.clone().filter(|&index| run[0] && describes(index)).count() > run.len() {
                    is_set_aside[stretch].fill(false);
                }
                at += run.len();
            }
        }
        // What only joins two words that are kept is kept with them: "seeds of basil", "the block you moved".
        for index in 1..found.len().saturating_sub(1) {
            let is_link = has(index, |class| matches!(class, Class::Function(Function::Of) | Class::Anchor));
            is_set_aside[index] &= !is_link || is_set_aside[index - 1] || is_set_aside[index + 1];
        }
        let is_noun = |index: &usize| has(*index, |class| matches!(class, Class::Noun { is_thing: true, .. }));
        let is_pronoun = |index: &usize| {
            has(*index, |class| matches!(class, Class::Function(Function::It | Function::Them)))
                && !(has(*index, Class::is_determiner) && index + 1 < found.len() && is_noun(&(index + 1)))
        };
        // In "the milk is off, throw it away", the reason names the thing. Without it, "it" would be the last one handled.
        let first = (0..found.len()).find(|index| !is_set_aside[*index] && (is_noun(index) || is_pronoun(index)));
        let start = |noun: usize| {
            (0..noun).rev().take(LONGEST_LEAD).find(|&at| is_set_aside[at] && has(at, Class::is_determiner))
        };
        let heads = (0..first.filter(is_pronoun).unwrap_or(0)).filter(|index| is_noun(index) && !is_noun(&(index + 1)));
        let named: Vec<Range<usize>> = heads
            .filter_map(|noun| Some(start(noun).or(lookup.is_here(&found[noun].1).then_some(noun))?..noun + 1))
            .collect();
        let Some(antecedent) = named.first() else { return (is_set_aside, None) };
        is_set_aside[antecedent.clone()].fill(false);
        (is_set_aside, (named.len() > 1).then(|| found[antecedent.end - 1].0.clone()))
    }

    /// Whether a phrase is an aside, a time or some other demand. Reading it as a description would only mislead.
    fn is_no_part(&self, opinion: &Opinion, (range, form, senses): &Found) -> bool {
        let negates = |class: Class| matches!(class, Class::Function(Function::Not | Function::Cancel | Function::No));
        let least = if senses.iter().any(|sense| negates(sense.class)) { SET_ASIDE_NEGATION } else { SET_ASIDE };
        let is_apart = |token: usize| {
            opinion.of_parts(token, &[WordPart::Aside]) >= least
                || opinion.of_parts(token, &[WordPart::When, WordPart::Other]) >= least
        };
        opinion.kind() == UtteranceKind::Request
            && !self.grammar.ear.is_halt(form)
            && !matches!(&senses[..], [only] if only.class.is_filler())
            && range.clone().all(is_apart)
    }
}
