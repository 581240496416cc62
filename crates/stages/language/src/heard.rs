//! An utterance, as far as it can be read word by word.

use std::ops::Range;

use ostend_core::{Concept, TextSpan};
use ostend_networks::reader::{Act, Kind, Marks, Part, Remark, Span};

use crate::commands::Command;
use crate::phrases::modifier::Modifier;
use crate::terms::{Found, Lookup, Term};
use crate::tokens::Token;
use crate::tokens::syntax::Syntax;
use crate::words::sense::{Class, Function};

/// An utterance, as far as it can be read word by word.
pub(crate) struct Heard<'a> {
    pub text: &'a str,
    pub lookup: Lookup<'a>,
    pub tokens: Vec<Token>,
    pub syntax: Syntax,
    /// Of all its words. Those of a span are looked up again, with no regard for what is around it.
    pub terms: Vec<Term>,
    pub has_reader: bool,
    /// With a word for each token.
    pub marks: Marks,
    /// What it is taken for.
    pub kind: Kind,
    pub remark: Option<Remark>,
    pub spans: Vec<Span>,
    pub guesses: Vec<TextSpan>,
}

impl Heard<'_> {
    /// The terms that start among these tokens.
    pub fn terms_in(&self, tokens: Range<usize>) -> impl Iterator<Item = &Term> {
        self.terms.iter().filter(move |term| tokens.contains(&term.tokens.start))
    }

    /// Whether it has such a word, though that be a filler, for which no term stands.
    pub fn has(&self, function: Function) -> bool {
        let found = self.lookup.found(&self.tokens);
        found.iter().flat_map(|found| &found.senses).any(|sense| sense.class == Class::Function(function))
    }

    pub fn part_of(&self, token: usize) -> Part {
        self.spans.iter().find(|span| span.words.contains(&token)).map_or(Part::Aside, |span| span.part)
    }

    /// The terms of a span that stands alone.
    pub fn terms_about(&self, words: &Range<usize>) -> Vec<Term> {
        self.lookup.terms_after(None, &self.tokens, &self.found_in(words, false), &self.syntax)
    }

    /// The terms of a command's thing and then of its places, in runs of words that were said together.
    pub fn terms_of(&self, command: &Command) -> Vec<Vec<Term>> {
        let mut runs: Vec<Range<usize>> = vec![command.thing.clone()];
        for (index, place) in command.places.iter().enumerate() {
            let last = runs.len() - 1;
            if runs[last].end == place.words.start {
                runs[last].end = place.words.end;
            } else {
                let joins = |term: &&Term| index > 0 && (term.is(Function::And) || term.is(Function::Or));
                let link = self.terms_in(runs[last].end..place.words.start).find(joins);
                runs.extend(link.map(|link| link.tokens.clone()));
                runs.push(place.words.clone());
            }
        }
        // Names are looked up on each side of a place's start, so that none runs across it.
        let read = |run: &Range<usize>| {
            let starts = command.places.iter().map(|place| place.words.start).filter(|start| run.contains(start));
            let cuts: Vec<usize> = [run.start].into_iter().chain(starts).chain([run.end]).collect();
            let found: Vec<Found> =
                cuts.windows(2).flat_map(|cut| self.found_in(&(cut[0]..cut[1]), command.arranges(cut[0]))).collect();
            self.lookup.terms_after(Some(Class::Verb), &self.tokens, &found, &self.syntax)
        };
        let mut runs: Vec<Vec<Term>> = runs.iter().map(read).collect();
        // What is gone to is the thing, with or without its "to".
        let is_way_in = |term: &Term| {
            term.class == Class::Relation
                && matches!(term.concept, Concept::To | Concept::In | Concept::Into | Concept::At)
        };
        if matches!(command.act, Act::Go | Act::Follow | Act::Look | Act::Point)
            && !command.thing.is_empty()
            && matches!(&runs[0][..], [first, _, ..] if is_way_in(first))
        {
            runs[0].remove(0);
        }
        for place in command.places.iter().filter(|place| place.part != Part::At) {
            runs.iter_mut().for_each(|terms| supply_relation(terms, place));
        }
        runs
    }

    fn found_in(&self, words: &Range<usize>, is_place: bool) -> Vec<Found> {
        let mut found = Lookup { is_place, ..self.lookup }.found_in(&self.tokens, words.clone());
        self.lookup.join_views(&self.tokens, &mut found);
        found
    }

    /// The reader's probability that a modifier is a part of a place.
    pub fn of_place(&self, modifier: &Modifier) -> Option<f64> {
        let words =
            self.marks.words.get(modifier.tokens.clone()).filter(|words| self.has_reader && !words.is_empty())?;
        let share = |word: &ostend_networks::reader::WordMarks| {
            word.of_parts(Part::is_place) / word.of_parts(|part| part != Part::Aside).max(f64::EPSILON)
        };
        Some((words.iter().map(share).sum::<f64>() / words.len() as f64).min(1.0))
    }
}

/// Gives a place its preposition, if none was said: "the box is where this goes", "give Anna the cup".
fn supply_relation(terms: &mut Vec<Term>, place: &Span) {
    let Some(at) = terms.iter().position(|term| place.words.contains(&term.tokens.start)) else { return };
    let is_said = |term: &Term| matches!(term.class, Class::Relation | Class::Function(Function::There));
    if !terms[at.saturating_sub(1)..].iter().take(3).any(is_said) {
        let (form, first) = (<&str>::from(place.part).to_owned(), &terms[at]);
        let (tokens, span) = (first.tokens.start..first.tokens.start, first.span.start..first.span.start);
        terms.insert(
            at,
            Term { class: Class::Relation, concept: form.as_str().into(), form, tokens, span, starts_sentence: false },
        );
    }
}
