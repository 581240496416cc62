//! Finds a "stop" in words that cannot be read in full.

use ostend_core::{Clause, Intent, Reading};
use ostend_networks::reader::Kind;

use crate::language::Language;
use crate::read::Mode;
use crate::terms::SceneNames;
use crate::tokens::MAX_BYTES;
use crate::words::grammar::normal_form;
use crate::words::sense::{Class, Function};

/// A reading that only cancels, if "stop" is anywhere in `text`, of whatever length. It needs no scene or parse.
pub(crate) fn stop_in(language: &Language, text: &str) -> Option<Reading> {
    const LONGEST_STOP: usize = 3;
    let ends = [
        &text[..text.floor_char_boundary(MAX_BYTES)],
        &text[text.ceil_char_boundary(text.len().saturating_sub(MAX_BYTES))..],
    ];
    let says_stop = ends.into_iter().any(|text| {
        let words: Vec<_> =
            text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(normal_form).collect();
        let mut phrases = (1..=LONGEST_STOP).flat_map(|length| words.windows(length)).map(|phrase| phrase.join(" "));
        phrases.any(|phrase| {
            language.grammar.senses(&phrase).iter().any(|sense| sense.class == Class::Function(Function::Cancel))
        })
    });
    says_stop.then(cancellation)
}

/// The same, if the reader is sure that `text` means "stop" in other words.
pub(crate) fn cry_in(language: &Language, text: &str) -> Option<Reading> {
    const SURE: f64 = 0.9;
    let names = SceneNames::default();
    (language.hear(text, &names, Mode::Whole).ok()?.marks.of_kinds(&[Kind::Stop]) >= SURE).then(cancellation)
}

fn cancellation() -> Reading {
    let clauses = vec![Clause { intent: Intent::Cancel, ..Clause::default() }];
    Reading { coverage: 1.0, clauses, ..Reading::default() }
}
