//! What a recogniser is told beforehand.

use std::collections::BTreeMap;
use std::sync::Arc;

/// What is likely to be said in a scene.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expected {
    /// The language's code.
    pub language: String,
    /// A command or two, which show what kind of speech to expect.
    pub example: String,
    /// What the scene's things and colours are called.
    pub names: Vec<String>,
    /// The other words that commands are made of.
    pub words: Vec<String>,
    /// The part and the meaning of those words that have one alone.
    pub senses: BTreeMap<String, (Role, String)>,
    /// The words and phrases that cancel.
    pub stops: Vec<String>,
    /// What makes a prohibition of a command, when it is said before the verb.
    pub forbidders: Vec<String>,
}

/// Says what would come of a transcript.
pub type Interpreter = Arc<dyn Fn(&str) -> Gist + Send + Sync>;

/// What would come of a transcript, with no gesture and nothing said before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gist {
    /// Its kind.
    pub purport: Purport,
    /// The same for all transcripts that mean the same.
    pub meaning: String,
    /// The same for all whose likeliest deed is the same, though the robot might ask first.
    pub guess: String,
}

impl Gist {
    /// Whether it makes no difference which of the two was said.
    pub fn is_like(&self, other: &Self) -> bool {
        self.purport == other.purport && self.meaning == other.meaning
    }
}

/// The kinds of transcript that hearing tells apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purport {
    /// It would be acted on.
    Deed,
    /// It agrees, or lets the robot go on.
    Consent,
    /// It forbids or stops.
    Ban,
    /// It is a request whose words make no sense.
    Garbled,
    /// Anything else.
    #[default]
    Other,
}

impl Expected {
    /// Makes the wake word the first of the names, unless it is blank.
    pub fn add_wake_word(&mut self, word: &str) {
        if !word.trim().is_empty() {
            self.names.insert(0, word.trim().to_owned());
        }
    }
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

impl Role {
    /// Whether it may begin a noun phrase.
    pub fn is_determiner(self) -> bool {
        matches!(self, Self::Article | Self::Demonstrative | Self::Owner)
    }

    /// Whether it may head one.
    pub fn is_noun(self) -> bool {
        matches!(self, Self::Thing | Self::Absent | Self::Dummy)
    }
}
