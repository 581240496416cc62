//! Builds the lexicon's tables: [`build_dictionary`] and [`build_deeds`] derive theirs from WordNet, and
//! [`build_vectors`] distils one from a sentence encoder.

mod deeds;
mod dictionary;
mod senses;
mod vectors;
mod verb_features;
mod wordnet;

pub use deeds::{DeedTable, build_deeds};
pub use dictionary::build_dictionary;
pub use vectors::build_vectors;
