//! The table derived from WordNet: word classes, irregular plurals, physical senses and their is-a links.
//! It is read in place, with no parsing.

use std::collections::{BTreeMap, BTreeSet};

use crate::sections;

const TAG: &str = "ostend dictionary 1\n";
/// The most senses stored for one word.
pub const MAX_SENSES: usize = 7;
/// The most is-a links stored for one sense.
pub const MAX_PARENTS: usize = 3;
const NO_PARENT: u16 = u16::MAX;
/// A concept's number, then its weight.
const SENSE_BYTES: usize = 3;
/// A word's value holds its classes, then how many senses it has, then the place of the first.
const CLASS_BITS: u32 = 5;
const COUNT_BITS: u32 = 3;

/// What a word can be.
#[derive(Clone, Copy, Debug)]
pub enum WordClass {
    /// A noun.
    Noun = 1,
    /// A verb.
    Verb = 2,
    /// An adjective.
    Adjective = 4,
    /// An adverb, or an irregular form of any word.
    Other = 8,
    /// A noun with a common physical sense.
    Thing = 16,
}

/// One word, to be stored.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// What it can be.
    pub classes: Vec<WordClass>,
    /// Its physical senses, likeliest first: a concept's number and a weight up to 1.
    pub senses: Vec<(u16, f64)>,
}

/// The stored form of words, irregular plurals with their singulars, and each concept's parents.
pub fn write_dictionary(
    words: &BTreeMap<String, Entry>,
    plurals: &BTreeMap<String, String>,
    parents: &[Vec<u16>],
) -> Result<Vec<u8>, fst::Error> {
    let mut index = fst::MapBuilder::memory();
    let mut senses = Vec::new();
    for (word, entry) in words {
        let kept = &entry.senses[..entry.senses.len().min(MAX_SENSES)];
        let first = if kept.is_empty() { 0 } else { senses.len() / SENSE_BYTES };
        let classes = entry.classes.iter().fold(0, |bits, class| bits | *class as u64);
        index.insert(word, ((first << COUNT_BITS | kept.len()) as u64) << CLASS_BITS | classes)?;
        for (concept, weight) in kept {
            senses.extend(concept.to_le_bytes());
            senses.push((weight * f64::from(u8::MAX)).round() as u8);
        }
    }
    let pairs: BTreeSet<_> = plurals.iter().map(|(plural, singular)| format!("{plural}\t{singular}")).collect();
    let padded = parents.iter().flat_map(|own| own.iter().copied().chain([NO_PARENT; MAX_PARENTS]).take(MAX_PARENTS));
    let parents: Vec<u8> = padded.flat_map(u16::to_le_bytes).collect();
    let plurals = fst::Set::from_iter(pairs)?;
    Ok(sections::write(TAG, &[&index.into_inner()?, plurals.as_fst().as_bytes(), &senses, &parents]))
}

pub(crate) struct Dictionary {
    words: fst::Map<&'static [u8]>,
    plurals: fst::Set<&'static [u8]>,
    senses: &'static [u8],
    parents: &'static [u8],
}

/// What the table holds of one word; all zero for a word that it lacks.
#[derive(Clone, Copy)]
pub(crate) struct Record(u64);

impl Record {
    pub fn exists(self) -> bool {
        self.0 != 0
    }

    pub fn is(self, class: WordClass) -> bool {
        self.0 & class as u64 != 0
    }

    pub fn is_thing(self) -> bool {
        self.is(WordClass::Thing)
    }
}

impl Dictionary {
    pub fn english() -> Self {
        Self::read(include_bytes!("../../../../models/words/en/wordnet.bin")).expect("a test loads the built-in table")
    }

    fn read(bytes: &'static [u8]) -> Option<Self> {
        let [words, plurals, senses, parents] = sections::read(TAG, bytes)?;
        Some(Self { words: fst::Map::new(words).ok()?, plurals: fst::Set::new(plurals).ok()?, senses, parents })
    }

    pub fn get(&self, word: &str) -> Record {
        Record(self.words.get(word).unwrap_or(0))
    }

    pub fn irregular_singular(&self, plural: &str) -> Option<String> {
        // Each key is a plural, a tab and a singular. Walking there costs a tenth of opening a stream.
        let pairs = self.plurals.as_fst();
        let mut node = pairs.root();
        for byte in plural.bytes().chain([b'\t']) {
            node = pairs.node(node.transition_addr(node.find_input(byte)?));
        }
        let mut singular = Vec::new();
        while !node.is_final() {
            let first = node.transitions().next()?;
            singular.push(first.inp);
            node = pairs.node(first.addr);
        }
        String::from_utf8(singular).ok()
    }

    pub fn senses(&self, word: &str) -> impl Iterator<Item = (u32, f64)> + use<> {
        let value = (self.get(word).0 >> CLASS_BITS) as usize;
        let (first, count) = (value >> COUNT_BITS, value % (1 << COUNT_BITS));
        self.senses.as_chunks::<SENSE_BYTES>().0[first..first + count].iter().map(|&[low, high, weight]| {
            (u32::from(u16::from_le_bytes([low, high])), f64::from(weight) / f64::from(u8::MAX))
        })
    }

    /// Empty for a concept that is not the table's.
    pub fn parents(&self, concept: u32) -> impl Iterator<Item = u32> + use<> {
        let first = concept as usize * MAX_PARENTS;
        let stored = self.parents.as_chunks().0.get(first..first + MAX_PARENTS).unwrap_or_default();
        stored.iter().map(|bytes| u16::from_le_bytes(*bytes)).filter(|parent| *parent != NO_PARENT).map(u32::from)
    }
}
