//! Chooses the gate for a step that needs no other phrase to be run first.

use ostend_core::{Concept, Perspective, Step, StepKind};

use crate::gates::between::solitude;
use crate::gates::order::{rank_by_size, rank_from_party, rank_from_place};
use crate::gates::region::in_region;
use crate::gates::relation::{on_surface, relation_to_party};
use crate::geometry::entity::Entity;
use crate::geometry::field::Field;
use crate::learned::tape::Node;
use crate::learned::weights::Gate;
use crate::machine::{Machine, Origin};

/// The gate of a step that has no other objects to run first.
pub(crate) fn own_gate(machine: &mut Machine, step: &Step, origin: Origin, field: &Field) -> Option<Node> {
    let is_distance = matches!(step.concept, Concept::Nearest | Concept::Farthest | Concept::First | Concept::Last);
    Some(match (step.kind, origin) {
        (StepKind::Relation, Origin::Party(party)) => relation_to_party(machine, step, party, field)?,
        // "As you come in, the window straight ahead".
        (StepKind::Offset, _) if step.concept == Concept::Forward && machine.viewpoints.stated.is_some() => {
            relation_to_party(machine, &Step { concept: Concept::Front, ..step.clone() }, Perspective::Unstated, field)?
        }
        (StepKind::Relation, Origin::Surface) if matches!(step.concept, Concept::On | Concept::From | Concept::At) => {
            on_surface(machine, field)
        }
        (StepKind::Relation, Origin::Place(region)) => in_region(machine, region, field),
        (StepKind::Region, _) if step.concept != Concept::Side => in_region(machine, step, field),
        (StepKind::Size, _) => rank_by_size(machine, Gate::Size, step, field),
        (StepKind::Rank, _) if !is_distance => rank_by_size(machine, Gate::RankBySize, step, field),
        (StepKind::Rank, Origin::Party(party)) => rank_from_party(machine, step, party, field),
        (StepKind::Rank, Origin::Nothing) => rank_from_party(machine, step, step.perspective, field),
        (StepKind::Rank, Origin::Place(region)) => rank_from_place(machine, step, region, field),
        // "Nearest to the floor".
        (StepKind::Rank, Origin::Surface) if machine.situation.scene.surface.is_none() => {
            rank_from_place(machine, step, &Step { concept: Concept::Low, ..Step::default() }, field)
        }
        (StepKind::Property, _) if step.concept == Concept::Alone => solitude(machine, Gate::Alone, field),
        (StepKind::Property, _) if step.concept == Concept::Together && field.entities[0].members.len() == 1 => {
            solitude(machine, Gate::Together, field)
        }
        (StepKind::Property, _) if step.concept == Concept::Clear => {
            let bears = |entity: &Entity| {
                // A chair is under its desk, and nothing on it.
                let is_raised = |other: &Entity| {
                    machine.layout.room.is_none() || other.bottom() > entity.center.z - 0.5 * entity.half.z
                };
                machine
                    .layout
                    .overlapping(entity)
                    .any(|(_, other)| is_raised(other) && other.rests_on(entity).max(other.inside(entity)) > 0.5)
            };
            let clear: Vec<f64> = field.entities.iter().map(|entity| f64::from(!bears(entity))).collect();
            machine.tape.constant(clear)
        }
        _ => return None,
    })
}
