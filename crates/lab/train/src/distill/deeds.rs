//! Learns from the labelled verbs which deeds the rest of WordNet's may ask for, by logistic regression.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use fastrand::Rng;
use ostend_lexicon::format::{OTHER_DEED, write_deeds};
use serde::Deserialize;

use crate::distill::verb_features::{Features, Verbs};

const EPOCHS: usize = 8;
const RATE: f32 = 2.0;
const SEED: u64 = 1;
/// A verb is given each deed that is this likely. The words around it choose among them.
const LIKELY: f32 = 0.25;
const FOLDS: usize = 5;

/// One deed's verbs in `verbs.yaml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Labels {
    plainly: String,
    loosely: String,
}

/// The table of what verbs ask for, and how well that is learned, by cross-validation over the labelled verbs.
#[derive(Debug)]
pub struct DeedTable {
    /// The text of `models/words/en/deeds.tsv`.
    pub text: String,
    /// Of the verbs that always evoke a frame, the share that is given one of its deeds.
    pub found: f64,
    /// Of the verbs that never do, the share that is given a frame's deed.
    pub mistaken: f64,
}

type Example<'a> = (Features, Vec<&'a str>);

struct Classifier<'a> {
    deeds: &'a [&'a str],
    /// By feature, a weight for each deed.
    weights: HashMap<&'a str, Vec<f32>>,
}

/// Builds the table from the WordNet 3.0 database in the folder `wordnet`. What is learned is never plain: only a
/// label makes a verb stand for one of the grammar's actions.
pub fn build_deeds(wordnet: &Path) -> Result<DeedTable> {
    let verbs = Verbs::read(wordnet)?;
    let labels: BTreeMap<String, Labels> =
        ostend_core::files::from_yaml(include_str!("../../../../../models/words/en/verbs.yaml"))
            .map_err(|cause| anyhow!(cause))?;
    let mut table = labelled(&labels);
    let mut examples: Vec<Example> =
        table.iter().filter_map(|(verb, (deeds, _))| Some((verbs.features(verb)?, deeds.clone()))).collect();
    ensure!(examples.len() >= FOLDS, "{}: not WordNet 3.0", wordnet.display());
    Rng::with_seed(SEED).shuffle(&mut examples);
    let deeds: Vec<&str> = labels.keys().map(String::as_str).collect();
    let classifier = Classifier::fit(&deeds, examples.iter());
    for verb in verbs.senses.keys().filter(|verb| verb.split(' ').count() <= 2) {
        let likely = verbs.features(verb).map(|features| classifier.likely(&features)).unwrap_or_default();
        // That "hurry up" is no going must be told, since "hurry" is.
        let undoes_plain = verb.split_once(' ').and_then(|(bare, _)| table.get(bare)).is_some_and(|(_, plain)| *plain);
        if has_frame(&likely) || undoes_plain {
            table.entry(verb.clone()).or_insert((if likely.is_empty() { vec![OTHER_DEED] } else { likely }, false));
        }
    }
    let (found, mistaken) = cross_validate(&deeds, &examples);
    Ok(DeedTable { text: write_deeds(&table), found, mistaken })
}

/// Each verb with its deeds, and whether it is plain. One with several deeds is not.
fn labelled(labels: &BTreeMap<String, Labels>) -> BTreeMap<String, (Vec<&str>, bool)> {
    let mut table = BTreeMap::<_, (Vec<_>, _)>::new();
    for (deed, Labels { plainly, loosely }) in labels {
        for (verbs, is_plain) in [(plainly, true), (loosely, false)] {
            for verb in verbs.split(',').map(str::trim).filter(|verb| !verb.is_empty()) {
                let (deeds, plain) = table.entry(verb.to_owned()).or_default();
                *plain = is_plain && deeds.is_empty();
                deeds.push(deed.as_str());
            }
        }
    }
    table
}

fn has_frame(deeds: &[&str]) -> bool {
    deeds.iter().any(|deed| *deed != OTHER_DEED)
}

fn cross_validate(deeds: &[&str], examples: &[Example]) -> (f64, f64) {
    let (mut found, mut mistaken) = (Vec::new(), Vec::new());
    for fold in 0..FOLDS {
        let others = examples.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        let classifier = Classifier::fit(deeds, others.map(|(_, example)| example));
        for (features, own) in examples.iter().skip(fold).step_by(FOLDS) {
            let likely = classifier.likely(features);
            if !has_frame(own) {
                mistaken.push(has_frame(&likely));
            } else if !own.contains(&OTHER_DEED) {
                found.push(likely.iter().any(|deed| own.contains(deed)));
            }
        }
    }
    let share = |all: Vec<bool>| all.iter().filter(|holds| **holds).count() as f64 / all.len() as f64;
    (share(found), share(mistaken))
}

impl<'a> Classifier<'a> {
    fn fit(deeds: &'a [&'a str], examples: impl Iterator<Item = &'a Example<'a>> + Clone) -> Self {
        let mut classifier = Self { deeds, weights: HashMap::new() };
        for (features, own) in std::iter::repeat_n(examples, EPOCHS).flatten() {
            let odds = classifier.odds(features);
            for (feature, value) in features {
                let weights = classifier.weights.entry(feature).or_insert_with(|| vec![0.0; deeds.len()]);
                for ((weight, deed), p) in weights.iter_mut().zip(deeds).zip(&odds) {
                    *weight += RATE * value * (f32::from(own.contains(deed)) / own.len() as f32 - p);
                }
            }
        }
        classifier
    }

    fn odds(&self, features: &Features) -> Vec<f32> {
        let mut scores = vec![0f32; self.deeds.len()];
        for (feature, value) in features {
            let weights = self.weights.get(feature.as_str()).into_iter().flatten();
            scores.iter_mut().zip(weights).for_each(|(score, weight)| *score += weight * value);
        }
        let total: f32 = scores.iter().map(|score| score.exp()).sum();
        scores.iter().map(|score| score.exp() / total).collect()
    }

    fn likely(&self, features: &Features) -> Vec<&'a str> {
        self.deeds.iter().zip(self.odds(features)).filter(|(_, p)| *p >= LIKELY).map(|(deed, _)| *deed).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verb_with_a_second_deed_is_not_plain() {
        let labels =
            ostend_core::files::from_yaml("{go: {plainly: 'amble, dash'}, other: {loosely: 'dash, hum'}}").unwrap();
        let text = write_deeds(&labelled(&labels));
        assert_eq!(text, "amble\tgo\tplainly\ndash\tgo other\nhum\tother\n");
    }
}
