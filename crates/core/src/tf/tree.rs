//! The tf tree.

use std::collections::BTreeMap;

use crate::{Point, Pose, Rotation, Seconds, Transform};

use crate::tf::edge::Edge;
use crate::tf::{BadPose, check_pose};

/// A humanoid has a few hundred frames; this leaves room for one per object as well.
const MAX_FRAMES: usize = 10_000;
/// No robot has this many frames of its own, so most are those of people and things that have come and gone.
const CROWDED: usize = 2000;
/// A frame that has not moved for this long is no longer being tracked.
const SWEEP_PERIOD: Seconds = 60.0;

/// Why a transform was refused, or a lookup failed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FrameError {
    /// The transform's numbers are unusable.
    #[error(transparent)]
    Pose(#[from] BadPose),
    /// The transform's stamp is unusable.
    #[error("its stamp is not finite")]
    Stamp,
    /// The transform's parent or child is empty.
    #[error("a frame has no name")]
    Unnamed,
    /// The child would be its own ancestor.
    #[error("it would close a loop in the tf tree")]
    Cycle,
    /// The tree is full.
    #[error("there are more than {MAX_FRAMES} frames")]
    TooManyFrames,
    /// No chain of transforms joins the two frames.
    #[error("no transform from \"{from}\" to \"{to}\"")]
    Unconnected {
        /// The frame that the pose is in.
        from: String,
        /// The frame that it is wanted in.
        to: String,
    },
    /// A chain runs through a frame whose quaternion is zero.
    #[error("the transform of \"{0}\" has a zero quaternion")]
    Unoriented(String),
}

/// One frame's pose in another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Located {
    /// It has no orientation if the frame's own transform has none.
    pub pose: Pose,
    /// Whether every edge has been heard from since the time asked for, so that waiting would change nothing.
    pub is_settled: bool,
}

impl Located {
    /// Carries a pose out of the located frame. `None` if that frame has no orientation.
    pub fn carry(&self, inner: &Pose) -> Option<Pose> {
        let rotation = self.pose.orientation?;
        let position = self.pose.position + rotation * inner.position.coords;
        Some(Pose { position, orientation: inner.orientation.map(|own| rotation * own) })
    }
}

/// A frame's name without the leading slash that ROS 1 bridges leave on it.
pub fn frame_name(frame: &str) -> &str {
    frame.trim_start_matches('/')
}

#[derive(Debug)]
struct Frame {
    name: String,
    to_parent: Option<Edge>,
}

/// The tf tree, with a few seconds of history.
#[derive(Debug, Default)]
pub struct Frames {
    numbers: BTreeMap<String, usize>,
    frames: Vec<Frame>,
    swept: Seconds,
}

impl Frames {
    /// Adds a sample. A new parent replaces the child's old one.
    pub fn insert(&mut self, transform: &Transform) -> Result<(), FrameError> {
        let &Transform { stamp, is_static, .. } = transform;
        let pose = check_pose(&transform.parent_from_child)?;
        if !stamp.is_finite() {
            return Err(FrameError::Stamp);
        }
        let (parent, child) = (self.number(&transform.parent)?, self.number(&transform.child)?);
        if self.lineage(parent).any(|ancestor| ancestor == child) {
            return Err(FrameError::Cycle);
        }
        match &mut self.frames[child].to_parent {
            Some(edge) if edge.parent == parent && edge.is_static == is_static => edge.insert(stamp, pose),
            edge => *edge = Some(Edge::new(parent, is_static, stamp, pose)),
        }
        Ok(())
    }

