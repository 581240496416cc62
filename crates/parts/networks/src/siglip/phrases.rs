//! From a phrase to the vector that looks are scored against.

use ostend_core::Invalid;
use safetensors::Dtype;

use super::pieces::{END, Pieces};
use super::{Listed, Tower, WIDTH, open, vocabulary, with_length};
use crate::runtime::{Linear, Rounded};

pub(super) const PIECES: usize = 32_000;
/// Every phrase is filled to this length. The network works in the filling, so none of it can be left out.
const LENGTH: usize = 64;

/// The half of the network that reads.
pub struct Phrases {
    vocabulary: Vec<Listed>,
    pieces: Pieces,
    table: Rounded,
    tower: Tower,
    projection: Linear,
}

impl Phrases {
    /// From [`super::Converted::phrases`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Invalid> {
        let file = open(bytes)?;
        let (table, scores) =
            (file.place("pieces.weight", Dtype::I8, &[PIECES, WIDTH])?, file.floats("pieces.score", PIECES)?);
        let spellings = file.text("pieces.spelling")?.split('\0').map(str::to_owned);
        Ok(Self {
            vocabulary: vocabulary(&file)?,
            pieces: Pieces(spellings.zip(scores.into_iter().enumerate()).collect()),
            table: Rounded {
                bytes: bytemuck::cast_slice(&bytes[table]).to_vec(),
                scales: file.floats("pieces.scale", PIECES)?,
            },
            tower: Tower::load(&file, LENGTH)?,
            projection: file.exact_linear("projection", WIDTH, WIDTH)?,
        })
    }

    /// The vector, of length one, of an English noun phrase with no article.
    pub fn meaning(&self, phrase: &str) -> Vec<f32> {
        if let Some((_, meaning)) = self.vocabulary.iter().find(|(name, _)| name == phrase) {
            return meaning.clone();
        }
        let mut pieces = self.pieces.of(&format!("a photo of a {phrase}"));
        pieces.truncate(LENGTH - 1);
        pieces.resize(LENGTH, END);
        let states = self.tower.run(pieces.into_iter().flat_map(|piece| self.table.row(piece)).collect());
        with_length(self.projection.apply(&states[(LENGTH - 1) * WIDTH..]), 1.0)
    }
}
