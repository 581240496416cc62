//! Grounds commands in order, and sends out those that may be executed.

use ostend_core::{ActKind, Candidate, Command, Inquiry, Object, Quantifier, Reason, Referent, Status, Target};
use ostend_grounding::Interpretation;

use super::Turn;
use super::consent;
use super::consent::{COIN_TOSS, Plural, plural};
use super::corrections;
use super::deeds;
use super::handover;
use super::inquiries;
use super::objectless;
use super::places;
use super::places::{lacks_direction, lacks_distance};
use super::questions;
use super::sides;
use crate::account::Account;
use crate::dialogue::Issued;
use crate::task::{Task, Topic};

/// From this probability, a doubt about a place is not about which thing it is by.
const SURE_LANDMARK: f64 = 0.95;

/// Goes on with a task that an answer has added to, and with the commands that were waiting behind it.
pub(super) fn resume(turn: &mut Turn, task: Task) {
    let followers = task.followers();
    run(turn, std::iter::once(task).chain(followers).collect());
}

/// Commands are carried out in order, so none goes out after one that did not.
pub(super) fn run(turn: &mut Turn, tasks: Vec<Task>) {
    let mut is_blocked = false;
    for mut task in tasks {
        let (mut referent, found) = if task.clause().theme.is_some() {
            let found = ground(turn, &mut task);
            (referent(turn, &task, &found), Some(found))
        } else {
            let Some(referent) = objectless::objectless(turn, &task) else { continue };
            (referent, None)
        };
        // "The gauze, yes, the gauze" asks for it once.
        let repeats = |sent: &Command| {
            let same_things =
                found.as_ref().is_some_and(|found| sent.targets.iter().map(|target| &target.id).eq(&found.targets));
            same_things && sent.action == referent.action && sent.destination == referent.destination
        };
        if !is_blocked
            && referent.status == Status::Resolved
            && task.reading().phrases.iter().all(|phrase| phrase.quantifier != Quantifier::Any)
            && matches!(referent.action.as_str(), "bring" | "pick")
            && turn.commands.last().is_some_and(repeats)
        {
            continue;
        }
        let worked_out = found.as_ref().filter(|found| !found.is_past_limit);
        let unchecked = worked_out.map(|found| consent::unchecked(turn, &task, found)).unwrap_or_default();
        let account = Account::of(&task.request, &unchecked).and(task.other_account.as_ref());
        let plural = found.as_ref().map_or(Plural::Bounded, |found| plural(&task, found, &unchecked));
        referent.ignored.clone_from(&account.ignored);
        referent.confidence *= if task.has_consent { 1.0 } else { account.certainty };
        referent.confidence *= found.as_ref().map_or(1.0, |found| existence(turn, found));
        let sent = turn.commands.len();
        match &found {
            _ if is_blocked => hold_back(&mut referent),
            Some(found) if found.is_past_limit => {
                decline(turn, Reason::TooComplex, &mut referent, Vec::new());
                turn.act.kind = ActKind::Refuse;
            }
            _ if is_chat(&task, found.as_ref()) => {
                referent = Referent { candidates: referent.candidates, ..turn.blank_referent() }
            }
            // To tell where a thing is takes no ability.
            _ if let Some(reason) = consent::refusal(turn, &referent.action, &task.deeds(&referent.action), &[])
                .filter(|_| !task.request.asks_where()) =>
            {
                decline(turn, reason, &mut referent, Vec::new())
            }
            Some(found) if referent.status != Status::Resolved || plural == Plural::Open => {
                questions::ask(turn, task, found, plural == Plural::Open, &mut referent)
            }
            _ => release(turn, task, found.as_ref(), (&account, &plural), &mut referent),
        }
        is_blocked = turn.commands.len() == sent;
        turn.referents.push(referent);
    }
}

/// The probability that the least certain of its things is still there.
fn existence(turn: &Turn, found: &Interpretation) -> f64 {
    let landmark = found.destination.as_ref().and_then(|destination| destination.object.as_ref());
    found.targets.iter().chain(landmark).filter_map(|id| turn.scene.object(id)?.existence).fold(1.0, f64::min)
}

