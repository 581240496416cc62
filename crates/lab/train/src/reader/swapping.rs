//! Puts the description from one line into another, so that any description is met in any wording.

use std::ops::Range;

use fastrand::Rng;
use ostend_networks::reader::{Act, Kind, Part};

use super::example::{Example, Label};

/// The share of spans that are replaced.
const SWAPPED: f64 = 0.25;
/// A span of one word is often a pronoun, which means what the rest of its line says.
const LENGTHS: Range<usize> = 2..18;
/// Draws, in search of a span that suits.
const TRIES: usize = 40;

pub(super) fn swap_spans(examples: &mut [Example], rng: &mut Rng) {
    let stock: Vec<Vec<(String, Label)>> =
        examples.iter().flat_map(|line| spans(line).map(|span| line.words[span].to_vec())).collect();
    for example in examples {
        let own: Vec<Range<usize>> = spans(example).collect();
        for span in own.into_iter().rev() {
            let old = example.words[span.start].clone();
            // The same first word keeps an article's or a preposition's place in the sentence.
            let suits = |new: &&Vec<(String, Label)>| new[0].1.part == old.1.part && new[0].0 == old.0;
            let Some(new) =
                (rng.f64() < SWAPPED).then(|| (0..TRIES).filter_map(|_| rng.choice(&stock)).find(suits)).flatten()
            else {
                continue;
            };
            let relabelled = |(form, label): &(String, Label)| {
                (form.clone(), Label { act: old.1.act, postponed: old.1.postponed, ..*label })
            };
            example.words.splice(span, new.iter().map(relabelled));
        }
    }
}

/// Those of things and places that can be swapped.
fn spans(Example { kinds, words, .. }: &Example) -> impl Iterator<Item = Range<usize>> {
    let starts = (0..words.len()).filter(move |at| {
        let label = words[*at].1;
        label.begins
            && *kinds != [Kind::Statement]
            && (label.part == Part::Thing && label.act != Some(Act::Go) || label.part.is_place())
    });
    let end =
        |start: usize| (start + 1..words.len()).find(|at| words[*at].1.begins || words[*at].1.part == Part::Aside);
    starts.map(move |start| start..end(start).unwrap_or(words.len())).filter(|span| LENGTHS.contains(&span.len()))
}
