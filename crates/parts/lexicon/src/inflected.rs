//! Plurals and other inflected forms.

use crate::dictionary::WordClass;
use crate::english::English;

/// Shorter stems are mostly abbreviations and symbols: "gas" is not the plural of "ga".
const MIN_STEM: usize = 3;

fn stems<'a>(word: &'a str, endings: &'a [(String, String)]) -> impl Iterator<Item = String> + 'a {
    endings.iter().filter_map(move |(ending, base)| Some(word.strip_suffix(ending.as_str())?.to_owned() + base))
}

impl English {
    /// The singular of a plural noun. `None` for any other word, and for one thing with a plural name ("scissors").
    pub fn singular(&self, word: &str) -> Option<String> {
        if let Some((before, last)) = word.rsplit_once(' ') {
            return Some(format!("{before} {}", self.singular(last)?));
        }
        if self.words.always_plural.iter().any(|plural| plural == word) { None } else { self.stem_of_plural(word) }
    }

    /// Whether `word` is a word of the language, of any class and in any inflected form.
    pub fn knows(&self, word: &str) -> bool {
        let is_form_of = |class, endings| {
            stems(word, endings).any(|stem| stem.len() >= MIN_STEM - 1 && self.dictionary.get(&stem).is(class))
        };
        self.dictionary.get(word).exists()
            || self.inflection.function_words.contains(word)
            || self.inflection.listed.contains(word)
            || self.stem_of_plural(word).is_some()
            || is_form_of(WordClass::Verb, &self.words.verb_endings)
            || is_form_of(WordClass::Adjective, &self.words.adjective_endings)
    }

    /// The words that `word` would be a form of, were it a noun or a verb.
    pub fn stems_of<'a>(&'a self, word: &'a str) -> impl Iterator<Item = String> + 'a {
        self.stem_of_plural(word).into_iter().chain(stems(word, &self.words.verb_endings))
    }

    pub fn is_inflected_verb(&self, word: &str) -> bool {
        let is_verb = |word: &str| self.dictionary.get(word).is(WordClass::Verb);
        let is_irregular =
            self.dictionary.get(word).is(WordClass::Other) || self.inflection.function_words.contains(word);
        !is_verb(word) && (is_irregular || stems(word, &self.words.verb_endings).any(|stem| is_verb(&stem)))
    }

    /// Like [`Self::singular`] for one word, but "glasses" gives "glass".
    pub(crate) fn stem_of_plural(&self, word: &str) -> Option<String> {
        if let Some(singular) = self.words.irregular_plurals.get(word) {
            return Some(singular.clone());
        }
        let looks_singular = self.words.never_plural.iter().any(|ending| word.ends_with(ending.as_str()));
        if self.inflection.function_words.contains(word) || looks_singular && self.is_noun(word) {
            return None;
        }
        match self.dictionary.irregular_singular(word) {
            Some(singular) => (singular != word).then_some(singular),
            None => stems(word, &self.words.noun_endings)
                .find(|stem| self.kinds.is_listed(stem) || stem.len() >= MIN_STEM && self.is_noun(stem)),
        }
    }

    /// The form in which words are compared. Unknown words, such as brands, are taken to have regular plurals.
    pub(crate) fn base_form(&self, word: &str) -> String {
        let guess = || stems(word, &self.words.noun_endings).next().filter(|stem| stem.len() >= MIN_STEM);
        self.singular(word).or_else(|| guess().filter(|_| !self.knows(word))).unwrap_or_else(|| word.to_owned())
    }

    /// Whether `word` is a noun in its base form.
    pub fn is_noun(&self, word: &str) -> bool {
        self.dictionary.get(word).is(WordClass::Noun) || self.kinds.is_listed(word)
    }
}
