//! The words and weights that grounding needs.

use crate::learned::weights::Weights;
use std::sync::Arc;

use ostend_lexicon::Lexicon;

/// The words and weights that grounding needs. Cheap to clone.
#[derive(Clone)]
pub struct Grounder {
    pub(crate) lexicon: Arc<Lexicon>,
    pub(crate) weights: Arc<Weights>,
}

impl Grounder {
    /// A grounder with these words and weights.
    pub fn new(lexicon: Arc<Lexicon>, weights: Arc<Weights>) -> Self {
        Self { lexicon, weights }
    }

    #[doc(hidden)]
    pub fn lexicon(&self) -> &Arc<Lexicon> {
        &self.lexicon
    }
}
