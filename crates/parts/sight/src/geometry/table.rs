//! Finds the surface that things stand on. It says which way is up, and so gives the scene its frame.

use fastrand::Rng;
use nalgebra::{Isometry3, Matrix3, Rotation3, Translation3};

use super::Blind;
use super::cloud::{Cloud, Place, noise};
use super::outline::Outline;

const SAMPLES: usize = 3000;
/// Enough to draw three points from a plane that has a fifth of them, three times in four; nearby points do far better.
const TRIES: usize = 120;
/// A floor, a wall or two, and the table.
const PLANES: usize = 4;
/// Of the picture, and of the points that are sampled.
const LEAST_SHARE: f32 = 0.06;
/// A level plane that is this many metres above another is a table over a floor, and no thing on a table.
const TABLE_HEIGHT: f32 = 0.35;
/// In square metres: a tray.
const LEAST_AREA: f32 = 0.04;

pub(crate) struct Table {
    pub outline: Outline,
    /// How far its own points stray from the plane, in units of [`noise`].
    pub roughness: f32,
    /// Some of its cells.
    pub cells: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Plane {
    /// Towards the camera.
    normal: Place,
    /// The camera's height over it.
    height: f32,
}

impl Plane {
    fn through(point: Place, normal: Place) -> Option<Self> {
        let normal = normal.try_normalize(1e-9)? * -normal.dot(&point).signum();
        Some(Self { normal, height: -normal.dot(&point) })
    }

    fn fitted(points: &[Place]) -> Option<Self> {
        let (mean, axes) = principal_axes(points)?;
        Self::through(mean, axes[2])
    }

    fn above(&self, point: &Place) -> f32 {
        self.normal.dot(point) + self.height
    }

