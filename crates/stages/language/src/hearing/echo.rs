//! Tells the robot's own words, come back through the microphone, from a person's.

use crate::hearing::distance::{to_part, within};
use crate::hearing::{Ear, Role, Word, joined};

/// An echo loses or changes up to this share of its sounds.
const GARBLED: f64 = 0.35;
/// A word this near one that the robot said may be that word, garbled.
const SAME_WORD: f64 = 0.26;
/// Unstressed words are garbled more: "the" comes back as "that".
const SAME_SMALL_WORD: f64 = 0.55;

impl Ear {
    /// Whether `heard` is most of what the robot `said`, with nothing of a person's own added.
    pub(crate) fn is_echo(&self, heard: &[Word], said: &[Word]) -> bool {
        let (sounds, said_sounds) = (self.sounds(&joined(heard)), self.sounds(&joined(said)));
        let said_words: Vec<_> =
            said.iter().flat_map(|word| word.form.split(' ')).map(|word| self.sounds(word)).collect();
        let could_be_echo = |word: &Word| {
            let most = match word.role {
                Role::Not => return said.iter().any(|word| word.role == Role::Not),
                Role::Reply => 0.0,
                Role::Demonstrative => SAME_SMALL_WORD,
                Role::Verb | Role::Attribute | Role::Thing | Role::Relation => SAME_WORD,
                _ => return true,
            };
            let mut parts = word.form.split(' ').map(|part| self.sounds(part));
            parts.all(|part| said_words.iter().any(|said| within(&part, said, most).is_some()))
        };
        // People pick up a few of the robot's words, but seldom most of them.
        let is_most_of_it = 2 * sounds[0].len() >= said_sounds[0].len();
        is_most_of_it && to_part(&sounds, &said_sounds) <= GARBLED && heard.iter().all(could_be_echo)
    }

    /// Whether `heard` is sound for sound a stretch of what the robot `said`. "No" is in "I don't know", and is not.
    pub(crate) fn is_part_of(&self, heard: &[Word], said: &[Word]) -> bool {
        let is_reply = heard.iter().any(|word| word.role == Role::Reply);
        !is_reply && !heard.is_empty() && to_part(&self.sounds(&joined(heard)), &self.sounds(&joined(said))) == 0.0
    }
}
