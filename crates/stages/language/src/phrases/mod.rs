//! Terms become noun phrases, and those and their prepositions become modifiers.

pub(crate) mod arranging;
pub(crate) mod modifier;
pub(crate) mod nominal;
