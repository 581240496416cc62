//! Events as ROS 2 messages in CDR.

mod camera;
mod cdr;
mod convert;
mod events;
mod intent;
mod objects;
mod outputs;
mod picture;
mod plain;
mod readings;
mod relay;
mod scene;
mod services;
mod sightings;
mod skeletons;
mod speech;
mod standard;
mod tracking;
mod unframed;

/// The structs of `ostend_msgs`, generated from `msg/`.
#[allow(dead_code, clippy::derivable_impls, reason = "some messages are reserved, and only some have defaults")]
mod msg {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

pub use camera::encode_camera;
pub use events::{Codec, WireError};
pub use picture::Picture;
pub use relay::Relay;
pub use services::{DescribeReply, DescribeRequest, ResolveReply, ResolveRequest};
