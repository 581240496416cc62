//! Asks whose left and right are meant, and learns that from answers.

use ostend_core::{ActKind, Intent, Perspective, Reason, Referent, Status, Step};
use ostend_grounding::Interpretation;

use super::Turn;
use super::consent::COIN_TOSS;
use crate::dialogue::Question;
use crate::task::{Task, Topic, certain};

impl Turn<'_> {
    pub(super) fn ask_side(&mut self, task: Task, found: &Interpretation, referent: &mut Referent) {
        (referent.status, referent.reason) = (Status::Ambiguous, Reason::WhoseSide.explained(""));
        referent.confidence *= COIN_TOSS;
        let candidates: Vec<_> = found.targets.iter().map(|id| certain(id)).collect();
        self.say(ActKind::AskWhere, referent, String::new(), candidates.clone());
        (self.act.reason, self.act.object_ids) = (Some(Reason::WhoseSide), found.targets.clone());
        self.keep_open(Question::new(task, Topic::Side, candidates, true, self.act.stamp));
    }

    /// The side that the utterance names, for this command. To "left of the bowl", "my right" is the robot's left.
    pub(super) fn side_named(&self, task: &Task) -> Option<Perspective> {
        let reading = &self.request.readings.readings[0];
        let said = || reading.phrases.iter().flat_map(|phrase| &phrase.steps);
        let is_swapped = |hand: &str, other: &str| {
            let asked = |word| task.destination_steps().iter().any(|step| has_word(step, word));
            said().any(|step| has_word(step, hand)) && asked(other) && !asked(hand)
        };
        let is_swapped = is_swapped("left", "right") || is_swapped("right", "left");
        match (reading.judgement.side, is_swapped) {
            (Perspective::Unstated, _) => None,
            (Perspective::Speaker, false) | (Perspective::Robot, true) => Some(Perspective::Speaker),
            _ => Some(Perspective::Robot),
        }
    }

    pub(super) fn take_side(&mut self, task: Task, side: Perspective) {
        self.dialogue.sides.set(&task.request.person_id, side, self.act.stamp);
        self.resume(task);
    }

    /// "No, my left", of a command that went out. Returns whether it was that.
    pub(super) fn take_other_side(&mut self) -> bool {
        let last = self.dialogue.last.as_ref().filter(|last| self.says(Intent::No) && self.is_recent(last.stamp));
        let Some((last, side)) = last.and_then(|last| Some((last, self.side_named(&last.task)?))) else { return false };
        let task = last.anew();
        let [own, other] = self.by_each_side(&task).map(|found| (found.targets, found.destination));
        if own == other {
            return false;
        }
        self.cancels = self.dialogue.history.withdraw_last();
        self.take_side(task, side);
        true
    }

    /// Learns from which thing was meant, if the words give it from one side only.
    pub(super) fn learn_side(&mut self, task: &Task, ids: &[String]) {
        let is_sided = |step: &Step| {
            step.perspective == Perspective::Unstated
                && ["left", "right", "front", "behind", "back"].iter().any(|word| has_word(step, word))
        };
        if !task.clause().theme.is_some_and(|theme| task.reading().steps_of(theme).into_iter().any(is_sided)) {
            return;
        }
        let side = match self.by_each_side(task).map(|found| found.targets == ids) {
            [true, false] => Perspective::Speaker,
            [false, true] => Perspective::Robot,
            _ => return,
        };
        self.dialogue.sides.set(&task.request.person_id, side, self.act.stamp);
    }

    /// What a task means from the speaker's side, and from the robot's.
    fn by_each_side(&self, task: &Task) -> [Interpretation; 2] {
        let history = self.dialogue.history.deeds();
        [Perspective::Speaker, Perspective::Robot].map(|side| self.interpret_from(side, task, &history))
    }
}

fn has_word(step: &Step, word: &str) -> bool {
    step.concept.split(' ').any(|part| part == word)
}
