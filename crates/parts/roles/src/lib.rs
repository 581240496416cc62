//! Semantic role labelling. A [`RoleModel`] finds the words that evoke frames, each a [`Predicate`], which is then
//! decoded under the [`Pin`]s of each reading.
//!
//! The model is linear over sparse features. A frame and its roles are chosen together, as the best path through a
//! chain of begin, inside and outside tags.

mod chain;
mod features;
mod inventory;
mod learning;
mod store;
mod table;

use std::ops::Range;

use chain::{Chain, Tag};
use features::Feature;
use inventory::Inventory;
use table::Table;

/// What the crate that trains the model needs.
#[doc(hidden)]
pub mod training {
    pub use crate::features::STEM;
    pub use crate::learning::{EncodedExample, Example, Mistakes};

    /// Its former name.
    #[deprecated = "use `EncodedExample`"]
    pub type Lesson = EncodedExample;
}

/// A word's frames are decoded only if they are among this many that the word itself suggests.
const FRAMES_TRIED: usize = 4;

/// What is known of one word.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Word {
    /// In lower case.
    pub form: String,
    /// Its part in the grammar.
    pub part: Part,
    /// Its class in the grammar, by any stable name.
    pub class: String,
    /// Its concept in the grammar, or for a noun the kind of thing.
    pub sense: String,
    /// Whether it goes on from the word before as one term, like "up" in "pick up".
    pub continues: bool,
    /// The parser's tag.
    pub tag: &'static str,
    /// The word that it most likely depends on.
    pub head: Option<usize>,
    /// What the map says of the thing that it names.
    pub whereabouts: Whereabouts,
    /// Whether things can be put in what it names.
    pub is_container: bool,
    /// For a verb, the kinds of deed that it may ask for, by any stable names.
    pub deeds: Vec<&'static str>,
    /// For a verb, the nature of its object, by any stable name.
    pub object: &'static str,
}

/// The parts by which a sentence is measured out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    /// Begins a clause.
    Verb,
    /// Begins a modifier.
    Preposition,
    /// A noun or a pronoun.
    Noun,
    /// Anything else.
    #[default]
    Other,
}

/// Where the map has a thing, against the thing named before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Whereabouts {
    /// One of the two is not on the map.
    #[default]
    Unknown,
    /// They are together.
    Near,
    /// They are apart.
    Far,
}

/// What a reading has settled about one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pin {
    /// It says where the theme should go.
    Destination,
    /// It is about the theme as that is now.
    Theme,
    /// It is what the theme is described by, as "me" in "the cup closest to me".
    Landmark,
    /// It belongs to another frame.
    Outside,
}

/// A frame with its roles, over word indices.
#[derive(Clone, Debug, PartialEq)]
pub struct Labelling {
    /// The frame's name.
    pub frame: String,
    /// The word that evokes it.
    pub trigger: usize,
    /// Each role with its words, in order.
    pub elements: Vec<(String, Range<usize>)>,
}

/// The weights of one language. The default has none, and finds no frames.
#[derive(Clone, Debug, Default)]
pub struct RoleModel {
    inventory: Inventory,
    table: Table,
}

/// A word that evokes a frame, with the scores of the words around it.
pub struct Predicate<'a> {
    trigger: usize,
    chain: Chain<'a>,
    /// Each with the trigger's score for it.
    frames: Vec<(usize, f32)>,
}

