//! Decides whether a yes or a no counts: it must be clear, and be said next and soon, by the one who was asked.

use ostend_core::{ActKind, DialogueAct, Reason, Referent, Seconds, Status};

use super::Turn;
use crate::dialogue::Question;

/// From the words that led to a question to its answer: the robot's sentence, a look at the table, and a recogniser.
const SOON: Seconds = 15.0;
/// Words that are less likely a request than not led to a question that nobody may have been listening for.
const STRAY: f64 = 0.5;

/// Gives the question back if the utterance may settle it. Otherwise it is asked again, left open or dropped.
pub(super) fn answered(turn: &mut Turn, question: Question) -> Option<Question> {
    let (asked, speaker) = (&turn.dialogue.asking.person_id, &turn.request.person_id);
    if !asked.is_empty() && !speaker.is_empty() && asked != speaker {
        turn.keep_open(question);
        return None;
    }
    let is_stray = question.task.reading().judgement.doubt > STRAY || question.is_repeated;
    let is_late = question.is_interrupted || turn.act.stamp - question.asked > SOON;
    let is_offhand = is_stray && turn.request.readings.readings[0].judgement.is_offhand;
    match () {
        () if !is_late && !is_offhand && !turn.is_indistinct() => return Some(question),
        () if question.is_repeated || is_late && question.task.request.is_doubtful() => {}
        () => ask_once_more(turn, question),
    }
    None
}

/// Says the question again, as it was.
pub(super) fn repeat(turn: &mut Turn, question: Question) {
    let DialogueAct { stamp, utterance_id, scene_revision, .. } = std::mem::take(&mut turn.act);
    turn.act = DialogueAct { stamp, utterance_id, scene_revision, ..turn.dialogue.asking.clone() };
    turn.keep_open(Question { asked: stamp, is_interrupted: false, ..question });
}

pub(super) fn ask_once_more(turn: &mut Turn, question: Question) {
    let candidates = question.candidates.clone();
    repeat(turn, Question { is_repeated: true, ..question });
    if turn.act.kind == ActKind::AskConfirm {
        turn.act.reason = Some(Reason::UnclearAnswer);
    }
    turn.act.command_id = turn.next_command_id();
    turn.referents.push(Referent {
        command_id: turn.next_command_id(),
        status: Status::Ambiguous,
        action: turn.act.action.clone(),
        candidates,
        destination: turn.act.destination.clone(),
        reason: Reason::UnclearAnswer.explained(""),
        ..turn.blank_referent()
    });
}

/// Notes what this turn has done to the open question.
pub(super) fn mark_question(turn: &mut Turn) {
    let has_words = turn.request.readings.readings.first().is_some_and(|best| !best.judgement.words.is_empty());
    match &mut turn.dialogue.question {
        Some(question) if question.asked == turn.act.stamp => turn.dialogue.asking = turn.act.clone(),
        Some(question) => question.is_interrupted |= has_words,
        None => {}
    }
}
