//! What comes between a recogniser and the parser. A [`Gate`] says which utterances are meant for the robot, and a
//! language's [`Ear`] mends the words of those that are: sound-alikes, and what the speaker took back in mid-sentence.

mod config;
mod distance;
mod echo;
mod expected;
mod gate;
mod repair;
mod retrace;
mod speech_config;
mod spelling;

use serde::Deserialize;

pub use config::HearingConfig;
pub use expected::Expected;
pub use gate::{Gate, Verdict};
pub use repair::{Entry, Repair};
pub use speech_config::SpeechConfig;

/// How a language sounds: the `hearing` section of its word files. With none, words sound as they are spelt.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ear {
    /// The letters that `V` stands for in a rule.
    vowels: String,
    spelling: Vec<spelling::Rule>,
    /// What people say between a slip and its correction.
    edits: Vec<String>,
    halts: Vec<String>,
    /// A command or two, which show a recogniser what kind of speech to expect.
    example: String,
}

/// The part that a word can play, as far as hearing cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// "Take".
    Verb,
    /// "Stop".
    Stop,
    /// "Yes", "no".
    Reply,
    /// "Not".
    Not,
    /// "The".
    Article,
    /// "This".
    Demonstrative,
    /// "Your".
    Owner,
    /// "It".
    Pronoun,
    /// "There".
    Place,
    /// "Red", "left".
    Attribute,
    /// "One".
    Dummy,
    /// A name of something in the scene.
    Thing,
    /// A name of something that is not.
    Absent,
    /// "Behind".
    Relation,
    /// "Me", "you".
    Party,
    /// A comma, or the end of a sentence.
    Pause,
    /// Any other word of the grammar.
    Other,
    /// A word of neither the grammar nor the scene, that names no thing.
    Stray,
}

/// A word, or several that are listed together.
#[derive(Clone, Debug)]
pub struct Word {
    /// In lower case.
    pub form: String,
    /// Its likeliest part.
    pub role: Role,
}

impl Role {
    fn is_determiner(self) -> bool {
        matches!(self, Self::Article | Self::Demonstrative | Self::Owner)
    }

    fn is_noun(self) -> bool {
        matches!(self, Self::Thing | Self::Absent | Self::Dummy)
    }
}

fn joined(words: &[Word]) -> String {
    words.iter().map(|word| word.form.as_str()).collect::<Vec<_>>().join(" ")
}
