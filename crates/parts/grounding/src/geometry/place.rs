//! Parts of the table, the room or a thing: "the far left corner", "the middle of the row".

use crate::geometry::entity::{Entity, Flat, half_extent};
use crate::geometry::layout::Layout;
use crate::geometry::view::Axes;
use crate::learned::weights::Gate;
use ostend_core::Concept;

/// A region step's concept, taken apart.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    /// One for the far side, minus one for the near, zero for unsaid; and likewise below.
    pub forward: f64,
    pub left: f64,
    pub up: f64,
    pub is_corner: bool,
    pub is_edge: bool,
    /// One for the head of a thing, and minus one for its foot.
    pub lengthwise: f64,
    pub is_end: bool,
    pub is_middle: bool,
    /// "Top", "north".
    pub is_pictorial: bool,
    /// "Front" and "back", which some people swap.
    pub is_reversible: bool,
    /// "Highest", which is about height wherever heights differ.
    pub is_height: bool,
}

impl Place {
    pub fn named(concept: &Concept) -> Self {
        let mut place = Self::default();
        for part in concept.parts() {
            match part {
                Concept::Left | Concept::West => place.left = 1.0,
                Concept::Right | Concept::East => place.left = -1.0,
                Concept::Far | Concept::Back | Concept::Top | Concept::High | Concept::North => place.forward = 1.0,
                Concept::Near | Concept::Front | Concept::Bottom | Concept::Low | Concept::South => {
                    place.forward = -1.0
                }
                Concept::Corner => place.is_corner = true,
                Concept::Edge => place.is_edge = true,
                Concept::End => place.is_end = true,
                Concept::Head => place.lengthwise = 1.0,
                Concept::Foot => place.lengthwise = -1.0,
                Concept::Middle => place.is_middle = true,
                _ => {}
            }
            place.is_pictorial |= matches!(
                part,
                Concept::Top
                    | Concept::Bottom
                    | Concept::High
                    | Concept::Low
                    | Concept::North
                    | Concept::South
                    | Concept::East
                    | Concept::West
            );
            place.is_reversible |= matches!(part, Concept::Front | Concept::Back);
            place.is_height |= matches!(part, Concept::High | Concept::Low);
        }
        if matches!(concept, Concept::Top | Concept::Bottom | Concept::High | Concept::Low) {
            place.up = place.forward;
        }
        place
    }

    pub fn view_prior(&self) -> Gate {
        match self {
            Self { is_pictorial: true, .. } => Gate::ViewPicture,
            Self { left: 0.0, is_reversible: true, .. } => Gate::ViewDepth,
            Self { left: 0.0, .. } => Gate::ViewDistance,
            _ => Gate::ViewLateral,
        }
    }

    pub fn gate(&self) -> Gate {
        match self {
            Self { is_corner: true, .. } => Gate::Corner,
            Self { is_edge: true, .. } => Gate::Edge,
            Self { forward: 0.0, left: 0.0, is_middle: true, .. } => Gate::Middle,
            _ if self.is_middle || self.forward != 0.0 && self.left != 0.0 => Gate::Quarter,
            Self { is_end: true, .. } => Gate::End,
            _ => Gate::Side,
        }
    }

    /// How far `entity` is from this part of `whole`: in metres, and in halves of the whole.
    pub fn distance(&self, entity: &Entity, whole: &Entity, axes: &Axes) -> (f64, f64) {
        if self.up != 0.0 {
            let height = if self.up > 0.0 { whole.top() - entity.top() } else { entity.bottom() - whole.bottom() };
            let aside = Self { up: 0.0, forward: 0.0, is_corner: false, ..*self };
            let aside = if self.left == 0.0 { (0.0, 0.0) } else { aside.distance(entity, whole, axes) };
            return (height + aside.0, height / whole.half.z.max(1e-3) + aside.1);
        }
        let offset = (entity.center - whole.center).xy();
        let to_edge = |axis: &Flat, sign: f64| {
            let (half, along) = (half_extent(whole, axis).max(1e-3), offset.dot(axis));
            let metres = match sign {
                0.0 if self.is_middle => along.abs(),
                0.0 => half - along.abs(),
                _ => half - sign * along,
            };
            (metres, (metres - entity.reach(axis) * f64::from(!self.is_middle)).max(0.0) / half)
        };
        let (depth, side) = (to_edge(&axes.forward, self.forward), to_edge(&axes.left, self.left));
        match (self.forward != 0.0, self.left != 0.0) {
            (true, false) if !self.is_corner && !self.is_middle => depth,
            (false, true) if !self.is_corner && !self.is_middle => side,
            (false, false) if self.is_edge => {
                if depth.0 < side.0 {
                    depth
                } else {
                    side
                }
            }
            (false, false) if self.is_end => {
                if half_extent(whole, &axes.forward) > half_extent(whole, &axes.left) {
                    depth
                } else {
                    side
                }
            }
            _ => (depth.0.hypot(side.0), depth.1.hypot(side.1) / 2_f64.sqrt()),
        }
    }
}

/// What a place is a part of, unless a landmark says.
pub(crate) fn whole_for(layout: &Layout, place: &Place) -> Entity {
    if place.up == 0.0 { layout.stage.clone() } else { layout.all_things.clone() }
}
