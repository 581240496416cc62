//! How much of a group, a row or a stack some objects are.

use ostend_core::{Phrase, Quantifier, Step, StepKind};

use crate::geometry::clusters::{clusters, cohesion, crookedness, partial, stacks_of};
use crate::geometry::entity::Entity;
use crate::learned::tape::Node;
use crate::learned::weights::Gate;
use crate::machine::Machine;
use crate::numbers::greatest;
use crate::phrase::attributes::Attributes;

/// Objects that fit at least this well, against the best, can be members.
const MEMBER_FIT: f64 = 0.3;

fn is_about_looks(step: &Step) -> bool {
    matches!(step.kind, StepKind::Name | StepKind::Color | StepKind::Shape | StepKind::Anaphor)
}

/// The groups that a phrase could mean, and how much of a group each is.
pub(crate) fn groups_meant(
    machine: &mut Machine,
    phrase: &Phrase,
    kind: Gate,
    attributes: &Attributes,
) -> (Vec<Entity>, Node) {
    let best = greatest(attributes.fit.iter().copied());
    let members: Vec<usize> = machine
        .layout
        .standing()
        .map(|(index, _)| index)
        .filter(|&index| attributes.fit[index] >= MEMBER_FIT * best)
        .collect();
    // "Both apples", where there are two, need not lie together; nor need any two.
    let takes_any = phrase.quantifier == Quantifier::Any && phrase.steps.iter().all(is_about_looks);
    let suffices = |count: &usize| *count == members.len() || takes_any && *count < members.len();
    if let Some(count) = phrase.count.map(|count| count as usize).filter(suffices)
        && kind == Gate::Plural
    {
        let mut taken = members.clone();
        taken.sort_by(|&a, &b| attributes.fit[b].total_cmp(&attributes.fit[a]));
        let all = Entity::around(taken[..count].iter().map(|&member| &machine.layout.boxes[member]));
        return (all.into_iter().collect(), machine.tape.constant([1.0]));
    }
    let colors =
        phrase.steps.iter().zip(&attributes.gates).filter(|(step, _)| step.kind == StepKind::Color && !step.negated);
    let colors: Vec<&Vec<f64>> = colors.filter_map(|(_, gate)| gate.as_ref()).collect();
    let stacks = stacks_of(machine.layout, &members);
    let is_stack = kind == Gate::Stack
        && (!machine.layout.is_flat() || phrase.steps.iter().all(|step| step.kind != StepKind::Group));
    let sets = if is_stack { stacks.clone() } else { clusters(machine.layout, &members, phrase.count, &stacks) };
    let miscount =
        |set: &[usize]| phrase.count.map_or(0.0, |count| (set.len() as f64 - f64::from(count)).abs().min(2.0));
    let has = |set: &[usize], color: &[f64]| {
        greatest(set.iter().map(|&member| color[member])) > MEMBER_FIT * greatest(color.iter().copied())
    };
    let lacks_color = |set: &[usize]| f64::from(!colors.iter().all(|color| has(set, color)));
    let fewest = if kind == Gate::Row && phrase.count.is_none() { 3 } else { 2 };
    let gate = if is_stack {
        let rows: Vec<_> = sets
            .iter()
            .map(|set| {
                let lone = set.len() == 1 && colors.len() < 2;
                [
                    f64::from(lone),
                    partial(machine.layout, set),
                    lacks_color(set),
                    f64::from(!in_order(set, &colors)),
                    miscount(set),
                ]
            })
            .collect();
        machine.tape.gate(Gate::Stack, rows)
    } else {
        let rows: Vec<_> = sets
            .iter()
            .map(|set| {
                let (spread, isolation) = cohesion(machine.layout, set, &members);
                let is_all = set.len() == members.len();
                let miscount = miscount(set) + 2.0 * (f64::from(set.len() < fewest) + lacks_color(set));
                [
                    spread,
                    isolation,
                    f64::from(is_all),
                    crookedness(machine.layout, set),
                    miscount,
                    f64::from(set.len() > 1 && stacks.contains(set)),
                ]
            })
            .collect();
        // On a flat table a "column" is a row.
        machine.tape.gate(if kind == Gate::Stack { Gate::Row } else { kind }, rows)
    };
    let entities =
        sets.iter().filter_map(|set| Entity::around(set.iter().map(|&member| &machine.layout.boxes[member])));
    (entities.collect(), gate)
}

/// Whether a stack shows these colours in the order said, from the bottom or from the top.
fn in_order(stack: &[usize], colors: &[&Vec<f64>]) -> bool {
    if colors.len() < 2 {
        return true;
    }
    let said =
        |member: &usize| (0..colors.len()).rev().max_by(|&a, &b| colors[a][*member].total_cmp(&colors[b][*member]));
    let mut shown: Vec<usize> = stack.iter().filter_map(said).collect();
    shown.dedup();
    shown.len() <= colors.len()
        && (shown.is_sorted()
            || shown.iter().rev().is_sorted()
            || shown.len() == colors.len() && shown.first() == shown.last())
}
