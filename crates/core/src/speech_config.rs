//! The parameters of the built-in recogniser and voice.

use crate::{SettingError, wrong_setting};
use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// How sound becomes text, and text sound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SpeechConfig {
    /// The name of a downloaded Whisper model, or a folder with one. Empty means the default for the language.
    pub model: String,
    /// How many threads recognise.
    pub threads: usize,
    /// The silence that ends an utterance, in seconds.
    pub pause: f64,
    /// A program and its arguments, which writes WAV or raw 16-bit sound to its standard output.
    pub microphone: Vec<String>,
    /// A topic to take sound from in place of the microphone, or empty.
    pub audio_topic: String,
    /// The samples a second of sound that does not say.
    pub rate: usize,
    /// Its channels.
    pub channels: usize,
    /// A program and its arguments, which reads text and writes sound. `{language}` stands for the language's code.
    pub synthesiser: Vec<String>,
    /// A program and its arguments, which plays that sound. Empty if the synthesiser plays it itself.
    pub player: Vec<String>,
    /// An action to speak through in place of those two, or empty.
    pub say_action: String,
}

impl Default for SpeechConfig {
    fn default() -> Self {
        let command = |line: &str| line.split(' ').map(str::to_owned).collect();
        Self {
            model: String::new(),
            threads: 2,
            // Longer than most pauses within a sentence, and still an answer within a second.
            pause: 0.8,
            microphone: command("arecord -q -t raw -f S16_LE -r 16000 -c 1 -B 100000"),
            audio_topic: String::new(),
            rate: 16_000,
            channels: 1,
            synthesiser: command("espeak-ng --stdin --stdout -v {language}"),
            player: command("aplay -q"),
            say_action: String::new(),
        }
    }
}

impl SpeechConfig {
    /// The error names the parameter and its range.
    pub fn validate(&self) -> Result<(), SettingError> {
        check("threads", self.threads, 1..=64)?;
        check("pause", self.pause, 0.3..=5.0)?;
        Self::check_format(self.rate, self.channels)
    }

    /// Refuses a format that no microphone has.
    pub fn check_format(rate: usize, channels: usize) -> Result<(), SettingError> {
        check("rate", rate, 8000..=192_000).and(check("channels", channels, 1..=32))
    }
}

fn check<T: PartialOrd + Display>(name: &str, value: T, range: RangeInclusive<T>) -> Result<(), SettingError> {
    match range.contains(&value) {
        true => Ok(()),
        false => Err(wrong_setting!(name, "is {value}; it must be from {} to {}", range.start(), range.end())),
    }
}
