//! Pairs up the objects of two lists that are the same thing.

use ostend_core::boxes::ByX;
use ostend_core::{Hypothesis, Object};

/// Each of `new` with the nearest like one of `known` that is within its reach, as indices. The closest pairs go first,
/// and no object is in two.
pub(crate) fn pair(new: &[&Object], known: &[&Object], reach: impl Fn(&Object) -> f64) -> Vec<(usize, usize)> {
    pair_if(new, known, reach, |own, other| is_alike(new[own], known[other]))
}

/// The same, where `fits` says which indices may go together.
pub(crate) fn pair_if(
    new: &[&Object],
    known: &[&Object],
    reach: impl Fn(&Object) -> f64,
    fits: impl Fn(usize, usize) -> bool,
) -> Vec<(usize, usize)> {
    let by_x = ByX::new(known.iter().map(|object| object.position.x));
    let mut is_taken = vec![false; known.len()];
    let nearest = |own: usize, is_taken: &[bool]| {
        let object = new[own];
        let (x, reach) = (object.position.x, reach(object));
        by_x.within(x - reach..=x + reach)
            .map(|at| ((known[at].position - object.position).norm(), at))
            .filter(|&(distance, at)| distance <= reach && !is_taken[at] && fits(own, at))
            .min_by(|a, b| a.0.total_cmp(&b.0))
    };
    let mut order: Vec<_> = (0..new.len()).filter_map(|at| Some((nearest(at, &is_taken)?, at))).collect();
    order.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
    let mut pairs = Vec::new();
    for ((_, wanted), at) in order {
        let found = if is_taken[wanted] { nearest(at, &is_taken).map(|(_, other)| other) } else { Some(wanted) };
        if let Some(found) = found {
            is_taken[found] = true;
            pairs.push((at, found));
        }
    }
    pairs
}

/// Whether one's likeliest name is among the other's, since a detector wavers between them, and no colour is at odds.
pub(crate) fn is_alike(a: &Object, b: &Object) -> bool {
    let shares = |a: &[Hypothesis], b: &[Hypothesis]| {
        a.first().is_some_and(|best| b.iter().any(|other| other.label == best.label))
    };
    let is_named_alike =
        shares(&a.names, &b.names) || shares(&b.names, &a.names) || a.names.is_empty() && b.names.is_empty();
    is_named_alike
        && (a.colors.is_empty() || b.colors.is_empty() || shares(&a.colors, &b.colors) || shares(&b.colors, &a.colors))
}