fn ground(turn: &Turn, task: &mut Task) -> Interpretation {
    let mut found = corrections::ground_the_other(turn, task).unwrap_or_else(|| turn.interpret(task));
    task.reading = found.reading;
    places::recall_place(turn, task, &mut found);
    places::move_on_from_last_place(turn, task, &mut found);
    // Where the things are plain, it is no use to ask which they are.
    let threshold = turn.config.act_threshold;
    let has_sure_landmark = found.landmarks.first().is_some_and(|best| best.p >= SURE_LANDMARK);
    found.guesses_place |= has_sure_landmark
        && found.destination.is_some()
        && found.theme_confidence >= threshold
        && found.confidence < threshold;
    found
}

pub(super) fn referent(turn: &Turn, task: &Task, found: &Interpretation) -> Referent {
    let clause = &task.request.readings.readings[found.reading].clauses[task.clause];
    let lacks_place =
        clause.action == "place" && found.destination.is_none() || lacks_distance(task) || lacks_direction(task);
    let of_things = if found.guesses_place && found.landmarks.first().is_some_and(|best| best.p >= SURE_LANDMARK) {
        found.theme_confidence
    } else {
        found.confidence
    };
    let is_sure = of_things >= turn.config.act_threshold && found.confidence > 0.0 && !found.is_guess;
    let status = match found.missing {
        Some(_) => Status::NotFound,
        None if is_sure && !lacks_place => Status::Resolved,
        None => Status::Ambiguous,
    };
    Referent {
        command_id: turn.next_command_id(),
        status,
        action: clause.action.clone(),
        confidence: if status == Status::NotFound { 0.0 } else { found.confidence },
        candidates: found.candidates.clone(),
        destination: found.destination.clone(),
        frames: turn.frames(task, Some(found)),
        steps: found.steps.clone(),
        ..turn.blank_referent()
    }
}

/// Sends a command that is understood, unless it is to be refused or confirmed first.
fn release(
    turn: &mut Turn,
    mut task: Task,
    found: Option<&Interpretation>,
    (account, plural): (&Account, &Plural),
    referent: &mut Referent,
) {
    let ids = found.map_or(&[][..], |found| &found.targets);
    let landmark = referent.destination.as_ref().and_then(|destination| destination.object.clone());
    let involved: Vec<&Object> = ids.iter().chain(&landmark).filter_map(|id| object(turn, id)).collect();
    let shown: Vec<_> = ids.iter().map(|id| Candidate { id: id.clone(), p: referent.confidence }).collect();
    let inquiry = task.request.asks_where().then_some(Inquiry::Place);
    let things: Vec<&Object> = ids.iter().filter_map(|id| object(turn, id)).collect();
    let effects = deeds::effects(turn, &task, referent, &things);
    let carried = if effects.contains(&"place") || effects.contains(&"pick") { load_of(turn, ids) } else { Vec::new() };
    let affected = [&involved[..], &carried].concat();
    let needs_yes = turn.rules.cover(&turn.rules.always_confirm, &effects, &affected);
    match consent::refusal(turn, &referent.action, &effects, &affected) {
        Some(_) if inquiry.is_some() => {
            decline(turn, Reason::Question, referent, shown);
            return inquiries::tell(turn, Inquiry::Place, ids.to_vec());
        }
        Some(reason) => return decline(turn, reason, referent, shown),
        None => {}
    }
    let bound_for = turn.dialogue.history.bound_for(turn.act.stamp, turn.scene);
    let mut situation = turn.situation(&task.request);
    situation.bound_for = &bound_for;
    match (turn.grounder.hindrance(&referent.action, ids, referent.destination.as_ref(), situation), found) {
        (Some(Reason::Living), _) => return decline(turn, Reason::Living, referent, shown),
        (_, Some(found)) if found.lacks_side => return sides::ask_side(turn, task, found, referent),
        (Some(_), _) => return questions::ask_other_place(turn, task, ids, referent),
        (None, _) => {}
    }
    let guesses_place = found.is_some_and(|found| found.guesses_place);
    if let Some(objection) =
        consent::objection(turn, &task, referent, &involved, (account, plural), guesses_place, needs_yes)
    {
        if matches!(objection.0, Reason::WhichThing | Reason::WhichPlace)
            && referent.confidence >= turn.config.act_threshold
        {
            referent.confidence *= COIN_TOSS;
        }
        // The yes is to these objects, however the scene changes meanwhile.
        let asked_about = task.asked_about;
        let task = if ids.is_empty() { task } else { Task { asked_about, ..task.settled(Topic::Theme, ids) } };
        let task = Task { landmarks: landmark.iter().map(|id| crate::task::certain(id)).collect(), ..task };
        return questions::ask_consent(turn, task, shown, objection, referent);
    }
    referent.targets = things.iter().map(|object| Target::from(*object)).collect();
    if turn.act.candidates.is_empty() {
        questions::say(turn, ActKind::Confirm, referent, String::new(), shown);
        (turn.act.object_ids, turn.act.inquiry) = (ids.to_vec(), inquiry);
    }
    let mut command = command_of(referent);
    let deeds = task.deeds(&command.action).into_iter().map(str::to_owned).collect();
    let place = command.destination.as_ref().and_then(|destination| destination.position);
    turn.dialogue.history.add(&command.command_id, command.stamp, deeds, &things, place);
    // "It" is still the red one.
    if let Some(last) = turn.dialogue.last.take().filter(|last| task.colors.is_empty() && last.theme() == ids.first()) {
        task.colors = last.task.colors;
    }
    let issued = Issued { task, stamp: command.stamp, themes: ids.to_vec(), landmark };
    turn.dialogue.agenda.add(&command, &issued);
    turn.dialogue.last = Some(issued);
    handover::adapt(turn, &mut command);
    turn.commands.push(command);
}

