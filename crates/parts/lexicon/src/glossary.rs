//! The word file of a language other than English.

use ostend_core::{Invalid, invalid};
use std::collections::BTreeMap;
use std::path::Path;

use ostend_core::files::FileError;
use serde::Deserialize;

use crate::english::English;
use crate::text::normalize;

/// A noun's grammatical gender.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Gender {
    /// `m` in a glossary.
    #[serde(rename = "m")]
    Masculine,
    /// `f` in a glossary.
    #[serde(rename = "f")]
    Feminine,
    /// `n` in a glossary; also for languages that have no gender.
    #[serde(rename = "n")]
    Neuter,
}

type Lists = BTreeMap<String, Vec<String>>;

/// A language's nouns, colours and shapes with their English meanings, and how they inflect: its `lexicon.yaml`,
/// which `docs/languages.md` explains.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Glossary {
    pub(crate) nouns: Vec<Noun>,
    pub(crate) plural_endings: BTreeMap<Gender, Vec<(String, String)>>,
    pub(crate) irregular_plurals: BTreeMap<String, String>,
    pub(crate) always_plural: Vec<String>,
    pub(crate) diminutives: Vec<(String, String)>,
    pub(crate) linking: Vec<String>,
    pub(crate) articles: Vec<String>,
    pub(crate) before_articles: Vec<String>,
    pub(crate) elided: Vec<String>,
    pub(crate) head_last: bool,
    /// An ending of the masculine singular, then those of the feminine and of the two plurals.
    pub(crate) adjective_endings: Vec<[String; 4]>,
    pub(crate) invariable: Vec<String>,
    pub(crate) colors: Lists,
    pub(crate) shades: Lists,
    pub(crate) shapes: Lists,
    pub(crate) adjectives: Lists,
    pub(crate) verb_meanings: Lists,
    /// By the ending of the verb as listed, those of the forms that ask for something.
    pub(crate) asking_endings: Lists,
    pub(crate) verbs: Vec<String>,
    /// By the ending of the verb as listed, those of its other forms.
    pub(crate) verb_endings: Lists,
    pub(crate) other_words: Vec<String>,
}

/// Written `tazza f = cup, mug`.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Noun {
    pub word: String,
    pub gender: Gender,
    pub meanings: Vec<String>,
}

impl TryFrom<String> for Noun {
    type Error = Invalid;

    fn try_from(line: String) -> Result<Self, Invalid> {
        let malformed = || invalid!("`{line}` is not of the form `NOUN m|f|n = MEANING, MEANING`");
        let (noun, meanings) = line.split_once('=').ok_or_else(malformed)?;
        let (word, gender) = noun.trim().rsplit_once(char::is_whitespace).ok_or_else(malformed)?;
        let gender = match gender {
            "m" | "M" => Gender::Masculine,
            "f" | "F" => Gender::Feminine,
            "n" | "N" => Gender::Neuter,
            _ => return Err(malformed()),
        };
        let meanings: Vec<_> = meanings.split(',').map(normalize).filter(|word| !word.is_empty()).collect();
        if meanings.is_empty() || !word.contains(char::is_alphanumeric) {
            return Err(malformed());
        }
        Ok(Self { word: word.trim().to_lowercase(), gender, meanings })
    }
}

