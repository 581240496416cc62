//! Chooses what to ask.

use ostend_core::{ActKind, Candidate, Concept, Reading, Reason, Referent, Status, StepKind, TextSpan};
use ostend_grounding::Interpretation;

use super::Turn;
use super::commands;
use super::places::lacks_distance;
use crate::config::Confirm;
use crate::dialogue::Question;
use crate::request::Request;
use crate::task::{Task, Topic};

/// A candidate with this much of the best one's probability is worth asking about.
pub(super) const CONTENDER: f64 = 0.2;

/// With this share of the contenders' probability on one, a yes is likely, and is quicker to say than a description.
const FAVOURITE: f64 = 0.6;

pub(super) fn contenders(candidates: &[Candidate]) -> Vec<Candidate> {
    let least = CONTENDER * candidates.iter().map(|candidate| candidate.p).fold(0.0, f64::max);
    candidates.iter().filter(|candidate| candidate.p >= least).cloned().collect()
}

pub(super) fn say(turn: &mut Turn, kind: ActKind, referent: &Referent, about: String, candidates: Vec<Candidate>) {
    let act = &mut turn.act;
    (act.kind, act.about, act.candidates) = (kind, about, candidates);
    (act.command_id, act.action) = (referent.command_id.clone(), referent.action.clone());
    act.destination.clone_from(&referent.destination);
    (act.object_ids, act.reason, act.inquiry) = (Vec::new(), None, None);
}

pub(super) fn say_not_found(turn: &mut Turn, request: &Request, missing: &TextSpan, referent: &Referent) {
    say(turn, ActKind::NotFound, referent, request.name_at(missing, turn.grounder.lexicon()), Vec::new());
    turn.act.reason = (!missing.is_empty()).then_some(Reason::NotFound);
}

/// Asks about the first thing that is in doubt: the theme, the destination's landmark or the place.
/// `is_open` says that the theme is, however well it fits.
pub(super) fn ask(turn: &mut Turn, task: Task, found: &Interpretation, is_open: bool, referent: &mut Referent) {
    if found.missing.is_some() && !turn.scene.silent_sources.is_empty() {
        referent.reason = Reason::CannotSee.explained("");
        say(turn, ActKind::NotFound, referent, String::new(), Vec::new());
        return turn.act.reason = Some(Reason::CannotSee);
    }
    if let Some(missing) = &found.missing {
        referent.reason = Reason::NotFound.explained(&task.request.words(missing));
        return say_not_found(turn, &task.request, missing, referent);
    }
    let (reading, clause) = (task.reading(), task.clause());
    let is_settled = task.theme_steps().is_empty() && !task.themes.is_empty();
    let wants_place = clause.destination.is_some() || matches!(clause.action.as_str(), "place" | "push");
    let doubts_theme =
        found.theme_confidence < turn.config.act_threshold || found.guesses_theme || is_open || !wants_place;
    let (topic, words, candidates) = match clause.theme {
        Some(theme) if doubts_theme && !is_settled => (Topic::Theme, naming_words(reading, theme), &found.candidates),
        _ if !found.landmarks.is_empty() && task.landmarks.len() != 1 => {
            (Topic::Landmark, &found.landmark_words, &found.landmarks)
        }
        _ => (Topic::Place, &found.landmark_words, &found.candidates),
    };
    let (said, about) = (task.request.words(words), task.request.name_at(words, turn.grounder.lexicon()));
    let targets: Vec<_> = found.targets.iter().map(|id| crate::task::certain(id)).collect();
    let candidates = if topic == Topic::Place { targets } else { candidates.clone() };
    let reason = match topic {
        Topic::Place if lacks_distance(&task) => Reason::NoDistance,
        Topic::Place => Reason::WhichPlace,
        _ => Reason::WhichThing,
    };
    (referent.status, referent.reason) = (Status::Ambiguous, reason.explained(&said));
    referent.confidence *= f64::from(!is_open);
    open_question(turn, task, topic, about, candidates, referent);
    turn.act.reason = Some(reason);
    if topic != Topic::Theme {
        turn.act.object_ids.clone_from(&found.targets);
    }
}

