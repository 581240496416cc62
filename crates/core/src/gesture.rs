//! Pointing gestures.

use std::f64::consts::{PI, TAU};

use crate::{BodyPart, Point, Seconds, Vector};

/// The steradians over which a ray aimed at nothing known is spread: the half turn in front, a radian high.
const AIMLESS_SOLID_ANGLE: f64 = PI;
/// The cubic metres over which a click on nothing known is spread: a small room, up to table height.
const AIMLESS_VOLUME: f64 = 10.0;
/// How far from its object a click usually lands, in metres: a few pixels of a room shown on a screen.
const CLICK_SCALE: f64 = 0.02;
/// Few degrees of freedom give heavy tails, so that a careless click still favours the nearer object.
const CLICK_DEGREES_OF_FREEDOM: f64 = 2.0;
/// The share of gestures that say nothing about what is meant. Far from the aim, all objects are thus equally unlikely.
const STRAY_SHARE: f64 = 0.002;
/// The extent assumed of an object whose size is unknown, in metres: something small that a gripper holds.
const UNKNOWN_EXTENT: f64 = 0.05;
/// Past this many metres a ray grazes the plane, and a degree moves the place by metres.
const FARTHEST_PLACE: f64 = 15.0;

/// A kernel density over the directions in which someone means to point.
#[derive(Clone, Debug, PartialEq)]
pub struct DirectionDensity {
    /// Where the rays start: the eyes.
    pub origin: Point,
    /// The unit direction of highest density.
    pub mode: Vector,
    /// The kernels' unit directions, each with its weight. The weights sum to one.
    pub kernels: Vec<(Vector, f64)>,
    /// Each Student-t kernel's scale in yaw and in pitch.
    pub scale: [f64; 2],
    /// Each kernel's degrees of freedom.
    pub degrees_of_freedom: f64,
}

impl DirectionDensity {
    /// The density, per steradian, of pointing like this at a box.
    fn at(&self, center: &Point, extent: &Vector) -> f64 {
        let sight = center - self.origin;
        let Some(toward) = sight.try_normalize(f64::EPSILON) else { return 0.0 };
        let left = Vector::z().cross(&toward).try_normalize(f64::EPSILON).unwrap_or_else(Vector::y);
        let up = toward.cross(&left);

        // The box may be turned any way about z. People aim anywhere on it, and a uniform spread has variance w²/12.
        let width = extent.xy().norm() / 2f64.sqrt();
        let height = (extent.z * up.z).hypot(width * toward.z);
        let widen = |scale: f64, across: f64| scale.hypot(2.0 * (across / 2.0).atan2(sight.norm()) / 12f64.sqrt());
        let (yaw_scale, pitch_scale) = (widen(self.scale[0], width), widen(self.scale[1], height));

        let stretch = [yaw_scale.powi(-2), pitch_scale.powi(-2)];
        let (freedom, axes) = (self.degrees_of_freedom, [toward, left, up].map(Into::into));
        // Every fitted model has four degrees of freedom. Their whole power needs no call, so that loop vectorises.
        let sum = if freedom == 4.0 {
            sum_kernels(&self.kernels, axes, stretch, |squared| (1.0 + squared / 4.0).powi(-3))
        } else {
            sum_kernels(&self.kernels, axes, stretch, |squared| (1.0 + squared / freedom).powf(-(freedom + 2.0) / 2.0))
        };
        sum / (TAU * yaw_scale * pitch_scale)
    }
}

/// The weighted sum of `tail` over each kernel's squared distance, in scales, from the first of three axes.
///
/// Distances are chords, as in Lambert's equal-area map: that keeps densities per steradian, and needs no trigonometry.
fn sum_kernels(kernels: &[(Vector, f64)], axes: [[f64; 3]; 3], stretch: [f64; 2], tail: impl Fn(f64) -> f64) -> f64 {
    let term = |(direction, weight): &(Vector, f64)| {
        let [x, y, z]: [f64; 3] = (*direction).into();
        let along = |axis: [f64; 3]| x * axis[0] + y * axis[1] + z * axis[2];
        // Straight ahead and straight behind have no bearing of their own.
        let (left, up) = (along(axes[1]).powi(2) + f64::EPSILON, along(axes[2]).powi(2));
        weight * tail(2.0 * (1.0 - along(axes[0])) * (left * stretch[0] + up * stretch[1]) / (left + up))
    };
    // A compiler may not reorder a sum of floats, so the terms are made apart from it.
    const BATCH: usize = 32;
    let mut terms = [0.0; BATCH];
    let batch = |kernels: &[(Vector, f64)]| {
        terms.iter_mut().zip(kernels).for_each(|(slot, kernel)| *slot = term(kernel));
        terms[..kernels.len()].iter().sum::<f64>()
    };
    kernels.chunks(BATCH).map(batch).sum()
}

