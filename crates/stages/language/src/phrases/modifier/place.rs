//! Modifiers that name a side, a direction or a distance.

use super::{Reader, Role};
use crate::phrases::nominal::{Chunk, Head, Nominal, step};
use crate::terms::Term;
use crate::words::sense::{Class, Function};
use ostend_core::{Concept, Perspective, Qualifier, Step, StepKind, Unit};

impl Reader<'_> {
    /// "The middle of the three" is one of them, where no preposition makes a place of it.
    pub(super) fn is_one_of_several(&self, index: usize) -> bool {
        let is_side = |place: &Nominal| {
            place.head == Head::Place
                && place.determiner.is_some()
                && place.sides.len() == 1
                && place.sides[0].concept != Concept::Side
        };
        self.nominal_at(index).is_some_and(is_side)
            && self.function_at(index + 1) == Some(Function::Of)
            && self.nominal_at(index + 2).is_some_and(|whole| whole.plural)
    }

    pub(super) fn make_thing(&mut self, index: usize) {
        if let Some(Chunk::Nominal(nominal)) = self.chunks.get_mut(index) {
            nominal.head = Head::Thing;
        }
    }

    /// "Two blocks behind the cup".
    pub(super) fn counts_things_between(&self) -> bool {
        let is_count = |count: &Nominal| {
            count.number.is_some() && count.determiner.is_none() && count.steps.len() == 1 && count.sides.is_empty()
        };
        let is_side = |index: usize| self.nominal_at(index).is_some_and(|side| side.head == Head::Place);
        let has_direction = match self.relation_at(1) {
            Some(Concept::To) => is_side(2),
            Some(relation) => matches!(relation, Concept::Front | Concept::Behind | Concept::Above | Concept::Under),
            None => is_side(1) || self.term_at(1).is_some_and(|term| term.class == Class::Heading),
        };
        self.nominal_at(0).is_some_and(is_count) && has_direction
    }

    /// "Forward", or "forward of the cup".
    pub(super) fn heading(&mut self) -> Option<(Vec<Vec<Step>>, Role)> {
        let relation = match &self.term_at(0)?.concept {
            Concept::Forward => Concept::Behind,
            Concept::Backward => Concept::Front,
            Concept::Up => Concept::Above,
            _ => Concept::Under,
        };
        if !self.is_of(1) || !self.nominal_at(2).is_some_and(Nominal::describes_thing) {
            return Some((vec![vec![step(StepKind::Offset, &self.word()?)]], Role::Goal));
        }
        let word = self.word()?;
        let landmarks = self.towards(StepKind::Relation, relation.clone())?.landmarks;
        Some((vec![vec![Step { concept: relation, landmarks, ..step(StepKind::Relation, &word) }]], Role::Either))
    }

    /// "On the left", "in the corner of the table", "to the left of the cup".
    pub(super) fn place(&mut self, preposition: Option<Term>) -> Option<(Vec<Vec<Step>>, Role)> {
        let place = self.nominal()?;
        let preposition = preposition.map_or(Concept::Unsaid, |term| term.concept);
        let role = if preposition == Concept::From { Role::Describes } else { Role::Either };
        if !place.ranks.is_empty() {
            return Some((vec![self.ranks_of(&place)], role));
        }
        let mut region = place.region()?;
        let parts: Vec<Concept> = region.concept.parts().filter(|part| *part != Concept::Side).collect();
        let is_bare_side = place.determiner.is_none() && preposition.is_empty();
        let whole =
            self.nominal_at(1).filter(|_| self.function_at(0) == Some(Function::Of) || is_bare_side && self.is_of(0));
        let Some(whole) =
            whole.filter(|whole| whole.describes_thing() || whole.head == Head::Anchor && !whole.is_surface())
        else {
            if self.skip_surface() {
                region.qualifier = Some(Qualifier::Whole);
            }
            if parts.is_empty() && place.owner() != Perspective::Unstated {
                // "On my side".
                (region.concept, region.perspective) = (Concept::Near, place.owner());
            }
            return Some((vec![vec![region]], role));
        };
        let within_too = whole.is_several()
            || preposition == Concept::On && parts != [Concept::Top]
            || matches!(preposition, Concept::In | Concept::At);
        let is_pair = whole.number == Some(2.0) || !whole.is_several();
        let party = whole.concept.parse().ok().filter(|_| whole.head == Head::Anchor);
        self.word();
        if let (Some(party), true) = (party, parts.iter().any(|part| matches!(part, Concept::Left | Concept::Right))) {
            // "To the left of you" is "on your left".
            self.nominal();
            return Some((vec![vec![Step { perspective: party, ..region }]], role));
        }
        region.landmarks = vec![self.landmark()?];
        if parts == [Concept::Middle]
            && self.function_at(0) == Some(Function::And)
            && self.nominal_at(1).is_some_and(Nominal::describes_thing)
        {
            self.word();
            region.landmarks.extend(self.landmark());
            return Some((vec![vec![Step { kind: StepKind::Relation, concept: Concept::Between, ..region }]], role));
        }
        let outside = |concept: Concept| Step { kind: StepKind::Relation, concept, ..region.clone() };
        let meanings = match side_relation(&parts) {
            Some(relation) if within_too => vec![vec![outside(relation)], vec![region.clone()]],
            Some(relation) => vec![vec![outside(relation)]],
            None if parts == [Concept::Middle] && is_pair => {
                vec![vec![region.clone()], vec![outside(Concept::Between)]]
            }
            None if parts == [Concept::Middle] => vec![vec![region.clone()]],
            None => vec![vec![region.clone()], vec![outside(Concept::Beside)]],
        };
        Some((meanings, role))
    }

    /// "Of the table" adds little to "the corner". Returns whether it was said.
    pub(super) fn skip_surface(&mut self) -> bool {
        let is_whole = |whole: &Nominal| whole.is_surface() || whole.head == Head::Abstract;
        let is_said = self.function_at(0) == Some(Function::Of) && self.nominal_at(1).is_some_and(is_whole);
        if is_said {
            self.word();
            self.nominal();
        }
        is_said
    }

    /// "Two squares forward", "10 cm to the left of the cup". A length alone is a move that lacks its direction.
    pub(super) fn measured(&mut self) -> Option<(Vec<Vec<Step>>, Role)> {
        let measure = self.nominal()?;
        self.after_noun = true;
        let aimless = || Step { span: measure.span.clone(), kind: StepKind::Offset, ..Step::default() };
        let is_last = matches!(self.chunks.front(), Some(Chunk::SentenceEnd)) && measure.head == Head::Measure;
        let (meanings, role) = if is_last { (vec![vec![aimless()]], Role::Goal) } else { self.modifier()? };
        Some(with_measure(meanings, role, &measure))
    }

    /// "Forward ten centimetres", "to the left by two squares".
    pub(super) fn with_later_measure(&mut self, meanings: Vec<Vec<Step>>, role: Role) -> (Vec<Vec<Step>>, Role) {
        let at = usize::from(self.function_at(0) == Some(Function::Of) || self.relation_at(0) == Some(&Concept::Near));
        let lacks_length = |step: &Step| {
            matches!(step.kind, StepKind::Offset | StepKind::Region)
                && step.amount.is_none()
                && step.landmarks.is_empty()
        };
        let has_own_direction = self.nominal_at(at + 1).is_some_and(|next| next.head == Head::Place)
            || self.term_at(at + 1).is_some_and(|next| matches!(next.class, Class::Heading | Class::Relation));
        let is_measure = self.nominal_at(at).is_some_and(|next| next.head == Head::Measure);
        if !is_measure || has_own_direction || !meanings.iter().flatten().all(lacks_length) {
            return (meanings, role);
        }
        (0..at).for_each(|_| drop(self.word()));
        let measure = self.nominal().unwrap_or_default();
        with_measure(meanings, role, &measure)
    }
}

