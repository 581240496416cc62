//! Finds the words that evoke frames, and decodes their roles.

use std::ops::Range;

use crate::roles::chain::Chain;
use crate::roles::features::Sentence;
use crate::roles::inventory::{Inventory, Tag};
use crate::roles::model::RoleModel;
use crate::roles::word::Word;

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
        let sentence = Sentence::of(words);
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