impl RoleModel {
    /// The words that evoke frames, in order.
    pub fn predicates(&self, words: &[Word]) -> Vec<Predicate<'_>> {
        let sentence = features::Sentence::of(words);
        let predicate = |trigger: usize| {
            let scores = self.scores(&sentence.of_trigger(trigger));
            let frames = self.likeliest_frames(&scores);
            (frames.first()?.1 > scores[Inventory::NO_FRAME]).then(|| {
                let (first, features) = sentence.around(trigger);
                Predicate { trigger, chain: Chain::new(self, first, trigger, &features), frames }
            })
        };
        (0..words.len()).filter_map(predicate).collect()
    }

    /// Best first.
    fn likeliest_frames(&self, scores: &[f32]) -> Vec<(usize, f32)> {
        let score = |frame| self.inventory.frame_labels(Some(frame)).map(|label| scores[label]).sum();
        let mut frames: Vec<(usize, f32)> =
            (0..self.inventory.frames.len()).map(|frame| (frame, score(frame))).collect();
        frames.sort_by(|a, b| b.1.total_cmp(&a.1));
        frames.truncate(FRAMES_TRIED);
        frames
    }

    /// What these features say for each label.
    fn scores(&self, features: &[Feature]) -> Vec<f32> {
        let mut scores = vec![0.0; self.inventory.label_count()];
        self.table.add(features, &mut scores);
        scores
    }
}

impl Predicate<'_> {
    /// The index of its word.
    pub fn trigger(&self) -> usize {
        self.trigger
    }

    /// The best frame and roles that respect `pins` and are not the frame `barred`, with their score.
    /// One unit of score is the margin by which training separates a right tag from a wrong one.
    pub fn decode(&self, pins: &[(usize, Pin)], barred: Option<&str>) -> Option<(Labelling, f64)> {
        let inventory = self.chain.inventory();
        let allowed = self.frames.iter().filter(|(frame, _)| Some(inventory.frames[*frame].name.as_str()) != barred);
        let mut pinned = vec![0; pins.iter().map(|(word, _)| word + 1).max().unwrap_or(0)];
        pins.iter().for_each(|&(word, pin)| pinned[word] |= pin.bit());
        let paths = allowed.map(|&(frame, own)| {
            let broken = |role| Pin::ALL.into_iter().filter(|pin| !pin.allows(role)).map(Pin::bit).sum::<u8>();
            let roles = (0..inventory.frames[frame].slots.len()).map(|slot| Some(inventory.role_name(frame, slot)));
            let broken_by: Vec<u8> = [None].into_iter().chain(roles).map(broken).collect();
            let (tags, score) = self.chain.best(frame, |word, tag| {
                let broken = pinned.get(word).unwrap_or(&0) & broken_by[tag.slot().map_or(0, |slot| slot + 1)];
                if broken == 0 { 0.0 } else { f32::NEG_INFINITY }
            });
            (frame, tags, score + own)
        });
        let (frame, tags, score) = paths.filter(|path| path.2.is_finite()).max_by(|a, b| a.2.total_cmp(&b.2))?;
        let mut elements: Vec<(String, Range<usize>)> = Vec::new();
        for (word, tag) in (self.chain.first..).zip(tags) {
            match (tag, elements.last_mut()) {
                // "This" and "one" are not two themes.
                (Tag::Begin(slot), Some((role, words)))
                    if words.end == word && role == inventory.role_name(frame, slot) =>
                {
                    words.end = word + 1;
                }
                (Tag::Begin(slot), _) => elements.push((inventory.role_name(frame, slot).to_owned(), word..word + 1)),
                (Tag::Inside(_), Some((_, words))) => words.end = word + 1,
                _ => {}
            }
        }
        let frame = inventory.frames[frame].name.clone();
        Some((Labelling { frame, trigger: self.trigger, elements }, f64::from(score)))
    }
}

impl Pin {
    const ALL: [Self; 4] = [Self::Destination, Self::Theme, Self::Landmark, Self::Outside];

    fn bit(self) -> u8 {
        1 << self as u8
    }

    fn allows(self, role: Option<&str>) -> bool {
        match self {
            Self::Destination => !matches!(role, None | Some("Theme" | "Source" | "Agent" | "Manner")),
            Self::Theme => !matches!(role, Some("Goal" | "Place")),
            Self::Landmark => !matches!(role, Some("Goal" | "Beneficiary" | "Recipient")),
            Self::Outside => role.is_none(),
        }
    }
}
