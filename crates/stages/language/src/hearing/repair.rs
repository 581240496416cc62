//! Replaces words that cannot stand where they do with words that can and that sound like them.

use std::ops::Range;

use crate::hearing::distance::within;
use crate::hearing::spelling::Sounds;
use crate::hearing::{Ear, Role, Word, joined};

/// The distances, for each sound, up to which two words are the same to the ear;
const SAME: f64 = 0.05;
/// differ by about the voicing of one sound in three;
const CLOSE: f64 = 0.15;
/// by one sound in five;
const NEAR: f64 = 0.2;
/// by one sound in four.
const ALIKE: f64 = 0.26;

/// A word or phrase that may have been meant.
#[derive(Clone, Debug)]
pub struct Entry {
    word: Word,
    sounds: Sounds,
}

/// What some of the words were meant to be.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    /// Which words.
    pub words: Range<usize>,
    /// What stands in their place.
    pub form: String,
    /// Whether the speaker may well have meant what was heard.
    pub is_guess: bool,
}

/// Some words, and what is on each side of them.
struct Slot<'a> {
    heard: &'a [Word],
    before: Role,
    after: Role,
    /// Whether the noun phrase is pointed at or has an attribute, which can bear a guess out.
    is_specific: bool,
    /// Whether the word before was misheard, so that the recogniser is known to have lost the thread.
    follows_slip: bool,
    adjectives_follow: bool,
}

impl Ear {
    /// Works out once how a word sounds.
    pub fn entry(&self, word: Word) -> Entry {
        Entry { sounds: self.sounds(&word.form), word }
    }

    /// The repairs, in order. `expected` gives the words of the grammar and the scene, if any word is out of place.
    pub fn repairs<'a>(
        &self,
        words: &[Word],
        adjectives_follow: bool,
        expected: impl Fn() -> Vec<&'a Entry>,
    ) -> Vec<Repair> {
        let mut roles: Vec<Role> = words.iter().map(|word| word.role).collect();
        let role_at =
            |roles: &[Role], at: Option<usize>| at.and_then(|at| roles.get(at)).copied().unwrap_or(Role::Pause);
        let role_before = |at: usize| words[..at].last().map_or(Role::Pause, |word| word.role);
        let is_owner = |at: usize| matches!(&words[at + 1..], [link, owned, ..] if link.form == "'s" && !owned.role.is_determiner());
        let is_odd = |at: usize| match words[at].role {
            // Anyone may own a thing: "pick up Anna's mug" is not "pick up an ...".
            Role::Stray | Role::Absent if !role_before(at).is_determiner() && is_owner(at) => false,
            Role::Stray | Role::Absent => true,
            // "They're" before a verb.
            Role::Pronoun => {
                matches!(&words[at + 1..], [is, verb, ..] if is.form.starts_with('\'') && verb.role == Role::Verb)
            }
            // An owner of nothing.
            Role::Owner => {
                words.get(at + 1).is_none_or(|next| matches!(next.role, Role::Verb | Role::Pause | Role::Other))
            }
            _ => false,
        };
        let entries = std::cell::LazyCell::new(expected);
        let mut repairs: Vec<Repair> = Vec::new();
        let mut at = 0;
        while at < words.len() {
            let windows = [at..at + 1, at..at + 2].into_iter().filter(|window| {
                let is_free = |at: usize| !matches!(words[at].role, Role::Not | Role::Stop | Role::Reply | Role::Pause);
                window.end <= words.len() && window.clone().any(is_odd) && window.clone().all(is_free)
            });
            let matches = windows.filter_map(|window| {
                let (before, after) = (role_at(&roles, at.checked_sub(1)), role_at(&roles, Some(window.end)));
                let slot = Slot {
                    heard: &words[window.clone()],
                    before,
                    after,
                    is_specific: matches!(before, Role::Demonstrative | Role::Attribute)
                        || adjectives_follow && after == Role::Attribute,
                    follows_slip: before == Role::Attribute
                        && repairs.last().is_some_and(|last| last.words.end == at && !last.is_guess),
                    adjectives_follow,
                };
                self.best_match(&slot, &entries).map(|found| (window, found))
            });
            let Some((window, found)) = matches.min_by(|a, b| a.1.distance.total_cmp(&b.1.distance)) else {
                at += 1;
                continue;
            };
            at = window.end;
            roles[at - 1] = found.word.role;
            repairs.push(Repair { words: window, form: found.word.form, is_guess: found.is_guess });
        }
        repairs
    }

    fn best_match(&self, slot: &Slot, entries: &[&Entry]) -> Option<Match> {
        let text = joined(slot.heard);
        let heard = self.sounds(&text.replace(" '", "'"));
        let singles = entries.iter().filter_map(|entry| {
            let (sure, most) = slot.tolerance(entry.word.role)?;
            let distance = within(&heard, &entry.sounds, most)?;
            Some(Match { word: entry.word.clone(), distance, is_guess: distance > sure })
        });
        // The break between a verb and its pronoun is often heard in the wrong place.
        let verbs = entries.iter().filter(|entry| entry.word.role == Role::Verb && slot.starts_clause());
        let verbs = verbs.filter(|verb| verb.sounds[0].first() == heard[0].first());
        let is_small = |entry: &&&Entry| matches!(entry.word.role, Role::Pronoun | Role::Demonstrative | Role::Article);
        let small: Vec<_> = entries.iter().filter(is_small).collect();
        let pairs = verbs.flat_map(|verb| {
            // Two sounds that meet may be one, and one more may be lost.
            let may_fit = |next: &&&&Entry| (verb.sounds[0].len() + next.sounds[0].len()).abs_diff(heard[0].len()) <= 2;
            small.iter().filter(may_fit).filter_map(|next| {
                let joined = [0, 1].map(|way| {
                    let mut sounds = [&verb.sounds[way][..], &next.sounds[way]].concat();
                    sounds.dedup();
                    sounds
                });
                let distance = within(&heard, &joined, (SAME + CLOSE) / 2.0)?;
                let word = Word { form: format!("{} {}", verb.word.form, next.word.form), role: next.word.role };
                Some(Match { word, distance, is_guess: false })
            })
        });
        let found = singles
            .chain(pairs)
            .min_by(|a, b| a.distance.total_cmp(&b.distance).then_with(|| a.word.form.cmp(&b.word.form)));
        found.filter(|found| found.word.form != text)
    }
}

