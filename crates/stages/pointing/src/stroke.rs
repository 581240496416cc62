//! Tells a hand that is put up, to greet or to be noticed, from one that is stretched towards something.

use ostend_core::{Rotation, Vector};

/// An adult's shoulder is this many metres below the eyes.
const SHOULDER_DROP: f64 = 0.25;
/// A hand that is put up swings out and is drawn in again. A pointing one ends at more than this share of its reach.
const DRAWN_IN_SHARE: f64 = 0.8;
/// A hand within this many metres of the head is on a bent arm, which only draws it in by bending further.
const BENT_ARM: f64 = 0.32;
/// The share for such an arm. Like the first, it was chosen on recordings of raised hands and of pointing.
const BENT_DRAWN_IN_SHARE: f64 = 0.92;
/// An arm steeper than this, in radians, is aimed above the top shelf from a step away.
const STEEP_PITCH: f64 = 0.65;
/// Whoever points turns their face to within this many radians of the hand; the eyes do the rest.
const FACING_ANGLE: f64 = 0.5;

/// How far out from the head, horizontally, a hand has been since it was last down or held.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stroke {
    start: f64,
    farthest: f64,
}

impl Stroke {
    /// One that sets out from a hold.
    pub fn from_hold(arm: &Vector) -> Self {
        Self { start: arm.xy().norm(), farthest: 0.0 }
    }

    pub fn extend(&mut self, arm: &Vector) {
        self.farthest = self.farthest.max(arm.xy().norm());
    }

    /// Whether ending at `arm` makes it that of a hand put up.
    pub fn puts_hand_up(&self, arm: &Vector) -> bool {
        let reach = arm.xy().norm();
        let share = if arm.norm() < BENT_ARM { BENT_DRAWN_IN_SHARE } else { DRAWN_IN_SHARE };
        let is_drawn_in = reach.max(self.start) < share * self.farthest;
        arm.z.atan2(reach) > STEEP_PITCH || (is_drawn_in && arm.z > -SHOULDER_DROP)
    }
}

/// Whether a head is known to look along the arm.
pub(crate) fn looks_along(head: Option<Rotation>, arm: &Vector) -> bool {
    head.is_some_and(|head| (head * Vector::x()).angle(arm) < FACING_ANGLE)
}
