//! Cuts a stream of sound into utterances.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use ostend_core::SpeechConfig;
use ostend_core::{Seconds, Utterance};

use crate::stretches::{FRAME, Stretch};
use crate::{RATE, Recogniser, Sound, Steering, seconds};

/// After this much silence the words are worked out, so that they are ready if the sentence proves to be over.
const LULL: usize = frames(0.3);
/// Whisper hears no more than 30 s at once.
const LONGEST: usize = frames(28.0);
/// While the robot speaks, this much of the latest sound is searched for "stop", this often.
const WINDOW: usize = frames(1.6);
const WINDOW_STEP: usize = frames(0.5);
/// A silence this long is between words.
const BETWEEN_WORDS: usize = frames(0.2);

const fn frames(time: Seconds) -> usize {
    (time * RATE as f64) as usize / FRAME
}

/// Takes converted sound, and gives utterances whose times count from the first sample.
pub struct Listener {
    recogniser: Arc<Recogniser>,
    /// It may be changed at any time.
    pub steering: Steering,
    pause: usize,
    waiting: Vec<f32>,
    stretch: Stretch,
    /// What was said up to the latest lull.
    draft: Option<Utterance>,
    is_robot_speaking: bool,
    /// Until a silence of this length, the start of what is heard may be missing, so only "stop" is passed on.
    wary_until: Option<usize>,
}

impl Listener {
    /// One that has heard nothing yet.
    pub fn new(recogniser: Arc<Recogniser>, steering: Steering, config: &SpeechConfig) -> Self {
        let (pause, stretch) = (frames(config.pause).max(LULL), Stretch::new());
        let (waiting, draft, is_robot_speaking, wary_until) = Default::default();
        Self { recogniser, steering, pause, waiting, stretch, draft, is_robot_speaking, wary_until }
    }

    /// The utterances that these samples complete.
    pub fn hear(&mut self, samples: &[f32]) -> Result<Vec<Utterance>> {
        let samples = [&std::mem::take(&mut self.waiting), samples].concat();
        let (whole, rest) = samples.as_chunks();
        self.waiting = rest.to_vec();
        whole.iter().filter_map(|frame| self.take(frame).transpose()).collect()
    }

    /// Hands over each utterance of a sound, as soon as it is complete.
    pub fn hear_all(&mut self, sound: Sound, mut each: impl FnMut(Utterance) -> Result<()>) -> Result<()> {
        let closing_pause = vec![0.0; (self.pause + LULL) * FRAME];
        sound.chain([closing_pause]).try_for_each(|samples| self.hear(&samples)?.into_iter().try_for_each(&mut each))
    }

    /// While it does, and until the next lull, only "stop" is heard.
    pub fn set_robot_speaking(&mut self, is_speaking: bool) {
        self.is_robot_speaking = is_speaking;
        self.wary_until = self.wary_until.or(is_speaking.then_some(LULL));
    }

    /// Some sound is missing here. The sentence that it was part of is dropped, as it may have had a "don't".
    pub fn lose_track(&mut self) {
        self.stretch.clear();
        (self.stretch.silence, self.draft, self.wary_until) = (0, None, Some(self.pause));
    }

    /// How much sound it has had.
    pub fn time(&self) -> Seconds {
        seconds((self.stretch.first + self.stretch.len()) * FRAME)
    }

    fn take(&mut self, frame: &[f32; FRAME]) -> Result<Option<Utterance>> {
        self.stretch.push(frame);
        let heard = match self.wary_until {
            Some(silence) => self.warily(silence),
            None => self.openly(),
        };
        Ok(heard?.map(|utterance| Utterance { stamp: self.time(), ..utterance }))
    }

    fn openly(&mut self) -> Result<Option<Utterance>> {
        let (length, silence) = (self.stretch.len(), self.stretch.silence);
        if length >= LONGEST && silence < LULL {
            let cut =
                self.stretch.longest_pause(length / 2..length).map_or(length, |pause| pause.start + pause.len() / 2);
            let heard = self.transcribe(0..cut);
            self.stretch.forget(cut);
            return heard;
        }
        if silence == LULL {
            self.draft = self.transcribe(0..length)?;
        }
        let is_stop =
            silence == LULL && self.draft.as_ref().is_some_and(|draft| self.steering.is_only_stop(&draft.text));
        if is_stop || silence == self.pause {
            self.stretch.clear();
            return Ok(self.draft.take());
        }
        Ok(None)
    }

    fn warily(&mut self, until: usize) -> Result<Option<Utterance>> {
        self.stretch.forget(self.stretch.len().saturating_sub(WINDOW));
        let (length, silence) = (self.stretch.len(), self.stretch.silence);
        let is_due = silence == LULL || silence < LULL && (self.stretch.first + length).is_multiple_of(WINDOW_STEP);
        let heard = if is_due { self.transcribe(0..length)? } else { None };
        let stop = heard.and_then(|heard| {
            Some(Utterance { text: self.steering.stop_in(&heard.text)?.to_owned(), words: Vec::new(), ..heard })
        });
        let is_over = silence >= until && !self.is_robot_speaking;
        if stop.is_some() || is_over {
            self.stretch.clear();
        }
        if is_over {
            (self.wary_until, self.draft) = (None, None);
        }
        Ok(stop)
    }

    fn transcribe(&self, frames: Range<usize>) -> Result<Option<Utterance>> {
        let Some(voiced) = self.stretch.voiced_within(frames.clone()) else { return Ok(None) };
        let heard = self.recogniser.transcribe(&self.stretch.samples(frames), &self.steering)?;
        let timed = |frames: Range<usize>| (seconds(frames.start * FRAME), seconds(frames.end * FRAME));
        Ok(heard.map(|mut utterance| {
            utterance.spoken = Some(timed(voiced));
            for spoken in utterance.words.iter_mut().filter_map(|word| word.spoken.as_mut()) {
                *spoken = self.without_pauses(self::frames(spoken.0)..self::frames(spoken.1)).map_or(*spoken, timed);
            }
            utterance.delayed(seconds(self.stretch.first * FRAME))
        }))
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
