//! Word files: the built-in ones and a user's have the same form.

use ostend_core::{Invalid, invalid};
use std::collections::BTreeMap;
use std::path::Path;

use ostend_core::files::FileError;
use serde::Deserialize;

use crate::implied::Implied;
use crate::text::normalize;

const ENGLISH: [&str; 7] = [
    include_str!("../../../../models/words/en/implied.yaml"),
    include_str!("../../../../models/words/en/uses.yaml"),
    include_str!("../../../../models/words/en/units.yaml"),
    include_str!("../../../../models/words/en/inflection.yaml"),
    include_str!("../../../../models/words/en/names.yaml"),
    include_str!("../../../../models/words/en/colors.yaml"),
    include_str!("../../../../models/words/en/shapes.yaml"),
];

/// A word file, to be added to the built-in words with [`crate::Lexicon::with_words`].
#[derive(Clone, Debug)]
pub struct Words(pub(crate) WordFile);

impl Words {
    /// Reads a YAML word file.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(&ostend_core::files::read_text(path)?).map_err(|cause| FileError::new(path, cause))
    }

    /// Parses the text of a word file.
    pub fn parse(yaml: &str) -> Result<Self, Invalid> {
        Ok(Self(ostend_core::files::from_yaml::<Option<WordFile>>(yaml)?.unwrap_or_default()))
    }
}

type Lists = BTreeMap<String, Vec<String>>;

/// `docs/vocabulary.md` explains each key.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct WordFile {
    pub synonyms: Lists,
    pub alike: Vec<Vec<String>>,
    pub loosely: Lists,
    pub kinds: Lists,
    pub never: Lists,
    pub anything: Vec<String>,
    pub containers: Vec<String>,
    pub not_containers: Vec<String>,
    pub living: Vec<String>,
    pub lifeless: Vec<String>,
    pub large_animals: Vec<String>,
    pub packages: Vec<String>,
    pub contents: Vec<String>,
    pub portions: Vec<String>,
    pub qualities: Lists,
    pub same_qualities: Vec<Vec<String>>,
    pub opposites: Vec<Vec<String>>,
    pub units: BTreeMap<String, Vec<Unit>>,
    pub defining: Vec<String>,
    pub linking: Vec<String>,
    pub colors: BTreeMap<String, Color>,
    pub shades: Lists,
    pub shapes: BTreeMap<String, Shape>,
    pub implied: Implied,
    pub function_words: Vec<String>,
    pub always_plural: Vec<String>,
    pub never_plural: Vec<String>,
    pub irregular_plurals: BTreeMap<String, String>,
    pub noun_endings: Vec<(String, String)>,
    pub verb_endings: Vec<(String, String)>,
    pub adjective_endings: Vec<(String, String)>,
}

/// A unit that labels use, with its size against the others that measure the same.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Unit {
    pub size: f64,
    pub words: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Color {
    pub words: Vec<String>,
    pub rgb: Vec<[u8; 3]>,
    pub shade_of: Option<String>,
    pub said_of: BTreeMap<String, f64>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Shape {
    pub words: Vec<String>,
    pub said_of: BTreeMap<String, f64>,
    pub boxes: Vec<Proportions>,
    pub things: Vec<String>,
}

/// The proportions of an object's box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Proportions {
    Even,
    Uneven,
    Flat,
    Long,
}

impl WordFile {
    pub fn english() -> Self {
        let mut words = Self::default();
        for text in ENGLISH {
            words.extend(ostend_core::files::from_yaml(text).expect("a test loads the built-in word files"));
        }
        words
    }

