//! Places in an order: "the nearest", "the second from the left", "the taller".

use ostend_core::{Concept, Perspective, Step};

use crate::gates::edges::Edges;
use crate::gates::region::for_any_sense;
use crate::gates::views::{axes_towards, or_rarely, over_views};
use crate::geometry::direction::how_far_past;
use crate::geometry::entity::Entity;
use crate::geometry::field::{Field, focus_of, grain_of};
use crate::geometry::layout::Layout;
use crate::geometry::place::whole_for;
use crate::geometry::view::View;
use crate::learned::tape::Node;
use crate::learned::weights::Gate;
use crate::machine::Machine;
use crate::numbers::{least, sigmoid};

/// How well people compare distances, at best and at worst, in spacings.
const DISTANCE_NOISE: [f64; 2] = [0.04, 0.3];
/// The same for sizes, as log ratios.
const SIZE_NOISE: [f64; 2] = [0.02, 0.12];
/// Only this many past the place asked for can take it.
const CONTENDERS: usize = 12;
/// The last place that can be asked for.
const MAX_PLACE: f64 = 20.0;
/// Log probabilities are cut off here, so that one feature cannot outvote all others.
const LEAST_LOG: f64 = -6.0;

pub(crate) fn rank_by_size(machine: &mut Machine, gate: Gate, step: &Step, field: &Field) -> Node {
    let measure = |entity: &Entity| match &step.concept {
        Concept::Largest | Concept::Smallest => entity.own_half().product().ln() / 3.0,
        Concept::Tallest | Concept::Shortest
            if entity.own_half().z * 4.0 >= entity.own_half().max() || step.concept == Concept::Tallest =>
        {
            entity.own_half().z.ln()
        }
        Concept::Thinnest | Concept::Thickest => (entity.own_half().product() / entity.own_half().max()).ln() / 2.0,
        Concept::Longest => entity.own_half().xy().max().ln(),
        _ => entity.own_half().max().ln(),
    };
    let sign = if matches!(step.concept, Concept::Largest | Concept::Tallest | Concept::Longest | Concept::Thickest) {
        -1.0
    } else {
        1.0
    };
    let costs: Vec<f64> = field.entities.iter().map(|entity| sign * measure(entity)).collect();
    let rows = rank_features(&costs, &costs, field.context, step, SIZE_NOISE);
    machine.tape.gate(gate, rows)
}

pub(crate) fn rank_from_party(machine: &mut Machine, step: &Step, party: Perspective, field: &Field) -> Node {
    let (noise, focus) = (distance_noise(machine.layout, field), focus_of(machine.layout, field));
    let from_viewer = over_views(machine, party, Gate::ViewDistance, |machine, view| {
        let forward = axes_towards(machine, view, &focus).forward;
        let offsets = || field.entities.iter().map(|entity| (entity.center - view.position).xy());
        let distances: Vec<f64> = offsets().map(|offset| sign(step) * offset.norm()).collect();
        let depths: Vec<f64> = offsets().map(|offset| sign(step) * offset.dot(&forward).abs()).collect();
        machine.tape.gate(Gate::RankToParty, rank_features(&distances, &depths, field.context, step, noise))
    });
    if !step.landmarks.is_empty() || !matches!(step.concept, Concept::First | Concept::Last) {
        return from_viewer;
    }
    // "The second one" may be counted as one reads.
    let from_left = rank_from_place(machine, step, &Step { concept: Concept::Left, ..Step::default() }, field);
    or_rarely(machine, from_viewer, from_left, Gate::Sweep)
}

pub(crate) fn rank_from_place(machine: &mut Machine, step: &Step, region: &Step, field: &Field) -> Node {
    let (noise, focus) = (distance_noise(machine.layout, field), focus_of(machine.layout, field));
    for_any_sense(machine, region, field, |machine, place, view: &View| {
        let (whole, axes) = (whole_for(machine.layout, place), axes_towards(machine, view, &focus));
        let costs: Vec<f64> =
            field.entities.iter().map(|entity| sign(step) * place.distance(entity, &whole, &axes).0).collect();
        machine.tape.gate(Gate::RankToPlace, rank_features(&costs, &costs, field.context, step, noise))
    })
}

