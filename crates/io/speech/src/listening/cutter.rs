//! Cuts a stream of frames into utterances.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use ostend_core::{Purport, Role, Seconds, SpeechConfig, Utterance, plain_words};

use super::listener::News;
use super::stretches::{Frame, Near, Stretch};
use super::{FRAME, frames};
use crate::recognition::recogniser::Transcript;
use crate::{Recogniser, Steering, seconds};

/// After this much silence the words are worked out, so that they are ready if the sentence proves to be over.
const LULL: usize = frames(0.2);
/// A command that is whole ends after this share of the pause.
const EARLY: f64 = 0.55;
/// Speech that is no longer than this may be a cry such as "wait", and speech longer than that is slow to work out.
const SHORT: usize = frames(1.2);
const LONG: usize = frames(10.0);
/// Whisper hears no more than 30 s at once.
const LONGEST: usize = frames(28.0);
/// While the robot speaks, this much of the latest sound is searched for words that cancel, this often.
const WINDOW: usize = frames(1.6);
const WINDOW_STEP: usize = frames(0.5);
/// A silence this long is between words.
const BETWEEN_WORDS: usize = frames(0.2);
/// Speech that peaks below this has few bits left, and that with this share of its samples at full scale is distorted.
const FAINT: f32 = 0.018;
const CLIPPED: f32 = 0.005;
const BETWEEN_WARNINGS: Seconds = 300.0;

pub struct Cutter {
    recogniser: Arc<Recogniser>,
    pub steering: Arc<Steering>,
    /// Whether words are worked out before they are needed. That saves waiting, and costs work.
    pub is_live: bool,
    pause: usize,
    stretch: Stretch,
    /// What was said in some frames of the stream.
    draft: Option<(Range<usize>, Option<Transcript>)>,
    is_robot_speaking: bool,
    /// Until a silence of this length, the start of what is heard may be missing, so only "stop" is passed on.
    wary_until: Option<usize>,
    /// The place in the stream from which that silence counts.
    voice_ended: usize,
    /// The place in the stream at which "stop" was last spotted.
    stopped: Option<usize>,
    /// The place until which someone whose words are already passed on may go on speaking.
    turn_end: Option<usize>,
    warned: Option<Seconds>,
}

impl Cutter {
    pub fn new(recogniser: Arc<Recogniser>, steering: Arc<Steering>, config: &SpeechConfig) -> Self {
        let (stretch, draft, is_robot_speaking, wary_until, voice_ended, stopped, turn_end, warned) =
            Default::default();
        let (pause, is_live) = (frames(config.pause), true);
        Self {
            recogniser,
            steering,
            is_live,
            pause,
            stretch,
            draft,
            is_robot_speaking,
            wary_until,
            voice_ended,
            stopped,
            turn_end,
            warned,
        }
    }

    /// The samples of silence that end whatever is being said.
    pub fn closing_pause(&self) -> usize {
        (self.pause + 2 * LULL) * FRAME
    }

    pub fn set_robot_speaking(&mut self, is_speaking: bool) {
        self.is_robot_speaking = is_speaking;
        self.wary_until = self.wary_until.or(is_speaking.then_some(LULL));
    }

    pub fn lose_track(&mut self) {
        self.stretch.clear();
        (self.voice_ended, self.wary_until) = (self.now(), Some(self.pause));
    }

    /// Takes a frame that there is no time for.
    pub fn skip(&mut self, frame: Frame) {
        self.stretch.push(frame);
        self.lose_track();
    }

    /// Takes note of a "stop" that has been passed on already.
    pub fn take_stop(&mut self) {
        self.stopped = Some(self.now());
        self.turn_end = Some(self.now() + LULL);
    }

    pub fn take(&mut self, frame: Frame, news: &mut Vec<News>) -> Result<()> {
        self.stretch.push(frame);
        let goes_on = match self.wary_until {
            Some(silence) => self.warily(silence, news).map(|()| false),
            None => self.openly(news),
        }?;
        let now = self.now();
        if self.turn_end.take_if(|end| now >= *end && !goes_on || now >= *end + LONG).is_some() {
            news.push(News::TurnOpen(false));
        }
        Ok(())
    }

    fn now(&self) -> usize {
        self.stretch.first + self.stretch.len()
    }

    /// Returns whether someone is in mid-sentence.
    fn openly(&mut self, news: &mut Vec<News>) -> Result<bool> {
        let (Some(mut near), length) = (self.stretch.near(), self.stretch.len()) else { return Ok(false) };
        if length >= LONGEST && near.voiced.end + LULL > length {
            let pause = self.stretch.longest_pause((length / 2).max(near.voiced.start + 1).min(length)..length);
            near.voiced.end = pause.map_or(length, |pause| pause.start);
        } else {
            let (silence, early) = (length - near.voiced.end, (self.pause as f64 * EARLY) as usize);
            let is_worth_a_draft = near.voiced.len() <= SHORT || self.is_live && near.voiced.len() < LONG;
            if silence < if is_worth_a_draft { LULL } else { early.max(LULL) } {
                return Ok(true);
            }
            let heard = self.transcribe(&near)?;
            let is_stop = heard.as_ref().is_some_and(|heard| self.steering.is_only_stop(&heard.utterance.text));
            if silence < self.pause && !is_stop {
                if silence < early || !heard.is_some_and(|heard| self.is_whole(&heard)) {
                    return Ok(true);
                }
                self.turn_end = Some(self.stretch.first + near.voiced.end + self.pause);
                news.push(News::TurnOpen(true));
            }
        }
        let heard = self.transcribe(&near)?.map(|heard| heard.utterance);
        if let Some(utterance) = heard.and_then(|heard| self.beyond_stop(heard, &near)) {
            news.extend(self.warning(&near).map(News::Warning));
            news.push(News::Words(Utterance { stamp: seconds(self.now() * FRAME), ..utterance }, near.loudness));
        }
        self.stretch.close(&near);
        Ok(false)
    }

