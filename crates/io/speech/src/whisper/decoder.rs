//! Predicts tokens. All that were tried for one clip form a tree, in which each sees only its ancestors, so the
//! hypotheses of a search share one memory and one pass over the weights.

use anyhow::Result;
use candle_core::{Device, Tensor};
use candle_nn::{LayerNorm, Module};

use super::Sizes;
use super::encoder::Encoded;
use super::layers::{Attention, FeedForward};
use super::linear::Linear;
use super::memory::{HIDDEN, Memory};
use super::weights::Weights;

pub type Token = u32;
/// A token's place in a [`Tree`]. They are numbered as they are added.
pub type Node = usize;

pub struct Decoder {
    tokens: Linear,
    positions: Vec<Vec<f32>>,
    layers: Vec<Layer>,
    norm: LayerNorm,
}

struct Layer {
    to_text: Attention,
    to_sound: Attention,
    feed_forward: FeedForward,
}

pub struct Tree<'a> {
    decoder: &'a Decoder,
    sound_biases: Vec<f32>,
    parents: Vec<Option<Node>>,
    layers: Vec<LayerState>,
}

#[derive(Default)]
struct LayerState {
    text: Memory,
    sound: Memory,
    /// What each node asked of the sound.
    queries: Vec<Vec<f32>>,
}

impl Decoder {
    pub fn load(weights: &Weights, sizes: &Sizes) -> Result<Self> {
        let width = sizes.d_model;
        let layer = |index| {
            let name = format!("decoder.layers.{index}");
            Ok(Layer {
                to_text: Attention::load(weights, &format!("{name}.self_attn"), width)?,
                to_sound: Attention::load(weights, &format!("{name}.encoder_attn"), width)?,
                feed_forward: FeedForward::load(weights, &name, width)?,
            })
        };
        Ok(Self {
            tokens: weights.linear("decoder.embed_tokens", sizes.vocab_size, width)?,
            positions: weights
                .matrix("decoder.embed_positions.weight", sizes.max_target_positions, width)?
                .to_vec2()?,
            layers: (0..sizes.decoder_layers).map(layer).collect::<Result<_>>()?,
            norm: weights.norm("decoder.layer_norm", width)?,
        })
    }

    pub fn listen_to(&self, sound: Encoded) -> Result<Tree<'_>> {
        let state = |layer: &Layer| {
            let mut state = LayerState::default();
            layer.to_sound.remember(&sound.states, &mut state.sound).map(|()| state)
        };
        let layers = self.layers.iter().map(state).collect::<Result<_>>()?;
        Ok(Tree { decoder: self, sound_biases: sound.biases, parents: Vec::new(), layers })
    }
}

impl Tree<'_> {
    pub fn next_node(&self) -> Node {
        self.parents.len()
    }

    /// Starts a new branch with these tokens, and returns the logits of what follows them.
    pub fn begin(&mut self, tokens: &[Token]) -> Result<Vec<f32>> {
        let parents = std::iter::once(None).chain((self.next_node()..).map(Some));
        Ok(self.add(&tokens.iter().copied().zip(parents).collect::<Vec<_>>(), 1)?.remove(0))
    }

    /// Adds tokens under their parents, and returns the logits of what follows each of the last `wanted`.
    pub fn add(&mut self, tokens: &[(Token, Option<Node>)], wanted: usize) -> Result<Vec<Vec<f32>>> {
        let (decoder, first) = (self.decoder, self.next_node());
        self.parents.extend(tokens.iter().map(|(_, parent)| *parent));
        let (mut biases, mut embedded) = (vec![HIDDEN; tokens.len() * self.parents.len()], Vec::new());
        for ((biases, (token, _)), node) in biases.chunks_mut(self.parents.len()).zip(tokens).zip(first..) {
            let line = std::iter::successors(Some(node), |&node| self.parents[node]);
            let position = &decoder.positions[line.clone().count() - 1];
            line.for_each(|seen| biases[seen] = 0.0);
            embedded.extend(decoder.tokens.weights_of(*token as usize).zip(position).map(|(a, b)| a + b));
        }
        let mut states = Tensor::from_vec(embedded, (tokens.len(), ()), &Device::Cpu)?;
        for (layer, state) in decoder.layers.iter().zip(&mut self.layers) {
            states = layer.to_text.among(&states, &mut state.text, &biases)?;
            let queries = layer.to_sound.queries(&states)?;
            states = layer.to_sound.answered(&states, &queries, &state.sound, &self.sound_biases)?;
            states = layer.feed_forward.forward(&states)?;
            state.queries.extend(queries.to_vec2()?);
        }
        let last = decoder.norm.forward(&states.narrow(0, tokens.len() - wanted, wanted)?)?;
        let logits = decoder.tokens.forward(&last)?;
        // Row by row is one copy each, where `to_vec2` goes value by value.
        Ok((0..wanted).map(|row| logits.get(row)?.to_vec1()).collect::<Result<_, _>>()?)
    }

    /// Where in the sound one head of a layer listened, to predict what follows a node.
    pub fn attention(&self, node: Node, (layer, head): (usize, usize)) -> Vec<f32> {
        let state = &self.layers[layer];
        state.sound.attention(head, &state.queries[node], &self.sound_biases)
    }
}
