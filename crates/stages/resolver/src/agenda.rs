//! What the robot is at, and what a stop or a failure has left undone.

use std::collections::VecDeque;

use ostend_core::{ActKind, Command, CommandResult, DialogueAct, Reason, Seconds};

use crate::dialogue::Issued;
use crate::request::Request;

/// More commands than anyone gives ahead of the robot.
const MOST_PENDING: usize = 8;
/// Time to clear the robot's way before saying "continue".
const RESUMING_TIME: Seconds = 120.0;
/// Of a failure's reason, as many letters as make a long sentence.
const LONGEST_REASON: usize = 200;

#[derive(Default)]
pub(crate) struct Agenda {
    /// Each with the act that would tell of its failure. Oldest first.
    pending: VecDeque<(DialogueAct, Issued)>,
    /// The same for the latest letting go, which is never tried again unasked.
    release: Option<DialogueAct>,
    /// In order, each with its id.
    undone: Vec<(String, Issued)>,
    undone_since: Seconds,
    /// Whether the first of those failed, and was not stopped.
    pub has_failed: bool,
    /// Whether the robot reports on its commands.
    is_reported: bool,
}

impl Agenda {
    pub fn add(&mut self, command: &Command, issued: &Issued) {
        if self.pending.len() == MOST_PENDING {
            self.pending.pop_front();
        }
        let (request, failure) = (&issued.task.request, failure_of(command, &issued.task.request));
        // These were done with words.
        if command.action != "select" && !request.asks_where() {
            self.pending.push_back((failure, issued.clone()));
            self.undone.clear();
        }
    }

    pub fn add_release(&mut self, command: &Command, request: &Request) {
        self.release = Some(DialogueAct { object_ids: Vec::new(), destination: None, ..failure_of(command, request) });
    }

    /// Nothing so far is taken up again, and no failure of it is told of.
    pub fn forget(&mut self) {
        *self = Self { is_reported: self.is_reported, ..Self::default() };
    }

    /// Returns what to say. What was withdrawn needs no excuse, and nor does what falls with the command before it.
    pub fn report(&mut self, now: Seconds, result: &CommandResult) -> Option<DialogueAct> {
        self.is_reported = true;
        let about = result.reason.chars().take(LONGEST_REASON).collect();
        if let Some(failure) = self.release.take_if(|act| act.command_id == result.command_id) {
            return (!result.done).then_some(DialogueAct { stamp: now, about, ..failure });
        }
        self.undone.retain(|(id, _)| !(result.done && *id == result.command_id));
        let index = self.pending.iter().position(|(act, _)| act.command_id == result.command_id)?;
        let (failure, issued) = self.pending.remove(index).filter(|_| !result.done)?;
        let follows = self.has_failed && self.undone.first().is_some_and(|(_, first)| first.stamp == issued.stamp);
        if !follows {
            self.undone.clear();
        }
        self.undone.push((result.command_id.clone(), issued));
        (self.undone_since, self.has_failed) = (now, true);
        (!follows).then_some(DialogueAct { stamp: now, about, ..failure })
    }

    /// A robot that reports nothing is taken to be at the commands of the utterance at `latest`, if at any.
    pub fn stop(&mut self, now: Seconds, latest: Option<Seconds>) {
        let stopped = self.pending.drain(..).filter(|(_, issued)| self.is_reported || Some(issued.stamp) == latest);
        let stopped: Vec<_> = stopped.map(|(act, issued)| (act.command_id, issued)).collect();
        // A second "stop" takes nothing from the first.
        if !stopped.is_empty() || self.has_failed {
            (self.undone, self.undone_since, self.has_failed) = (stopped, now, false);
        }
    }

    /// The commands not known to have ended, oldest first.
    pub fn pending(&self) -> impl DoubleEndedIterator<Item = &Issued> {
        self.pending.iter().map(|(_, issued)| issued)
    }

    pub fn withdraw(&mut self, ids: &[String]) {
        self.pending.retain(|(act, _)| !ids.contains(&act.command_id));
    }

    /// What is left to do. To go on after a failure is to pass over it, unless nothing else is left.
    pub fn undone(&self, now: Seconds, retries: bool) -> Vec<Issued> {
        let skipped = usize::from(self.has_failed && !retries && self.undone.len() > 1);
        let is_recent = (now - self.undone_since).abs() <= RESUMING_TIME;
        self.undone.iter().skip(skipped).filter(|_| is_recent).map(|(_, issued)| issued.clone()).collect()
    }
}

/// What would be said if the command failed.
fn failure_of(command: &Command, request: &Request) -> DialogueAct {
    DialogueAct {
        kind: ActKind::Decline,
        reason: Some(Reason::Failed),
        command_id: command.command_id.clone(),
        action: command.action.clone(),
        object_ids: command.targets.iter().map(|target| target.id.clone()).collect(),
        destination: command.destination.clone(),
        person_id: command.person_id.clone(),
        language: request.readings.utterance.language.clone(),
        speaker: request.speaker,
        ..DialogueAct::default()
    }
}
