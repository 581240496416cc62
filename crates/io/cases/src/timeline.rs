//! Turns cases into the events that a live run would see.

use ostend_core::{Event, Gesture, Pointing, Seconds, Utterance};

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
    #[doc(hidden)]
    pub fn after(time: Seconds, points: u64, language: Option<String>) -> Self {
        Self { language, delay: 0.0, heard: Some(time).filter(|time| time.is_finite()), points }
    }

    /// A turn with tracks of its own, in time order.
    #[doc(hidden)]
    pub fn turn_with(&mut self, turn: &Turn, tracking: &Tracking) -> Vec<TimedEvent> {
        self.turns_with(std::slice::from_ref(turn), tracking)
    }

    fn turns_with(&mut self, turns: &[Turn], tracking: &Tracking) -> Vec<TimedEvent> {
        let mut poses = tracking.poses();
        let tracked = poses.first().zip(poses.last()).map(|(first, last)| (first.stamp, last.stamp));
        poses.iter_mut().for_each(|pose| pose.stamp += self.delay);
        let mut events: Vec<_> = poses.into_iter().map(|pose| (pose.stamp, Event::DevicePose(pose))).collect();

        let untimed = turns.iter().all(|turn| turn.start.or(turn.end).is_none());
        for (index, turn) in turns.iter().enumerate() {
            events.extend(match tracked.filter(|_| untimed && index == 0) {
                // With no time to go by, the tracks belong to the first turn.
                Some((start, end)) => self.turn(&Turn { start: Some(start), end: Some(end), ..turn.clone() }),
                None => self.turn(turn),
            });
        }
        events.sort_by(|a, b| a.0.total_cmp(&b.0));
        events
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
            events.push((time, Event::Pointing(Pointing { seen_until: time, gestures: vec![gesture] })));
        }
        let (text, language) = (turn.text.clone(), self.language.clone());
        events.push((stamp, Event::Speech(Utterance { stamp, text, spoken: Some((start, end)), language, ..heard })));
        events
    }
}

impl Case {
    /// The scene, then the tracks, points and speech in time order. There is one speech event for each turn, in order.
    pub fn events(&self) -> Vec<TimedEvent> {
        self.events_delayed(0.0)
    }

    /// The same events, on a clock at which the first comes at `start`.
    pub fn events_from(&self, start: Seconds) -> Vec<TimedEvent> {
        self.events_delayed(start - self.events()[0].0)
    }

    fn events_delayed(&self, delay: Seconds) -> Vec<TimedEvent> {
        let mut conversation = Conversation { language: self.language.clone(), delay, ..Conversation::default() };
        let mut events = conversation.turns_with(&self.turns, &self.tracking);

        // The scene is there from when the first word or pose is.
        let spoken = events.iter().filter_map(|(time, event)| match event {
            Event::Speech(utterance) => utterance.spoken.map(|(start, _)| start),
            _ => Some(*time),
        });
        let beginning = spoken.reduce(f64::min).unwrap_or(delay);
        events.insert(0, (beginning, Event::Objects(self.scene.observations(beginning))));
        events
    }
}
