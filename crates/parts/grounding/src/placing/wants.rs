//! What the words for a place ask of a position.

use crate::geometry::entity::{Entity, Flat, half_extent};

/// One thing that must hold of where a thing ends up.
pub(super) enum Want {
    /// It lies that way from the landmark; if `is_straight`, more that way than any other.
    Beyond { landmark: Entity, way: Flat, is_straight: bool },
    /// Along `axis`, it is where `spot` is.
    Level { spot: Flat, axis: Flat },
    /// It is no farther than this from the landmark.
    Near { landmark: Entity, within: f64 },
    /// It is at least this far from the landmark.
    Far { landmark: Entity, least: f64 },
    /// It is on the way from one to the other.
    Between([Entity; 2]),
}

impl Want {
    pub fn holds(&self, moved: &Entity) -> bool {
        let from = |other: &Entity| (moved.center - other.center).xy();
        match self {
            Self::Beyond { landmark, way, is_straight } => {
                let (along, side) = (from(landmark).dot(way), Flat::new(-way.y, way.x));
                let slack = (half_extent(landmark, &side) - half_extent(moved, &side)).abs();
                along >= 0.5 * (half_extent(landmark, way) + half_extent(moved, way))
                    && (!is_straight || from(landmark).dot(&side).abs() <= slack + 0.5 * along)
            }
            Self::Level { spot, axis } => {
                (moved.center.xy().coords - spot).dot(axis).abs() <= 0.75 * half_extent(moved, axis)
            }
            Self::Near { landmark, within } => moved.gaps(landmark).xy().norm() <= *within,
            Self::Far { landmark, least } => moved.gaps(landmark).xy().norm() >= *least,
            Self::Between([first, second]) => {
                let line = (second.center - first.center).xy();
                let share = from(first).dot(&line) / line.norm_squared().max(f64::MIN_POSITIVE);
                (0.15..=0.85).contains(&share) && (from(first) - line * share).norm() <= 0.25 * line.norm()
            }
        }
    }
}
