//! Ostend's events as ROS 2 messages in CDR. [`Topic`] lists what is read and written, and a [`Codec`] converts it,
//! for recordings and live nodes alike. A [`Relay`] and a [`Picture`] write the answers again for other programs.

#[cfg(feature = "codec")]
mod cdr;
#[cfg(feature = "codec")]
mod codec;
#[cfg(feature = "codec")]
mod convert;
#[cfg(feature = "codec")]
mod intent;
#[cfg(feature = "codec")]
mod objects;
#[cfg(feature = "codec")]
mod outputs;
#[cfg(feature = "codec")]
mod picture;
#[cfg(feature = "codec")]
mod plain;
#[cfg(feature = "codec")]
mod readings;
#[cfg(feature = "codec")]
mod relay;
#[cfg(feature = "codec")]
mod services;
#[cfg(feature = "codec")]
mod skeletons;
#[cfg(feature = "codec")]
mod speech;
#[cfg(feature = "codec")]
mod standard;
#[cfg_attr(not(feature = "codec"), allow(dead_code, reason = "the codec uses the types' names"))]
mod topic;
#[cfg(feature = "codec")]
mod tracking;
mod unframed;

/// The structs of `ostend_msgs`, generated from `msg/`.
#[cfg(feature = "codec")]
#[allow(dead_code, clippy::derivable_impls, reason = "some messages are reserved, and only some have defaults")]
mod msg {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

#[cfg(feature = "codec")]
pub use codec::{Codec, WireError};
#[cfg(feature = "codec")]
pub use picture::Picture;
#[cfg(feature = "codec")]
pub use relay::Relay;
#[cfg(feature = "codec")]
pub use services::{DescribeReply, DescribeRequest, ResolveReply, ResolveRequest};
pub use topic::{PLANNING_SCENE, Topic, TopicsConfig};
