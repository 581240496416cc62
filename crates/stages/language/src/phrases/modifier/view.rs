//! Modifiers that say from where the scene is seen.

use ostend_core::{Concept, Perspective, Phrase, Step, StepKind};

use super::Reader;
use crate::phrases::nominal::{Head, Nominal, step};
use crate::words::sense::Function;

impl Reader<'_> {
    /// "Facing the window", "lying in the bed", "as you come in". `None` also where it adds nothing.
    pub(super) fn stance(&mut self, posture: Function) -> Option<Step> {
        let concept = match posture {
            Function::Facing => Concept::Facing,
            Function::StandingAt => Concept::At,
            Function::BackTo => Concept::Away,
            _ => Concept::From,
        };
        if posture == Function::Entering {
            return self.entering();
        }
        let next = self.nominal_at(1)?;
        let is_part = next.head == Head::Place
            && self.function_at(2) == Some(Function::Of)
            && self.nominal_at(3).is_some_and(Nominal::describes_thing);
        match next.head {
            // "When facing them": looking at the things themselves is what one does anyway.
            Head::Pronoun if posture == Function::Facing => {
                self.word();
                self.nominal();
                return None;
            }
            // "Looking into the room" is what one does anyway, too.
            Head::Anchor if posture == Function::Facing && next.is_surface() => {
                self.word();
                self.nominal();
                return None;
            }
            // "Facing the front of the desk" is facing the desk.
            _ if is_part && posture != Function::StandingAt => drop(self.chunks.drain(1..3)),
            _ if is_part || next.describes_thing() => {}
            _ => return None,
        }
        self.towards(StepKind::Facing, concept)
    }

    fn entering(&mut self) -> Option<Step> {
        let word = self.word()?;
        if self.nominal_at(0).is_some_and(Nominal::is_surface) {
            self.nominal();
        }
        let by_way_of = matches!(self.relation_at(0), Some(Concept::From | Concept::In | Concept::At | Concept::Near));
        if by_way_of && self.nominal_at(1).is_some_and(is_entrance) {
            self.word();
        }
        let landmark = if self.nominal_at(0).is_some_and(is_entrance) {
            self.landmark()?
        } else {
            let door = Step { concept: Concept::Door, ..step(StepKind::Name, &word) };
            self.phrases.push(Phrase { span: word.span.clone(), steps: vec![door], ..Phrase::default() });
            self.phrases.len() - 1
        };
        Some(Step { concept: Concept::From, landmarks: vec![landmark], ..step(StepKind::Facing, &word) })
    }

    /// "With the door behind you", "with the window on your left".
    pub(super) fn bearing(&mut self) -> Option<Step> {
        let whose = self.nominal_at(3).filter(|_| self.nominal_at(1).is_some_and(Nominal::describes_thing))?;
        let side = whose.sides.first().filter(|_| whose.head == Head::Place && whose.owner() != Perspective::Unstated);
        let concept = match (self.relation_at(2)?, side.map(|side| &side.concept)) {
            (Concept::Behind, _) if whose.head == Head::Anchor => Concept::Away,
            // After a noun, "with a spoon on your left" describes it.
            _ if self.after_noun => return None,
            (Concept::Front, _) if whose.head == Head::Anchor => Concept::Facing,
            (Concept::On | Concept::To | Concept::At, Some(Concept::Back)) => Concept::Away,
            (Concept::On | Concept::To | Concept::At, Some(Concept::Left)) => Concept::Left,
            (Concept::On | Concept::To | Concept::At, Some(Concept::Right)) => Concept::Right,
            _ => return None,
        };
        let stance = self.towards(StepKind::Facing, concept);
        self.word();
        self.nominal();
        stance
    }
}

fn is_entrance(nominal: &Nominal) -> bool {
    nominal.steps.iter().any(|step| step.kind == StepKind::Name && step.concept.contains(Concept::Door.name()))
}