/// The density, per cubic metre, of a click meant for a box: level inside it, with Student-t tails outside.
fn click_density(click: &Point, center: &Point, extent: &Vector) -> f64 {
    let outside = ((click - center).abs() - extent / 2.0).sup(&Vector::zeros());
    let squared = outside.norm_squared() / CLICK_SCALE.powi(2);
    let volume = extent.add_scalar(TAU.sqrt() * CLICK_SCALE).product();
    (1.0 + squared / CLICK_DEGREES_OF_FREEDOM).powf(-(CLICK_DEGREES_OF_FREEDOM + 3.0) / 2.0) / volume
}

/// What a gesture is aimed at.
#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    /// An arm's ray.
    Ray(DirectionDensity),
    /// A place given outright, such as a click.
    Place(Point),
}

/// One act of pointing.
#[derive(Clone, Debug, PartialEq)]
pub struct Gesture {
    /// A later gesture with the same id replaces this one.
    pub id: u64,
    /// The hand, for a ray.
    pub hand: Option<BodyPart>,
    /// Where that hand was held, if the ray was made from the eyes and the hand.
    pub hand_position: Option<Point>,
    /// When the hold began.
    pub start: Seconds,
    /// When the hold ended, or was last seen.
    pub end: Seconds,
    /// Whether the arm is still held there.
    pub in_progress: bool,
    /// Whether it was a click or a trigger press, which cannot be a stray movement.
    pub deliberate: bool,
    /// What it is aimed at.
    pub aim: Aim,
}

impl Gesture {
    /// A place pointed at deliberately at one moment, by no hand that is tracked.
    pub fn click(id: u64, time: Seconds, place: Point) -> Self {
        let (aim, hand, hand_position) = (Aim::Place(place), None, None);
        Self { id, hand, hand_position, start: time, end: time, in_progress: false, deliberate: true, aim }
    }

    /// How much likelier this gesture is if it means the box at `center` than if it is aimed at nothing known.
    /// One is no evidence. The result is always finite and above zero.
    pub fn likelihood(&self, center: &Point, size: Option<&Vector>) -> f64 {
        let extent = size.map_or(Vector::repeat(UNKNOWN_EXTENT), Vector::abs);
        let ratio = match &self.aim {
            Aim::Ray(density) => density.at(center, &extent) * AIMLESS_SOLID_ANGLE,
            Aim::Place(click) => click_density(click, center, &extent) * AIMLESS_VOLUME,
        };
        if ratio.is_finite() && ratio >= 0.0 { STRAY_SHARE + (1.0 - STRAY_SHARE) * ratio } else { 1.0 }
    }

    /// The likeliest place meant on the horizontal plane at `height`, or the place given outright.
    /// `None` if the ray does not meet the plane.
    pub fn place(&self, height: f64) -> Option<Point> {
        match &self.aim {
            Aim::Place(place) => Some(*place),
            Aim::Ray(DirectionDensity { origin, mode, .. }) => {
                let range = (height - origin.z) / mode.z;
                (range > 0.0 && range <= FARTHEST_PLACE).then(|| origin + mode * range)
            }
        }
    }

    /// The report that takes this gesture back, as when a hold turns out to have been part of a wave.
    pub fn withdrawn(mut self) -> Self {
        if let Aim::Ray(density) = &mut self.aim {
            density.kernels.clear();
        }
        self
    }

    /// Whether it only takes back the earlier gesture with its id. Its ray then has no kernels.
    pub fn is_withdrawn(&self) -> bool {
        matches!(&self.aim, Aim::Ray(density) if density.kernels.is_empty())
    }

