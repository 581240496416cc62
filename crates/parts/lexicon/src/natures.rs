//! What a name says of its thing: whether it is one, whether it holds others or lives, and its shape.

use ostend_core::{Hypothesis, Vector};

use crate::english::English;
use crate::phrase::Phrase;

/// An elephant or a knight that is smaller than this, in metres, is a toy.
const LARGEST_MODEL: f64 = 0.4;
/// Where a word is as readily one of these as something alive, a detector means this: "mouse", "chicken".
const GOODS: [&str; 2] = ["artifact", "food"];

impl English {
    pub fn is_thing(&self, noun: &str) -> bool {
        self.kinds.is_listed(noun) || self.dictionary.get(noun).is_thing() && self.singular(noun).is_none()
    }

    pub fn is_container(&self, label: &str) -> bool {
        let label = self.phrase(label);
        *label.is_container.get_or_init(|| {
            self.is_any_of(&label, &self.words.containers) && !self.is_any_of(&label, &self.words.not_containers)
        })
    }

    pub fn is_living(&self, label: &str, size: Option<&Vector>) -> bool {
        let label = self.phrase(label);
        let is_small = size.is_some_and(|size| size.max() < LARGEST_MODEL);
        let is_model = || {
            let is_role = self.is_person(&label) && !self.words.living.contains(&label.term.word);
            is_role || self.is_any_of(&label, &self.words.large_animals)
        };
        self.names_life(&label) && !(is_small && is_model())
    }

    pub(crate) fn is_person(&self, name: &Phrase) -> bool {
        name.term.is_a(&self.phrase("person").term) > 0.5
    }

    pub(crate) fn names_life(&self, label: &Phrase) -> bool {
        let as_kind = |kind: &str| label.term.is_a(&self.phrase(kind).term);
        *label.is_living.get_or_init(|| {
            let living = self.words.living.iter().map(|kind| as_kind(kind)).fold(0.0, f64::max);
            let is_listed = self.words.living.contains(&label.term.word);
            // A card reader is no person, a drain snake no animal, and a monitor arm no limb.
            let is_agent = ["er", "or"].iter().any(|ending| label.term.word.ends_with(ending));
            let is_made = |word: usize| label.parts[word].is_a(&self.phrase("artifact").term) > 0.5;
            let is_device =
                !label.is_one_term() && (is_agent && as_kind("animal") < living || label.modifiers().any(is_made));
            (is_listed || living > 0.5 && GOODS.into_iter().all(|kind| as_kind(kind) < living))
                && !(is_device && (!is_listed || as_kind("person") < 0.5))
                && !label.words.iter().chain([&label.term.word]).any(|word| self.words.lifeless.contains(word))
        })
    }

    pub fn shapes_of(&self, word: Option<&str>, label: &str, size: Option<&Vector>) -> Vec<Hypothesis> {
        // Detectors give nouns ("sphere", "box") as often as adjectives.
        let by_name = |name: &str| self.phrase(name).shapes.get_or_init(|| self.shapes_named_by(name)).clone();
        let stated =
            word.map(|word| self.shapes.named(word).map_or_else(|| by_name(word), |shape| self.shapes.under(shape)));
        self.shapes.narrowed(stated.filter(|shapes| !shapes.is_empty()).unwrap_or_else(|| by_name(label)), size)
    }

    fn shapes_named_by(&self, label: &str) -> Vec<String> {
        let label = self.phrase(label);
        let listing = |test: &dyn Fn(&[String]) -> bool| -> Vec<String> {
            let shapes = self.words.shapes.iter();
            shapes.filter(|(_, shape)| test(&shape.things)).map(|(name, _)| name.clone()).collect()
        };
        let by_own_name = listing(&|things| things.contains(&label.term.word));
        if by_own_name.is_empty() { listing(&|things| self.is_any_of(&label, things)) } else { by_own_name }
    }
}
