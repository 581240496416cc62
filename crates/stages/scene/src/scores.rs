//! What a source's scores say of whether a thing is there.

use ostend_core::Observation;

/// Rounding may carry a probability a little past one. A greater score is in percent.
const MOST_ROUNDED: f64 = 1.5;
/// A thing that steadily scores this many times `min_score` is as good as certain.
const SURE_FACTOR: f64 = 2.0;

/// How the scores of one message are to be read.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    /// The score of certainty.
    full: f64,
    /// What a thing is taken to score if its labels have none.
    unscored: f64,
    least: f64,
}

impl Scale {
    /// An exact source's numbers above one are mere weights, and it may give some things none.
    pub fn of(objects: &[Observation], is_detector: bool, min_score: f64) -> Self {
        let highest = objects.iter().filter(|_| is_detector).flat_map(stated).reduce(f64::max);
        Self {
            full: if highest.is_some_and(|score| score > MOST_ROUNDED) { 100.0 } else { 1.0 },
            // Among scores, a zero may be a blank or a verdict, so the thing is shown in doubt.
            unscored: if highest.is_some() && min_score > 0.0 { min_score } else { 1.0 },
            least: min_score,
        }
    }

    /// From 0 to 1, or `None` if the thing is nothing. Labels that would count alone add up, as "cup" and "mug" do.
    pub fn score(self, object: &Observation) -> Option<f64> {
        if object.held || object.names.is_empty() {
            return Some(1.0);
        }
        if stated(object).next().is_none() {
            return Some(self.unscored);
        }
        let counted = stated(object).map(|score| score / self.full).filter(|score| *score >= self.least);
        counted.reduce(|a, b| a + b).map(|sum| sum.min(1.0))
    }
}

/// Many sources have no scores, and leave the field at zero.
pub(crate) fn is_stated(score: f64) -> bool {
    score.is_finite() && score > 0.0
}

fn stated(object: &Observation) -> impl Iterator<Item = f64> {
    object.names.iter().map(|name| name.p).filter(|score| is_stated(*score))
}

/// The most that a thing with this score is believed. A detector repeats its mistakes, so no number of sightings raises it.
pub(crate) fn credence(score: f64, min_score: f64) -> f64 {
    (score / (SURE_FACTOR * min_score)).min(1.0)
}
