//! What the robot has been asked to move, and has not finished with.

use std::collections::VecDeque;

use ostend_core::{Command, CommandResult, Point, Seconds};

/// As many commands as a dialogue remembers.
const MAX_ERRANDS: usize = 64;
/// Topics race, so a report may overtake its command, though not by this many others.
const MAX_EARLY_RESULTS: usize = 16;
/// A robot that never reports has put a thing down after this long, and one that does will not report after this long.
const USUAL_DURATION: Seconds = 60.0;
const LONGEST_DURATION: Seconds = 600.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Pick,
    /// Carries it to a place, or lets it go where the gripper is.
    Put(Option<Point>),
    /// Moves it without lifting it.
    Push(Point),
}

impl Deed {
    pub fn place(self) -> Option<Point> {
        match self {
            Self::Pick => None,
            Self::Put(place) => place,
            Self::Push(place) => Some(place),
        }
    }
}

/// One deed to one object.
#[derive(Clone, Debug)]
pub(crate) struct Errand {
    pub command_id: String,
    /// The stamp of the utterance, which its commands share.
    pub said: Seconds,
    pub given: Seconds,
    pub id: String,
    pub deed: Deed,
    /// False once it has been withdrawn, though the robot may yet report it done.
    pub is_wanted: bool,
}

/// How an errand has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Done,
    Failed,
    /// The robot does not report, and has had its time or been given other work.
    Presumed,
}

#[derive(Debug, Default)]
pub(crate) struct Errands {
    /// Oldest first.
    open: VecDeque<Errand>,
    early: VecDeque<CommandResult>,
    /// Those that have ended since they were last taken, in order.
    pub ended: Vec<(Errand, Outcome)>,
    /// Whether the robot reports on its commands.
    pub are_reported: bool,
}

impl Errands {
    /// `held` are the ids of what is in the gripper, which "let go" means.
    pub fn give(&mut self, now: Seconds, command: &Command, held: Vec<String>) {
        self.open.iter_mut().for_each(|errand| errand.is_wanted &= !command.withdraws(&errand.command_id));
        let place = command.destination.as_ref().and_then(|destination| destination.position);
        let deed = match (command.action.as_str(), place) {
            ("pick", None) => Deed::Pick,
            ("pick" | "place" | "bring" | "release", _) => Deed::Put(place),
            ("push", Some(place)) => Deed::Push(place),
            _ => return,
        };
        let named: Vec<_> = command.targets.iter().map(|target| target.id.clone()).collect();
        let ids = if named.is_empty() && command.action == "release" { held } else { named };
        if !self.are_reported {
            for errand in std::mem::take(&mut self.open) {
                match () {
                    () if errand.said == command.stamp => self.open.push_back(errand),
                    () if errand.is_wanted && !ids.contains(&errand.id) => self.ended.push((errand, Outcome::Presumed)),
                    () => {}
                }
            }
        }
        let (command_id, said) = (&command.command_id, command.stamp);
        let errand = |id| Errand { command_id: command_id.clone(), said, given: now, id, deed, is_wanted: true };
        self.open.extend(ids.into_iter().take(MAX_ERRANDS).map(errand));
        self.open.drain(..self.open.len().saturating_sub(MAX_ERRANDS));
        if let Some(result) = self.early.iter().find(|result| result.command_id == *command_id).cloned() {
            self.report(&result);
        }
    }

    pub fn report(&mut self, result: &CommandResult) {
        self.are_reported = true;
        let (own, others): (VecDeque<_>, _) =
            self.open.drain(..).partition(|errand| errand.command_id == result.command_id);
        self.open = others;
        if own.is_empty() {
            self.early.push_back(result.clone());
            self.early.drain(..self.early.len().saturating_sub(MAX_EARLY_RESULTS));
        }
        let outcome = if result.done { Outcome::Done } else { Outcome::Failed };
        self.ended.extend(own.into_iter().map(|errand| (errand, outcome)));
    }

    /// Ends those that have had their time.
    pub fn pass_time(&mut self, now: Seconds) {
        let duration = if self.are_reported { LONGEST_DURATION } else { USUAL_DURATION };
        while let Some(errand) = self.open.pop_front_if(|errand| (now - errand.given).abs() > duration) {
            self.ended.extend(errand.is_wanted.then_some((errand, Outcome::Presumed)));
        }
    }

    /// The last thing that is to be done to an object.
    pub fn of(&self, id: &str) -> Option<&Errand> {
        self.open.iter().rfind(|errand| errand.id == id && errand.is_wanted)
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.open.iter().chain(self.ended.iter().map(|(errand, _)| errand)).map(|errand| &errand.id)
    }

    /// The object has been seen to arrive.
    pub fn close(&mut self, id: &str) {
        self.open.retain(|errand| errand.id != id);
    }
}
