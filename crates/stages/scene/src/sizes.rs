//! Small, medium and large, which mean something only in comparison.

use std::collections::HashMap;

use ostend_core::{Hypothesis, Object};

use crate::attributes::distribution;

/// A thing this many times as long as its fellows is as likely to be called large as medium.
const NOTICEABLE_RATIO: f64 = 1.15;
/// How gradual that change is, in log length: about a detector's error.
const SOFTNESS: f64 = 0.05;

/// Compares each object with the others of its name, or with all objects if it is the only one.
pub(crate) fn compare(objects: &mut [Object]) {
    let log_length = |object: &Object| object.size.map(|size| size.norm().ln());
    let mut by_name = HashMap::<_, Vec<f64>>::new();
    for object in objects.iter() {
        by_name.entry(name(object)).or_default().extend(log_length(object));
    }
    let mean = |lengths: &[f64]| lengths.iter().sum::<f64>() / lengths.len() as f64;
    let overall = mean(&objects.iter().filter_map(log_length).collect::<Vec<_>>());
    let usual: HashMap<_, _> = by_name
        .iter()
        .map(|(name, lengths)| (*name, if lengths.len() > 1 { mean(lengths) } else { overall }))
        .collect();
    let excesses: Vec<_> = objects.iter().map(|object| Some(log_length(object)? - usual[&name(object)])).collect();
    for (object, excess) in objects.iter_mut().zip(excesses) {
        object.sizes = excess.map(grades).unwrap_or_default();
    }
}

fn name(object: &Object) -> Option<&str> {
    object.names.first().map(|name| name.label.as_str())
}

fn grades(excess: f64) -> Vec<Hypothesis> {
    let beyond = |excess: f64| 1.0 / (1.0 + ((NOTICEABLE_RATIO.ln() - excess) / SOFTNESS).exp());
    let (small, large) = (beyond(-excess), beyond(excess));
    let weights = [("small", small), ("medium", 1.0 - small - large), ("large", large)];
    distribution(weights.map(|(label, p)| Hypothesis { label: label.to_owned(), p }))
}
