//! Hides which verb a command has, so that the model learns to go by the verb's meaning and its object's.

use fastrand::Rng;
use ostend_lexicon::format::OTHER_DEED;
use ostend_networks::roles::Part;
use ostend_networks::roles::training::Example;

/// How often a verb is given a deed that is not its own, as what is learned from WordNet has some.
const STRAY: f32 = 0.2;
/// How often a verb loses its deeds, as one that is not understood has none.
const LOST: f32 = 0.3;
/// How often a verb keeps its place in the grammar, as one whose meaning is plain is given one.
const PLAIN: f32 = 0.25;
/// The frame that needs no more than "... to the kitchen". Any other would be a guess.
const EVIDENT: &str = "Motion";
const LETTERS: usize = 6;

/// The example with a made-up, unlisted word for each verb that has deeds, if there is one. `strays` are the deeds to
/// mislead with.
pub(super) fn masked(example: &Example, strays: &[&'static str], rng: &mut Rng) -> Option<Example> {
    let mut words = example.words.clone();
    for (index, word) in words.iter_mut().enumerate() {
        let frame = example.frames.iter().find(|frame| frame.trigger == index).map(|frame| frame.frame.as_str());
        let is_phrase = example.words.get(index + 1).is_some_and(|next| next.continues);
        // "Go and get" has a verb with a deed and no frame, which only its form explains.
        let is_idle = frame.is_none() && !word.deeds.contains(&OTHER_DEED);
        if word.part != Part::Verb || word.deeds.is_empty() || is_phrase || is_idle {
            continue;
        }
        word.form = std::iter::repeat_with(|| rng.lowercase()).take(LETTERS).collect();
        if word.deeds.len() > 1 || frame.is_none() || rng.f32() >= PLAIN {
            (word.class, word.sense) = ("OtherVerb".into(), String::new());
            if frame.is_none_or(|frame| frame == EVIDENT) && rng.f32() < LOST {
                word.deeds.clear();
            } else if rng.f32() < STRAY {
                word.deeds.extend(rng.choice(strays).filter(|stray| !word.deeds.contains(stray)));
            }
        }
    }
    (words != example.words).then(|| Example { words, frames: example.frames.clone() })
}

#[cfg(test)]
mod tests {
    use ostend_networks::roles::{Labelling, Word};

    use super::*;

    #[test]
    fn a_verb_that_moves_things_loses_its_form_and_never_its_meaning() {
        let verb = Word { form: "carry".into(), part: Part::Verb, deeds: vec!["carry"], ..Word::default() };
        let frames = vec![Labelling { frame: "Bringing".into(), trigger: 0, elements: Vec::new() }];
        let example = Example { words: vec![verb, Word { form: "it".into(), ..Word::default() }], frames };
        for seed in 0..50 {
            let words = masked(&example, &["go"], &mut Rng::with_seed(seed)).unwrap().words;
            assert!(words[0].form != "carry" && words[0].deeds.contains(&"carry") && words[1] == example.words[1]);
        }
    }
}
