//! Takes an utterance that leans on the last command: "the glass too", "try again", "a bit more to the left".

use ostend_core::{ActKind, Candidate, Concept, FollowUp, Intent, Reason, StepKind, UtteranceKind};

use super::Turn;
use super::answers;
use super::commands;
use super::corrections;
use crate::account::Account;
use crate::dialogue::Question;
use crate::task::{Task, Topic};

/// Returns whether it was one, and there is a command for it to follow.
pub(super) fn take_follow_up(turn: &mut Turn, commands: &[Task]) -> bool {
    let follow_up = turn.request.readings.readings[0].judgement.follow_up;
    if follow_up.is_none() || turn.request.is_doubtful() && !commands.iter().any(Task::singles_out) {
        return false;
    }
    let last =
        turn.dialogue.last.as_ref().or(turn.dialogue.stopped.as_ref().filter(|_| follow_up == Some(FollowUp::Again)));
    let Some(last) = last.filter(|last| turn.is_recent(last.stamp)) else { return false };
    let (task, mut themes) = (Task { picks_first: false, ..last.anew() }, last.themes.clone());
    let is_move = matches!(task.destination_steps(), [step] if step.kind == StepKind::Offset);
    let has_own_place = |thing: &Task| {
        thing.clause().destination.is_some() && (last.landmark.is_none() || !turn.request.gestures.is_empty())
    };
    match (follow_up, commands) {
        (Some(FollowUp::Likewise), [thing])
            if has_own_place(thing) && thing.clause().action != "select" && !thing.is_for_speaker =>
        {
            return false;
        }
        (Some(FollowUp::Likewise), [thing]) if !themes.is_empty() && task.clause().action != "select" => {
            let is_another = thing.theme_steps().iter().any(|step| step.concept == Concept::Other);
            let candidates = match () {
                () if is_another => untouched_like(turn, &themes[0], &task),
                // "The pink one too" is of the same kind, if there is one.
                () if !thing.names_theme() => corrections::others_like(turn, &themes[0], &[]),
                () => Vec::new(),
            };
            if is_another && candidates.is_empty() {
                return false;
            }
            let question = Question::new(task, Topic::Theme, candidates, false, turn.act.stamp);
            answers::take_answer(turn, question, thing.clone());
        }
        (Some(FollowUp::Further), [place]) if !themes.is_empty() => {
            let mut moved = place.clone().into_place_for(&task, &themes);
            if task.clause().action != "push" {
                moved.set_action("place");
            }
            commands::resume(turn, moved);
        }
        (Some(FollowUp::Further), []) if !is_move => return false,
        (Some(FollowUp::Again | FollowUp::OneMore | FollowUp::Further), []) => {
            if follow_up == Some(FollowUp::OneMore) && !is_move && !themes.is_empty() {
                let Some(next) = untouched_like(turn, &themes[0], &task).into_iter().next() else { return false };
                themes = vec![next.id];
            }
            commands::resume(turn, repeated(turn, task, &themes));
        }
        _ => return false,
    }
    true
}

/// "Continue", or "try again" after a stop or a failure. Returns whether it was taken as that.
pub(super) fn take_resumption(turn: &mut Turn, commands: &[Task]) -> bool {
    let judgement = &turn.request.readings.readings[0].judgement;
    // With no question open, "go ahead" may be about what was stopped.
    let only_agrees = judgement.kind == UtteranceKind::Yes && judgement.follow_up.is_none() && !judgement.is_offhand;
    let retries = match judgement.follow_up {
        None if only_agrees && turn.dialogue.visit.has_attention() => false,
        Some(FollowUp::Again) if commands.is_empty() => true,
        Some(FollowUp::Resume) => false,
        _ => return false,
    };
    let undone = turn.dialogue.agenda.undone(turn.act.stamp, retries);
    let mut tasks: Vec<Task> = Vec::new();
    for issued in undone.iter().rev() {
        tasks.insert(0, Task { followers: Some(tasks.clone()), ..repeated(turn, issued.anew(), &issued.themes) });
    }
    if let Some(first) = tasks.first_mut() {
        // After a while, whoever speaks may not know what was stopped.
        let is_stale = !turn.dialogue.agenda.has_failed && !turn.dialogue.visit.is_engaged(turn.act.stamp);
        first.is_doubted |= is_stale || only_agrees;
    }
    // To a robot that has never been asked for anything, "go on" is more likely said to someone else.
    if tasks.is_empty() && !retries && turn.dialogue.history.has_objects() && !turn.says(Intent::Yes) {
        (turn.act.kind, turn.act.reason) = (ActKind::Refuse, Some(Reason::NothingLeft));
    }
    commands::run(turn, tasks);
    !undone.is_empty()
}

fn repeated(turn: &Turn, mut task: Task, themes: &[String]) -> Task {
    task.rest_on(Account::of(turn.request, &[]));
    // Another may go on with it, but must hear what it was.
    let is_another = task.request.person_id != turn.request.person_id || !turn.request.bystanders.is_empty();
    task.is_doubted |= is_another;
    if is_another {
        (task.request.speaker, task.request.person_id) = (turn.request.speaker, turn.request.person_id.clone());
    }
    if themes.is_empty() { task } else { Task { asked_about: None, ..task.settled(Topic::Theme, themes) } }
}

pub(super) fn untouched_like(turn: &Turn, id: &str, task: &Task) -> Vec<Candidate> {
    let mut others = corrections::others_like(turn, id, &task.colors);
    let is_other_color = |other: &Candidate| {
        let color =
            |id: &str| commands::object(turn, id).and_then(|object| object.colors.first()).map(|color| &color.label);
        !task.colors.is_empty() && color(&other.id) != color(id)
    };
    others.retain(|other| !is_other_color(other) && !turn.act.history.iter().any(|(handled, _)| *handled == other.id));
    others
}
