//! What a thing looks like, in a form that any phrase can be scored against.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Invalid, invalid};

/// The length of a phrase's vector.
pub const MEANING: usize = 768;

/// Gives the vector of an English phrase, if the model for that is there.
pub type Meanings = Arc<dyn Fn(&str) -> Option<Arc<[f32]>> + Send + Sync>;

/// A weight for each axis of a phrase's vector, and then a bias.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<f32>")]
pub struct Look(Arc<[f32]>);

impl Look {
    /// The log odds that the phrase with this vector describes the thing.
    pub fn odds(&self, meaning: &[f32]) -> f32 {
        self.0[MEANING] + self.0.iter().zip(meaning).map(|(weight, axis)| weight * axis).sum::<f32>()
    }

    /// Its weights and its bias.
    pub fn numbers(&self) -> &[f32] {
        &self.0
    }
}

impl TryFrom<Vec<f32>> for Look {
    type Error = Invalid;

    fn try_from(numbers: Vec<f32>) -> Result<Self, Invalid> {
        let is_sound = numbers.len() == MEANING + 1 && numbers.iter().all(|number| number.abs() < 1e6);
        is_sound.then(|| Self(numbers.into())).ok_or_else(|| invalid!("a look is {} finite numbers", MEANING + 1))
    }
}

/// One of the colours of a thing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tint {
    /// In sRGB.
    pub rgb: [f32; 3],
    /// How much of the thing has it, from 0 to 1.
    pub share: f32,
}
