//! Turns cases into the events that a live run would see.

use itertools::Itertools;
use ostend_core::{DevicePose, Event, Gesture, Pointing, Seconds, Utterance};

use crate::{Case, Tracking, Turn};

/// An event with the time at which it arrives.
pub type TimedEvent = (Seconds, Event);

/// Conversational speech has about 170 words a minute.
const WORD_TIME: Seconds = 0.35;
/// Even a turn with no words takes as long as a gesture.
const SHORTEST_TURN: Seconds = 1.0;
/// A quick recogniser needs this much silence to tell that a sentence is over.
const RECOGNITION_DELAY: Seconds = 0.3;
/// The time in which the robot answers. It keeps one turn's gestures well apart from the next turn's words.
const PAUSE: Seconds = 5.0;
/// Points are numbered from here, clear of the gestures that the pointing stage finds.
const FIRST_POINT_ID: u64 = 1 << 32;

/// Gives times to the turns of one dialogue.
#[derive(Clone, Debug, Default)]
pub struct Conversation {
    language: Option<String>,
    /// What is added to the turns' times.
    delay: Seconds,
    /// When the last turn's text arrived.
    heard: Option<Seconds>,
    points: u64,
}

impl Conversation {
    /// One that goes on from an input at `time`, if that is finite, and from this many points.
    pub fn after(time: Seconds, points: u64, language: Option<String>) -> Self {
        Self { language, delay: 0.0, heard: Some(time).filter(|time| time.is_finite()), points }
    }

    /// A turn with tracks of its own, in time order.
    pub fn turn_with(&mut self, turn: &Turn, tracking: &Tracking) -> Vec<TimedEvent> {
        self.turns_with(std::slice::from_ref(turn), tracking).1.collect()
    }

    /// When the first word or pose is, and the events. Poses are made as they are taken, since there may be a million.
    fn turns_with<'a>(
        &mut self,
        turns: &[Turn],
        tracking: &'a Tracking,
    ) -> (Seconds, impl Iterator<Item = TimedEvent> + use<'a>) {
        let (mut ends, delay, mut events) = (tracking.in_order().map(|pose| pose.stamp), self.delay, Vec::new());
        let tracked = ends.next().map(|first| (first, ends.next_back().unwrap_or(first)));
        let untimed = turns.iter().all(|turn| turn.start.or(turn.end).is_none());
        for (index, turn) in turns.iter().enumerate() {
            events.extend(match tracked.filter(|_| untimed && index == 0) {
                // With no time to go by, the tracks belong to the first turn.
                Some((start, end)) => self.turn(&Turn { start: Some(start), end: Some(end), ..turn.clone() }),
                None => self.turn(turn),
            });
        }
        events.sort_by(|a, b| a.0.total_cmp(&b.0));
        let begun = events.iter().filter_map(|(time, event)| match event {
            Event::Speech(utterance) => utterance.spoken.map(|(start, _)| start),
            _ => Some(*time),
        });
        let beginning = begun.chain(tracked.map(|(first, _)| first + delay)).reduce(f64::min).unwrap_or(delay);
        let poses = tracking.in_order().map(move |pose| DevicePose { stamp: pose.stamp + delay, ..pose });
        let poses = poses.map(|pose| (pose.stamp, Event::DevicePose(pose)));
        (beginning, poses.merge_by(events, |pose, other| pose.0 <= other.0))
    }

    /// The next turn's points, spread over its span, and then its speech. Without times, it follows after a pause.
    pub fn turn(&mut self, turn: &Turn) -> Vec<TimedEvent> {
        let recorded = turn.heard.as_ref().and_then(|heard| heard.spoken);
        let guessed_length = || SHORTEST_TURN.max(WORD_TIME * turn.text.split_whitespace().count() as f64);
        let length = recorded.map_or_else(guessed_length, |(_, end)| end);
        let after_pause = self.heard.map_or(self.delay, |heard| heard + PAUSE);
        let [start, end] = [turn.start, turn.end].map(|time| Some(time? + self.delay));
        let start = start.or(end.map(|end| end - length)).unwrap_or(after_pause);
        let heard = turn.heard.clone().unwrap_or_default().delayed(start);
        let (start, end) = heard.spoken.unwrap_or((start, end.unwrap_or(start + length)));
        let stamp = (end + RECOGNITION_DELAY).max(self.heard.unwrap_or(f64::NEG_INFINITY));
        self.heard = Some(stamp);

        let mut events = Vec::new();
        for (index, place) in turn.points.iter().enumerate() {
            let time = start + (end - start) * (index + 1) as f64 / (turn.points.len() + 1) as f64;
            let gesture = Gesture::click(FIRST_POINT_ID + self.points, time, *place);
            self.points += 1;
            events.push((time, Event::Pointing(String::new(), Pointing { seen_until: time, gestures: vec![gesture] })));
        }
        let (text, language) = (turn.text.clone(), self.language.clone());
        events.push((stamp, Event::Speech(Utterance { stamp, text, spoken: Some((start, end)), language, ..heard })));
        events
    }
}

impl Case {
    /// The scene, then the tracks, points and speech in time order. There is one speech event for each turn, in order.
    pub fn events(&self) -> Vec<TimedEvent> {
        self.timeline(None).collect()
    }

    /// The same events, on a clock at which the first comes at `start`.
    pub fn events_from(&self, start: Seconds) -> Vec<TimedEvent> {
        self.timeline(Some(start)).collect()
    }

    /// Either of those, an event at a time.
    pub fn timeline(&self, start: Option<Seconds>) -> impl Iterator<Item = TimedEvent> {
        let delayed = |delay| {
            let mut conversation = Conversation { language: self.language.clone(), delay, ..Conversation::default() };
            conversation.turns_with(&self.turns, &self.tracking)
        };
        let (beginning, events) = delayed(start.map_or(0.0, |start| start - delayed(0.0).0));
        std::iter::once((beginning, Event::Objects(self.scene.observations(beginning)))).chain(events)
    }
}
