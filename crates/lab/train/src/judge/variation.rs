//! Varies an example afresh in each epoch, so that the judge learns how things are asked for, and not which things.

use std::collections::BTreeMap;

use fastrand::Rng;
use ostend_core::UtteranceKind;
use ostend_judge::shape::{HERE, STRANGE, THING, Word};

use super::examples::Example;

/// The chance that a thing is swapped for any other.
const SWAPPED: f64 = 0.35;
/// The chance that a thing which is spoken of near a robot is in its scene, and that one of other talk is.
const IS_HERE: [f64; 2] = [0.75, 0.04];
/// The share of requests that are said with no articles: "put book on bed".
const CLIPPED: f64 = 0.06;
/// The cue of an article.
const ARTICLE: &str = "#Function(The)";

/// Every word for a thing that any example has, singular and plural, and the names that no dictionary has.
pub(super) struct Things<'a>([Vec<&'a Word>; 2]);

impl<'a> Things<'a> {
    pub fn of(examples: &'a [Example]) -> Self {
        let words = examples.iter().flat_map(|example| &example.words).map(|(word, _)| word);
        let nouns: BTreeMap<&String, &Word> =
            words.filter(|word| is_noun(word) && word.cues[1] == "#").map(|word| (&word.form, word)).collect();
        // Strange words are mostly the talk's slips, of which a few will do for brands.
        let with = |cue: &'static str| nouns.values().copied().filter(move |word| word.cues[2] == cue);
        let things = with(THING[0]).count();
        Self([with(THING[0]).chain(with(STRANGE).take(things / 8)).collect(), with(THING[1]).collect()])
    }

    pub fn vary(&self, example: &Example, rng: &mut Rng) -> Example {
        let mut example = example.clone();
        if example.kind == UtteranceKind::Request && rng.f64() < CLIPPED && example.words.len() > 3 {
            let first = example.words.remove(0);
            example.words.retain(|(word, _)| word.cues[1] != ARTICLE);
            example.words.insert(0, first);
        }
        for index in 0..example.words.len() {
            let is_head = example.words.get(index + 1).is_none_or(|(next, _)| !is_noun(next));
            let word = &mut example.words[index].0;
            let number = THING.iter().position(|cue| word.cues[2] == *cue).or((word.cues[2] == STRANGE).then_some(0));
            let Some(number) = number.filter(|_| is_noun(word)) else { continue };
            let is_free = is_head && !example.is_overheard && word.cues[1] == "#" && word.cues[2] != STRANGE;
            if let Some(other) = rng.choice(&self.0[number]).filter(|_| is_free && rng.f64() < SWAPPED) {
                word.clone_from(other);
            }
            if rng.f64() < IS_HERE[usize::from(example.is_overheard)] {
                HERE[number].clone_into(&mut word.cues[2]);
            }
        }
        example
    }
}

fn is_noun(word: &Word) -> bool {
    matches!(word.cues[0].as_str(), "#NOUN" | "#PROPN")
}
