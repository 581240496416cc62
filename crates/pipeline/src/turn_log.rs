//! One line of the log for each turn: what was heard, the gestures, the leading candidates, and the outcome.

use std::sync::Arc;

use ostend_core::{Candidate, Destination, Event, Object, Reason, Referent, SceneGraph, Status};

use crate::Config;

const LISTED_CANDIDATES: usize = 3;
const LISTED_TARGETS: usize = 5;
/// A sentence past the limit is refused, and need not fill the screen.
const QUOTED_LETTERS: usize = 300;

/// People near a robot talk of their own affairs, so only words that became a command are known to have been for it.
#[derive(Default)]
pub struct TurnLog {
    quotes_all: bool,
    scene: Arc<SceneGraph>,
    /// Those of the turn that is going out.
    referents: Vec<Referent>,
    has_command: bool,
}

impl TurnLog {
    /// A log that has seen no scene yet.
    pub fn new(config: &Config) -> Self {
        Self { quotes_all: config.log_all_speech, ..Self::default() }
    }

    /// Returns a line if the event ends a turn, or tells of a failure.
    pub fn take(&mut self, event: &Event) -> Option<String> {
        match event {
            Event::SceneGraph(scene) => self.scene = Arc::clone(scene),
            Event::Referent(referent) => self.referents.push(Referent::clone(referent)),
            // Any talk may have a "stop" in it.
            Event::Command(command) => self.has_command |= command.action != "cancel",
            Event::DialogueAct(act) if act.reason == Some(Reason::Failed) => {
                return Some(format!(
                    "failed: {} {}, because {:?}",
                    act.action,
                    self.things(act.object_ids.iter()),
                    act.about
                ));
            }
            Event::DialogueAct(_) => {
                let referents = std::mem::take(&mut self.referents);
                if !std::mem::take(&mut self.has_command) && !self.quotes_all {
                    return Some(self.without_words(referents.first()?));
                }
                let outcomes: Vec<_> = referents.iter().map(|referent| self.outcome(referent)).collect();
                return Some(format!("{} | {}", self.input(referents.first()?), outcomes.join(" | then ")));
            }
            _ => {}
        }
        None
    }

    /// A reason quotes the words at issue, so it is made anew from its code. The candidates would tell the subject.
    fn without_words(&self, referent: &Referent) -> String {
        let reason = referent.reason.split(':').next().and_then(|code| code.parse::<Reason>().ok());
        let is_choice = matches!(reason, Some(Reason::WhichThing | Reason::WhichPlace));
        let leading = if is_choice { self.leading(&referent.candidates) } else { String::new() };
        let reason = reason.map(|reason| reason.explained("")).unwrap_or_default();
        let gestures = if is_choice { format!(", {}", self.gestures(&referent.pointed_at)) } else { String::new() };
        format!("words not logged{gestures} | {leading}{}, {}", referent.status, reason.trim_end_matches('.'))
    }

    fn input(&self, Referent { text, person_id, pointed_at, .. }: &Referent) -> String {
        let text: String = text.chars().take(QUOTED_LETTERS).collect();
        let from = if person_id.is_empty() { String::new() } else { format!(" from person {person_id}") };
        format!("heard {text:?}{from}, {}", self.gestures(pointed_at))
    }

    fn gestures(&self, pointed_at: &[String]) -> String {
        let aims: Vec<_> =
            pointed_at.iter().map(|id| if id.is_empty() { "no object".into() } else { self.thing(id) }).collect();
        if aims.is_empty() { "no gesture".into() } else { format!("pointing at {}", aims.join(" and at ")) }
    }

    fn leading(&self, candidates: &[Candidate]) -> String {
        let share = |Candidate { id, p }: &Candidate| format!("{} {:.0}%", self.thing(id), 100.0 * p);
        let leading: Vec<_> = candidates.iter().take(LISTED_CANDIDATES).map(share).collect();
        if leading.is_empty() { String::new() } else { format!("{} | ", leading.join(", ")) }
    }

    fn outcome(&self, referent: &Referent) -> String {
        let Referent { status, action, targets, candidates, destination, confidence, reason, ignored, .. } = referent;
        let mut line = self.leading(candidates);
        line += &match status {
            Status::Resolved => {
                let things = self.things(targets.iter().map(|target| &target.id));
                let place = destination.as_ref().map(|destination| self.place(destination)).unwrap_or_default();
                format!("resolved at {:.0}%: {action} {things}{place}", 100.0 * confidence)
            }
            _ => format!("{status}, {}", reason.trim_end_matches('.')),
        };
        if !ignored.is_empty() {
            line += &format!(", ignoring {:?}", ignored.join(" "));
        }
        line
    }

    fn place(&self, Destination { object, relation, .. }: &Destination) -> String {
        format!(" -> {relation}{}", object.as_ref().map(|id| format!(" {}", self.thing(id))).unwrap_or_default())
    }

    fn things<'a>(&self, ids: impl ExactSizeIterator<Item = &'a String>) -> String {
        let more = (ids.len() > LISTED_TARGETS).then(|| format!("{} more", ids.len() - LISTED_TARGETS));
        ids.take(LISTED_TARGETS).map(|id| self.thing(id)).chain(more).collect::<Vec<_>>().join(", ")
    }

    /// `red mug [room/1]`.
    fn thing(&self, id: &str) -> String {
        format!("{} [{id}]", self.scene.object(id).map(Object::caption).unwrap_or_default()).trim_start().to_owned()
    }
}
