//! Takes an utterance as the answer to the open question.

use ostend_core::{
    ActKind, Candidate, Concept, FollowUp, Gesture, Intent, Perspective, Status, Step, StepKind, UtteranceKind,
};
use ostend_grounding::Interpretation;

use super::Turn;
use super::assent;
use super::commands;
use super::consent;
use super::consent::{points_wide, rests_on_a_guess};
use super::corrections;
use super::questions;
use super::questions::{CONTENDER, contenders};
use super::sides;
use crate::account::Account;
use crate::dialogue::Question;
use crate::task::{Task, Topic, certain};
use crate::wordless::{AIMED, object_at};

/// An answer that leaves the candidates less mass than this is about something else.
const POOR_FIT: f64 = 0.1;
/// What is no request with this probability is not taken for an answer, whatever it names.
const SURE_CHAT: f64 = 0.9;
/// How many times likelier words are to be an answer where they come next, and single out one of those asked about.
const ODDS_OF_SETTLING: f64 = 20.0;

/// Returns the status of the utterance, should it lead to no command.
pub(super) fn take_reply(turn: &mut Turn, mut question: Question, commands: Vec<Task>) -> Status {
    let prohibitions = turn.tasks(Intent::Prohibition);
    // The last word counts: "the red one, no".
    let ends_in_no = turn.request.clauses().last().is_some_and(|clause| clause.intent == Intent::No);
    let remarks = turn.tasks(Intent::Remark);
    let is_choice = matches!(question.topic, Topic::Theme | Topic::Landmark);
    let judgement = &turn.request.readings.readings[0].judgement;
    let is_free = judgement.follow_up == Some(FollowUp::AnyOne) && is_choice && !commands.iter().any(Task::singles_out);
    // "OK" and "go on" are no clear yes, but they are said to the robot.
    let is_half_a_yes = (judgement.is_offhand && !judgement.words.is_empty()
        || judgement.follow_up == Some(FollowUp::Resume))
        && question.is_yes_or_no
        && !(question.is_repeated || question.is_interrupted || question.task.request.is_doubtful());
    match (&commands[..], &prohibitions[..]) {
        (_, []) if is_free && let Some(best) = question.candidates.first().map(|best| best.id.clone()) => {
            question.task.is_doubted |= turn.is_indistinct();
            settle(turn, question.task, question.topic, &[best])
        }
        ([] | [_], []) if ends_in_no && commands.iter().all(is_description) => return take_no(turn, question),
        ([answer], _) if is_description(answer) => take_answer(turn, question, answer.clone()),
        ([], []) if turn.says(Intent::No) => return take_no(turn, question),
        ([], []) if turn.says(Intent::Yes) && question.is_yes_or_no => take_yes(turn, question),
        ([], []) if is_half_a_yes => assent::ask_once_more(turn, question),
        // What parsed badly may be chat, so it moves nothing without a yes.
        ([], [])
            if is_choice
                && remarks.len() == 1
                && may_be_for_robot(turn)
                && singles_out(turn, &question, &remarks[0]) =>
        {
            question.task.is_doubted = true;
            take_answer(turn, question, remarks[0].clone());
        }
        // Had it been asked of the robot, the answer would have come next.
        ([], [])
            if question.task.request.is_doubtful() && !turn.request.readings.readings[0].judgement.words.is_empty() => {
        }
        // Noise and chat leave a question open.
        ([], []) => turn.keep_open(question),
        ([], [denial]) if is_choice && is_description(denial) => return take_denial(turn, question, denial.clone()),
        ([again], []) if repeats(turn, &question, again) => take_repetition(turn, question, again.clone()),
        _ => turn.take_new(commands),
    }
    Status::NoReference
}

fn take_yes(turn: &mut Turn, question: Question) {
    let Some(question) = assent::answered(turn, question) else { return };
    let proposed: Vec<String> = question.proposed().cloned().into_iter().collect();
    let judgement = &turn.request.readings.readings[0].judgement;
    // "Yes, but later" is no yes.
    if judgement.kind == UtteranceKind::Request && Account::of(turn.request, &[]).certainty < turn.config.act_threshold
    {
        return turn.keep_open(question);
    }
    match question.topic {
        Topic::Consent => commands::resume(turn, Task { has_consent: true, ..question.task }),
        Topic::Side => sides::take_side(turn, question.task, Perspective::Speaker),
        topic => settle(turn, Task { is_doubted: false, ..question.task }, topic, &proposed),
    }
}

/// Goes on with a task whose theme or landmark an answer has given.
fn settle(turn: &mut Turn, task: Task, topic: Topic, ids: &[String]) {
    if topic == Topic::Theme {
        sides::learn_side(turn, &task, ids);
    }
    commands::resume(turn, task.settled(topic, ids));
}

