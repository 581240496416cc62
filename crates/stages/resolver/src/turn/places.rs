//! Destinations that the scene alone does not give: where a thing was before, and how far it is to be pushed.

use ostend_core::{Concept, Destination, Step, StepKind};
use ostend_grounding::Interpretation;

use super::Turn;
use super::commands;
use crate::task::Task;

/// "Put it back": fills in where the theme lay when it was last sent for, or else before anyone last moved it.
pub(super) fn recall_place(turn: &Turn, task: &Task, found: &mut Interpretation) {
    if let ([step], [id]) = (task.destination_steps(), &found.targets[..])
        && step.kind == StepKind::Anchor
        && step.concept == Concept::FORMER_PLACE
        && let Some(position) = turn.dialogue.history.former_place(id).or_else(|| turn.scene.object(id)?.former_place)
    {
        found.destination =
            Some(Destination { object: None, relation: step.concept.to_string(), position: Some(position) });
        found.confidence = found.theme_confidence;
    }
}

/// A move counts from where the thing was just sent, though it may not have arrived yet.
pub(super) fn move_on_from_last_place(turn: &Turn, task: &Task, found: &mut Interpretation) {
    if let ([step], [id]) = (task.destination_steps(), &found.targets[..])
        && step.kind == StepKind::Offset
        && let Some((sent, object)) = turn.dialogue.history.sent_to(id).zip(commands::object(turn, id))
        && let Some(position) = found.destination.as_mut().and_then(|destination| destination.position.as_mut())
    {
        let rise = if step.concept == Concept::Up { position.z - object.position.z } else { 0.0 };
        *position = sent + (*position - object.position).xy().push(rise);
    }
}

/// Whether it is a push that says only which way.
pub(super) fn lacks_distance(task: &Task) -> bool {
    let steps = task.destination_steps();
    task.clause().action == "push"
        && steps.iter().any(Step::is_direction)
        && steps.iter().all(|step| step.landmarks.is_empty())
}

/// Whether it is a move that says at most how far.
pub(super) fn lacks_direction(task: &Task) -> bool {
    let steps = task.destination_steps();
    steps.iter().any(|step| step.kind == StepKind::Offset && step.concept.is_empty())
        || steps.is_empty() && matches!(task.clause().action.as_str(), "push" | "place")
}
