//! Finds the likeliest spans, from the probabilities of single words.

use std::ops::Range;

use strum::{EnumCount, VariantArray};

use crate::reader::marks::likeliest;
use crate::reader::{Act, Marks, Part, WordMarks};

/// No probability counts as less, so that every path has a finite score.
const LEAST: f32 = 1e-7;
/// How much less likely being aside is taken to be, in turn, until a span turns up.
const SEARCH: [f32; 4] = [1.0, 0.3, 0.05, 0.001];

/// Some words in a row that play one part.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    /// Never [`Part::Aside`].
    pub part: Part,
    /// Their indices.
    pub words: Range<usize>,
    /// The probability of each [`Act`], for a thing or a deed.
    pub acts: [f32; Act::COUNT],
    /// The probability that its command comes after those that are said later.
    pub postponed: f32,
}

impl Span {
    /// The likeliest act.
    pub fn act(&self) -> Act {
        Act::VARIANTS[likeliest(&self.acts)]
    }
}

impl Marks {
    /// The likeliest spans, in order.
    pub fn spans(&self) -> Vec<Span> {
        self.spans_with(1.0)
    }

    /// The same, or where there are none, the next best choice that has one.
    pub fn some_spans(&self) -> Vec<Span> {
        SEARCH.into_iter().map(|aside| self.spans_with(aside)).find(|spans| !spans.is_empty()).unwrap_or_default()
    }

    fn spans_with(&self, aside_odds: f32) -> Vec<Span> {
        let mut runs: Vec<(Part, Range<usize>)> = Vec::new();
        for (index, (part, begins)) in best_path(&self.words, aside_odds).into_iter().enumerate() {
            match runs.last_mut() {
                _ if part == Part::Aside => {}
                Some((_, words)) if !begins => words.end = index + 1,
                _ => runs.push((part, index..index + 1)),
            }
        }
        let span = |(part, words): (Part, Range<usize>)| {
            let own = &self.words[words.clone()];
            let mean = |value: &dyn Fn(&WordMarks) -> f32| own.iter().map(value).sum::<f32>() / own.len() as f32;
            let acts = std::array::from_fn(|act| mean(&|word| word.acts[act]));
            Span { part, words, acts, postponed: mean(&|word| word.postponed) }
        };
        runs.into_iter().map(span).collect()
    }
}

/// Each word's part, and whether it begins a span. A word that begins none goes on with the part before it.
fn best_path(words: &[WordMarks], aside_odds: f32) -> Vec<(Part, bool)> {
    let log = |p: f32| p.max(LEAST).ln();
    let mut scores = [f32::NEG_INFINITY; Part::COUNT];
    scores[Part::Aside as usize] = 0.0;
    let mut steps: Vec<[(usize, bool); Part::COUNT]> = Vec::new();
    for word in words {
        let (before, best) = (scores, likeliest(&scores));
        steps.push(std::array::from_fn(|part| {
            let (fresh, going_on) = (before[best] + log(word.begins), before[part] + log(1.0 - word.begins));
            let (score, step) = match () {
                () if part == Part::Aside as usize => (before[best] + log(aside_odds), (best, false)),
                () if fresh >= going_on => (fresh, (best, true)),
                () => (going_on, (part, false)),
            };
            scores[part] = score + log(word.parts[part]);
            step
        }));
    }
    let mut part = likeliest(&scores);
    let step_back = |step: &[(usize, bool); Part::COUNT]| {
        let (before, begins) = step[part];
        (Part::VARIANTS[std::mem::replace(&mut part, before)], begins)
    };
    let mut path: Vec<_> = steps.iter().rev().map(step_back).collect();
    path.reverse();
    path
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reader::Kind;

    /// Each word has a probability of being in a thing, and of beginning it.
    fn marks(words: &[(f32, f32)]) -> Marks {
        let mut marks = Marks::sure(Kind::Request, words.len());
        for (word, (thing, begins)) in marks.words.iter_mut().zip(words) {
            (word.parts[Part::Aside as usize], word.parts[Part::Thing as usize]) = (1.0 - thing, *thing);
            word.begins = *begins;
        }
        marks
    }

    fn extents(spans: Vec<Span>) -> Vec<(usize, usize)> {
        spans.iter().map(|span| (span.words.start, span.words.end)).collect()
    }

    #[test]
    fn a_doubtful_word_does_not_break_a_span_but_a_beginning_does() {
        let words = [(0.0, 0.5), (0.9, 0.9), (0.4, 0.1), (0.9, 0.01), (0.9, 0.9), (0.0, 0.5)];
        assert_eq!(extents(marks(&words).spans()), [(1, 4), (4, 5)]);
    }

    #[test]
    fn the_next_best_choice_is_taken_where_the_best_has_no_span() {
        let doubtful = marks(&[(0.001, 0.5), (0.3, 0.9), (0.3, 0.1)]);
        assert_eq!(extents(doubtful.spans()), []);
        assert_eq!(extents(doubtful.some_spans()), [(1, 3)]);
    }
}