    /// Adds the entries of `other`, in normal form. Lists grow; single values are replaced.
    pub fn extend(&mut self, other: Self) {
        for (own, added) in [
            (&mut self.synonyms, other.synonyms),
            (&mut self.loosely, other.loosely),
            (&mut self.kinds, other.kinds),
            (&mut self.never, other.never),
            (&mut self.shades, other.shades),
            (&mut self.qualities, other.qualities),
        ] {
            for (word, list) in added {
                own.entry(normalize(&word)).or_default().extend(normal(list));
            }
        }
        for (own, added) in [
            (&mut self.anything, other.anything),
            (&mut self.containers, other.containers),
            (&mut self.not_containers, other.not_containers),
            (&mut self.living, other.living),
            (&mut self.lifeless, other.lifeless),
            (&mut self.large_animals, other.large_animals),
            (&mut self.packages, other.packages),
            (&mut self.contents, other.contents),
            (&mut self.portions, other.portions),
            (&mut self.defining, other.defining),
            (&mut self.linking, other.linking),
            (&mut self.implied.opened, other.implied.opened),
            (&mut self.implied.bearing, other.implied.bearing),
            (&mut self.implied.storeys, other.implied.storeys),
            (&mut self.implied.place_endings, other.implied.place_endings),
            (&mut self.implied.never_beyond, other.implied.never_beyond),
            (&mut self.function_words, other.function_words),
            (&mut self.always_plural, other.always_plural),
            (&mut self.never_plural, other.never_plural),
        ] {
            own.extend(normal(added));
        }
        self.implied.parts.extend(other.implied.parts.into_iter().map(|(noun, part)| (normalize(&noun), part)));
        self.alike.extend(other.alike.into_iter().map(|group| normal(group).collect()));
        self.same_qualities.extend(other.same_qualities.into_iter().map(|group| normal(group).collect()));
        self.opposites.extend(other.opposites.into_iter().map(|group| normal(group).collect()));
        for (sort, units) in other.units {
            let units = units.into_iter().map(|unit| Unit { words: normal(unit.words).collect(), ..unit });
            self.units.entry(normalize(&sort)).or_default().extend(units);
        }
        for (name, color) in other.colors {
            let own = self.colors.entry(normalize(&name)).or_default();
            own.words.extend(normal(color.words));
            own.rgb.extend(color.rgb);
            own.shade_of = color.shade_of.as_deref().map(normalize).or(own.shade_of.take());
            own.said_of.extend(normal_keys(color.said_of));
        }
        for (name, shape) in other.shapes {
            let own = self.shapes.entry(normalize(&name)).or_default();
            own.words.extend(normal(shape.words));
            own.boxes.extend(shape.boxes);
            own.things.extend(normal(shape.things));
            own.said_of.extend(normal_keys(shape.said_of));
        }
        let plurals = other.irregular_plurals.iter();
        self.irregular_plurals.extend(plurals.map(|(plural, singular)| (normalize(plural), normalize(singular))));
        self.noun_endings.extend(other.noun_endings);
        self.verb_endings.extend(other.verb_endings);
        self.adjective_endings.extend(other.adjective_endings);
    }
}

fn normal(words: Vec<String>) -> impl Iterator<Item = String> {
    words.into_iter().map(|word| normalize(&word)).filter(|word| !word.is_empty())
}

fn normal_keys(grades: BTreeMap<String, f64>) -> impl Iterator<Item = (String, f64)> {
    grades.into_iter().map(|(word, grade)| (normalize(&word), grade))
}

/// Checks that the `said_of` of the colour or shape `name` grades only entries of `known`, from 0 to 1.
pub(crate) fn check_grades<T>(
    name: &str,
    said_of: &BTreeMap<String, f64>,
    known: &BTreeMap<String, T>,
) -> Result<(), Invalid> {
    for (other, grade) in said_of {
        if !known.contains_key(other) {
            return Err(invalid!("\"{name}\" is said_of \"{other}\", which has no entry of its own"));
        }
        if !(0.0..=1.0).contains(grade) {
            return Err(invalid!("\"{name}\" is said_of \"{other}\" with {grade}, which is not from 0 to 1"));
        }
    }
    Ok(())
}
