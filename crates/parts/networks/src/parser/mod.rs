//! A small neural dependency parser. A [`Parser`] turns lower-case words into an [`Analysis`]: the probability of
//! every tag and every attachment, from which the best tree follows.

mod eisner;
mod model_file;
mod network;
pub mod shape;
mod vocabulary;

pub use vocabulary::{Features, RELATIONS, TAGS, Vocabulary};

/// The parts that other networks over words are built from.
pub mod inner {
    pub use crate::parser::model_file::ModelFile;
    pub use crate::parser::network::{add_row, encode};
}

use crate::runtime::{argmax, softmax};
use model_file::ModelFile;
use network::Network;
use shape::{FORMAT, weight_shapes};

/// Why a model could not be loaded.
#[derive(Debug, thiserror::Error)]
pub enum ParserError {
    /// The file is not a parser model.
    #[error("not a parser model: {0}")]
    Model(String),
    /// The file is from a later release.
    #[error("the parser model has format {0}; this release reads format {FORMAT}")]
    Format(u32),
}

impl From<safetensors::SafeTensorError> for ParserError {
    fn from(error: safetensors::SafeTensorError) -> Self {
        Self::Model(error.to_string())
    }
}

/// A vocabulary with its trained network.
pub struct Parser {
    vocabulary: Vocabulary,
    network: Network,
}

/// What the network makes of one sentence.
pub struct Analysis {
    /// For each word, the probability of each of [`TAGS`].
    tags: Vec<Vec<f32>>,
    /// For each word, the probability of each word as its head; itself means the root.
    heads: Vec<Vec<f32>>,
    states: Vec<f32>,
}

/// One word's place in a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arc {
    /// Its universal part of speech.
    pub tag: &'static str,
    /// The index of its head; `None` for the root.
    pub head: Option<usize>,
    /// Its universal dependency relation.
    pub relation: &'static str,
}

impl Parser {
    /// Reads a model from the bytes of its safetensors file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ParserError> {
        let mut file = ModelFile::read(bytes, FORMAT, weight_shapes)?;
        Ok(Self { network: Network::new(&mut file), vocabulary: file.vocabulary })
    }

    /// Scores a sentence.
    pub fn analyse(&self, words: &[&str]) -> Analysis {
        let features: Vec<Features> = words.iter().map(|word| self.vocabulary.features(word)).collect();
        let states = self.network.states(&features);
        Analysis {
            tags: self.network.tags(&states).chunks(TAGS.len()).map(softmax).collect(),
            heads: self.network.heads(&states).chunks(words.len().max(1)).map(softmax).collect(),
            states,
        }
    }

    /// The likeliest projective tree with one root.
    pub fn tree(&self, analysis: &Analysis) -> Vec<Arc> {
        let heads = eisner::best_tree(&analysis.heads);
        let rows = heads.iter().enumerate().map(|(word, head)| head.unwrap_or(word));
        let relations = self.network.relations(&analysis.states, rows);
        let relations: Vec<&[f32]> = relations.chunks(RELATIONS.len()).collect();
        let arcs = heads.into_iter().enumerate().map(|(word, head)| Arc {
            tag: analysis.tag(word),
            head,
            // The first relation is `root`, which the tree has already settled.
            relation: RELATIONS[head.map_or(0, |_| 1 + argmax(&relations[word][1..]))],
        });
        arcs.collect()
    }
}

impl Analysis {
    /// A word's likeliest tag.
    pub fn tag(&self, word: usize) -> &'static str {
        TAGS[argmax(&self.tags[word])]
    }

    /// The probability that a word has one of these tags.
    pub fn tag_probability(&self, word: usize, tags: &[&str]) -> f64 {
        TAGS.iter().zip(&self.tags[word]).filter(|(tag, _)| tags.contains(tag)).map(|(_, &p)| f64::from(p)).sum()
    }

    /// The probability that `word` hangs on `head`, or, where they are the same, that it is the root.
    pub fn head_probability(&self, word: usize, head: usize) -> f64 {
        self.heads[word][head].into()
    }
}
