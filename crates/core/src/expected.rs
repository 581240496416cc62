//! What a recogniser is told beforehand.

use std::collections::BTreeMap;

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
