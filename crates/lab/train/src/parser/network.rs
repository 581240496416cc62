//! The parser's network in candle, for batches and their gradients.

use candle_core::{D, Device, Result, Tensor};
use ostend_networks::parser::Features;
use ostend_networks::parser::shape::{ARC_WIDTH, distance};

use crate::word_network::{Dropout, Weights};

/// The network's output, a row for each word of the batch.
pub struct Scores {
    /// The encoder's states.
    pub states: Tensor,
    /// Logits over the tags.
    pub tags: Tensor,
    /// Logits over the words of the same sentence as head; the word itself means the root.
    pub heads: Tensor,
}

/// Scores a batch of sentences of `length` words each, laid end to end.
pub fn score(weights: &Weights, features: &[Features], length: usize, dropout: Dropout) -> Result<Scores> {
    let words = weights.embed("words", features.iter().map(|word| [word.word]))?;
    let affixes = weights.embed("affixes", features.iter().map(|word| word.affixes))?;
    let states = weights.encode(Tensor::cat(&[words, affixes], 1)?, length, dropout)?;
    Ok(Scores { tags: weights.linear("tags", &states)?, heads: heads(weights, &states, length)?, states })
}

/// Logits over the relations, given the row of each word's head.
pub fn relations(weights: &Weights, states: &Tensor, head_rows: &[u32]) -> Result<Tensor> {
    let heads = states.index_select(&Tensor::new(head_rows, &Device::Cpu)?, 0)?;
    weights.linear("relations", &weights.linear("pair", &Tensor::cat(&[states, &heads], 1)?)?.relu()?)
}

/// A bilinear score for each pair, plus what each end thinks of the distance, which convolutions cannot tell.
fn heads(weights: &Weights, states: &Tensor, length: usize) -> Result<Tensor> {
    let rows = states.dim(0)?;
    let per_sentence = |name: &str| weights.linear(name, states)?.reshape((rows / length, length, ()));
    let pairs = per_sentence("dependent")?.matmul(&per_sentence("head")?.t()?)?;
    let distances = (0..rows).flat_map(|row| (0..length).map(move |other| distance(row % length, other) as u32));
    let distances = Tensor::from_iter(distances, &Device::Cpu)?.reshape(pairs.shape())?;
    let from_dependent = per_sentence("dependent_distance")?.gather(&distances, D::Minus1)?;
    let from_head = per_sentence("head_distance")?.gather(&distances, D::Minus1)?.t()?;
    ((pairs / (ARC_WIDTH as f64).sqrt())? + from_dependent + from_head)?.reshape((rows, length))
}
