//! What a name says of its thing: whether it is one, whether it holds others, and its shape.

use ostend_core::{Hypothesis, Vector};

use crate::english::English;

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
