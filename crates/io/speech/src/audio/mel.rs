//! The networks' view of sound: the logarithm of its power in bands of the mel scale, every 10 ms.

use std::f32::consts::TAU;
use std::sync::Arc;

use realfft::{RealFftPlanner, RealToComplex};

use crate::RATE;

pub const WINDOW: usize = 400;
pub const HOP: usize = 160;
/// What is this many powers of ten below the loudest counts as silence.
const RANGE: f32 = 8.0;

#[derive(Clone)]
pub struct Mel {
    fft: Arc<dyn RealToComplex<f32>>,
    window: Vec<f32>,
    /// Each band's frequency bins, with their weights.
    bands: Vec<Vec<(usize, f32)>>,
}

impl Mel {
    pub fn new(count: usize) -> Self {
        // Slaney's scale: linear up to 1 kHz, which is 15, and logarithmic above.
        let step = 6.4f32.ln() / 27.0;
        let top = 15.0 + (RATE as f32 / 2000.0).ln() / step;
        let edge = |index: usize| match top * index as f32 / (count + 1) as f32 {
            mel @ ..15.0 => mel * 200.0 / 3.0,
            mel => 1000.0 * ((mel - 15.0) * step).exp(),
        };
        let band = |index: usize| {
            let [low, middle, high] = [index, index + 1, index + 2].map(edge);
            let height = |hertz: f32| ((hertz - low) / (middle - low)).min((high - hertz) / (high - middle));
            let weight = |bin: usize| height((bin * RATE / WINDOW) as f32) * 2.0 / (high - low);
            (0..=WINDOW / 2).map(|bin| (bin, weight(bin))).filter(|(_, weight)| *weight > 0.0).collect()
        };
        Self {
            fft: RealFftPlanner::new().plan_fft_forward(WINDOW),
            window: (0..WINDOW).map(|at| 0.5 - 0.5 * (TAU * at as f32 / WINDOW as f32).cos()).collect(),
            bands: (0..count).map(band).collect(),
        }
    }

    /// The bands of one frame after another, as Whisper takes them. Silence follows the samples.
    pub fn of(&self, samples: &[f32], frames: usize) -> Vec<f32> {
        let mut powers = Vec::with_capacity(frames * self.bands.len());
        for frame in 0..frames {
            let sample = |at: usize| samples.get((frame * HOP + at).abs_diff(WINDOW / 2)).copied().unwrap_or(0.0);
            powers.extend(self.powers(&std::array::from_fn(sample)));
        }
        let floor = (powers.iter().copied().fold(f32::MIN, f32::max) - RANGE).max(-10.0);
        powers.into_iter().map(|power| (power.max(floor) + 4.0) / 4.0).collect()
    }

    /// The decimal logarithm of the power in each band.
    pub fn powers(&self, samples: &[f32; WINDOW]) -> impl Iterator<Item = f32> {
        let mut piece: Vec<_> = samples.iter().zip(&self.window).map(|(sample, weight)| sample * weight).collect();
        let mut spectrum = self.fft.make_output_vec();
        self.fft.process(&mut piece, &mut spectrum).expect("the sizes are the plan's");
        self.bands.iter().map(move |band| {
            band.iter().map(|&(bin, weight)| weight * spectrum[bin].norm_sqr()).sum::<f32>().max(1e-20).log10()
        })
    }
}
