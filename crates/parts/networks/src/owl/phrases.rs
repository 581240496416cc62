//! From a phrase to the vector that looks are scored against.

use instant_clip_tokenizer::Tokenizer;
use ostend_core::{Invalid, MEANING};
use safetensors::Dtype;

use super::tower::Tower;
use super::{open, to_unit};
use crate::runtime::{HIDDEN, Linear, Rounded, add};

pub(super) const PIECES: usize = 49_408;
/// With the marks for the start and the end. A longer phrase is cut.
pub(super) const MOST_PIECES: usize = 16;

/// The half of the network that reads.
pub struct Phrases {
    tokenizer: Tokenizer,
    pieces: Rounded,
    places: Vec<f32>,
    tower: Tower,
    projection: Linear,
}

impl Phrases {
    /// From [`super::Converted::phrases`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Invalid> {
        let file = open(bytes)?;
        let place = file.place("pieces.weight", Dtype::I8, &[PIECES, MEANING])?;
        Ok(Self {
            tokenizer: Tokenizer::new(),
            pieces: Rounded {
                bytes: bytemuck::cast_slice(&bytes[place]).to_vec(),
                scales: file.floats("pieces.scale", PIECES)?,
            },
            places: file.floats("places", MOST_PIECES * MEANING)?,
            tower: Tower::load(&file, MEANING)?,
            projection: file.exact_linear("projection", MEANING, MEANING)?,
        })
    }

    /// The vector of an English noun phrase with no article, of length one.
    pub fn meaning(&self, phrase: &str) -> Vec<f32> {
        let mut pieces = vec![self.tokenizer.start_of_text()];
        // Its training had every name in this form.
        self.tokenizer.encode(&format!("a photo of a {phrase}"), &mut pieces);
        pieces.truncate(MOST_PIECES - 1);
        pieces.push(self.tokenizer.end_of_text());
        let mut states: Vec<f32> = pieces.iter().flat_map(|piece| self.pieces.row(piece.to_u16().into())).collect();
        add(&mut states, &self.places);
        let count = pieces.len();
        let later: Vec<f32> = (0..count * count).map(|at| if at % count > at / count { HIDDEN } else { 0.0 }).collect();
        let states = self.tower.run(states, &later);
        let mut meaning = self.projection.apply(&states[states.len() - MEANING..]);
        to_unit(&mut meaning);
        meaning
    }
}
