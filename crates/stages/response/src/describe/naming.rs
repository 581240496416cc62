//! What to call an object, and which others could be called the same.

use std::collections::HashMap;
use std::rc::Rc;

use ostend_core::{Object, SceneGraph};
use ostend_lexicon::Gender;

use crate::describe::Voice;
use crate::describe::template::Agreement;

/// A name that fits another object this well may be taken to mean it: "cup" of a mug, but not "box" of a block.
const RIVAL_NAME: f64 = 0.6;
/// The same for colours and shapes: "blue" of dark blue, but not of cyan.
const RIVAL_LOOK: f64 = 0.2;
/// A colour or shape is said only if it fits this well.
const SURE_LOOK: f64 = 0.7;
/// The shapes that people mention unprompted.
const PLAIN_SHAPES: [&str; 5] = ["round", "square", "triangular", "flat", "long"];
/// An object's first few labels are the ones that people know it by.
const MOST_NOUNS: usize = 3;

/// A noun with its adjectives, which agree with it, in the voice's language.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Head {
    pub noun: String,
    pub agreement: Agreement,
    pub color: Option<String>,
    pub shape: Option<String>,
}

/// A head, and the other objects that it fits.
#[derive(Clone)]
pub(crate) struct Naming {
    pub head: Rc<Head>,
    pub rivals: Vec<usize>,
}

impl Voice {
    /// For each of an object's nouns, that noun with the adjectives that rule something out. Fewest rivals first.
    pub(crate) fn namings(&self, scene: &SceneGraph, index: usize) -> Vec<Naming> {
        let mut labels: Vec<&str> = scene.objects[index].first_labels(1).map(String::as_str).take(MOST_NOUNS).collect();
        labels.extend(labels.is_empty().then_some(""));
        let mut namings: Vec<Naming> = labels.into_iter().map(|label| self.naming(scene, index, label)).collect();
        namings.sort_by_key(|naming| naming.rivals.len());
        namings
    }

    fn naming<'v>(&'v self, scene: &'v SceneGraph, index: usize, label: &str) -> Naming {
        let (objects, lexicon) = (&scene.objects, &self.lexicon);
        let noun = lexicon.translate(label).unwrap_or_else(|| label.to_owned());
        // Two labels may have one translation, so it is the word said that has rivals.
        let (concept, mut fits) = (lexicon.concept(&noun), HashMap::new());
        let mut is_named = |other: usize| {
            objects[other]
                .labels()
                .any(|label| *fits.entry(label).or_insert_with(|| lexicon.fit(&concept, label).strength >= RIVAL_NAME))
        };
        let mut rivals: Vec<usize> =
            (0..objects.len()).filter(|&other| other != index && (label.is_empty() || is_named(other))).collect();
        let mut narrow = |word: Option<&'v str>, may_fit: &dyn Fn(&Object) -> bool| {
            let (word, before) = (word?, rivals.len());
            rivals.retain(|&rival| may_fit(&objects[rival]));
            (rivals.len() < before).then_some(word)
        };
        let color = self.color_of(&objects[index]).and_then(|color| {
            let may_fit =
                |other: &Object| other.colors.is_empty() || lexicon.color_fit(color, &other.colors) > RIVAL_LOOK;
            narrow(lexicon.color_word(color), &may_fit)
        });
        let mut shapes =
            PLAIN_SHAPES.iter().filter(|shape| lexicon.shape_fit(shape, &objects[index].shapes) >= SURE_LOOK);
        let shape = shapes.find_map(|shape| {
            let may_fit =
                |other: &Object| other.shapes.is_empty() || lexicon.shape_fit(shape, &other.shapes) > RIVAL_LOOK;
            narrow(lexicon.shape_word(shape), &may_fit)
        });
        let noun = if noun.is_empty() { self.phrasebook.nouns.unnamed.clone() } else { noun };
        let [color, shape] = [color, shape].map(|adjective| adjective.map(|word| self.agreeing(word, &noun)));
        Naming { head: Rc::new(Head { agreement: self.agreement(&noun), noun, color, shape }), rivals }
    }

    /// The concept of an object's colour, if that is sure enough to say.
    pub(crate) fn color_of<'o>(&self, object: &'o Object) -> Option<&'o str> {
        let mut colors = object.colors.iter().map(|color| color.label.as_str());
        colors.find(|color| self.lexicon.color_fit(color, &object.colors) >= SURE_LOOK)
    }

    /// The index of a noun's gender among a template's choices.
    pub(crate) fn gender(&self, noun: &str) -> Option<usize> {
        self.gender_of(noun).map(|gender| match gender {
            Gender::Masculine => 0,
            Gender::Feminine => 1,
            Gender::Neuter => 2,
        })
    }

    pub(crate) fn agreeing(&self, adjective: &str, noun: &str) -> String {
        self.lexicon.agree(
            adjective,
            self.gender_of(noun).unwrap_or(Gender::Masculine),
            self.lexicon.is_plural_name(noun),
        )
    }

    /// A compound that is not listed goes by its first word that is.
    fn gender_of(&self, noun: &str) -> Option<Gender> {
        std::iter::once(noun).chain(noun.split(' ')).find_map(|word| self.lexicon.gender(word))
    }
}
