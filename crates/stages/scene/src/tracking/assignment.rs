//! The best way to give each detection at most one track, and each track at most one detection.

use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;

/// The solver's time is cubic, so a crowd is solved in parts of this many detections.
const PART: usize = 64;
/// A detection's further candidates never win.
const MAX_CANDIDATES: usize = 8;
/// The solver takes whole numbers.
const RESOLUTION: f64 = 1e3;

/// Each detection's track. `candidates` lists a detection's tracks, each with the log odds of it against a new thing.
/// Neighbours should be near each other in the list.
pub(super) fn assign(mut candidates: Vec<Vec<(usize, f64)>>, tracks: usize) -> Vec<Option<usize>> {
    let mut suitors = vec![0; tracks];
    for own in &mut candidates {
        own.sort_by(|a, b| b.1.total_cmp(&a.1));
        own.truncate(MAX_CANDIDATES);
        own.iter().for_each(|(track, _)| suitors[*track] += 1);
    }
    let unrivalled = |own: &Vec<(usize, f64)>| own.first().map(|best| best.0).filter(|track| suitors[*track] == 1);
    let mut assigned: Vec<_> = candidates.iter().map(unrivalled).collect();
    let contested: Vec<_> =
        (0..assigned.len()).filter(|&own| assigned[own].is_none() && !candidates[own].is_empty()).collect();
    let mut is_taken = vec![false; tracks];
    for part in contested.chunks(PART) {
        let wanted = part.iter().flat_map(|&own| &candidates[own]).map(|(track, _)| *track);
        let mut columns: Vec<_> = wanted.filter(|track| !is_taken[*track]).collect();
        columns.sort_unstable();
        columns.dedup();
        // A pairing with no weight leaves the detection a new thing, and there is one to spare for each.
        let mut weights = Matrix::new(part.len(), columns.len() + part.len(), 0);
        for (row, &own) in part.iter().enumerate() {
            for (track, odds) in &candidates[own] {
                if let Ok(column) = columns.binary_search(track) {
                    weights[(row, column)] = (odds * RESOLUTION).ceil() as i64;
                }
            }
        }
        for (row, column) in kuhn_munkres(&weights).1.into_iter().enumerate() {
            if weights[(row, column)] > 0 {
                (assigned[part[row]], is_taken[columns[column]]) = (Some(columns[column]), true);
            }
        }
    }
    assigned
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_pair_gives_way_to_the_best_whole() {
        let candidates = vec![vec![(0, 9.0), (1, 8.0)], vec![(0, 7.0)], vec![(0, 1.0)], vec![], vec![(2, 0.5)]];
        assert_eq!(assign(candidates, 3), [Some(1), Some(0), None, None, Some(2)]);
    }
}
