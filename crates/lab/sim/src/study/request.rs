//! Tells a participant's request from their other talk.

use ostend_core::{Readings, UtteranceKind, plain_words};

/// Whether it asks for a thing, or at least names the target. The second does not rest on Ostend's reader, so a
/// request that the reader takes for talk still counts against it.
pub(super) fn is_request(readings: &Readings, target_name: &str) -> bool {
    // With no reading it was not for the robot: its own voice, or a wake word alone.
    let Some(best) = readings.readings.first().filter(|best| !best.judgement.is_unfinished) else { return false };
    let asks = best.judgement.kind == UtteranceKind::Request && best.clauses.iter().any(|each| each.theme.is_some());
    let head = plain_words(target_name).pop();
    asks || head.is_some_and(|head| plain_words(&readings.utterance.text).contains(&head))
}
