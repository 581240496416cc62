//! Finds the numbers and letters that belong to a thing's name, and count nothing: "10 mm", "m eight", "box twelve".

use ostend_core::Concept;
use std::ops::Range;

use super::{Lookup, Term};
use crate::words::sense::{Class, Function};

/// A larger number before a singular noun is no count with a forgotten plural, but a model: "the 6204 bearing".
const LARGEST_COUNT: f64 = 20.0;

impl Lookup<'_> {
    pub(super) fn join_markings(&self, terms: &mut Vec<Term>) {
        let mut at = 0;
        while at < terms.len() {
            if let Some((words, concept)) = self.marking_at(terms, at) {
                let (first, last) = (&terms[words.start], &terms[words.end - 1]);
                let form = terms[words.clone()].iter().map(|term| term.form.as_str()).collect::<Vec<_>>().join(" ");
                let (tokens, span) = (first.tokens.start..last.tokens.end, first.span.start..last.span.end);
                let marking = Term { class: Class::Marking, concept: concept.into(), form, tokens, span, ..*first };
                at = words.start;
                terms.splice(words, [marking]);
                terms[..at].last_mut().into_iter().for_each(|noun| self.drop_announcement(noun));
            }
            at += 1;
        }
    }

    /// "Box number nine" is a box, though the dictionary has "box number".
    fn drop_announcement(&self, noun: &mut Term) {
        if let Some((name, last)) = noun.form.rsplit_once(' ')
            && matches!(noun.class, Class::Noun { .. })
            && self.grammar.announces_marking(last)
            && !self.is_label(&noun.form)
        {
            noun.concept = self.lexicon.concept(name).into();
        }
    }

    /// The terms of the marking whose number or letter is at `at`, and how a label would write it.
    fn marking_at(&self, terms: &[Term], at: usize) -> Option<(Range<usize>, String)> {
        let term = &terms[at];
        let after = |index: usize| terms.get(index).filter(|next| !next.starts_sentence);
        let before = terms[..at].last().filter(|_| !term.starts_sentence);
        let follows_noun = before.is_some_and(|before| matches!(before.class, Class::Noun { plural: false, .. }));
        let Some(mut digits) = self.digits(term) else {
            let is_letter = is_letter(term)
                && follows_noun
                && (!is_small_word(term) || after(at + 1).is_none() && self.names.words().any(|word| word.len() == 1));
            let ends_name = after(at + 1).is_none_or(|next| self.digits(next).is_none() && !describes(next));
            let is_code =
                term.form.starts_with(char::is_alphabetic) && term.form.contains(|c: char| c.is_ascii_digit());
            let is_whole =
                matches!(term.class, Class::Noun { .. }) && term.form.contains(' ') || self.is_label(&term.form);
            let is_bare = before.is_none_or(|before| before.class == Class::Relation || before.is(Function::Of))
                && term.form.len() == 1
                && !is_small_word(term)
                && self.names.has_tag(&term.form);
            return (((is_letter || is_bare) && ends_name || is_code) && !is_whole)
                .then(|| (at..at + 1, term.form.clone()));
        };
        // "Six oh eight" is one number where a label has it.
        let mut end = at + 1;
        let spelt: Vec<String> =
            (at..).map_while(|index| self.digits(after(index).or((index == at).then_some(term))?)).collect();
        if spelt.len() > 1 && self.names.words().any(|word| word == spelt.concat()) {
            (digits, end) = (spelt.concat(), at + spelt.len());
        }
        if let Some(letter) = before.filter(|before| is_letter(before) && !is_small_word(before)) {
            return Some((at - 1..end, format!("{}{digits}", letter.form)));
        }
        let unit = after(end).filter(|unit| self.lexicon.is_unit(&unit.form));
        let is_distance =
            unit.is_some_and(|unit| self.grammar.senses(&unit.form).iter().any(|s| s.class == Class::Unit));
        let end = end + usize::from(unit.is_some());
        let written = unit.map_or(digits.clone(), |unit| format!("{digits} {}", unit.form));
        // "Size nine", "la chiave da tredici".
        let is_announced = before.is_some_and(|before| self.grammar.announces_marking(&before.form));
        let next = after(end);
        let leads_on = next.is_some_and(|next| describes(next) || leads_somewhere(next));
        let is_marking = match unit {
            Some(_) if !is_distance => true,
            Some(_) => {
                let is_in_phrase = before.is_some_and(|before| before.class.is_determiner());
                next.is_some_and(describes) || is_announced || is_in_phrase && !leads_on
            }
            // "La scatola uno".
            None if term.is(Function::Any) => {
                (follows_noun || is_announced) && !leads_on && self.names.has_tag(&digits)
            }
            None if term.is(Function::One) && !follows_noun => false,
            None if self.names.has_tag(&digits) && is_name(before, next) => true,
            None => {
                let is_model = digits.parse().is_ok_and(|number: f64| number > LARGEST_COUNT)
                    && next.is_some_and(|next| {
                        matches!(next.class, Class::Noun { plural: false, .. }) || next.is(Function::One)
                    });
                let is_numbered = follows_noun && !leads_on && self.names.has_numbers;
                is_model
                    || is_numbered
                    || is_announced
                        && !next.is_some_and(|next| {
                            next.class == Class::Unit
                                || describes(next) && next.class != Class::Noun { plural: false, is_thing: true }
                        })
            }
        };
        is_marking.then(|| (at - usize::from(is_announced)..end, written))
    }

    /// The number that a word can be, whatever it was taken for.
    pub(super) fn digits(&self, term: &Term) -> Option<String> {
        let listed = || self.grammar.senses(&term.form).iter().find(|sense| sense.class == Class::Number);
        match term.class {
            Class::Number => Some(term.concept.to_string()),
            Class::Function(Function::One | Function::Any) => Some(listed()?.concept.to_string()),
            _ => None,
        }
    }
}

/// Whether a number that a label has stands for that thing between these two: "left of 8", "the 4 box", "box 4 left of".
fn is_name(before: Option<&Term>, next: Option<&Term>) -> bool {
    let measures = |next: &Term| match next.class {
        Class::Noun { plural, .. } => plural || before.is_none_or(|before| !before.is(Function::The)),
        Class::Function(function) => {
            matches!(function, Function::Gap | Function::Width | Function::Ones | Function::Of)
        }
        class => class == Class::Unit || class == Class::Group || class.is_attribute(),
    };
    let is_distance = || next.is_some_and(|next| leads_somewhere(next) || next.concept == Concept::To);
    !next.is_some_and(measures)
        && before.is_none_or(|before| match before.class {
            Class::Noun { plural, .. } => !plural,
            Class::Relation | Class::Verb | Class::Function(Function::Of | Function::The | Function::Until) => true,
            Class::Comma | Class::Function(Function::And) => !is_distance(),
            _ => false,
        })
}

fn is_letter(term: &Term) -> bool {
    term.form.len() == 1 && term.form.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// "A", "I", and Italian's "e" and "o".
fn is_small_word(term: &Term) -> bool {
    matches!(term.class, Class::Function(_) | Class::Anchor | Class::Relation)
}

fn describes(term: &Term) -> bool {
    term.class.is_head() || term.class.is_attribute()
}

/// After a number, these make it a distance.
fn leads_somewhere(term: &Term) -> bool {
    matches!(term.class, Class::Unit | Class::Side | Class::Heading | Class::Rank | Class::Extreme)
}
