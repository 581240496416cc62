//! Mends "it's top edge", as people type it and recognisers write it.

use super::{Lookup, Term};
use crate::words::sense::{Class, Function};
use ostend_core::Concept;

impl Lookup<'_> {
    pub(super) fn mend_its(&self, terms: &mut Vec<Term>) {
        for at in (1..terms.len()).rev() {
            let sides = terms[at + 1..].iter().take_while(|term| term.class == Class::Side).count();
            let names_part =
                sides > 0 && matches!(terms[at + sides].concept, Concept::Side | Concept::Edge | Concept::Corner);
            let is_of_other = terms.get(at + sides + 1).is_some_and(|next| next.is(Function::Of));
            if terms[at - 1].is(Function::It)
                && self.grammar.is_possessive(&terms[at].form)
                && names_part
                && !is_of_other
            {
                let ending = terms.remove(at);
                let its = &mut terms[at - 1];
                (its.class, its.concept, its.tokens.end, its.span.end) =
                    (Class::Owner, Concept::It, ending.tokens.end, ending.span.end);
            }
        }
    }
}
