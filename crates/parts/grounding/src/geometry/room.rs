//! The walls of a room, as far as its boxes show them, and which wall a thing has its back to.

use crate::geometry::entity::{Entity, Flat, half_extent};
use crate::numbers::least;

/// A scene is a room from this width, in metres, if it has something of the size of a chair.
const LEAST_WIDTH: f64 = 2.0;
const LEAST_FURNITURE: f64 = 0.7;
/// A thing within this of a wall stands against it, in metres: scans are noisy, and there are skirting boards.
const AGAINST: f64 = 0.4;
/// Where some walls were detected, a side of the scene that has none may be open, so it counts as this much farther.
const UNSEEN_WALL: f64 = 0.15;
/// In a corner, furniture has its long side to its wall. Twice as long as deep outweighs about 20 cm of gap.
const SHAPE_WEIGHT: f64 = 0.15;
/// A box this many times as long as it is thick is a wall's piece, not the box around a corner.
const THIN: f64 = 2.0;

#[derive(Clone, Copy)]
pub(crate) struct Wall {
    /// Towards the room, of unit length.
    pub inward: Flat,
    center: Flat,
    half_length: f64,
    half_thickness: f64,
    doubt: f64,
}

impl Wall {
    /// How far the two are from lying in one plane, in metres.
    pub fn step_to(&self, other: &Self) -> f64 {
        (other.center - self.center).dot(&self.inward).abs()
    }

    /// The space between it and a thing along the floor, and the same wall as seen from the thing's side.
    fn meet(&self, entity: &Entity) -> (f64, Self) {
        let (offset, along) = (entity.center.xy().coords - self.center, Flat::new(-self.inward.y, self.inward.x));
        let (depth, reach) = (offset.dot(&self.inward), half_extent(entity, &self.inward));
        let gap = (depth.abs() - reach - self.half_thickness).max(0.0);
        let past_end = (offset.dot(&along).abs() - self.half_length).max(0.0);
        // A partition has two faces, but a window is set into its wall.
        let is_behind = depth < -(self.half_thickness + 0.5 * reach + 0.1);
        (gap.hypot(past_end) + self.doubt, Self { inward: if is_behind { -self.inward } else { self.inward }, ..*self })
    }
}

pub(crate) struct Room {
    center: Flat,
    walls: Vec<Wall>,
}

impl Room {
    /// `None` for a scene that is too small to be one. Its sides stand in for the walls that were not detected.
    pub fn of<'a>(all: &Entity, boxes: &[Entity], walls: impl Iterator<Item = &'a Entity>) -> Option<Self> {
        let has_furniture = boxes.iter().any(|entity| 2.0 * entity.own_half().max() >= LEAST_FURNITURE);
        if 2.0 * all.half.xy().max() < LEAST_WIDTH || !has_furniture {
            return None;
        }
        let mut room = Self { center: all.center.xy().coords, walls: Vec::new() };
        for wall in walls {
            let (half, center) = (wall.own_half().xy(), wall.center.xy().coords);
            if half.max() > THIN * half.min() {
                let inward = room.inward(wall.short_axis(), &center);
                room.walls.push(Wall {
                    inward,
                    center,
                    half_length: half.max(),
                    half_thickness: half.min(),
                    doubt: 0.0,
                });
            }
        }
        let doubt = if room.walls.is_empty() { 0.0 } else { UNSEEN_WALL };
        for inward in [Flat::x(), -Flat::x(), Flat::y(), -Flat::y()] {
            let center = room.center - inward * half_extent(all, &inward);
            room.walls.push(Wall { inward, center, half_length: f64::INFINITY, half_thickness: 0.0, doubt });
        }
        Some(room)
    }

    /// An axis, or its opposite if that is what leads from `place` into the room.
    pub fn inward(&self, axis: Flat, place: &Flat) -> Flat {
        if axis.dot(&(self.center - place)) < 0.0 { -axis } else { axis }
    }

    /// The wall that a thing stands against or hangs on. A bed stands `end_on`.
    pub fn wall_behind(&self, entity: &Entity, end_on: bool) -> Option<Wall> {
        let cost = |(gap, wall): &(f64, Wall)| {
            let along = Flat::new(-wall.inward.y, wall.inward.x);
            let depth = (half_extent(entity, &wall.inward) / half_extent(entity, &along)).ln();
            gap + SHAPE_WEIGHT * if end_on { -4.0 * depth } else { depth }
        };
        let near = self.walls.iter().map(|wall| wall.meet(entity)).filter(|(gap, _)| *gap < AGAINST);
        near.min_by(|a, b| cost(a).total_cmp(&cost(b))).map(|(_, wall)| wall)
    }

    /// The space between a thing and the nearest wall.
    pub fn to_wall(&self, entity: &Entity) -> f64 {
        least(self.walls.iter().map(|wall| wall.meet(entity).0))
    }

    /// The same to where two walls meet, of which an L-shaped room has more than four.
    pub fn to_corner(&self, entity: &Entity) -> f64 {
        let met: Vec<(f64, Wall)> = self.walls.iter().map(|wall| wall.meet(entity)).collect();
        let Some((gap, nearest)) = met.iter().min_by(|a, b| a.0.total_cmp(&b.0)) else { return f64::INFINITY };
        let crossing = met.iter().filter(|(_, wall)| wall.inward.dot(&nearest.inward).abs() < 0.7);
        gap.hypot(least(crossing.map(|(gap, _)| *gap)))
    }
}
