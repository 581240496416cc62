//! The words of every language, seen from one of them.

use std::sync::Arc;

use ostend_core::{Hypothesis, Invalid, Vector, invalid};

use crate::cache::pair_key;
use crate::english::English;
use crate::fit::{Basis, Fit};
use crate::foreign::Foreign;
use crate::glossary::Glossary;
use crate::languages::{ENGLISH, Languages};
use crate::vectors::DIMENSIONS;
use crate::words::Words;

/// A word's lesser meanings fit about as well as synonyms do.
const LESSER_MEANING: f64 = 0.9;

/// The words of every language, seen from one of them. Cheap to ask and to clone.
///
/// Names and labels may be in any language. What is asked of a word (is it known, its singular, its colour) is answered
/// in the lexicon's own: English, unless it came from [`Lexicon::for_language`].
#[derive(Clone)]
pub struct Lexicon {
    pub(crate) english: Arc<English>,
    pub(crate) languages: Arc<Languages>,
    /// `None` for English.
    pub(crate) spoken: Option<Arc<Foreign>>,
}

impl std::fmt::Debug for Lexicon {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Lexicon").field("language", &self.language()).finish_non_exhaustive()
    }
}

impl Lexicon {
    /// The built-in lexicon, in English.
    pub fn builtin() -> Self {
        Self::with_words(&[]).expect("a test loads the built-in word files")
    }

    /// The built-in lexicon with a user's word files on top. The error names the entry that makes no sense.
    pub fn with_words(extra: &[Words]) -> Result<Self, Invalid> {
        Ok(Self { english: Arc::new(English::with_words(extra)?), languages: Arc::default(), spoken: None })
    }

    /// Adds the language `code`, or adds to it if it is built in. The error names the entry that makes no sense.
    pub fn with_glossary(mut self, code: &str, glossary: Glossary) -> Result<Self, Invalid> {
        glossary.check(&self.english)?;
        self.unshared()?.forget();
        self.languages = Arc::new(self.languages.with(code, glossary)?);
        Ok(self)
    }

    fn unshared(&mut self) -> Result<&mut English, Invalid> {
        Arc::get_mut(&mut self.english).ok_or_else(|| invalid!("a lexicon cannot be added to once it is shared"))
    }

    /// The same words, seen from the language `code`. A language's files are read when it is first needed.
    pub fn for_language(&self, code: &str) -> Result<Arc<Self>, Invalid> {
        let spoken = if code == ENGLISH { None } else { Some(self.languages.get(code)?) };
        Ok(Arc::new(self.seen_from(spoken)))
    }

    pub(crate) fn seen_from(&self, spoken: Option<&Arc<Foreign>>) -> Self {
        Self { spoken: spoken.cloned(), ..self.clone() }
    }

    /// The code of the language that words are looked up in.
    pub fn language(&self) -> &str {
        self.spoken.as_ref().map_or(ENGLISH, |spoken| &spoken.code)
    }

    /// How well the noun or noun compound `said` names an object labelled `label`. A word that English has is read as
    /// English, so pass what was said through [`Self::concept`].
    pub fn fit(&self, said: &str, label: &str) -> Fit {
        self.english.fits.get_or_insert(&pair_key(said, label), || self.work_out_fit(said, label))
    }

    fn work_out_fit(&self, said: &str, label: &str) -> Fit {
        let (said_phrase, label_phrase) = (self.english.phrase(said), self.english.phrase(label));
        let (said_meanings, label_meanings) = (self.glosses(said, &said_phrase), self.glosses(label, &label_phrase));
        if said_meanings.is_empty() && label_meanings.is_empty() || said_phrase.spelling == label_phrase.spelling {
            return self.english.fit_phrases(&said_phrase, &label_phrase);
        }
        let phrases = |own: &Arc<_>, meanings: &[String]| match meanings {
            [] => vec![Arc::clone(own)],
            _ => meanings.iter().map(|meaning| self.english.phrase(meaning)).collect(),
        };
        let (said, label) = (phrases(&said_phrase, said_meanings), phrases(&label_phrase, label_meanings));
        // Two lesser meanings that happen to meet are no match.
        let lesser =
            (said[1..].iter().map(|said| (said, &label[0]))).chain(label[1..].iter().map(|label| (&said[0], label)));
        let lesser = lesser.map(|(said, label)| self.english.fit_phrases(said, label).times(LESSER_MEANING));
        lesser.fold(self.english.fit_phrases(&said[0], &label[0]), Fit::or)
    }

    /// What to give [`Self::fit`] for a noun or compound of this language: the noun itself, or its English meaning
    /// where it would be taken for another language's word ("cane" gives `dog`).
    pub fn concept(&self, noun: &str) -> String {
        let meanings = self.spoken.as_ref().map(|spoken| spoken.meanings(noun)).unwrap_or_default();
        match meanings.first() {
            Some(meaning) if self.glosses(noun, &self.english.phrase(noun)) != meanings => meaning.clone(),
            _ => noun.to_owned(),
        }
    }

