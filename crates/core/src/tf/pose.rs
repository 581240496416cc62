//! Checks a pose as it arrived.

use crate::{Pose, RawPose, Rotation};
use nalgebra::Quaternion;

/// Beyond any UTM or Earth-centred coordinate, yet small enough that no sum of squares overflows.
const MAX_COORDINATE: f64 = 1e8;
/// A shorter quaternion is a zero with rounding noise.
const MIN_QUATERNION_NORM: f64 = 1e-3;

/// Why a pose cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum BadPose {
    /// NaN, infinite or absurdly far.
    #[error("its position {0:?} is not a finite number of metres")]
    Position([f64; 3]),
    /// NaN or infinite.
    #[error("its quaternion {0:?} is not finite")]
    Orientation([f64; 4]),
}

/// The pose with its quaternion normalised. A zero quaternion means no orientation.
pub fn check_pose(raw: &RawPose) -> Result<Pose, BadPose> {
    if !raw.position.iter().all(|coordinate| coordinate.abs() <= MAX_COORDINATE) {
        return Err(BadPose::Position(raw.position.into()));
    }
    let quaternion = Quaternion::from(raw.orientation);
    if !quaternion.norm().is_finite() {
        return Err(BadPose::Orientation(raw.orientation));
    }
    Ok(Pose { position: raw.position, orientation: Rotation::try_new(quaternion, MIN_QUATERNION_NORM) })
}
