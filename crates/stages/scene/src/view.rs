//! Where the cameras and the robot are, and what a camera is sure to see.

use nalgebra::Isometry3;
use ostend_core::tf::{Frames, frame_name};
use ostend_core::{Point, Seconds, Vector};

use crate::SceneConfig;

/// A camera has not moved while an object stays within this many metres of its place in the picture.
pub(crate) const UNMOVED: f64 = 0.05;

/// The cameras as they stand now.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub frames: &'a Frames,
    pub config: &'a SceneConfig,
}

impl View<'_> {
    pub fn is_world(self, frame: &str) -> bool {
        frame.is_empty() || frame_name(frame) == frame_name(&self.config.world_frame)
    }

    /// The pose in the world of a frame that tf has, at `time` or by the newest transforms.
    pub fn pose_of(self, frame: &str, time: Option<Seconds>) -> Option<Isometry3<f64>> {
        let located = self.frames.contains(frame).then(|| self.frames.locate(&self.config.world_frame, frame, time));
        located?.ok()?.pose.isometry()
    }

    /// The pose of whatever reports objects in `frame`: of the robot, if that is the world.
    pub fn camera(self, frame: &str, time: Option<Seconds>) -> Option<Isometry3<f64>> {
        self.pose_of(if self.is_world(frame) { &self.config.robot_frame } else { frame }, time)
    }

    /// Where a place is for that camera, if the settings ask to remember what it turns from.
    pub fn in_camera(self, frame: &str, position: Point) -> Option<Point> {
        let camera = (self.config.memory_time > 0.0).then(|| self.camera(frame, None))??;
        Some(camera.inverse_transform_point(&position))
    }

    pub fn is_in_cone(self, frame: &str, in_camera: Point) -> bool {
        let ahead = if is_optical(frame) { Vector::z() } else { Vector::x() };
        in_camera.coords.norm() <= self.config.view_range && in_camera.coords.angle(&ahead) <= self.config.view_angle
    }

    /// Whether the camera has turned or moved away from a place that it saw at `was_in_camera`.
    pub fn is_out_of_sight(self, frame: &str, position: Point, was_in_camera: Option<Point>) -> bool {
        let Some((now, was)) = self.in_camera(frame, position).zip(was_in_camera) else { return false };
        !self.is_in_cone(frame, now) && (now - was).norm() > UNMOVED
    }
}

/// REP-103: an optical frame looks along z, and any other along x.
pub(crate) fn is_optical(frame: &str) -> bool {
    frame.contains("optical")
}
