//! Shape words, how readily one is said of another shape, and what a box's proportions allow.

use std::collections::BTreeMap;

use ostend_core::{Hypothesis, Invalid, Vector};
use rustc_hash::FxHashMap;

use crate::text::normalized;
use crate::words::{Proportions, Shape, WordFile, check_grades};

/// A thing is long or flat when one side differs from the middle one by this factor, as a pen or a book does.
const SLENDER: f64 = 2.5;
/// A detector's box round a cube or a ball is even to within about this factor.
const EVEN: f64 = 1.25;

pub(crate) struct Shapes {
    entries: BTreeMap<String, Shape>,
    by_word: FxHashMap<String, String>,
}

impl Shapes {
    pub fn new(words: &WordFile) -> Result<Self, Invalid> {
        let mut by_word = FxHashMap::default();
        for (name, shape) in &words.shapes {
            check_grades(name, &shape.said_of, &words.shapes)?;
            by_word.extend(shape.words.iter().chain([name]).map(|word| (word.clone(), name.clone())));
        }
        Ok(Self { entries: words.shapes.clone(), by_word })
    }

    pub fn named(&self, word: &str) -> Option<&str> {
        self.by_word.get(&*normalized(word)).map(String::as_str)
    }

    pub fn fit(&self, said: &str, actual: &str) -> f64 {
        let grade = || self.entries.get(said)?.said_of.get(actual).copied();
        if said == actual { 1.0 } else { grade().unwrap_or(0.0) }
    }

    /// The shapes that `concept` fully describes.
    pub fn under(&self, concept: &str) -> Vec<String> {
        let covered =
            self.entries.iter().filter(|(name, shape)| !shape.boxes.is_empty() && self.fit(concept, name) >= 1.0);
        let covered: Vec<_> = covered.map(|(name, _)| name.clone()).collect();
        if covered.is_empty() { vec![concept.to_owned()] } else { covered }
    }

    /// Those of `candidates` that the box allows, equally likely. With no candidates, any that it allows.
    pub fn narrowed(&self, candidates: Vec<String>, size: Option<&Vector>) -> Vec<Hypothesis> {
        let proportions = size.map(proportions);
        let allowed: Vec<_> = (self.entries.iter())
            .filter(|(name, _)| candidates.is_empty() || candidates.contains(name))
            .filter(|(_, shape)| proportions.is_some_and(|proportions| shape.boxes.contains(&proportions)))
            .map(|(name, _)| name.clone())
            .collect();
        let shapes = if allowed.is_empty() { candidates } else { allowed };
        let p = 1.0 / shapes.len() as f64;
        shapes.into_iter().map(|label| Hypothesis { label, p }).collect()
    }
}

fn proportions(size: &Vector) -> Proportions {
    let mut sides = [size.x, size.y, size.z];
    sides.sort_by(f64::total_cmp);
    let [shortest, middle, longest] = sides;
    if longest >= SLENDER * middle && longest * shortest >= middle * middle {
        Proportions::Long
    } else if middle >= SLENDER * shortest {
        Proportions::Flat
    } else if longest <= EVEN * shortest {
        Proportions::Even
    } else {
        Proportions::Uneven
    }
}
