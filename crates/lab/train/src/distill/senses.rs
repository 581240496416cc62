//! Chooses the senses that a noun has when it names something in a room.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use ostend_lexicon::normalize;

use crate::distill::wordnet::{Nouns, Offset};

pub const PHYSICAL_ENTITY: Offset = 1930;
const PRODUCE: Offset = 7_705_711;
const PLANT: Offset = 17_222;

/// How likely a robot is to be asked for each class of thing, against an artefact. The first that applies counts.
const CLASS_PRIORS: [(Offset, f64); 9] = [
    (7846, 0.1),      // person
    (7_881_800, 0.5), // beverage
    (7_555_863, 1.0), // solid food
    (21_265, 0.9),    // food
    (21_939, 1.0),    // artefact
    (15_388, 0.6),    // animal
    (PLANT, 0.6),
    (19_128, 0.4), // natural object
    (20_827, 0.5), // matter
];
/// Places, body parts, processes and the like.
const OTHER_PRIOR: f64 = 0.2;
/// A sense much less likely than the word's best is dropped: a screwdriver is no drink.
const MIN_RELATIVE_WEIGHT: f64 = 0.4;
/// A physical sense is common if it has this share of the word's tagged uses, or the word was hardly tagged.
const MIN_COMMON_SHARE: f64 = 0.15;

pub struct Chooser<'a> {
    nouns: &'a Nouns,
    /// Words whose senses are chosen by naming what they are a kind of.
    pinned: BTreeMap<String, Vec<String>>,
}

pub struct Choice {
    /// Likeliest first, with weight 1.
    pub senses: Vec<(Offset, f64)>,
    pub is_common: bool,
}

impl<'a> Chooser<'a> {
    pub fn new(nouns: &'a Nouns) -> Result<Self> {
        let pinned = ostend_core::files::from_yaml(include_str!("../../../../../models/words/en/senses.yaml"));
        Ok(Self { nouns, pinned: pinned.map_err(|cause| anyhow!("senses.yaml: {cause}"))? })
    }

    pub fn choose(&self, word: &str) -> Result<Choice> {
        let all = self.nouns.senses.get(word).map_or(&[][..], Vec::as_slice);
        let mut physical: Vec<_> = all.iter().map(|sense| (sense, self.nouns.lineage(sense.synset))).collect();
        physical.retain(|(_, lineage)| lineage.contains(&PHYSICAL_ENTITY));
        if let Some(kinds) = self.pinned.get(word) {
            let mut senses = Vec::new();
            for kind in kinds {
                let found = physical.iter().find(|(_, lineage)| lineage.iter().any(|own| self.is_called(*own, kind)));
                senses.extend(found.map(|(sense, _)| (sense.synset, 1.0)));
                ensure!(found.is_some(), "senses.yaml: in this WordNet no sense of \"{word}\" is a kind of \"{kind}\"");
            }
            return Ok(Choice { is_common: !senses.is_empty(), senses });
        }
        // A banana is the fruit, not the plant that bears it.
        if physical.iter().any(|(_, lineage)| lineage.contains(&PRODUCE)) {
            physical.retain(|(_, lineage)| !lineage.contains(&PLANT));
        }
        let weighed = physical.iter().zip(1..).map(|((sense, lineage), rank)| {
            let class = CLASS_PRIORS.iter().find(|(class, _)| lineage.contains(class));
            let prior = class.map_or(OTHER_PRIOR, |(_, prior)| *prior);
            (sense.synset, prior * f64::from(sense.count + 1) / f64::from(rank))
        });
        let mut senses: Vec<_> = weighed.collect();
        senses.sort_by(|a, b| b.1.total_cmp(&a.1));
        let best = senses.first().map_or(1.0, |(_, weight)| *weight);
        senses.iter_mut().for_each(|(_, weight)| *weight /= best);
        senses.retain(|(_, weight)| *weight >= MIN_RELATIVE_WEIGHT);

        let physical_uses: u32 = physical.iter().map(|(sense, _)| sense.count + 1).sum();
        let uses: u32 = all.iter().map(|sense| sense.count + 1).sum();
        let is_common = !senses.is_empty() && f64::from(physical_uses) >= MIN_COMMON_SHARE * f64::from(uses);
        Ok(Choice { senses, is_common })
    }

    fn is_called(&self, offset: Offset, name: &str) -> bool {
        self.nouns.synsets.get(&offset).is_some_and(|synset| synset.lemmas.iter().any(|lemma| normalize(lemma) == name))
    }
}
