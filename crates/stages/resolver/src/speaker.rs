//! Where the speaker and the robot stood during the words, which is a little before the text arrives.

use std::collections::VecDeque;

use ostend_core::{Body, Pose, SceneGraph, Seconds, Viewpoint};

/// A head turns little in this time.
const INTERVAL: Seconds = 0.1;
/// Poses kept: longer than any recogniser's delay.
const KEPT: usize = 400;
/// A pose further than this from the words says nothing of them.
const STALE: Seconds = 10.0;

/// One person's head.
#[derive(Default)]
pub(crate) struct HeadPoses(VecDeque<(Seconds, Pose)>);

/// Each holds until the next.
#[derive(Default)]
pub(crate) struct RobotPoses(VecDeque<(Seconds, Option<Viewpoint>)>);

impl HeadPoses {
    pub fn record(&mut self, stamp: Seconds, body: &Body) {
        let is_due = self.0.back().is_none_or(|(last, _)| !(0.0..INTERVAL).contains(&(stamp - last)));
        if let Some(head) = body.head.filter(|_| is_due) {
            keep(&mut self.0, (stamp, head));
        }
    }

    /// The head that was tracked nearest to `time`, and how long before or after that was.
    pub fn at(&self, time: Seconds) -> Option<(Seconds, Pose)> {
        let poses = self.0.iter().rev().map(|(stamp, head)| ((stamp - time).abs(), *head));
        poses.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|(apart, _)| *apart < STALE)
    }
}

impl RobotPoses {
    pub fn record(&mut self, now: Seconds, scene: &SceneGraph) {
        if self.0.back().is_none_or(|(_, last)| *last != scene.robot) {
            keep(&mut self.0, (now, scene.robot));
        }
    }

    pub fn at(&self, time: Seconds) -> Option<Viewpoint> {
        self.0.iter().rfind(|(since, _)| *since <= time)?.1
    }
}

fn keep<T>(latest: &mut VecDeque<T>, new: T) {
    if latest.len() == KEPT {
        latest.pop_front();
    }
    latest.push_back(new);
}
