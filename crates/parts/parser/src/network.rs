//! Runs the trained network on one sentence. Training has the same network in candle, and a test holds them together.

use half::f16;
use half::slice::HalfFloatSliceExt;

use crate::layer::{Layer, dot};
use crate::model_file::ModelFile;
use crate::shape::{ARC_WIDTH, DILATIONS, DISTANCES, WIDTH, distance};
use crate::vocabulary::Features;

/// A dilated convolutional encoder with heads for tags, attachments and relations.
pub(crate) struct Network {
    words: Vec<f16>,
    affixes: Vec<f16>,
    encoder: Vec<Layer>,
    tags: Layer,
    /// For the dependent and then the head.
    arcs: [Layer; 2],
    distances: [Layer; 2],
    pair: Layer,
    relations: Layer,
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
                dot(dependent, head) / (ARC_WIDTH as f32).sqrt()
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
pub fn encode<const N: usize>(layers: &[Layer], states: &mut [f32]) {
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

/// Probabilities from logits.
pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let greatest = logits[argmax(logits)];
    let mut shares: Vec<f32> = logits.iter().map(|logit| (logit - greatest).exp()).collect();
    let sum: f32 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= sum);
    shares
}

pub(crate) fn argmax(values: &[f32]) -> usize {
    (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}
