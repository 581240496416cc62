//! The normal form of names.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Product titles run to about ten words. Only a name's last words are looked at, which bounds the work.
pub(crate) const MAX_WORDS: usize = 16;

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

/// English is written with accents or without: "jalapeño", "jalapeno".
pub(crate) fn without_accents(text: String) -> String {
    if text.is_ascii() { text } else { text.nfd().filter(|letter| !is_combining_mark(*letter)).collect() }
}

/// "2" and "b" in "cup 2" and "bin b", which are a cup and a bin.
pub(crate) fn is_tag(word: &str) -> bool {
    word.chars().count() == 1 || word.contains(|letter: char| letter.is_ascii_digit())
}

pub(crate) fn is_apostrophe(letter: char) -> bool {
    matches!(letter, '\'' | '’' | '‘' | 'ʼ' | '`' | '´')
}
