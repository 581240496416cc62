//! What geometry is worked out from.

use ostend_core::SceneGraph;
use ostend_lexicon::Lexicon;

use crate::geometry::layout::Layout;
use crate::learned::weights::Weights;

/// A scene with its layout, and the words that say what kind of thing each object is.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub scene: &'a SceneGraph,
    pub layout: &'a Layout,
    pub lexicon: &'a Lexicon,
    pub weights: &'a Weights,
}
