//! Sound of any ordinary rate and channel count, as one channel at [`RATE`].

use anyhow::Result;
use ostend_core::SpeechConfig;
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Fft, FixedSync, Resampler};

use crate::RATE;

/// Sound is handed on this many times a second.
pub const CHUNKS: usize = 50;

/// How samples are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// Samples a second, in each channel.
    pub rate: usize,
    /// They take turns, sample by sample.
    pub channels: usize,
}

impl From<&SpeechConfig> for Format {
    fn from(config: &SpeechConfig) -> Self {
        Self { rate: config.rate, channels: config.channels }
    }
}

/// Mixes the channels and changes the rate.
pub struct Converter {
    format: Format,
    resampler: Option<Fft<f32>>,
    waiting: Vec<f32>,
}

impl Converter {
    /// Refuses a format that no microphone has.
    pub fn new(format: Format) -> Result<Self> {
        SpeechConfig::check_format(format.rate, format.channels).map_err(anyhow::Error::msg)?;
        let resampler = (format.rate != RATE).then(|| Fft::new(format.rate, RATE, RATE / CHUNKS, 1, FixedSync::Output));
        Ok(Self { format, resampler: resampler.transpose()?, waiting: Vec::new() })
    }

    /// What it takes.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Takes samples from -1 to 1, and gives as many as are ready.
    pub fn convert(&mut self, samples: &[f32]) -> Vec<f32> {
        let channels = self.format.channels;
        let mixed = samples.chunks_exact(channels).map(|frame| frame.iter().sum::<f32>() / channels as f32);
        self.waiting.extend(mixed.map(in_range));
        let Some(resampler) = &mut self.resampler else { return std::mem::take(&mut self.waiting) };
        let (mut converted, mut rest) = (Vec::new(), self.waiting.as_slice());
        while let Some(next) = rest.split_off(..resampler.input_frames_next()) {
            let next = InterleavedSlice::new(next, 1, next.len()).expect("the sizes agree");
            converted.extend(resampler.process(&next, None).expect("it asked for this many").take_data());
        }
        self.waiting = rest.to_vec();
        converted
    }
}

/// A sample from -1 to 1. What is no number is silence.
pub fn in_range(sample: f32) -> f32 {
    if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 }
}
