//! Fills frames with the objects found, so that they agree with the referent and the destination.

use ostend_core::{Clause, Frame, Intent, Reading, Referent};
use ostend_grounding::{Grounder, Interpretation, Situation};

/// The frames of one clause of a reading. `found` is its interpretation, if it has a theme.
pub(crate) fn grounded(
    grounder: &Grounder,
    situation: Situation,
    reading: &Reading,
    clause: &Clause,
    found: Option<&Interpretation>,
) -> Vec<Frame> {
    let mut frames = clause.frames.clone();
    let referent = found.and_then(|found| found.targets.first());
    let landmark = found.and_then(|found| found.destination.as_ref()).map(|destination| destination.object.as_ref());
    let is_whole = found.is_some_and(|found| found.missing.is_none());
    let mut open = Vec::new();
    for element in frames.iter_mut().flat_map(|frame| &mut frame.elements) {
        let Some(phrase) = element.phrase else { continue };
        let settled = match element.phrase {
            theme if found.is_some() && theme == clause.theme => Some(referent),
            goal if goal == clause.destination => landmark,
            _ => None,
        };
        match settled {
            Some(id) if is_whole => element.entity = id.cloned(),
            _ => open.push((phrase, settled, element)),
        }
    }
    // Where something is missing, the best guess stands only for words that do name something on the map.
    let phrases: Vec<usize> = open.iter().map(|(phrase, ..)| *phrase).collect();
    let fillers = grounder.fillers(reading, &phrases, situation, referent.map(String::as_str));
    for ((_, settled, element), filler) in open.into_iter().zip(fillers) {
        element.entity = filler.and_then(|own| settled.map_or(Some(own), Option::<&String>::cloned));
    }
    frames
}

/// Gives `referents`, of which there is at least one, the frames of the clauses that led to none, in the order said.
pub(crate) fn add_unclaimed(grounder: &Grounder, situation: Situation, reading: &Reading, referents: &mut [Referent]) {
    let (mut next, mut waiting) = (0, Vec::new());
    for clause in &reading.clauses {
        let has_own = |referent: &Referent| {
            let is_said = |frame: &Frame| referent.frames.iter().any(|other| words(other).eq(words(frame)));
            clause.intent == Intent::Command
                && !referent.command_id.is_empty()
                && (clause.theme.is_some() || !clause.frames.is_empty() && clause.frames.iter().all(is_said))
        };
        match referents.get_mut(next).filter(|referent| has_own(referent)) {
            Some(referent) => {
                referent.frames.splice(..0, waiting.drain(..));
                next += 1;
            }
            None => waiting.extend(grounded(grounder, situation, reading, clause, None)),
        }
    }
    if let Some(last) = referents.last_mut() {
        last.frames.append(&mut waiting);
    }
}

fn words(frame: &Frame) -> impl Iterator<Item = &String> {
    std::iter::once(&frame.name).chain(frame.elements.iter().map(|element| &element.text))
}
