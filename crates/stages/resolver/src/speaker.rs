//! Where the speaker and the robot stood during the words, which is a little before the text arrives.

use std::collections::VecDeque;

use ostend_core::{Body, Pose, SceneGraph, Seconds, Viewpoint};

/// A head turns little in this time.
const INTERVAL: Seconds = 0.1;
/// Poses kept: longer than any recogniser's delay.
const KEPT: usize = 400;
/// A pose further than this from the words says nothing of them.
const STALE: Seconds = 10.0;

#[derive(Default)]
pub(crate) struct Viewpoints {
    head: VecDeque<(Seconds, Pose)>,
    /// Each holds until the next.
    robot: VecDeque<(Seconds, Option<Viewpoint>)>,
}

impl Viewpoints {
    pub fn record_body(&mut self, stamp: Seconds, body: &Body) {
        let is_due = self.head.back().is_none_or(|(last, _)| !(0.0..INTERVAL).contains(&(stamp - last)));
        if let Some(head) = body.head.filter(|_| is_due) {
            keep(&mut self.head, (stamp, head));
        }
    }

    pub fn record_scene(&mut self, now: Seconds, scene: &SceneGraph) {
        if self.robot.back().is_none_or(|(_, last)| *last != scene.robot) {
            keep(&mut self.robot, (now, scene.robot));
        }
    }

    /// The tracked head at `time`. What tracking does not tell comes from `configured`.
    pub fn speaker_at(&self, time: Seconds, configured: Option<Viewpoint>) -> Option<Viewpoint> {
        let nearest = self.head.iter().rev().min_by(|a, b| (a.0 - time).abs().total_cmp(&(b.0 - time).abs()));
        let Some((_, head)) = nearest.filter(|(stamp, _)| (stamp - time).abs() < STALE) else { return configured };
        Some(Viewpoint::of_head(head, configured))
    }

    /// The robot at `time`, if that is known.
    pub fn robot_at(&self, time: Seconds) -> Option<Viewpoint> {
        self.robot.iter().rfind(|(since, _)| *since <= time)?.1
    }
}

fn keep<T>(latest: &mut VecDeque<T>, new: T) {
    if latest.len() == KEPT {
        latest.pop_front();
    }
    latest.push_back(new);
}
