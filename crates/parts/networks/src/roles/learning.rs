//! Labelled sentences, and where a model gets them wrong.

use ostend_core::{Invalid, invalid};
use std::collections::BTreeSet;

use crate::roles::chain::Chain;
use crate::roles::features::{Feature, Sentence};
use crate::roles::inventory::{Inventory, Tag};
use crate::roles::model::RoleModel;
use crate::roles::predicate::Labelling;
use crate::roles::table::Table;
use crate::roles::word::Word;

/// The margin by which the right frame should win. A wrong frame makes every role wrong, so it is that of several tags.
const FRAME_MARGIN: f32 = 2.0;

/// A sentence with all of its frames.
#[derive(Clone, Debug)]
pub struct Example {
    /// Its words.
    pub words: Vec<Word>,
    /// Its frames.
    pub frames: Vec<Labelling>,
}

/// An example in the terms of one model.
pub struct EncodedExample {
    /// Each word's features as a trigger, and the frame that it evokes.
    triggers: Vec<(Vec<Feature>, Option<usize>)>,
    frames: Vec<TaggedFrame>,
}

struct TaggedFrame {
    frame: usize,
    trigger: usize,
    first: usize,
    features: Vec<Vec<Feature>>,
    tags: Vec<Tag>,
}

/// The weights behind each answer that comes within the margin of the right one, and behind that right one.
/// The hinge loss is the sum of the first less the sum of the second, but for a constant.
#[derive(Default)]
pub struct Mistakes {
    /// Indices of weights.
    pub wrong: Vec<u32>,
    /// Indices of weights.
    pub right: Vec<u32>,
}

impl EncodedExample {
    fn new(example: &Example, inventory: &mut Inventory) -> Self {
        let sentence = Sentence::of(&example.words);
        let mut triggers: Vec<_> = (0..example.words.len()).map(|word| (sentence.of_trigger(word), None)).collect();
        let mut frames = Vec::new();
        for Labelling { frame, trigger, elements } in &example.frames {
            let frame = inventory.frame(frame);
            triggers[*trigger].1 = Some(frame);
            let (first, features) = sentence.around(*trigger);
            let mut tags = vec![Tag::Outside; features.len()];
            for (role, words) in elements {
                let slot = inventory.slot(frame, role);
                let mut tag = Tag::Begin(slot);
                for (word, given) in (first..).zip(&mut tags).filter(|(word, _)| words.contains(word)) {
                    (*given, tag) =
                        if word == *trigger { (Tag::Outside, Tag::Begin(slot)) } else { (tag, Tag::Inside(slot)) };
                }
            }
            frames.push(TaggedFrame { frame, trigger: *trigger, first, features, tags });
        }
        Self { triggers, frames }
    }
}

/// Visits each feature and label that a path's score is the sum of.
fn visit_path(
    inventory: &Inventory,
    (frame, tags): (usize, &[Tag]),
    features: &[Vec<Feature>],
    mut visit: impl FnMut(Feature, usize),
) {
    let mut before = Tag::Outside;
    for (&tag, features) in tags.iter().zip(features) {
        for feature in features.iter().copied().chain([before.trace(inventory, frame)]) {
            inventory.tag_labels(frame, tag).for_each(|label| visit(feature, label));
        }
        before = tag;
    }
}

