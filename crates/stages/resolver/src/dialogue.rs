//! What is remembered from one utterance to the next.

use ostend_core::{Candidate, DialogueAct, Seconds};

use crate::ResolverConfig;
use crate::agenda::Agenda;
use crate::handovers::Handovers;
use crate::history::History;
use crate::sides::Sides;
use crate::task::{Task, Topic, certain};
use crate::taught::Taught;
use crate::visit::Visit;

pub(crate) struct Question {
    pub task: Task,
    pub topic: Topic,
    /// What it was asked of, with the one proposed first.
    pub candidates: Vec<Candidate>,
    /// Whether it pointed at the first and asked if that was meant.
    pub is_yes_or_no: bool,
    pub asked: Seconds,
    /// Whether other words have been heard since.
    pub is_interrupted: bool,
    /// Whether it is asked for the second time, after an answer that did not count.
    pub is_repeated: bool,
}

/// A command that went out, as "no, the other one" needs it.
#[derive(Clone)]
pub(crate) struct Issued {
    pub task: Task,
    pub stamp: Seconds,
    pub themes: Vec<String>,
    pub landmark: Option<String>,
}

pub(crate) struct Dialogue {
    pub question: Option<Question>,
    pub last: Option<Issued>,
    /// The last command before a "stop", which "try again" brings back.
    pub stopped: Option<Issued>,
    pub agenda: Agenda,
    pub handovers: Handovers,
    pub visit: Visit,
    pub history: History,
    pub taught: Taught,
    pub sides: Sides,
    /// What was said to ask the open question.
    pub asking: DialogueAct,
}

impl Dialogue {
    pub fn new(config: &ResolverConfig) -> Self {
        Self {
            question: None,
            last: None,
            stopped: None,
            agenda: Agenda::default(),
            handovers: Handovers::new(config.hands_over),
            visit: Visit::default(),
            history: History::new(config.await_results),
            taught: Taught::default(),
            sides: Sides::default(),
            asking: DialogueAct::default(),
        }
    }

    /// Forgets what was said. What the robot is still at can be stopped, and what it was taught stays.
    pub fn end_visit(&mut self) {
        (self.question, self.last, self.stopped, self.visit) = Default::default();
        self.handovers.forget();
        self.agenda.forget();
        self.history.forget();
        self.sides.forget_stranger();
    }
}

impl Issued {
    pub fn theme(&self) -> Option<&String> {
        self.themes.first()
    }

    /// Its task, to be given anew. A yes to it, or to its "now", does not last.
    pub fn anew(&self) -> Task {
        let landmarks = self.landmark.iter().map(|id| certain(id)).collect();
        Task { followers: Some(Vec::new()), has_consent: false, landmarks, ..self.task.clone() }
    }
}

impl Question {
    pub fn new(task: Task, topic: Topic, candidates: Vec<Candidate>, is_yes_or_no: bool, asked: Seconds) -> Self {
        Self { task, topic, candidates, is_yes_or_no, asked, is_interrupted: false, is_repeated: false }
    }

    /// The object that a yes or no is about.
    pub fn proposed(&self) -> Option<&String> {
        self.candidates.first().filter(|_| self.is_yes_or_no).map(|candidate| &candidate.id)
    }
}
