//! The recent history of one frame's pose in its parent.

use std::collections::VecDeque;

use crate::{Pose, Seconds};

/// As long as tf2 keeps by default.
const HISTORY: Seconds = 10.0;
/// Two seconds at 1 kHz, which still covers a slow detector.
const MAX_SAMPLES: usize = 2048;
/// A sample is never overtaken by this much on its way, so an older one means that the clock was set back.
const REORDERING: Seconds = 1.0;

#[derive(Debug)]
pub(crate) struct Edge {
    pub parent: usize,
    pub is_static: bool,
    /// Whether a sample has come since the last sweep.
    pub is_heard: bool,
    /// In order of time, and never empty.
    samples: VecDeque<(Seconds, Pose)>,
}

impl Edge {
    pub fn new(parent: usize, is_static: bool, stamp: Seconds, parent_from_child: Pose) -> Self {
        Self { parent, is_static, is_heard: true, samples: VecDeque::from([(stamp, parent_from_child)]) }
    }

    pub fn newest(&self) -> (Seconds, Pose) {
        self.samples[self.samples.len() - 1]
    }

    pub fn keep_only_newest(&mut self) {
        self.samples = VecDeque::from([self.newest()]);
    }

    pub fn insert(&mut self, stamp: Seconds, parent_from_child: Pose) {
        let (newest, _) = self.newest();
        self.is_heard = true;
        if self.is_static || stamp < newest - REORDERING {
            self.samples.clear();
        }
        if stamp > newest {
            self.samples.push_back((stamp, parent_from_child));
        } else {
            match self.samples.binary_search_by(|(own, _)| own.total_cmp(&stamp)) {
                Ok(at) => self.samples[at].1 = parent_from_child,
                Err(at) => self.samples.insert(at, (stamp, parent_from_child)),
            }
        }
        while self.samples.len() > MAX_SAMPLES || self.samples[0].0 < self.newest().0 - HISTORY {
            self.samples.pop_front();
        }
    }

    /// Interpolated within the history, and held beyond its ends.
    pub fn at(&self, time: Seconds) -> Pose {
        if time >= self.newest().0 {
            return self.newest().1;
        }
        let next = self.samples.partition_point(|(stamp, _)| *stamp <= time);
        let (start, before) = self.samples[next.saturating_sub(1)];
        match self.samples.get(next) {
            Some((end, after)) if time > start => {
                let share = (time - start) / (end - start);
                let turned = before.orientation.zip(after.orientation).map(|(from, to)| from.slerp(&to, share));
                Pose { position: before.position.lerp(&after.position, share), orientation: turned }
            }
            _ => before,
        }
    }
}
