//! Words as the network sees them, and the labels that it gives.

use rustc_hash::FxHashMap;

use crate::parser::shape::AFFIX_ROWS;

/// The universal parts of speech.
pub const TAGS: [&str; 17] = [
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN", "PUNCT", "SCONJ",
    "SYM", "VERB", "X",
];

/// The universal dependency relations, `root` first, and the three subtypes that matter in commands.
#[rustfmt::skip]
pub const RELATIONS: [&str; 40] = [
    "root", "acl", "acl:relcl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "ccomp", "clf", "compound",
    "compound:prt", "conj", "cop", "csubj", "dep", "det", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith",
    "iobj", "list", "mark", "nmod", "nmod:poss", "nsubj", "nummod", "obj", "obl", "orphan", "parataxis", "punct",
    "reparandum", "vocative", "xcomp",
];

const AFFIXES: usize = 4;

/// The words that have an embedding of their own.
#[derive(Clone)]
pub struct Vocabulary {
    words: Vec<String>,
    rows: FxHashMap<String, u32>,
}

/// A word's rows in the embedding tables.
#[derive(Clone, Copy)]
pub struct Features {
    /// Zero for an unknown word.
    pub word: u32,
    /// Its first three letters, and its last one, two and three.
    pub affixes: [u32; AFFIXES],
}

impl Vocabulary {
    /// A vocabulary of these lower-case words.
    pub fn new(words: Vec<String>) -> Self {
        let rows = words.iter().cloned().zip(1..).collect();
        Self { words, rows }
    }

    /// The words, in the order of their rows.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Zero for an unknown word.
    pub fn row(&self, word: &str) -> u32 {
        self.rows.get(word).copied().unwrap_or(0)
    }

    /// The rows for a lower-case word.
    pub fn features(&self, word: &str) -> Features {
        let letters: Vec<char> = word.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
        let last = |count: usize| &letters[letters.len().saturating_sub(count)..];
        let affixes = [&letters[..letters.len().min(3)], last(1), last(2), last(3)];
        Features { word: self.row(word), affixes: std::array::from_fn(|slot| affix_row(slot, affixes[slot])) }
    }
}

/// FNV-1a, spelt out because stored models depend on it never changing.
fn affix_row(slot: usize, letters: &[char]) -> u32 {
    let codes = std::iter::once(slot as u32).chain(letters.iter().map(|&c| c as u32));
    let hash = codes.fold(0x811c_9dc5_u32, |hash, code| (hash ^ code).wrapping_mul(0x0100_0193));
    (hash ^ (hash >> 16)) % AFFIX_ROWS as u32
}
