//! Tells a hand that goes to and fro from one that goes somewhere.

use std::collections::VecDeque;

use ostend_core::{Seconds, Vector};

/// The slowest wave goes there and back in this time.
pub(crate) const LONGEST_PERIOD: Seconds = 2.2;
/// The quickest is away for this long, and a tracker's wild pose for less.
const SHORTEST_SWING: Seconds = 0.08;
/// A hand is back where it was if it is within this share of how far it went.
const RETURN_SHARE: f64 = 0.35;
/// Ways more than 120° apart are opposite.
const OPPOSITE_COSINE: f64 = -0.5;

/// The recent path of a hand that is up.
#[derive(Debug, Default)]
pub(crate) struct Path {
    /// Its offsets from the eyes, oldest first.
    arms: VecDeque<(Seconds, Vector)>,
    /// When it last turned where it had turned before.
    came_back: Option<Seconds>,
}

impl Path {
    /// Takes the next pose. A swing is `least_swing` metres at least.
    pub fn extend(&mut self, stamp: Seconds, arm: Vector, least_swing: f64) {
        while self.arms.front().is_some_and(|(first, _)| stamp - first > LONGEST_PERIOD) {
            self.arms.pop_front();
        }
        self.arms.push_back((stamp, arm));
        if self.is_back(&arm, least_swing) {
            self.came_back = Some(stamp);
        }
        self.came_back.take_if(|then| stamp - *then > LONGEST_PERIOD / 2.0);
    }

    /// The stamp of the latest pose.
    pub fn latest(&self) -> Option<Seconds> {
        self.arms.back().map(|(stamp, _)| *stamp)
    }

    pub fn is_wave(&self) -> bool {
        self.came_back.is_some()
    }

    pub fn clear(&mut self) {
        self.arms.clear();
        self.came_back = None;
    }

    /// Whether the hand turned here, swung away and has returned.
    fn is_back(&self, here: &Vector, least_swing: f64) -> bool {
        let Some(sight) = here.try_normalize(f64::EPSILON) else { return false };
        // Only motion across the line of sight counts: a jab at a thing is no wave.
        let mut earlier = self.arms.iter().rev().map(|(stamp, arm)| (*stamp, arm - sight * arm.dot(&sight)));
        let (mut farthest, mut away) = (Vector::zeros(), None);
        let was_here = earlier.any(|(stamp, aside)| {
            if aside.norm() > least_swing {
                away = Some((stamp, away.map_or(stamp, |(_, until)| until)));
                farthest = if aside.norm() > farthest.norm() { aside } else { farthest };
            }
            aside.norm() < RETURN_SHARE * farthest.norm()
        });
        // An arm that overshoots its aim was here before too, but came from the other side and passed through.
        was_here
            && away.is_some_and(|(since, until)| until - since >= SHORTEST_SWING)
            && earlier
                .find(|(_, aside)| aside.norm() > 2.0 * RETURN_SHARE * farthest.norm())
                .is_some_and(|(_, from)| from.normalize().dot(&farthest.normalize()) > OPPOSITE_COSINE)
    }
}
