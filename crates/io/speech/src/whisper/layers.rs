//! The two parts that the encoder's and the decoder's layers are made of.

use anyhow::Result;
use candle_core::Tensor;
use candle_nn::{LayerNorm, Module};

use super::linear::Linear;
use super::memory::Memory;
use super::weights::Weights;

pub struct Attention {
    norm: LayerNorm,
    query: Linear,
    key: Linear,
    value: Linear,
    out: Linear,
}

impl Attention {
    pub fn load(weights: &Weights, name: &str, width: usize) -> Result<Self> {
        let part = |part| weights.linear(&format!("{name}.{part}_proj"), width, width);
        let norm = weights.norm(&format!("{name}_layer_norm"), width)?;
        Ok(Self { norm, query: part("q")?, key: part("k")?, value: part("v")?, out: part("out")? })
    }

    pub fn remember(&self, states: &Tensor, memory: &mut Memory) -> Result<()> {
        Ok(memory.extend(&self.key.forward(states)?, &self.value.forward(states)?)?)
    }

    /// Adds the states to `memory`, and then attends to all of it.
    pub fn among(&self, states: &Tensor, memory: &mut Memory, biases: &[f32]) -> Result<Tensor> {
        let normed = self.norm.forward(states)?;
        self.remember(&normed, memory)?;
        self.answered(states, &self.query.forward(&normed)?, memory, biases)
    }

    pub fn queries(&self, states: &Tensor) -> Result<Tensor> {
        Ok(self.query.forward(&self.norm.forward(states)?)?)
    }

    pub fn answered(&self, states: &Tensor, queries: &Tensor, memory: &Memory, biases: &[f32]) -> Result<Tensor> {
        Ok((states + self.out.forward(&memory.attend(queries, biases)?)?)?)
    }
}

pub struct FeedForward {
    norm: LayerNorm,
    up: Linear,
    down: Linear,
}

impl FeedForward {
    pub fn load(weights: &Weights, layer: &str, width: usize) -> Result<Self> {
        Ok(Self {
            norm: weights.norm(&format!("{layer}.final_layer_norm"), width)?,
            up: weights.linear(&format!("{layer}.fc1"), 4 * width, width)?.with_gelu(),
            down: weights.linear(&format!("{layer}.fc2"), width, 4 * width)?,
        })
    }

    pub fn forward(&self, states: &Tensor) -> Result<Tensor> {
        Ok((states + self.down.forward(&self.up.forward(&self.norm.forward(states)?)?)?)?)
    }
}
