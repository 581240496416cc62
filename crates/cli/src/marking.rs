//! Compares replies with their labels.

use std::collections::HashMap;
use std::path::Path;

use ostend_cases::{Case, Exchange, Expect, Interaction, Label, Scores, match_labels};
use ostend_core::Seconds;
use serde::Serialize;
use serde_json::Value;

use crate::dialogue::Reply;
use crate::output::note;
use crate::table::Rows;

/// One turn.
pub struct Marked {
    pub reply: Reply,
    /// Its label, if that checks anything, and whether the reply passed every check.
    pub label: Option<(Expect, bool)>,
}

/// The turns that are still needed once they are scored.
#[derive(Clone, Copy)]
pub enum Kept {
    All,
    /// The first so many that are wrong.
    Wrong(usize),
}

/// The outcome for one input.
pub struct Tally {
    pub scores: Scores,
    interaction: Interaction,
    kept: Kept,
    pub turns: Vec<Marked>,
    pub rows: Option<Rows>,
    /// The labels of a recording that no utterance goes with.
    pub unmatched: Vec<Label>,
}

impl Tally {
    pub fn new(kept: Kept, rows: Option<Rows>) -> Self {
        let (scores, interaction, turns, unmatched) = Default::default();
        Self { scores, interaction, kept, turns, rows, unmatched }
    }

    pub fn add_case(&mut self, case: &Case, replies: Vec<Reply>) {
        let labels = case.turns.iter().zip(&replies).map(|(turn, reply)| located(turn.expect.clone(), reply));
        let labels: Vec<_> = labels.collect();
        let right = self.scores.add_case(labels.iter().zip(replies.iter().map(|reply| &reply.answer)));
        let turns = replies.into_iter().zip(labels).zip(right).map(|((reply, label), right)| mark(reply, label, right));
        // A turn with no times is given made-up ones.
        self.add_dialogue(turns.collect(), |index| case.turns[index].start.is_some(), &HashMap::new());
    }

    /// `finished` has the time at which each command was reported done.
    pub fn add_recording(&mut self, labels: Vec<Label>, replies: Vec<Reply>, finished: &HashMap<String, Seconds>) {
        let (labels, unmatched) = match_labels(labels, &stamps(&replies));
        let turns = replies.into_iter().zip(labels).map(|(reply, label)| {
            let label = located(label.unwrap_or_default().expect, &reply);
            let right = self.scores.add_case([(&label, &reply.answer)]) == [true];
            mark(reply, label, right)
        });
        let turns = turns.collect();
        self.add_dialogue(turns, |_| true, finished);
        unmatched.iter().for_each(|label| self.scores.add_unanswered(&label.expect));
        self.rows.iter_mut().for_each(|rows| rows.add_unmatched(&unmatched));
        self.unmatched = unmatched;
    }

    fn add_dialogue(
        &mut self,
        turns: Vec<Marked>,
        is_timed: impl Fn(usize) -> bool,
        finished: &HashMap<String, Seconds>,
    ) {
        let exchanges = turns.iter().enumerate().map(|(index, Marked { reply, label })| Exchange {
            answer: &reply.answer,
            label: label.as_ref().map(|(expect, is_right)| (expect, *is_right)),
            times: is_timed(index).then_some(reply.times),
        });
        self.interaction.add_dialogue(&exchanges.collect::<Vec<_>>(), finished);
        self.rows.iter_mut().for_each(|rows| rows.add(&turns));
        match self.kept {
            Kept::All => self.turns.extend(turns),
            Kept::Wrong(most) => {
                let wrong = turns.into_iter().filter(|turn| matches!(turn.label, Some((_, false))));
                self.turns.extend(wrong.take(most - self.turns.len()));
            }
        }
    }

    pub fn figures(&self) -> Vec<(&'static str, f64)> {
        [self.scores.figures(), self.interaction.figures()].concat()
    }

    /// The turns that failed a check.
    pub fn wrong(&self) -> impl Iterator<Item = (&Expect, &Reply)> {
        self.turns.iter().filter_map(|turn| match &turn.label {
            Some((expect, false)) => Some((expect, &turn.reply)),
            _ => None,
        })
    }
}

fn mark(reply: Reply, label: Expect, is_right: bool) -> Marked {
    Marked { reply, label: (label != Expect::default()).then_some((label, is_right)) }
}

/// When each utterance arrived.
pub fn stamps(replies: &[Reply]) -> Vec<Seconds> {
    replies.iter().map(|reply| reply.answer.stamp).collect()
}

/// The label with its target as an id. Warns if it means no object of the reply's scene.
pub fn located(mut label: Expect, Reply { answer, scene, .. }: &Reply) -> Expect {
    if let Err(cause) = label.locate(scene) {
        note(format!("warning: {}, turn {}: its label cannot be met: {cause}", answer.case, answer.turn));
    }
    label
}

/// A line of output with the labels that matched nothing. As a [`Value`], they would take many times the memory.
#[derive(Serialize)]
pub struct WithUnmatched<'a> {
    #[serde(flatten)]
    pub line: Value,
    pub unmatched: &'a [Label],
}

pub fn warn_unmatched(file: &Path, labels: &[Label]) {
    for Label { stamp, text, .. } in labels {
        note(format!("warning: {}: no utterance at {stamp} for {text:?}; it counts as wrong", file.display()));
    }
}
