//! The word table, and the encoder for names that it lacks.

use std::sync::OnceLock;

use crate::vectors::{Projection, Vectors, WordVector};

pub(crate) type Encode = Box<dyn Fn(&str) -> Option<Vec<f32>> + Send + Sync>;

pub(crate) struct Embedding {
    pub table: Vectors,
    pub encoder: Option<(Encode, Projection)>,
    /// The things that the word files name.
    pub everyday: OnceLock<Vec<(String, WordVector)>>,
}

impl Embedding {
    pub fn english() -> Self {
        Self { table: Vectors::english(), encoder: None, everyday: OnceLock::new() }
    }

    pub fn stored(&self, word: &str) -> Option<WordVector> {
        self.table.get(word)
    }
}
