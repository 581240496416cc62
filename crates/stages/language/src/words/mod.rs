//! What the word files say of a language.

pub(crate) mod grammar;
pub(crate) mod sense;
