//! A spatial index of boxes.

use ostend_core::boxes::ByX;

use crate::geometry::entity::Entity;
use crate::numbers::greatest;

/// Some boxes in order of x. Each is known by its place among those that it was made from.
pub(crate) struct Index {
    by_x: ByX,
    /// The most that any extends from its centre along x.
    widest: f64,
}

impl Index {
    pub fn of<'e>(entities: impl Iterator<Item = &'e Entity> + Clone) -> Self {
        let widest = greatest(entities.clone().map(|entity| entity.half.x));
        Self { by_x: ByX::new(entities.map(|entity| entity.center.x)), widest }
    }

    /// Those that may overlap `entity` along x.
    pub fn strip(&self, entity: &Entity) -> impl Iterator<Item = usize> {
        let (x, reach) = (entity.center.x, entity.half.x + self.widest);
        self.by_x.within(x - reach..=x + reach)
    }

    /// The least `distance` from `entity` to one that `counts`; infinite to none. It is at least their boxes' gap.
    pub fn nearest<'e>(
        &self,
        entity_at: impl Fn(usize) -> &'e Entity,
        entity: &Entity,
        distance: impl Fn(&Entity, &Entity) -> f64,
        counts: impl Fn(&Entity) -> bool,
    ) -> f64 {
        let (reach, mut best) = (entity.half.x + self.widest, f64::INFINITY);
        for pair in self.by_x.outwards(entity.center.x) {
            let mut is_in_reach = false;
            for other in pair.map(&entity_at) {
                is_in_reach |= (other.center.x - entity.center.x).abs() - reach < best;
                if (other.center.y - entity.center.y).abs() - other.half.y - entity.half.y < best {
                    best = Some(distance(other, entity)).filter(|apart| *apart < best && counts(other)).unwrap_or(best);
                }
            }
            if !is_in_reach || best == 0.0 {
                break;
            }
        }
        best
    }
}
