//! What an object's attributes say of a word: `material: steel`, `state: dirty`, `sterile: false`, `owner: Anna`.

use ostend_core::{Attributes, Step, attribute};
use ostend_lexicon::{Lexicon, normalize};

use crate::grounder::Grounder;

/// Whether they confirm or deny an English modifier; `None` where they are silent.
pub(crate) fn state(lexicon: &Lexicon, attributes: &Attributes, modifier: &str) -> Option<bool> {
    attributes.iter().filter_map(|(key, value)| one_states(lexicon, key, value, modifier)).max()
}

fn one_states(lexicon: &Lexicon, key: &str, value: &str, modifier: &str) -> Option<bool> {
    match attribute::as_flag(value) {
        Some(true) => lexicon.words_state(key, modifier),
        // What is not clean need not be dirty.
        Some(false) => lexicon.words_state(key, modifier).filter(|holds| *holds).map(|_| false),
        None => lexicon.words_state(value, modifier),
    }
}

pub(crate) fn bear_marking(lexicon: &Lexicon, attributes: &Attributes, marking: &str) -> Option<bool> {
    attributes.values().filter_map(|value| lexicon.bears_marking(value, marking)).max()
}

/// Whether the object is that of the owner whom the step names. Nobody knows the speaker's name.
pub(crate) fn name_owner(lexicon: &Lexicon, attributes: &Attributes, step: &Step) -> Option<bool> {
    let owner = normalize(attributes.get(attribute::OWNER)?);
    let is_speaker = |name: &str| matches!(name, attribute::SPEAKER | "me" | "mine");
    match (is_speaker(&step.concept), is_speaker(&owner)) {
        (true, true) => Some(true),
        (false, false) => Some(lexicon.words_state(&owner, &step.concept) == Some(true)),
        _ => None,
    }
}

impl Grounder {
    /// Sets an attribute, and drops those that it contradicts.
    pub fn tell(&self, attributes: &mut Attributes, key: &str, value: &str) {
        if let Some(holds) = attribute::as_flag(value) {
            attributes.retain(|old_key, old| one_states(&self.lexicon, old_key, old, key) != Some(!holds));
        }
        attributes.insert(key.to_owned(), value.to_owned());
    }
}
