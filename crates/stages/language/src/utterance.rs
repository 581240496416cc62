//! An utterance, as far as it can be read word by word.

use ostend_core::TextSpan;

use crate::opinion::Opinion;
use crate::syntax::Syntax;
use crate::{follow_ups, terms, tokens};

/// An utterance, as far as it can be read word by word.
pub(crate) struct Heard<'a> {
    pub text: &'a str,
    pub tokens: Vec<tokens::Token>,
    pub syntax: Syntax,
    pub opinion: Opinion,
    pub hints: follow_ups::Hints,
    /// For each token, whether the judge has it for no part of the command.
    pub is_set_aside: Vec<bool>,
    /// Without those.
    pub terms: Vec<terms::Term>,
    /// With them, where there are any: a reason has frames too.
    pub every_term: Option<Vec<terms::Term>>,
    pub guesses: Vec<TextSpan>,
}

impl Heard<'_> {
    pub(crate) fn every_term(&self) -> &[terms::Term] {
        self.every_term.as_ref().unwrap_or(&self.terms)
    }
}
