//! From a clip to words.

mod alignment;
mod doubts;
mod neighbours;
pub mod recogniser;
mod search;
pub mod steering;
