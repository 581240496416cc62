//! Finds the stretch of a stream in which the nearest person speaks. They are told from talk behind them by loudness.

use std::ops::Range;

use super::{FRAME, frames};

/// A voice is heard once this many of the last few frames have one, which a clink does not last for.
const NEEDED: usize = 5;
const AMONG: usize = 7;
/// The frames kept from before a voice is heard, for the hiss or hum that many words begin with.
const LEAD: usize = frames(0.4);
/// Fewer where others talk, whose words Whisper would write down too.
const TIGHT_LEAD: usize = frames(0.28);
/// A speaker's loudness is that of their loudest syllable, which lasts about this long.
const SYLLABLE: usize = frames(0.2);
/// In decibels. Most of a speaker's words come within the first of their loudness, and none stays below the second.
const NEAR: f32 = 9.0;
const FAR: f32 = 16.0;
/// Talk that is known to be behind may grow by this much, and still be taken for that.
const LEEWAY: f32 = 2.0;
/// Softer talk that goes on for this long is not the start or the end of the same sentence.
const STEADY: usize = frames(1.2);
/// Talk behind is forgotten once it has paused for this long, or once nobody has been nearer for that long.
const LULL_BEHIND: usize = frames(3.0);
const MEMORY: usize = frames(30.0);

pub struct Frame {
    samples: [f32; FRAME],
    /// What the detector says of it alone.
    is_voicelike: bool,
    is_voiced: bool,
    /// In decibels: its own, and the median with the frames before it, which a clink does not raise.
    level: f32,
    sustained: f32,
}

impl Frame {
    pub fn new(samples: [f32; FRAME], is_voicelike: bool) -> Self {
        let level = 10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / FRAME as f32 + 1e-12).log10();
        Self { samples, is_voicelike, is_voiced: false, level, sustained: level }
    }
}

/// Where the near speaker's words are, among a stretch's frames.
#[derive(Clone, Debug, PartialEq)]
pub struct Near {
    pub voiced: Range<usize>,
    /// In decibels.
    pub loudness: f32,
    /// What is no louder than this is talk behind them, if there is any.
    floor: Option<f32>,
}

impl Near {
    /// The first frame to transcribe.
    pub fn start(&self) -> usize {
        self.voiced.start.saturating_sub(if self.floor.is_some() { TIGHT_LEAD } else { LEAD })
    }
}

/// Talk that has gone on behind a speaker.
struct Behind {
    floor: f32,
    /// The places in the stream at which it was found, and last heard.
    found: usize,
    heard: usize,
}

/// The sound since a voice began, or the last moment if there is none.
#[derive(Default)]
pub struct Stretch {
    /// The place in the stream of its first frame.
    pub first: usize,
    frames: Vec<Frame>,
    behind: Option<Behind>,
}

impl Stretch {
    pub fn push(&mut self, frame: Frame) {
        self.frames.push(frame);
        let (now, from) = (self.first + self.len(), self.len().saturating_sub(AMONG));
        let recent = &mut self.frames[from..];
        let mut levels: Vec<_> = recent.iter().rev().take(NEEDED).map(|frame| frame.level).collect();
        levels.sort_by(f32::total_cmp);
        let last = recent.len() - 1;
        recent[last].sustained = levels[levels.len() / 2];
        self.behind.take_if(|behind| now > (behind.heard + LULL_BEHIND).min(behind.found + MEMORY));
        if recent[last].is_voicelike && recent.iter().filter(|frame| frame.is_voicelike).count() >= NEEDED {
            recent.iter_mut().for_each(|frame| frame.is_voiced |= frame.is_voicelike);
            self.behind.iter_mut().for_each(|behind| behind.heard = now);
        }
        if self.loudness().is_none() {
            self.forget(self.len().saturating_sub(2 * LEAD));
        }
    }

    pub fn len(&self) -> usize {
        self.frames.len()
    }

    /// That of the loudest voice, unless it is only the talk behind.
    fn loudness(&self) -> Option<f32> {
        let powers: Vec<_> = self
            .frames
            .iter()
            .map(|frame| if frame.is_voiced { 10f32.powf(frame.sustained / 10.0) } else { 0.0 })
            .collect();
        let most = powers.windows(SYLLABLE.min(powers.len()).max(1)).map(|all| all.iter().sum()).fold(0.0, f32::max);
        let loudness = 10.0 * (most / SYLLABLE as f32).log10();
        (loudness > self.behind.as_ref().map_or(f32::NEG_INFINITY, |behind| behind.floor)).then_some(loudness)
    }

