//! The best tags for the words around a trigger, by Viterbi's algorithm.

use std::cell::OnceCell;

use crate::roles::features::Feature;
use crate::roles::inventory::{Inventory, Tag};
use crate::roles::model::RoleModel;

pub(crate) struct Chain<'a> {
    model: &'a RoleModel,
    /// The index of its first word in the utterance.
    pub first: usize,
    trigger: usize,
    /// For each word, the score of each label.
    scores: Vec<Vec<f32>>,
    /// By frame. Each reading of a sentence searches the same few again.
    lattices: Vec<OnceCell<Lattice>>,
}

/// One frame's scores, in rows of one for each of its tags.
struct Lattice {
    tags: Vec<Tag>,
    /// A row for each tag: the step to it from each.
    steps: Vec<f32>,
    /// A row for each word.
    words: Vec<f32>,
}

impl<'a> Chain<'a> {
    pub fn new(model: &'a RoleModel, first: usize, trigger: usize, features: &[Vec<Feature>]) -> Self {
        let scores = features.iter().map(|features| model.scores(features)).collect();
        let lattices = model.inventory.frames.iter().map(|_| OnceCell::new()).collect();
        Self { model, first, trigger, scores, lattices }
    }

    pub fn inventory(&self) -> &'a Inventory {
        &self.model.inventory
    }

    fn lattice(&self, frame: usize) -> Lattice {
        let inventory = self.inventory();
        let slots = 0..inventory.frames[frame].slots.len();
        let tags: Vec<Tag> =
            std::iter::once(Tag::Outside).chain(slots.flat_map(|slot| [Tag::Begin(slot), Tag::Inside(slot)])).collect();
        let score = |scores: &[f32], tag: Tag, is_allowed: bool| {
            if is_allowed {
                inventory.tag_labels(frame, tag).map(|label| scores[label]).sum()
            } else {
                f32::NEG_INFINITY
            }
        };
        // A role's two tags leave the same trace.
        let after_role: Vec<_> =
            tags.iter().step_by(2).map(|tag| self.model.scores(&[tag.trace(inventory, frame)])).collect();
        let mut steps = Vec::with_capacity(tags.len() * tags.len());
        for &tag in &tags {
            let befores = 0..tags.len();
            steps.extend(befores.map(|before| score(&after_role[before.div_ceil(2)], tag, true)));
        }
        let mut words = Vec::with_capacity(self.scores.len() * tags.len());
        for (word, scores) in (self.first..).zip(&self.scores) {
            words.extend(tags.iter().map(|&tag| score(scores, tag, word != self.trigger || tag == Tag::Outside)));
        }
        Lattice { tags, steps, words }
    }

    /// The best path for one frame, and its score. `bonus` adds to that of a tag at a word.
    pub fn best(&self, frame: usize, bonus: impl Fn(usize, Tag) -> f32) -> (Vec<Tag>, f32) {
        let Lattice { tags, steps, words } = self.lattices[frame].get_or_init(|| self.lattice(frame));
        let mut totals = vec![f32::NEG_INFINITY; tags.len()];
        let mut next = totals.clone();
        totals[0] = 0.0;
        let mut back = vec![0; words.len()];
        for ((word, scores), back) in (self.first..).zip(words.chunks(tags.len())).zip(back.chunks_mut(tags.len())) {
            for (index, (&tag, steps)) in tags.iter().zip(steps.chunks(tags.len())).enumerate() {
                // Only a role's own two tags can come before its inside.
                let befores = if matches!(tag, Tag::Inside(_)) { index - 1..index + 1 } else { 0..tags.len() };
                let (before, total) = greatest(befores.map(|before| (before, totals[before] + steps[before])));
                (back[index], next[index]) = (before, total + scores[index] + bonus(word, tag));
            }
            std::mem::swap(&mut totals, &mut next);
        }
        let (mut at, total) = greatest(totals.into_iter().enumerate());
        let mut path = Vec::new();
        for back in back.chunks(tags.len()).rev() {
            path.push(tags[at]);
            at = back[at];
        }
        path.reverse();
        (path, total)
    }
}

fn greatest(scores: impl Iterator<Item = (usize, f32)>) -> (usize, f32) {
    scores.fold((0, f32::NEG_INFINITY), |best, next| if next.1 > best.1 { next } else { best })
}