fn visit_trigger(
    inventory: &Inventory,
    frame: Option<usize>,
    features: &[Feature],
    mut visit: impl FnMut(Feature, usize),
) {
    for &feature in features {
        inventory.frame_labels(frame).for_each(|label| visit(feature, label));
    }
}
impl RoleModel {
    /// A model with a zero weight for each feature and label that the examples have together, and the examples in its terms.
    pub fn untrained(examples: &[&Example]) -> Result<(Self, Vec<EncodedExample>), Invalid> {
        let mut inventory = Inventory::default();
        let encoded: Vec<EncodedExample> =
            examples.iter().map(|example| EncodedExample::new(example, &mut inventory)).collect();
        if !inventory.is_sound() {
            return Err(invalid!("the labels have more than {} frames and roles", Inventory::MAX_PAIRS));
        }
        let mut seen = BTreeSet::new();
        let mut note = |feature, label: usize| _ = seen.insert((feature, label as u16));
        for example in &encoded {
            for (features, frame) in &example.triggers {
                visit_trigger(&inventory, *frame, features, &mut note);
            }
            for TaggedFrame { frame, tags, features, .. } in &example.frames {
                visit_path(&inventory, (*frame, tags), features, &mut note);
            }
        }
        let table = Table::new(seen.into_iter().map(|(feature, label)| (feature, label, 0.0)));
        Ok((Self { inventory, table, stored: None }, encoded))
    }

    /// Every weight of a model that [`Self::untrained`] made.
    pub fn weights_mut(&mut self) -> &mut [f32] {
        &mut self.table.weights
    }

    /// Adds what the model gets wrong of an example, seeing only the features for which `keep` says so.
    pub fn review(&self, example: &EncodedExample, mut keep: impl FnMut() -> bool, mistakes: &mut Mistakes) {
        let mut thinned =
            |features: &[Feature]| -> Vec<Feature> { features.iter().copied().filter(|_| keep()).collect() };
        let inventory = &self.inventory;
        let mut wrong = |feature, label| mistakes.wrong.extend(self.index(feature, label));
        let mut right = |feature, label| mistakes.right.extend(self.index(feature, label));
        for (word, (features, gold)) in example.triggers.iter().enumerate() {
            let own = thinned(features);
            let scores = self.scores(&own);
            let score = |frame: Option<usize>| {
                let margin = if frame == *gold { 0.0 } else { FRAME_MARGIN };
                inventory.frame_labels(frame).map(|label| scores[label]).sum::<f32>() + margin
            };
            let frames = self.likeliest_frames(&scores);
            let is_listed = frames.iter().any(|(frame, _)| Some(*frame) == *gold);
            let others = frames.iter().map(|(frame, _)| Some(*frame)).chain([None]);
            let rival = others.max_by(|a, b| score(*a).total_cmp(&score(*b))).flatten();
            if score(rival) > score(*gold) {
                visit_trigger(inventory, rival, &own, &mut wrong);
                visit_trigger(inventory, *gold, &own, &mut right);
            }

            let Some(tagged) = example.frames.iter().rfind(|tagged| tagged.trigger == word) else { continue };
            let features: Vec<Vec<Feature>> = tagged.features.iter().map(|features| thinned(features)).collect();
            let chain = Chain::new(self, tagged.first, word, &features);
            let tried = frames.iter().map(|(frame, _)| *frame).chain((!is_listed).then_some(tagged.frame));
            let paths = tried.map(|frame| {
                let labels = |frame, tag| inventory.tag_labels(frame, tag).take(2).last();
                let is_wrong =
                    |word: usize, tag| labels(frame, tag) != labels(tagged.frame, tagged.tags[word - tagged.first]);
                let (tags, total) = chain.best(frame, |word, tag| f32::from(is_wrong(word, tag)));
                (frame, tags, total + score(Some(frame)))
            });
            let best = paths.max_by(|a, b| a.2.total_cmp(&b.2));
            if let Some((frame, tags, _)) =
                best.filter(|(frame, tags, _)| *frame != tagged.frame || *tags != tagged.tags)
            {
                visit_trigger(inventory, Some(frame), &own, &mut wrong);
                visit_path(inventory, (frame, &tags), &features, &mut wrong);
                visit_trigger(inventory, *gold, &own, &mut right);
                visit_path(inventory, (tagged.frame, &tagged.tags), &features, &mut right);
            }
        }
    }

    fn index(&self, feature: Feature, label: usize) -> Option<u32> {
        self.table.position(feature, label as u16).map(|at| at as u32)
    }
}
