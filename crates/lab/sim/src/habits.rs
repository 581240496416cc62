//! One person's build, and their way of pointing.
//!
//! The pointing error is not drawn from Ostend's model of it. It comes of an arm that hangs from a shoulder, of
//! sighting with one eye, and of trackers that sit at neither the eye nor the fingertip.

use ostend_core::{BodyPart, Point, Rotation, Seconds, Vector};

use crate::chance::Chance;

/// A headset's tracked point is this far in front of the eyes.
pub(crate) const HEADSET_DEPTH: f64 = 0.07;
/// A controller's tracked point is this far behind the tip that people aim with.
const CONTROLLER_DEPTH: f64 = 0.1;
/// Half the distance between the pupils.
const EYE_OFFSET: f64 = 0.032;
/// A shoulder joint's place from between the eyes, in eye heights: ahead, outward and up.
const SHOULDER: [f64; 3] = [-0.05, 0.11, -0.135];
/// From the shoulder to the fingertip, in eye heights.
const ARM: f64 = 0.46;

pub(crate) struct Habits {
    pub eye_height: f64,
    pub hand: BodyPart,
    /// How long a word takes.
    pub word_time: Seconds,
    /// One for the left eye, minus one for the right.
    sighting_eye: f64,
    /// One puts the tip on the line of sight; zero aims the whole arm.
    sighting: f64,
    /// The share of its length to which the arm is stretched.
    stretch: f64,
    /// How far off they always aim, in yaw and pitch.
    bias: [f64; 2],
    /// The deviation of each aim from that.
    scatter: f64,
}

impl Habits {
    pub fn new(chance: &mut Chance) -> Self {
        Self {
            eye_height: chance.between(1.45, 1.78),
            hand: if chance.happens(0.1) { BodyPart::LeftHand } else { BodyPart::RightHand },
            word_time: chance.between(0.26, 0.4),
            sighting_eye: if chance.happens(0.3) { 1.0 } else { -1.0 },
            sighting: chance.between(0.7, 1.0),
            stretch: chance.between(0.85, 1.0),
            bias: [(); 2].map(|()| chance.normal(1.5f64.to_radians())),
            scatter: chance.between(1.2, 2.4).to_radians(),
        }
    }

    pub fn eyes(&self) -> Point {
        Point::new(0.0, 0.0, self.eye_height)
    }

    pub fn shoulder(&self, side: BodyPart, heading: f64) -> Point {
        let [ahead, outward, up] = SHOULDER;
        let left = if side == BodyPart::LeftHand { outward } else { -outward };
        self.eyes() + facing(heading, 0.0) * Vector::new(ahead, left, up) * self.eye_height
    }

    /// Where the controller hangs at rest.
    pub fn resting(&self, side: BodyPart, heading: f64) -> Point {
        let arm = Vector::new(0.15, 0.0, -1.0).normalize() * (ARM * self.eye_height - CONTROLLER_DEPTH);
        self.shoulder(side, heading) + facing(heading, 0.0) * arm
    }

    /// The error of one aim, in yaw and pitch. One in twenty is careless.
    pub fn miss(&self, chance: &mut Chance) -> [f64; 2] {
        let scatter = if chance.happens(0.05) { 3.0 * self.scatter } else { self.scatter };
        self.bias.map(|bias| bias + chance.normal(scatter))
    }

    /// Where the controller is when they mean `target` and are off by `miss`.
    pub fn aiming(&self, target: Point, heading: f64, miss: [f64; 2]) -> Point {
        let [yaw, pitch] = angles(target - self.eyes());
        let distance = (target - self.eyes()).norm();
        let aim = self.eyes() + facing(yaw + miss[0], pitch + miss[1]) * Vector::x() * distance;
        let eye = self.eyes() + facing(yaw, 0.0) * Vector::y() * self.sighting_eye * EYE_OFFSET;
        let (shoulder, reach) = (self.shoulder(self.hand, heading), self.stretch * ARM * self.eye_height);

        // The tip is where the line of sight leaves the sphere that the arm can reach.
        let (sight, from_shoulder) = ((aim - eye).normalize(), eye - shoulder);
        let along = sight.dot(&from_shoulder);
        let range = (along.powi(2) - from_shoulder.norm_squared() + reach.powi(2)).sqrt() - along;
        let sighted = (from_shoulder + sight * range).normalize();
        let arm = (aim - shoulder).normalize().lerp(&sighted, self.sighting).normalize();
        shoulder + arm * (reach - CONTROLLER_DEPTH)
    }
}

/// Turns x to this yaw, and this pitch above the horizon.
pub(crate) fn facing(yaw: f64, pitch: f64) -> Rotation {
    Rotation::from_euler_angles(0.0, -pitch, yaw)
}

/// The yaw and pitch of a direction.
pub(crate) fn angles(direction: Vector) -> [f64; 2] {
    [direction.y.atan2(direction.x), direction.z.atan2(direction.xy().norm())]
}
