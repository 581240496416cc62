//! Takes a statement about a thing, and remembers it.

use ostend_core::{ActKind, Intent, Reason};

use super::Turn;
use super::answers;

/// Returns whether the utterance tells something of a thing that it surely singles out.
pub(super) fn take_taught_attributes(turn: &mut Turn) -> bool {
    let facts = &turn.request.readings.readings[0].judgement.facts;
    if facts.is_empty() {
        return false;
    }
    let Some(subject) = turn.tasks(Intent::Remark).into_iter().next() else { return false };
    let found = turn.interpret(&subject);
    // "That is odd" is said of much besides the last thing handled.
    if !(subject.theme_gesture().is_some() || subject.names_theme()) || !answers::is_sure(turn, &found) {
        return false;
    }
    found
        .targets
        .iter()
        .filter_map(|id| turn.scene.object(id))
        .for_each(|object| turn.dialogue.taught.add(object, facts, turn.scene));
    turn.report_guesses(vec![subject]);
    turn.referents[0].reason = Reason::Remembered.explained("");
    (turn.act.kind, turn.act.object_ids) = (ActKind::Confirm, found.targets);
    true
}
