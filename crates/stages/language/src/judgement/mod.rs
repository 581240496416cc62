//! What is known of an utterance beside its clauses: its kind, and what became of each word.

pub(crate) mod account;
pub(crate) mod kinds;
pub(crate) mod meaning;
pub(crate) mod replies;
pub(crate) mod small_talk;
pub(crate) mod teaching;
pub(crate) mod unfinished;
