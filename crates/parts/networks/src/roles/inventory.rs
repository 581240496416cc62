//! The frames and roles that a model knows, and the labels that its weights are for.

use serde::{Deserialize, Serialize};

use crate::roles::features::{Feature, after_role};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Inventory {
    pub frames: Vec<FrameKind>,
    roles: Vec<String>,
    /// How many pairs of a frame and a role there are.
    pairs: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FrameKind {
    pub name: String,
    pub slots: Vec<Slot>,
}

/// One role of one frame.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Slot {
    role: u16,
    pair: u16,
}

impl Inventory {
    pub const NO_FRAME: usize = 0;
    const ANY_FRAME: usize = 1;
    const OUTSIDE: usize = 2;
    /// This and each label of a role is for its beginning, and the next for its inside.
    const ANY_ROLE: usize = 3;
    const FIRST_ROLE: usize = 5;
    /// Labels are stored in 16 bits, and a pair takes at most five.
    pub const MAX_PAIRS: usize = 10_000;

    /// The index of a frame, which is added if it is new.
    pub fn frame(&mut self, name: &str) -> usize {
        self.frames.iter().position(|frame| frame.name == name).unwrap_or_else(|| {
            self.frames.push(FrameKind { name: name.to_owned(), slots: Vec::new() });
            self.frames.len() - 1
        })
    }

    /// The index of a role within a frame, which is added if it is new.
    pub fn slot(&mut self, frame: usize, name: &str) -> usize {
        let role = self.roles.iter().position(|role| role == name).unwrap_or_else(|| {
            self.roles.push(name.to_owned());
            self.roles.len() - 1
        }) as u16;
        let slots = &mut self.frames[frame].slots;
        slots.iter().position(|slot| slot.role == role).unwrap_or_else(|| {
            slots.push(Slot { role, pair: self.pairs });
            self.pairs = self.pairs.saturating_add(1);
            slots.len() - 1
        })
    }

    pub fn role_name(&self, frame: usize, slot: usize) -> &str {
        &self.roles[usize::from(self.frames[frame].slots[slot].role)]
    }

    pub fn is_sound(&self) -> bool {
        let is_known = |slot: &Slot| usize::from(slot.role) < self.roles.len() && slot.pair < self.pairs;
        usize::from(self.pairs) + self.frames.len() <= Self::MAX_PAIRS
            && self.frames.iter().flat_map(|frame| &frame.slots).all(is_known)
    }

    pub fn label_count(&self) -> usize {
        self.first_frame() + self.frames.len()
    }

    fn first_pair(&self) -> usize {
        Self::FIRST_ROLE + 2 * self.roles.len()
    }

    fn first_frame(&self) -> usize {
        self.first_pair() + 2 * usize::from(self.pairs)
    }

    /// The labels whose scores add up to that of a word evoking `frame`, or none.
    pub fn frame_labels(&self, frame: Option<usize>) -> impl Iterator<Item = usize> + use<> {
        let shared = if frame.is_some() { Self::ANY_FRAME } else { Self::NO_FRAME };
        std::iter::once(shared).chain(frame.map(|frame| self.first_frame() + frame))
    }

    /// The same for a tag. Rare roles learn where spans begin and end from the labels that they share.
    pub fn tag_labels(&self, frame: usize, tag: Tag) -> impl Iterator<Item = usize> + use<> {
        let (labels, count) = match tag.slot().map(|slot| self.frames[frame].slots[slot]) {
            None => ([Self::OUTSIDE; 3], 1),
            Some(Slot { role, pair }) => {
                let own = [Self::FIRST_ROLE + 2 * usize::from(role), self.first_pair() + 2 * usize::from(pair)];
                ([Self::ANY_ROLE, own[0], own[1]].map(|label| label + usize::from(matches!(tag, Tag::Inside(_)))), 3)
            }
        };
        labels.into_iter().take(count)
    }
}

/// A word's place in a frame. Roles are given as the frame's slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tag {
    Outside,
    Begin(usize),
    Inside(usize),
}

impl Tag {
    pub fn slot(self) -> Option<usize> {
        match self {
            Self::Outside => None,
            Self::Begin(slot) | Self::Inside(slot) => Some(slot),
        }
    }

    /// The feature that this tag gives the next word.
    pub fn trace(self, inventory: &Inventory, frame: usize) -> Feature {
        after_role(self.slot().map_or("", |slot| inventory.role_name(frame, slot)))
    }
}
