//! Takes back or changes what was said before: "stop", "no, the other one", "don't touch it".

use ostend_core::{ActKind, Candidate, Concept, Intent, Object, Quantifier, Seconds, Status, StepKind};
use ostend_grounding::{Interpretation, touches};

use super::Turn;
use super::answers;
use super::answers::{fits, is_description, says_little};
use super::commands;
use super::follow_ups;
use super::handover;
use super::questions::contenders;
use crate::dialogue::{Issued, Question};
use crate::history::LONGEST_ERRAND;
use crate::task::{Task, Topic, certain};

/// A bare name within this time of a command may be meant in place of its thing.
const SECOND_THOUGHT: Seconds = 8.0;

/// Cancels all that may be running, and goes on with what was said after that.
pub(super) fn stop(turn: &mut Turn, question: Option<Question>, commands: Vec<Task>) {
    turn.act.kind = ActKind::Withdraw;
    let last = turn.dialogue.last.take().filter(|last| turn.is_recent(last.stamp));
    if last.is_some() {
        turn.dialogue.stopped.clone_from(&last);
    }
    // With a question open, it is that which is withdrawn, and the command before may well be done.
    if let Some(last) = last.as_ref().filter(|_| question.is_none()) {
        turn.cancels = turn.dialogue.history.withdraw(last.stamp);
    }
    turn.dialogue.agenda.stop(turn.act.stamp, last.as_ref().filter(|_| question.is_none()).map(|last| last.stamp));
    turn.cancels.splice(..0, turn.dialogue.history.stop_all());
    // A "stop" that may have been meant for someone else still goes out, but is not worth a word unless it stopped something.
    if turn.request.is_doubtful() && turn.cancels.is_empty() && question.is_none() {
        turn.act.kind = ActKind::Silence;
    }
    match (question, last, &commands[..]) {
        // "Wait, the other one".
        (Some(question), _, [answer]) if is_description(answer) => answers::take_answer(turn, question, answer.clone()),
        (None, Some(last), [answer]) if is_description(answer) => correct(turn, last, answer.clone()),
        (_, last, _) => {
            turn.dialogue.last = last.filter(|_| !commands.is_empty());
            if !(turn.config.hands_over && handover::take_word(turn, &commands)) {
                commands::run(turn, commands);
            }
        }
    }
}

/// "Not that one, the other pink one."
pub(super) fn corrects_by_denial(turn: &Turn, commands: &[Task]) -> bool {
    matches!(commands, [answer] if is_description(answer)) && denied_command(turn).is_some()
}

/// The latest command whose thing the utterance says is not the one.
fn denied_command(turn: &Turn) -> Option<Issued> {
    let denials = turn.tasks(Intent::Prohibition);
    let [denial] = &denials[..] else { return None };
    let earlier = turn.dialogue.agenda.pending().rev().filter(|issued| turn.is_recent(issued.stamp));
    let mut issued = turn.dialogue.last.iter().chain(earlier.filter(|_| denial.singles_out()));
    issued
        .find(|issued| is_description(denial) && denial.clause().theme.is_some() && may_mean(turn, denial, issued))
        .cloned()
}

/// Whether it names another thing and nothing else, while the robot may be setting out for the last.
pub(super) fn may_correct(turn: &Turn, commands: &[Task]) -> bool {
    let (Some(last), [named]) = (&turn.dialogue.last, commands) else { return false };
    let is_bare = is_description(named) && named.reading().judgement.is_verbless && named.singles_out();
    let is_under_way = touches(&last.task.clause().action)
        && turn.dialogue.history.is_last_running()
        && turn.act.stamp - last.stamp <= SECOND_THOUGHT;
    is_bare && is_under_way && named.clause().destination.is_none() && !turn.request.is_doubtful() && {
        let found = turn.interpret(named);
        found.missing.is_none() && !may_mean(turn, named, last)
    }
}

/// The last command is held back, since it may be wrong, and the other thing is offered in its place.
pub(super) fn take_second_thought(turn: &mut Turn, mut commands: Vec<Task>) {
    let (Some(mut last), Some(named)) = (turn.dialogue.last.clone(), commands.pop()) else { return };
    turn.cancels = turn.dialogue.history.withdraw_last();
    last.task.is_doubted = true;
    correct(turn, last, named);
}

/// Whether the task's theme may be that of a command that went out.
fn may_mean(turn: &Turn, task: &Task, issued: &Issued) -> bool {
    let found = turn.interpret(task);
    fits(&found) && contenders(&found.candidates).iter().any(|one| Some(&one.id) == issued.theme())
}

/// "No", with no question open, is about the last command. Returns the status should no command follow.
pub(super) fn take_objection(turn: &mut Turn, commands: Vec<Task>) -> Status {
    let may_run = |last: &Issued| {
        !commands.is_empty() && turn.dialogue.history.is_last_running() && turn.act.stamp - last.stamp <= LONGEST_ERRAND
    };
    let denied = denied_command(turn);
    let last = denied.or(turn.dialogue.last.clone().filter(|last| turn.is_recent(last.stamp) || may_run(last)));
    let Some(last) = last else {
        turn.take_new(commands);
        return Status::NoReference;
    };
    let history = &mut turn.dialogue.history;
    turn.cancels = match last.theme() {
        _ if commands.is_empty() => history.withdraw(last.stamp),
        Some(theme) if Some(theme) != turn.dialogue.last.as_ref().and_then(Issued::theme) => {
            history.withdraw_those(turn.act.stamp, |_, objects| objects.contains(theme))
        }
        _ => history.withdraw_last(),
    };
    turn.act.kind = ActKind::Withdraw;
    match &commands[..] {
        [answer] if is_description(answer) => correct(turn, last, answer.clone()),
        _ => commands::run(turn, commands),
    }
    Status::Cancelled
}

