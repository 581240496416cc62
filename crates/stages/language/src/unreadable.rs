//! Why an utterance is refused before it is read.

use ostend_core::Invalid;
use ostend_networks::reader::TooManyWords;

use crate::tokens::{MAX_BYTES, MAX_WORDS};

/// Why an utterance is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Unreadable {
    #[error("the utterance has {0} bytes; the limit is {MAX_BYTES}")]
    Bytes(usize),
    #[error("the utterance has {0} words; the limit is {MAX_WORDS}")]
    Words(usize),
    #[error("the utterance has {words} words; among {names} names the limit is {most}")]
    WordsAmongNames { words: usize, names: usize, most: usize },
    #[error(transparent)]
    Reader(#[from] TooManyWords),
    #[error(transparent)]
    Language(#[from] Invalid),
}
