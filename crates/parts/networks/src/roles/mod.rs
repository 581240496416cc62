//! Semantic role labelling. A [`RoleModel`] finds the words that evoke frames, each a [`Predicate`], which is then
//! decoded under the [`Pin`]s of each reading.
//!
//! The model is linear over sparse features. A frame and its roles are chosen together, as the best path through a
//! chain of begin, inside and outside tags.

mod chain;
mod features;
mod inventory;
mod learning;
mod model;
mod packed;
mod predicate;
mod store;
mod table;
mod word;

pub use model::RoleModel;
pub use predicate::{Labelling, Pin, Predicate};
pub use word::{Part, Whereabouts, Word};

/// What the crate that trains the model needs.
pub mod training {
    pub use crate::roles::features::{STEM, text as hash};
    pub use crate::roles::learning::{EncodedExample, Example, Mistakes};
}
