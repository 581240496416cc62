//! Makes a number and a unit of a length that is told in things, and marks a length that is to be left empty.

use ostend_core::Concept;

use super::Term;
use crate::words::sense::{Class, Function};

/// The unit of a length in the theme's own widths, or in cells where there is a grid.
const WIDTHS: &str = "cell";

/// "Two tile lengths", "leaving a gap of half an inch", "with one empty space between them".
pub(super) fn join(terms: &mut Vec<Term>) {
    let mut at = 0;
    while at < terms.len() {
        let is_led = terms[at].is(Function::Leaving) || terms[at].is(Function::With);
        let start = at + usize::from(is_led);
        let words = length_words(&terms[start..]);
        let tail = start + words.len();
        let apart = between(&terms[tail..]);
        let has = |function: Function| words.iter().any(|word| word.is(function));
        let leads_on = terms.get(tail + apart).is_some_and(|next| {
            matches!(next.class, Class::Side | Class::Heading | Class::Relation) && next.concept != Concept::Between
        });
        let is_measured =
            has(Function::Gap) || has(Function::Width) || words.iter().any(|word| word.class == Class::Unit);
        let is_gap = terms[at].is(Function::Leaving) || is_measured && (is_led || apart > 0 && !leads_on);
        let is_rewritten =
            is_gap || !is_led && (has(Function::Gap) || has(Function::Width) || has(Function::Half) && is_measured);
        if words.is_empty() || !is_rewritten {
            at += 1;
            continue;
        }
        let number = words.iter().find(|word| word.class == Class::Number).and_then(|word| word.concept.parse().ok());
        let amount = match (number, has(Function::Half)) {
            (Some(whole), true) => whole + 0.5,
            (number, is_half) => number.unwrap_or(if is_half { 0.5 } else { 1.0 }),
        };
        let unit = words.iter().find(|word| word.class == Class::Unit).map_or(WIDTHS, |unit| &unit.concept);
        let (first, last) = (&terms[at], &terms[tail + apart - 1]);
        let whole = Term {
            tokens: first.tokens.start..last.tokens.end,
            span: first.span.start..last.span.end,
            ..first.clone()
        };
        let term =
            |class, concept: &str| Term { class, concept: concept.into(), starts_sentence: false, ..whole.clone() };
        let mut length = vec![term(Class::Number, &amount.to_string()), term(Class::Unit, unit)];
        if is_gap {
            length.insert(0, term(Class::Function(Function::And), ""));
            length.extend([term(Class::Heading, &Concept::Gap), term(Class::Function(Function::And), "")]);
        }
        let count = length.len();
        terms.splice(at..tail + apart, length);
        at += count;
    }
}

/// The first terms, as far as they can be one length.
fn length_words(terms: &[Term]) -> &[Term] {
    use Function::{And, Any, Gap, Half, Of, One, Possessive, The, Width};
    let opens = |first: &Term| {
        matches!(first.class, Class::Number | Class::Function(Any | One | Half | Gap))
            || first.is(The) && terms.get(1).is_some_and(|next| next.is(Gap) || next.is(Width))
    };
    let goes_on = |pair: &&[Term]| match pair[1].class {
        _ if pair[1].starts_sentence => false,
        Class::Function(Of) => matches!(pair[0].class, Class::Function(Gap | Width | Half) | Class::Unit),
        Class::Function(And) => pair[0].class == Class::Number,
        Class::Function(The) => pair[0].is(Gap),
        Class::Number | Class::Function(Any | One) => matches!(pair[0].class, Class::Function(Of | Half | Any)),
        Class::Function(Half | Gap | Width | Possessive) | Class::Unit | Class::Size | Class::Group => true,
        Class::Noun { .. } => !matches!(pair[0].class, Class::Function(Gap | Width) | Class::Unit),
        _ => false,
    };
    if !terms.first().is_some_and(opens) {
        return &[];
    }
    let run = &terms[..1 + terms.windows(2).take_while(goes_on).count()];
    let closes = |term: &Term| matches!(term.class, Class::Function(Gap | Width) | Class::Unit | Class::Noun { .. });
    &run[..run.iter().rposition(closes).map_or(0, |last| last + 1)]
}

/// How many of the first terms say "between them", "between the two tiles" or "between 4 and 7".
fn between(terms: &[Term]) -> usize {
    let names_thing = |term: &&Term| {
        let joins = matches!(term.class, Class::Number | Class::Function(Function::And | Function::The));
        (joins || term.class.ends_object()) && !term.starts_sentence
    };
    match terms.first() {
        Some(first)
            if first.is(Function::Apart) || first.class == Class::Relation && first.concept == Concept::Between =>
        {
            1 + terms[1..].iter().take_while(names_thing).count()
        }
        _ => 0,
    }
}