    /// The pose of `frame` in `target` at `time`, or by the newest samples for `None`. An empty `frame` is `target`.
    pub fn locate(&self, target: &str, frame: &str, time: Option<Seconds>) -> Result<Located, FrameError> {
        let (target, frame) = (frame_name(target), frame_name(frame));
        if frame.is_empty() || frame == target {
            return Ok(Located { pose: identity(), is_settled: true });
        }
        let shared = self.numbers.get(target).zip(self.numbers.get(frame)).and_then(|(&target, &frame)| {
            let root = self.lineage(frame).find(|own| self.lineage(target).any(|other| other == *own))?;
            Some((root, target, frame))
        });
        let unconnected = || FrameError::Unconnected { from: frame.to_owned(), to: target.to_owned() };
        let (root, target_number, frame_number) = shared.ok_or_else(unconnected)?;
        let root_from_frame = self.climb(frame_number, root, time)?;
        let root_from_target = self.climb(target_number, root, time)?;
        let back =
            root_from_target.pose.orientation.ok_or_else(|| FrameError::Unoriented(target.to_owned()))?.inverse();
        let pose = Pose {
            position: Point::from(back * (root_from_frame.pose.position - root_from_target.pose.position)),
            orientation: root_from_frame.pose.orientation.map(|own| back * own),
        };
        Ok(Located { pose, is_settled: root_from_frame.is_settled && root_from_target.is_settled })
    }

    /// Carries a pose given in `frame` into `target`; see [`Self::locate`].
    pub fn carry(&self, target: &str, frame: &str, time: Option<Seconds>, pose: &Pose) -> Result<Pose, FrameError> {
        self.locate(target, frame, time)?
            .carry(pose)
            .ok_or_else(|| FrameError::Unoriented(frame_name(frame).to_owned()))
    }

    /// Whether `frame` is `carrier`, or is fixed to it by static transforms.
    pub fn rides_on(&self, frame: &str, carrier: &str) -> bool {
        let (frame, carrier) = (frame_name(frame), frame_name(carrier));
        let fixed_parent =
            |own: &usize| Some(self.frames[*own].to_parent.as_ref().filter(|edge| edge.is_static)?.parent);
        let mut fixed = std::iter::successors(self.numbers.get(frame).copied(), fixed_parent);
        frame == carrier || fixed.any(|own| self.frames[own].name == carrier)
    }

    /// How many moving transforms lie between `frame` and `ancestor`; `None` unless that is it or is above it.
    pub fn joints_below(&self, ancestor: &str, frame: &str) -> Option<usize> {
        let (ancestor, mut joints) = (frame_name(ancestor), 0);
        for own in self.lineage(*self.numbers.get(frame_name(frame))?).map(|own| &self.frames[own]) {
            if own.name == ancestor {
                return Some(joints);
            }
            joints += usize::from(own.to_parent.as_ref().is_some_and(|edge| !edge.is_static));
        }
        None
    }

    /// The names of `frame` and of those above it, in order.
    pub fn ancestry(&self, frame: &str) -> impl Iterator<Item = &str> {
        let own = self.numbers.get(frame_name(frame)).into_iter();
        own.flat_map(|own| self.lineage(*own)).map(|own| self.frames[own].name.as_str())
    }

    /// The stamp and pose of the newest sample of `child`, if it is in `parent`.
    pub fn newest(&self, parent: &str, child: &str) -> Option<(Seconds, Pose)> {
        let edge = self.edge(child)?;
        (self.frames[edge.parent].name == frame_name(parent)).then(|| edge.newest())
    }

    /// Lets the newest sample of `child` hold for earlier times too, as when it corrects them.
    pub fn forget_history(&mut self, child: &str) {
        let edge = self.numbers.get(frame_name(child)).and_then(|&own| self.frames[own].to_parent.as_mut());
        edge.into_iter().for_each(Edge::keep_only_newest);
    }

