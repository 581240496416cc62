//! Limits how much may happen in a period.

use crate::Seconds;

/// An allowance that is renewed every period.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    allowance: usize,
    period: Seconds,
    since: Seconds,
    used: usize,
}

impl Quota {
    /// So much in each `period`.
    pub fn new(allowance: usize, period: Seconds) -> Self {
        Self { allowance, period, since: Seconds::NEG_INFINITY, used: 0 }
    }

    /// Uses up `amount`, unless nothing is left.
    pub fn spend(&mut self, now: Seconds, amount: usize) -> bool {
        if !(self.since..self.renewal()).contains(&now) {
            (self.since, self.used) = (now, 0);
        }
        let is_allowed = self.used < self.allowance;
        self.used = self.used.saturating_add(amount);
        is_allowed
    }

    /// When the allowance is next renewed.
    pub fn renewal(&self) -> Seconds {
        self.since + self.period
    }
}
