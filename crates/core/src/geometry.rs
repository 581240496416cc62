//! Points, poses and points of view.

use serde::{Deserialize, Serialize};

/// A position.
pub type Point = nalgebra::Point3<f64>;
/// A direction, an offset or a box's extent.
pub type Vector = nalgebra::Vector3<f64>;
/// An orientation.
pub type Rotation = nalgebra::UnitQuaternion<f64>;

/// A checked position, with an orientation if the source gave a usable one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// Always finite.
    pub position: Point,
    /// Turns x forward, z up into the world.
    pub orientation: Option<Rotation>,
}

impl Pose {
    /// As a motion, if it has an orientation.
    pub fn isometry(self) -> Option<nalgebra::Isometry3<f64>> {
        Some(nalgebra::Isometry3::from_parts(self.position.coords.into(), self.orientation?))
    }
}

/// A pose as it arrived: anything in it may be zero or NaN.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RawPose {
    /// The position.
    pub position: Point,
    /// The quaternion as x, y, z, w; all zero where the source has none.
    pub orientation: [f64; 4],
}

/// Where someone stands and which way they face.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Viewpoint {
    /// The eyes.
    pub position: Point,
    /// Zero looks along +x. Unknown means facing the objects.
    #[serde(default)]
    pub yaw: Option<f64>,
}

impl Viewpoint {
    /// That of a tracked head. What tracking does not tell comes from `configured`.
    pub fn of_head(head: &Pose, configured: Option<Self>) -> Self {
        // The line through the ears stays level however far down the person looks.
        let yaw = head.orientation.map(|rotation| rotation * Vector::y()).map(|left| (-left.x).atan2(left.y));
        Self { position: head.position, yaw: yaw.or(configured.and_then(|viewpoint| viewpoint.yaw)) }
    }
}
