//! Eisner's algorithm for the best projective tree.

/// The best analysis of a span: its log probability, and where it splits.
#[derive(Clone, Copy, Default)]
struct Best {
    score: f32,
    split: usize,
}

/// Both tables are indexed by a span's head and then its other end.
struct Chart {
    /// The head with all its dependents on that side.
    complete: Vec<Vec<Best>>,
    /// The head with an arc to the other end.
    linked: Vec<Vec<Best>>,
}

/// Each word's head, from `probabilities[word][head]`, in which the diagonal stands for the root.
pub(crate) fn best_tree(probabilities: &[Vec<f32>]) -> Vec<Option<usize>> {
    let count = probabilities.len();
    let arc = |word: usize, head: usize| probabilities[word][head].max(f32::MIN_POSITIVE).ln();
    let table = vec![vec![Best::default(); count]; count];
    let mut chart = Chart { complete: table.clone(), linked: table };
    for width in 1..count {
        for left in 0..count - width {
            let right = left + width;
            let Chart { complete, linked } = &mut chart;
            let inner = best(left..right, |split| complete[left][split].score + complete[right][split + 1].score);
            linked[left][right] = Best { score: inner.score + arc(right, left), ..inner };
            linked[right][left] = Best { score: inner.score + arc(left, right), ..inner };
            complete[left][right] = best(left + 1..right + 1, |at| linked[left][at].score + complete[at][right].score);
            complete[right][left] = best(left..right, |at| linked[right][at].score + complete[at][left].score);
        }
    }
    let mut heads = vec![None; count];
    if let Some(last) = count.checked_sub(1) {
        let whole = |root: usize| arc(root, root) + chart.complete[root][0].score + chart.complete[root][last].score;
        let root = best(0..count, whole).split;
        chart.unfold(root, 0, &mut heads);
        chart.unfold(root, last, &mut heads);
    }
    heads
}

fn best(splits: std::ops::Range<usize>, score: impl Fn(usize) -> f32) -> Best {
    splits
        .map(|split| Best { score: score(split), split })
        .max_by(|a, b| a.score.total_cmp(&b.score))
        .unwrap_or_default()
}

impl Chart {
    fn unfold(&self, head: usize, end: usize, heads: &mut [Option<usize>]) {
        if head == end {
            return;
        }
        let dependent = self.complete[head][end].split;
        heads[dependent] = Some(head);
        let split = self.linked[head][dependent].split;
        self.unfold(head.min(dependent), split, heads);
        self.unfold(head.max(dependent), split + 1, heads);
        self.unfold(dependent, end, heads);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_of_favourites_is_broken_at_its_weakest_arc() {
        let probabilities = [vec![0.3, 0.6, 0.1], vec![0.9, 0.05, 0.05], vec![0.1, 0.8, 0.1]];
        assert_eq!(best_tree(&probabilities), [None, Some(0), Some(1)]);
    }

    #[test]
    fn there_is_one_root_where_two_words_want_to_be_it() {
        assert_eq!(best_tree(&[vec![0.6, 0.4], vec![0.1, 0.9]]), [Some(1), None]);
    }
}
