//! Tells from a few of its pixels that a frame shows nothing new.

use crate::Frame;
use crate::geometry::cloud::noise;

/// So many pixels across are compared: one for every 6 mm at a metre.
const COLUMNS: usize = 160;
/// Single pixels flicker at every edge, so a change is this many squares of four.
const LEAST_CHANGE: usize = 4;

#[derive(Default)]
pub(super) struct Sketch {
    width: usize,
    depths: Vec<f32>,
}

impl Sketch {
    pub fn of(frame: &Frame) -> Self {
        let across = frame.size()[0] as usize;
        let step = across.div_ceil(COLUMNS);
        let depths = frame.depth.chunks(across).step_by(step).flat_map(|row| row.iter().step_by(step)).copied();
        Self { width: across.div_ceil(step), depths: depths.collect() }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        // Holes come and go, but not a tenth of the picture at once.
        let holes = |sketch: &Self| sketch.depths.iter().filter(|depth| **depth == 0.0).count();
        if self.depths.len() != other.depths.len() || 10 * holes(self).abs_diff(holes(other)) > self.depths.len() {
            return false;
        }
        let differs = |(a, b): (&f32, &f32)| a.min(*b) > 0.0 && (a - b).abs() > 0.005 + 3.0 * noise(*a);
        let changed: Vec<bool> = self.depths.iter().zip(&other.depths).map(differs).collect();
        let squares = changed
            .windows(self.width + 2)
            .filter(|from| from[0] && from[1] && from[self.width] && from[self.width + 1]);
        squares.count() < LEAST_CHANGE
    }
}
