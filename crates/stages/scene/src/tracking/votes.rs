//! One distribution from many that disagree.

use ostend_core::{Hypothesis, Seconds};

use crate::attributes::distribution;

/// A sighting's weight falls by e in this long, so that a detector can change its mind.
const HORIZON: Seconds = 3.0;
/// However slow a detector is, ten of its sightings count.
const LONGEST_STEP: Seconds = HORIZON / 10.0;
/// A detector repeats its mistakes, so any number of sightings are worth this many independent ones.
const INDEPENDENT: f64 = 4.0;
/// A label with less of the probability, or of the votes, is dropped.
const NEGLIGIBLE: f64 = 0.01;
/// The share of a new sighting in what is typical of its label.
const GAIN: f64 = 0.2;

/// The sightings that put one label first.
#[derive(Clone, Debug)]
struct Vote {
    label: String,
    weight: f64,
    /// Their mean distribution.
    typical: Vec<Hypothesis>,
}

/// A label that flickers is outvoted, while a doubt that the detector itself keeps stating stays.
#[derive(Clone, Debug, Default)]
pub(super) struct Votes(Vec<Vote>);

impl Votes {
    /// Takes a sighting's distribution, `elapsed` after the one before.
    pub fn add(&mut self, seen: &[Hypothesis], weight: f64, elapsed: Seconds) {
        let Some(best) = seen.first() else { return };
        let kept = (-elapsed.min(LONGEST_STEP) / HORIZON).exp();
        self.0.iter_mut().for_each(|vote| vote.weight *= kept);
        let least = NEGLIGIBLE * self.total();
        self.0.retain(|vote| vote.weight >= least);
        match self.0.iter_mut().find(|vote| vote.label == best.label) {
            Some(vote) => {
                vote.weight += weight;
                if vote.typical != seen {
                    vote.typical = mixture([(1.0 - GAIN, &vote.typical[..]), (GAIN, seen)]);
                }
            }
            None => self.0.push(Vote { label: best.label.clone(), weight, typical: seen.to_vec() }),
        }
        self.0.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    }

    pub fn best(&self) -> Option<&str> {
        self.0.first().map(|vote| vote.label.as_str())
    }

    /// How much of all that was seen had this label; `None` if nothing was.
    pub fn share(&self, label: &str) -> Option<f64> {
        let within = |vote: &Vote| vote.typical.iter().find(|own| own.label == label).map_or(0.0, |own| own.p);
        self.best().map(|_| self.0.iter().map(|vote| vote.weight * within(vote)).sum::<f64>() / self.total())
    }

    pub fn distribution(&self) -> Vec<Hypothesis> {
        let (total, sharpness) = (self.total(), self.total().clamp(1.0, INDEPENDENT));
        mixture(self.0.iter().map(|vote| ((vote.weight / total).powf(sharpness), &vote.typical[..])))
    }

    fn total(&self) -> f64 {
        self.0.iter().map(|vote| vote.weight).sum()
    }
}

fn mixture<'a>(parts: impl IntoIterator<Item = (f64, &'a [Hypothesis])>) -> Vec<Hypothesis> {
    let weighed = parts.into_iter().flat_map(|(weight, part)| {
        part.iter().map(move |own| Hypothesis { label: own.label.clone(), p: weight * own.p })
    });
    distribution(distribution(weighed).into_iter().filter(|hypothesis| hypothesis.p >= NEGLIGIBLE))
}
