//! The weight of each feature for each label while a model is trained, laid out so that a lookup touches little memory.

use std::ops::Range;

use crate::roles::features::Feature;

/// A feature is a hash, so its high half spreads the entries evenly over this many buckets.
const BUCKETS: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    /// Where each bucket begins, and where the last ends.
    starts: Vec<u32>,
    /// For each weight, the low half of its feature, and its label.
    keys: Vec<(u16, u16)>,
    pub weights: Vec<f32>,
}

impl Table {
    /// `entries` are in order of feature and label.
    pub fn new(entries: impl Iterator<Item = (Feature, u16, f32)>) -> Self {
        let mut table = Self::default();
        for (feature, label, weight) in entries {
            table.starts.resize(bucket(feature) + 1, table.keys.len() as u32);
            table.keys.push((feature as u16, label));
            table.weights.push(weight);
        }
        table.starts.resize(BUCKETS + 1, table.keys.len() as u32);
        table
    }

    pub fn entries(&self) -> impl Iterator<Item = (Feature, u16, f32)> {
        (0..self.starts.len().saturating_sub(1)).flat_map(move |high| {
            let first = (high * BUCKETS) as Feature;
            self.span(first).map(move |at| (first | Feature::from(self.keys[at].0), self.keys[at].1, self.weights[at]))
        })
    }

    /// An index into `weights`.
    pub fn position(&self, feature: Feature, label: u16) -> Option<usize> {
        let span = self.span(feature);
        Some(span.start + self.keys[span].binary_search(&(feature as u16, label)).ok()?)
    }

    /// Adds the weights of these features to the scores of their labels.
    pub fn add(&self, features: &[Feature], scores: &mut [f32]) {
        let spans: Vec<_> = features.iter().map(|&feature| self.span(feature)).collect();
        // Reading ahead lets the processor wait for all the buckets at once.
        for span in &spans {
            std::hint::black_box((self.keys.get(span.start).copied(), self.weights.get(span.start).copied()));
        }
        for (&feature, span) in features.iter().zip(spans) {
            for (&(low, label), weight) in self.keys[span.clone()].iter().zip(&self.weights[span]) {
                // A branch here would often be mispredicted.
                let mask = u32::from(low == feature as u16).wrapping_neg();
                scores[usize::from(label)] += f32::from_bits(weight.to_bits() & mask);
            }
        }
    }

    fn span(&self, feature: Feature) -> Range<usize> {
        match self.starts.get(bucket(feature)..) {
            Some(&[start, end, ..]) => start as usize..end as usize,
            _ => 0..0,
        }
    }
}

fn bucket(feature: Feature) -> usize {
    feature as usize / BUCKETS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn features_that_share_either_half_stay_apart() {
        let entries = [(0, 0, 1.0), (5, 0, 2.0), (5, 1, 4.0), (0x7_0005, 1, 8.0), (Feature::MAX, 0, 16.0)];
        let (table, mut scores) = (Table::new(entries.into_iter()), [0.0; 2]);
        table.add(&[5, 6, 0x3_0005, Feature::MAX], &mut scores);
        assert_eq!(scores, [18.0, 4.0]);
        assert_eq!([table.position(0x7_0005, 1), table.position(0x7_0005, 0)], [Some(3), None]);
        assert_eq!(table.entries().collect::<Vec<_>>(), entries);
    }
}
