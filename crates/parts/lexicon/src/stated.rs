//! What a label states of its object beside the name, so that "wooden", "oat" and "10 mm" can be checked against it.

use crate::kinds::Term;
use crate::lexicon::Lexicon;
use crate::text::normalize;

/// Two words agree where one is at least this surely a kind of the other.
const SURE: f64 = 0.4;

impl Lexicon {
    /// Whether `word` is a unit that labels use, such as "ml".
    pub fn is_unit(&self, word: &str) -> bool {
        self.english.unit(word).is_some()
    }

    /// Whether `label` bears this number, measure or code; `None` if it has none of that sort.
    pub fn bears_marking(&self, label: &str, marking: &str) -> Option<bool> {
        self.english.bears_marking(&normalize(label), &normalize(marking))
    }

    /// Whether `label` says that its object is as the English `modifier` has it, or otherwise; `None` if it is silent.
    pub fn states(&self, label: &str, modifier: &str) -> Option<bool> {
        let label = self.english.phrase(&self.in_english(label));
        self.terms_state(&label.parts, label.modifiers().len(), modifier)
    }

    /// The same for words of any language that name nothing, such as "stainless steel".
    pub fn words_state(&self, words: &str, modifier: &str) -> Option<bool> {
        let in_english = |word: &str| {
            let foreign =
                self.languages.all_if(!self.english.knows(word)).find_map(|language| language.adjective(word));
            foreign.map_or_else(|| self.in_english(word), str::to_owned)
        };
        let terms: Vec<Term> =
            normalize(words).split(' ').flat_map(|word| self.english.phrase(&in_english(word)).parts.clone()).collect();
        self.terms_state(&terms, terms.len(), modifier)
    }

    /// The first `count` of the terms are modifiers.
    fn terms_state(&self, terms: &[Term], count: usize, modifier: &str) -> Option<bool> {
        let (english, said) = (&self.english, self.english.phrase(modifier));
        let agrees = |own: &Term, other: &Term| {
            let is_listed_with = |words: &Vec<String>| words.contains(&own.word) && words.contains(&other.word);
            own.word == other.word || english.words.same_qualities.iter().any(is_listed_with)
        };
        let modifiers = || terms[..count].iter();
        let is_stated = |own: &Term| {
            terms.iter().any(|other| agrees(own, other)) || modifiers().any(|other| other.is_a(own) >= SURE)
        };
        if !said.parts.is_empty() && said.parts.iter().all(is_stated) {
            return Some(true);
        }
        let lists = english.words.qualities.values().chain(&english.words.opposites);
        let mut own_lists = lists.filter(|list| said.parts.iter().any(|own| list.contains(&own.word)));
        // What is steel may or may not be what a label calls metal.
        let excludes = |other: &&Term| said.parts.iter().all(|own| own.is_a(other) < SURE);
        own_lists.any(|list| modifiers().filter(excludes).any(|other| list.contains(&other.word))).then_some(false)
    }

    /// Whether `word` names what a thing is made of, which is a matter of looks.
    pub fn is_material(&self, word: &str) -> bool {
        let word = &self.english.phrase(word).term.word;
        self.english.words.qualities.get("material").is_some_and(|materials| materials.contains(word))
    }

    /// The English words of a name before its head.
    pub fn modifiers_of(&self, name: &str) -> Vec<String> {
        let phrase = self.english.phrase(&self.in_english(name));
        phrase.text.split(' ').take(phrase.modifiers().len()).map(str::to_owned).collect()
    }
}
