//! Whose left and right each person has been found to mean.

use std::collections::BTreeMap;

use ostend_core::{Perspective, Seconds};

/// After a silence this long, a speaker whom nobody can tell from another may well be another.
pub(crate) const LONGEST_SILENCE: Seconds = 600.0;

#[derive(Default)]
pub(crate) struct Sides {
    /// By person, with when they last spoke. Whoever is not known has the empty id.
    known: BTreeMap<String, (Perspective, Seconds)>,
}

impl Sides {
    pub fn of(&self, person: &str) -> Perspective {
        self.known.get(person).map(|(side, _)| *side).unwrap_or_default()
    }

    pub fn set(&mut self, person: &str, side: Perspective, now: Seconds) {
        self.known.insert(person.to_owned(), (side, now));
    }

    /// Forgets the side of whoever had no id.
    pub fn forget_stranger(&mut self) {
        self.known.remove("");
    }

    /// Notes that this person speaks, and forgets those who have long been silent.
    pub fn hear(&mut self, person: &str, now: Seconds) {
        self.known.retain(|_, (_, heard)| (now - *heard).abs() <= LONGEST_SILENCE);
        self.known.get_mut(person).into_iter().for_each(|(_, heard)| *heard = now);
    }
}
