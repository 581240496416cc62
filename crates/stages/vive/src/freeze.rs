//! Notices a driver that goes on sending a lost device's last pose under new stamps.

use ostend_core::{RawPose, Seconds, Vector};

/// Noise turns a real device's steps about this often within a second or two. A made-up track runs smoothly.
const NOISY_REVERSALS: u32 = 10;
/// Steps longer than this many metres are movement, not noise.
const NOISE_STEP: f64 = 0.01;

/// How long a device's pose has been the same to the last bit.
#[derive(Debug, Default)]
pub(crate) struct Repetition {
    /// The latest pose, with the stamp at which it first came.
    pose: Option<(Seconds, RawPose)>,
    step: Vector,
    reversals: u32,
    is_frozen: bool,
}

impl Repetition {
    /// Takes the next pose, and says whether it has been repeated for longer than `limit`. That lasts until it changes.
    pub fn is_frozen(&mut self, stamp: Seconds, pose: &RawPose, limit: Seconds) -> bool {
        match self.pose {
            Some((since, last)) if last == *pose => self.is_frozen |= stamp - since > limit,
            last => {
                let step = last.map_or(Vector::zeros(), |(_, last)| pose.position - last.position);
                let is_reversal = step.dot(&self.step) < 0.0 && step.norm() < NOISE_STEP;
                self.reversals = self.reversals.saturating_add(is_reversal.into());
                (self.pose, self.step, self.is_frozen) = (Some((stamp, *pose)), step, false);
            }
        }
        self.is_frozen
    }

    /// Whether it has shown a measurement's noise, and so would not repeat itself however still it was held.
    pub fn is_noisy(&self) -> bool {
        self.reversals >= NOISY_REVERSALS
    }

    /// Whether its latest pose differs from the one before, and first came after `time`.
    pub fn has_moved_since(&self, time: Seconds) -> bool {
        self.step != Vector::zeros() && self.pose.is_some_and(|(since, _)| since > time)
    }
}
