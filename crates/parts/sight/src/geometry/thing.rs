//! What is measured of a thing.

use std::sync::Arc;

use nalgebra::{Isometry3, Rotation2};
use ostend_core::{Hypothesis, Look, Observation, ObservedColor, Point, RawPose, Rotation, Tint, Vector};

use super::cloud::{Cloud, Place};
use super::outline::{Flat, Outline, Rectangle};
use super::palette::Palette;
use super::part::Part;

/// In metres. Of something that faces the camera, the depth shows no thickness.
const THINNEST: f32 = 0.01;
/// In cells.
const EDGE: isize = 2;
const SAMPLES: usize = 64;

/// A thing on the table, in the table's frame.
#[derive(Clone, Debug)]
pub struct Thing {
    /// The left, top, right and bottom of what is seen of it.
    pub pixels: [f32; 4],
    /// The middle of its box.
    pub center: Point,
    /// Its box's extent.
    pub size: Vector,
    /// How far that box is turned, in radians.
    pub yaw: f64,
    /// Whether the camera sees down into it.
    pub is_hollow: bool,
    /// What it may be, likeliest first. There are none until it has been named, or if no name fits.
    pub names: Vec<Hypothesis>,
    /// What other names are scored against.
    pub look: Option<Look>,
    pub(crate) palette: Palette,
    /// Some points of its surface.
    pub(crate) samples: Vec<Place>,
    pub(crate) others: Mask,
}

/// The pixels that show other things.
#[derive(Clone, Debug)]
pub(crate) struct Mask {
    step: usize,
    width: usize,
    cells: Arc<[bool]>,
}

impl Mask {
    pub fn has(&self, pixel: [u32; 2]) -> bool {
        let [column, row] = pixel.map(|pixel| pixel as usize / self.step);
        column < self.width && self.cells.get(row * self.width + column) == Some(&true)
    }
}

/// Stereo smears a thing's edge towards what is behind it, so the edge is left out and a margin stands for it.
fn footprint(cloud: &Cloud, part: &Part) -> Rectangle {
    let mut is_own = vec![false; cloud.depths.len()];
    part.cells.iter().for_each(|cell| is_own[*cell] = true);
    let is_inner = |cell: &&usize| {
        let ways = [[EDGE, 0], [-EDGE, 0], [0, EDGE], [0, -EDGE]];
        ways.iter().all(|way| {
            cloud.beside(**cell, *way).is_some_and(|other| is_own[other] && cloud.are_joined(**cell, other, 1.0))
        })
    };
    let inner: Vec<Flat> = part.cells.iter().filter(is_inner).map(|cell| cloud.points[*cell].xy()).collect();
    if 4 * inner.len() < part.cells.len() {
        return part.outline.rectangle();
    }
    let rectangle = Outline::around(inner.iter().step_by(inner.len().div_ceil(1000)).copied()).rectangle();
    let margin = 2.0 * EDGE as f32 * cloud.pitch(part.cells[0]);
    let whole = part.outline.rectangle_at(rectangle.yaw);
    // The inner cells of a bowl or a mug may miss its thin far wall.
    if part.is_hollow(cloud) {
        return whole;
    }
    let size = rectangle.size.add_scalar(margin).inf(&whole.size);
    // It stays within the whole.
    let (turn, slack) = (Rotation2::new(whole.yaw), (whole.size - size) / 2.0);
    let shift = turn.inverse_transform_vector(&(rectangle.center - whole.center)).sup(&-slack).inf(&slack);
    Rectangle { center: whole.center + turn * shift, size, yaw: whole.yaw }
}

impl Thing {
    pub(super) fn of(cloud: &Cloud, part: &Part, all: &[Part]) -> Self {
        // What seems to float has its foot hidden.
        let supports = all.iter().filter(|other| part.rests_on(cloud, other));
        let (foot, ground) = (supports.map(|other| other.top).fold(0.0, f32::max), footprint(cloud, part));
        let mut cells = vec![false; cloud.depths.len()];
        all.iter()
            .filter(|other| !std::ptr::eq(*other, part))
            .flat_map(|other| &other.cells)
            .for_each(|cell| cells[*cell] = true);
        Self {
            others: Mask { step: cloud.step, width: cloud.width, cells: cells.into() },
            pixels: part.bounds.0,
            center: ground.center.push((foot + part.top) / 2.0).cast().into(),
            size: ground.size.push(part.top - foot).map(|side| side.max(THINNEST).into()),
            yaw: ground.yaw.into(),
            is_hollow: part.is_hollow(cloud),
            names: Vec::new(),
            look: None,
            palette: part.palette.clone(),
            samples: part
                .cells
                .iter()
                .step_by(part.cells.len().div_ceil(SAMPLES))
                .map(|cell| cloud.points[*cell])
                .collect(),
        }
    }

    /// The commonest first.
    pub fn colors(&self) -> Vec<Tint> {
        self.palette.colors()
    }

    pub(crate) fn pose(&self) -> Isometry3<f64> {
        Isometry3::from_parts(self.center.into(), Rotation::from_axis_angle(&Vector::z_axis(), self.yaw))
    }

    pub(crate) fn shift(&mut self, motion: &Isometry3<f64>) {
        (self.center, self.yaw) = (motion * self.center, self.yaw + motion.rotation.euler_angles().2);
        let motion = motion.cast::<f32>();
        self.samples.iter_mut().for_each(|sample| *sample = motion.transform_point(&(*sample).into()).coords);
    }

    pub(crate) fn observation(&self, frame: &str, frame_from_table: &Isometry3<f64>) -> Observation {
        let pose = frame_from_table * self.pose();
        // Depth has shown that it is there, however doubtful its name.
        let scored = |name: &Hypothesis| Hypothesis { label: name.label.clone(), p: name.p / self.names[0].p };
        Observation {
            frame: frame.to_owned(),
            names: self.names.iter().map(scored).collect(),
            color: Some(ObservedColor::Mixed(self.colors())),
            pose: RawPose { position: pose.translation.vector.into(), orientation: pose.rotation.coords.into() },
            size: Some(self.size),
            // The camera may be too low to see into it.
            container: self.is_hollow.then_some(true),
            look: self.look.clone(),
            ..Observation::default()
        }
    }
}
