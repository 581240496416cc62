//! The stage's settings.

use ostend_core::{Seconds, SettingError, Vector, wrong_setting};
use serde::{Deserialize, Serialize};

/// The longest dwell that can be asked for. It bounds the poses kept.
pub(crate) const LONGEST_DWELL: Seconds = 1.5;

/// Which turns the model learns from during use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Adapt {
    /// None.
    #[serde(alias = "Never", alias = "NEVER")]
    Never,
    /// Those in which the person answered a question about the object, or corrected it.
    #[default]
    #[serde(alias = "Confirmed", alias = "CONFIRMED")]
    Confirmed,
    /// Also those in which they let the robot's choice stand.
    #[serde(alias = "Accepted", alias = "ACCEPTED")]
    Accepted,
}

/// What counts as a gesture. Lengths are in metres and times in seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PointingConfig {
    /// A model written by `ostend calibrate` or `ostend train pointing`; empty means the shipped one.
    pub model: String,
    /// Which turns the model learns from during use.
    pub adapt: Adapt,
    /// How far the tracker may misplace the hand against the head, beyond what the model allows for.
    pub tracking_error: f64,
    /// Whether a trigger press aims along the controller, as a laser pointer does. That needs no head.
    pub along_controller: bool,
    /// How far out from the head a pointing hand is at least. Nearer, it is at the face, the chest or the side.
    pub min_reach: f64,
    /// How far below the head a pointing hand is at most, unless the arm is straight.
    pub max_drop: f64,
    /// The distance from head to hand at which a low arm counts as straight, as for pointing at the floor nearby.
    pub straight_arm: f64,
    /// How long the hand must dwell.
    pub dwell_time: Seconds,
    /// How far the hand may move in that time.
    pub dwell_radius: f64,
    /// A new hold this near the last one, with the arm still up, corrects that gesture and is not another.
    pub correction_radius: f64,
    /// A hand that has been still for this long rests on something, and its gesture ends.
    pub max_hold: Seconds,
    /// A gap in tracking this long ends a gesture.
    pub max_gap: Seconds,
    /// The time between reports while nothing begins or ends.
    pub report_period: Seconds,
}

impl Default for PointingConfig {
    fn default() -> Self {
        Self {
            model: String::new(),
            adapt: Adapt::default(),
            // A Vive is as exact as the motion capture that the model was fitted to.
            tracking_error: 0.0,
            along_controller: false,
            // In Dalsgaard's recordings 99% of resting hands are nearer, and 99% of pointing hands are farther.
            min_reach: 0.25,
            // Their lowest pointing hands. A forearm held level at the waist is lower.
            max_drop: 0.52,
            // An adult's head to shoulder, plus most of the arm.
            straight_arm: 0.72,
            // Longer than the turn of a swinging arm, shorter than a quick point.
            dwell_time: 0.2,
            // Four degrees at arm's length: above tremor and tracker noise.
            dwell_radius: 0.035,
            // Seven degrees at arm's length, about the error of the ray itself.
            correction_radius: 0.06,
            // Twice the longest hold in those recordings.
            max_hold: 12.0,
            // Seven lost poses in a row at 30 Hz.
            max_gap: 0.25,
            // Shorter than any word.
            report_period: 0.1,
        }
    }
}

impl PointingConfig {
    /// Says which setting is out of range, if any.
    pub fn validate(&self) -> Result<(), SettingError> {
        let settings = [
            ("min_reach", self.min_reach),
            ("max_drop", self.max_drop),
            ("straight_arm", self.straight_arm),
            ("dwell_time", self.dwell_time),
            ("dwell_radius", self.dwell_radius),
            ("correction_radius", self.correction_radius),
            ("max_hold", self.max_hold),
            ("max_gap", self.max_gap),
            ("report_period", self.report_period),
        ];
        if let Some((name, value)) = settings.iter().find(|(_, value)| !(value.is_finite() && *value > 0.0)) {
            return Err(wrong_setting!(name, "must be a number above zero, not {value}"));
        }
        if !(self.tracking_error.is_finite() && self.tracking_error >= 0.0) {
            return Err(wrong_setting!(
                "tracking_error",
                "must be a number, zero or more, not {}",
                self.tracking_error
            ));
        }
        if self.dwell_time > LONGEST_DWELL.min(self.max_hold) {
            return Err(wrong_setting!(
                "dwell_time",
                "must be within max_hold and {LONGEST_DWELL} s, not {}",
                self.dwell_time
            ));
        }
        Ok(())
    }

    /// Whether a hand at this offset from the head is raised and extended.
    pub(crate) fn is_raised(&self, arm: &Vector) -> bool {
        let reach = if arm.z > 0.0 { arm.norm() } else { arm.xy().norm() };
        reach >= self.min_reach
            && arm.norm().is_finite()
            && (-arm.z <= self.max_drop || arm.norm() >= self.straight_arm)
    }
}