    /// What a noun, compound or adjective of this language means in English, best first; empty if it is not listed.
    /// An English word means itself.
    pub fn meanings(&self, word: &str) -> Vec<String> {
        let Some(spoken) = &self.spoken else { return vec![word.to_owned()] };
        let mut meanings = spoken.meanings(word);
        meanings.extend(spoken.adjective(word).map(str::to_owned));
        meanings
    }

    /// Whether `word` is a word of the language, of any class and in any inflected form.
    pub fn knows(&self, word: &str) -> bool {
        self.spoken.as_ref().map_or_else(|| self.english.knows(word), |spoken| spoken.knows(word))
    }

    /// The singular of a plural noun. `None` for any other word, and for one thing with a plural name ("scissors").
    pub fn singular(&self, word: &str) -> Option<String> {
        self.spoken.as_ref().map_or_else(|| self.english.singular(word), |spoken| spoken.singular(word))
    }

    /// Whether `noun` is a singular noun or compound with a common physical sense.
    pub fn is_thing(&self, noun: &str) -> bool {
        // WordNet has a flower, a horse or a metal for most colours. In a room, only "an orange" is a thing.
        let is_only_color = || self.color(noun).is_some() && self.fit("fruit", noun).basis != Basis::Kind;
        self.spoken.as_ref().map_or_else(|| self.english.is_thing(noun) && !is_only_color(), |own| own.is_thing(noun))
    }

    /// Whether `word` is an English noun in its base form.
    pub fn is_noun(&self, word: &str) -> bool {
        self.english.is_noun(word)
    }

    /// The things that the English word files name, in no order.
    pub fn listed_things(&self) -> impl Iterator<Item = &str> {
        self.english.kinds.listed()
    }

    /// The colours that the English word files name, in no order.
    pub fn listed_colors(&self) -> impl Iterator<Item = &str> {
        self.english.colors.names()
    }

    /// An English word's vector in the word table, at unit length.
    pub fn word_vector(&self, word: &str) -> Option<[f32; DIMENSIONS]> {
        self.english.embedding.stored(word)
    }

    /// The vector for what a word of this language means, in any of its forms.
    pub fn meaning_vector(&self, word: &str) -> Option<[f32; DIMENSIONS]> {
        let meaning = self.meanings(word).pop()?;
        let head = meaning.rsplit(' ').next()?;
        let stored = |word: &str| self.english.embedding.stored(word);
        stored(head).or_else(|| self.english.stems_of(head).find_map(|stem| stored(&stem)))
    }

    /// Whether `word` is known only as an inflected form of a verb, which no imperative is. Only English can tell.
    pub fn is_inflected_verb(&self, word: &str) -> bool {
        self.spoken.is_none() && self.english.is_inflected_verb(word)
    }

    /// Whether things can be put in an object labelled `label`.
    pub fn is_container(&self, label: &str) -> bool {
        self.english.is_container(&self.in_english(label))
    }

    /// Whether an object with this label and size is a person, an animal or a part of a body.
    pub fn is_living(&self, label: &str, size: Option<&Vector>) -> bool {
        self.english.is_living(&self.in_english(label), size)
    }

    /// Whether `word` is one of some states that rule each other out, as "empty" and "full" do.
    pub fn is_state(&self, word: &str) -> bool {
        self.english.words.opposites.iter().flatten().any(|state| state == word)
    }

    /// The colour that `phrase` means: `gray` for "grey", `light blue` for "sky blue".
    pub fn color(&self, phrase: &str) -> Option<&str> {
        match &self.spoken {
            Some(spoken) => self.english.colors.named(&spoken.color(phrase)?),
            None => self.english.colors.named(phrase),
        }
    }

    /// How well the colour `concept` describes an object with this distribution of colours, from 0 to 1.
    pub fn color_fit(&self, concept: &str, colors: &[Hypothesis]) -> f64 {
        colors.iter().map(|color| color.p * self.english.colors.fit(concept, &color.label)).sum()
    }

    /// What people would call an sRGB colour with channels from 0 to 1, likeliest first.
    pub fn colors_of_rgb(&self, rgb: [f32; 3]) -> Vec<Hypothesis> {
        self.english.colors.of_rgb(rgb)
    }

    /// The shape that the adjective `word` means: `spherical` for "ball-shaped".
    pub fn shape(&self, word: &str) -> Option<&str> {
        self.english.shapes.named(self.spoken.as_ref().map_or(Some(word), |spoken| spoken.shape(word))?)
    }

    /// How well the shape `concept` describes an object with this distribution of shapes, from 0 to 1.
    pub fn shape_fit(&self, concept: &str, shapes: &[Hypothesis]) -> f64 {
        shapes.iter().map(|shape| shape.p * self.english.shapes.fit(concept, &shape.label)).sum()
    }

    /// The shapes that an object may have, from a word for its shape, else from its label and its box.
    /// Empty when none of them tells.
    pub fn shapes_of(&self, word: Option<&str>, label: &str, size: Option<&Vector>) -> Vec<Hypothesis> {
        let word = word.map(|word| self.shape_in_english(word));
        self.english.shapes_of(word.as_deref(), &self.in_english(label), size)
    }
}
