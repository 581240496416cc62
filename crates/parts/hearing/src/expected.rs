//! What a recogniser is told beforehand.

use std::collections::BTreeMap;

use crate::{Ear, HearingConfig, Role};

/// What is likely to be said in a scene.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Expected {
    pub language: String,
    pub example: String,
    /// What the scene's things and colours are called.
    pub names: Vec<String>,
    pub words: Vec<String>,
    /// The part and the meaning of those words that have one alone.
    pub senses: BTreeMap<String, (Role, String)>,
    /// The words and phrases that cancel.
    pub stops: Vec<String>,
}

impl Expected {
    pub fn add_wake_word(&mut self, config: &HearingConfig) {
        if !config.wake_word.trim().is_empty() {
            self.names.insert(0, config.wake_word.trim().to_owned());
        }
    }
}

impl Ear {
    #[doc(hidden)]
    pub fn example(&self) -> &str {
        &self.example
    }
}
