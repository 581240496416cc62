//! Runs one phrase, and gives a mass over what it may mean.

pub(crate) mod attend;
pub(crate) mod attributes;
pub(crate) mod heads;
pub(crate) mod looks;
pub(crate) mod parts;
pub(crate) mod salience;
pub(crate) mod stance;
