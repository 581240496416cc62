//! From letters to sounds, by a language's rules.

use ostend_core::{Invalid, invalid};
use serde::Deserialize;

use crate::hearing::Ear;

/// Two ways to say a word, in IPA; they differ where its spelling allows.
pub(crate) type Sounds = [Vec<char>; 2];

/// `letters > sounds / before_after`, as phonologists write it.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Rule {
    letters: Vec<char>,
    sounds: Sounds,
    before: Vec<char>,
    after: Vec<char>,
}

impl TryFrom<String> for Rule {
    type Error = Invalid;

    fn try_from(rule: String) -> Result<Self, Invalid> {
        let chars = |text: &str| -> Vec<char> { text.trim().chars().collect() };
        let (change, context) = rule.split_once('/').unwrap_or((&rule, "_"));
        let (Some((letters, sounds)), Some((before, after))) = (change.split_once('>'), context.split_once('_')) else {
            return Err(invalid!("{rule:?} is not of the form `letters > sounds / before_after`"));
        };
        if letters.trim().is_empty() {
            return Err(invalid!("{rule:?} has no letters"));
        }
        let (usual, other) = sounds.split_once('|').unwrap_or((sounds, sounds));
        let (letters, sounds) = (chars(&letters.to_lowercase()), [chars(usual), chars(other)]);
        Ok(Self { letters, sounds, before: chars(before), after: chars(after) })
    }
}

impl Ear {
    /// The words run together, as they are in speech.
    pub(crate) fn sounds(&self, text: &str) -> Sounds {
        let mut sounds = Sounds::default();
        for word in text.to_lowercase().replace(['\'', '’'], "").split(|c: char| !c.is_alphanumeric()) {
            let letters: Vec<char> = word.chars().collect();
            let mut at = 0;
            while at < letters.len() {
                let rule = self.spelling.iter().find(|rule| self.applies(rule, &letters, at));
                for (way, sounds) in sounds.iter_mut().enumerate() {
                    sounds.extend(rule.map_or(&letters[at..=at], |rule| &rule.sounds[way]));
                }
                at += rule.map_or(1, |rule| rule.letters.len());
            }
        }
        // Recognisers do not hear length.
        sounds.iter_mut().for_each(Vec::dedup);
        sounds
    }

    fn applies(&self, rule: &Rule, letters: &[char], at: usize) -> bool {
        let is = |wanted: &char, letter: Option<&char>| match (wanted, letter) {
            ('V' | 'C', Some(letter)) => self.vowels.contains(*letter) == (*wanted == 'V'),
            (_, None) => *wanted == '#',
            (_, Some(letter)) => wanted == letter,
        };
        let (mut earlier, mut later) = (letters[..at].iter().rev(), letters[at..].iter().skip(rule.letters.len()));
        letters[at..].starts_with(&rule.letters)
            && rule.before.iter().rev().all(|wanted| is(wanted, earlier.next()))
            && rule.after.iter().all(|wanted| is(wanted, later.next()))
    }
}
