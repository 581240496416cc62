//! What WordNet says of a verb, as a sparse vector.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result};

use crate::distill::wordnet::{Offset, Sense, parse_synset, read_senses};

/// The lexicographer files of contact, motion, perception and possession. A command likelier has such a sense.
const PHYSICAL: [&str; 4] = ["35", "38", "39", "40"];
const PHYSICAL_WEIGHT: f32 = 2.0;
/// What a class counts for, against the one that is a kind of it.
const DECAY: f32 = 0.8;
/// WordNet's verbs are at most this deep, but for a cycle that it has.
const DEEPEST: usize = 12;
/// Verb group, antonym (which evokes the same frame), cause, see also and entailment.
const LINKS: [&str; 5] = ["$", "!", ">", "^", "*"];
/// What each of these counts for, against the sense itself.
const FILE: f32 = 0.7;
const LINK: f32 = 0.5;
const SYNONYMS: f32 = 0.5;

pub(crate) type Features = BTreeMap<String, f32>;

struct Meaning {
    file: String,
    lemmas: Vec<String>,
    parent: Option<Offset>,
    links: Vec<Offset>,
    definition: Vec<String>,
}

pub(crate) struct Verbs {
    meanings: HashMap<Offset, Meaning>,
    pub senses: BTreeMap<String, Vec<Sense>>,
}

impl Verbs {
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join("data.verb");
        let text = ostend_core::files::read_corpus(&path)?;
        let lines = text.lines().enumerate().filter(|(_, line)| !line.is_empty() && !line.starts_with(' '));
        let meanings = lines.map(|(number, line)| {
            parse_meaning(line)
                .with_context(|| format!("{}: line {} is not in WordNet's format", path.display(), number + 1))
        });
        Ok(Self { meanings: meanings.collect::<Result<_>>()?, senses: read_senses(folder, "index.verb", '2')? })
    }

    /// At unit length. Commoner senses count for more.
    pub fn features(&self, verb: &str) -> Option<Features> {
        let mut features = Features::new();
        let mut add = |name: String, weight: f32| *features.entry(name).or_default() += weight;
        for (rank, Sense { synset, count }) in (1u16..).zip(self.senses.get(verb)?) {
            let meaning = self.meanings.get(synset)?;
            let physical = if PHYSICAL.contains(&meaning.file.as_str()) { PHYSICAL_WEIGHT } else { 1.0 };
            let weight = ((count + 1) as f32 / f32::from(rank)).sqrt() * physical;
            let share = |words: &[String]| (words.len() as f32).sqrt().recip();
            add(format!("file {}", meaning.file), weight * FILE);
            meaning.links.iter().for_each(|link| add(link.to_string(), weight * LINK));
            meaning.definition.iter().for_each(|word| add(word.clone(), weight * share(&meaning.definition)));
            let lineage = std::iter::successors(Some((*synset, weight)), |(synset, weight)| {
                Some((self.meanings.get(synset)?.parent?, weight * DECAY))
            });
            for (synset, weight) in lineage.take(DEEPEST) {
                add(synset.to_string(), weight);
                let lemmas = &self.meanings.get(&synset)?.lemmas;
                lemmas.iter().for_each(|lemma| add(lemma.clone(), weight * SYNONYMS * share(lemmas)));
            }
        }
        let length = features.values().map(|value| value * value).sum::<f32>().sqrt();
        features.values_mut().for_each(|value| *value /= length);
        Some(features)
    }
}

fn parse_meaning(line: &str) -> Option<(Offset, Meaning)> {
    let (head, gloss) = line.split_once('|')?;
    let fields: Vec<&str> = head.split_whitespace().collect();
    let (offset, synset) = parse_synset(&fields)?;
    let pointers = fields.get(5 + 2 * synset.lemmas.len()..)?.chunks_exact(4);
    let links = pointers.filter(|pointer| LINKS.contains(&pointer[0]) && pointer[2] == "v");
    let definition = gloss.split([';', '"']).next()?.split(|letter: char| !letter.is_alphabetic());
    let meaning = Meaning {
        file: fields[1].to_owned(),
        parent: synset.parents.first().copied(),
        lemmas: synset.lemmas,
        links: links.map(|pointer| pointer[1].parse().ok()).collect::<Option<_>>()?,
        definition: definition.filter(|word| !word.is_empty()).map(str::to_lowercase).collect(),
    };
    Some((offset, meaning))
}