impl Glossary {
    /// Reads a YAML glossary.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(&ostend_core::files::read_text(path)?).map_err(|cause| FileError::new(path, cause))
    }

    /// Parses the text of a glossary.
    pub fn parse(yaml: &str) -> Result<Self, Invalid> {
        Ok(ostend_core::files::from_yaml::<Option<Self>>(yaml)?.unwrap_or_default())
    }

    /// Colours, shades and shapes must be ones that English has.
    pub(crate) fn check(&self, english: &English) -> Result<(), Invalid> {
        let strange = |section: &str, lists: &Lists, knows: &dyn Fn(&str) -> bool| {
            let name = lists.keys().find(|name| !knows(name));
            name.map_or(Ok(()), |name| Err(invalid!("{section}: the English word files have no \"{name}\"")))
        };
        strange("colors", &self.colors, &|name| english.colors.named(name).is_some())?;
        strange("shades", &self.shades, &|name| english.words.shades.contains_key(&normalize(name)))?;
        strange("shapes", &self.shapes, &|name| english.shapes.named(name).is_some())
    }

    /// The entries of both. Where they differ, the first counts.
    pub(crate) fn before(mut self, mut other: Self) -> Self {
        self.nouns.extend(other.nouns);
        for (gender, endings) in other.plural_endings {
            self.plural_endings.entry(gender).or_default().extend(endings);
        }
        other.irregular_plurals.append(&mut self.irregular_plurals);
        self.irregular_plurals = other.irregular_plurals;
        self.diminutives.extend(other.diminutives);
        self.adjective_endings.extend(other.adjective_endings);
        self.head_last |= other.head_last;
        for (own, added) in [
            (&mut self.always_plural, other.always_plural),
            (&mut self.linking, other.linking),
            (&mut self.articles, other.articles),
            (&mut self.before_articles, other.before_articles),
            (&mut self.elided, other.elided),
            (&mut self.invariable, other.invariable),
            (&mut self.verbs, other.verbs),
            (&mut self.other_words, other.other_words),
        ] {
            own.extend(added);
        }
        for (own, added) in [
            (&mut self.colors, other.colors),
            (&mut self.shades, other.shades),
            (&mut self.shapes, other.shapes),
            (&mut self.adjectives, other.adjectives),
            (&mut self.verb_meanings, other.verb_meanings),
            (&mut self.asking_endings, other.asking_endings),
            (&mut self.verb_endings, other.verb_endings),
        ] {
            for (key, list) in added {
                own.entry(key).or_default().extend(list);
            }
        }
        self
    }

    /// The noun's plural, then other ways to write it: a compound may inflect its head alone ("divani letto").
    pub(crate) fn plurals(&self, noun: &str, gender: Gender) -> Vec<String> {
        if let Some(plural) = self.irregular_plurals.get(noun) {
            return vec![plural.clone()];
        }
        if self.is_always_plural(noun) {
            return vec![noun.to_owned()];
        }
        let endings = self.plural_endings.get(&gender).map_or(&[][..], Vec::as_slice);
        let inflect = |word: &str| {
            let by_rule =
                || endings.iter().find_map(|(one, many)| Some(word.strip_suffix(one.as_str())?.to_owned() + many));
            self.irregular_plurals.get(word).cloned().or_else(by_rule).unwrap_or_else(|| word.to_owned())
        };
        let words: Vec<_> = noun.split(' ').collect();
        let link = words.iter().position(|word| self.is_link(word.split('\'').next().unwrap_or(word)));
        let agreeing = link.unwrap_or(words.len());
        let head = if self.head_last { agreeing.saturating_sub(1) } else { 0 };
        let with = |inflected: std::ops::Range<usize>| {
            let each = words.iter().enumerate();
            let each = each.map(|(at, word)| if inflected.contains(&at) { inflect(word) } else { (*word).to_owned() });
            each.collect::<Vec<_>>().join(" ")
        };
        let mut plurals = vec![with(head..agreeing), with(head..head + 1)];
        plurals.dedup();
        plurals
    }

    /// Compounds follow their head: "occhiali da sole".
    pub(crate) fn is_always_plural(&self, noun: &str) -> bool {
        let head = if self.head_last { noun.rsplit(' ').next() } else { noun.split(' ').next() };
        self.always_plural.iter().any(|plural| plural == noun || Some(plural.as_str()) == head)
    }

    pub(crate) fn is_link(&self, word: &str) -> bool {
        self.linking.iter().any(|link| link == word)
    }

    /// An adjective's masculine and feminine singular, then its plurals.
    pub(crate) fn forms(&self, adjective: &str) -> [String; 4] {
        let inflects = !adjective.contains(' ') && !self.invariable.iter().any(|word| word == adjective);
        let mut rules = self.adjective_endings.iter().filter(|_| inflects);
        match rules.find_map(|endings| Some((adjective.strip_suffix(endings[0].as_str())?, endings))) {
            Some((stem, endings)) => endings.each_ref().map(|ending| format!("{stem}{ending}")),
            None => std::array::from_fn(|_| adjective.to_owned()),
        }
    }
}
