//! Finds where the tracker's frame is in the world from points that are known in both (Kabsch's method).

use nalgebra::Matrix3;
use ostend_core::{Invalid, Point, Rotation, Vector, invalid};

/// Three points fit almost anything, so only a fourth makes the residual mean something.
const FEWEST_POINTS: usize = 4;
/// Points must lie this many metres from their common line, as a root mean square. A centimetre's slip then turns the
/// frame by a few degrees at worst.
const LEAST_SPREAD: f64 = 0.05;
/// No slip of the hand is this many metres.
const WORST_RESIDUAL: f64 = 0.1;
/// A tracked room is far smaller.
const MAX_COORDINATE: f64 = 1e8;

/// The rigid motion that best carries the tracker's points onto the world's.
#[derive(Clone, Debug, PartialEq)]
pub struct Registration {
    /// The tracker's origin in the world.
    pub translation: Vector,
    /// Its orientation there.
    pub rotation: Rotation,
    /// How far each point is left from where it should be.
    pub residuals: Vec<f64>,
}

impl Registration {
    /// The root mean square of the residuals.
    pub fn residual(&self) -> f64 {
        (self.residuals.iter().map(|residual| residual * residual).sum::<f64>() / self.residuals.len() as f64).sqrt()
    }
}

/// Fits pairs of one point in the tracker's frame and in the world. The error says why they do not settle a frame.
pub fn register(pairs: &[(Point, Point)]) -> Result<Registration, Invalid> {
    let is_sound = |point: &Point| point.iter().all(|coordinate| coordinate.abs() <= MAX_COORDINATE);
    if let Some(at) = pairs.iter().position(|(tracker, world)| !is_sound(tracker) || !is_sound(world)) {
        return Err(invalid!("point {} is not a finite number of metres", at + 1));
    }
    let mut distinct: Vec<Point> = Vec::new();
    for (_, world) in pairs {
        if distinct.len() < FEWEST_POINTS && distinct.iter().all(|known| (known - world).norm() >= LEAST_SPREAD) {
            distinct.push(*world);
        }
    }
    if distinct.len() < FEWEST_POINTS {
        return Err(invalid!(
            "{} points lie {LEAST_SPREAD} m apart or more, but a frame needs {FEWEST_POINTS}",
            distinct.len()
        ));
    }
    let (in_tracker, in_world): (Vec<Point>, Vec<Point>) = pairs.iter().copied().unzip();
    for (name, points) in [("tracker", &in_tracker), ("world", &in_world)] {
        let variances = covariance(points, points).singular_values();
        if (variances.sum() - variances.max()).max(0.0).sqrt() < LEAST_SPREAD {
            return Err(invalid!("the {name} points lie nearly on one line; touch some that are well off it"));
        }
    }
    let svd = covariance(&in_world, &in_tracker).svd(true, true);
    let (u, v_t) = svd.u.zip(svd.v_t).expect("both factors were asked for");
    // Flipping the weakest axis turns a reflection into the nearest rotation.
    let flip = Matrix3::from_diagonal(&Vector::new(1.0, 1.0, (u * v_t).determinant().signum()));
    let rotation = Rotation::from_rotation_matrix(&nalgebra::Rotation3::from_matrix_unchecked(u * flip * v_t));
    let translation = mean(&in_world) - rotation * mean(&in_tracker);
    let residuals = pairs.iter().map(|(tracker, world)| (rotation * tracker + translation - world).norm()).collect();
    let fit = Registration { translation, rotation, residuals };
    if fit.residual() > WORST_RESIDUAL {
        return Err(invalid!(
            "no rigid motion fits: the residual is {:.2} m; check the order of the points, their units and their axes",
            fit.residual()
        ));
    }
    Ok(fit)
}

fn mean(points: &[Point]) -> Vector {
    points.iter().map(|point| point.coords).sum::<Vector>() / points.len() as f64
}

fn covariance(rows: &[Point], columns: &[Point]) -> Matrix3<f64> {
    let (row_mean, column_mean) = (mean(rows), mean(columns));
    let products = rows.iter().zip(columns).map(|(a, b)| (a.coords - row_mean) * (b.coords - column_mean).transpose());
    products.sum::<Matrix3<f64>>() / rows.len() as f64
}
