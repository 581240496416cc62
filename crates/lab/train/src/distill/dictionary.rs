//! Derives the lexicon's dictionary from WordNet.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ostend_lexicon::format::{Entry, WordClass, write_dictionary};
use ostend_lexicon::normalize;

use crate::distill::senses::{Chooser, PHYSICAL_ENTITY};
use crate::distill::wordnet::{Nouns, read_lines};

/// Builds the bytes of `models/words/en/wordnet.bin` from the WordNet 3.0 database in the folder `wordnet`.
pub fn build_dictionary(wordnet: &Path) -> Result<Vec<u8>> {
    let nouns = Nouns::read(wordnet)?;
    ensure!(
        nouns.synsets.get(&PHYSICAL_ENTITY).is_some_and(|root| root.lemmas == ["physical_entity"]),
        "{}: not WordNet 3.0",
        wordnet.display()
    );
    let physical: Vec<_> =
        nouns.synsets.keys().copied().filter(|offset| nouns.lineage(*offset).contains(&PHYSICAL_ENTITY)).collect();
    u16::try_from(physical.len()).context("more physical senses than the table can number")?;
    let numbers: HashMap<_, _> = physical.iter().copied().zip(0..u16::MAX).collect();
    let parents: Vec<Vec<_>> = (physical.iter())
        .map(|offset| nouns.synsets[offset].parents.iter().filter_map(|parent| numbers.get(parent).copied()).collect())
        .collect();

    let chooser = Chooser::new(&nouns)?;
    let mut words = BTreeMap::new();
    for word in nouns.senses.keys() {
        let choice = chooser.choose(word)?;
        if !choice.senses.is_empty() || !word.contains(' ') {
            let classes = [WordClass::Noun].into_iter().chain(choice.is_common.then_some(WordClass::Thing)).collect();
            let senses = choice.senses.iter().map(|(offset, weight)| (numbers[offset], *weight)).collect();
            words.insert(word.clone(), Entry { classes, senses });
        }
    }
    for (file, class) in [
        ("index.verb", WordClass::Verb),
        ("index.adj", WordClass::Adjective),
        ("index.adv", WordClass::Other),
        ("noun.exc", WordClass::Other),
        ("verb.exc", WordClass::Other),
        ("adj.exc", WordClass::Other),
        ("adv.exc", WordClass::Other),
    ] {
        let listed = read_lines(wordnet, file, |fields| Some(normalize(fields.first()?)))?;
        for word in listed.into_iter().filter(|word| !word.contains(' ')) {
            words.entry(word).or_default().classes.push(class);
        }
    }
    words.remove("");
    Ok(write_dictionary(&words, &irregular_plurals(wordnet, &words)?, &parents)?)
}

fn irregular_plurals(wordnet: &Path, words: &BTreeMap<String, Entry>) -> Result<BTreeMap<String, String>> {
    let pairs =
        read_lines(wordnet, "noun.exc", |fields| Some((normalize(fields.first()?), normalize(fields.get(1)?))))?;
    Ok(pairs.into_iter().filter(|(plural, singular)| !plural.contains(' ') && words.contains_key(singular)).collect())
}
