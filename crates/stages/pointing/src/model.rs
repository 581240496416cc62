//! How the line from the eyes through the hand misses what a person means.

use ostend_core::{BodyPart, Invalid, Point, Vector, invalid};
use serde::{Deserialize, Serialize};

/// The version of the model file's format.
pub(crate) const VERSION: u32 = 1;

/// Where people aim, given where their head and hand are.
///
/// The ray meant passes a few centimetres beside the tracked point of the hand. How far depends on the style of
/// pointing, such as sighting over the fingertip or aiming along the arm. The style is not known, so all are mixed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PointingModel {
    pub(crate) version: u32,
    pub(crate) styles: Vec<Style>,
    /// The Student-t scale of the remaining error, in yaw and in pitch.
    pub(crate) scale: [f64; 2],
    pub(crate) degrees_of_freedom: f64,
    /// How many gestures of one person it was fitted to; zero for a model of people at large.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) personal_gestures: usize,
}

fn is_zero<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One way of pointing: the ray passes this many metres from a hand at eye level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Style {
    pub share: f64,
    /// To the left of a right hand, and to the right of a left hand.
    pub inward: f64,
    pub up: f64,
    /// How much each grows with a radian of the arm's pitch. People differ in this, so only personal fits have it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub per_pitch: [f64; 2],
}

impl Style {
    /// Inward and up.
    pub fn offset(&self, pitch: f64) -> [f64; 2] {
        [self.inward + self.per_pitch[0] * pitch, self.up + self.per_pitch[1] * pitch]
    }
}

impl PointingModel {
    /// The shipped model.
    pub fn builtin() -> Self {
        Self::from_json(include_str!("../../../../models/pointing.json")).expect("the shipped pointing model is valid")
    }

    /// Reads a model file's text.
    pub fn from_json(text: &str) -> Result<Self, Invalid> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let not_a_model = |error| invalid!("not a pointing model: {error}");
        let Header { version } = serde_json::from_str(text).map_err(not_a_model)?;
        if version != VERSION {
            return Err(invalid!("a pointing model of version {version}, but this program reads version {VERSION}"));
        }
        let model: Self = serde_json::from_str(text).map_err(not_a_model)?;
        let shares = model.styles.iter().map(|style| style.share);
        if model.styles.is_empty() || shares.chain(model.scale).chain([model.degrees_of_freedom]).any(|x| x <= 0.0) {
            return Err("a pointing model needs a style, and shares, scales and degrees of freedom above zero".into());
        }
        Ok(model)
    }

    /// Four decimals, a tenth of a millimetre, keep the file the same on every machine.
    pub(crate) fn rounded(mut self) -> Self {
        let round = |x: f64| (x * 1e4).round() / 1e4;
        for style in &mut self.styles {
            let [share, inward, up] = [style.share, style.inward, style.up].map(round);
            *style = Style { share, inward, up, per_pitch: style.per_pitch.map(round) };
        }
        self.styles.retain(|style| style.share > 0.0);
        Self { scale: self.scale.map(round), ..self }
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("numbers serialise") + "\n"
    }
}

/// Where the eyes and one hand are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Posture {
    pub eyes: Point,
    pub hand: Point,
}

impl Posture {
    pub fn arm(&self) -> Vector {
        self.hand - self.eyes
    }

    pub fn pitch(&self) -> f64 {
        self.arm().z.atan2(self.arm().xy().norm())
    }

    /// The unit vectors inward and up, across the line of sight. A left hand is the mirror image of a right one.
    pub fn across(&self, side: BodyPart) -> [Vector; 2] {
        let [left, up] = left_and_up(&self.arm().normalize());
        [if side == BodyPart::LeftHand { -left } else { left }, up]
    }

    /// The unit direction meant by someone who points in this style.
    pub fn direction(&self, side: BodyPart, style: &Style) -> Vector {
        let ([inward, up], offset) = (self.across(side), style.offset(self.pitch()));
        (self.arm() + inward * offset[0] + up * offset[1]).normalize()
    }
}

/// The unit vectors in which yaw and pitch grow at a unit direction.
pub(crate) fn left_and_up(direction: &Vector) -> [Vector; 2] {
    let left = Vector::z().cross(direction).try_normalize(f64::EPSILON).unwrap_or_else(Vector::y);
    [left, direction.cross(&left)]
}