/// The last command again, with the part that the answer is about replaced.
fn correct(turn: &mut Turn, last: Issued, answer: Task) {
    let Some(theme) = last.theme().cloned() else { return commands::run(turn, vec![answer]) };
    let Issued { task, landmark, .. } = last;
    // What was said after it did not go out, and is not revived.
    let task = Task { followers: Some(Vec::new()), has_consent: false, ..task };
    let moves = task.clause().destination.is_some();
    if answer.clause().theme.is_none() && moves {
        return commands::resume(turn, answer.into_place_for(&task, &[theme]));
    }
    // A gesture may mean anything in the scene, not just the like of what was wrong.
    let pointed = answer.theme_gesture().map(|_| turn.interpret(&answer)).filter(|found| answers::is_sure(turn, found));
    let names_color = answer.theme_steps().iter().any(|step| step.kind == StepKind::Color);
    let instead_of = |topic: Topic, wrong: &String, task: Task| {
        let mut others = others_like(turn, wrong, if pointed.is_some() || names_color { &[] } else { &task.colors });
        others.retain(|other| pointed.as_ref().is_none_or(|pointed| pointed.targets.contains(&other.id)));
        let candidates = std::iter::once(certain(wrong)).chain(others).collect();
        Question::new(task, topic, candidates, true, turn.act.stamp)
    };
    let mut of_theme = instead_of(Topic::Theme, &theme, task.clone());
    let Some(landmark) = landmark else { return answers::take_answer(turn, of_theme, answer) };
    let of_landmark = instead_of(Topic::Landmark, &landmark, task.clone().settled(Topic::Theme, &[theme]));
    let suits = |question: &Question| {
        question.candidates.len() > 1 && fits(&answers::among(turn, question, answer.clone().into_description()))
    };
    let (theme_suits, landmark_suits) = (suits(&of_theme), suits(&of_landmark));
    if landmark_suits && (!theme_suits || task.asked_about == Some(Topic::Landmark)) {
        return answers::take_answer(turn, of_landmark, answer);
    }
    // After "put the cup on the plate", "no, the bowl" could replace either.
    of_theme.task.is_doubted |= !theme_suits;
    answers::take_answer(turn, of_theme, answer);
}

/// What "the other one" can mean after `id`: those of its name, and of its colour if that is one of `colors`.
pub(super) fn others_like(turn: &Turn, id: &str, colors: &[String]) -> Vec<Candidate> {
    let Some(object) = commands::object(turn, id) else { return Vec::new() };
    let name = |object: &Object| object.names.first().map(|name| name.label.clone());
    let color = |object: &Object| object.colors.first().map(|color| color.label.clone());
    let names_color = color(object).is_some_and(|color| colors.iter().any(|said| color.ends_with(said)));
    let named = turn.scene.objects.iter().filter(|other| other.id != id && name(other) == name(object));
    // Of just two crayons, "the other one" is the other whatever its colour.
    let is_pair = named.clone().count() == 1;
    let alike = named.filter(|other| is_pair || !names_color || color(other) == color(object));
    alike.map(|other| certain(&other.id)).collect()
}

/// "Now take the other one" is about the like of the last theme, if the words allow one.
pub(super) fn ground_the_other(turn: &Turn, task: &mut Task) -> Option<Interpretation> {
    let says_other =
        task.theme_steps().iter().any(|step| step.kind == StepKind::Anaphor && step.concept == Concept::Other);
    let last = turn.dialogue.last.as_ref().filter(|_| says_other && task.themes.is_empty())?;
    let theme = &task.reading().phrases[task.clause().theme?];
    let is_another = theme.quantifier == Quantifier::Any;
    let themes = match is_another {
        true => follow_ups::untouched_like(turn, last.theme()?, &last.task),
        false => others_like(turn, last.theme()?, &last.task.colors),
    };
    // "Another one", when all of its kind have been handled.
    if is_another && themes.is_empty() && theme.steps.iter().all(says_little) {
        let mut found = turn.interpret(task);
        (found.missing, found.confidence, found.targets) = (Some(theme.span.clone()), 0.0, Vec::new());
        return Some(found);
    }
    let narrowed = Task { themes, ..task.clone() };
    let found = Some(turn.interpret(&narrowed)).filter(fits)?;
    *task = narrowed;
    Some(found)
}

/// A prohibition withdraws the commands that it may be about.
pub(super) fn heed_prohibitions(turn: &mut Turn) {
    for prohibition in turn.tasks(Intent::Prohibition) {
        turn.act.kind = ActKind::Withdraw;
        let clause = prohibition.clause();
        let is_same_deed = |action: &str| {
            clause.action == action || matches!(clause.action.as_str(), "select" | "avoid" | "touch" | "place")
        };
        let last = turn.dialogue.last.as_ref().filter(|last| turn.is_recent(last.stamp));
        if let Some(last) = last.filter(|last| is_same_deed(&last.task.clause().action))
            && (clause.theme.is_none() || may_mean(turn, &prohibition, last))
        {
            turn.cancels.extend(turn.dialogue.history.withdraw(last.stamp));
        }
        if prohibition.singles_out() {
            let found = Some(turn.interpret(&prohibition)).filter(fits);
            let meant = found.map(|found| contenders(&found.candidates)).unwrap_or_default();
            let is_meant = |action: &str, objects: &[String]| {
                is_same_deed(action) && touches(action) && meant.iter().any(|one| objects.contains(&one.id))
            };
            turn.cancels.extend(turn.dialogue.history.withdraw_those(turn.act.stamp, is_meant));
        }
    }
}
