//! Reports a fault that repeats with every message only now and then.

use crate::{Event, Seconds};

/// Often enough to show that a fault persists, seldom enough to keep a log readable.
const INTERVAL: Seconds = 5.0;

/// When each kind `K` of fault was last reported.
#[derive(Debug)]
pub struct ProblemLimiter<K> {
    reported: Vec<(K, Seconds)>,
}

impl<K> Default for ProblemLimiter<K> {
    fn default() -> Self {
        Self { reported: Vec::new() }
    }
}

impl<K: PartialEq> ProblemLimiter<K> {
    /// Appends a problem, unless one of this kind was reported in the last few seconds.
    pub fn report(&mut self, now: Seconds, kind: K, out: &mut Vec<Event>, message: impl FnOnce() -> String) {
        self.reported.retain(|(_, then)| (0.0..INTERVAL).contains(&(now - then)));
        if self.reported.iter().all(|(known, _)| *known != kind) {
            self.reported.push((kind, now));
            out.push(Event::Problem(message()));
        }
    }
}