struct Match {
    word: Word,
    distance: f64,
    is_guess: bool,
}

impl Slot<'_> {
    fn starts_clause(&self) -> bool {
        !self.in_noun_phrase() && !matches!(self.before, Role::Relation | Role::Party | Role::Verb)
    }

    fn in_noun_phrase(&self) -> bool {
        self.before.is_determiner() || self.before == Role::Attribute
    }

    /// For a word of this role here: the distance up to which it is surely meant, and up to which it may be.
    fn tolerance(&self, role: Role) -> Option<(f64, f64)> {
        let names_thing = self.heard.iter().any(|word| word.role == Role::Absent);
        let has_object = self.after.is_determiner() || self.after == Role::Pronoun;
        let precedes_noun = self.after.is_noun() || matches!(self.after, Role::Stray | Role::Attribute);
        let fits = match role {
            Role::Thing => self.in_noun_phrase() && self.after != Role::Thing,
            Role::Attribute => {
                self.in_noun_phrase() && precedes_noun || self.adjectives_follow && self.before == Role::Thing
            }
            Role::Dummy => self.in_noun_phrase() && !names_thing,
            Role::Verb => self.starts_clause() && (has_object || self.after == Role::Party),
            Role::Relation => !self.in_noun_phrase() && has_object,
            Role::Place => !self.in_noun_phrase(),
            // "The weight" is a thing, but "to the left weight" has ended its phrase.
            Role::Stop => {
                !self.before.is_determiner()
                    && self.before != Role::Relation
                    && (self.before != Role::Attribute || self.after == Role::Verb)
            }
            Role::Reply => self.before == Role::Pause && self.after != Role::Other,
            _ => false,
        };
        fits.then_some(match role {
            _ if self.heard.len() > 1 => (CLOSE / 2.0, CLOSE / 2.0),
            Role::Thing if self.follows_slip => (NEAR + SAME / 2.0, ALIKE),
            // What is named and not here is most often just not here.
            Role::Thing if names_thing => (SAME, if self.is_specific { ALIKE } else { SAME }),
            Role::Thing => (CLOSE, ALIKE),
            Role::Attribute => (SAME, ALIKE),
            // A noun where a verb belongs is a slip; another verb may be just what was said.
            Role::Verb if names_thing => (NEAR, NEAR),
            _ => (SAME, SAME),
        })
    }
}
