//! Tells a thing that a camera has missed from one that it could not have seen.

use std::collections::BTreeMap;

use nalgebra::Isometry3;
use ostend_core::{Object, Seconds};

use super::coverage::{Coverage, contains, hides};
use super::track::Track;
use crate::view::{UNMOVED, View};

/// More frames than this are not cameras, but the things' own.
const MAX_CAMERAS: usize = 16;
/// A thing should be seen from this many times as far as it ever has been, and no farther: it may be too small.
const RANGE_MARGIN: f64 = 1.2;

#[derive(Debug, Default)]
struct Camera {
    coverage: Coverage,
    /// Its pose at the latest report, once that has been looked up.
    pose: Option<Option<Isometry3<f64>>>,
}

/// One source's cameras, by frame.
#[derive(Debug, Default)]
pub(super) struct Watch {
    cameras: BTreeMap<String, Camera>,
    time: Option<Seconds>,
}

impl Watch {
    /// Turns to the report of this time.
    pub fn begin(&mut self, time: Option<Seconds>) {
        if self.cameras.len() > MAX_CAMERAS {
            self.cameras.clear();
        }
        self.cameras.values_mut().for_each(|camera| camera.pose = None);
        self.time = time;
    }

    fn camera(&mut self, frame: &str, view: View) -> Option<(Isometry3<f64>, &mut Coverage)> {
        let camera = self.cameras.entry(frame.to_owned()).or_default();
        let pose = *camera.pose.get_or_insert_with(|| view.camera(frame, self.time));
        Some((pose?, &mut camera.coverage))
    }

    /// Takes note of where the camera has a track that it has just seen.
    pub fn saw(&mut self, track: &mut Track, view: View) {
        (track.is_in_view, track.entry.in_camera) = (true, None);
        let Some((pose, coverage)) = self.camera(&track.entry.frame, view) else { return };
        let in_camera = pose.inverse_transform_point(&track.object().position);
        if track.existence.is_confirmed() {
            coverage.add(&track.entry.frame, in_camera);
        }
        (track.entry.in_camera, track.range) = (Some(in_camera), track.range.max(in_camera.coords.norm()));
    }

    /// Whether a track should have been among the things that were `seen`.
    pub fn should_see(&mut self, track: &Track, seen: &[&Object], view: View) -> bool {
        let (frame, place) = (&track.entry.frame, track.object().position);
        if track.brought_from.is_some() && seen.iter().any(|other| contains(other, place)) {
            return false;
        }
        let Some((pose, coverage)) = self.camera(frame, view) else { return true };
        let in_camera = pose.inverse_transform_point(&place);
        let is_in_picture = track.entry.in_camera.is_some_and(|was| (in_camera - was).norm() <= UNMOVED)
            || view.is_in_cone(frame, in_camera)
            || coverage.has(frame, in_camera) && in_camera.coords.norm() <= RANGE_MARGIN * track.range;
        // The robot's base stands in for a camera that is not named, but it is no eye.
        let is_hidden = || seen.iter().any(|other| hides(other, pose.translation.vector.into(), place));
        is_in_picture && (view.is_world(frame) || !is_hidden())
    }
}
