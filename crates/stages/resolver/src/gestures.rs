//! Keeps recent gestures, and finds those that were made while an utterance was spoken.

use std::collections::VecDeque;

use ostend_core::{Gesture, Pointing, Readings, Seconds};

use crate::ResolverConfig;
use crate::request::demonstratives;

/// Unhurried speech: 170 words a minute.
const WORD_DURATION: Seconds = 0.35;
/// The arm leads the words by up to this, and trails them by less.
const LEAD: Seconds = 0.5;
const TRAIL: Seconds = 0.25;
/// Pointing reports come this often while there is tracking, and a little slack.
const REPORT_INTERVAL: Seconds = 0.15;
/// With no report for this long, nobody is being tracked.
const SILENCE: Seconds = 1.0;
const KEPT: usize = 64;
/// Rays this many radians apart, about an arm's error, are aimed at the same thing.
const SAME_AIM: f64 = 0.07;

#[derive(Default)]
pub(crate) struct GestureLog {
    /// Each with whether an utterance has had it.
    gestures: VecDeque<(Gesture, bool)>,
    seen_until: Option<Seconds>,
}

/// When the words were spoken; for bare text, the earliest start and the likeliest end.
pub(crate) fn spoken(readings: &Readings, config: &ResolverConfig) -> (Seconds, Seconds) {
    let utterance = &readings.utterance;
    let duration = WORD_DURATION * utterance.text.split_whitespace().count() as f64;
    utterance
        .spoken
        .unwrap_or((utterance.stamp - config.speech_delay - duration, utterance.stamp - config.speech_delay / 2.0))
}

/// The times at which a gesture goes with the words.
pub(crate) fn window(readings: &Readings, config: &ResolverConfig) -> (Seconds, Seconds) {
    let (start, end) = spoken(readings, config);
    if readings.utterance.spoken.is_some() { (start - LEAD, end + TRAIL) } else { (start, readings.utterance.stamp) }
}

/// Makes what can be made of the gestures of an utterance during which some may have been missed.
pub(crate) fn mend(gestures: &mut Vec<Gesture>, readings: &Readings) {
    // A hole in the tracking cuts one hold in two.
    gestures.dedup_by(|later, earlier| {
        let is_same =
            !later.deliberate && later.ray().zip(earlier.ray()).is_some_and(|((_, a), (_, b))| a.angle(&b) < SAME_AIM);
        if is_same {
            std::mem::swap(later, earlier);
        }
        is_same
    });
    // Bare text has no times to tell which word's gesture is the missing one.
    if readings.utterance.spoken.is_none() && gestures.len() < wanted(readings) {
        gestures.clear();
    }
}

fn wanted(readings: &Readings) -> usize {
    readings.readings.first().map_or(0, |reading| demonstratives(reading).len())
}

impl GestureLog {
    /// `offset` brings the report's times onto our clock.
    pub fn record(&mut self, pointing: &Pointing, offset: Seconds) {
        self.seen_until = Some(pointing.seen_until + offset);
        // A gesture that lies ahead of its report was cut off when the clock was set back.
        for gesture in pointing.gestures.iter().filter(|gesture| gesture.end <= pointing.seen_until + SILENCE) {
            let gesture = Gesture { start: gesture.start + offset, end: gesture.end + offset, ..gesture.clone() };
            // A restarted pointing node counts its ids from the start again.
            match self
                .gestures
                .iter_mut()
                .find(|(known, _)| known.id == gesture.id && known.end >= gesture.start && known.start <= gesture.end)
            {
                Some((known, _)) => *known = gesture,
                None => self.gestures.push_back((gesture, false)),
            }
        }
        self.gestures.retain(|(gesture, _)| !gesture.is_withdrawn());
        self.gestures.drain(..self.gestures.len().saturating_sub(KEPT));
    }

    /// Whether it has a gesture for every word that wants one.
    pub fn has_enough(&self, readings: &Readings, config: &ResolverConfig) -> bool {
        self.during(readings, config).count() >= wanted(readings)
    }

    /// Whether waiting longer could bring no gesture that the words need. Less is waited for if someone `has_enough`.
    pub fn has_settled(&self, readings: &Readings, config: &ResolverConfig, has_enough: bool) -> bool {
        let (_, end) = window(readings, config);
        let seen_until = self.seen_until.filter(|seen| wanted(readings) > 0 && end - seen < SILENCE);
        seen_until.is_none_or(|seen| seen >= if has_enough { end - TRAIL - REPORT_INTERVAL } else { end + TRAIL })
    }

    /// The utterance's gestures in order of time. A later utterance gets them only if the arm is still up for it.
    pub fn claim(&mut self, readings: &Readings, config: &ResolverConfig) -> Vec<Gesture> {
        let indices: Vec<usize> = self.during(readings, config).collect();
        let mut claimed = Vec::new();
        for index in indices {
            self.gestures[index].1 = true;
            claimed.push(self.gestures[index].0.clone());
        }
        // A click says all that the arm which made it does.
        if claimed.iter().any(|gesture| gesture.deliberate) {
            claimed.retain(|gesture| gesture.deliberate);
        }
        claimed.sort_by(|a, b| a.start.total_cmp(&b.start));
        claimed
    }

    /// Forgets the gestures that began before `time`.
    pub fn forget_before(&mut self, time: Seconds) {
        self.gestures.retain(|(gesture, _)| gesture.start >= time);
    }

    /// When the latest deliberate point that no utterance has had ended.
    pub fn last_lone_point(&self) -> Option<Seconds> {
        let lone = self.gestures.iter().filter(|(gesture, is_claimed)| gesture.deliberate && !is_claimed);
        lone.map(|(gesture, _)| gesture.end).reduce(f64::max)
    }

    /// The deliberate points that no utterance has had, in order of time.
    pub fn claim_lone_points(&mut self) -> Vec<Gesture> {
        let deliberate = self.gestures.iter_mut().filter(|(gesture, _)| gesture.deliberate);
        let mut lone: Vec<Gesture> = deliberate
            .filter_map(|(gesture, is_claimed)| (!std::mem::replace(is_claimed, true)).then(|| gesture.clone()))
            .collect();
        lone.sort_by(|a, b| a.start.total_cmp(&b.start));
        lone
    }

    pub fn forget_points_before(&mut self, time: Seconds) {
        let earlier = self.gestures.iter_mut().filter(|(gesture, _)| gesture.deliberate && gesture.end < time);
        earlier.for_each(|(_, is_claimed)| *is_claimed = true);
    }

    fn during(&self, readings: &Readings, config: &ResolverConfig) -> impl Iterator<Item = usize> {
        let ((start, end), (_, spoken_until)) = (window(readings, config), spoken(readings, config));
        (0..self.gestures.len()).filter(move |&index| {
            let (gesture, is_claimed) = &self.gestures[index];
            let from = if *is_claimed { spoken_until - LEAD } else { start };
            gesture.end >= from && gesture.start <= end && !(*is_claimed && gesture.deliberate)
        })
    }
}
