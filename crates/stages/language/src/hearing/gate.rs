//! Decides which utterances are a person's, recent, and meant for the robot.

use std::collections::VecDeque;

use ostend_core::{Event, Expression, Seconds, Utterance};

use crate::hearing::distance::within;
use crate::hearing::{Ear, HearingConfig, Word};

/// Unhurried speech, a person's or a synthesiser's: 170 words a minute.
const WORD_DURATION: Seconds = 0.35;
/// The longest that a synthesiser takes to start.
const VOICE_DELAY: Seconds = 2.0;
/// People begin their answer this long before a question has quite ended.
const OVERLAP: Seconds = 0.2;
/// A flag that stays up for longer than any response lasts was left by a node that died.
const LONGEST_SPEECH: Seconds = 30.0;
/// Responses and stretches of speaking that are remembered.
const KEPT: usize = 8;
/// How unlike the wake word a recogniser may write it: one sound in five.
const WAKE_DISTANCE: f64 = 0.2;

/// What to do with an utterance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Read it from this byte on.
    Listen(usize),
    /// Heed nothing in it but "stop".
    Drop,
    /// The same, because it is too old.
    Stale,
}

/// Remembers what the robot said and when, and whether it is to listen.
pub struct Gate {
    config: HearingConfig,
    is_enabled: bool,
    said: VecDeque<(Seconds, String)>,
    /// When the loudspeaker started and stopped.
    speaking: VecDeque<(Seconds, Seconds)>,
    /// When the wake word was last said alone, or a question was asked.
    woken: Option<Seconds>,
}

impl Gate {
    /// A gate that is listening.
    pub fn new(config: HearingConfig) -> Self {
        Self { config, is_enabled: true, said: VecDeque::new(), speaking: VecDeque::new(), woken: None }
    }

    /// Takes note of a response, or of the speaking or enable flag.
    pub fn take(&mut self, now: Seconds, event: &Event) {
        match event {
            Event::Enable(is_enabled) => self.is_enabled = *is_enabled,
            Event::Speaking(is_on) => {
                match self.speaking.back_mut().filter(|(start, end)| (*start..*end).contains(&now)) {
                    Some((_, end)) => *end = if *is_on { now + LONGEST_SPEECH } else { now },
                    None => self.speaking.extend(is_on.then_some((now, now + LONGEST_SPEECH))),
                }
            }
            Event::Response(response) if !response.text.is_empty() => {
                self.said.push_back((now, response.text.clone()));
                self.woken = (response.expression == Expression::Confused).then_some(now);
            }
            _ => return,
        }
        self.said.drain(..self.said.len().saturating_sub(KEPT));
        self.speaking.drain(..self.speaking.len().saturating_sub(KEPT));
    }

    /// `words` splits a text, should that be needed.
    pub fn judge(&mut self, utterance: &Utterance, ear: &Ear, words: impl Fn(&str) -> Vec<Word>) -> Verdict {
        let now = utterance.stamp;
        let (start, end) = spoken(utterance);
        let overlaps = |&(from, until): &(Seconds, Seconds)| from < end && start + OVERLAP < until;
        if !self.is_enabled {
            Verdict::Drop
        } else if now - end > self.config.max_age {
            Verdict::Stale
        } else if utterance.text.trim().is_empty() {
            Verdict::Listen(0)
        } else if self.speaking.iter().any(overlaps) || self.may_be_echo(utterance, ear, words) {
            Verdict::Drop
        } else {
            self.wake(utterance, ear)
        }
    }

    /// Lets the rest of a sentence do without the wake word.
    pub fn stay_awake(&mut self, now: Seconds) {
        self.woken = Some(now);
    }

    /// Whether the utterance sounds like something that the robot has just said.
    pub fn may_be_echo(&self, utterance: &Utterance, ear: &Ear, words: impl Fn(&str) -> Vec<Word>) -> bool {
        let (start, _) = spoken(utterance);
        let heard = std::cell::LazyCell::new(|| words(&utterance.text));
        self.said.iter().filter(|_| self.config.echo_time > 0.0).any(|(at, said)| {
            let (is_timed, since) = (utterance.spoken.is_some(), utterance.stamp - at);
            // The latest that the robot can have begun to say this many of its words.
            let latest_start = at + VOICE_DELAY + (duration(said) - duration(&utterance.text)).max(0.0);
            let is_in_time = since >= 0.0
                && if is_timed { start <= latest_start } else { since <= duration(said) + self.config.echo_time };
            // A person cannot repeat words that the robot has not got to yet.
            let is_too_soon = start < at + duration(said);
            let said = is_in_time.then(|| words(said));
            said.is_some_and(|said| ear.is_echo(&heard, &said) || is_too_soon && ear.is_part_of(&heard, &said))
        })
    }

    fn wake(&mut self, utterance: &Utterance, ear: &Ear) -> Verdict {
        let (wake_word, text) = (self.config.wake_word.trim(), &utterance.text);
        if wake_word.is_empty() {
            return Verdict::Listen(0);
        }
        // One word, such as a greeting, may come first, and the recogniser may make one more of the wake word.
        let is_letter = |c: char| c.is_alphanumeric() || c == '\'';
        let ends =
            text.char_indices().filter(|&(at, c)| is_letter(c) && !text[at + c.len_utf8()..].starts_with(is_letter));
        let ends: Vec<usize> =
            ends.map(|(at, c)| at + c.len_utf8()).take(wake_word.split_whitespace().count() + 2).collect();
        let (wanted, starts) = (ear.sounds(wake_word), std::iter::once(0).chain(ends.first().copied()));
        let stretches =
            starts.flat_map(|start| ends.iter().filter(move |end| **end > start).map(move |&end| start..end));
        let heard = stretches.filter_map(|stretch| {
            Some((within(&ear.sounds(&text[stretch.clone()]), &wanted, WAKE_DISTANCE)?, stretch.end))
        });
        match heard.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, end)) => {
                self.woken = (!text[end..].contains(char::is_alphanumeric)).then_some(utterance.stamp);
                Verdict::Listen(end)
            }
            None if self.woken.is_some_and(|at| (0.0..=self.config.wake_time).contains(&(utterance.stamp - at))) => {
                Verdict::Listen(0)
            }
            None => Verdict::Drop,
        }
    }
}

/// Bare text was spoken no later than this.
fn spoken(utterance: &Utterance) -> (Seconds, Seconds) {
    utterance.spoken.unwrap_or((utterance.stamp - duration(&utterance.text), utterance.stamp))
}

fn duration(text: &str) -> Seconds {
    WORD_DURATION * text.split_whitespace().count() as f64
}
