//! The words and weights that grounding needs.

use std::sync::Arc;

use ostend_core::{Meanings, Point, SceneGraph};
use ostend_lexicon::Lexicon;

use crate::geometry::layout::Layout;
use crate::geometry::setting::Setting;
use crate::learned::weights::Weights;

/// The words and weights that grounding needs. Cheap to clone.
#[derive(Clone)]
pub struct Grounder {
    pub(crate) lexicon: Arc<Lexicon>,
    pub(crate) weights: Arc<Weights>,
    pub(crate) meanings: Meanings,
}

impl Grounder {
    /// A grounder with these words and weights.
    pub fn new(lexicon: Arc<Lexicon>, weights: Arc<Weights>) -> Self {
        Self { lexicon, weights, meanings: Arc::new(|_| None) }
    }

    /// The same, but scoring phrases against the looks of objects that have them.
    pub fn with_meanings(self, meanings: Meanings) -> Self {
        Self { meanings, ..self }
    }

    pub(crate) fn setting<'a>(
        &'a self,
        scene: &'a SceneGraph,
        layout: &'a Layout,
        bound_for: &'a [(String, Point)],
    ) -> Setting<'a> {
        Setting { scene, layout, lexicon: &self.lexicon, weights: &self.weights, bound_for }
    }

    /// Its words.
    pub fn lexicon(&self) -> &Arc<Lexicon> {
        &self.lexicon
    }
}