/// Says that the things cannot go where they were asked to, and asks for another place.
pub(super) fn ask_other_place(turn: &mut Turn, task: Task, ids: &[String], referent: &mut Referent) {
    (referent.status, referent.reason) = (Status::Ambiguous, Reason::NoRoom.explained(""));
    referent.confidence = 0.0;
    referent.destination.iter_mut().for_each(|destination| destination.position = None);
    let candidates = ids.iter().map(|id| crate::task::certain(id)).collect();
    open_question(turn, task, Topic::Place, String::new(), candidates, referent);
    (turn.act.reason, turn.act.object_ids) = (Some(Reason::NoRoom), ids.to_vec());
}

/// Asks about the same thing once more, among these candidates.
pub(super) fn ask_again(turn: &mut Turn, task: Task, topic: Topic, candidates: Vec<Candidate>) {
    let mut referent = Referent {
        status: Status::Ambiguous,
        confidence: 0.0,
        ..commands::referent(turn, &task, &turn.interpret(&task))
    };
    if topic == Topic::Theme {
        referent.candidates.clone_from(&candidates);
    }
    open_question(turn, task, topic, String::new(), candidates, &referent);
    turn.referents.push(referent);
}

pub(super) fn ask_consent(
    turn: &mut Turn,
    task: Task,
    candidates: Vec<Candidate>,
    (reason, words): (Reason, String),
    referent: &mut Referent,
) {
    (referent.status, referent.reason) = (Status::Ambiguous, reason.explained(&words));
    say(turn, ActKind::AskConfirm, referent, words, candidates.clone());
    turn.act.reason = Some(reason);
    turn.act.object_ids = candidates.iter().map(|candidate| candidate.id.clone()).collect();
    turn.keep_open(Question::new(task, Topic::Consent, candidates, true, turn.act.stamp));
}

fn open_question(
    turn: &mut Turn,
    task: Task,
    topic: Topic,
    about: String,
    mut candidates: Vec<Candidate>,
    referent: &Referent,
) {
    let proposal = proposal(turn, &contenders(&candidates), task.asked_about == Some(topic));
    let proposed = proposal.and_then(|id| candidates.iter().position(|candidate| candidate.id == id));
    let kind = match proposed {
        _ if topic == Topic::Place => ActKind::AskWhere,
        Some(index) => {
            candidates[..=index].rotate_right(1);
            ActKind::AskWhether
        }
        None => ActKind::AskWhich,
    };
    say(turn, kind, referent, about, contenders(&candidates));
    let (task, is_yes_or_no) = (Task { asked_about: Some(topic), ..task }, kind == ActKind::AskWhether);
    turn.keep_open(Question::new(task, topic, candidates, is_yes_or_no, turn.act.stamp));
}

/// The contender to ask a yes or no about, where that splits them better than "Which?" does.
fn proposal(turn: &Turn, contenders: &[Candidate], has_asked: bool) -> Option<String> {
    let best = contenders.first().filter(|_| turn.config.confirm != Confirm::Never)?;
    let total: f64 = contenders.iter().map(|contender| contender.p).sum();
    // Of two, either answer settles it; and a person who could not say which needs to be shown.
    let just_handled = turn.act.history.last().map(|(id, _)| id).filter(|_| contenders.len() == 2);
    let in_focus = contenders.iter().find(|contender| Some(&contender.id) == just_handled);
    let chosen = if best.p >= FAVOURITE * total { Some(best) } else { in_focus.or(has_asked.then_some(best)) };
    chosen.map(|candidate| candidate.id.clone())
}

/// The words that name a phrase's thing: for the "it" of "take the cup and put it there", "cup".
fn naming_words(reading: &Reading, mut phrase: usize) -> &TextSpan {
    const NONE: &TextSpan = &(0..0);
    loop {
        let steps = &reading.phrases[phrase].steps;
        if steps
            .iter()
            .any(|step| step.kind == StepKind::Name && !step.concept.is_empty() || step.kind == StepKind::Color)
        {
            return &reading.phrases[phrase].span;
        }
        match steps.iter().find(|step| step.concept == Concept::Mentioned).and_then(|step| step.landmarks.first()) {
            Some(earlier) => phrase = *earlier,
            None => return NONE,
        }
    }
}
