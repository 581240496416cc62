//! Relations to more than one thing: between, surrounded, alone.

use ostend_core::Perspective;

use crate::gates::edges::edges_to;
use crate::geometry::direction::how_far_past;
use crate::geometry::entity::Entity;
use crate::geometry::field::Field;
use crate::learned::tape::Node;
use crate::learned::weights::Gate;
use crate::machine::{Attention, Machine};
use crate::numbers::{greatest, least};

/// The same for each end of "between", whose edges are pairs.
const BETWEEN_EDGES: usize = 6;

/// A party as a landmark, level with the likeliest of `things`. `None` if nobody knows where they stand.
pub(crate) fn party_beside(machine: &mut Machine, party: Perspective, things: &Attention) -> Option<Attention> {
    let mut position = machine.viewpoints.party(party)?.position;
    position.z = things.entities[machine.best(things)].center.z;
    let (entities, mass) = (vec![Entity::at(position)], machine.tape.constant([1.0]));
    Some(Attention {
        entities,
        mass,
        worded: mass,
        missing: None,
        unseen: Vec::new(),
        is_unseen: false,
        name_strength: Vec::new(),
        is_absent: false,
        clarity: 1.0,
        is_guess: false,
        trail: Vec::new(),
    })
}

/// Between one of `first` and another of `second`.
pub(crate) fn between(machine: &mut Machine, gate: Gate, field: &Field, first: &Attention, second: &Attention) -> Node {
    let (from, to) = (edges_to(machine, field, first, BETWEEN_EDGES), edges_to(machine, field, second, BETWEEN_EDGES));
    let ends = |candidate: usize| {
        let (firsts, seconds) =
            (&from.ends[candidate * from.width..][..from.width], &to.ends[candidate * to.width..][..to.width]);
        firsts.iter().flat_map(move |&a| seconds.iter().map(move |&b| (candidate, a, b)))
    };
    let triples: Vec<(usize, usize, usize)> = (0..field.entities.len()).flat_map(ends).collect();
    let measures = triples.iter().map(|&(candidate, a, b)| {
        let (middle, a, b) = (&field.entities[candidate], &first.entities[a], &second.entities[b]);
        let is_distinct = !middle.shares_member(a) && !middle.shares_member(b) && !a.shares_member(b);
        let bend = std::f64::consts::PI - (a.center - middle.center).angle(&(b.center - middle.center));
        (is_distinct, bend, middle.distance(a) + middle.distance(b))
    });
    let measures: Vec<(bool, f64, f64)> = measures.collect();
    let is_likely =
        |&(candidate, a, b): &(usize, usize, usize)| field.is_rival(candidate) && from.is_likely[a] && to.is_likely[b];
    let straight = triples
        .iter()
        .zip(&measures)
        .filter(|(triple, (is_distinct, bend, _))| *is_distinct && *bend < 1.2 && is_likely(triple));
    let tightest = least(straight.map(|(_, (.., span))| *span));
    let rows = measures.iter().map(|&(_, bend, span)| {
        [
            bend,
            bend * bend,
            (span / (2.0 * machine.layout.spacing)).ln().max(0.0),
            how_far_past(machine.layout, span, tightest),
        ]
    });
    let rows: Vec<_> = rows.collect();
    let holds = machine.tape.gate(gate, rows);
    let holds = machine.tape.scaled(holds, measures.iter().map(|(is_distinct, ..)| f64::from(*is_distinct)));
    let holds = machine.allowing_slips(holds);
    let first_mass = machine.tape.gather(first.mass, triples.iter().map(|triple| triple.1));
    let second_mass = machine.tape.gather(second.mass, triples.iter().map(|triple| triple.2));
    let both = machine.tape.product(first_mass, second_mass);
    let brought = machine.tape.product(holds, both);
    machine.tape.best_of(brought, from.width * to.width)
}

/// "Alone" and its opposite.
pub(crate) fn solitude(machine: &mut Machine, gate: Gate, field: &Field) -> Node {
    let layout = machine.layout;
    let clearance = |entity: &Entity| {
        let counts =
            |other: &Entity| !layout.is_held(other) && !other.shares_member(entity) && entity.rests_on(other) < 0.5;
        let scaled = |gap: f64| (gap / layout.spacing).min(3.0).ln_1p();
        let to_anything = scaled(layout.nearest(entity, Entity::gap, counts));
        // In a room everything adjoins something, and a chair is alone if no other chair is by it.
        let to_rival = || least(field.rivals().filter(|other| counts(other)).map(|other| other.gap(entity)));
        if layout.room.is_some() { to_anything / 3.0 + scaled(to_rival()) } else { to_anything }
    };
    let is_stacked = |entity: &Entity| {
        let bears = |entity: &Entity| layout.cover(entity).is_some();
        layout.room.is_none()
            && (bears(entity) || layout.support(entity).is_some_and(|below| bears(&layout.boxes[below])))
    };
    let measures: Vec<(f64, bool)> =
        field.entities.iter().map(|entity| (clearance(entity), is_stacked(entity))).collect();
    let free = measures.iter().enumerate().filter(|(index, (_, is_stacked))| field.is_rival(*index) && !is_stacked);
    let best = greatest(free.map(|(_, (clearance, _))| *clearance));
    machine.tape.gate(
        gate,
        measures.iter().map(|&(clearance, is_stacked)| [clearance, (best - clearance).max(0.0), f64::from(is_stacked)]),
    )
}
