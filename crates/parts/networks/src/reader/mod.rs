//! A [`Reader`] is a pretrained encoder, fine-tuned on the marked-up talk in `models/talk`. It gives [`Marks`]: the kind
//! of an utterance, and the part that each word plays in its commands, all as calibrated probabilities. It also tells
//! which label a name or a use means.

mod encoder;
mod labels;
mod marks;
mod names;
mod pieces;
mod small_talk;
mod spans;

use ostend_core::Invalid;
use std::borrow::Cow;

use crate::file::ModelFile;
use encoder::Encoder;
pub use labels::{Act, Kind, Part};
pub use marks::{Marks, WordMarks, WordOutputs};
use names::Names;
pub use pieces::TooManyWords;
use pieces::Vocabulary;
pub use pieces::{Pieces, words};
pub use small_talk::{HASHED, Remark, SmallTalk};
pub use spans::Span;
use strum::EnumCount;

use crate::runtime::Linear;

/// A vocabulary with its trained network.
pub struct Reader {
    bytes: Cow<'static, [u8]>,
    vocabulary: Vocabulary,
    encoder: Encoder,
    kinds: Linear,
    words: Linear,
    names: Option<Names>,
}

impl Reader {
    /// Reads a model from the bytes of its safetensors file.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, Invalid> {
        let bytes = bytes.into();
        let file = ModelFile::open(&bytes, "reader", "`ostend train reader` makes one")?;
        let vocabulary = Vocabulary::new(file.text("pieces")?)?;
        let encoder = Encoder::load(&file, vocabulary.len())?;
        let kinds = file.linear("kinds", encoder.width, Kind::COUNT)?;
        let words = file.linear("words", encoder.width, WordOutputs::COUNT)?;
        let names = Names::load(&file, encoder.width)?;
        Ok(Self { bytes, vocabulary, encoder, kinds, words, names })
    }

    /// Marks an utterance, given as its [`words`]. The error says that it is too long.
    pub fn read(&self, words: &[impl AsRef<str>]) -> Result<Marks, TooManyWords> {
        let pieces = self.pieces(words)?;
        // On a thread of the pool, the many small products need no hand-over between threads.
        Ok(rayon::scope(|_| {
            let (states, width) = (self.states(&pieces, self.depth()), self.encoder.width);
            let firsts: Vec<f32> =
                pieces.firsts.iter().flat_map(|at| &states[at * width..][..width]).copied().collect();
            Marks::from_outputs(&self.kinds.apply(&self.mean(&states)), &self.words.apply(&firsts))
        }))
    }

    fn mean(&self, states: &[f32]) -> Vec<f32> {
        let (mut mean, count) = (vec![0.0; self.encoder.width], states.len() / self.encoder.width);
        for state in states.chunks(self.encoder.width) {
            mean.iter_mut().zip(state).for_each(|(sum, value)| *sum += value / count as f32);
        }
        mean
    }

    /// The network's input for these words.
    pub fn pieces(&self, words: &[impl AsRef<str>]) -> Result<Pieces, TooManyWords> {
        self.vocabulary.pieces(words, self.encoder.most_pieces)
    }

    /// The same for a text without its punctuation.
    fn bare_pieces(&self, text: &str) -> Option<Pieces> {
        let words = words(text).into_iter().map(|(word, _)| word);
        self.pieces(&Vec::from_iter(words.filter(|word| word.starts_with(char::is_alphanumeric) || word == "'"))).ok()
    }

    /// The state of each piece after so many layers, which tuning leaves as they are.
    pub fn states(&self, pieces: &Pieces, layers: usize) -> Vec<f32> {
        self.encoder.encode(&self.bytes, &pieces.ids, layers, |_, _| {})
    }

    /// How many layers it has.
    pub fn depth(&self) -> usize {
        self.encoder.depth()
    }

    /// How many heads each layer's attention has.
    pub fn heads(&self) -> usize {
        self.encoder.heads
    }

    /// Its file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}
