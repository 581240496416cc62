//! Notices that a source keeps reporting, and that it has stopped.

use ostend_core::Seconds;

/// Reports further apart than this are each a scene of their own.
const SLOWEST_PERIOD: Seconds = 3.0;
/// After this many reports of what it had said before, a source is a stream, and after one more it can be regular.
const REPEATS: u32 = 3;
/// A source has stopped once it is silent for this many of its longest recent periods.
const MISSED_PERIODS: f64 = 4.0;
/// How much of the longest period is left after each shorter one.
const FADING: f64 = 0.9;

/// What a report shows of its source.
#[derive(Clone, Copy)]
pub(crate) struct Beat {
    pub stamp: Seconds,
    /// Whether it is mostly of things that the source had reported, which a scene sent piece by piece is not.
    pub is_repeat: bool,
    /// How long such reports must go on for the source to be regular; infinite for one that never is.
    pub trial: Seconds,
    /// The longest lifetime that it states, or zero.
    pub lifetime: Seconds,
}

#[derive(Debug, Default)]
pub(crate) struct Rhythm {
    /// When its last report came.
    pub last: Seconds,
    /// When the present run of reports began, and how many of them were repeats.
    run: (Seconds, u32),
    /// How many repeats there have been, however far apart.
    repeats: u32,
    longest_period: Seconds,
    lifetime: Seconds,
    stamp: Option<Seconds>,
    /// How many times in a row the stamp has changed.
    fresh_stamps: u32,
    pub is_regular: bool,
    pub is_silent: bool,
}

impl Rhythm {
    /// `may_retire` says that a source which comes back may have given up being regular.
    pub fn hear(&mut self, now: Seconds, beat: Beat, may_retire: bool) {
        let before = self.stamp.replace(beat.stamp);
        if before != Some(beat.stamp) {
            self.fresh_stamps = self.fresh_stamps.saturating_add(1);
        } else if self.is_regular && self.fresh_stamps > REPEATS {
            // Its camera has frozen, and it goes on sending the last picture.
            return;
        } else {
            self.fresh_stamps = 0;
        }
        let period = now - std::mem::replace(&mut self.last, now);
        if std::mem::take(&mut self.is_silent) && may_retire {
            (self.is_regular, self.run) = (false, (now, 0));
        }
        if before.is_some() && (0.0..=SLOWEST_PERIOD).contains(&period) {
            self.longest_period = period.max(FADING * self.longest_period);
            self.run.1 = self.run.1.saturating_add(beat.is_repeat.into());
        } else {
            self.run = (now, 0);
        }
        (self.repeats, self.lifetime) = (self.repeats.saturating_add(beat.is_repeat.into()), beat.lifetime);
        self.is_regular |= self.run.1 > REPEATS && now - self.run.0 >= beat.trial;
    }

    /// Whether its detections should be tracked. They are even if they come seldom.
    pub fn is_stream(&self) -> bool {
        self.repeats >= REPEATS
    }

    /// When it counts as stopped, if it says no more. A `limit` of zero is never.
    pub fn deadline(&self, limit: Seconds) -> Option<Seconds> {
        let wait = limit.max(MISSED_PERIODS * self.longest_period).max(self.lifetime);
        (self.is_regular && !self.is_silent && limit > 0.0).then_some(self.last + wait)
    }
}
