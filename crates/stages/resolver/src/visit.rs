//! Tells when one person's visit is over, so that nothing of it is taken up for the next.

use ostend_core::{ActKind, DialogueAct, Inquiry, Seconds};

use crate::people::{GONE, People};
use crate::request::Request;
use crate::sides::LONGEST_SILENCE;

/// Someone who has not been seen for this long has left, if another speaks in their place.
const REPLACED: Seconds = 2.0;
/// For this long after the robot has spoken, words are likely to be for it. After that, a greeting is a newcomer's.
const ENGAGED: Seconds = 30.0;
/// After more utterances than this that were not for the robot, people are talking among themselves.
const ASIDES: usize = 1;

#[derive(Default)]
pub(crate) struct Visit {
    /// The tracked bodies of those whom the robot has answered. Empty where people have no ids.
    bodies: Vec<String>,
    /// When it last did; `None` between visits.
    answered: Option<Seconds>,
    /// How many utterances it has let pass since.
    passed: usize,
}

impl Visit {
    /// Whether this utterance belongs to another visit.
    pub fn is_ended_by(&self, request: &Request, people: &People) -> bool {
        let (Some(answered), now) = (self.answered, request.readings.utterance.stamp) else { return false };
        let is_stranger = !request.body_id.is_empty() && !self.bodies.contains(&request.body_id);
        let has_left = |body: &String| people.has_left(body, answered, now, if is_stranger { REPLACED } else { GONE });
        let greets = request.inquiry() == Some(Inquiry::Greeting) && !self.is_engaged(now);
        greets || now - answered > LONGEST_SILENCE || !self.bodies.is_empty() && self.bodies.iter().all(has_left)
    }

    /// Notes what the robot has made of an utterance.
    pub fn take(&mut self, request: &Request, act: &DialogueAct) {
        if act.kind == ActKind::Silence {
            self.passed += usize::from(!request.readings.readings.is_empty());
            return;
        }
        (self.answered, self.passed) = (Some(act.stamp), 0);
        if !request.body_id.is_empty() && !self.bodies.contains(&request.body_id) {
            self.bodies.push(request.body_id.clone());
            self.bodies.drain(..self.bodies.len().saturating_sub(crate::people::MOST_PEOPLE));
        }
    }

    pub fn has_begun(&self) -> bool {
        self.answered.is_some()
    }

    /// Whether the people have not turned to each other since it last spoke.
    pub fn has_attention(&self) -> bool {
        self.has_begun() && self.passed <= ASIDES
    }

    /// Whether words that could be for anyone are likely to be for the robot.
    pub fn is_addressed(&self, now: Seconds) -> bool {
        self.has_attention() && self.is_engaged(now)
    }

    /// Whether the robot has spoken just now.
    pub fn is_engaged(&self, now: Seconds) -> bool {
        self.answered.is_some_and(|answered| (now - answered).abs() <= ENGAGED)
    }
}
