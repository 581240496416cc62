//! An utterance with what the reader should make of it.

use ostend_networks::reader::{Act, Kind, Part, words};
use serde_json::{Value, json};

/// What the reader should make of one word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Label {
    pub part: Part,
    pub act: Option<Act>,
    pub begins: bool,
    pub essential: bool,
    pub postponed: bool,
}

impl Label {
    pub const ASIDE: Self = Self { part: Part::Aside, act: None, begins: false, essential: false, postponed: false };

    /// The right value of each of the network's flags, where it has one.
    pub fn flags(self) -> [Option<bool>; 3] {
        let in_span = self.part != Part::Aside;
        [in_span.then_some(self.begins), in_span.then_some(self.essential), self.act.map(|_| self.postponed)]
    }
}

/// An utterance with its labels.
#[derive(Clone, Debug)]
pub struct Example {
    /// It is of one of these.
    pub(super) kinds: Vec<Kind>,
    pub(super) words: Vec<(String, Label)>,
    /// Whether the words' labels are known. Talk has none, so that its words are marked as if it were a request.
    pub(super) has_spans: bool,
}

impl Example {
    pub(super) fn unmarked(kinds: &[Kind], text: &str) -> Self {
        let words = words(text).into_iter().map(|(form, _)| (form, Label::ASIDE)).collect();
        Self { kinds: kinds.to_vec(), words, has_spans: false }
    }

    pub(super) fn forms(&self) -> Vec<&str> {
        self.words.iter().map(|(form, _)| form.as_str()).collect()
    }

    /// Its words without punctuation.
    pub(super) fn bare(&self) -> String {
        self.forms().into_iter().filter(|form| is_word(form)).collect::<Vec<_>>().join(" ")
    }

    /// Labels are given by the index of their output, and as null where they are not known.
    pub fn to_json(&self) -> Value {
        let label = |(_, label): &(String, Label)| {
            let [begins, essential, postponed] = label.flags();
            json!([label.part as usize, label.act.map(|act| act as usize), begins, essential, postponed])
        };
        json!({
            "words": self.forms(),
            "kinds": self.kinds.iter().map(|kind| *kind as usize).collect::<Vec<_>>(),
            "labels": self.has_spans.then(|| self.words.iter().map(label).collect::<Vec<_>>()),
        })
    }
}

pub(super) fn is_word(form: &str) -> bool {
    form.starts_with(char::is_alphanumeric)
}
