//! Asks whose left and right are meant, and learns that from answers.

use ostend_core::{ActKind, Concept, Intent, Perspective, Reason, Referent, Status, Step};
use ostend_grounding::Interpretation;

use super::Turn;
use super::commands;
use super::consent::COIN_TOSS;
use super::questions;
use crate::dialogue::Question;
use crate::task::{Task, Topic, certain};

pub(super) fn ask_side(turn: &mut Turn, task: Task, found: &Interpretation, referent: &mut Referent) {
    (referent.status, referent.reason) = (Status::Ambiguous, Reason::WhoseSide.explained(""));
    referent.confidence *= COIN_TOSS;
    let candidates: Vec<_> = found.targets.iter().map(|id| certain(id)).collect();
    questions::say(turn, ActKind::AskWhere, referent, String::new(), candidates.clone());
    (turn.act.reason, turn.act.object_ids) = (Some(Reason::WhoseSide), found.targets.clone());
    turn.keep_open(Question::new(task, Topic::Side, candidates, true, turn.act.stamp));
}

/// The side that the utterance names, for this command. To "left of the bowl", "my right" is the robot's left.
pub(super) fn side_named(turn: &Turn, task: &Task) -> Option<Perspective> {
    let reading = &turn.request.readings.readings[0];
    let said = || reading.phrases.iter().flat_map(|phrase| &phrase.steps);
    let is_swapped = |hand: &Concept, other: &Concept| {
        let asked = |word| task.destination_steps().iter().any(|step| step.concept.has(word));
        said().any(|step| step.concept.has(hand)) && asked(other) && !asked(hand)
    };
    let is_swapped = is_swapped(&Concept::Left, &Concept::Right) || is_swapped(&Concept::Right, &Concept::Left);
    match (reading.judgement.side, is_swapped) {
        (Perspective::Unstated, _) => None,
        (Perspective::Speaker, false) | (Perspective::Robot, true) => Some(Perspective::Speaker),
        _ => Some(Perspective::Robot),
    }
}

pub(super) fn take_side(turn: &mut Turn, task: Task, side: Perspective) {
    turn.dialogue.sides.set(&task.request.person_id, side, turn.act.stamp);
    commands::resume(turn, task);
}

/// "No, my left", of a command that went out. Returns whether it was that.
pub(super) fn take_other_side(turn: &mut Turn) -> bool {
    let last = turn.dialogue.last.as_ref().filter(|last| turn.says(Intent::No) && turn.is_recent(last.stamp));
    let Some((last, side)) = last.and_then(|last| Some((last, side_named(turn, &last.task)?))) else { return false };
    let task = last.anew();
    let [own, other] = by_each_side(turn, &task).map(|found| (found.targets, found.destination));
    if own == other {
        return false;
    }
    turn.cancels = turn.dialogue.history.withdraw_last();
    take_side(turn, task, side);
    true
}

/// Learns from which thing was meant, if the words give it from one side only.
pub(super) fn learn_side(turn: &mut Turn, task: &Task, ids: &[String]) {
    let is_sided = |step: &Step| {
        step.perspective == Perspective::Unstated
            && [Concept::Left, Concept::Right, Concept::Front, Concept::Behind, Concept::Back]
                .iter()
                .any(|word| step.concept.has(word))
    };
    if !task.clause().theme.is_some_and(|theme| task.reading().steps_of(theme).into_iter().any(is_sided)) {
        return;
    }
    let side = match by_each_side(turn, task).map(|found| found.targets == ids) {
        [true, false] => Perspective::Speaker,
        [false, true] => Perspective::Robot,
        _ => return,
    };
    turn.dialogue.sides.set(&task.request.person_id, side, turn.act.stamp);
}

/// What a task means from the speaker's side, and from the robot's.
fn by_each_side(turn: &Turn, task: &Task) -> [Interpretation; 2] {
    let history = turn.dialogue.history.deeds();
    [Perspective::Speaker, Perspective::Robot].map(|side| turn.interpret_from(side, task, &history))
}
