//! The neural state machine. A [`Grounder`] runs the readings of a clause over the scene graph of a [`Situation`]
//! and gives an [`Interpretation`].
//!
//! Each phrase is a mass over objects, or over groups of them. An attribute step reweighs the nodes; a relation step
//! brings a landmark's mass in along edges. Masses are never normalised on the way, so "nothing fits" and "two fit"
//! stay apart. Every gate is `σ(w · features)` with `w` the row of [`Weights`] for the step's concept.
//! Small networks learn the rest: what names mean, what relations' gates miss, attention, and when a guess is right.

mod attend;
mod attributes;
mod conclude;
mod decision;
mod destination;
mod effort;
mod explain;
mod facts;
mod fillers;
mod gates;
mod geometry;
mod grounder;
mod implied;
mod interpret;
mod labels;
mod learned;
mod machine;
mod numbers;
mod parts;
mod phrases;
mod placing;
mod possible;
mod reread;
mod run;
mod salience;
mod situation;
mod stance;

#[doc(hidden)]
pub use effort::Effort;
pub use grounder::Grounder;
#[doc(hidden)]
pub use labels::Unchecked;
pub use learned::weights::Weights;
pub use possible::touches;
pub use situation::{Interpretation, Situation};

/// The record of a run and the layout of the weights, for the crate that trains them.
#[doc(hidden)]
pub mod training {
    pub use crate::decision::{Trust, Trusts};
    pub use crate::interpret::Record;
    pub use crate::learned::naming::BASE_ODDS;
    pub use crate::learned::network::{Net, Network};
    pub use crate::learned::tape::{Node, Operation, Tape};
    pub use crate::learned::weights::Concept;
    pub use crate::learned::weights::Uses;
    pub use crate::phrases::noun_of;
}
