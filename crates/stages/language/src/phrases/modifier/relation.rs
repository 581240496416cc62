//! Modifiers that relate a thing to another.

use super::place::side_relation;
use super::{Reader, Role};
use crate::phrases::nominal::{Chunk, Head, Nominal, step};
use crate::terms::Term;
use crate::words::sense::{Class, Function};
use ostend_core::{Concept, Step, StepKind};

/// The most chunks between a thing that is had and the words for where it is had.
const LONGEST_DETOUR: usize = 5;

impl Reader<'_> {
    pub(super) fn preposition(&mut self) -> Option<(Vec<Vec<Step>>, Role)> {
        let concept = self.relation_at(0)?.to_owned();
        if self.function_at(1) == Some(Function::There) {
            self.word();
            return self.modifier();
        }
        if concept.has(&Concept::Opposite) && self.is_of(1) && self.nominal_at(2).is_some() {
            self.chunks.remove(1);
        }
        if matches!(concept, Concept::In | Concept::Into)
            && self.moving
            && self.has_opened
            && self.nominal_at(1).is_none()
        {
            self.supply_it()?;
        }
        if let Some(same) = self.same_place() {
            return Some((vec![vec![same]], Role::Describes));
        }
        if self.is_one_of_several(1)
            && !matches!(
                concept,
                Concept::On
                    | Concept::To
                    | Concept::At
                    | Concept::In
                    | Concept::Into
                    | Concept::Onto
                    | Concept::From
                    | Concept::Near
            )
        {
            self.make_thing(1);
        }
        let Some(object) = self.nominal_at(1) else {
            if concept == Concept::Under && self.moving {
                return Some((
                    vec![vec![Step { concept: Concept::Down, ..step(StepKind::Offset, &self.word()?) }]],
                    Role::Goal,
                ));
            }
            // "The one behind", "put it in front": the landmark is understood.
            let understood = matches!(concept, Concept::Front | Concept::Behind);
            let side = if concept == Concept::Behind { Concept::Back } else { Concept::Front };
            let region = |word: Term| Step { concept: side, ..step(StepKind::Region, &word) };
            return understood.then(|| self.word()).flatten().map(|word| (vec![vec![region(word)]], Role::Either));
        };
        let role = match &concept {
            Concept::From => Role::Describes,
            Concept::To | Concept::Onto | Concept::Into => Role::Goal,
            _ => Role::Either,
        };
        let is_row = object.steps.len() == 1 && object.steps[0].concept == Concept::Row && object.number.is_none();
        let is_indefinite = object.is_indefinite();
        let meaning = match (&concept, object.head) {
            (_, Head::Place) => {
                let preposition = self.word();
                return self.place(preposition);
            }
            (_, Head::Limb) if concept != Concept::In => {
                self.word();
                self.nominal();
                return None;
            }
            (_, Head::Abstract | Head::Limb | Head::Viewpoint | Head::Measure) => return None,
            (_, Head::Missing) if !object.describes_thing() => return None,
            // "The largest among the boxes".
            (Concept::Between, _) if self.after_superlative && object.is_several() => {
                self.towards(StepKind::Member, Concept::Unsaid)?
            }
            (Concept::Between, _) => self.between()?,
            // "Three in a row": the things themselves are the row.
            (Concept::In, _) if is_row && is_indefinite => {
                self.word();
                return Some((vec![self.nominal()?.steps], Role::Describes));
            }
            (Concept::In | Concept::From, _) | (Concept::On, Head::Thing)
                if object.is_several() && (concept != Concept::On || is_row) =>
            {
                let is_group =
                    object.steps.iter().any(|step| step.kind == StepKind::Group && step.concept != Concept::Stack);
                let member = self.towards(StepKind::Member, Concept::Unsaid)?;
                if is_group && !self.moving {
                    return Some((vec![vec![member]], Role::Describes));
                }
                let relation = Step { kind: StepKind::Relation, concept, ..member.clone() };
                return Some((vec![vec![member], vec![relation]], role));
            }
            (Concept::Onto, _) => self.towards(StepKind::Relation, Concept::On)?,
            (Concept::Into, _) => self.towards(StepKind::Relation, Concept::In)?,
            _ => self.towards(StepKind::Relation, concept)?,
        };
        Some((vec![vec![meaning]], role))
    }

    /// Puts an unspoken "it" after the next word.
    fn supply_it(&mut self) -> Option<()> {
        let word = self.term_at(0)?;
        let (tokens, span) = (word.tokens.clone(), word.span.clone());
        let steps = vec![Step { concept: Concept::It, ..step(StepKind::Anaphor, word) }];
        let it = Nominal { head: Head::Pronoun, tokens, span, steps, ..Nominal::default() };
        self.chunks.insert(1, Chunk::Nominal(Box::new(it)));
        Some(())
    }

    /// "The desk that the laptop is on" and "the desk on which the laptop sits" are the desk under the laptop.
    pub(super) fn stranded_relation(&mut self) -> Option<Step> {
        let is_verb = |at: &usize| matches!(self.function_at(*at), Some(Function::Is | Function::Which));
        let is_fronted = self.relation_at(0).is_some() && self.term_at(1).is_some_and(|word| word.is(Function::Which));
        let subject = if is_fronted { 2 } else { 0 };
        self.nominal_at(subject).filter(|subject| self.after_noun && subject.head == Head::Thing)?;
        let end = subject + 1 + (subject + 1..).take_while(is_verb).count();
        let at = if is_fronted { 0 } else { end };
        let relation = self
            .relation_at(at)
            .filter(|relation| !matches!(*relation, Concept::To | Concept::Onto | Concept::Into | Concept::From))?;
        if end == subject + 1 || !is_fronted && self.nominal_at(at + 1).is_some() {
            return None;
        }
        let step = Step { concept: converse(relation), ..step(StepKind::Relation, self.term_at(at)?) };
        (0..subject).for_each(|_| drop(self.take()));
        let landmarks = vec![self.landmark()?];
        (subject + 1..end + usize::from(!is_fronted)).for_each(|_| drop(self.take()));
        Some(Step { landmarks, ..step })
    }

    fn between(&mut self) -> Option<Step> {
        let word = self.word()?;
        let mut first = self.nominal()?;
        let is_color = |step: &Step| step.kind == StepKind::Color;
        let has_second = self.function_at(0) == Some(Function::And)
            && self.nominal_at(1).is_some_and(|next| next.describes_thing() || next.head == Head::Anchor);
        let mut landmarks = Vec::new();
        if has_second {
            landmarks.push(self.mention(first));
            self.word();
            landmarks.push(self.landmark()?);
        } else if let Some(last) =
            first.steps.iter().rposition(is_color).filter(|&last| first.steps[..last].iter().any(is_color))
        {
            // "Between the red and green blocks": one of each.
            (first.plural, first.number) = (false, None);
            let mut second = first.clone();
            let color = first.steps.remove(last);
            second.steps.retain(|step| !is_color(step) || *step == color);
            landmarks.extend([first.add_to(self.phrases), second.add_to(self.phrases)]);
        } else {
            landmarks.push(self.mention(first));
        }
        Some(Step { landmarks, ..step(StepKind::Relation, &word) })
    }

    /// "With a monitor on it" is "under a monitor".
    pub(super) fn possession(&mut self, negated: bool) -> Option<(Vec<Vec<Step>>, Role)> {
        let mut with = Step { negated, ..self.towards(StepKind::Relation, Concept::With)? };
        // Other words may come between: "with a bag lying on the floor next to it".
        let goes_on = |at: &usize| match self.term_at(*at).map(|term| term.class) {
            Some(class) => {
                matches!(class, Class::Relation | Class::Function(Function::Which | Function::And | Function::Of))
            }
            None => self.nominal_at(*at).is_some_and(|nominal| nominal.head != Head::Pronoun),
        };
        let found = (0..LONGEST_DETOUR).take_while(goes_on).find_map(|at| Some((at, self.relation_to_it(at)?)));
        if let Some((at, (relation, length))) = found {
            with.concept = converse(&relation);
            let detour: Vec<Chunk> = self.chunks.drain(..at).collect();
            (0..length).for_each(|_| drop(self.take()));
            let matters = |chunk: &Chunk| !matches!(chunk, Chunk::Word(word) if word.is(Function::Which));
            detour.into_iter().filter(matters).rev().for_each(|chunk| self.chunks.push_front(chunk));
        }
        Some((vec![vec![with]], Role::Describes))
    }

    /// The relation of "on it", "underneath" or "to its left", if that starts at this chunk, and its length in chunks.
    fn relation_to_it(&self, at: usize) -> Option<(Concept, usize)> {
        let is_it = |at: usize| self.nominal_at(at).is_some_and(|nominal| nominal.head == Head::Pronoun);
        match (self.relation_at(at)?, self.nominal_at(at + 1)) {
            (Concept::To | Concept::Onto | Concept::Into, _) if at > 0 => None,
            (relation, _) if is_it(at + 1) => Some((relation.to_owned(), 2)),
            (relation, None) if at == 0 || self.term_at(at + 1).is_none() => Some((relation.to_owned(), 1)),
            (_, Some(place)) if place.head == Head::Place => {
                let parts: Vec<Concept> =
                    place.sides.iter().map(|side| side.concept.clone()).filter(|side| *side != Concept::Side).collect();
                let of_it = self.function_at(at + 2) == Some(Function::Of) && is_it(at + 3);
                let is_own = of_it || place.is_its() || place.determiner.is_none();
                let relation = side_relation(&parts).or(of_it.then_some(Concept::Near));
                Some((relation.filter(|_| is_own)?, if of_it { 4 } else { 2 }))
            }
            // "At the foot of it".
            (_, Some(_)) if self.function_at(at + 2) == Some(Function::Of) && is_it(at + 3) => Some((Concept::Near, 4)),
            _ => None,
        }
    }

    /// "On the same desk as the laptop", "in the same corner as the door", "on the same side of the bed as the window".
    fn same_place(&mut self) -> Option<Step> {
        let is_same = |step: &Step| step.kind == StepKind::Property && step.concept == Concept::Same;
        self.nominal_at(1).filter(|place| place.steps.iter().any(is_same))?;
        let length = if self.function_at(2) == Some(Function::Of) { 4 } else { 2 };
        self.nominal_at(length).filter(|other| other.describes_thing())?;
        let word = self.word()?;
        (1..length).for_each(|_| drop(self.take()));
        Some(Step { concept: Concept::SameSide, landmarks: vec![self.landmark()?], ..step(StepKind::Relation, &word) })
    }
}

/// The same relation seen from its landmark.
pub(crate) fn converse(relation: &Concept) -> Concept {
    use Concept::*;
    let pairs =
        [[Left, Right], [Front, Behind], [On, Supports], [Above, Under], [In, Contains], [North, South], [East, West]];
    let other = |part: &Concept| pairs.iter().find_map(|[a, b]| (part == a).then_some(b).or((part == b).then_some(a)));
    relation.parts().map(|part| other(&part).cloned().unwrap_or(part)).collect()
}
