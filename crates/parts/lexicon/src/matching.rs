//! How well a name that was said fits an object's label.
//!
//! The strengths are judgements of how readily a listener would accept the name, not fitted values.

use crate::english::English;
use crate::fit::{Basis, Fit};
use crate::kinds::{Nearness, Term};
use crate::phrase::Phrase;

/// "ball" of a tennis ball, or "sofa" of a couch.
const NEARLY_EXACT: f64 = 0.9;
/// "fruit" of an apple.
const KIND: f64 = 0.85;
/// "cup" of a mug.
const ALIKE: f64 = 0.7;
/// "mustard" of a mustard bottle, and the reverse.
const CONTENTS: f64 = 0.75;
/// "tennis ball" of a ball: the label cannot confirm the modifier.
const UNCONFIRMED: f64 = 0.45;
/// "wooden block" of a block: labels seldom state the material.
const UNCONFIRMED_QUALITY: f64 = 0.8;
/// "armchair" of a chair.
const SLIGHTLY_NARROWER: f64 = 0.35;
/// "box" of a block.
const LOOSE: f64 = 0.3;
/// "apple" of a fruit.
const NARROWER: f64 = 0.2;
/// "table" of a table lamp.
const MODIFIER: f64 = 0.1;
/// Two unlikely senses that happen to meet are no match.
const MIN_SENSE_WEIGHT: f64 = 0.4;

fn likely(weight: f64) -> f64 {
    if weight >= MIN_SENSE_WEIGHT { weight } else { 0.0 }
}

impl English {
    pub(crate) fn fit_phrases(&self, said: &Phrase, label: &Phrase) -> Fit {
        if said.words.is_empty() || label.words.is_empty() {
            return Fit::default();
        }
        if said.spelling == label.spelling {
            return Fit::new(1.0, Basis::Name);
        }
        if self.is_never_said(said, label) {
            return Fit::default();
        }
        let fit = self.fit_whole(said, label).or(self.fit_contents(said, label)).or(self.fit_modifier(said, label));
        // A card reader is no kind of person.
        if fit.basis == Basis::Kind && self.is_person(said) && self.names_life(said) && !self.names_life(label) {
            return Fit::default();
        }
        // With the same head, the modifiers have already told the two apart.
        if fit.basis != Basis::None || said.words.last() == label.words.last() {
            return fit;
        }
        self.fit_by_vectors(said, label).unwrap_or_default()
    }

    /// Whether a word file rules the name out for this label.
    pub(crate) fn is_never_said(&self, said: &Phrase, label: &Phrase) -> bool {
        self.words.never.get(&said.term.word).is_some_and(|excluded| self.is_any_of(label, excluded))
    }

    /// Whether the label is one of `kinds`, or a kind of one.
    pub(crate) fn is_any_of(&self, label: &Phrase, kinds: &[String]) -> bool {
        kinds.iter().any(|kind| likely(label.term.is_a(&self.phrase(kind).term)) > 0.0 || label.term.word == *kind)
    }

    fn fit_whole(&self, said: &Phrase, label: &Phrase) -> Fit {
        if said.spelling == label.spelling {
            return Fit::new(1.0, Basis::Name);
        }
        if said.is_one_term() && self.words.anything.contains(&said.term.word) {
            return Fit::new(KIND, Basis::Kind);
        }
        if self.words.anything.contains(&label.term.word) {
            return Fit::new(NARROWER, Basis::Kind);
        }
        let (said_head, label_head) = (said.words.len() - 1, label.words.len() - 1);
        let unsaid = if label.is_one_term() { 1.0 } else { NEARLY_EXACT };
        // A jam jar is a jar, but no honey jar.
        let is_kind_word = |at: usize| {
            at < label.words.len() - label.term_words
                && label.parts[at].is_known()
                && self.is_thing(&label.words[at])
                && self.quality_of(&label.parts[at]).is_none()
        };
        let is_sibling = said.term_words > 1
            && said.term.word != label.term.word
            && said.words[said_head] == label.words[label_head]
            && label.modifiers().any(is_kind_word);
        let by_terms = self
            .fit_terms(&said.term, &label.term)
            .times(if is_sibling && said.term.sameness(&label.term) == 0.0 { 0.0 } else { unsaid });
        let by_terms = by_terms.times(self.agreement(said, said.words.len() - said.term_words, label));

        // A compound need not be what its head is a kind of (a hot dog is no animal), so heads only count as names.
        let heads = if said.words[said_head] == label.words[label_head] {
            Fit::new(NEARLY_EXACT, Basis::Name)
        } else {
            self.fit_synonyms(&said.parts[said_head], &label.parts[label_head]).times(NEARLY_EXACT)
        };
        let by_heads = heads.times(self.agreement(said, said_head, label));

        let plural = if said.as_plural_of.as_ref() == label.words.last() {
            ALIKE
        } else if label.as_plural_of.as_ref() == said.words.last() {
            LOOSE
        } else {
            0.0
        };
        by_heads.or(by_terms).or(Fit::new(plural, Basis::Name).times(self.agreement(said, said_head, label)))
    }