/// "No" rules out the one proposed. To any other question it means to leave it.
fn take_no(turn: &mut Turn, question: Question) -> Status {
    let Some(id) = question.proposed().cloned().filter(|_| question.topic != Topic::Consent) else {
        return give_up(turn);
    };
    // It may set off a move as a yes does.
    match assent::answered(turn, question) {
        Some(question) if question.topic == Topic::Side => sides::take_side(turn, question.task, Perspective::Robot),
        Some(question) => return rule_out(turn, question, &id),
        None => {}
    }
    Status::NoReference
}

fn give_up(turn: &mut Turn) -> Status {
    turn.act.kind = ActKind::Withdraw;
    Status::Cancelled
}

/// "Not that one", "not the left one". What is left is only proposed: nothing is done on a prohibition.
fn take_denial(turn: &mut Turn, mut question: Question, denial: Task) -> Status {
    let found = among(turn, &question, denial.into_description());
    let denied = if is_sure(turn, &found) { found.targets } else { question.proposed().cloned().into_iter().collect() };
    question.candidates.retain(|candidate| !denied.contains(&candidate.id));
    if question.candidates.is_empty() {
        return give_up(turn);
    }
    questions::ask_again(turn, question.task, question.topic, question.candidates);
    Status::Ambiguous
}

fn rule_out(turn: &mut Turn, question: Question, id: &str) -> Status {
    let is_left = |candidate: &Candidate| candidate.id != id;
    let rivals: Vec<_> = contenders(&question.candidates).into_iter().filter(is_left).collect();
    let Question { mut task, topic, mut candidates, .. } = question;
    candidates.retain(is_left);
    if let ([only], Topic::Theme) = (&rivals[..], topic) {
        sides::learn_side(turn, &task, std::slice::from_ref(&only.id));
    }
    *task.known(topic) = rivals.iter().map(|rival| certain(&rival.id)).collect();
    if !rivals.is_empty() {
        commands::resume(turn, task);
    } else if candidates.is_empty() {
        return give_up(turn);
    } else {
        // The words fit none of the rest, so it proposes none of them.
        say_which(turn, task, topic, candidates);
    }
    Status::Ambiguous
}

fn say_which(turn: &mut Turn, task: Task, topic: Topic, candidates: Vec<Candidate>) {
    questions::ask_again(turn, task, topic, candidates);
    turn.act.kind = ActKind::AskWhich;
    turn.dialogue.question.iter_mut().for_each(|question| question.is_yes_or_no = false);
}

/// A description, a place or a gesture.
pub(super) fn take_answer(turn: &mut Turn, mut question: Question, answer: Task) {
    let is_place = answer.clause().theme.is_none();
    let themes = || question.candidates.iter().map(|candidate| candidate.id.clone()).collect::<Vec<_>>();
    let moves = question.task.clause().destination.is_some();
    if question.topic == Topic::Place || matches!(question.topic, Topic::Consent | Topic::Side) && is_place && moves {
        let task = answer.into_place_for(&question.task, &themes());
        return commands::resume(turn, task);
    }
    if matches!(question.topic, Topic::Consent | Topic::Side) {
        // "Yes, that one" agrees; "no, the cup" starts over with another theme.
        if turn.says(Intent::Yes) && !turn.says(Intent::No) && allows(turn, &question, &answer) {
            return take_yes(turn, question);
        }
        if question.task.clause().theme.is_none() {
            return commands::run(turn, vec![answer]);
        }
        let others =
            question.proposed().map(|id| corrections::others_like(turn, id, &question.task.colors)).unwrap_or_default();
        question.candidates.truncate(1);
        question.candidates.extend(others);
        question.topic = Topic::Theme;
    }
    // Asked which plate, "there" and "in the bowl" give another place altogether.
    let is_new_place = |found: &Interpretation| !fits(found) || points_at_a_place(&answer) && !is_sure(turn, found);
    if question.topic == Topic::Landmark
        && is_place
        && is_new_place(&among(turn, &question, answer.clone().into_description()))
    {
        let themes = turn.interpret(&question.task).targets;
        return commands::resume(
            turn,
            Task { is_doubted: !points_at_a_place(&answer), ..answer.into_place_for(&question.task, &themes) },
        );
    }
    choose(turn, question, answer.into_description());
}

fn choose(turn: &mut Turn, mut question: Question, mut answer: Task) {
    let mut found = among(turn, &question, answer.clone());
    if !fits(&found) && !answer.theme_steps().iter().all(says_little) || points_elsewhere(turn, &answer, &found) {
        found = turn.interpret(&answer);
    } else if question.asked < turn.act.stamp && !question.is_interrupted && is_sure(turn, &found) {
        answer.request.favour(ODDS_OF_SETTLING);
    }
    if let Some(missing) = &found.missing {
        let referent = commands::referent(turn, &answer, &found);
        questions::say_not_found(turn, &answer.request, missing, &referent);
        turn.referents.push(referent);
        turn.keep_open(Question { is_yes_or_no: false, ..question });
    } else if is_sure(turn, &found) {
        let objects: Vec<_> = found.targets.iter().filter_map(|id| commands::object(turn, id)).collect();
        question.task.is_doubted |= rests_on_a_guess(&answer, &objects) || points_wide(&answer, &objects);
        question.task.rest_on(Account::of(&answer.request, &consent::unchecked(turn, &answer, &found)));
        settle(turn, question.task, question.topic, &found.targets);
        if let Some(first) = turn.referents.first_mut() {
            (first.steps, first.confidence) = (found.steps, first.confidence.min(found.theme_confidence));
        }
    } else if turn.says(Intent::Yes) && question.is_yes_or_no && allows(turn, &question, &answer) {
        take_yes(turn, question);
    } else {
        questions::ask_again(turn, question.task, question.topic, found.candidates);
    }
}

