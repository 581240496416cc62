//! Puts a plain order in words that quote it, query it, forbid it or ask for it, so that those words count whatever the order is.

use fastrand::Rng;
use ostend_networks::reader::{Kind, Part};

use super::example::{Example, is_word};
use super::markup::Slots;

/// The slot of the words for each kind. `ORDER` marks where the order goes in them.
const FRAMES: [(&str, Kind); 7] = [
    ("quoting", Kind::Talk),
    ("quoting", Kind::Talk),
    ("quoting", Kind::Talk),
    ("questioning", Kind::Question),
    ("forbidding", Kind::Prohibition),
    ("asking", Kind::Request),
    ("asking", Kind::Request),
];
const ORDER: &str = "...";
const LONGEST: usize = 18;

/// Whether it opens with a listed imperative, and ends with a span.
pub(super) fn is_plain_order(Example { kinds, words, .. }: &Example, slots: &Slots) -> bool {
    let ends_in_span =
        words.iter().rfind(|(form, _)| is_word(form)).is_some_and(|(_, label)| label.part != Part::Aside);
    let is_one_sentence = words[..words.len() - 1].iter().all(|(form, _)| is_word(form) || form == "'");
    *kinds == [Kind::Request]
        && words.len() <= LONGEST
        && slots.has("imperative", &words[0].0)
        && ends_in_span
        && is_one_sentence
}

pub(super) fn frame(order: &Example, slots: &Slots, rng: &mut Rng) -> Option<Example> {
    let (slot, kind) = FRAMES[rng.usize(..FRAMES.len())];
    let frame = slots.fill(slots.draw(slot, rng)?, rng).ok()?;
    let (before, after) = frame.split_once(ORDER)?;
    let own = order.words.iter().filter(|(form, _)| is_word(form) || form == "'").cloned();
    let [before, after] = [before, after].map(|text| Example::unmarked(&[], text).words);
    Some(Example {
        kinds: vec![kind],
        words: before.into_iter().chain(own).chain(after).collect(),
        has_spans: kind != Kind::Talk,
    })
}
