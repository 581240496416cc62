//! Tells a participant's request from their other talk.

use ostend_core::{Readings, UtteranceKind};

/// Whether it asks for a thing, or at least names the target. The second does not rest on Ostend's reader, so a
/// request that the reader takes for talk still counts against it.
pub(super) fn is_request(readings: &Readings, target_name: &str) -> bool {
    // With no reading it was not for the robot: its own voice, or a wake word alone.
    let Some(best) = readings.readings.first().filter(|best| !best.judgement.is_unfinished) else { return false };
    let asks = best.judgement.kind == UtteranceKind::Request && best.clauses.iter().any(|each| each.theme.is_some());
    let head = words(target_name).last();
    asks || words(&readings.utterance.text).any(|word| Some(word) == head)
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}
