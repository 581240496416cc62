//! The probability that a track is a thing that is there, by Bayes' rule on its hits and misses.

use ostend_core::Seconds;

/// All evidence is in log odds. A thing may be taken away at any moment, so none is surer than 999 in 1,000.
const SUREST: f64 = 7.0;
/// Most detections that come from nowhere are not there in the next report.
const AT_BIRTH: f64 = -1.0;
/// A thing that is there is ten times as likely to be seen again as one that is not.
const HIT: f64 = 2.3;
/// It is shown from 90%, has vanished below that, is hidden below 27%, and is given up below 2%.
const CONFIRMED: f64 = 2.2;
const HIDDEN: f64 = -1.0;
const HOPELESS: f64 = -4.0;
/// Pictures less than this far apart have the same phantoms.
const PHANTOM_TIME: Seconds = 0.1;
/// A hand passes in front of a thing within a second, so misses count for no more than this each second.
const MISSES_PER_SECOND: f64 = SUREST - HIDDEN;
/// An arm takes longer to leave what it has set down: such a thing is doubted after a quarter of a minute.
const MISSES_PER_SECOND_WHEN_EXPECTED: f64 = 0.4;
/// In a busy place a thing lies this long before someone takes it, so a miss after a long wait counts for more.
const USUAL_STAY: Seconds = 120.0;
/// The bounds on the share of reports that have a thing in view, and the weight of each in the estimate.
const RATES: (f64, f64) = (0.2, 0.9);
const RATE_GAIN: f64 = 0.1;
/// A longer run of misses is something in the way, and says nothing of the rate.
const LONGEST_RUN: i32 = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Existence {
    log_odds: f64,
    /// How often this thing is detected when it is in view.
    rate: f64,
    misses: i32,
}

impl Existence {
    pub const NEW: Self = Self { log_odds: AT_BIRTH, rate: RATES.1, misses: 0 };
    pub const SURE: Self = Self { log_odds: SUREST, ..Self::NEW };

    /// That of a thing which is in the graph already, and has been in so many reports.
    pub fn after(reports: u32) -> Self {
        Self { log_odds: (HIT * f64::from(reports)).min(SUREST), ..Self::NEW }
    }

    /// `period` is the time since the source's last report.
    pub fn hit(&mut self, period: Seconds) {
        self.log_odds = (self.log_odds + HIT * (period / PHANTOM_TIME).clamp(1.0 / 3.0, 1.0)).min(SUREST);
        if self.misses <= LONGEST_RUN {
            self.rate *= (1.0 - RATE_GAIN).powi(self.misses);
        }
        (self.rate, self.misses) = ((self.rate + RATE_GAIN * (1.0 - self.rate)).clamp(RATES.0, RATES.1), 0);
    }

    /// A thing that had been known, and is found again.
    pub fn restore(&mut self) {
        self.log_odds = self.log_odds.max(CONFIRMED + HIT);
    }

    /// Even odds, as of a thing that nobody has watched.
    pub fn doubt(&mut self) {
        self.log_odds = self.log_odds.min(0.0);
    }

    pub fn miss(&mut self, period: Seconds, is_expected: bool) {
        if !is_expected {
            self.log_odds = self.log_odds.min((USUAL_STAY / period).ln().max(0.0));
        }
        let most = period * if is_expected { MISSES_PER_SECOND_WHEN_EXPECTED } else { MISSES_PER_SECOND };
        self.log_odds = (self.log_odds - most.min(-(1.0 - self.rate).ln())).max(HOPELESS);
        self.misses = self.misses.saturating_add(1);
    }

    pub fn probability(self) -> f64 {
        1.0 / (1.0 + (-self.log_odds).exp())
    }

    pub fn is_confirmed(self) -> bool {
        self.log_odds >= CONFIRMED
    }

    pub fn is_hidden(self) -> bool {
        self.log_odds < HIDDEN
    }

    pub fn is_hopeless(self) -> bool {
        self.log_odds <= HOPELESS
    }

    /// Whether the last report that should have had it did not.
    pub fn is_missed(self) -> bool {
        self.misses > 0
    }
}
