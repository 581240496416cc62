//! Tells an answer to the robot's question from a new command. The stages publish both alike.

use ostend_core::{ActKind, Candidate, Clause, DialogueAct, Intent, Reading, Referent, Response, Status, StepKind};

/// What the robot asked.
#[derive(Clone, Debug)]
pub struct Question {
    /// Its words.
    pub text: String,
    /// The objects that it is about.
    pub candidates: Vec<Candidate>,
    utterance_id: String,
    /// That of the command which waits for the answer.
    action: String,
}

/// What an utterance is, by its words alone.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Saying {
    /// It has a verb and names its thing: "take the bowl".
    WholeCommand,
    No,
    #[default]
    Other,
}

impl Saying {
    pub fn of(reading: &Reading) -> Self {
        let is_whole = |clause: &Clause| {
            let mut steps = clause.theme.iter().flat_map(|theme| &reading.phrases[*theme].steps);
            let names_thing = steps.any(|step| step.kind == StepKind::Name && !step.concept.is_empty());
            clause.intent == Intent::Command && clause.action != "select" && names_thing
        };
        match &reading.clauses {
            clauses if clauses.iter().any(is_whole) => Self::WholeCommand,
            clauses if clauses.iter().any(|clause| clause.intent == Intent::No) => Self::No,
            _ => Self::Other,
        }
    }
}

impl Question {
    pub(super) fn put_by(act: &DialogueAct) -> Option<Self> {
        let asks =
            matches!(act.kind, ActKind::AskWhich | ActKind::AskWhether | ActKind::AskWhere | ActKind::AskConfirm);
        asks.then(|| Self {
            text: String::new(),
            candidates: act.candidates.clone(),
            utterance_id: act.utterance_id.clone(),
            action: act.action.clone(),
        })
    }

    pub(super) fn take_words(&mut self, response: &Response) {
        if response.utterance_id == self.utterance_id {
            self.text.clone_from(&response.text);
        }
    }

    /// Chat leaves a question open, and so does an answer that fits nothing.
    pub(super) fn is_closed_by(saying: Saying, referents: &[Referent]) -> bool {
        let is_command = |referent: &Referent| !referent.command_id.is_empty() && referent.status != Status::NotFound;
        saying == Saying::WholeCommand
            || referents.iter().any(|referent| is_command(referent) || referent.status == Status::Cancelled)
    }

    /// An answer takes up the waiting command, or turns it down.
    pub(super) fn is_answered_by(&self, saying: Saying, referents: &[Referent]) -> bool {
        let is_taken_up = referents.first().is_some_and(|first| first.action == self.action);
        saying == Saying::No || saying == Saying::Other && is_taken_up
    }
}
