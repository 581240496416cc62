//! Gestures whose targets are known.

use ostend_core::{Body, BodyPart, Point, PointingFeedback, Vector};

use crate::arm::Arm;
use crate::density::Spread;
use crate::model::{Posture, Style};
use crate::{PointingConfig, PointingModel};

/// A target more than 60° off the arm was not what the arm pointed at.
const LEAST_COSINE: f64 = 0.5;

/// One gesture with a known target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    side: BodyPart,
    posture: Posture,
    /// The unit direction from the eyes to the target.
    sight: Vector,
    /// The distance from the eyes to the hand.
    pub(crate) arm_length: f64,
    pub(crate) pitch: f64,
    /// How far inward and up from the hand the line of sight to the target passes.
    pub(crate) offset: [f64; 2],
}

impl Example {
    /// The last gesture in `bodies`, as one meant for `target`. `None` if there is none, or it is aimed elsewhere.
    pub fn from_last_gesture(bodies: &[Body], target: &Point, config: &PointingConfig) -> Option<Self> {
        let last_hold = |side| {
            let mut arm = Arm::new(side);
            let ended = bodies.iter().filter_map(|body| arm.observe(body, config)).last();
            let withdrawn = arm.take_withdrawn();
            let ended = ended.filter(|hold| withdrawn.iter().all(|other| other.number != hold.number));
            arm.lose(config).or(ended).map(|hold| (side, hold))
        };
        let holds = [BodyPart::LeftHand, BodyPart::RightHand].into_iter().filter_map(last_hold);
        let (side, hold) = holds.max_by(|(_, a), (_, b)| a.end.total_cmp(&b.end))?;
        Self::new(side, hold.spread.mean(), target)
    }

    pub(crate) fn from_feedback(feedback: &PointingFeedback, config: &PointingConfig) -> Option<Self> {
        let gesture = &feedback.gesture;
        let posture = Posture { eyes: gesture.ray()?.0, hand: gesture.hand_position? };
        Self::new(gesture.hand?, posture, &feedback.target).filter(|_| config.is_raised(&posture.arm()))
    }

    fn new(side: BodyPart, posture: Posture, target: &Point) -> Option<Self> {
        let (arm, sight) = (posture.arm(), (target - posture.eyes).normalize());
        let cosine = sight.dot(&arm.normalize());
        let offset = posture.across(side).map(|axis| arm.norm() * sight.dot(&axis) / cosine);
        (cosine >= LEAST_COSINE).then_some(Self {
            side,
            posture,
            sight,
            arm_length: arm.norm(),
            pitch: posture.pitch(),
            offset,
        })
    }

    /// The angle by which a model's likeliest ray misses the target.
    pub(crate) fn miss(&self, model: &PointingModel) -> f64 {
        Spread::still(self.posture).density(self.side, model, 0.0).mode.angle(&self.sight)
    }

    /// The angles, in yaw and pitch, by which a style misses the target.
    pub(crate) fn error(&self, style: &Style) -> [f64; 2] {
        let expected = style.offset(self.pitch);
        [0, 1].map(|axis| (self.offset[axis] - expected[axis]) / self.arm_length)
    }
}
