//! Cuts what is above the table into convex pieces: at steps in depth, and along creases that open towards the camera.

use std::collections::VecDeque;

use super::cloud::{Cloud, Place, noise};
use super::table::Table;

/// In metres. What is flatter, such as paper, cannot be told from the table by depth.
const FLATTEST: f32 = 0.006;
/// What is higher over the table is no thing on it, and no arm that points at one.
const CEILING: f32 = 0.9;
/// How far beyond the table's outline an arm is followed.
pub(super) const MARGIN: f32 = 0.35;
/// A thing stands out from the table by this many times the table's own scatter.
const DEVIATIONS: f32 = 4.0;
/// Across an edge, this many cells to either side, the normals turn inwards by so many radians, or one side rises so many metres.
const EDGE_REACH: isize = 2;
const BEND: f32 = 0.35;
const LEDGE: f32 = 0.005;
/// In cells.
const WIDEST_EDGE: usize = 6;
const FEWEST_CELLS: usize = 20;
const SMOOTHINGS: usize = 2;
const WAYS: [[isize; 2]; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];

/// Each piece's cells.
pub(crate) fn cut(cloud: &Cloud, table: &Table, is_robot: &[bool]) -> Vec<Vec<usize>> {
    let is_raised = |cell: usize| {
        let (point, depth) = (cloud.points[cell], cloud.depths[cell]);
        let least = FLATTEST.max(DEVIATIONS * table.roughness * noise(depth));
        depth > 0.0
            && !is_robot[cell]
            && (least..CEILING).contains(&point.z)
            && table.outline.depth_of(point.xy()) > -MARGIN
    };
    let is_raised: Vec<bool> = (0..cloud.depths.len()).map(is_raised).collect();
    let surface = Surface::of(cloud, &is_raised, cloud.from_camera.translation.vector);
    let mut pieces = cloud.components(|cell| is_raised[cell] && !surface.is_edge(cell));
    pieces.retain(|piece| piece.len() >= FEWEST_CELLS);

    // Edges go to the nearest piece.
    let mut is_open = is_raised;
    pieces.iter().flatten().for_each(|cell| is_open[*cell] = false);
    let mut front: VecDeque<_> =
        pieces.iter().enumerate().flat_map(|(piece, cells)| cells.iter().map(move |cell| (piece, *cell, 0))).collect();
    while let Some((piece, cell, steps)) = front.pop_front() {
        for other in cloud.neighbours(cell).filter(|other| steps < WIDEST_EDGE && cloud.are_joined(cell, *other, 1.0)) {
            if std::mem::take(&mut is_open[other]) {
                pieces[piece].push(other);
                front.push_back((piece, other, steps + 1));
            }
        }
    }
    // A pen or a finger is all edge.
    pieces.extend(cloud.components(|cell| is_open[cell]).into_iter().filter(|piece| piece.len() >= FEWEST_CELLS));
    pieces
}

/// The smoothed points of the raised cells, and their normals.
struct Surface<'a> {
    cloud: &'a Cloud,
    points: Vec<Place>,
    /// Zero where a cell has too few neighbours.
    normals: Vec<Place>,
}

impl<'a> Surface<'a> {
    fn of(cloud: &'a Cloud, is_raised: &[bool], camera: Place) -> Self {
        let raised = || (0..is_raised.len()).filter(|cell| is_raised[*cell]);
        let mut points = cloud.points.clone();
        for _ in 0..SMOOTHINGS {
            let rough = points.clone();
            for cell in raised() {
                // Neighbours count in opposite pairs, so that an edge is not drawn inwards.
                let pairs = WAYS.iter().filter_map(|way| across(cloud, cell, *way, 1));
                let (sum, count) =
                    pairs.fold((rough[cell], 1.0), |(sum, count), [a, b]| (sum + rough[a] + rough[b], count + 2.0));
                points[cell] = sum / count;
            }
        }
        let mut normals = vec![Place::zeros(); points.len()];
        for cell in raised() {
            let along = |way| across(cloud, cell, way, 1).map(|[a, b]| points[b] - points[a]);
            if let Some(normal) = along(WAYS[0]).zip(along(WAYS[1])).and_then(|(a, b)| a.cross(&b).try_normalize(0.0)) {
                normals[cell] = normal * normal.dot(&(camera - points[cell])).signum();
            }
        }
        Self { cloud, points, normals }
    }

    fn is_edge(&self, cell: usize) -> bool {
        let cuts = |[a, b]: [usize; 2]| {
            let (offset, [first, second]) = (self.points[b] - self.points[a], [self.normals[a], self.normals[b]]);
            if first == Place::zeros() || second == Place::zeros() {
                return false;
            }
            let is_crease = (first - second).dot(&offset) > BEND * offset.norm();
            // One side rises over the other's plane, as at the foot of a thing on a thing.
            let rise = first.dot(&offset).max(-second.dot(&offset));
            is_crease || rise > LEDGE.max(2.0 * noise(self.cloud.depths[cell]))
        };
        self.normals[cell] == Place::zeros()
            || WAYS.iter().filter_map(|way| across(self.cloud, cell, *way, EDGE_REACH)).any(cuts)
    }
}

/// The cells `reach` to either side of one, if both are on its surface.
fn across(cloud: &Cloud, cell: usize, way: [isize; 2], reach: isize) -> Option<[usize; 2]> {
    let side = |sign: isize| {
        cloud
            .beside(cell, way.map(|part| part * sign * reach))
            .filter(|other| cloud.are_joined(cell, *other, reach as f32))
    };
    Some([side(-1)?, side(1)?])
}
