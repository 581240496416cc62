//! When the robot was told not to listen.

use std::collections::VecDeque;

use crate::{Event, Seconds, Utterance};

/// More switches than are made while a recogniser works on one sentence.
const KEPT: usize = 8;
/// People begin to speak as they press the button, and a voice detector's start is a little early.
const HASTE: Seconds = 0.3;

/// Follows [`Event::Enable`].
#[derive(Clone, Debug, Default)]
pub struct Mute {
    since: Option<Seconds>,
    /// When it began and ended, for the last few times.
    earlier: VecDeque<(Seconds, Seconds)>,
}

impl Mute {
    /// Takes note of an event. Returns whether it is speech that was spoken or has arrived while muted.
    pub fn silences(&mut self, now: Seconds, event: &Event) -> bool {
        match event {
            Event::Enable(false) => self.since = self.since.or(Some(now)),
            Event::Enable(true) => {
                self.earlier.extend(self.since.take().map(|since| (since, now)));
                self.earlier.drain(..self.earlier.len().saturating_sub(KEPT));
            }
            Event::Speech(Utterance { spoken, .. }) => {
                // After the clock was set back, as when a recording loops, those times lie ahead.
                self.earlier.retain(|(_, until)| *until <= now);
                let overlaps = |&(from, until): &(Seconds, Seconds)| {
                    spoken.is_some_and(|(start, end)| from < end && (start + HASTE).min(end) < until)
                };
                return self.since.is_some() || self.earlier.iter().any(overlaps);
            }
            _ => {}
        }
        false
    }
}
