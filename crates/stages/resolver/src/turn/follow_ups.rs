//! Takes an utterance that leans on the last command: "the glass too", "try again", "a bit more to the left".

use ostend_core::{Candidate, FollowUp, StepKind};

use super::Turn;
use crate::account::Account;
use crate::dialogue::{Issued, Question};
use crate::task::{Task, Topic, certain};

impl Turn<'_> {
    /// Returns whether it was one, and there is a command for it to follow.
    pub(super) fn take_follow_up(&mut self, commands: &[Task]) -> bool {
        let follow_up = self.request.readings.readings[0].judgement.follow_up;
        if follow_up.is_none() {
            return false;
        }
        let last = self.dialogue.last.as_ref().or(self
            .dialogue
            .stopped
            .as_ref()
            .filter(|_| follow_up == Some(FollowUp::Again)));
        let Some(Issued { task, mut themes, landmark, .. }) = last.filter(|last| self.is_recent(last.stamp)).cloned()
        else {
            return false;
        };
        // A yes to the last command, or to its "now", is none to this one.
        let landmarks = landmark.iter().map(|id| certain(id)).collect();
        let mut task = Task { followers: Some(Vec::new()), has_consent: false, picks_first: false, landmarks, ..task };
        let is_move = matches!(task.destination_steps(), [step] if step.kind == StepKind::Offset);
        match (follow_up, commands) {
            (Some(FollowUp::Likewise), [thing]) if !themes.is_empty() && task.clause().action != "select" => {
                let is_another = thing.theme_steps().iter().any(|step| step.concept == "other");
                let candidates = match () {
                    () if is_another => self.untouched_like(&themes[0], &task),
                    // "The pink one too" is of the same kind, if there is one.
                    () if !thing.names_theme() => self.others_like(&themes[0], &[]),
                    () => Vec::new(),
                };
                if is_another && candidates.is_empty() {
                    return false;
                }
                let question =
                    Question { task, topic: Topic::Theme, candidates, is_yes_or_no: false, asked: self.act.stamp };
                self.take_answer(question, thing.clone());
            }
            (Some(FollowUp::Further), [place]) if !themes.is_empty() => {
                let mut moved = place.clone().into_place_for(&task, &themes);
                if task.clause().action != "push" {
                    moved.set_action("place");
                }
                self.resume(moved);
            }
            (Some(FollowUp::Further), []) if !is_move => return false,
            (Some(FollowUp::Again | FollowUp::OneMore | FollowUp::Further), []) => {
                if follow_up == Some(FollowUp::OneMore) && !is_move && !themes.is_empty() {
                    let Some(next) = self.untouched_like(&themes[0], &task).into_iter().next() else { return false };
                    themes = vec![next.id];
                }
                task.rest_on(Account::of(self.request, &[]));
                self.resume(if themes.is_empty() {
                    task
                } else {
                    Task { asked_about: None, ..task.settled(Topic::Theme, &themes) }
                });
            }
            _ => return false,
        }
        true
    }

    pub(super) fn untouched_like(&self, id: &str, task: &Task) -> Vec<Candidate> {
        let mut others = self.others_like(id, &task.colors);
        others.retain(|other| !self.act.history.iter().any(|(handled, _)| *handled == other.id));
        others
    }
}
