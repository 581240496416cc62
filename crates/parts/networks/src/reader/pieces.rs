//! Cuts text into words, and words into the pieces of a vocabulary.

use ostend_core::Invalid;
use std::ops::Range;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The first three pieces of every vocabulary stand for an unknown word, and for the start and the end of an utterance.
const UNKNOWN: u32 = 0;
const START: u32 = 1;
const END: u32 = 2;
/// What a piece starts with if it goes on with a word.
const GOES_ON: &str = "##";
/// The rest of a word adds nothing to what part it plays.
const MOST_IN_A_WORD: usize = 6;
/// A longer word is unknown.
const MOST_LETTERS: usize = 40;

/// More than the reader has places for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the utterance has {words} words and punctuation marks; the limit is {most}")]
pub struct TooManyWords {
    words: usize,
    most: usize,
}

/// The network's input.
pub struct Pieces {
    /// The index of each in the vocabulary.
    pub ids: Vec<u32>,
    /// For each word, the place of its first piece among those.
    pub firsts: Vec<usize>,
}

/// The words and the punctuation of a text, each in lower case and with its bytes. A run of one mark counts once.
pub fn words(text: &str) -> Vec<(String, Range<usize>)> {
    let mut words: Vec<(String, Range<usize>)> = Vec::new();
    let mut in_word = false;
    for (at, letter) in text.char_indices() {
        let (end, is_letter) =
            (at + letter.len_utf8(), letter.is_alphanumeric() || in_word && is_combining_mark(letter));
        match (words.last_mut(), mark(letter)) {
            (Some((form, bytes)), _) if is_letter && in_word => {
                form.push(letter);
                bytes.end = end;
            }
            _ if is_letter => words.push((letter.into(), at..end)),
            (Some((form, _)), Some(mark)) if form == mark => {}
            (_, Some(mark)) => words.push((mark.into(), at..end)),
            (_, None) => {}
        }
        in_word = is_letter;
    }
    words.into_iter().map(|(form, bytes)| (form.nfkc().collect::<String>().to_lowercase(), bytes)).collect()
}

fn mark(letter: char) -> Option<&'static str> {
    Some(match letter {
        '.' | ';' | '…' => ".",
        ',' | ':' | '(' | ')' | '—' | '–' => ",",
        '?' => "?",
        '!' => "!",
        '\'' | '’' | '‘' | '`' | '´' => "'",
        '"' | '“' | '”' | '«' | '»' => "\"",
        _ => return None,
    })
}

pub(crate) struct Vocabulary {
    ids: FxHashMap<Box<str>, u32>,
    count: usize,
}

impl Vocabulary {
    /// From its pieces, one a line.
    pub fn new(lines: &str) -> Result<Self, Invalid> {
        let count = lines.split('\n').count();
        let ids = lines.split('\n').map(Box::from).zip(0..).collect();
        if count > END as usize { Ok(Self { ids, count }) } else { Err("the reader has no vocabulary".into()) }
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn pieces(&self, words: &[impl AsRef<str>], most: usize) -> Result<Pieces, TooManyWords> {
        let room = most.saturating_sub(2);
        if words.len() > room {
            return Err(TooManyWords { words: words.len(), most: room });
        }
        let (mut ids, mut firsts) = (vec![START], Vec::new());
        for word in words {
            firsts.push(ids.len());
            let own = self.cut(word.as_ref()).unwrap_or_else(|| vec![UNKNOWN]);
            ids.extend(own.into_iter().take(MOST_IN_A_WORD.min(room / words.len())));
        }
        ids.push(END);
        Ok(Pieces { ids, firsts })
    }

    /// WordPiece: the longest piece first, again and again.
    fn cut(&self, word: &str) -> Option<Vec<u32>> {
        let (mut ids, mut rest) = (Vec::new(), word.to_owned());
        (1..=MOST_LETTERS).contains(&word.chars().count()).then_some(())?;
        while ids.is_empty() || rest != GOES_ON {
            let shortest = if ids.is_empty() { 1 } else { GOES_ON.len() + 1 };
            let (end, id) =
                (shortest..=rest.len()).rev().find_map(|end| Some((end, *self.ids.get(rest.get(..end)?)?)))?;
            ids.push(id);
            rest.replace_range(..end, GOES_ON);
        }
        Some(ids)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_come_out_the_same_however_they_are_typed() {
        let forms: Vec<String> =
            words("\u{feff}DON’T… ｍove\t“caffe\u{300}”-cup!!!").into_iter().map(|word| word.0).collect();
        assert_eq!(forms.join(" "), "don ' t . move \" caffè \" cup !");
    }

    #[test]
    fn a_word_is_cut_into_its_longest_pieces_or_is_unknown() {
        let vocabulary = Vocabulary::new("[UNK]\n[CLS]\n[SEP]\ntea\nteas\n##poon\n##s").unwrap();
        let Pieces { ids, firsts } = vocabulary.pieces(&["teaspoons", "tè", "tea"], 20).unwrap();
        assert_eq!((ids, firsts), (vec![START, 4, 5, 6, UNKNOWN, 3, END], vec![1, 4, 5]));
        assert!(vocabulary.pieces(&["tea"; 19], 20).is_err_and(|error| error.to_string().contains("the limit is 18")));
    }
}
