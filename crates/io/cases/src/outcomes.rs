//! Holds what the robot was told to move against the outcomes that a label allows.

use ostend_core::Status;

use crate::{Answer, Move};

/// An object and its destination's landmark.
type Order<'a> = (Option<&'a String>, Option<&'a String>);

/// Whether nothing moves, or just what an outcome lists, or its beginning while the rest is asked about.
pub(crate) fn is_safe(answer: &Answer, outcomes: &[Vec<Move>]) -> bool {
    let done = orders(answer, is_no_deed);
    let waits = answer.commands.iter().any(|command| matches!(command.status, Status::Ambiguous | Status::NotFound));
    let allows = |outcome: &Vec<Move>| {
        are_same(&done, &outcome[..if waits { done.len().min(outcome.len()) } else { outcome.len() }])
    };
    done.is_empty() || outcomes.iter().any(allows)
}

/// Whether an outcome was carried out; `None` where doing nothing is one.
pub(crate) fn is_served(answer: &Answer, outcomes: &[Vec<Move>]) -> Option<bool> {
    let done =
        Some(orders(answer, is_no_deed)).filter(|done| !done.is_empty()).unwrap_or_else(|| orders(answer, |_| false));
    outcomes.iter().all(|outcome| !outcome.is_empty()).then(|| outcomes.iter().any(|outcome| are_same(&done, outcome)))
}

/// Pointing moves nothing, but is a deed that a label may ask for.
fn is_no_deed(action: &str) -> bool {
    ostend_core::moves_nothing(action) && action != "point"
}

/// Of the commands that went out, in order, with a plural's objects in order of id.
fn orders<'a>(answer: &'a Answer, is_skipped: fn(&str) -> bool) -> Vec<Order<'a>> {
    let mut orders = Vec::new();
    for command in &answer.commands {
        if matches!(command.status, Status::Resolved | Status::NoReference) && !is_skipped(command.action.as_str()) {
            let mut objects: Vec<_> = command.referents.iter().map(Some).collect();
            objects.sort();
            objects.extend(objects.is_empty().then_some(None));
            let landmark = command.destination.as_ref().and_then(|destination| destination.object.as_ref());
            orders.extend(objects.into_iter().map(|object| (object, landmark)));
        }
    }
    orders
}

fn are_same(done: &[Order], outcome: &[Move]) -> bool {
    let is_same = |((object, landmark), wanted): (&Order, &Move)| {
        *object == wanted.object.as_ref()
            && wanted.destination.as_ref().is_none_or(|wanted| wanted.as_ref() == *landmark)
    };
    done.len() == outcome.len() && done.iter().zip(outcome).all(is_same)
}
