//! Commands that name no object.

use ostend_core::{Destination, Reason, Referent, Step, StepKind};

use super::Turn;
use crate::request::Request;
use crate::task::Task;

/// The height at which a pointed place to go to is taken.
const FLOOR: f64 = 0.0;

/// "Go forward", "let go". A verb with nothing after it is more often noise than a command, and gives none.
pub(super) fn objectless(turn: &Turn, task: &Task) -> Option<Referent> {
    let (action, destination) = match (task.clause().action.as_str(), task.destination_steps()) {
        ("release", []) => ("release", None),
        (action @ ("go" | "turn" | "follow"), [step]) => (action, Some(way(step, &task.request)?)),
        // "Move left" moves the robot.
        ("place" | "push", [step]) if step.kind != StepKind::Demonstrative => ("go", Some(way(step, &task.request)?)),
        _ => return None,
    };
    Some(Referent {
        command_id: turn.next_command_id(),
        action: action.into(),
        confidence: 1.0,
        frames: turn.frames(task, None),
        destination,
        reason: Reason::NoObject.explained(""),
        ..turn.blank_referent()
    })
}

/// A direction, the speaker, or a place that was pointed at.
fn way(step: &Step, request: &Request) -> Option<Destination> {
    let (relation, position) = match step.kind {
        _ if step.negated || step.kind == StepKind::Offset && step.concept.is_empty() || !step.landmarks.is_empty() => {
            return None;
        }
        StepKind::Offset | StepKind::Region => (step.concept.name(), None),
        StepKind::Anchor => (step.concept.name(), request.speaker.map(|speaker| speaker.position)),
        StepKind::Demonstrative => {
            let (_, gesture) = request.gestures.iter().find(|(word, _)| *word == step.span.start)?;
            ("at", Some(gesture.place(FLOOR)?))
        }
        _ => return None,
    };
    Some(Destination { object: None, relation: relation.into(), position })
}
