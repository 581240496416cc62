//! A frame's depth as a coarser grid of points.

use nalgebra::{Isometry3, Vector3};

use ostend_core::Camera;

use crate::input::frame::Frame;

/// A cell is then some 3 mm wide at arm's length, which is about what these cameras resolve.
const FOCUS: f64 = 280.0;
/// Past this many metres, a depth camera's noise is larger than small things are.
const REACH: f32 = 3.0;

pub(crate) type Place = Vector3<f32>;

pub(crate) struct Cloud {
    pub width: usize,
    pub height: usize,
    /// Pixels along a side of a cell.
    pub step: usize,
    /// In the camera's frame, until the table is known.
    pub points: Vec<Place>,
    /// Along the camera's axis; zero in a hole.
    pub depths: Vec<f32>,
    /// The camera's pose in the frame of the points.
    pub from_camera: Isometry3<f32>,
    camera: Camera,
}

/// How far off a depth may be, in metres. It grows with the square of the distance in any camera that triangulates.
pub(crate) fn noise(depth: f32) -> f32 {
    0.001 + 0.002 * depth * depth
}

fn numbers(Camera { fx, fy, cx, cy }: Camera) -> [f32; 4] {
    [fx, fy, cx, cy].map(|number| number as f32)
}

/// The column and the row at which a point is seen, and its depth. `None` behind the camera.
pub(crate) fn project(camera: Camera, from_camera: &Isometry3<f32>, point: Place) -> Option<([f32; 2], f32)> {
    let ([fx, fy, cx, cy], seen) = (numbers(camera), from_camera.inverse_transform_point(&point.into()));
    (seen.z > 0.01).then(|| ([fx * seen.x / seen.z + cx, fy * seen.y / seen.z + cy], seen.z))
}

impl Cloud {
    pub fn of(frame: &Frame) -> Self {
        let step = ((frame.camera.fx / FOCUS).round() as usize).clamp(1, frame.color.height() as usize / 32);
        let [across, down] = frame.size().map(|side| side as usize);
        let (width, height) = (across / step, down / step);
        let [fx, fy, cx, cy] = numbers(frame.camera);
        let (mut depths, mut points) = (Vec::with_capacity(width * height), Vec::with_capacity(width * height));
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
            let rows = (0..step).map(|below| &frame.depth[(row * step + below) * across + column * step..][..step]);
            let valid = rows.flatten().copied().filter(|depth| *depth > 0.0 && *depth < REACH);
            // At an edge, the mean of both sides would be a point in the air.
            let nearest = valid.clone().fold(f32::INFINITY, f32::min);
            let near = valid.filter(|depth| *depth < 1.02 * nearest);
            let (sum, count) = near.fold((0.0, 0.0), |(sum, count), depth| (sum + depth, count + 1.0));
            let depth = sum / f32::max(count, 1.0);
            let middle = |cell: usize| (cell * step) as f32 + (step - 1) as f32 / 2.0;
            points.push(Place::new((middle(column) - cx) / fx, (middle(row) - cy) / fy, 1.0) * depth);
            depths.push(depth);
        }
        Self { width, height, step, points, depths, from_camera: Isometry3::identity(), camera: frame.camera }
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.depths.len()).filter(|cell| self.depths[*cell] > 0.0)
    }

    /// The cell so many columns and rows from this one, if that is in the picture.
    pub fn beside(&self, cell: usize, [across, down]: [isize; 2]) -> Option<usize> {
        let column = (cell % self.width).checked_add_signed(across).filter(|column| *column < self.width)?;
        let row = (cell / self.width).checked_add_signed(down).filter(|row| *row < self.height)?;
        Some(row * self.width + column)
    }

    /// The cell in whose line of sight a point lies, and the point's depth.
    pub fn cell_at(&self, point: Place) -> Option<(usize, f32)> {
        let (pixel, depth) = project(self.camera, &self.from_camera, point)?;
        Some((self.beside(0, pixel.map(|pixel| (pixel / self.step as f32).floor() as isize))?, depth))
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        [[1, 0], [-1, 0], [0, 1], [0, -1]].into_iter().filter_map(move |way| self.beside(cell, way))
    }

    /// Whether it is so near the picture's border that what it shows may go on beyond. Aligned depth has a blind rim.
    pub fn is_at_border(&self, cell: usize) -> bool {
        let (column, row, rim) = (cell % self.width, cell / self.width, self.width / 40);
        column.min(row).min(self.width - 1 - column).min(self.height - 1 - row) <= rim
    }

    /// The width of a cell in metres.
    pub fn pitch(&self, cell: usize) -> f32 {
        self.depths[cell] * self.step as f32 / self.camera.fx as f32
    }

    /// Whether two cells that are `cells` apart can be on one surface, however slanted.
    pub fn are_joined(&self, a: usize, b: usize, cells: f32) -> bool {
        let most = 3.0 * cells * self.pitch(a) + 2.0 * noise(self.depths[a]);
        self.depths[b] > 0.0 && (self.depths[a] - self.depths[b]).abs() < most
    }

    /// The sets of cells that hang together, among those for which `is_member` holds.
    pub fn components(&self, is_member: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let mut is_open: Vec<bool> =
            (0..self.depths.len()).map(|cell| self.depths[cell] > 0.0 && is_member(cell)).collect();
        let mut components = Vec::new();
        for seed in 0..is_open.len() {
            if !std::mem::take(&mut is_open[seed]) {
                continue;
            }
            let (mut cells, mut next) = (vec![seed], 0);
            while let Some(&cell) = cells.get(next) {
                let joined = self.neighbours(cell).filter(|other| self.are_joined(cell, *other, 1.0));
                cells.extend(joined.filter(|other| std::mem::take(&mut is_open[*other])));
                next += 1;
            }
            components.push(cells);
        }
        components
    }
}
