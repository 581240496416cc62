//! Watches one track of sound for "stop". A small network looks at its last second twenty times a second, and where
//! that suspects the word, Whisper is asked too. Neither is trusted alone.

use std::collections::VecDeque;

use anyhow::Result;
use ostend_networks::spotter::{BANDS, FRAMES, Spotter};

use super::cleaning::{BLOCK, Block};
use crate::audio::mel::{Mel, WINDOW};
use crate::{RATE, Recogniser, Steering};

/// The blocks from one look to the next.
pub const STEP: usize = 5;
/// Whisper hears the word and the one before it.
pub const CLIP: usize = RATE * 5 / 4;
/// The looks for which a suspicion lasts; those that a word takes to end; and the soft ones after which speech is over.
const MEMORY: usize = 9;
const PATIENCE: usize = 4;
const QUIET: usize = 5;
/// What is this much below the clip's loudest, as a share of its power, is talk behind or the hiss that begins the word.
const SOFT: f32 = 0.1;
const HISS: usize = RATE * 3 / 10;

/// Log odds: the small network's that are worth Whisper's time, and those that both must add up to.
struct Bars {
    suspected: f32,
    believed: f32,
}

const AFTER_SPEECH: Bars = Bars { suspected: -2.0, believed: -0.5 };
/// Sentences have many syllables that are near, such as "on top" and "drop".
const WITHIN_SPEECH: Bars = Bars { suspected: 1.0, believed: 1.0 };

#[derive(Clone)]
pub struct Lookout {
    mel: Mel,
    samples: Vec<f32>,
    powers: Vec<f32>,
    /// The small network's odds at the latest looks, and how many ago Whisper was asked.
    odds: VecDeque<f32>,
    since_asked: usize,
}

impl Lookout {
    pub fn new() -> Self {
        let (samples, powers) = (vec![0.0; CLIP], vec![-20.0; FRAMES * BANDS]);
        Self { mel: Mel::new(BANDS), samples, powers, odds: VecDeque::new(), since_asked: PATIENCE }
    }

    pub fn hear(&mut self, block: &Block) {
        self.samples.drain(..BLOCK);
        self.samples.extend(block);
        self.powers.drain(..BANDS);
        self.powers.extend(self.mel.powers(self.samples.last_chunk::<WINDOW>().expect("a clip is longer")));
    }

    pub fn forget(&mut self) {
        self.odds.clear();
    }

    /// Whether "stop" has just been said.
    pub fn look(&mut self, spotter: &Spotter, recogniser: &Recogniser, steering: &Steering) -> Result<bool> {
        self.odds.push_front(recogniser.urgently(|| spotter.odds(&self.powers)));
        self.odds.truncate(MEMORY);
        self.since_asked += 1;
        let (clip, is_over) = from_loud_part(&self.samples);
        let (bars, ripe) = if is_over { (AFTER_SPEECH, 0) } else { (WITHIN_SPEECH, PATIENCE - 1) };
        let is_due = self.odds.iter().skip(ripe).any(|odds| *odds > bars.suspected);
        if !is_due || !is_over && self.since_asked < PATIENCE {
            return Ok(false);
        }
        let own = self.odds.iter().copied().fold(f32::MIN, f32::max);
        let whispers = recogniser.odds_of_stop(clip, is_over, steering)?;
        self.since_asked = 0;
        if is_over {
            self.forget();
        }
        Ok(own + whispers > bars.believed)
    }
}

/// Whisper writes down clear talk however soft it is, and may pass over a lone word beside it. Also says whether
/// the loud part is over.
fn from_loud_part(samples: &[f32]) -> (&[f32], bool) {
    let part = STEP * BLOCK;
    let powers: Vec<f32> = samples.chunks(part).map(|part| part.iter().map(|sample| sample * sample).sum()).collect();
    let least = SOFT * powers.iter().copied().fold(0.0, f32::max);
    let first = powers.iter().position(|power| *power >= least).unwrap_or(0);
    let is_over = powers.iter().rev().take(QUIET).all(|power| *power < least);
    (&samples[(first * part).saturating_sub(HISS).min(CLIP / 2)..], is_over)
}
