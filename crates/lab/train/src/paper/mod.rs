//! The baseline: the method of Jain, Kondapally, Yamada and Yanaka, "Neuro-Symbolic Reasoning for Multimodal Referring
//! Expression Comprehension in HMI Systems" (2024). A [`Paper`] answers in place of Ostend's later stages, and
//! [`train`] learns its [`Weights`].
//!
//! The modules follow its sections: `steps` (4.2), `pointing` (4.3), `graph` (4.4), `machine` (4.5) and `train` (5.1).
//! docs/evaluation.md lists what it leaves open, and what was chosen there.

mod embedding;
mod graph;
mod machine;
mod observer;
mod pointing;
mod stage;
mod steps;
#[cfg(test)]
mod tests;
mod train;
mod weights;

use std::sync::Arc;

use anyhow::{Context, Result};
use ostend_language::Language;
use ostend_lexicon::Lexicon;
use ostend_pipeline::{Config, Models, Pipeline, StageKind};

pub use train::{Schedule, train};
pub use weights::Weights;

/// What the paper takes as given: tracked poses, a scene's true objects, a parser and word vectors. Here they are
/// Ostend's own, so that only the methods differ.
#[derive(Clone)]
struct Givens {
    perception: Models,
    english: Arc<Language>,
    lexicon: Arc<Lexicon>,
}

impl Givens {
    fn load(config: &Config, models: &Models) -> Result<Self> {
        Ok(Self {
            perception: Models::load_for(config, &[StageKind::Vive, StageKind::Scene])?,
            english: models.language_for(Some("en")).context("the paper's method needs the English parser")?.clone(),
            lexicon: models.grounding().context("the paper's method needs the word table")?.0.clone(),
        })
    }
}

/// The method with its weights. Clones share them.
#[derive(Clone)]
pub struct Paper {
    givens: Givens,
    weights: Arc<Weights>,
}

impl Paper {
    /// Borrows the parser and the word table of `models`.
    pub fn new(config: &Config, models: &Models, weights: Weights) -> Result<Self> {
        Ok(Self { givens: Givens::load(config, models)?, weights: weights.into() })
    }

    /// Fresh stages. They give a referent and a silent response for each utterance, and never a command.
    /// Without `pointing`, every object is equally pointed at, as in the paper's ablation.
    pub fn pipeline(&self, config: &Config, pointing: bool) -> Pipeline {
        Pipeline::new(config, &self.givens.perception).with_stage(stage::PaperStage::new(
            self.clone(),
            config,
            pointing,
        ))
    }
}
