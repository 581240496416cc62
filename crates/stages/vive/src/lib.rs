//! Turns tracker poses, from tf, pose topics or a depth camera, into people's bodies in the world frame.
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
