//! Turns tracker poses, from tf or from pose topics, into the speaker's body in the world frame.
//! [`ViveStage`] does it, as [`ViveConfig`] says, and [`register`] finds where the tracker stands in the world.

mod config;
mod device;
mod freeze;
mod people;
mod registration;
mod stage;

pub use config::{Axis, ViveConfig};
pub use registration::{Registration, register};
pub use stage::ViveStage;
