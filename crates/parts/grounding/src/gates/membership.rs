//! Picks things out of groups: "the middle one in the row", "one of those".

use ostend_core::{Concept, Phrase, Step, StepKind};

use crate::gates::edges::edges_to;
use crate::geometry::field::Field;
use crate::learned::tape::Node;
use crate::machine::{Attention, Machine, Origin};
use crate::phrase::heads::kind_of;

/// The group that a phrase picks one of, so that "the middle one" is that group's middle.
pub(crate) fn group_of(machine: &Machine, phrase: &Phrase) -> Option<usize> {
    let member = phrase.steps.iter().find(|step| step.kind == StepKind::Member && !step.negated)?;
    let Origin::Things(group) = machine.origin(member) else { return None };
    kind_of(machine.phrase(group)).filter(|_| kind_of(phrase).is_none()).map(|_| group)
}

/// How much each candidate is one of a group, or the very thing that was mentioned.
pub(crate) fn membership(machine: &mut Machine, step: &Step, field: &Field, group: &Attention) -> Node {
    if field.entities == group.entities {
        return group.mass;
    }
    let edges = edges_to(machine, field, group, 24);
    let within = edges.indices().map(|(candidate, whole)| {
        let (part, whole) = (&field.entities[candidate].members, &group.entities[whole].members);
        f64::from(part.iter().all(|member| whole.contains(member)))
    });
    let within = machine.tape.constant(within);
    let is_same_thing =
        step.concept == Concept::Mentioned && group.entities.iter().all(|entity| entity.members.len() == 1);
    let within = if is_same_thing { machine.tape.affine(within, 1.0, 1e-4) } else { machine.allowing_slips(within) };
    let mass = machine.tape.gather(group.mass, edges.ends.iter().copied());
    let brought = machine.tape.product(within, mass);
    machine.tape.best_of(brought, edges.width)
}
