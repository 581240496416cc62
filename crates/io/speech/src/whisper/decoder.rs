//! Predicts tokens. All that were tried for one clip form a tree, in which each sees only its ancestors, so the
//! hypotheses of a search share one memory and one pass over the weights.

use std::ops::Range;

use anyhow::Result;
use ostend_networks::runtime::{Block, HIDDEN, Linear, Norm, Rounded, add, attend, columns, shares};

use super::encoder::Encoded;
use super::weights::Weights;
use super::{HEAD, Sizes};

pub type Token = u32;
/// A token's place in a [`Tree`]. They are numbered as they are added.
pub type Node = usize;

pub struct Decoder {
    width: usize,
    /// Each token's embedding, and the same as the last layer.
    tokens: Rounded,
    logits: Linear,
    positions: Vec<f32>,
    layers: Vec<Layer>,
    norm: Norm,
}

/// A block, with attention to the sound between its halves.
struct Layer {
    block: Block,
    norm: Norm,
    query: Linear,
    /// Gives keys and values, side by side.
    sound: Linear,
    out: Linear,
}

pub struct Tree<'a> {
    decoder: &'a Decoder,
    sound_biases: Vec<f32>,
    parents: Vec<Option<Node>>,
    layers: Vec<LayerState>,
    /// Each node's last state.
    states: Vec<f32>,
}

struct LayerState {
    text: Vec<f32>,
    sound: Vec<f32>,
    /// What each node asked of the sound.
    queries: Vec<f32>,
}

impl Decoder {
    pub fn load(weights: &Weights, sizes: &Sizes) -> Result<Self> {
        let width = sizes.d_model;
        let layer = |index| {
            let name = format!("decoder.layers.{index}");
            let projection = |part| format!("{name}.encoder_attn.{part}_proj");
            Ok(Layer {
                block: weights.block(&name, width)?,
                norm: weights.norm(&format!("{name}.encoder_attn_layer_norm"), width)?,
                query: weights.linear(&[projection("q")], width, width)?,
                sound: weights.linear(&["k", "v"].map(projection), width, width)?,
                out: weights.linear(&[projection("out")], width, width)?,
            })
        };
        let (tokens, biases) = weights.rounded(&["decoder.embed_tokens"], sizes.vocab_size, width)?;
        Ok(Self {
            width,
            logits: tokens.layer(biases),
            tokens,
            positions: weights.matrix("decoder.embed_positions.weight", sizes.max_target_positions, width)?,
            layers: (0..sizes.decoder_layers).map(layer).collect::<Result<_>>()?,
            norm: weights.norm("decoder.layer_norm", width)?,
        })
    }

    pub fn listen_to(&self, sound: Encoded) -> Tree<'_> {
        let state = |layer: &Layer| LayerState {
            text: Vec::new(),
            sound: layer.sound.apply(&sound.states),
            queries: Vec::new(),
        };
        Tree {
            decoder: self,
            layers: self.layers.iter().map(state).collect(),
            sound_biases: sound.biases,
            parents: Vec::new(),
            states: Vec::new(),
        }
    }
}

impl Tree<'_> {
    pub fn next_node(&self) -> Node {
        self.parents.len()
    }

    /// Adds lines of tokens, each under a node or as a new root, and returns the nodes of each.
    pub fn add_lines(&mut self, lines: &[(Option<Node>, &[Token])]) -> Vec<Range<Node>> {
        let (mut tokens, mut nodes) = (Vec::new(), Vec::new());
        for (parent, line) in lines {
            let first = self.next_node() + tokens.len();
            tokens.extend(line.iter().copied().zip(std::iter::once(*parent).chain((first..).map(Some))));
            nodes.push(first..first + line.len());
        }
        self.add(&tokens);
        nodes
    }

    /// Adds tokens under their parents.
    pub fn add(&mut self, tokens: &[(Token, Option<Node>)]) {
        let (decoder, width, first) = (self.decoder, self.decoder.width, self.next_node());
        self.parents.extend(tokens.iter().map(|(_, parent)| *parent));
        let (mut biases, mut states) = (vec![HIDDEN; tokens.len() * self.parents.len()], Vec::new());
        for ((biases, (token, _)), node) in biases.chunks_mut(self.parents.len()).zip(tokens).zip(first..) {
            let line = std::iter::successors(Some(node), |&node| self.parents[node]);
            let position = &decoder.positions[(line.clone().count() - 1) * width..];
            line.for_each(|seen| biases[seen] = 0.0);
            states.extend(decoder.tokens.row(*token as usize).zip(position).map(|(a, b)| a + b));
        }
        for (Layer { block, norm, query, out, .. }, state) in decoder.layers.iter().zip(&mut self.layers) {
            let of_text = block.attention.apply(&block.attention_norm.apply(&states), &mut state.text, &biases);
            add(&mut states, &of_text);
            let queries = query.apply(&norm.apply(&states));
            let [keys, values] = [0..width, width..2 * width].map(|half| columns(&state.sound, 2 * width, half));
            let of_sound = attend(columns(&queries, width, 0..width), keys, values, width / HEAD, &self.sound_biases);
            add(&mut states, &out.apply(&of_sound));
            let change = block.feed_forward.apply(&block.norm.apply(&states));
            add(&mut states, &change);
            state.queries.extend(queries);
        }
        self.states.extend(decoder.norm.apply(&states));
    }

    /// The logits of what follows each of some nodes.
    pub fn logits(&self, nodes: impl IntoIterator<Item = Node>) -> Vec<Vec<f32>> {
        let Decoder { width, logits, tokens, .. } = self.decoder;
        let states: Vec<_> = nodes.into_iter().map(|node| &self.states[node * width..][..*width]).collect();
        logits.apply(&states.concat()).chunks(tokens.scales.len()).map(<[f32]>::to_vec).collect()
    }

    /// Where in the sound one head of a layer listened, to predict what follows a node.
    pub fn attention(&self, node: Node, (layer, head): (usize, usize)) -> Vec<f32> {
        let (state, width, own) = (&self.layers[layer], self.decoder.width, head * HEAD..(head + 1) * HEAD);
        let query = columns(&state.queries[node * width..][..width], width, own.clone());
        shares(query, columns(&state.sound, 2 * width, own), &self.sound_biases)
    }
}