fn with_measure(mut meanings: Vec<Vec<Step>>, mut role: Role, measure: &Nominal) -> (Vec<Vec<Step>>, Role) {
    let metres: Option<f64> = measure.concept.parse().ok();
    for step in meanings.iter_mut().flatten() {
        let unit = match metres {
            Some(_) => Unit::Metre,
            None if measure.head == Head::Measure => Unit::Cell,
            None => Unit::Object,
        };
        step.measure(measure.number.map(|number| number * metres.unwrap_or(1.0)), Some(unit));
        if step.kind == StepKind::Region && step.landmarks.is_empty() {
            (step.kind, role) = (StepKind::Offset, Role::Goal);
        }
    }
    (meanings, role)
}

/// The relation of what lies on these sides of a thing; `None` for a middle, a corner or an edge.
pub(crate) fn side_relation(sides: &[Concept]) -> Option<Concept> {
    let relation = |side: &Concept| match side {
        Concept::Left
        | Concept::Right
        | Concept::Front
        | Concept::North
        | Concept::South
        | Concept::East
        | Concept::West => Some(side.to_owned()),
        Concept::Back | Concept::Far => Some(Concept::Behind),
        Concept::Top if sides.len() == 1 => Some(Concept::On),
        Concept::Top => Some(Concept::Above),
        Concept::Bottom => Some(Concept::Under),
        _ => None,
    };
    let relations: Option<Concept> = sides.iter().filter(|side| **side != Concept::End).map(relation).collect();
    relations.filter(|relations| !relations.is_empty())
}