pub(crate) fn rank_from_objects(machine: &mut Machine, step: &Step, edges: &Edges) -> Node {
    let (field, noise) = (edges.field, distance_noise(machine.layout, edges.field));
    let ranks = edges.per_landmark(|landmark| {
        let others = field
            .entities
            .iter()
            .zip(field.context)
            .map(|(entity, context)| context * f64::from(!entity.shares_member(landmark)));
        let gaps: Vec<f64> = field.entities.iter().map(|entity| sign(step) * entity.distance(landmark)).collect();
        let centers: Vec<f64> =
            field.entities.iter().map(|entity| sign(step) * (entity.center - landmark.center).xy().norm()).collect();
        rank_features(&gaps, &centers, &others.collect::<Vec<_>>(), step, noise)
    });
    // Of several possible landmarks, the one that some candidate is really close to is likelier meant.
    let distance =
        |(candidate, landmark): (usize, usize)| field.entities[candidate].distance(&edges.landmarks[landmark]);
    let is_distinct =
        |&(candidate, landmark): &(usize, usize)| !field.entities[candidate].shares_member(&edges.landmarks[landmark]);
    let closest = least(
        edges
            .indices()
            .filter(|edge| field.is_rival(edge.0) && edges.is_likely[edge.1])
            .filter(is_distinct)
            .map(distance),
    );
    let rows = edges.indices().map(|edge| {
        let [sharp, blurred, other, _] = ranks[edge.1][edge.0];
        let past = if sign(step) > 0.0 && place(step) == 0 {
            how_far_past(machine.layout, distance(edge), closest)
        } else {
            0.0
        };
        if is_distinct(&edge) { [sharp, blurred, other, past] } else { [LEAST_LOG, LEAST_LOG, LEAST_LOG, 0.0] }
    });
    let rows: Vec<_> = rows.collect();
    machine.tape.gate(Gate::RankToObject, rows)
}

fn distance_noise(layout: &Layout, field: &Field) -> [f64; 2] {
    DISTANCE_NOISE.map(|noise| noise * grain_of(layout, field))
}

fn sign(step: &Step) -> f64 {
    if matches!(step.concept, Concept::Farthest | Concept::Last) { -1.0 } else { 1.0 }
}

/// How many come before the one asked for.
fn place(step: &Step) -> usize {
    step.amount.unwrap_or(1.0).clamp(1.0, MAX_PLACE) as usize - 1
}

/// The log probability of taking the step's place: by `costs` judged well and badly, and by `other_costs`.
fn rank_features(costs: &[f64], other_costs: &[f64], context: &[f64], step: &Step, noise: [f64; 2]) -> Vec<[f64; 4]> {
    let [sharp, blurred, other] = [(costs, noise[0]), (costs, noise[1]), (other_costs, noise[0])]
        .map(|(costs, noise)| place_probabilities(costs, context, place(step), noise));
    (0..costs.len())
        .map(|index| [sharp[index], blurred[index], other[index], 1.0].map(|p| p.ln().max(LEAST_LOG)))
        .collect()
}

/// The chance that exactly `ahead` others cost less than each, where each other counts with its `presence`.
fn place_probabilities(costs: &[f64], presence: &[f64], ahead: usize, noise: f64) -> Vec<f64> {
    let mut contenders: Vec<usize> = (0..costs.len()).filter(|&index| presence[index] > 0.02).collect();
    contenders.sort_by(|&a, &b| costs[a].total_cmp(&costs[b]));
    let mut counted = 0.0;
    contenders.retain(|&index| {
        counted += presence[index].max(0.2);
        counted <= (ahead + CONTENDERS) as f64
    });
    let mut counts = vec![0.0; ahead + 1];
    let chance = |index: usize| {
        counts.fill(0.0);
        counts[0] = 1.0;
        for &other in contenders.iter().filter(|&&other| other != index) {
            let is_ahead = presence[other] * sigmoid((costs[index] - costs[other]) / noise);
            for count in (0..=ahead).rev() {
                counts[count] = counts[count] * (1.0 - is_ahead)
                    + count.checked_sub(1).map_or(0.0, |fewer| counts[fewer] * is_ahead);
            }
        }
        counts[ahead]
    };
    (0..costs.len()).map(chance).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_a_candidate_is_not_counted() {
        let second = place_probabilities(&[1.0, 2.0, 3.0, 4.0], &[1.0, 0.0, 1.0, 1.0], 1, 0.01);
        assert!(second[2] > 0.99 && second[0] < 0.01 && second[3] < 0.01, "{second:?}");
    }

    #[test]
    fn a_tie_is_shared() {
        assert_eq!(place_probabilities(&[1.0, 1.0], &[1.0, 1.0], 0, 0.01), [0.5, 0.5]);
    }
}