    /// The origin and unit direction of the likeliest ray; `None` for a place given outright.
    pub fn ray(&self) -> Option<(Point, Vector)> {
        match &self.aim {
            Aim::Ray(density) => Some((density.origin, density.mode)),
            Aim::Place(_) => None,
        }
    }
}

/// The pointing stage's report.
#[derive(Clone, Debug, PartialEq)]
pub struct Pointing {
    /// Every pose up to this time has been looked at.
    pub seen_until: Seconds,
    /// The gestures that are new or have changed.
    pub gestures: Vec<Gesture>,
}

/// What a gesture turned out to be aimed at, for fitting the pointing model to the person.
#[derive(Clone, Debug, PartialEq)]
pub struct PointingFeedback {
    /// When that became known.
    pub stamp: Seconds,
    /// The gesture.
    pub gesture: Gesture,
    /// The object's id.
    pub object: String,
    /// Its centre.
    pub target: Point,
    /// Whether the person said so outright. Otherwise they let the robot's choice stand.
    pub confirmed: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    const EYES: Point = Point::new(0.0, 0.0, 1.6);

    fn gesture(aim: Aim) -> Gesture {
        Gesture {
            id: 0,
            hand: None,
            hand_position: None,
            start: 0.0,
            end: 1.0,
            in_progress: false,
            deliberate: false,
            aim,
        }
    }

    fn ray_at(target: Point) -> Gesture {
        let mode = (target - EYES).normalize();
        let kernels = vec![(mode, 1.0)];
        gesture(Aim::Ray(DirectionDensity { origin: EYES, mode, kernels, scale: [0.05; 2], degrees_of_freedom: 4.0 }))
    }

    #[test]
    fn a_ray_density_sums_to_one_over_the_sphere() {
        let pointing = ray_at(Point::new(2.0, 1.0, 0.0));
        let step = PI / 200.0;
        let mut sum = 0.0;
        for pitch in (0..200).map(|row| (f64::from(row) + 0.5) * step - PI / 2.0) {
            for yaw in (0..400).map(|column| f64::from(column) * step) {
                let center = EYES + 2.0 * Vector::new(pitch.cos() * yaw.cos(), pitch.cos() * yaw.sin(), pitch.sin());
                sum += pointing.likelihood(&center, None) / AIMLESS_SOLID_ANGLE * pitch.cos() * step * step;
            }
        }
        assert!((sum - 1.0).abs() < 0.02, "{sum}");
    }

    #[test]
    fn a_sofa_is_a_bigger_target_than_a_cup_but_a_cup_on_the_ray_wins() {
        let (sofa, cup) = (Vector::new(2.0, 0.9, 0.8), Vector::repeat(0.1));
        let (center, arm_rest) = (Point::new(3.0, 0.0, 0.4), Point::new(3.0, 0.8, 0.5));
        let pointing = ray_at(arm_rest);
        assert!(pointing.likelihood(&center, Some(&sofa)) > 3.0);
        assert!(pointing.likelihood(&center, Some(&cup)) < 1.0);
        assert!(pointing.likelihood(&arm_rest, Some(&cup)) > 10.0 * pointing.likelihood(&center, Some(&sofa)));
        assert!(pointing.likelihood(&Point::new(-3.0, -0.8, 2.7), None) < 0.01, "straight behind");
    }

    #[test]
    fn a_click_is_sharp_yet_heavy_tailed() {
        let click = gesture(Aim::Place(Point::origin()));
        let block_at = |x| click.likelihood(&Point::new(x, 0.0, 0.0), Some(&Vector::repeat(0.05)));
        assert!(block_at(0.02) > 50.0 * block_at(0.1));
        assert!(block_at(0.12) > 10.0 && block_at(0.6) < 0.1);
    }

    #[test]
    fn a_place_is_where_the_ray_meets_the_plane() {
        let target = Point::new(1.0, -0.5, 0.75);
        assert!((ray_at(target).place(0.75).unwrap() - target).norm() < 1e-9);
        assert_eq!(ray_at(Point::new(1.0, 0.0, 1.6)).place(0.0), None);
        assert_eq!(ray_at(Point::new(1.0, 0.0, 2.0)).place(0.0), None);
    }

    #[test]
    fn a_broken_gesture_is_no_evidence() {
        assert_eq!(ray_at(Point::new(f64::NAN, 0.0, 0.0)).likelihood(&Point::origin(), None), 1.0);
    }
}
