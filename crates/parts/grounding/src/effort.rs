//! A bound on the work for one sentence, so that no scene and no wording can hold a robot up or fill its memory.

use std::sync::atomic::{AtomicUsize, Ordering};

/// A unit stands for about 10 ns, or for 4 bytes that are kept.
const LIMIT: usize = 32_000_000;

/// The work done so far. It is counted and not timed, so that answers are the same on every computer.
#[derive(Debug, Default)]
pub struct Effort(AtomicUsize);

impl Effort {
    /// Counts this much more, and returns whether that is within the limit.
    pub(crate) fn spend(&self, units: usize) -> bool {
        self.0.fetch_add(units.min(LIMIT + 1), Ordering::Relaxed);
        !self.is_spent()
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0.load(Ordering::Relaxed) > LIMIT
    }

    /// Whether all that was done could be done again.
    pub(crate) fn has_half_left(&self) -> bool {
        self.0.load(Ordering::Relaxed) <= LIMIT / 2
    }
}
