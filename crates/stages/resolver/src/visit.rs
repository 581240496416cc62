//! Tells when one person's visit is over, so that nothing of it is taken up for the next.

use ostend_core::{ActKind, DialogueAct, Inquiry, Seconds};

use crate::people::{GONE, People};
use crate::request::Request;
use crate::sides::LONGEST_SILENCE;

/// Someone who has not been seen for this long has left, if another speaks in their place.
const REPLACED: Seconds = 2.0;
/// For this long after the robot has spoken, words are likely to be for it. After that, a greeting is a newcomer's.
const ENGAGED: Seconds = 30.0;

#[derive(Default)]
pub(crate) struct Visit {
    /// The tracked bodies of those whom the robot has answered. Empty where people have no ids.
    bodies: Vec<String>,
    /// When it last did; `None` between visits.
    answered: Option<Seconds>,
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
            return;
        }
        self.answered = Some(act.stamp);
        if !request.body_id.is_empty() && !self.bodies.contains(&request.body_id) {
            self.bodies.push(request.body_id.clone());
            self.bodies.drain(..self.bodies.len().saturating_sub(crate::people::MOST_PEOPLE));
        }
    }

    pub fn has_begun(&self) -> bool {
        self.answered.is_some()
    }

    /// Whether the robot has spoken just now.
    pub fn is_engaged(&self, now: Seconds) -> bool {
        self.answered.is_some_and(|answered| (now - answered).abs() <= ENGAGED)
    }
}