/// It loses its id, since a command with one and the status `no_reference` is one that went out.
fn decline(turn: &mut Turn, reason: Reason, referent: &mut Referent, shown: Vec<Candidate>) {
    (referent.status, referent.reason, referent.command_id) =
        (Status::NoReference, reason.explained(""), String::new());
    questions::say(turn, ActKind::Decline, referent, String::new(), shown);
    turn.act.reason = Some(reason);
}

/// What lies on or in these objects, where the settings may have something to say of it.
fn load_of<'a>(turn: &Turn<'a>, ids: &[String]) -> Vec<&'a Object> {
    let has_rules = !turn.rules.refuse.is_empty() || !turn.rules.always_confirm.is_empty();
    let load = if has_rules { turn.grounder.load_of(ids, turn.scene) } else { Vec::new() };
    load.iter().filter_map(|id| object(turn, id)).collect()
}

pub(super) fn object<'a>(turn: &Turn<'a>, id: &str) -> Option<&'a Object> {
    turn.scene.objects.iter().find(|object| object.id == id)
}

pub(super) fn command_of(referent: &Referent) -> Command {
    Command {
        stamp: referent.stamp,
        command_id: referent.command_id.clone(),
        action: referent.action.clone(),
        targets: referent.targets.clone(),
        destination: referent.destination.clone(),
        frames: referent.frames.clone(),
        cancels: Vec::new(),
        valid_until: referent.valid_until,

        utterance_id: referent.utterance_id.clone(),
        text: referent.text.clone(),
        person_id: referent.person_id.clone(),
        confidence: referent.confidence,
    }
}

/// Doubtful words were said to someone else if they neither name nor point, or if they are unlikely and name nothing here.
fn is_chat(task: &Task, found: Option<&Interpretation>) -> bool {
    let singles_out = found.is_some() && (task.singles_out() || !task.themes.is_empty());
    let is_missing = found.is_some_and(|found| found.missing.is_some());
    let is_unlikely = task.reading().judgement.doubt > 0.5;
    task.request.is_doubtful() && !task.has_consent && (!singles_out || is_missing && is_unlikely)
}

fn hold_back(referent: &mut Referent) {
    if referent.status != Status::NotFound {
        (referent.status, referent.reason) = (Status::Ambiguous, Reason::Waiting.explained(""));
    }
}
