//! Runs the trained network on one sentence. Training has the same network in candle, and a test holds them together.

use half::f16;
use half::slice::HalfFloatSliceExt;

use crate::parser::model_file::ModelFile;
use crate::parser::shape::{ARC_WIDTH, DILATIONS, DISTANCES, WIDTH, distance};
use crate::parser::vocabulary::Features;
use crate::runtime::Linear;

/// A dilated convolutional encoder with heads for tags, attachments and relations.
pub(crate) struct Network {
    words: Vec<f16>,
    affixes: Vec<f16>,
    encoder: Vec<Linear>,
    tags: Linear,
    /// For the dependent and then the head.
    arcs: [Linear; 2],
    distances: [Linear; 2],
    pair: Linear,
    relations: Linear,
}

impl Network {
    pub fn new(file: &mut ModelFile) -> Self {
        Self {
            words: file.table("words"),
            affixes: file.table("affixes"),
            encoder: file.encoder(),
            tags: file.layer("tags"),
            arcs: ["dependent", "head"].map(|name| file.layer(name)),
            distances: ["dependent_distance", "head_distance"].map(|name| file.layer(name)),
            pair: file.layer("pair"),
            relations: file.layer("relations"),
        }
    }

    /// A row of `WIDTH` for each word.
    pub fn states(&self, features: &[Features]) -> Vec<f32> {
        let mut states = vec![0.0; features.len() * WIDTH];
        for (state, Features { word, affixes }) in states.chunks_mut(WIDTH).zip(features) {
            let (own, shared) = state.split_at_mut(WIDTH / 2);
            add_row(own, &self.words, *word);
            affixes.iter().for_each(|&affix| add_row(shared, &self.affixes, affix));
        }
        encode::<WIDTH>(&self.encoder, &mut states);
        states
    }

    /// A row of logits over the tags for each word.
    pub fn tags(&self, states: &[f32]) -> Vec<f32> {
        self.tags.apply(states)
    }

    /// A row of logits over the words as head for each word; the word itself means the root.
    pub fn heads(&self, states: &[f32]) -> Vec<f32> {
        let [[dependents, heads], [from_dependent, from_head]] =
            [&self.arcs, &self.distances].map(|ends| ends.each_ref().map(|layer| layer.apply(states)));
        let mut logits = Vec::new();
        for (word, dependent) in dependents.chunks(ARC_WIDTH).enumerate() {
            logits.extend(heads.chunks(ARC_WIDTH).enumerate().map(|(other, head)| {
                dependent.iter().zip(head).map(|(a, b)| a * b).sum::<f32>() / (ARC_WIDTH as f32).sqrt()
                    + from_dependent[word * DISTANCES + distance(word, other)]
                    + from_head[other * DISTANCES + distance(other, word)]
            }));
        }
        logits
    }

    /// A row of logits over the relations for each word, given its head.
    pub fn relations(&self, states: &[f32], heads: impl Iterator<Item = usize>) -> Vec<f32> {
        let ends = heads.enumerate().flat_map(|(word, head)| [word, head]);
        let pairs: Vec<f32> = ends.flat_map(|word| &states[word * WIDTH..][..WIDTH]).copied().collect();
        let hidden: Vec<f32> = self.pair.apply(&pairs).into_iter().map(|value| value.max(0.0)).collect();
        self.relations.apply(&hidden)
    }
}

/// Lets each word's state, a row of `N`, take in those around it.
pub fn encode<const N: usize>(layers: &[Linear], states: &mut [f32]) {
    let mut windows = Vec::with_capacity(3 * states.len());
    for (layer, dilation) in layers.iter().zip(DILATIONS) {
        windows.clear();
        for word in 0..states.len() / N {
            for neighbour in [word.checked_sub(dilation), Some(word), Some(word + dilation)] {
                let state = neighbour.and_then(|word| states.chunks(N).nth(word));
                windows.extend_from_slice(state.unwrap_or(&[0.0; N]));
            }
        }
        states.iter_mut().zip(layer.apply(&windows)).for_each(|(state, change)| *state += change.max(0.0));
    }
}

/// Adds a row of an embedding table, which is no wider than the parser's states.
pub fn add_row(sums: &mut [f32], table: &[f16], row: u32) {
    let values = &mut [0.0; WIDTH][..sums.len()];
    table[row as usize * sums.len()..][..sums.len()].convert_to_f32_slice(values);
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += *value);
}
