//! A steady position for a thing that mostly lies still.

use adskalman::{CovarianceUpdateMethod, ObservationModel, StateAndCovariance, TransitionModelLinearNoControl};
use nalgebra::{Isometry3, Matrix3, U3};
use ostend_core::{Point, Seconds, Vector};

/// The variance, in m², that a thing at rest gains in a second: it averages about ten sightings at 10 Hz.
const CREEP: f64 = 0.003 * 0.003;
/// The variance along each axis of a depth camera's detections, until a source has shown its own.
pub(super) const USUAL_NOISE: f64 = 0.015 * 0.015;
/// However exact a source has been, its next report may be a few millimetres off.
const LEAST_NOISE: f64 = 0.004 * 0.004;
/// The share of a new sample in the estimate of the noise, and how many times that estimate one sample may count for.
const NOISE_GAIN: f64 = 0.05;
const NOISE_OUTLIER: f64 = 4.0;
/// The share of a new error in the running mean of errors.
const DRIFT_GAIN: f64 = 0.3;
/// Chance gives a squared mean error of this many variances once in 700,000 sightings (χ², three degrees of freedom).
const MOTION: f64 = 30.0;

/// A Kalman filter on a random walk, which learns its source's noise and opens up when its errors stop being noise.
#[derive(Clone, Debug)]
pub(super) struct Filter {
    estimate: StateAndCovariance<f64, U3>,
    /// The variance of a sighting along each axis.
    pub noise: f64,
    /// The running mean of the errors.
    drift: Vector,
    last: Point,
    /// From the sighting before the last to the last.
    step: Option<Vector>,
    pub is_moving: bool,
}

/// The state is the position, which stays as it is and is observed directly.
struct Model {
    identity: Matrix3<f64>,
    motion: Matrix3<f64>,
    noise: Matrix3<f64>,
}

impl TransitionModelLinearNoControl<f64, U3> for Model {
    fn F(&self) -> &Matrix3<f64> {
        &self.identity
    }

    fn FT(&self) -> &Matrix3<f64> {
        &self.identity
    }

    fn Q(&self) -> &Matrix3<f64> {
        &self.motion
    }
}

impl ObservationModel<f64, U3, U3> for Model {
    fn H(&self) -> &Matrix3<f64> {
        &self.identity
    }

    fn HT(&self) -> &Matrix3<f64> {
        &self.identity
    }

    fn R(&self) -> &Matrix3<f64> {
        &self.noise
    }
}

impl Filter {
    pub fn new(position: Point, variance: f64, noise: f64) -> Self {
        let estimate = StateAndCovariance::new(position.coords, Matrix3::from_diagonal_element(variance));
        Self { estimate, noise, drift: Vector::zeros(), last: position, step: None, is_moving: false }
    }

    pub fn position(&self) -> Point {
        Point::from(*self.estimate.state())
    }

    /// Where the next sighting should be if it keeps moving.
    pub fn heading_for(&self) -> Point {
        self.position() + self.step.filter(|_| self.is_moving).unwrap_or_default()
    }

    /// The variance along each axis of a sighting that comes `elapsed` after the last, if it lies still.
    pub fn spread(&self, elapsed: Seconds) -> f64 {
        self.estimate.covariance()[0] + CREEP * elapsed + self.noise
    }

    pub fn update(&mut self, seen: Point, elapsed: Seconds) {
        let (error, step) = (seen - self.position(), seen - self.last);
        self.drift += DRIFT_GAIN * (error - self.drift);
        let drift_by_chance = self.spread(elapsed) * DRIFT_GAIN / (2.0 - DRIFT_GAIN);
        self.is_moving = self.drift.norm_squared() > MOTION * drift_by_chance;
        let motion = CREEP * elapsed + if self.is_moving { error.norm_squared() } else { 0.0 };
        let [identity, motion, noise] = [1.0, motion, self.noise].map(Matrix3::from_diagonal_element);
        let model = Model { identity, motion, noise };
        self.estimate = model
            .update(&model.predict(&self.estimate), &seen.coords, CovarianceUpdateMethod::JosephForm)
            .expect("the noise is positive");
        // A second difference has no speed in it, and six times the noise on each of three axes.
        if let Some(before) = self.step {
            let sample = ((step - before).norm_squared() / 18.0).min(NOISE_OUTLIER * self.noise);
            self.noise = (self.noise + NOISE_GAIN * (sample - self.noise)).max(LEAST_NOISE);
        }
        (self.last, self.step) = (seen, Some(step));
    }

    pub fn shift(&mut self, motion: &Isometry3<f64>) {
        *self.estimate.state_mut() = (motion * self.position()).coords;
        self.last = motion * self.last;
    }
}
