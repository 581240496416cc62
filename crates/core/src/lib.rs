//! The vocabulary that Ostend's stages share: each [`Stage`] takes [`Event`]s in and gives [`Event`]s out.
//!
//! Metres, seconds and radians, with z up. Positions are in the world frame unless a field says otherwise.

mod body;
#[doc(hidden)]
pub mod boxes;
mod command;
mod dialogue;
mod geometry;
mod gesture;
mod judgement;
mod mute;
mod reading;
mod reason;
mod scene;
mod speakable;
mod stage;
mod utterance;

pub use body::*;
pub use command::*;
pub use dialogue::*;
pub use geometry::*;
pub use gesture::*;
pub use judgement::*;
#[doc(hidden)]
pub use mute::Mute;
pub use reading::*;
pub use reason::*;
pub use scene::*;
#[doc(hidden)]
pub use speakable::speakable;
pub use stage::*;
pub use utterance::*;

/// Seconds since the epoch, or since the start of a case.
pub type Seconds = f64;
