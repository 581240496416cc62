//! Nouns that name no object of a scene, but say something by way of one that does.

use std::collections::BTreeMap;

use serde::Deserialize;

/// The `implied` section of a word file, which `models/words/en/implied.yaml` explains.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[allow(missing_docs, reason = "the word file says what each is")]
pub struct Implied {
    pub parts: BTreeMap<String, ImpliedPart>,
    pub opened: Vec<String>,
    pub bearing: Vec<String>,
    pub storeys: Vec<String>,
    pub place_endings: Vec<String>,
    pub never_beyond: Vec<String>,
}

/// A part that detectors do not report.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ImpliedPart {
    /// The concept of its region.
    pub region: String,
    /// What it is a part of, unless the words say.
    pub of: Option<String>,
}

impl crate::Lexicon {
    /// The nouns that imply more than they name.
    pub fn implied(&self) -> &Implied {
        &self.english.words.implied
    }
}
