//! What words say of objects: a [`Lexicon`] gives the [`Fit`] of a noun to an object's label, and grades colours
//! and shapes.
//!
//! It joins compiled-in tables, derived from WordNet and from a sentence encoder, with word files ([`Words`]), to which
//! users can add their own. Those are English; each other language is a [`Glossary`] of English meanings.

mod analysis;
mod cache;
mod closeness;
mod colors;
mod deeds;
mod dictionary;
mod embedding;
mod english;
mod fit;
mod foreign;
mod glossary;
mod implied;
mod inflected;
mod inflection;
mod kinds;
mod labels;
mod languages;
mod lexicon;
mod likeness;
mod markings;
mod matching;
mod measuring;
mod natures;
mod phrase;
mod sections;
mod shapes;
mod speaking;
mod stated;
mod text;
mod vectors;
mod words;
pub use deeds::Deeds;
pub use fit::{Basis, Fit};
pub use glossary::{Gender, Glossary};
pub use implied::{Implied, ImpliedPart};
pub use lexicon::Lexicon;
pub use likeness::{Half, Likeness};
pub use text::normalize;
pub use words::Words;

/// The stored tables' formats, for the crate that builds them.
pub mod format {
    pub use crate::deeds::{OTHER_DEED, write_deeds};
    pub use crate::dictionary::{Entry, MAX_PARENTS, MAX_SENSES, WordClass, write_dictionary};
    pub use crate::vectors::{DIMENSIONS, Projection, write_vectors};
}