    /// The number of the list of qualities that holds the word.
    fn quality_of(&self, term: &Term) -> Option<usize> {
        self.words.qualities.values().position(|words| words.contains(&term.word))
    }

    /// How far the label bears out the first `count` words said; zero if it says something else in their place.
    fn agreement(&self, said: &Phrase, count: usize, label: &Phrase) -> f64 {
        let agree = |own: usize, other: usize| {
            let (own, other) = (&said.parts[own], &label.parts[other]);
            own.word == other.word || likely(other.is_a(own)) > 0.0
        };
        let unheard: Vec<_> =
            label.modifiers().filter(|&other| !said.modifiers().any(|own| agree(own, other))).collect();
        let missing = (0..count).filter(|&own| !label.modifiers().any(|other| agree(own, other)));
        let factors = missing.map(|own| {
            let quality = self.quality_of(&said.parts[own]);
            if unheard.iter().any(|&other| self.quality_of(&label.parts[other]) == quality) {
                0.0
            } else if quality.is_some() {
                UNCONFIRMED_QUALITY
            } else {
                UNCONFIRMED
            }
        });
        factors.fold(1.0, f64::min)
    }

    fn fit_terms(&self, said: &Term, label: &Term) -> Fit {
        let narrower = (likely(said.within(label, 1)) * SLIGHTLY_NARROWER).max(likely(said.is_a(label)) * NARROWER);
        let kind = (likely(label.is_a(said)) * KIND).max(narrower);
        self.fit_synonyms(said, label).or(Fit::new(kind, Basis::Kind))
    }

    fn fit_synonyms(&self, said: &Term, label: &Term) -> Fit {
        let listed = match self.kinds.nearness(said, label) {
            Some(Nearness::Alike) => ALIKE,
            Some(Nearness::Loose) => LOOSE,
            None => 0.0,
        };
        Fit::new(listed.max(likely(said.sameness(label)) * NEARLY_EXACT), Basis::Synonym)
    }

    /// Goods are called by what is in the package, and labelled so too.
    fn fit_contents(&self, said: &Phrase, label: &Phrase) -> Fit {
        let goods = |contents: &&Phrase| !contents.term.is_known() || self.is_any_of(contents, &self.words.contents);
        match (said.contents.as_deref().filter(goods), label.contents.as_deref().filter(goods)) {
            (None, Some(inside)) => self.fit_whole(said, inside).times(CONTENTS),
            (Some(inside), None) => self.fit_whole(inside, label).times(CONTENTS),
            (Some(said), Some(label)) => self.fit_whole(said, label).times(UNCONFIRMED),
            (None, None) => Fit::default(),
        }
    }

    fn fit_modifier(&self, said: &Phrase, label: &Phrase) -> Fit {
        let [word] = &said.words[..] else { return Fit::default() };
        if !label.words[label.modifiers()].contains(word) {
            return Fit::default();
        }
        // A toy car is a toy, and what no dictionary knows is most likely a brand: "the makita" is the makita drill.
        let names_it = self.words.defining.contains(word) || !self.knows(word) && word.chars().all(char::is_alphabetic);
        Fit::new(if names_it { CONTENTS } else { MODIFIER }, Basis::Name)
    }
}
