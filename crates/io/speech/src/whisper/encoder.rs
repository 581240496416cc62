//! Encodes only as much sound as there is.
//!
//! Whisper was trained on 30 s, padded with silence, and repeats itself if that silence is missing. But all of its
//! frames are nearly alike, so a few stand for the rest, and attention counts each as many.

use anyhow::Result;
use ostend_networks::runtime::{Block, Linear, Norm, add, gelu};

use super::Sizes;
use super::weights::Weights;
use crate::audio::mel::{HOP, Mel};

/// The samples in a frame.
pub const FRAME: usize = 2 * HOP;
/// The frames of silence that are kept whole, and how many each later one stands for. With 16 and 40, it loses words.
const MARGIN: usize = 30;
const STRIDE: usize = 40;

pub struct Encoder {
    mel: Mel,
    convolutions: [Linear; 2],
    positions: Vec<f32>,
    layers: Vec<Block>,
    norm: Norm,
}

pub struct Encoded {
    pub states: Vec<f32>,
    /// The logarithm of how many frames each stands for.
    pub biases: Vec<f32>,
}

impl Encoder {
    pub fn load(weights: &Weights, sizes: &Sizes) -> Result<Self> {
        let width = sizes.d_model;
        let layer = |index| weights.block(&format!("encoder.layers.{index}"), width);
        Ok(Self {
            convolutions: [
                weights.linear(&["encoder.conv1"], width, 3 * sizes.num_mel_bins)?,
                weights.linear(&["encoder.conv2"], width, 3 * width)?,
            ],
            mel: Mel::new(sizes.num_mel_bins),
            positions: weights.matrix("encoder.embed_positions.weight", sizes.max_source_positions, width)?,
            layers: (0..sizes.encoder_layers).map(layer).collect::<Result<_>>()?,
            norm: weights.norm("encoder.layer_norm", width)?,
        })
    }

    pub fn encode(&self, samples: &[f32]) -> Encoded {
        let width = self.norm.gain.len();
        let all = self.positions.len() / width;
        let dense = all.min(samples.len().div_ceil(FRAME) + MARGIN);
        // One frame more, so that the last has silence on both sides.
        let mel_frames = 2 * (dense + 1);
        let mut frames = self.mel.of(samples, mel_frames);
        for (convolution, stride) in self.convolutions.iter().zip([1, 2]) {
            frames = convolution.apply(&windows(&frames, mel_frames, stride));
            gelu(&mut frames);
        }
        let stretches = (dense..all).step_by(STRIDE).map(|start| (start, STRIDE.min(all - start)));
        let (mut states, mut biases) = (Vec::new(), Vec::new());
        for (start, count) in (0..dense).map(|place| (place, 1)).chain(stretches) {
            let (place, filled) = (start + count / 2, states.len());
            states.extend_from_slice(&frames[place.min(dense - 1) * width..][..width]);
            add(&mut states[filled..], &self.positions[place * width..]);
            biases.push((count as f32).ln());
        }
        self.layers.iter().for_each(|layer| layer.run(&mut states, &biases));
        Encoded { states: self.norm.apply(&states), biases }
    }
}

/// Each row with its two neighbours, which makes a convolution a linear layer.
fn windows(values: &[f32], rows: usize, stride: usize) -> Vec<f32> {
    let width = values.len() / rows;
    let mut windows = vec![[0.0; 3]; rows / stride * width];
    for (window, middle) in windows.chunks_mut(width).zip((0..rows).step_by(stride)) {
        for row in middle.saturating_sub(1)..rows.min(middle + 2) {
            window.iter_mut().zip(&values[row * width..]).for_each(|(taps, value)| taps[row + 1 - middle] = *value);
        }
    }
    windows.into_flattened()
}
