//! Finds the table, the things on it and an arm in depth, with no model.
//!
//! The depth becomes a `cloud`, whose plane is the `table`. What stands out from that is cut into `pieces`. Those of an
//! `arm` are set apart, `joining` makes a `part` of the pieces of each thing, and `thing` measures it.

mod arm;
pub(crate) mod cloud;
mod joining;
pub(crate) mod outline;
pub(crate) mod palette;
pub(crate) mod part;
mod pieces;
mod table;
mod thing;

use nalgebra::Isometry3;
use ostend_core::{Point, Surface, Viewpoint};
pub use thing::Thing;

use self::cloud::{Cloud, Place};
use self::outline::{Flat, Outline};
use self::palette::Tints;
use self::part::Part;
use self::table::Table;
use crate::Frame;

/// In square metres as the camera sees it: a die.
const LEAST_AREA: f32 = 0.0004;
/// Things hide the table, so they may stand this many metres beyond what is seen of it.
const HIDDEN_TABLE: f32 = 0.2;
/// What is lower than this, and has the table's colours, is a ripple in the depth.
const RIPPLE: f32 = 0.02;
/// The metres around a link of the robot's arm that are the arm.
const LINK_RADIUS: f32 = 0.09;

/// Why nothing can be found in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Blind {
    /// Nearly all of it is holes, or too far.
    #[error(
        "the depth has almost no points within 3 m; is the camera covered or too near, or the depth in other units?"
    )]
    NoDepth,
    /// No plane in it could bear things.
    #[error("the depth shows no level plane; aim the camera, upright, down at the table from about a metre")]
    NoTable,
}

/// What one frame shows, in the table's frame: its origin is on the table beneath the camera, x is where the camera
/// looks, and z is up.
#[derive(Clone, Debug)]
pub struct View {
    /// From left to right.
    pub things: Vec<Thing>,
    /// The middle of a raised forearm, and its fingertip.
    pub forearm: Option<[Point; 2]>,
    /// The pose of the camera's optical frame.
    pub table_from_camera: Isometry3<f64>,
    pub(crate) outline: Outline,
}

/// A frame whose table has been found.
pub(crate) struct Survey {
    pub cloud: Cloud,
    table: Table,
    /// For each cell, whether it shows someone's arm or the robot's.
    pub is_arm: Vec<bool>,
}

impl Survey {
    pub fn of(frame: &Frame) -> Result<Self, Blind> {
        let mut cloud = Cloud::of(frame);
        let table = Table::find(&mut cloud)?;
        Ok(Self { is_arm: vec![false; cloud.depths.len()], cloud, table })
    }

    /// `joints` are those of the robot's arm, in order.
    pub fn view(&mut self, frame: &Frame, joints: &[Place]) -> View {
        let Self { cloud, table, is_arm } = self;
        for (link, cell) in joints.windows(2).flat_map(|link| cloud.cells().map(move |cell| (link, cell))) {
            let (along, offset) = (link[1] - link[0], cloud.points[cell] - link[0]);
            let nearest = along * (offset.dot(&along) / along.norm_squared().max(1e-9)).clamp(0.0, 1.0);
            is_arm[cell] |= (offset - nearest).norm() < LINK_RADIUS;
        }
        let tints = Tints::of(&frame.color, cloud);
        let pieces = pieces::cut(cloud, table, is_arm).into_iter().map(|cells| Part::of(cloud, &tints, cells));
        let (arms, pieces) = arm::set_apart(cloud, &table.outline, pieces.collect());
        arms.iter().flatten().for_each(|cell| is_arm[*cell] = true);
        let wood = tints.palette(&table.cells);
        let mut parts = joining::join(cloud, &tints, pieces);
        parts.retain(|part| {
            let is_ripple = part.top < RIPPLE && part.palette.likeness(&wood) > 0.8;
            part.area > LEAST_AREA && !is_ripple && is_on(cloud, &table.outline, part)
        });
        parts.sort_by(|a, b| (a.bounds.0[0] + a.bounds.0[2]).total_cmp(&(b.bounds.0[0] + b.bounds.0[2])));
        let lines = arms.iter().filter_map(|cells| arm::line(cloud, &table.outline, cells));
        let reach = |[_, tip]: &[Place; 2]| table.outline.depth_of(tip.xy());
        View {
            things: parts.iter().map(|part| Thing::of(cloud, part, &parts)).collect(),
            forearm: lines.max_by(|a, b| reach(a).total_cmp(&reach(b))).map(|line| line.map(|end| end.cast().into())),
            table_from_camera: cloud.from_camera.cast(),
            outline: table.outline.clone(),
        }
    }
}

/// A chair behind the table is seen to go on below its top.
fn is_on(cloud: &Cloud, table: &Outline, part: &Part) -> bool {
    let goes_below = |cell: usize| {
        let mut beneath = (1..=10).filter_map(|rows| cloud.beside(cell, [0, rows]));
        beneath.any(|other| cloud.depths[other] > 0.0 && cloud.points[other].z < -RIPPLE / 2.0)
    };
    part.share_within(cloud, table, RIPPLE) > 0.5
        || part.share_within(cloud, table, HIDDEN_TABLE) > 0.5 && part.share(goes_below) < 0.02
}

impl View {
    /// Where the camera is, and which way it faces.
    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint { position: self.table_from_camera.translation.vector.into(), yaw: Some(0.0) }
    }

    /// A rectangle along the world's axes that is all table, widened to where things stand.
    pub fn surface(&self, world_from_table: &Isometry3<f64>) -> Surface {
        let in_world = |point: Point| (world_from_table * point).xy().coords;
        let corners = || self.outline.0.iter().map(|corner| in_world(corner.push(0.0).cast().into()));
        let around = |points: &mut dyn Iterator<Item = _>| {
            points.fold(None, |known: Option<[nalgebra::Vector2<f64>; 2]>, point| {
                Some(known.map_or([point; 2], |[least, most]| [least.inf(&point), most.sup(&point)]))
            })
        };
        let [least, most] = around(&mut corners()).unwrap_or_default();
        // About its own middle, since a world's numbers may be too large for small floats.
        let (middle, half) = ((least + most) / 2.0, (most - least) / 2.0);
        let outline = Outline::around(corners().map(|corner| (corner - middle).cast()));
        let fits = |half: &Flat| {
            [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]]
                .iter()
                .all(|signs| outline.depth_of(half.component_mul(&Flat::from(*signs))) > 0.0)
        };
        let halves = (2..20).flat_map(|x| {
            (2..20).map(move |y| half.cast::<f32>().component_mul(&Flat::new(x as f32, y as f32)) / 19.5)
        });
        let half = halves
            .filter(fits)
            .max_by(|a, b| a.product().total_cmp(&b.product()))
            .map_or(half / 10.0, |half| half.cast());
        let things = self.things.iter().map(|thing| in_world(thing.center));
        let [least, most] = around(&mut [middle - half, middle + half].into_iter().chain(things)).unwrap_or_default();
        let height = (world_from_table * Point::from(self.outline.rectangle().center.push(0.0).cast())).z;
        Surface { center: ((least + most) / 2.0).push(height).into(), size: (most - least).into(), cell: None }
    }
}
