//! Looks ahead in the chunks, and takes them.

use super::Reader;
use crate::phrases::nominal::{Chunk, Nominal};
use crate::terms::Term;
use crate::words::sense::{Class, Function};
use ostend_core::{Concept, TextSpan};
use std::ops::Range;

impl Reader<'_> {
    pub(super) fn term_at(&self, index: usize) -> Option<&Term> {
        if let Chunk::Word(term) = self.chunks.get(index)? { Some(term) } else { None }
    }

    pub(super) fn nominal_at(&self, index: usize) -> Option<&Nominal> {
        if let Chunk::Nominal(nominal) = self.chunks.get(index)? { Some(nominal) } else { None }
    }

    pub(super) fn relation_at(&self, index: usize) -> Option<&Concept> {
        self.term_at(index).filter(|term| term.class == Class::Relation).map(|term| &term.concept)
    }

    pub(super) fn function_at(&self, index: usize) -> Option<Function> {
        if let Class::Function(function) = self.term_at(index)?.class { Some(function) } else { None }
    }

    /// People say "left to the cup" and "left from the cup" too.
    pub(super) fn is_of(&self, index: usize) -> bool {
        self.function_at(index) == Some(Function::Of)
            || matches!(self.relation_at(index), Some(Concept::To | Concept::From))
    }

    pub(super) fn word(&mut self) -> Option<Term> {
        self.term_at(0)?;
        if let Chunk::Word(term) = self.take()? { Some(term) } else { None }
    }

    pub(super) fn nominal(&mut self) -> Option<Box<Nominal>> {
        self.nominal_at(0)?;
        if let Chunk::Nominal(nominal) = self.take()? { Some(nominal) } else { None }
    }

    pub(super) fn take(&mut self) -> Option<Chunk> {
        let chunk = self.chunks.pop_front()?;
        match &chunk {
            Chunk::Word(term) => self.extend(&term.tokens, &term.span),
            Chunk::Nominal(nominal) => self.extend(&nominal.tokens, &nominal.span),
            Chunk::SentenceEnd => {}
        }
        Some(chunk)
    }

    pub(super) fn extend(&mut self, tokens: &Range<usize>, span: &TextSpan) {
        let (all_tokens, all_text) = self.extent.get_or_insert_with(|| (tokens.clone(), span.clone()));
        *all_tokens = all_tokens.start.min(tokens.start)..all_tokens.end.max(tokens.end);
        *all_text = all_text.start.min(span.start)..all_text.end.max(span.end);
    }
}