/// What the answer means among the question's candidates, where it chooses on its own merits.
pub(super) fn among(turn: &Turn, question: &Question, mut answer: Task) -> Interpretation {
    let best = question.candidates.iter().map(|candidate| candidate.p).fold(f64::MIN_POSITIVE, f64::max);
    let says_no = answer.request.clauses().iter().any(|clause| clause.intent == Intent::No);
    let rejected = question.proposed().filter(|_| says_no || turn.says(Intent::No));
    let claim = |candidate: &Candidate| {
        let share = candidate.p / best;
        let p = if share >= CONTENDER { 1.0 } else { share * share };
        Candidate { id: candidate.id.clone(), p: if Some(&candidate.id) == rejected { 0.0 } else { p } }
    };
    answer.themes = question.candidates.iter().map(claim).collect();
    answer.is_for_speaker = question.task.is_for_speaker;
    // "It" and "the other one" start from what the robot has just pointed at.
    let mut history = turn.dialogue.history.deeds();
    history.extend(question.proposed().map(|id| (id.clone(), "select".to_owned())));
    turn.interpret_after(&answer, &history)
}

/// Whether the answer's gesture is at something, and not at the candidate found.
fn points_elsewhere(turn: &Turn, answer: &Task, found: &Interpretation) -> bool {
    let best = found.targets.first().and_then(|id| commands::object(turn, id));
    let is_off =
        |gesture: &Gesture| best.is_none_or(|best| gesture.likelihood(&best.position, best.size.as_ref()) < AIMED);
    answer.theme_gesture().is_some_and(|gesture| is_off(gesture) && object_at(gesture, turn.scene).is_some())
}

pub(super) fn is_sure(turn: &Turn, found: &Interpretation) -> bool {
    found.missing.is_none()
        && found.theme_confidence >= turn.config.act_threshold
        && !found.is_guess
        && !found.targets.is_empty()
}

fn may_be_for_robot(turn: &Turn) -> bool {
    turn.request.readings.readings[0].judgement.doubt < SURE_CHAT
}

fn singles_out(turn: &Turn, question: &Question, answer: &Task) -> bool {
    answer.clause().theme.is_some() && is_sure(turn, &among(turn, question, answer.clone()))
}

/// Whether the answer could be about the one proposed.
fn allows(turn: &Turn, question: &Question, answer: &Task) -> bool {
    let found = among(turn, question, answer.clone().into_description());
    fits(&found) && contenders(&found.candidates).iter().any(|candidate| Some(&candidate.id) == question.proposed())
}

/// Whether a command is the pending one said again: "take the left one", "yes, pick it up".
fn repeats(turn: &Turn, question: &Question, again: &Task) -> bool {
    let (asked, said) = (question.task.clause(), again.clause());
    let same_deed = said.action == asked.action || said.action == "pick" && question.task.picks_first;
    let is_about_theme = question.topic == Topic::Theme || question.topic == Topic::Consent && turn.says(Intent::Yes);
    let gives_place = question.topic == Topic::Place && said.destination.is_some() && refers_back(again);
    let is_still_open = question.candidates.iter().any(|candidate| commands::object(turn, &candidate.id).is_some());
    let says_again = is_about_theme && is_still_open && same_deed && said.destination.is_none() && !again.names_theme();
    said.theme.is_some() && (gives_place || says_again)
}

fn take_repetition(turn: &mut Turn, question: Question, mut again: Task) {
    if question.topic == Topic::Place {
        again.request.readings.readings.iter_mut().for_each(|reading| reading.clauses[again.clause].theme = None);
    }
    take_answer(turn, question, again);
}

pub(super) fn is_description(task: &Task) -> bool {
    let clause = task.clause();
    clause.action == "select" && clause.theme.or(clause.destination).is_some()
}

/// "Other", "one".
pub(super) fn says_little(step: &Step) -> bool {
    step.concept == Concept::Other || step.concept.is_empty() && step.kind == StepKind::Name
}

pub(super) fn fits(found: &Interpretation) -> bool {
    found.missing.is_none() && found.steps.last().is_none_or(|step| step.fit >= POOR_FIT)
}

fn refers_back(task: &Task) -> bool {
    task.theme_steps().iter().any(|step| step.kind == StepKind::Anaphor && step.concept == Concept::It)
}

/// "There", with its gesture.
fn points_at_a_place(answer: &Task) -> bool {
    matches!(answer.destination_steps(), [there] if there.kind == StepKind::Demonstrative)
        && !answer.request.gestures.is_empty()
}
