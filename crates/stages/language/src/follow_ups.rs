//! Notices the words that lean on the command before: "the glass too", "try again", "a bit more to the left".

use ostend_core::{FollowUp, Intent, Reading, Step, StepKind};

use crate::sense::{Class, Function};
use crate::terms::Found;

/// How far "a bit" is, in metres: about two fingers' width.
const A_BIT: f64 = 0.04;

impl Hints {
    pub fn among(found: &[Found]) -> Self {
        let is = |(.., senses): &Found, function| senses.iter().any(|sense| sense.class == Class::Function(function));
        let says = |function| found.iter().any(|phrase| is(phrase, function));
        let first = found.iter().find(|phrase| !is(phrase, Function::Filler) && phrase.1 != ",");
        let goes_on = first.is_some_and(|first| is(first, Function::And) || is(first, Function::Then));
        Self {
            likewise: goes_on || says(Function::Likewise),
            again: says(Function::Again),
            more: says(Function::More),
            a_bit: says(Function::Bit),
        }
    }

    /// Gives "a bit" its length, and says how the reading follows on from the last command, if it does.
    pub fn apply(self, reading: &mut Reading) {
        let goals: Vec<usize> =
            reading.clauses.iter().filter_map(|clause| clause.destination).filter(|_| self.a_bit).collect();
        for goal in goals {
            if let [step] = &mut reading.phrases[goal].steps[..]
                && is_direction(step)
            {
                (step.kind, step.amount, step.unit) = (StepKind::Offset, Some(A_BIT), "metre".into());
            }
        }
        let commands: Vec<_> = reading.clauses.iter().filter(|clause| clause.intent == Intent::Command).collect();
        let steps = |phrase: Option<usize>| phrase.map_or(&[][..], |phrase| &reading.phrases[phrase].steps);
        let asks_for_another = |theme: Option<usize>| {
            theme.is_some_and(|theme| reading.phrases[theme].quantifier == ostend_core::Quantifier::Any)
                && steps(theme).iter().any(|step| step.kind == StepKind::Anaphor && step.concept == "other")
        };
        let is_move = |goal| matches!(steps(goal), [step] if step.kind == StepKind::Offset && step.amount.is_some());
        reading.judgement.follow_up = match commands[..] {
            [] if reading.clauses.iter().any(|clause| clause.intent != Intent::Remark) => None,
            [] if self.a_bit => Some(FollowUp::Further),
            [] if self.more => Some(FollowUp::OneMore),
            [] if self.again => Some(FollowUp::Again),
            [only] if only.action != "select" => None,
            [only] if only.theme.is_none() => is_move(only.destination).then_some(FollowUp::Further),
            [only] => (self.likewise || asks_for_another(only.theme)).then_some(FollowUp::Likewise),
            _ => None,
        };
    }
}

fn is_direction(step: &Step) -> bool {
    let is_side = matches!(step.concept.as_str(), "left" | "right" | "back" | "front");
    step.amount.is_none()
        && step.landmarks.is_empty()
        && (step.kind == StepKind::Offset || step.kind == StepKind::Region && is_side)
}

/// The words of an utterance that hint at a follow-up, whether or not they were set aside.
#[derive(Clone, Copy)]
pub(crate) struct Hints {
    likewise: bool,
    again: bool,
    more: bool,
    a_bit: bool,
}
