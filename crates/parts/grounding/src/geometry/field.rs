//! A phrase's candidates, and measures that depend on which of them are still in the running.

use crate::geometry::entity::Entity;
use crate::geometry::layout::Layout;
use crate::numbers::least;

/// A candidate with this much of the best one's mass is a rival: one of those that "the nearest" chooses among.
pub(crate) const RIVAL: f64 = 0.3;

/// A phrase's candidates, and how much of a claim the steps so far leave each, with one for the best.
pub(crate) struct Field<'f> {
    pub entities: &'f [Entity],
    pub context: &'f [f64],
    /// Whether the step at hand is all that the phrase has to tell them apart by.
    pub is_sole: bool,
}

impl Field<'_> {
    pub fn is_rival(&self, index: usize) -> bool {
        self.context[index] >= RIVAL
    }

    pub fn rivals(&self) -> impl Iterator<Item = &Entity> {
        self.entities.iter().zip(self.context).filter(|(_, context)| **context >= RIVAL).map(|(entity, _)| entity)
    }
}

/// The candidates together, which is where someone who describes them looks.
pub(crate) fn focus_of(layout: &Layout, field: &Field) -> Entity {
    Entity::around(field.rivals()).unwrap_or_else(|| layout.stage.clone())
}

/// The distance at which candidates are clearly in different places. Pillows lie closer than a room's furniture.
pub(crate) fn grain_of(layout: &Layout, field: &Field) -> f64 {
    let width = 2.0 * least(field.rivals().map(Entity::radius));
    if layout.room.is_some() { layout.spacing.min(width.max(0.25 * layout.spacing)) } else { layout.spacing }
}

/// How much farther each is than the nearest rival, in spacings on a log scale.
pub(crate) fn farther_than_best(layout: &Layout, distances: &[f64], field: &Field) -> Vec<f64> {
    let best =
        least(distances.iter().enumerate().filter(|(index, _)| field.is_rival(*index)).map(|(_, distance)| *distance));
    let grain = grain_of(layout, field);
    distances.iter().map(|distance| ((distance - best).max(0.0) / grain).ln_1p().min(2.5)).collect()
}
