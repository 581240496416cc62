//! Follows the robot through tf, and notices when its localisation jumps.

use nalgebra::Isometry3;
use ostend_core::tf::{Frames, check_pose};
use ostend_core::{Rotation, Seconds, Transform, Vector, Viewpoint};

use crate::SceneConfig;

/// Moving less than this many metres, or turning less than this many radians, changes nobody's left and right.
const STEP: f64 = 0.1;
/// A correction of this many metres and radians moves a thing two metres off by about an arm's error.
const JUMP: (f64, f64) = (0.1, 0.04);
/// No base indoors drives or turns faster, in m/s and rad/s, and no stamp jitters by more than `JITTER`.
const TOP_SPEED: (f64, f64) = (3.0, 4.0);
const JITTER: Seconds = 0.05;

/// The robot's pose, if it differs enough from `last` to matter.
pub(crate) fn moved(frames: &Frames, config: &SceneConfig, last: Option<Viewpoint>) -> Option<Viewpoint> {
    let pose = frames.locate(&config.world_frame, &config.robot_frame, None).ok()?.pose;
    let ahead = pose.orientation.map(|orientation| orientation * Vector::x());
    let robot = Viewpoint { position: pose.position, yaw: ahead.map(|ahead| ahead.y.atan2(ahead.x)) };
    let has_moved = last.is_none_or(|last| {
        let turn = Rotation::from_euler_angles(0.0, 0.0, robot.yaw.unwrap_or(0.0) - last.yaw.unwrap_or(0.0));
        (robot.position - last.position).norm().max(turn.angle()) > STEP
    });
    has_moved.then_some(robot)
}

/// How `transform`, which has yet to be inserted, moves all that is below it, if that is no motion of the robot's own.
/// `joints` is how many moving transforms lie between it and the robot.
pub(crate) fn jump(frames: &Frames, world: &str, transform: &Transform, joints: usize) -> Option<Isometry3<f64>> {
    let (then, before) = frames.newest(&transform.parent, &transform.child)?;
    let (before, after) = (before.isometry()?, check_pose(&transform.parent_from_child).ok()?.isometry()?);
    // With odometry below it, an edge only ever corrects (REP-105). Without, the robot's motion is in it too.
    let time = if joints > 0 || transform.is_static { 0.0 } else { (transform.stamp - then).abs() + JITTER };
    let step = before.inverse() * after;
    let is_jump = step.translation.vector.norm() > JUMP.0 + TOP_SPEED.0 * time
        || step.rotation.angle() > JUMP.1 + TOP_SPEED.1 * time;
    // A stamp from the past is a bag that loops, and above the world nothing in it moves.
    if !is_jump
        || !transform.is_static && transform.stamp < then
        || frames.joints_below(&transform.child, world).is_some()
    {
        return None;
    }
    let world_from_parent = frames.locate(world, &transform.parent, None).ok()?.pose.isometry()?;
    Some(world_from_parent * after * (world_from_parent * before).inverse())
}
