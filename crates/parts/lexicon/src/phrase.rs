//! A name taken apart into its head and modifiers.

use std::borrow::Cow;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;

use crate::english::English;
use crate::kinds::Term;
use crate::vectors::WordVector;

/// Product titles run to about ten words. Only a name's last words are looked at, which bounds the work.
pub(crate) const MAX_WORDS: usize = 16;
/// WordNet's everyday compounds are no longer than "chest of drawers".
const MAX_COMPOUND_WORDS: usize = 3;

/// Lower case, with single spaces for whatever stood between words: `Cracker_Box` gives `cracker box`.
pub fn normalize(text: &str) -> String {
    normalized(text).into_owned()
}

/// The same, with no copy of text that is already plain, as nearly all is.
pub(crate) fn normalized(text: &str) -> Cow<'_, str> {
    let mut after_word = false;
    let is_plain = text.bytes().all(|byte| {
        let is_letter = byte.is_ascii_lowercase() || byte.is_ascii_digit();
        std::mem::replace(&mut after_word, is_letter) && byte == b' ' || is_letter
    });
    if is_plain && after_word {
        return Cow::Borrowed(text);
    }
    // An accent may be a character of its own, and a letter may have a wide form.
    let text: String = text.nfkc().collect();
    let mut normal = String::with_capacity(text.len());
    for word in text.split(|letter: char| !letter.is_alphanumeric() && !is_apostrophe(letter)) {
        let letters = word.chars().filter(|letter| !is_apostrophe(*letter)).flat_map(char::to_lowercase);
        if !normal.is_empty() && !normal.ends_with(' ') {
            normal.push(' ');
        }
        normal.extend(letters);
    }
    normal.truncate(normal.trim_end().len());
    Cow::Owned(normal)
}

/// "2" and "b" in "cup 2" and "bin b", which are a cup and a bin.
pub(crate) fn is_tag(word: &str) -> bool {
    word.chars().count() == 1 || word.contains(|letter: char| letter.is_ascii_digit())
}

pub(crate) fn is_apostrophe(letter: char) -> bool {
    matches!(letter, '\'' | '’')
}

#[derive(Debug, Default)]
pub(crate) struct Phrase {
    /// The words as written, in normal form.
    pub text: String,
    /// In base form and with the head last: "box of crackers" gives `cracker`, `box`.
    pub words: Vec<String>,
    /// The words without spaces, so that "tea pot" equals "teapot".
    pub spelling: String,
    /// The longest known compound that ends the phrase.
    pub term: Term,
    /// How many words `term` spans.
    pub term_words: usize,
    /// Each word by itself.
    pub parts: Vec<Term>,
    /// What a package holds: `mustard` for "mustard bottle".
    pub contents: Option<Box<Phrase>>,
    /// `glass` for "glasses", which may be one thing or several.
    pub as_plural_of: Option<String>,
    /// The shapes that such a thing can have.
    pub shapes: OnceLock<Vec<String>>,
    /// Whether things can be put in it.
    pub is_container: OnceLock<bool>,
    /// Its vector, if it has one. Keeping it here bounds the encoder's cache too.
    pub vector: OnceLock<Option<Box<WordVector>>>,
    /// What it means in English, best first, if it is a name in another language.
    pub meanings: OnceLock<Vec<String>>,
    /// How close its nearest everyday things are.
    pub bar: OnceLock<f32>,
}

impl Phrase {
    /// The words before the last.
    pub fn modifiers(&self) -> std::ops::Range<usize> {
        0..self.words.len().saturating_sub(1)
    }

    /// Whether `term` is the whole of it.
    pub fn is_one_term(&self) -> bool {
        self.term_words == self.words.len()
    }
}

impl English {
    pub(crate) fn analyse(&self, text: &str) -> Phrase {
        let text = normalize(text);
        let mut words: Vec<_> = text.split_whitespace().rev().take(MAX_WORDS).collect();
        words.reverse();
        let is_in = |list: &[String], word: &str| list.contains(&self.base_form(word));
        let link = (1..words.len().saturating_sub(1)).find(|&at| is_in(&self.words.linking, words[at]));
        match link {
            Some(link) if is_in(&self.words.portions, words[link - 1]) => drop(words.drain(link - 1..=link)),
            _ if self.known_spelling(&words).is_some() => {}
            Some(link) => {
                words.remove(link);
                words.rotate_left(link);
            }
            None => {
                // "Paracetamol 500 mg" is paracetamol.
                let has_unit =
                    matches!(words[..], [_, .., number, unit] if is_tag(number) && self.unit(unit).is_some());
                let before_unit = &words[..words.len() - usize::from(has_unit)];
                let tags =
                    usize::from(has_unit) + before_unit.iter().skip(1).rev().take_while(|word| is_tag(word)).count();
                words.rotate_right(tags);
            }
        }
        self.phrase_of(&words, true)
    }

    fn phrase_of(&self, written: &[&str], with_contents: bool) -> Phrase {
        let Some((head, before)) = written.split_last() else { return Phrase::default() };
        let words: Vec<_> = written.iter().map(|word| self.base_form(word)).collect();
        let (term_words, term) = (1..=written.len().min(MAX_COMPOUND_WORDS))
            .rev()
            .find_map(|count| Some((count, self.known_spelling(&written[written.len() - count..])?)))
            .unwrap_or_else(|| (1, self.base_form(head)));
        let is_package = with_contents && !before.is_empty() && self.words.packages.contains(&self.base_form(head));
        Phrase {
            text: written.join(" "),
            spelling: words.concat(),
            term: self.kinds.term(&term, &self.dictionary),
            term_words,
            parts: words.iter().map(|word| self.kinds.term(word, &self.dictionary)).collect(),
            contents: is_package.then(|| Box::new(self.phrase_of(before, false))),
            as_plural_of: self.stem_of_plural(head).filter(|_| self.singular(head).is_none()),
            words,
            ..Phrase::default()
        }
    }

    /// The spelling under which these words name a thing: singular or as they are, apart or joined.
    fn known_spelling(&self, words: &[&str]) -> Option<String> {
        let (head, before) = words.split_last()?;
        let singular = self.base_form(head);
        let spellings = [singular.as_str(), head]
            .into_iter()
            .flat_map(|head| [" ", ""].map(|gap| [before, &[head]].concat().join(gap)));
        let spellings: Vec<_> = spellings.collect();
        let listed = spellings.iter().find(|spelling| self.kinds.is_listed(spelling));
        listed.or_else(|| spellings.iter().find(|spelling| self.dictionary.senses(spelling).next().is_some())).cloned()
    }
}
