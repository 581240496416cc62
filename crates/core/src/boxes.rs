//! The geometry of boxes that several crates need.

use std::ops::RangeInclusive;

use crate::{Object, Rotation, Vector};

/// Half the extent of an object whose size nobody reported: something that a hand holds.
pub const UNKNOWN_HALF_SIZE: f64 = 0.05;

/// Half the extents of the upright box around an object that is turned by `rotation`.
pub fn half_extents(object: &Object, rotation: Rotation) -> Vector {
    let half = object.size.map_or(Vector::repeat(UNKNOWN_HALF_SIZE), |size| size.abs() / 2.0);
    rotation.to_rotation_matrix().matrix().abs() * half
}

/// Between the centres of two boxes with these half extents, less what a large box adds by its size alone.
pub fn distance(offset: Vector, own: Vector, other: Vector) -> f64 {
    (offset.abs() - (own - other).abs()).map(|part| part.max(0.0)).norm()
}

/// Things in order of x, to find neighbours by. An R-tree takes 2.5 to 5 times as long to build and ask, from 10 to
/// 5,000 things: each index serves only one message or sentence.
pub struct ByX(Vec<(f64, usize)>);

impl ByX {
    /// Each thing is known by its place among `xs`.
    pub fn new(xs: impl Iterator<Item = f64>) -> Self {
        let mut sorted: Vec<(f64, usize)> = xs.zip(0..).collect();
        sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
        Self(sorted)
    }

    /// The things in a strip, in order.
    pub fn within(&self, strip: RangeInclusive<f64>) -> impl Iterator<Item = usize> {
        let from = &self.0[self.place_of(*strip.start())..];
        from.iter().take_while(move |(x, _)| x <= strip.end()).map(|(_, index)| *index)
    }

    /// The next thing to either side of `x`, step by step outwards.
    pub fn outwards(&self, x: f64) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let (before, after) = self.0.split_at(self.place_of(x));
        let pair = move |step| [before.iter().nth_back(step), after.get(step)];
        (0..before.len().max(after.len())).map(move |step| pair(step).into_iter().flatten().map(|(_, index)| *index))
    }

    fn place_of(&self, x: f64) -> usize {
        self.0.partition_point(|(own, _)| *own < x)
    }
}
