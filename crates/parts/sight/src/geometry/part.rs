//! Some cells that belong together, and what is measured of them.

use super::cloud::Cloud;
use super::outline::{Flat, Outline};
use super::palette::{Palette, Tints};

/// How far below its top the rim of a hollow thing may be, and how deep such a thing is at least, in metres.
const RIM: f32 = 0.012;

/// Left, top, right and bottom, in pixels. The last two are just outside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds(pub [f32; 4]);

impl Bounds {
    pub fn area(self) -> f32 {
        (self.0[2] - self.0[0]).max(0.0) * (self.0[3] - self.0[1]).max(0.0)
    }

    pub fn shared(self, Self(other): Self) -> f32 {
        let Self(own) = self;
        Self([own[0].max(other[0]), own[1].max(other[1]), own[2].min(other[2]), own[3].min(other[3])]).area()
    }

    pub fn with(self, Self(other): Self) -> Self {
        let Self(own) = self;
        Self([own[0].min(other[0]), own[1].min(other[1]), own[2].max(other[2]), own[3].max(other[3])])
    }

    /// Intersection over union.
    pub fn overlap(self, other: Self) -> f32 {
        self.shared(other) / (self.area() + other.area() - self.shared(other))
    }

    pub fn of_cell(cloud: &Cloud, cell: usize) -> Self {
        let [left, top] = [cell % cloud.width, cell / cloud.width].map(|cells| cells * cloud.step);
        Self([left, top, left + cloud.step, top + cloud.step].map(|pixels| pixels as f32))
    }
}

#[derive(Clone)]
pub(crate) struct Part {
    pub cells: Vec<usize>,
    pub bounds: Bounds,
    /// Heights over the table.
    pub bottom: f32,
    pub top: f32,
    /// Seen from above.
    pub outline: Outline,
    /// What the camera sees of it, in square metres.
    pub area: f32,
    pub palette: Palette,
}

impl Part {
    /// `cells` is not empty.
    pub fn of(cloud: &Cloud, tints: &Tints, cells: Vec<usize>) -> Self {
        let mut heights: Vec<f32> = cells.iter().map(|cell| cloud.points[*cell].z).collect();
        // A stray point or two set no bound.
        let [bottom, top] = [cells.len() / 100, cells.len() - 1 - cells.len() / 100]
            .map(|rank| *heights.select_nth_unstable_by(rank, f32::total_cmp).1);
        let bounds = cells.iter().map(|cell| Bounds::of_cell(cloud, *cell)).reduce(Bounds::with).expect("it has cells");
        let few = cells.iter().step_by(cells.len().div_ceil(1000));
        Self {
            bounds,
            bottom,
            top,
            outline: Outline::around(few.map(|cell| cloud.points[*cell].xy())),
            area: cells.iter().map(|cell| cloud.pitch(*cell).powi(2)).sum(),
            palette: tints.palette(&cells),
            cells,
        }
    }

    pub fn joined<'a>(cloud: &Cloud, tints: &Tints, parts: impl IntoIterator<Item = &'a Self>) -> Self {
        Self::of(cloud, tints, parts.into_iter().flat_map(|part| &part.cells).copied().collect())
    }

    /// Whether it has a level rim, and the camera sees down past the middle of that.
    pub fn is_hollow(&self, cloud: &Cloud) -> bool {
        let high = self.cells.iter().map(|cell| cloud.points[*cell]).filter(|point| point.z > self.top - RIM);
        let rim = Outline::around(high.map(|point| point.xy()));
        let middle = rim.rectangle().center;
        let is_open = |corner: &&Flat| {
            let seen = cloud.cell_at(middle.lerp(corner, 0.35).push(self.top)).map(|(cell, _)| cell);
            seen.is_some_and(|cell| cloud.depths[cell] > 0.0 && cloud.points[cell].z < self.top - RIM)
        };
        rim.area() > 0.5 * self.outline.area() && 2 * rim.0.iter().filter(is_open).count() > rim.0.len()
    }

    /// Whether it stands on `other`.
    pub fn rests_on(&self, cloud: &Cloud, other: &Self) -> bool {
        let is_level = self.bottom > RIM && (self.bottom - other.top).abs() < 3.0 * RIM && self.top > other.top;
        is_level && self.share_within(cloud, &other.outline, 2.0 * RIM) > 0.3
    }

    /// The share of its cells that lie over or under an outline, give or take `slack` metres.
    pub fn share_within(&self, cloud: &Cloud, outline: &Outline, slack: f32) -> f32 {
        self.share(|cell| outline.depth_of(cloud.points[cell].xy()) > -slack)
    }

    /// The share of its cells for which something holds, from a sample.
    pub fn share(&self, holds: impl Fn(usize) -> bool) -> f32 {
        let few = self.cells.iter().step_by(self.cells.len().div_ceil(200));
        few.clone().filter(|cell| holds(**cell)).count() as f32 / few.count() as f32
    }
}
