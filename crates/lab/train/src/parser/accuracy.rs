//! Attachment scores.

use std::fmt;

use ostend_networks::parser::{Parser, RELATIONS, TAGS};

use super::treebank::Sentence;

/// Percentages over words, with gold tokens, in lower case, without punctuation and ignoring relation subtypes.
#[derive(Clone, Copy, Debug)]
pub struct Accuracy {
    /// Words with the right tag.
    pub tags: f64,
    /// Words with the right head.
    pub uas: f64,
    /// Words with the right head and relation.
    pub las: f64,
}

impl fmt::Display for Accuracy {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "tags={:.1} uas={:.1} las={:.1}", self.tags, self.uas, self.las)
    }
}

pub(super) fn measure(parser: &Parser, sentences: &[Sentence]) -> Accuracy {
    let universal = |relation: &'static str| relation.split(':').next();
    let (mut words, mut tags, mut heads, mut both) = (0_u32, 0, 0, 0);
    for sentence in sentences.iter().map(Sentence::without_commas).filter(|sentence| !sentence.0.is_empty()) {
        let forms: Vec<&str> = sentence.0.iter().map(|word| word.form.as_str()).collect();
        for (gold, arc) in sentence.0.iter().zip(parser.tree(&parser.analyse(&forms))) {
            words += 1;
            tags += u32::from(arc.tag == TAGS[gold.tag]);
            heads += u32::from(arc.head == gold.head);
            both += u32::from(arc.head == gold.head && universal(arc.relation) == universal(RELATIONS[gold.relation]));
        }
    }
    let percent = |count: u32| 100.0 * f64::from(count) / f64::from(words.max(1));
    Accuracy { tags: percent(tags), uas: percent(heads), las: percent(both) }
}
