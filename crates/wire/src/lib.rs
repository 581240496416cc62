//! Ostend's events as ROS 2 messages in CDR. [`Topic`] lists what is read and written, and a [`Codec`] converts it,
//! for recordings and live nodes alike. A [`Relay`] and a [`Picture`] write the answers again for other programs.

mod cdr;
mod codec;
mod convert;
mod intent;
mod objects;
mod outputs;
mod picture;
mod plain;
mod readings;
mod relay;
mod services;
mod speech;
mod standard;
mod topic;
mod tracking;

/// The structs of `ostend_msgs`, generated from `msg/`.
#[allow(dead_code, clippy::derivable_impls, reason = "some messages are reserved, and only some have defaults")]
mod msg {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

pub use codec::{Codec, WireError};
pub use picture::Picture;
pub use relay::Relay;
pub use services::{DescribeReply, DescribeRequest, ResolveReply, ResolveRequest};
pub use topic::{PLANNING_SCENE, Topic, TopicsConfig};
