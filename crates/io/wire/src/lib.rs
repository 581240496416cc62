//! Ostend's events as ROS 2 messages in CDR. [`Topic`] lists what is read and written, and a [`Codec`] converts it,
//! for live nodes and for the recordings of [`bag`] alike. A [`Relay`] and a [`Picture`] write the answers again for other programs.

#[cfg(feature = "codec")]
pub mod bag;
#[cfg(feature = "codec")]
mod codec;
#[cfg_attr(not(feature = "codec"), allow(dead_code, reason = "the codec uses the types' names"))]
mod topic;

#[cfg(feature = "codec")]
pub use codec::*;
pub use topic::{PLANNING_SCENE, Topic, TopicsConfig};
