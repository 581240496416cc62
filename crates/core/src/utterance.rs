//! Speech, as a recogniser gives it.

use crate::{Seconds, TextSpan};

/// What a recogniser heard.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Utterance {
    /// When the text arrived.
    pub stamp: Seconds,
    /// The words.
    pub text: String,
    /// When speaking began and ended, if the recogniser says.
    pub spoken: Option<(Seconds, Seconds)>,
    /// A language code such as `en`; `None` means the configured one.
    pub language: Option<String>,
    /// Its words in order, if the recogniser timed them or says how sure it is.
    pub words: Vec<HeardWord>,
    /// The id of the speaker, or of their voice or body; empty if the recogniser does not say.
    pub person_id: String,
}

/// One word of an [`Utterance`].
#[derive(Clone, Debug, PartialEq)]
pub struct HeardWord {
    /// Where it is in the text.
    pub span: TextSpan,
    /// When it began and ended.
    pub spoken: Option<(Seconds, Seconds)>,
    /// The probability that it was heard rightly.
    pub confidence: f64,
}

impl HeardWord {
    /// From its fields.
    pub fn new(span: TextSpan, spoken: Option<(Seconds, Seconds)>, confidence: f64) -> Self {
        Self { span, spoken, confidence }
    }
}

impl Utterance {
    /// The word that has this byte of the text.
    pub fn word_at(&self, byte: usize) -> Option<&HeardWord> {
        self.words.iter().find(|word| word.span.contains(&byte))
    }

    /// The same, with every time later by `delay`.
    pub fn delayed(mut self, delay: Seconds) -> Self {
        self.stamp += delay;
        let of_words = self.words.iter_mut().filter_map(|word| word.spoken.as_mut());
        for spoken in of_words.chain(&mut self.spoken) {
            *spoken = (spoken.0 + delay, spoken.1 + delay);
        }
        self
    }

    /// Both as one.
    pub fn followed_by(&self, rest: &Self) -> Self {
        self.up_to(self.text.len(), rest)
    }

    /// Its text up to the byte `end`, and then the rest.
    pub fn up_to(&self, end: usize, rest: &Self) -> Self {
        let own = self.words.iter().filter(|word| word.span.start < end);
        let own = own.map(|word| HeardWord { span: word.span.start..word.span.end.min(end), ..*word });
        let later = |word: &HeardWord| HeardWord { span: word.span.start + end + 1..word.span.end + end + 1, ..*word };
        Self {
            text: format!("{} {}", &self.text[..end], rest.text),
            spoken: self.spoken.zip(rest.spoken).map(|((start, _), (_, end))| (start.min(end), end)),
            words: own.chain(rest.words.iter().map(later)).collect(),
            ..rest.clone()
        }
    }
}

/// The words of a text in lower case, without its punctuation.
pub fn plain_words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}
