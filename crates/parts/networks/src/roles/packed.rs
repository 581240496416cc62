//! A stored model's weights, in the eight bits that they were stored in, laid out for adding up.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::roles::features::Feature;

/// A feature with its labels and their weights.
pub(crate) type Row = (Feature, Vec<(u16, i8)>);

/// Adding this many weights that lie side by side takes as long as adding one by its label.
const SIDE_BY_SIDE: usize = 12;
/// The sum of this many weights fits in 16 bits.
const MOST_ADDED: usize = 255;
const CACHE_LINE: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Packed {
    /// What one step of a weight is worth.
    unit: f32,
    labels: usize,
    /// Where each feature's weights are: in `full` if there is one for every label, and else in `listed`.
    places: FxHashMap<Feature, Range<u32>>,
    full: Vec<i8>,
    listed: Vec<(u16, i8)>,
}

impl Packed {
    /// Each row has a label at most once, and all are below `labels`.
    pub fn new(rows: &[Row], unit: f32, labels: usize) -> Self {
        let (mut full, mut listed) = (Vec::new(), Vec::new());
        let place = |(feature, row): &Row| {
            let place = if row.len() * SIDE_BY_SIDE >= labels {
                let start = full.len();
                full.resize(start + labels, 0);
                row.iter().for_each(|&(label, steps)| full[start + usize::from(label)] = steps);
                start..full.len()
            } else {
                listed.extend(row);
                listed.len() - row.len()..listed.len()
            };
            (*feature, place.start as u32..place.end as u32)
        };
        Self { unit, labels, places: rows.iter().map(place).collect(), full, listed }
    }

    /// Adds the weights of these features to the scores of their labels.
    pub fn add(&self, features: &[Feature], scores: &mut [f32]) {
        for features in features.chunks(MOST_ADDED) {
            let mut places = Vec::with_capacity(features.len());
            places.extend(features.iter().filter_map(|feature| self.places.get(feature)).map(wide));
            // Reading ahead lets the processor wait for all the rows at once.
            for place in &places {
                std::hint::black_box(match place.len() == self.labels {
                    true => self.full[place.clone()].iter().step_by(CACHE_LINE).fold(0, |all, steps| all | steps),
                    false => self.listed.get(place.start).map_or(0, |(_, steps)| *steps),
                });
            }
            let mut sums = vec![0_i16; self.labels];
            for place in places {
                if place.len() == self.labels {
                    sums.iter_mut().zip(&self.full[place]).for_each(|(sum, &steps)| *sum += i16::from(steps));
                } else {
                    self.listed[place].iter().for_each(|&(label, steps)| sums[usize::from(label)] += i16::from(steps));
                }
            }
            scores.iter_mut().zip(sums).for_each(|(score, sum)| *score += self.unit * f32::from(sum));
        }
    }

    /// The weights that are not zero, in order of feature and label.
    pub fn entries(&self) -> Vec<(Feature, u16, f32)> {
        let mut entries = Vec::new();
        for (&feature, place) in &self.places {
            let row: Vec<(u16, i8)> = match wide(place) {
                place if place.len() == self.labels => (0..).zip(self.full[place].iter().copied()).collect(),
                place => self.listed[place].to_vec(),
            };
            let weights = row.into_iter().filter(|(_, steps)| *steps != 0);
            entries.extend(weights.map(|(label, steps)| (feature, label, self.unit * f32::from(steps))));
        }
        entries.sort_by_key(|&(feature, label, _)| (feature, label));
        entries
    }
}

fn wide(place: &Range<u32>) -> Range<usize> {
    place.start as usize..place.end as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_and_listed_rows_add_up_however_many_there_are() {
        let rows = [(3, vec![(0, 127), (1, -128), (23, 1)]), (9, vec![(23, 4)])];
        let (packed, mut scores) = (Packed::new(&rows, 0.5, 24), [0.0; 24]);
        assert_eq!((packed.full.len(), packed.listed.len()), (24, 1));
        packed.add(&[[3; 600].as_slice(), &[9, 7]].concat(), &mut scores);
        assert_eq!([scores[0], scores[1], scores[2], scores[23]], [38_100.0, -38_400.0, 0.0, 302.0]);
        assert_eq!(packed.entries(), [(3, 0, 63.5), (3, 1, -64.0), (3, 23, 0.5), (9, 23, 2.0)]);
    }
}
