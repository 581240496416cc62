//! What a relation's gate misses, learned from the geometry of each pair and from the words for the relation.

use ostend_core::Step;

use crate::gates::edges::Edges;
use crate::geometry::direction::how_far_past;
use crate::geometry::entity::{Entity, Flat};
use crate::learned::network::NOUN_AXES;
use crate::learned::network::{FAMILIES, Net};
use crate::learned::tape::Node;
use crate::machine::{Machine, Origin};
use crate::phrase::heads::noun_of;

/// Brings an axis of a unit vector to about one.
const NOUN_SCALE: f64 = 4.0;

/// `holds`, tilted on each edge by the relation network.
pub(crate) fn with_residual(machine: &mut Machine, holds: Node, step: &Step, edges: &Edges) -> Node {
    let forward = machine.viewpoints.stated.or(machine.viewpoints.speaker).and_then(|view| view.forward);
    let apart = |a: &Entity, b: &Entity| (a.center - b.center).xy().norm();
    let nearest =
        edges.per_landmark(|landmark| edges.nearest_rival(landmark, apart, |rival| !rival.shares_member(landmark)));
    let is_flat = f64::from(machine.layout.is_flat());
    let rows = edges.pairs().zip(machine.tape.value(holds)).map(|((candidate, landmark, index), holds)| {
        let (offset, metres) = (candidate.center - landmark.center, apart(candidate, landmark));
        let way = offset.xy().try_normalize(1e-6).zip(forward);
        let [deep, wide] =
            way.map_or([0.0; 2], |(way, forward): (Flat, Flat)| [way.dot(&forward).abs(), way.perp(&forward).abs()]);
        let is_sizeless = landmark.members.iter().all(|&member| machine.situation.scene.objects[member].size.is_none());
        // Where boxes are known, lengths count in spacings alone, so a table's lessons serve a room.
        let sizeless = f64::from(is_sizeless);
        [
            2.0 * holds - 1.0,
            sizeless * (metres.min(3.0) - 0.7) * 2.0,
            (metres / machine.layout.spacing).ln_1p().min(3.0) - 1.0,
            sizeless * 2.0 * offset.z.clamp(-1.0, 1.5),
            sizeless * (5.0 * offset.z.abs()).min(2.0),
            deep,
            wide,
            how_far_past(machine.layout, metres, nearest[index]),
            sizeless,
            is_flat,
        ]
    });
    let rows: Vec<_> = rows.collect();
    let odds = machine.tape.network(Net::Relation, rows, phrase_vector(machine, step, edges));
    machine.tape.tilted(holds, odds)
}

/// The relation's family, and the landmark's noun where that has to stand in for its box.
fn phrase_vector(machine: &Machine, step: &Step, edges: &Edges) -> Vec<f64> {
    let objects = &machine.situation.scene.objects;
    let mut landmarks = edges.ends.iter().flat_map(|&end| &edges.landmarks[end].members);
    let noun = match machine.origin(step) {
        Origin::Things(phrase) if landmarks.any(|&member| objects[member].size.is_none()) => {
            noun_of(machine.phrase(phrase))
        }
        _ => None,
    };
    let english = noun.map(|noun| machine.lexicon.likeness(noun, noun));
    let vector = english.and_then(|noun| machine.lexicon.word_vector(noun.said.rsplit(' ').next()?));
    let axes = (0..NOUN_AXES).map(|axis| vector.map_or(0.0, |vector| NOUN_SCALE * f64::from(vector[axis])));
    FAMILIES.iter().map(|family| f64::from(family.contains(&step.concept))).chain(axes).collect()
}
