//! Seeded draws.

use std::f64::consts::TAU;

pub(crate) struct Chance(fastrand::Rng);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.f64()
    }

    pub fn happens(&mut self, probability: f64) -> bool {
        self.0.f64() < probability
    }

    /// A normal deviate around zero.
    pub fn normal(&mut self, deviation: f64) -> f64 {
        deviation * (-2.0 * (1.0 - self.0.f64()).ln()).sqrt() * (TAU * self.0.f64()).cos()
    }

    /// `choices` must not be empty.
    pub fn one_of<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        // A draw of `usize` would differ on a 32-bit machine.
        &choices[self.0.u64(..choices.len() as u64) as usize]
    }
}
