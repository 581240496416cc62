//! The neural state machine. A [`Grounder`] runs the readings of a clause over the scene graph of a [`Situation`]
//! and gives an [`Interpretation`].
//!
//! Each phrase is a mass over objects, or over groups of them. An attribute step reweighs the nodes; a relation step
//! brings a landmark's mass in along edges. Masses are never normalised on the way, so "nothing fits" and "two fit"
//! stay apart. Every gate is `σ(w · features)` with `w` the row of [`Weights`] for the step's concept.
//! Small networks learn the rest: what names mean, what relations' gates miss, attention, and when a guess is right.
//!
//! The way through starts in `clause`, which runs each `phrase` through the `gates` and has `placing` find the spot.
//! It ends in `verdict`. Gates measure with `geometry`, and weigh with what is `learned`.

mod clause;
mod effort;
mod gates;
mod geometry;
mod grounder;
mod learned;
mod machine;
mod numbers;
mod phrase;
mod placing;
mod situation;
mod verdict;
pub use effort::Effort;
pub use grounder::Grounder;
pub use learned::weights::Weights;
pub use situation::{Interpretation, Situation};
pub use verdict::checks::Unchecked;
pub use verdict::possible::touches;

/// The record of a run and the layout of the weights, for the crate that trains them.
pub mod training {
    pub use crate::clause::interpret::Record;
    pub use crate::learned::naming::BASE_ODDS;
    pub use crate::learned::network::{Net, Network};
    pub use crate::learned::tape::{Node, Operation, Tape};
    pub use crate::learned::weights::Gate;
    pub use crate::learned::weights::Uses;
    pub use crate::phrase::heads::noun_of;
    pub use crate::verdict::decision::{Trust, Trusts};
}
