//! Word embeddings of 30 dimensions. The paper's are FastText's; these come from Ostend's word table.

use nalgebra::{DMatrix, DVector};
use ostend_core::Hypothesis;
use ostend_lexicon::Lexicon;
use ostend_lexicon::format::DIMENSIONS;

/// The paper's embedding size and hidden size.
pub(crate) const WIDTH: usize = 30;

/// A word's vector in the table. FastText has one for any string, so a word that the table lacks gets one from its
/// spelling, which is like no other word's.
pub(crate) fn word_vector(word: &str, lexicon: &Lexicon) -> DVector<f32> {
    let stored = lexicon.word_vector(word).or_else(|| lexicon.word_vector(&lexicon.singular(word)?));
    stored.map(|vector| DVector::from_row_slice(&vector)).unwrap_or_else(|| {
        let spelling = word.bytes().fold(0u64, |hash, byte| hash.wrapping_mul(257).wrapping_add(byte.into()));
        let mut random = fastrand::Rng::with_seed(spelling);
        DVector::from_fn(DIMENSIONS, |_, _| random.f32() - 0.5).normalize()
    })
}

/// The directions that keep the most of some words' vectors, one to a row. Training leaves them as they are.
pub(crate) struct Embedding {
    pub axes: DMatrix<f32>,
}

impl Embedding {
    pub fn fit<'a>(words: impl IntoIterator<Item = &'a str>, lexicon: &Lexicon) -> Self {
        let vectors: Vec<_> = words.into_iter().map(|word| word_vector(word, lexicon)).collect();
        let vectors = DMatrix::from_columns(&vectors);
        let eigen = (&vectors * vectors.transpose()).symmetric_eigen();
        let mut order: Vec<_> = (0..DIMENSIONS).collect();
        order.sort_by(|&a, &b| eigen.eigenvalues[b].total_cmp(&eigen.eigenvalues[a]));
        Self { axes: eigen.eigenvectors.select_columns(&order[..WIDTH]).transpose() }
    }

    /// The mean of a phrase's words, at unit length.
    pub fn phrase(&self, phrase: &str, lexicon: &Lexicon) -> DVector<f32> {
        let words = phrase.split_whitespace().map(|word| &self.axes * word_vector(word, lexicon));
        let sum = words.fold(DVector::zeros(WIDTH), |sum, word| sum + word);
        sum.try_normalize(f32::EPSILON).unwrap_or(sum)
    }

    /// An attribute is a distribution over words, and its embedding is their weighted sum.
    pub fn distribution(&self, values: &[Hypothesis], lexicon: &Lexicon) -> DVector<f32> {
        values
            .iter()
            .fold(DVector::zeros(WIDTH), |sum, value| sum + self.phrase(&value.label, lexicon) * value.p as f32)
    }
}
