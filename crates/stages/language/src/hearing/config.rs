//! The gate's parameters.

use ostend_core::{SettingError, wrong_setting};
use serde::{Deserialize, Serialize};

/// Which speech is listened to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HearingConfig {
    /// What an utterance must start with; empty means nothing.
    pub wake_word: String,
    /// How long the wake word said alone, or a question of the robot's, stands in for the wake word, in seconds.
    pub wake_time: f64,
    /// How long after the robot has spoken its words may still come back as text, in seconds. Zero drops none.
    pub echo_time: f64,
    /// Speech that ended longer ago than this is dropped, in seconds.
    pub max_age: f64,
}

impl Default for HearingConfig {
    fn default() -> Self {
        Self {
            wake_word: String::new(),
            // About what smart speakers allow, with the robot's question spoken within it.
            wake_time: 10.0,
            // A synthesiser's start and a slow recogniser's delay, with as much again to spare.
            echo_time: 6.0,
            // Three times a slow recogniser's delay; by then the person has given up or said it again.
            max_age: 5.0,
        }
    }
}

impl HearingConfig {
    /// The error names the parameter and its range.
    pub fn validate(&self) -> Result<(), SettingError> {
        const HOUR: f64 = 3600.0;
        if !self.wake_word.trim().is_empty() && !self.wake_word.chars().any(char::is_alphanumeric) {
            return Err(wrong_setting!("wake_word", "is {:?}, which cannot be said", self.wake_word));
        }
        let times = [("wake_time", self.wake_time), ("echo_time", self.echo_time), ("max_age", self.max_age)];
        let wrong = times.into_iter().find(|(_, value)| !(0.0..=HOUR).contains(value));
        wrong.map_or(Ok(()), |(name, value)| Err(wrong_setting!(name, "is {value}; it must be from 0 to {HOUR}")))
    }
}
