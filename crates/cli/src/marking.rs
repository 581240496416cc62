//! Compares replies with their labels.

use std::collections::HashMap;
use std::path::Path;

use ostend_cases::{Case, Exchange, Expect, Label, Scores, match_labels};
use ostend_core::Seconds;
use serde::Serialize;
use serde_json::Value;

use crate::dialogue::Reply;
use crate::output::note;
use crate::pool::{Pool, Totals};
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
    pub totals: Totals,
    /// The same for each person, if they are to be pooled.
    pub pool: Option<Pool>,
    kept: Kept,
    pub turns: Vec<Marked>,
    pub rows: Option<Rows>,
    /// The labels of a recording that no utterance goes with.
    pub unmatched: Vec<Label>,
}

impl Tally {
    pub fn new(kept: Kept, rows: Option<Rows>, pool: Option<Pool>) -> Self {
        let (totals, turns, unmatched) = Default::default();
        Self { totals, pool, kept, turns, rows, unmatched }
    }

    /// `person` is whose it is, unless its notes say.
    pub fn add_case(&mut self, case: &Case, person: &str, replies: Vec<Reply>) {
        let labels = case.turns.iter().zip(&replies).map(|(turn, reply)| located(turn.expect.clone(), reply));
        let (labels, mut scores): (Vec<_>, _) = (labels.collect(), Scores::default());
        let right = scores.add_case(labels.iter().zip(replies.iter().map(|reply| &reply.answer)));
        let turns = replies.into_iter().zip(labels).zip(right).map(|((reply, label), right)| mark(reply, label, right));
        let (turns, person): (Vec<_>, _) = (turns.collect(), case.person().unwrap_or_else(|| person.to_owned()));
        if let Some(rows) = &mut self.rows {
            let notes = case.own_notes();
            turns.iter().for_each(|turn| rows.add(turn, &person, &notes));
        }
        // A turn with no times is given made-up ones.
        self.add_dialogue(&person, scores, turns, |index| case.turns[index].start.is_some(), &HashMap::new());
    }

    /// `finished` has the time at which each command was reported done.
    pub fn add_recording(
        &mut self,
        person: &str,
        labels: Vec<Label>,
        replies: Vec<Reply>,
        finished: &HashMap<String, Seconds>,
    ) {
        let (labels, unmatched) = match_labels(labels, &stamps(&replies));
        let (mut scores, mut turns) = (Scores::default(), Vec::new());
        for (reply, label) in replies.into_iter().zip(labels.into_iter().map(Option::unwrap_or_default)) {
            let expect = located(label.expect.clone(), &reply);
            let right = scores.add_case([(&expect, &reply.answer)]) == [true];
            let turn = mark(reply, expect, right);
            self.rows.iter_mut().for_each(|rows| rows.add(&turn, person, &label.own_notes()));
            turns.push(turn);
        }
        for label in &unmatched {
            scores.add_unanswered(&label.expect);
            self.rows.iter_mut().for_each(|rows| rows.add_unmatched(label, person));
        }
        self.add_dialogue(person, scores, turns, |_| true, finished);
        self.unmatched = unmatched;
    }

    fn add_dialogue(
        &mut self,
        person: &str,
        scores: Scores,
        turns: Vec<Marked>,
        is_timed: impl Fn(usize) -> bool,
        finished: &HashMap<String, Seconds>,
    ) {
        let exchanges = turns.iter().enumerate().map(|(index, Marked { reply, label })| Exchange {
            answer: &reply.answer,
            label: label.as_ref().map(|(expect, is_right)| (expect, *is_right)),
            times: is_timed(index).then_some(reply.times),
        });
        let mut own = Totals { scores, ..Totals::default() };
        own.interaction.add_dialogue(&exchanges.collect::<Vec<_>>(), finished);
        self.totals.add(&own);
        self.pool.iter_mut().for_each(|pool| pool.add(person, &own));
        match self.kept {
            Kept::All => self.turns.extend(turns),
            Kept::Wrong(most) => {
                let wrong = turns.into_iter().filter(|turn| matches!(turn.label, Some((_, false))));
                self.turns.extend(wrong.take(most - self.turns.len()));
            }
        }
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
