//! The is-a graph: WordNet's concepts, with the word files' synonyms and kinds joined on.

use std::collections::HashMap;

use crate::dictionary::Dictionary;
use crate::words::WordFile;

type Concept = u32;

/// Concepts of the word files are numbered after the table's.
const FIRST_LISTED_CONCEPT: Concept = 1 << 16;

pub(crate) struct Kinds {
    /// Each word of the word files; synonyms share a concept.
    listed: HashMap<String, Concept>,
    /// The word that each listed concept's synonyms are filed under.
    headwords: Vec<String>,
    parents: HashMap<Concept, Vec<Concept>>,
    /// By the concept said, then the label's.
    near: HashMap<(Concept, Concept), Nearness>,
}

/// How a word file relates two words that are not quite synonyms.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Nearness {
    Alike,
    Loose,
}

/// A word or compound with all that it may mean.
#[derive(Clone, Debug, Default)]
pub(crate) struct Term {
    /// The word, or the one that it is a listed synonym of.
    pub word: String,
    listed: Option<Concept>,
    senses: Vec<(Concept, f64)>,
    ancestors: Vec<Ancestor>,
}

#[derive(Clone, Copy, Debug)]
struct Ancestor {
    concept: Concept,
    /// The weight of the sense that leads here.
    weight: f64,
    steps: u32,
}

impl Term {
    pub fn is_known(&self) -> bool {
        !self.senses.is_empty()
    }

    /// How surely the two words mean the same.
    pub fn sameness(&self, other: &Self) -> f64 {
        self.within(other, 0)
    }

    /// How surely this is `kind`, or a kind of it.
    pub fn is_a(&self, kind: &Self) -> f64 {
        self.within(kind, u32::MAX)
    }

    /// One for the same thing, and less for each is-a link on the shortest way from one to the other.
    pub fn kinship(&self, other: &Self) -> f64 {
        let ways = self.ancestors.iter().flat_map(|own| {
            let shared = other.ancestors.iter().filter(|theirs| theirs.concept == own.concept);
            shared.map(|theirs| own.weight * theirs.weight / (1.0 + f64::from(own.steps + theirs.steps) / 2.0))
        });
        ways.fold(0.0, f64::max)
    }

    /// How surely this is at most `steps` is-a links below `kind`.
    pub fn within(&self, kind: &Self, steps: u32) -> f64 {
        let near = self.ancestors.iter().filter(|ancestor| ancestor.steps <= steps);
        let shared = near.flat_map(|ancestor| {
            let senses = kind.senses.iter().filter(|(concept, _)| *concept == ancestor.concept);
            senses.map(|(_, weight)| weight * ancestor.weight)
        });
        shared.fold(0.0, f64::max)
    }
}

impl Kinds {
    pub fn new(words: &WordFile, dictionary: &Dictionary) -> Self {
        let mut kinds =
            Self { listed: HashMap::new(), headwords: Vec::new(), parents: HashMap::new(), near: HashMap::new() };
        // A user may file synonyms under a word that is itself filed under another, so groups are joined.
        for (headword, synonyms) in &words.synonyms {
            let concept = kinds.list(headword);
            for synonym in synonyms {
                if let Some(former) = kinds.listed.insert(synonym.clone(), concept) {
                    kinds.listed.values_mut().filter(|own| **own == former).for_each(|own| *own = concept);
                }
            }
        }
        let loose = words.loosely.iter().map(|(said, labels)| (said, labels, Nearness::Loose));
        let alike = words.alike.iter().flat_map(|group| group.iter().map(move |said| (said, group, Nearness::Alike)));
        for (said, labels, nearness) in loose.chain(alike) {
            let said = kinds.list(said);
            for label in labels {
                let label = kinds.list(label);
                kinds.near.insert((said, label), nearness);
            }
        }
        for (kind, members) in &words.kinds {
            let above = kinds.main_concepts(kind, dictionary);
            for member in members {
                for concept in kinds.main_concepts(member, dictionary) {
                    kinds.parents.entry(concept).or_default().extend(&above);
                }
            }
        }
        kinds
    }

    pub fn is_listed(&self, word: &str) -> bool {
        self.listed.contains_key(word)
    }

    pub fn listed(&self) -> impl Iterator<Item = &str> {
        self.listed.keys().map(String::as_str)
    }

    /// One word for each thing of the word files.
    pub fn headwords(&self) -> &[String] {
        &self.headwords
    }

    pub fn nearness(&self, said: &Term, label: &Term) -> Option<Nearness> {
        self.near.get(&(said.listed?, label.listed?)).copied()
    }

    /// The word that `word` is a listed synonym of, or itself.
    fn headword<'a>(&'a self, word: &'a str) -> &'a str {
        self.listed.get(word).map_or(word, |concept| &self.headwords[(concept - FIRST_LISTED_CONCEPT) as usize])
    }

    pub fn term(&self, word: &str, dictionary: &Dictionary) -> Term {
        let headword = self.headword(word);
        let mut senses: Vec<_> = dictionary.senses(headword).collect();
        if senses.is_empty() {
            senses.extend(dictionary.senses(word));
        }
        let listed = self.listed.get(word).copied();
        senses.extend(listed.map(|concept| (concept, 1.0)));
        let mut ancestors: Vec<_> =
            senses.iter().map(|&(concept, weight)| Ancestor { concept, weight, steps: 0 }).collect();
        let mut next = 0;
        while let Some(&Ancestor { concept, weight, steps }) = ancestors.get(next) {
            next += 1;
            for parent in dictionary.parents(concept).chain(self.parents.get(&concept).into_iter().flatten().copied()) {
                if !ancestors.iter().any(|known| known.concept == parent && known.weight >= weight) {
                    ancestors.push(Ancestor { concept: parent, weight, steps: steps + 1 });
                }
            }
        }
        Term { word: headword.to_owned(), listed, senses, ancestors }
    }

    /// The word's own concept and its likeliest one in the table.
    fn main_concepts(&mut self, word: &str, dictionary: &Dictionary) -> Vec<Concept> {
        let own = self.list(word);
        dictionary.senses(self.headword(word)).take(1).map(|(concept, _)| concept).chain([own]).collect()
    }

    fn list(&mut self, word: &str) -> Concept {
        *self.listed.entry(word.to_owned()).or_insert_with(|| {
            self.headwords.push(word.to_owned());
            FIRST_LISTED_CONCEPT + self.headwords.len() as Concept - 1
        })
    }
}
