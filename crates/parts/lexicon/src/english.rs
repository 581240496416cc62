//! English, whose words are the concepts that every other language is glossed in.

use std::sync::Arc;

use ostend_core::{Hypothesis, Vector};

use crate::cache::Cache;
use crate::colors::Colors;
use crate::dictionary::Dictionary;
use crate::embedding::Embedding;
use crate::inflection::Inflection;
use crate::kinds::Kinds;
use crate::phrase::Phrase;
use crate::shapes::Shapes;
use crate::words::{WordFile, Words};
use crate::{Fit, Likeness};

pub(crate) struct English {
    pub words: WordFile,
    pub dictionary: Dictionary,
    pub inflection: Inflection,
    pub kinds: Kinds,
    pub colors: Colors,
    pub shapes: Shapes,
    pub embedding: Embedding,
    pub phrases: Cache<Arc<Phrase>>,
    pub fits: Cache<Fit>,
    pub likenesses: Cache<Arc<Likeness>>,
}

impl English {
    pub fn with_words(extra: &[Words]) -> Result<Self, String> {
        let mut words = WordFile::english();
        for file in extra {
            words.extend(file.0.clone());
        }
        let dictionary = Dictionary::english();
        Ok(Self {
            inflection: Inflection::new(&words),
            kinds: Kinds::new(&words, &dictionary),
            colors: Colors::new(&words)?,
            shapes: Shapes::new(&words)?,
            embedding: Embedding::english(),
            phrases: Cache::default(),
            fits: Cache::default(),
            likenesses: Cache::default(),
            dictionary,
            words,
        })
    }

    pub fn is_thing(&self, noun: &str) -> bool {
        self.kinds.is_listed(noun) || self.dictionary.get(noun).is_thing() && self.singular(noun).is_none()
    }

    pub fn is_container(&self, label: &str) -> bool {
        let label = self.phrase(label);
        *label.is_container.get_or_init(|| {
            self.is_any_of(&label, &self.words.containers) && !self.is_any_of(&label, &self.words.not_containers)
        })
    }

    pub fn shapes_of(&self, word: Option<&str>, label: &str, size: Option<&Vector>) -> Vec<Hypothesis> {
        // Detectors give nouns ("sphere", "box") as often as adjectives.
        let by_name = |name: &str| self.phrase(name).shapes.get_or_init(|| self.shapes_named_by(name)).clone();
        let stated =
            word.map(|word| self.shapes.named(word).map_or_else(|| by_name(word), |shape| self.shapes.under(shape)));
        self.shapes.narrowed(stated.filter(|shapes| !shapes.is_empty()).unwrap_or_else(|| by_name(label)), size)
    }

    fn shapes_named_by(&self, label: &str) -> Vec<String> {
        let label = self.phrase(label);
        let listing = |test: &dyn Fn(&[String]) -> bool| -> Vec<String> {
            let shapes = self.words.shapes.iter();
            shapes.filter(|(_, shape)| test(&shape.things)).map(|(name, _)| name.clone()).collect()
        };
        let by_own_name = listing(&|things| things.contains(&label.term.word));
        if by_own_name.is_empty() { listing(&|things| self.is_any_of(&label, things)) } else { by_own_name }
    }

    pub fn phrase(&self, text: &str) -> Arc<Phrase> {
        self.phrases.get_or_insert(text, || Arc::new(self.analyse(text)))
    }

    /// For when what words mean has changed.
    pub fn forget(&mut self) {
        (self.phrases, self.fits, self.likenesses) = Default::default();
    }
}
