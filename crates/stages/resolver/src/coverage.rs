//! Tells "nobody pointed" from "a gesture may have been missed".

use ostend_core::{Body, Seconds};

/// A quick gesture fits into a hole this long.
const HOLE: Seconds = 0.5;
/// A device that has been silent for this long has been put away.
const PUT_AWAY: Seconds = 60.0;

pub(crate) struct Coverage {
    /// When the last body came, even an empty one.
    heard: Seconds,
    /// When the head and each hand were last tracked.
    seen: [Seconds; 3],
    /// When a part last came back, or first came.
    hole_until: Seconds,
}

impl Default for Coverage {
    fn default() -> Self {
        let never = Seconds::NEG_INFINITY;
        Self { heard: never, seen: [never; 3], hole_until: never }
    }
}

impl Coverage {
    pub fn record(&mut self, stamp: Seconds, body: &Body) {
        self.heard = stamp;
        for (seen, pose) in self.seen.iter_mut().zip([&body.head, &body.left_hand, &body.right_hand]) {
            if pose.is_some() && stamp - std::mem::replace(seen, stamp) > HOLE {
                self.hole_until = stamp;
            }
        }
    }

    /// Whether a tracker is in use that was lost for some of this time.
    pub fn has_hole(&self, (start, end): (Seconds, Seconds)) -> bool {
        let [head, left, right] = self.seen.map(|seen| end - seen);
        let has_lost_hand = left.min(right) > HOLE || [left, right].iter().any(|age| (HOLE..PUT_AWAY).contains(age));
        end - self.heard < PUT_AWAY && (self.hole_until > start || head > HOLE || has_lost_hand)
    }
}
