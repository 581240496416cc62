//! A name taken apart into its head and modifiers.

use std::sync::OnceLock;

use crate::kinds::Term;
use crate::vectors::WordVector;

#[derive(Debug, Default)]
pub(crate) struct Phrase {
    /// The words as written, in normal form.
    pub text: String,
    /// In base form and with the head last: "box of crackers" gives `cracker`, `box`.
    pub words: Vec<String>,
    /// The words without spaces, so that "tea pot" equals "teapot".
    pub spelling: String,
    /// The longest known compound that ends the phrase.
    pub term: Term,
    /// How many words `term` spans.
    pub term_words: usize,
    /// Each word by itself.
    pub parts: Vec<Term>,
    /// What a package holds: `mustard` for "mustard bottle".
    pub contents: Option<Box<Phrase>>,
    /// `glass` for "glasses", which may be one thing or several.
    pub as_plural_of: Option<String>,
    /// The shapes that such a thing can have.
    pub shapes: OnceLock<Vec<String>>,
    /// Whether things can be put in it.
    pub is_container: OnceLock<bool>,
    /// Whether it is a person, an animal or a part of a body.
    pub is_living: OnceLock<bool>,
    /// Its vector, if it has one.
    pub vector: OnceLock<Option<Box<WordVector>>>,
    /// What it means in English, best first, if it is a name in another language.
    pub meanings: OnceLock<Vec<String>>,
    /// How close its nearest everyday things are.
    pub bar: OnceLock<f32>,
}

impl Phrase {
    /// The words before the last.
    pub fn modifiers(&self) -> std::ops::Range<usize> {
        0..self.words.len().saturating_sub(1)
    }

    /// Whether `term` is the whole of it.
    pub fn is_one_term(&self) -> bool {
        self.term_words == self.words.len()
    }
}
