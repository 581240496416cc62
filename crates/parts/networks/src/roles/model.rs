//! The weights of one language, and the scores that they give.

use crate::roles::features::Feature;
use crate::roles::inventory::Inventory;
use crate::roles::packed::Packed;
use crate::roles::table::Table;

/// A word's frames are decoded only if they are among this many that the word itself suggests.
const FRAMES_TRIED: usize = 4;

/// The weights of one language. The default has none, and finds no frames.
#[derive(Clone, Debug, Default)]
pub struct RoleModel {
    pub(crate) inventory: Inventory,
    /// The weights while they are trained.
    pub(crate) table: Table,
    /// In their place, those that were read from a file.
    pub(crate) stored: Option<Packed>,
}

impl RoleModel {
    /// Best first.
    pub(crate) fn likeliest_frames(&self, scores: &[f32]) -> Vec<(usize, f32)> {
        let score = |frame| self.inventory.frame_labels(Some(frame)).map(|label| scores[label]).sum();
        let mut frames: Vec<(usize, f32)> =
            (0..self.inventory.frames.len()).map(|frame| (frame, score(frame))).collect();
        frames.sort_by(|a, b| b.1.total_cmp(&a.1));
        frames.truncate(FRAMES_TRIED);
        frames
    }

    /// What these features say for each label.
    pub(crate) fn scores(&self, features: &[Feature]) -> Vec<f32> {
        let mut scores = vec![0.0; self.inventory.label_count()];
        match &self.stored {
            Some(stored) => stored.add(features, &mut scores),
            None => self.table.add(features, &mut scores),
        }
        scores
    }
}
