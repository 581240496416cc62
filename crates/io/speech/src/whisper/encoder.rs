//! Encodes only as much sound as there is.
//!
//! Whisper was trained on 30 s, padded with silence, and repeats itself if that silence is missing. But all of its
//! frames are nearly alike, so a few stand for the rest, and attention counts each as many.

use anyhow::Result;
use candle_core::{Device, Tensor};
use candle_nn::{LayerNorm, Module};

use super::Sizes;
use super::layers::{Attention, FeedForward};
use super::linear::Linear;
use super::mel::{HOP, Mel};
use super::memory::Memory;
use super::weights::Weights;

/// The samples in a frame.
pub const FRAME: usize = 2 * HOP;
/// The frames of silence that are kept whole, and how many each later one stands for. With 16 and 40, it loses words.
const MARGIN: usize = 50;
const STRIDE: usize = 20;

pub struct Encoder {
    mel: Mel,
    convolutions: [Linear; 2],
    positions: Tensor,
    layers: Vec<(Attention, FeedForward)>,
    norm: LayerNorm,
}

pub struct Encoded {
    pub states: Tensor,
    /// The logarithm of how many frames each stands for.
    pub biases: Vec<f32>,
}

impl Encoder {
    pub fn load(weights: &Weights, sizes: &Sizes) -> Result<Self> {
        let width = sizes.d_model;
        let layer = |index| {
            let name = format!("encoder.layers.{index}");
            let attention = Attention::load(weights, &format!("{name}.self_attn"), width)?;
            Ok((attention, FeedForward::load(weights, &name, width)?))
        };
        Ok(Self {
            convolutions: [
                weights.linear("encoder.conv1", width, 3 * sizes.num_mel_bins)?.with_gelu(),
                weights.linear("encoder.conv2", width, 3 * width)?.with_gelu(),
            ],
            mel: Mel::new(sizes.num_mel_bins),
            positions: weights.matrix("encoder.embed_positions.weight", sizes.max_source_positions, width)?,
            layers: (0..sizes.encoder_layers).map(layer).collect::<Result<_>>()?,
            norm: weights.norm("encoder.layer_norm", width)?,
        })
    }

    pub fn encode(&self, samples: &[f32]) -> Result<Encoded> {
        let all = self.positions.dim(0)?;
        let dense = all.min(samples.len().div_ceil(FRAME) + MARGIN);
        // One frame more, so that the last has silence on both sides.
        let mel_frames = 2 * (dense + 1);
        let mel = Tensor::from_vec(self.mel.of(samples, mel_frames), (mel_frames, ()), &Device::Cpu)?;
        let [first, second] = &self.convolutions;
        let frames = second.forward(&windows(&first.forward(&windows(&mel, 1)?)?, 2)?)?;

        let stretches = (dense..all).step_by(STRIDE).map(|start| (start, STRIDE.min(all - start)));
        let (places, biases): (Vec<u32>, Vec<f32>) = ((0..dense).map(|place| (place, 1)).chain(stretches))
            .map(|(start, count)| ((start + count / 2) as u32, (count as f32).ln()))
            .unzip();
        let select = |matrix: &Tensor, last: usize| {
            let rows = places.iter().map(|place| *place.min(&(last as u32)));
            matrix.index_select(&Tensor::from_iter(rows, &Device::Cpu)?, 0)
        };
        let mut states = (select(&frames, dense - 1)? + select(&self.positions, all - 1)?)?;
        for (attention, feed_forward) in &self.layers {
            states = feed_forward.forward(&attention.among(&states, &mut Memory::default(), &biases)?)?;
        }
        Ok(Encoded { states: self.norm.forward(&states)?, biases })
    }
}

/// Each row with its two neighbours, which makes a convolution a linear layer.
fn windows(matrix: &Tensor, stride: usize) -> Result<Tensor> {
    let ((rows, width), values) = (matrix.dims2()?, matrix.flatten_all()?.to_vec1::<f32>()?);
    let mut windows = vec![[0.0; 3]; rows / stride * width];
    for (window, middle) in windows.chunks_mut(width).zip((0..rows).step_by(stride)) {
        for row in middle.saturating_sub(1)..rows.min(middle + 2) {
            window.iter_mut().zip(&values[row * width..]).for_each(|(taps, value)| taps[row + 1 - middle] = *value);
        }
    }
    Ok(Tensor::from_vec(windows.into_flattened(), (rows / stride, 3 * width), &Device::Cpu)?)
}
