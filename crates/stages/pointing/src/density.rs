//! The kernel density over directions that a hold gives.

use ostend_core::{BodyPart, DirectionDensity, Point, Seconds, Vector};

use crate::model::{PointingModel, Posture, left_and_up};

/// People refine their aim as they hold it, so a pose's weight falls by e for each such time before the hold's end.
const MEMORY: Seconds = 0.3;
/// The speed of a held hand's tremor, in m/s. Poses faster than this, on the way in or out, count for less.
const TREMOR_SPEED: f64 = 0.03;
/// Poses this many metres apart, half a degree at arm's length, share a kernel.
const KERNEL_RADIUS: f64 = 0.005;
/// Poses with less than this share of the heaviest one's weight get no kernel.
const NEGLIGIBLE_SHARE: f64 = 0.02;
/// How long a slowing hand goes on at its present speed; its aim is that much less sure.
const SETTLING_TIME: Seconds = 0.1;
/// How fast, in m/s, a head whose pose is missing is taken to sway from where it was.
const SWAY_SPEED: f64 = 0.1;
/// The scale, in radians, of a hold that may be no pointing: it tells one side of a room from the other, and no more.
const VAGUE_SCALE: f64 = 0.35;
/// Mean shift is within a tenth of a degree of the mode by then.
const MEAN_SHIFT_STEPS: usize = 12;

/// The postures that a hold went through.
#[derive(Clone, Debug)]
pub(crate) struct Spread {
    /// Never empty; the weights sum to one.
    postures: Vec<(Posture, f64)>,
    /// How many metres the hand may be from where it will settle, or the head from where it was seen.
    doubt: f64,
}

impl Spread {
    /// Sums up a hold's samples, which are in time order. `None` if there are none.
    pub fn new<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> Option<Self> {
        let end = samples.clone().last()?.stamp;
        let weigh = |sample: &Sample| ((sample.stamp - end) / MEMORY).exp() / (TREMOR_SPEED + sample.speed).powi(2);
        let negligible = NEGLIGIBLE_SHARE * samples.clone().map(weigh).fold(0.0, f64::max);
        let doubt = |sample: &Sample| (sample.speed * SETTLING_TIME).hypot(sample.head_age * SWAY_SPEED);
        let doubt = samples.clone().map(doubt).fold(f64::INFINITY, f64::min);

        let mut postures: Vec<(Posture, f64)> = Vec::new();
        for (new, weight) in samples.map(|sample| (sample.posture, weigh(sample))).filter(|(_, w)| *w > negligible) {
            match postures.iter_mut().find(|(old, _)| (old.arm() - new.arm()).norm() < KERNEL_RADIUS) {
                Some((old, sum)) => {
                    *sum += weight;
                    old.eyes += (new.eyes - old.eyes) * (weight / *sum);
                    old.hand += (new.hand - old.hand) * (weight / *sum);
                }
                None => postures.push((new, weight)),
            }
        }
        let total: f64 = postures.iter().map(|(_, weight)| weight).sum();
        postures.iter_mut().for_each(|(_, weight)| *weight /= total);
        (total > 0.0).then_some(Self { postures, doubt })
    }

    /// One posture, held quite still.
    pub fn still(posture: Posture) -> Self {
        Self { postures: vec![(posture, 1.0)], doubt: 0.0 }
    }

    /// The same postures, as little more than a hint.
    pub fn vague(self) -> Self {
        Self { doubt: self.doubt.max(VAGUE_SCALE * self.mean().arm().norm()), ..self }
    }

    pub fn mean(&self) -> Posture {
        let mean = |part: fn(&Posture) -> Point| {
            Point::from(self.postures.iter().map(|(posture, weight)| part(posture).coords * *weight).sum::<Vector>())
        };
        Posture { eyes: mean(|posture| posture.eyes), hand: mean(|posture| posture.hand) }
    }

    /// One kernel for each posture and style.
    pub fn density(&self, side: BodyPart, model: &PointingModel, tracking_error: f64) -> DirectionDensity {
        let shares: f64 = model.styles.iter().map(|style| style.share).sum();
        let mut kernels = Vec::with_capacity(self.postures.len() * model.styles.len());
        for (posture, weight) in &self.postures {
            let kernel = |style| (posture.direction(side, style), weight * style.share / shares);
            kernels.extend(model.styles.iter().map(kernel));
        }
        let mean = self.mean();
        let unsettled = self.doubt.hypot(tracking_error) / mean.arm().norm();
        let scale = model.scale.map(|scale| scale.hypot(unsettled));
        let degrees_of_freedom = model.degrees_of_freedom;
        let mode = mode(&kernels, scale, degrees_of_freedom);
        DirectionDensity { origin: mean.eyes, mode, kernels, scale, degrees_of_freedom }
    }
}

/// Climbs from the mean direction to the density's peak by mean shift.
fn mode(kernels: &[(Vector, f64)], scale: [f64; 2], freedom: f64) -> Vector {
    let mut mode = kernels.iter().map(|(direction, weight)| direction * *weight).sum::<Vector>().normalize();
    for _ in 0..MEAN_SHIFT_STEPS {
        let [left, up] = left_and_up(&mode);
        let pull = |(direction, weight): &(Vector, f64)| {
            let squared = (direction.dot(&left) / scale[0]).powi(2) + (direction.dot(&up) / scale[1]).powi(2);
            direction * *weight * (1.0 + squared / freedom).powf(-(freedom + 4.0) / 2.0)
        };
        mode = kernels.iter().map(pull).sum::<Vector>().try_normalize(0.0).unwrap_or(mode);
    }
    mode
}

/// One pose of a raised arm.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    pub stamp: Seconds,
    pub posture: Posture,
    /// How much older the head's pose is than the hand's.
    pub head_age: Seconds,
    /// The speed of the hand, or of the head if that is higher; infinite, so that it has no weight, for a first pose.
    pub speed: f64,
}
