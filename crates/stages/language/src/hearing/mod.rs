//! What comes between a recogniser and the parser. A [`Gate`] says which utterances are meant for the robot, and a
//! language's [`Ear`] mends the words of those that are: sound-alikes, and what the speaker took back in mid-sentence.

mod config;
mod distance;
mod echo;
pub(crate) mod expected;
mod gate;
pub(crate) mod mend;
mod repair;
mod retrace;
mod spelling;
pub(crate) mod stops;

use ostend_core::Role;
use serde::Deserialize;

pub use config::HearingConfig;
pub use gate::{Gate, Verdict};
pub use repair::Entry;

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
    /// What makes a prohibition of a command, when it is said before the verb.
    forbidders: Vec<String>,
    /// A command or two, which show a recogniser what kind of speech to expect.
    pub example: String,
}

/// A word, or several that are listed together.
#[derive(Clone, Debug)]
pub struct Word {
    /// In lower case.
    pub form: String,
    /// Its likeliest part.
    pub role: Role,
}

fn joined(words: &[Word]) -> String {
    words.iter().map(|word| word.form.as_str()).collect::<Vec<_>>().join(" ")
}
