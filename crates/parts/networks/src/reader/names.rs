//! The head that tells which label a name or a use means, if any.

use ostend_core::Invalid;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use crate::file::ModelFile;
use crate::reader::Reader;
use crate::runtime::{FeedForward, add, gelu};

/// Past this many, the labels' vectors are worked out anew.
const MOST_KEPT: usize = 4096;

pub(crate) struct Names {
    layers: FeedForward,
    /// The log odds that a cosine of one is worth, and the cosine at which no label is as likely.
    scale: f32,
    bar: f32,
    labels: Mutex<HashMap<String, Arc<[f32]>>>,
}

impl Names {
    /// `None` for a reader that was not taught names.
    pub fn load(file: &ModelFile, width: usize) -> Result<Option<Self>, Invalid> {
        let Some(units) = file.rows("names.down.weight") else { return Ok(None) };
        let (up, down) = (file.linear("names.up", width, units)?, file.linear("names.down", units, width)?);
        let odds = file.floats("names.odds", 2)?;
        Ok(Some(Self {
            layers: FeedForward { up, activation: gelu, down },
            scale: odds[0],
            bar: odds[1],
            labels: Mutex::default(),
        }))
    }

    fn apply(&self, mean: Vec<f32>) -> Vec<f32> {
        let mut vector = self.layers.apply(&mean);
        add(&mut vector, &mean);
        vector
    }
}

impl Reader {
    /// The probability that `phrase` means each label. What they leave of one is that of its meaning none of them.
    /// `None` from a reader that was not taught names, and for a phrase that is too long.
    pub fn meant_by(&self, phrase: &str, labels: &[&str]) -> Option<Vec<f64>> {
        let names = self.names.as_ref()?;
        let said = self.meaning(names, phrase)?;
        let odds = |label: &&str| {
            let cosine = |label: Arc<[f32]>| label.iter().zip(&said).map(|(a, b)| a * b).sum::<f32>();
            self.of_label(names, label).map_or(0.0, |label| f64::from(names.scale * (cosine(label) - names.bar)).exp())
        };
        let odds: Vec<f64> = labels.par_iter().map(odds).collect();
        let total = 1.0 + odds.iter().sum::<f64>();
        Some(odds.into_iter().map(|odds| odds / total).collect())
    }

    fn of_label(&self, names: &Names, label: &str) -> Option<Arc<[f32]>> {
        let known = || names.labels.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = known().get(label).cloned();
        kept.or_else(|| {
            let (vector, mut known): (Arc<[f32]>, _) = (self.meaning(names, label)?.into(), known());
            if known.len() >= MOST_KEPT {
                known.clear();
            }
            known.insert(label.to_owned(), Arc::clone(&vector));
            Some(vector)
        })
    }

    /// Of unit length.
    fn meaning(&self, names: &Names, text: &str) -> Option<Vec<f32>> {
        let pieces = self.bare_pieces(text)?;
        let vector = rayon::scope(|_| names.apply(self.mean(&self.states(&pieces, self.depth()))));
        let length = vector.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
        Some(vector.into_iter().map(|value| value / length).collect())
    }
}
