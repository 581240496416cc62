//! What geometry is worked out from.

use ostend_core::{Point, SceneGraph};
use ostend_lexicon::Lexicon;

use crate::geometry::entity::Entity;
use crate::geometry::layout::Layout;
use crate::learned::weights::Weights;

/// A label with this much of a detector's belief is not to be risked.
const MAY_BE: f64 = 0.2;
/// Half the width of a mug, in metres.
const UNKNOWN_HALF_WIDTH: f64 = 0.04;

/// A scene with its layout, and the words that say what kind of thing each object is.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub scene: &'a SceneGraph,
    pub layout: &'a Layout,
    pub lexicon: &'a Lexicon,
    pub weights: &'a Weights,
    /// Where things have been sent that may still be on their way.
    pub bound_for: &'a [(String, Point)],
}

impl Setting<'_> {
    /// Whether the object at this index is, or may well be, a person, an animal or a part of a body.
    pub fn is_living(&self, index: usize) -> bool {
        let object = &self.scene.objects[index];
        let mut names = object.names.iter().enumerate().filter(|(rank, name)| *rank == 0 || name.p >= MAY_BE);
        names.any(|(_, name)| self.lexicon.is_living(&name.label, object.size.as_ref()))
    }

    /// The room that a theme needs. Several go one by one, so each needs only the room of the largest.
    pub fn carried(&self, theme: &Entity) -> Entity {
        let members = theme.members.iter().map(|&member| &self.layout.boxes[member]);
        let is_stack = members
            .clone()
            .all(|member| member.footprint_overlap(theme) > 0.0 && 2.0 * member.footprint() > theme.footprint());
        let largest = members.max_by(|a, b| a.footprint().total_cmp(&b.footprint())).filter(|_| !is_stack);
        self.solid(&largest.map_or(theme.clone(), |one| Entity { half: one.half, turned: one.turned, ..theme.clone() }))
    }

    /// The room that an entity takes up. A bare point is taken for something that a gripper holds.
    pub fn solid(&self, entity: &Entity) -> Entity {
        let mut solid = entity.clone();
        if entity.members.iter().all(|&member| self.scene.objects[member].size.is_none()) {
            let least = UNKNOWN_HALF_WIDTH.min(self.layout.spacing.max(0.03) / 3.0);
            (solid.half.x, solid.half.y, solid.turned) = (solid.half.x.max(least), solid.half.y.max(least), None);
        }
        solid
    }
}