    /// Every frame's name, in the order in which they first came.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.frames.iter().map(|frame| frame.name.as_str())
    }

    /// Whether any transform has named the frame.
    pub fn contains(&self, frame: &str) -> bool {
        self.numbers.contains_key(frame_name(frame))
    }

    /// Whether the frame's own transform is a moving one.
    pub fn is_moving(&self, frame: &str) -> bool {
        self.edge(frame).is_some_and(|edge| !edge.is_static)
    }

    /// Now and then frees the history of frames that have fallen silent and, in a crowded tree, the frames themselves.
    /// A skeleton tracker makes dozens for everyone who passes. True if any frame went.
    pub fn sweep(&mut self, now: Seconds) -> bool {
        if (now - self.swept).abs() < SWEEP_PERIOD {
            return false;
        }
        self.swept = now;
        let count = self.frames.len();
        if count > CROWDED {
            self.drop_silent();
        }
        for edge in self.frames.iter_mut().filter_map(|frame| frame.to_parent.as_mut()) {
            if !std::mem::take(&mut edge.is_heard) {
                edge.keep_only_newest();
            }
        }
        self.frames.len() < count
    }

    /// Keeps the frames that move, those fixed to them or to a root, and their ancestors.
    fn drop_silent(&mut self) {
        let mut is_kept = vec![false; self.frames.len()];
        for frame in (0..self.frames.len()).filter(|&frame| self.frames[frame].to_parent.is_some()) {
            let mut edges = self.lineage(frame).filter_map(|own| self.frames[own].to_parent.as_ref());
            if edges.find(|edge| !edge.is_static).is_none_or(|edge| edge.is_heard) {
                self.lineage(frame).for_each(|own| is_kept[own] = true);
            }
        }
        let kept: Vec<usize> = (0..is_kept.len()).filter(|&own| is_kept[own]).collect();
        let mut is_kept = is_kept.into_iter();
        self.frames.retain(|_| is_kept.next() == Some(true));
        for edge in self.frames.iter_mut().filter_map(|frame| frame.to_parent.as_mut()) {
            edge.parent = kept.partition_point(|&own| own < edge.parent);
        }
        self.numbers = self.frames.iter().map(|frame| frame.name.clone()).zip(0..).collect();
    }

    fn edge(&self, child: &str) -> Option<&Edge> {
        self.frames[*self.numbers.get(frame_name(child))?].to_parent.as_ref()
    }

    fn climb(&self, frame: usize, ancestor: usize, time: Option<Seconds>) -> Result<Located, FrameError> {
        let mut climbed = Located { pose: identity(), is_settled: true };
        for own in self.lineage(frame).take_while(|own| *own != ancestor) {
            let Frame { name, to_parent: Some(edge) } = &self.frames[own] else { break };
            let is_settled = climbed.is_settled && (edge.is_static || time.is_none_or(|time| time <= edge.newest().0));
            let step = Located { pose: edge.at(time.unwrap_or(f64::INFINITY)), is_settled };
            let pose = if own == frame { Some(step.pose) } else { step.carry(&climbed.pose) };
            climbed = Located { pose: pose.ok_or_else(|| FrameError::Unoriented(name.clone()))?, is_settled };
        }
        Ok(climbed)
    }

    /// The frame, then its ancestors.
    fn lineage(&self, frame: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(frame), |own| Some(self.frames[*own].to_parent.as_ref()?.parent))
    }

    fn number(&mut self, frame: &str) -> Result<usize, FrameError> {
        let name = frame_name(frame);
        match self.numbers.get(name) {
            Some(number) => Ok(*number),
            None if name.is_empty() => Err(FrameError::Unnamed),
            None if self.frames.len() >= MAX_FRAMES => Err(FrameError::TooManyFrames),
            None => {
                self.numbers.insert(name.to_owned(), self.frames.len());
                self.frames.push(Frame { name: name.to_owned(), to_parent: None });
                Ok(self.frames.len() - 1)
            }
        }
    }
}

fn identity() -> Pose {
    Pose { position: Point::origin(), orientation: Some(Rotation::identity()) }
}

/// The time to look up for a header's stamp: as in tf2, zero asks for the newest.
pub fn measured(stamp: Seconds) -> Option<Seconds> {
    (stamp != 0.0).then_some(stamp)
}
