//! The resolver's parameters.

use ostend_core::{SettingError, wrong_setting};
use serde::{Deserialize, Serialize};

/// The resolver stage's parameters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ResolverConfig {
    /// The confidence below which it asks instead of acting.
    pub act_threshold: f64,
    /// Weights made by `ostend train machine`; empty means the built-in ones.
    pub model: String,
    /// The longest that the recogniser takes to send text after the words end, in seconds.
    pub speech_delay: f64,
    /// The longest that words wait for a gesture or a scene that is still on its way, in seconds.
    pub gesture_wait: f64,
    /// How long a command may be started after its words arrive, in seconds.
    pub command_lifetime: f64,
    /// How long a question waits for its answer, in seconds.
    pub question_lifetime: f64,
    /// When it asks for a yes or no.
    pub confirm: Confirm,
    /// Names, ids and actions that need a yes, whatever `confirm` says.
    pub always_confirm: Vec<String>,
    /// Names, ids and actions that it refuses.
    pub refuse: Vec<String>,
    /// The actions that the robot can do; others are declined. Empty means any.
    pub abilities: Vec<String>,
    /// How long a sentence that breaks off waits for its rest before the robot asks, in seconds.
    pub rest_wait: f64,
    /// Whether a command counts as done only once the robot reports so. Otherwise it does until reported failed.
    pub await_results: bool,
    /// How long a deliberate point waits for words before it counts alone, in seconds. Zero is for ever.
    pub point_wait: f64,
    /// Whether the robot holds out what it brings, and waits for the word to let go. Otherwise it sets it down.
    pub hands_over: bool,
    /// A file in which what the robot is taught is kept; empty means that it is forgotten at the end.
    pub memory: String,
}

/// When to ask for a yes or no. Under none of these does it act below the threshold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Confirm {
    /// Before every command.
    #[serde(alias = "Always", alias = "ALWAYS")]
    Always,
    /// Where one candidate is likely but not likely enough.
    #[default]
    #[serde(alias = "Unsure", alias = "UNSURE")]
    Unsure,
    /// It proposes no candidate, and asks "Which?" instead.
    #[serde(alias = "Never", alias = "NEVER")]
    Never,
}

impl Default for ResolverConfig {
    fn default() -> Self {
        Self {
            // A wrong grasp is taken to cost four times what a question does.
            act_threshold: 0.8,
            model: String::new(),
            // Whisper-class recognisers on a CPU, end-of-speech detection included.
            speech_delay: 1.6,
            // A hold is reported 0.2 s after it starts, in reports 0.1 s apart.
            gesture_wait: 0.4,
            // Long enough to finish the command before; short enough for the scene to hold.
            command_lifetime: 10.0,
            // Time to walk round the table and look.
            question_lifetime: 30.0,
            confirm: Confirm::default(),
            always_confirm: Vec::new(),
            refuse: Vec::new(),
            abilities: Vec::new(),
            // A pause for thought, and then the few words that were missing.
            rest_wait: 2.0,
            // Most robots report nothing until they are set up to.
            await_results: false,
            // The last four words of a sentence, and then the recogniser's delay.
            point_wait: 3.0,
            // An executor that does not know of it would let go in mid-air.
            hands_over: false,
            memory: String::new(),
        }
    }
}

impl ResolverConfig {
    /// The error names the parameter and its range.
    pub fn validate(&self) -> Result<(), SettingError> {
        let ranges = [
            ("act_threshold", self.act_threshold, 0.0, 1.0),
            ("speech_delay", self.speech_delay, 0.0, 30.0),
            ("gesture_wait", self.gesture_wait, 0.0, 5.0),
            ("command_lifetime", self.command_lifetime, 0.0, 3600.0),
            ("question_lifetime", self.question_lifetime, 0.0, 3600.0),
            ("rest_wait", self.rest_wait, 0.0, 10.0),
            ("point_wait", self.point_wait, 0.0, 60.0),
        ];
        match ranges.into_iter().find(|(_, value, least, most)| !(*least..=*most).contains(value)) {
            Some((name, value, least, most)) => {
                Err(wrong_setting!(name, "is {value}; it must be from {least} to {most}"))
            }
            None => Ok(()),
        }
    }
}
