//! A [`Judge`] tells what kind of utterance some words are, and what part each of them plays in a request.
//!
//! It is a dilated convolutional encoder like the parser's, with weights of its own, so that a user's parser can stand
//! beside it. Training has the same network in candle, and a test holds them together.

#[doc(hidden)]
pub mod shape;

use half::f16;
use ostend_parser::Vocabulary;
use ostend_parser::inner::{Layer, ModelFile, add_row, encode, softmax};

use shape::{FORMAT, KINDS, PARTS, VECTOR_WIDTH, WIDTH, Word, weight_shapes};

/// A vocabulary with its trained network.
pub struct Judge {
    vocabulary: Vocabulary,
    words: Vec<f16>,
    affixes: Vec<f16>,
    vector: Layer,
    encoder: Vec<Layer>,
    parts: Layer,
    evidence: Layer,
    kinds: Layer,
}

/// What the network makes of one utterance.
#[doc(hidden)]
pub struct Odds {
    /// The probability of each of [`KINDS`].
    pub kinds: Vec<f32>,
    /// For each word, that of each of [`PARTS`].
    pub parts: Vec<Vec<f32>>,
}

impl Judge {
    /// Reads a model from the bytes of its safetensors file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let mut file = ModelFile::read(bytes, FORMAT, weight_shapes).map_err(|error| error.about("judge"))?;
        Ok(Self {
            words: file.table("words"),
            affixes: file.table("affixes"),
            vector: file.layer("vector"),
            encoder: file.encoder(),
            parts: file.layer("parts"),
            evidence: file.layer("evidence"),
            kinds: file.layer("kinds"),
            vocabulary: file.vocabulary,
        })
    }

    /// Scores an utterance of at least one word.
    #[doc(hidden)]
    pub fn odds(&self, words: &[Word]) -> Odds {
        let vectors: Vec<f32> = words.iter().flat_map(|word| word.vector.unwrap_or([0.0; VECTOR_WIDTH])).collect();
        let mut states = self.vector.apply(&vectors);
        for (state, word) in states.chunks_mut(WIDTH).zip(words) {
            let own = self.vocabulary.features(&word.form);
            let cues = word.cues.iter().map(|cue| self.vocabulary.row(cue));
            cues.chain([own.word]).for_each(|row| add_row(state, &self.words, row));
            own.affixes.into_iter().for_each(|row| add_row(state, &self.affixes, row));
        }
        encode::<WIDTH>(&self.encoder, &mut states);
        // Starting from zero makes this the rectifier too.
        let mut strongest = [0.0_f32; WIDTH];
        for evidence in self.evidence.apply(&states).chunks(WIDTH) {
            strongest.iter_mut().zip(evidence).for_each(|(strongest, value)| *strongest = strongest.max(*value));
        }
        Odds {
            kinds: softmax(&self.kinds.apply(&strongest)[..KINDS.len()]),
            parts: self.parts.apply(&states).chunks(PARTS.len()).map(softmax).collect(),
        }
    }
}
