//! Finds the stretch of a stream in which a voice is heard.

use std::ops::Range;

use earshot::Detector;

/// The samples in one of the detector's frames, which is 16 ms.
pub const FRAME: usize = 256;
/// A voice is heard once this many of the last few frames have one, which a clink does not last for.
const NEEDED: usize = 5;
const AMONG: usize = 7;
/// The frames kept from before a voice is heard, for the hiss or hum that many words begin with.
const LEAD: usize = 25;

/// The sound since a voice began, or the last moment if there is none.
pub struct Stretch {
    detector: Box<Detector>,
    /// The place in the stream of its first frame.
    pub first: usize,
    frames: Vec<Frame>,
    /// The frames since a voice was last heard.
    pub silence: usize,
}

struct Frame {
    samples: [f32; FRAME],
    /// What the detector says of it alone.
    is_voicelike: bool,
    is_voiced: bool,
}

impl Stretch {
    pub fn new() -> Self {
        Self { detector: Detector::default_boxed(), first: 0, frames: Vec::new(), silence: 0 }
    }

    pub fn push(&mut self, samples: &[f32; FRAME]) {
        let is_voicelike = self.detector.predict_f32(samples) > 0.5;
        self.frames.push(Frame { samples: *samples, is_voicelike, is_voiced: false });
        let from = self.frames.len().saturating_sub(AMONG);
        let recent = &mut self.frames[from..];
        self.silence += 1;
        if is_voicelike && recent.iter().filter(|frame| frame.is_voicelike).count() >= NEEDED {
            recent.iter_mut().for_each(|frame| frame.is_voiced |= frame.is_voicelike);
            self.silence = 0;
        }
        if self.voiced().is_none() {
            self.forget(self.frames.len().saturating_sub(LEAD));
        }
    }

    pub fn len(&self) -> usize {
        self.frames.len()
    }

    /// From the first voiced frame to the last.
    pub fn voiced(&self) -> Option<Range<usize>> {
        self.voiced_within(0..self.len())
    }

    pub fn voiced_within(&self, frames: Range<usize>) -> Option<Range<usize>> {
        let mut voiced = frames.filter(|&at| self.frames.get(at).is_some_and(|frame| frame.is_voiced));
        let first = voiced.next()?;
        Some(first..voiced.next_back().unwrap_or(first) + 1)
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

    /// Drops all that had a voice.
    pub fn clear(&mut self) {
        self.forget(self.voiced().map_or(0, |voiced| voiced.end));
    }
}