    /// Whether it sounds finished, and needs nothing more: no other word, and no gesture.
    fn is_whole(&self, heard: &Transcript) -> bool {
        let text = &heard.utterance.text;
        let points = |word: &str| self.steering.role(word) == Some(Role::Demonstrative);
        heard.purport == Purport::Deed
            && !text.ends_with([',', '-'])
            && !text.ends_with("..")
            && !text.rsplit(' ').take(2).any(points)
    }

    /// A sentence in which "stop" was spotted counts only if more follows: "stop, take the other one". If its transcript
    /// lacks the word, one of the two is wrong, and the robot must ask.
    fn beyond_stop(&self, mut heard: Utterance, near: &Near) -> Option<Utterance> {
        let Some(stopped) = self.stopped.filter(|at| *at > self.stretch.first + near.voiced.start) else {
            return Some(heard);
        };
        let words = plain_words(&heard.text);
        let Some(last) = words.iter().rposition(|word| self.steering.stop_in(word).is_some()) else {
            heard.words.iter_mut().for_each(|word| word.confidence = word.confidence.min(0.5));
            return (self.stretch.first + near.voiced.end > stopped + LULL).then_some(heard);
        };
        let describes =
            |word: &String| matches!(self.steering.role(word), Some(Role::Thing | Role::Dummy | Role::Verb));
        (words.len() > last + 3 || words[last + 1..].iter().any(describes)).then_some(heard)
    }

    fn warning(&mut self, near: &Near) -> Option<String> {
        let (samples, now) = (self.stretch.samples(near.voiced.clone()), seconds(self.now() * FRAME));
        let peak = samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
        let warning = match samples.iter().filter(|sample| sample.abs() > 0.98).count() as f32 {
            _ if self.warned.is_some_and(|at| now < at + BETWEEN_WARNINGS) => return None,
            clipped if clipped > CLIPPED * samples.len() as f32 => {
                "the sound clips; lower the microphone's gain".into()
            }
            _ if peak < FAINT => {
                format!("speech peaks at {:.0} dBFS, which is low; raise the microphone's gain", 20.0 * peak.log10())
            }
            _ => return None,
        };
        self.warned = Some(now);
        Some(warning)
    }

    fn warily(&mut self, until: usize, news: &mut Vec<News>) -> Result<()> {
        self.stretch.forget(self.stretch.len().saturating_sub(WINDOW));
        let (now, near) = (self.now(), self.stretch.near());
        self.voice_ended = self.voice_ended.max(near.as_ref().map_or(0, |near| self.stretch.first + near.voiced.end));
        let (silence, is_spotted) = (now - self.voice_ended, self.stopped.is_some_and(|at| now < at + WINDOW));
        let is_due = !is_spotted && (silence == LULL || silence < LULL && now.is_multiple_of(WINDOW_STEP));
        let heard = near.filter(|_| is_due).map(|near| self.transcribe(&near)).transpose()?.flatten();
        let stop = heard.and_then(|Transcript { utterance, .. }| {
            let (stamp, text) = (seconds(now * FRAME), self.steering.stop_in(&utterance.text)?.to_owned());
            Some(Utterance { stamp, text, words: Vec::new(), ..utterance })
        });
        let is_over = !self.is_robot_speaking && silence >= until;
        if stop.is_some() || is_over {
            self.stretch.clear();
        }
        self.wary_until.take_if(|_| is_over);
        news.extend(stop.map(|stop| News::Words(stop, f32::INFINITY)));
        Ok(())
    }

    fn transcribe(&mut self, near: &Near) -> Result<Option<Transcript>> {
        let (first, clip) = (self.stretch.first, near.start()..self.stretch.len().min(near.voiced.end + LULL));
        let place = first + clip.start..first + clip.end;
        if let Some((_, heard)) = self.draft.as_ref().filter(|(own, _)| *own == place) {
            return Ok(heard.clone());
        }
        let mut heard = self.recogniser.transcribe(&self.stretch.samples(clip.clone()), &self.steering)?;
        if let Some(Transcript { utterance, .. }) = &mut heard {
            let timed =
                |frames: Range<usize>| (seconds((first + frames.start) * FRAME), seconds((first + frames.end) * FRAME));
            utterance.spoken = Some(timed(near.voiced.clone()));
            for spoken in utterance.words.iter_mut().filter_map(|word| word.spoken.as_mut()) {
                let word = clip.start + frames(spoken.0)..clip.start + frames(spoken.1);
                *spoken = timed(self.without_pauses(word.clone()).unwrap_or(word));
            }
        }
        self.draft = Some((place, heard.clone()));
        Ok(heard)
    }

    /// Whisper gives every moment to some word, pauses too.
    fn without_pauses(&self, word: Range<usize>) -> Option<Range<usize>> {
        let voiced = self.stretch.voiced_within(word)?;
        match self.stretch.longest_pause(voiced.clone()).filter(|pause| pause.len() >= BETWEEN_WORDS) {
            Some(pause) => [voiced.start..pause.start, pause.end..voiced.end].into_iter().max_by_key(Range::len),
            None => Some(voiced),
        }
    }
}
