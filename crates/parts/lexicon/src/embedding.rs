//! The word table.

use std::sync::OnceLock;

use crate::vectors::{Vectors, WordVector};

pub(crate) struct Embedding {
    pub table: Vectors,
    /// The things that the word files name.
    pub everyday: OnceLock<Vec<(String, WordVector)>>,
}

impl Embedding {
    pub fn english() -> Self {
        Self { table: Vectors::english(), everyday: OnceLock::new() }
    }

    pub fn stored(&self, word: &str) -> Option<WordVector> {
        self.table.get(word)
    }
}
