//! Answers the questions that ask for no deed.

use ostend_core::{ActKind, Inquiry, Intent, Reason, Referent, Step, StepKind, TextSpan};

use super::Turn;
use super::answers;
use super::consent;
use super::questions;
use crate::rules::Rule;
use crate::task::Task;

/// If more things than this fit a description about as well, it was not understood.
const MOST_LISTED: usize = 3;

/// Returns whether the utterance is one.
pub(super) fn take_inquiry(turn: &mut Turn) -> bool {
    let all = turn.scene.objects.iter();
    match turn.request.readings.readings[0].judgement.inquiry {
        Some(Inquiry::Sight | Inquiry::Count | Inquiry::Presence) if !turn.scene.silent_sources.is_empty() => {
            (turn.act.kind, turn.act.reason) = (ActKind::NotFound, Some(Reason::CannotSee));
        }
        Some(Inquiry::Sight) => tell(turn, Inquiry::Sight, all.map(|object| object.id.clone()).collect()),
        Some(Inquiry::Load) => {
            tell(turn, Inquiry::Load, all.filter(|object| object.held).map(|object| object.id.clone()).collect());
        }
        Some(Inquiry::Abilities) => {
            tell(turn, Inquiry::Abilities, Vec::new());
            turn.act.about = abilities(turn);
        }
        Some(Inquiry::Count) => count(turn),
        Some(inquiry @ (Inquiry::Identity | Inquiry::Presence | Inquiry::Which)) => return single_out(turn, inquiry),
        _ => return false,
    }
    true
}

pub(super) fn tell(turn: &mut Turn, inquiry: Inquiry, object_ids: Vec<String>) {
    if let (Inquiry::Identity | Inquiry::Presence | Inquiry::Which | Inquiry::Place, [id]) = (inquiry, &object_ids[..])
    {
        turn.dialogue.history.tell_of(id, turn.act.stamp);
    }
    let act = &mut turn.act;
    (act.kind, act.inquiry, act.object_ids, act.reason) = (ActKind::Confirm, Some(inquiry), object_ids, None);
}

/// The actions that the robot has declared.
pub(super) fn abilities(turn: &Turn) -> String {
    turn.rules.abilities.iter().map(Rule::action).collect::<Vec<_>>().join(" ")
}

/// Tells which things some words or a gesture mean. People ask each other the same, so a stranger is answered only about
/// what is here, or is a thing that might be.
fn single_out(turn: &mut Turn, inquiry: Inquiry) -> bool {
    let is_addressed = turn.dialogue.visit.is_addressed(turn.act.stamp);
    let Some(asked) = turn.tasks(Intent::Remark).into_iter().next().map(Task::into_description) else { return false };
    if asked.clause().theme.is_none() {
        return false;
    }
    let found = turn.interpret(&asked);
    let is_thing = |step: &Step| step.kind == StepKind::Name && turn.grounder.lexicon().is_thing(step.concept.name());
    let fitting = || questions::contenders(&found.candidates).into_iter().map(|candidate| candidate.id).collect();
    match &found.missing {
        _ if found.is_past_limit => return false,
        _ if inquiry == Inquiry::Identity => match answers::is_sure(turn, &found) {
            true => tell(turn, inquiry, found.targets.clone()),
            false if is_addressed || asked.theme_gesture().is_some() => tell(turn, inquiry, Vec::new()),
            false => return false,
        },
        Some(missing) if is_addressed || inquiry == Inquiry::Presence && asked.theme_steps().iter().any(is_thing) => {
            questions::say_not_found(turn, turn.request, missing, &Referent::default())
        }
        Some(_) => return false,
        None if found.is_guess || !consent::unchecked(turn, &asked, &found).iter().all(|check| check.is_harmless) => {
            return false;
        }
        None if !answers::fits(&found) => {
            (turn.act.kind, turn.act.reason) = (ActKind::NotFound, Some(Reason::NotFound))
        }
        None if inquiry == Inquiry::Which && questions::contenders(&found.candidates).len() > MOST_LISTED => {
            return false;
        }
        None => tell(turn, inquiry, if answers::is_sure(turn, &found) { found.targets.clone() } else { fitting() }),
    }
    turn.report_guesses(vec![asked]);
    true
}

fn count(turn: &mut Turn) {
    let Some(counted) = turn.tasks(Intent::Remark).pop() else { return };
    let found = turn.interpret(&counted);
    let words = |span: &TextSpan| turn.request.words(span);
    if let Some(missing) = found.missing.as_ref().filter(|_| !found.is_past_limit) {
        questions::say_not_found(turn, turn.request, missing, &Referent::default());
    } else if found.is_guess || found.is_past_limit {
        (turn.act.kind, turn.act.reason) = (ActKind::Refuse, Some(Reason::Question));
    } else {
        let unchecked: Vec<_> =
            consent::unchecked(turn, &counted, &found).iter().map(|check| words(&check.span)).collect();
        tell(turn, Inquiry::Count, found.targets);
        (turn.act.reason, turn.act.about) = (unchecked.first().map(|_| Reason::Unchecked), unchecked.join(" "));
    }
    turn.report_guesses(vec![counted]);
}
