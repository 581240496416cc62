//! What is remembered from one utterance to the next.

use ostend_core::{Candidate, Seconds};

use crate::history::History;
use crate::task::{Task, Topic};
use crate::taught::Taught;

pub(crate) struct Question {
    pub task: Task,
    pub topic: Topic,
    /// What it was asked of, with the one proposed first.
    pub candidates: Vec<Candidate>,
    /// Whether it pointed at the first and asked if that was meant.
    pub is_yes_or_no: bool,
    pub asked: Seconds,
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
    pub history: History,
    pub taught: Taught,
}

impl Dialogue {
    pub fn new(awaits_results: bool) -> Self {
        Self {
            question: None,
            last: None,
            stopped: None,
            history: History::new(awaits_results),
            taught: Taught::default(),
        }
    }
}

impl Issued {
    pub fn theme(&self) -> Option<&String> {
        self.themes.first()
    }
}

impl Question {
    /// The object that a yes or no is about.
    pub fn proposed(&self) -> Option<&String> {
        self.candidates.first().filter(|_| self.is_yes_or_no).map(|candidate| &candidate.id)
    }
}