    fn holds(&self, point: &Place) -> bool {
        self.above(point).abs() < 0.002 + 2.0 * noise(point.z)
    }
}

/// The mean of some points, and their axes from the longest to the shortest.
pub(super) fn principal_axes(points: &[Place]) -> Option<(Place, [Place; 3])> {
    let mean = points.iter().sum::<Place>() / points.len() as f32;
    let scatter: Matrix3<f32> = points.iter().map(|point| (point - mean) * (point - mean).transpose()).sum();
    let eigen = scatter.try_symmetric_eigen(1e-9, 100).filter(|_| points.len() >= 3)?;
    let mut order = [0, 1, 2];
    order.sort_by(|a, b| eigen.eigenvalues[*b].total_cmp(&eigen.eigenvalues[*a]));
    Some((mean, order.map(|axis| eigen.eigenvectors.column(axis).into())))
}

impl Table {
    /// Also brings the cloud's points into the table's frame. Its origin is right under the camera,
    /// its x is where the camera looks, and its z is up.
    pub fn find(cloud: &mut Cloud) -> Result<Self, Blind> {
        let count = cloud.cells().count();
        if (count as f32) < LEAST_SHARE * cloud.depths.len() as f32 {
            return Err(Blind::NoDepth);
        }
        let samples: Vec<Place> =
            cloud.cells().step_by(count.div_ceil(SAMPLES)).map(|cell| cloud.points[cell]).collect();
        let plane = supporting(&planes(&samples)).ok_or(Blind::NoTable)?;
        let parts = cloud.components(|cell| plane.holds(&cloud.points[cell]));
        let largest = parts.iter().map(Vec::len).max().unwrap_or_default();
        // An arm or a row of things may cut it up.
        let cells: Vec<usize> = parts.into_iter().filter(|part| 30 * part.len() >= largest).flatten().collect();
        let own: Vec<Place> = cells.iter().step_by(7).map(|cell| cloud.points[*cell]).collect();
        let plane = Plane::fitted(&own).ok_or(Blind::NoTable)?;
        let strays = own.iter().map(|point| (plane.above(point) / noise(point.z)).powi(2));
        let roughness = (strays.sum::<f32>() / own.len() as f32).sqrt();

        // A camera that looks straight down has the top of its picture ahead.
        let left = plane.normal.cross(&(Place::z() - Place::y())).try_normalize(1e-6).ok_or(Blind::NoTable)?;
        let axes = [left.cross(&plane.normal), left, plane.normal];
        let turn = Rotation3::from_basis_unchecked(&axes).inverse();
        cloud.from_camera = Isometry3::from_parts(Translation3::new(0.0, 0.0, plane.height), turn.into());
        cloud.points.iter_mut().for_each(|point| *point = turn * *point + plane.height * Place::z());

        // Where the plane cuts a wall there is only a thin line, which is no part of the table.
        let is_level = |cell: usize| {
            cloud.depths[cell] > 0.0 && cloud.points[cell].z.abs() < 0.002 + 2.0 * noise(cloud.depths[cell])
        };
        let is_inner = |cell: &&usize| {
            [[4, 0], [-4, 0], [0, 4], [0, -4]].iter().all(|way| cloud.beside(**cell, *way).is_none_or(is_level))
        };
        let outline = Outline::around(cells.iter().step_by(5).filter(is_inner).map(|cell| cloud.points[*cell].xy()));
        if outline.area() < LEAST_AREA {
            return Err(Blind::NoTable);
        }
        Ok(Self { outline, roughness, cells })
    }
}

/// The largest planes by RANSAC, each with its share of the points. The same points give the same planes.
fn planes(samples: &[Place]) -> Vec<(Plane, f32)> {
    let (mut rng, mut rest, mut planes) = (Rng::with_seed(1), samples.to_vec(), Vec::new());
    let least = (LEAST_SHARE * samples.len() as f32) as usize;
    while planes.len() < PLANES && rest.len() > least.max(3) {
        let mut draw = || {
            // The samples are in the picture's order, so these three are in one band of it.
            let first = rng.usize(..rest.len());
            let [b, c] = [(); 2].map(|()| rest[(first + rng.usize(..=rest.len() / 6)) % rest.len()] - rest[first]);
            Plane::through(rest[first], b.cross(&c))
        };
        let held = |plane: &Plane| rest.iter().filter(|point| plane.holds(point)).count();
        let Some(mut plane) = (0..TRIES).filter_map(|_| draw()).max_by_key(held) else { break };
        for _ in 0..2 {
            let own: Vec<Place> = rest.iter().copied().filter(|point| plane.holds(point)).collect();
            plane = Plane::fitted(&own).unwrap_or(plane);
        }
        let count = held(&plane);
        if count < least {
            break;
        }
        planes.push((plane, count as f32 / samples.len() as f32));
        rest.retain(|point| plane.above(point).abs() > 0.01 + 4.0 * noise(point.z));
    }
    planes
}

/// The plane that is a table, or failing that a floor.
fn supporting(planes: &[(Plane, f32)]) -> Option<Plane> {
    // A camera is mounted upright, and looks ahead or down: it sees up at the top of its picture, or behind itself.
    let uprightness = |plane: &Plane| -plane.normal.y - 0.3 * plane.normal.z;
    let is_wall = |plane: &Plane| {
        let is_floor =
            |other: &Plane| other.normal.dot(&plane.normal).abs() < 0.3 && uprightness(other) > uprightness(plane);
        uprightness(plane) < 0.15 || planes.iter().any(|(other, _)| is_floor(other))
    };
    let level: Vec<_> = planes.iter().filter(|(plane, _)| !is_wall(plane)).collect();
    let (largest, _) = level.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    let is_over =
        |plane: &Plane| plane.normal.dot(&largest.normal) > 0.97 && largest.height - plane.height > TABLE_HEIGHT;
    let over = level.iter().filter(|(plane, _)| is_over(plane)).max_by(|a, b| a.1.total_cmp(&b.1));
    Some(over.map_or(*largest, |(table, _)| *table))
}
