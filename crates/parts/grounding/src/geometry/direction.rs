//! Directions and distances between two things.

use crate::geometry::entity::{Entity, Flat};
use crate::geometry::layout::Layout;
use crate::geometry::view::Axes;
use crate::learned::weights::Gate;
use ostend_core::Concept;

/// A relation such as `left` or `above right`, as steps ahead and to the left.
#[derive(Clone, Copy, Default)]
pub(crate) struct Direction {
    pub forward: f64,
    pub left: f64,
    /// Said as of a picture or a map: "above", "north".
    pub is_pictorial: bool,
}

impl Direction {
    pub fn named(concept: &Concept) -> Option<Self> {
        let mut direction = Self::default();
        for part in concept.parts() {
            match part {
                Concept::Left | Concept::West => direction.left = 1.0,
                Concept::Right | Concept::East => direction.left = -1.0,
                Concept::Behind | Concept::Above | Concept::On | Concept::North => direction.forward = 1.0,
                Concept::Front | Concept::Under | Concept::Supports | Concept::South => direction.forward = -1.0,
                _ => return None,
            }
            direction.is_pictorial |=
                !matches!(part, Concept::Left | Concept::Right | Concept::Behind | Concept::Front);
        }
        Some(direction)
    }

    pub fn along(&self, axes: &Axes) -> Flat {
        (axes.forward * self.forward + axes.left * self.left).normalize()
    }

    /// The gate for the chance that it is meant from the speaker's side.
    pub fn view_prior(&self) -> Gate {
        match self {
            Self { is_pictorial: true, .. } => Gate::ViewPicture,
            Self { left: 0.0, .. } => Gate::ViewDepth,
            _ => Gate::ViewLateral,
        }
    }
}

/// How far off `way` the candidate lies. All along a large landmark's side counts as straight.
pub(crate) fn angle(candidate: &Entity, landmark: &Entity, way: &Flat) -> f64 {
    let (offset, side) = ((candidate.center - landmark.center).xy(), Flat::new(-way.y, way.x));
    let slack = (landmark.reach(&side) - candidate.reach(&side)).abs();
    let along = offset.dot(way) - 0.5 * (landmark.reach(way) - candidate.reach(way)).max(0.0);
    if along.abs() < 1e-9 {
        std::f64::consts::FRAC_PI_2
    } else {
        (offset.dot(&side).abs() - slack).max(0.0).atan2(along)
    }
}

/// How far apart two things are in height, up to one.
pub(crate) fn height(a: &Entity, b: &Entity) -> f64 {
    let apart = (a.center.z - b.center.z).abs() - (a.half.z - b.half.z).abs();
    (apart / (2.0 * (a.half.z + b.half.z))).clamp(0.0, 1.0)
}

/// The space between two things, in spacings or in their own size if that is more, on a log scale.
pub(crate) fn scaled_gap(layout: &Layout, a: &Entity, b: &Entity) -> f64 {
    (a.gap(b) / layout.spacing.max(a.radius() + b.radius())).ln_1p()
}

/// How much farther one distance is than the best, on a log scale.
pub(crate) fn how_far_past(layout: &Layout, distance: f64, best: f64) -> f64 {
    let soften = 0.25 * layout.spacing;
    ((distance + soften) / (best + soften)).ln().clamp(0.0, 2.5)
}
