//! The vocabulary that Ostend's stages share: each [`Stage`] takes [`Event`]s in and gives [`Event`]s out.
//!
//! Metres, seconds and radians, with z up. Positions are in the world frame unless a field says otherwise.

mod body;
pub mod boxes;
mod camera;
mod command;
mod concept;
mod dialogue;
mod error;
mod expected;
pub mod files;
mod geometry;
mod gesture;
mod judgement;
mod look;
mod mute;
mod reading;
mod reason;
mod scene;
mod speakable;
mod speech_config;
mod stage;
pub mod tf;
mod utterance;

pub use body::*;
pub use camera::*;
pub use command::*;
pub use concept::*;
pub use dialogue::*;
pub use error::*;
pub use expected::*;
pub use geometry::*;
pub use gesture::*;
pub use judgement::*;
pub use look::*;
pub use mute::Mute;
pub use reading::*;
pub use reason::*;
pub use scene::*;
pub use speakable::speakable;
pub use speech_config::*;
pub use stage::*;
pub use utterance::*;

/// Seconds since the epoch, or since the start of a case.
pub type Seconds = f64;
