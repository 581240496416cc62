//! One source's word on one object.

use nalgebra::Isometry3;
use ostend_core::tf::{FrameError, frame_name, measured};
use ostend_core::{Object, Point, Pose, Seconds};

use crate::view::View;

/// A correction smaller than a detector's error is not worth a new revision.
const NOTICEABLE_SHIFT: f64 = 0.002;

/// How an object stands with a source that keeps reporting. The better news is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sight {
    /// It should be seen, and has not been for too long to be chance.
    Vanished,
    /// It is out of the picture, or behind something.
    OutOfView,
    Seen,
}

/// What a tracker makes of an object.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Belief {
    pub existence: f64,
    pub sight: Sight,
}

/// One source's latest word on one object.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub object: Object,
    pub source: String,
    /// The source's id for it, or its tracker's. The object's own may have the source's name in front.
    pub own_id: String,
    pub frame: String,
    /// False until some transform has put it in the world.
    pub is_placed: bool,
    /// The stamp and the pose as observed, for as long as a transform to come may change the place.
    pub observed: Option<(Seconds, Pose)>,
    /// Where its camera saw it.
    pub in_camera: Option<Point>,
    /// Whether it came with no id.
    pub is_nameless: bool,
    /// Whether it is evidence for a track, once its source has turned out to be a stream.
    pub is_detection: bool,
    /// How sure its source is of it, from 0 to 1. A track's is the mean of its latest sightings.
    pub score: f64,
    /// How many reports have had it.
    pub reports: u32,
    /// `None` unless a tracker keeps it.
    pub belief: Option<Belief>,
    /// How long after `last_seen` it is gone.
    pub lifetime: Seconds,
    /// Whether that is its own, and not the configured one.
    pub has_own_lifetime: bool,
    /// The same, once its source has left it out.
    pub grace: Seconds,
}

impl Entry {
    pub fn new(object: Object, source: &str, frame: &str, observed: (Seconds, Pose), lifetime: Seconds) -> Self {
        Self {
            own_id: object.id.clone(),
            is_nameless: object.id.is_empty(),
            object,
            source: source.to_owned(),
            frame: frame.to_owned(),
            is_placed: false,
            observed: Some(observed),
            in_camera: None,
            is_detection: false,
            score: 1.0,
            reports: 1,
            belief: None,
            lifetime,
            has_own_lifetime: false,
            grace: Seconds::INFINITY,
        }
    }

    /// Places it, by the newest transform if the right one has not come yet. True if it moved.
    pub fn place(&mut self, view: View) -> Result<bool, FrameError> {
        let Some((stamp, observed)) = self.observed else { return Ok(false) };
        let located = view.frames.locate(&view.config.world_frame, &self.frame, measured(stamp))?;
        let pose =
            located.carry(&observed).ok_or_else(|| FrameError::Unoriented(frame_name(&self.frame).to_owned()))?;
        let has_moved = !self.is_placed || (pose.position - self.object.position).norm() > NOTICEABLE_SHIFT;
        (self.object.position, self.object.orientation, self.is_placed) = (pose.position, pose.orientation, true);
        self.in_camera = view.in_camera(&self.frame, pose.position);
        self.observed.take_if(|_| located.is_settled);
        Ok(has_moved)
    }

    pub fn shift(&mut self, motion: &Isometry3<f64>) {
        self.object.position = motion * self.object.position;
        self.object.orientation = self.object.orientation.map(|own| motion.rotation * own);
    }

    pub fn expiry(&self) -> Seconds {
        self.object.last_seen + self.lifetime.min(self.grace)
    }
}
