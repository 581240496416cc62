//! What every network is run with. The inner loops are rten's, which chooses its instructions when it starts.
//!
//! States are slices of floats, with a row for each word, frame of sound or patch of a picture.

mod attention;
mod linear;

pub use attention::{Attention, HIDDEN, attend, columns, shares};
pub use linear::{LARGEST_WEIGHT, Linear, Rounded};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Softmax, Sum, SumSquareSub};

/// Layer normalisation.
#[allow(missing_docs, reason = "these are the usual names")]
pub struct Norm {
    pub gain: Vec<f32>,
    pub bias: Vec<f32>,
    pub epsilon: f32,
}

impl Norm {
    /// Each state, normalised.
    pub fn apply(&self, states: &[f32]) -> Vec<f32> {
        let mut states = states.to_vec();
        for state in states.chunks_mut(self.gain.len()) {
            let mean = Sum::new(state).dispatch() / state.len() as f32;
            let variance = SumSquareSub::new(state, mean).dispatch() / state.len() as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + self.epsilon).powf(-0.5),
                element_scale: Some(&self.gain),
                bias: 0.0,
                element_bias: Some(&self.bias),
            };
            Normalize::new_mut(state, options).dispatch();
        }
        states
    }
}

/// Two linear layers.
#[allow(missing_docs, reason = "these are the usual names")]
pub struct FeedForward {
    pub up: Linear,
    pub activation: fn(&mut [f32]),
    pub down: Linear,
}

impl FeedForward {
    /// What it adds to each state.
    pub fn apply(&self, states: &[f32]) -> Vec<f32> {
        let mut inner = self.up.apply(states);
        (self.activation)(&mut inner);
        self.down.apply(&inner)
    }
}

/// A layer of a transformer.
#[allow(missing_docs, reason = "these are the usual names")]
pub struct Block {
    pub attention: Attention,
    pub attention_norm: Norm,
    pub feed_forward: FeedForward,
    pub norm: Norm,
}

impl Block {
    /// Runs it with a norm before each half, as all but BERT do. `biases` are as for [`attend`].
    pub fn run(&self, states: &mut [f32], biases: &[f32]) {
        add(states, &self.attention.apply(&self.attention_norm.apply(states), &mut Vec::new(), biases));
        add(states, &self.feed_forward.apply(&self.norm.apply(states)));
    }
}

/// Adds `change` to the states.
pub fn add(states: &mut [f32], change: &[f32]) {
    states.iter_mut().zip(change).for_each(|(state, change)| *state += change);
}

/// The Gaussian error linear unit.
pub fn gelu(values: &mut [f32]) {
    Gelu {}.map_mut(values);
}

/// Probabilities from logits.
pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let mut shares = logits.to_vec();
    Softmax::new_mut(&mut shares).dispatch();
    shares
}

pub(crate) fn argmax(values: &[f32]) -> usize {
    (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}
