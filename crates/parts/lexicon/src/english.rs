//! English, whose words are the concepts that every other language is glossed in.

use ostend_core::Invalid;
use std::sync::Arc;

use crate::cache::Cache;
use crate::colors::Colors;
use crate::dictionary::Dictionary;
use crate::embedding::Embedding;
use crate::fit::Fit;
use crate::inflection::Inflection;
use crate::kinds::Kinds;
use crate::likeness::Likeness;
use crate::phrase::Phrase;
use crate::shapes::Shapes;
use crate::words::{WordFile, Words};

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
    pub natures: Cache<&'static str>,
}

impl English {
    pub fn with_words(extra: &[Words]) -> Result<Self, Invalid> {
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
            natures: Cache::default(),
            dictionary,
            words,
        })
    }

    /// For when what words mean has changed.
    pub fn forget(&mut self) {
        (self.phrases, self.fits, self.likenesses, self.natures) = Default::default();
    }
}
