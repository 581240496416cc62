//! Answers the questions that ask for no deed.

use ostend_core::{ActKind, Inquiry, Intent, Reason, Referent, TextSpan};

use super::Turn;
use super::consent;
use super::questions;
use crate::rules::Rule;

/// Returns whether the utterance is one.
pub(super) fn take_inquiry(turn: &mut Turn) -> bool {
    let all = turn.scene.objects.iter();
    match turn.request.readings.readings[0].judgement.inquiry {
        Some(Inquiry::Sight | Inquiry::Count) if !turn.scene.silent_sources.is_empty() => {
            (turn.act.kind, turn.act.reason) = (ActKind::NotFound, Some(Reason::CannotSee));
        }
        Some(Inquiry::Sight) => tell(turn, Inquiry::Sight, all.map(|object| object.id.clone()).collect()),
        Some(Inquiry::Load) => {
            tell(turn, Inquiry::Load, all.filter(|object| object.held).map(|object| object.id.clone()).collect());
        }
        Some(Inquiry::Abilities) => {
            tell(turn, Inquiry::Abilities, Vec::new());
            turn.act.about = turn.rules.abilities.iter().map(Rule::action).collect::<Vec<_>>().join(" ");
        }
        Some(Inquiry::Count) => count(turn),
        _ => return false,
    }
    true
}

pub(super) fn tell(turn: &mut Turn, inquiry: Inquiry, object_ids: Vec<String>) {
    let act = &mut turn.act;
    (act.kind, act.inquiry, act.object_ids, act.reason) = (ActKind::Confirm, Some(inquiry), object_ids, None);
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
