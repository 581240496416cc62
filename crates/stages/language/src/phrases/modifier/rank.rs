//! Superlatives and ordinals with what they are counted from.

use super::{Mention, Piece, Reader, Role};
use crate::phrases::nominal::{Head, Nominal, Ranking, step};
use crate::words::sense::Class;
use ostend_core::{Concept, Phrase, Step, StepKind};

impl Reader<'_> {
    /// In "the closest block to you" the superlative moves to where its origin is.
    pub(super) fn mention_with_origin(&mut self, mut nominal: Box<Nominal>, pieces: &mut Vec<Piece>) {
        let rank = self.displaced_rank(&mut nominal);
        pieces.push(Piece::Mention(Mention { phrase: nominal.add_to(self.phrases), nominal }));
        if let Some(rank) = rank {
            let steps = vec![self.rank(&rank)];
            pieces.push(self.finish(vec![steps], Role::Describes));
        }
    }

    pub(super) fn displaced_rank(&self, nominal: &mut Nominal) -> Option<Ranking> {
        let origin = self.nominal_at(1)?;
        let is_party = origin.head == Head::Anchor && !origin.is_surface();
        let completes = match self.relation_at(0)? {
            Concept::From => is_party || origin.head == Head::Place || !self.moving,
            Concept::To => is_party || !self.moving,
            // "The second box up from the floor".
            Concept::Above | Concept::Under if self.term_at(0)?.form.contains(' ') => {
                !self.moving && nominal.ranks.iter().all(|rank| rank.term.class == Class::Ordinal)
            }
            Concept::Near | Concept::Front => {
                is_party && nominal.ranks.iter().all(|rank| rank.term.class == Class::Ordinal)
            }
            _ => false,
        };
        let index = nominal.ranks.iter().position(|rank| completes && rank.takes_origin())?;
        // "The second from the left" is still a thing.
        if nominal.head == Head::Missing {
            nominal.head = Head::Thing;
        }
        Some(nominal.ranks.remove(index))
    }

    /// The steps of a phrase that is all superlative: "second closest to you", "farthest left", "the nearest corner".
    pub(super) fn ranks_of(&mut self, nominal: &Nominal) -> Vec<Step> {
        let Some(region) = nominal.region() else {
            return nominal.ranks.iter().map(|rank| self.rank(rank)).collect();
        };
        self.skip_surface();
        let rank = &nominal.ranks[0];
        let mut steps = vec![region];
        if rank.term.class == Class::Extreme {
            steps[0].concept = [rank.term.concept.clone(), steps[0].concept.clone()].into_iter().collect();
        } else if steps[0].concept.has(&Concept::Corner) {
            let side = if rank.term.concept == Concept::Nearest { Concept::Near } else { Concept::Far };
            steps[0].concept = [side, steps[0].concept.clone()].into_iter().collect();
            return steps;
        }
        self.phrases.push(Phrase { steps, ..Phrase::default() });
        let landmarks = vec![self.phrases.len() - 1];
        vec![Step {
            concept: Concept::Nearest,
            landmarks,
            amount: Some(rank.place),
            ..step(StepKind::Rank, &rank.term)
        }]
    }

    /// A superlative, with its origin if that comes next.
    pub(super) fn rank(&mut self, rank: &Ranking) -> Step {
        let mut step = rank.step(self.phrases);
        self.extend(&rank.term.tokens, &rank.term.span);
        let is_origin =
            |nominal: &Nominal| nominal.describes_thing() || matches!(nominal.head, Head::Place | Head::Anchor);
        let preposition = match (self.relation_at(0), self.nominal_at(1)) {
            _ if !rank.takes_origin() => return step,
            (Some(Concept::Above | Concept::Under), Some(origin))
                if step.concept == Concept::First && is_origin(origin) =>
            {
                Concept::From
            }
            (
                Some(preposition @ (Concept::To | Concept::From | Concept::Near | Concept::Far | Concept::Front)),
                Some(origin),
            ) if is_origin(origin) => preposition.clone(),
            (Some(Concept::On | Concept::At | Concept::In), Some(origin))
                if origin.head == Head::Place && step.concept != Concept::Nearest =>
            {
                Concept::To
            }
            _ if self.nominal_at(0).is_some_and(|next| next.determiner.is_some() || next.head == Head::Anchor) => {
                Concept::Unsaid
            }
            _ => return step,
        };
        let (is_from, is_bare) = (matches!(preposition, Concept::From | Concept::Far), preposition.is_empty());
        if !is_bare {
            self.word();
        }
        let is_place = self.nominal_at(0).is_some_and(|origin| origin.head == Head::Place);
        // "Farthest to the right" is nearest to the right.
        if step.concept == Concept::First || is_place && !is_from {
            step.concept = Concept::Nearest;
        } else if step.concept == Concept::Last {
            step.concept = Concept::Farthest;
        }
        step.landmarks.extend(self.landmark());
        step
    }
}