    pub fn near(&self) -> Option<Near> {
        let (loudness, all) = (self.loudness()?, self.voiced_within(0..self.len())?);
        let over =
            |floor: f32| span(all.clone().filter(|&at| self.frames[at].is_voiced && self.frames[at].sustained > floor));
        let loud = over(loudness - NEAR)?;
        let soft = [all.start..loud.start.saturating_sub(LEAD), loud.end + LEAD / 2..all.end];
        let [mut before, after] =
            soft.map(|frames| Vec::from_iter(self.voiced_frames(frames).map(|frame| frame.sustained)));
        before.sort_by(f32::total_cmp);
        // Someone who begins or ends softly does not do both, and not for long.
        let is_steady = before.len().max(after.len()) >= STEADY || before.len() >= LEAD / 2 && after.len() >= NEEDED;
        // What comes after may be the speaker's own last words, so it says nothing of how loud the others are.
        let others = before.last().filter(|_| before.len() >= LEAD / 2).map_or(f32::INFINITY, |level| level + LEEWAY);
        let floor = is_steady.then_some(others).or(self.behind.as_ref().map(|behind| behind.floor));
        let floor = floor.map(|floor| floor.clamp(loudness - FAR, loudness - NEAR));
        let voiced = floor.map_or(Some(all.clone()), over)?;
        Some(Near { voiced, loudness, floor })
    }

    fn voiced_frames(&self, frames: Range<usize>) -> impl Iterator<Item = &Frame> {
        frames.filter_map(|at| self.frames.get(at)).filter(|frame| frame.is_voiced)
    }

    /// From the first voiced frame to the last.
    pub fn voiced_within(&self, frames: Range<usize>) -> Option<Range<usize>> {
        span(frames.filter(|&at| self.frames.get(at).is_some_and(|frame| frame.is_voiced)))
    }

    /// The longest run of frames with no voice.
    pub fn longest_pause(&self, within: Range<usize>) -> Option<Range<usize>> {
        let mut at = within.start;
        let runs = self.frames[within].chunk_by(|a, b| a.is_voiced == b.is_voiced).filter_map(|run| {
            at += run.len();
            (!run[0].is_voiced).then(|| at - run.len()..at)
        });
        runs.max_by_key(Range::len)
    }

    pub fn samples(&self, frames: Range<usize>) -> Vec<f32> {
        self.frames[frames].iter().flat_map(|frame| frame.samples).collect()
    }

    /// Drops this many frames from its start.
    pub fn forget(&mut self, count: usize) {
        self.frames.drain(..count);
        self.first += count;
    }

    /// Drops the speaker's words, and remembers the talk behind them.
    pub fn close(&mut self, near: &Near) {
        let now = self.first + self.len();
        self.behind = near.floor.map(|floor| Behind { floor, found: now, heard: now });
        self.forget((near.voiced.end + NEEDED).min(self.len()));
    }

    /// Drops all that had a voice.
    pub fn clear(&mut self) {
        self.forget(self.voiced_within(0..self.len()).map_or(0, |voiced| voiced.end));
    }
}

fn span(mut places: impl DoubleEndedIterator<Item = usize>) -> Option<Range<usize>> {
    let first = places.next()?;
    Some(first..places.next_back().unwrap_or(first) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each part has its seconds, and the decibels of its voice if it has one. Returns the near speaker's times.
    fn near(parts: &[(f64, Option<f32>)]) -> [f64; 2] {
        let mut stretch = Stretch::default();
        for &(time, level) in parts {
            let sample = 10f32.powf(level.unwrap_or(-90.0) / 20.0);
            (0..frames(time)).for_each(|_| stretch.push(Frame::new([sample; FRAME], level.is_some())));
        }
        let voiced = stretch.near().unwrap().voiced;
        [voiced.start, voiced.end].map(|at| (crate::seconds((stretch.first + at) * FRAME) * 5.0).round() / 5.0)
    }

    #[test]
    fn steady_talk_behind_is_left_out() {
        assert_eq!(near(&[(3.0, Some(-35.0)), (1.0, Some(-20.0)), (0.6, Some(-35.0))]), [3.0, 4.0]);
        assert_eq!(near(&[(1.0, None), (1.0, Some(-20.0)), (2.0, Some(-35.0))]), [1.0, 2.0]);
    }

    #[test]
    fn a_speakers_own_soft_start_or_end_is_kept() {
        assert_eq!(near(&[(1.0, None), (0.8, Some(-35.0)), (1.0, Some(-20.0)), (0.4, None)]), [1.0, 2.8]);
        assert_eq!(near(&[(1.0, None), (1.0, Some(-20.0)), (0.8, Some(-35.0))]), [1.0, 2.8]);
    }
}
