//! Relations that only a room has: "on the same wall as", "across from", "facing".

use crate::gates::edges::Edges;
use crate::geometry::direction::{angle, how_far_past};
use crate::geometry::entity::{Entity, Flat};
use crate::geometry::fronts::{front_of, wall_behind};
use crate::geometry::layout::Layout;
use crate::learned::tape::Node;
use crate::learned::weights::Gate;
use crate::machine::Machine;
use crate::numbers::least;

/// The angle that is assumed where nobody knows which way a thing faces, in radians.
const UNKNOWN_ANGLE: f64 = 0.7;

/// How well each pair is on one wall or, if `opposed`, on walls that face each other.
pub(crate) fn wall_relation(machine: &mut Machine, edges: &Edges, opposed: bool) -> Node {
    let walls: Vec<_> = edges.field.entities.iter().map(|entity| wall_behind(machine.setting(), entity)).collect();
    let theirs = edges.per_landmark(|landmark| wall_behind(machine.setting(), landmark));
    let rows = edges.indices().map(|(candidate, landmark)| {
        let Some((own, theirs)) = walls[candidate].zip(theirs[landmark]) else {
            return [0.0, 0.0, 1.0, past_rival(machine.layout, edges, candidate, landmark, opposed)];
        };
        let agreement = own.inward.dot(&theirs.inward) * if opposed { -1.0 } else { 1.0 };
        let step = if opposed { 0.0 } else { own.step_to(&theirs).min(1.5) };
        [(1.0 - agreement).min(1.2), step, 0.0, past_rival(machine.layout, edges, candidate, landmark, opposed)]
    });
    let rows: Vec<_> = rows.collect();
    machine.tape.gate(if opposed { Gate::OppositeWall } else { Gate::SameWall }, rows)
}

/// "On the same side as" holds of whichever is the nearer, however far that is.
pub(crate) fn same_side(machine: &mut Machine, edges: &Edges) -> Node {
    let rows =
        edges.indices().map(|(candidate, landmark)| [past_rival(machine.layout, edges, candidate, landmark, false)]);
    let rows: Vec<_> = rows.collect();
    machine.tape.gate(Gate::SameSide, rows)
}

/// Two things are across from each other if each is before the other, with floor between them.
pub(crate) fn across(machine: &mut Machine, edges: &Edges) -> Node {
    let fronts: Vec<_> = edges.field.entities.iter().map(|entity| front_of(machine.setting(), entity)).collect();
    let theirs = edges.per_landmark(|landmark| front_of(machine.setting(), landmark));
    let rows = edges.indices().map(|(own, other)| {
        let (candidate, landmark) = (&edges.field.entities[own], &edges.landmarks[other]);
        let adjoins = (1.0 - candidate.gaps(landmark).xy().norm() / machine.layout.spacing).max(0.0);
        [off_front(landmark, theirs[other], candidate), off_front(candidate, fronts[own], landmark), adjoins]
    });
    let rows: Vec<_> = rows.collect();
    machine.tape.gate(Gate::Across, rows)
}

/// How well each candidate faces its landmark, or with a `sign` of minus one has its back to it.
pub(crate) fn faces(machine: &mut Machine, edges: &Edges, sign: f64) -> Node {
    let fronts: Vec<_> =
        edges.field.entities.iter().map(|entity| Some(front_of(machine.setting(), entity)? * sign)).collect();
    let rows = edges.indices().map(|(own, other)| {
        let off = off_front(&edges.field.entities[own], fronts[own], &edges.landmarks[other]);
        [off, off * off, past_rival(machine.layout, edges, own, other, false)]
    });
    let rows: Vec<_> = rows.collect();
    machine.tape.gate(Gate::Faces, rows)
}

/// How much farther from a landmark than the nearest rival a candidate is, or how much nearer than the `farthest`.
fn past_rival(layout: &Layout, edges: &Edges, candidate: usize, landmark: usize, farthest: bool) -> f64 {
    let landmark = &edges.landmarks[landmark];
    let others = edges.field.rivals().filter(|rival| !rival.shares_member(landmark));
    let (own, distances) =
        (edges.field.entities[candidate].distance(landmark), others.map(|rival| rival.distance(landmark)));
    if farthest {
        how_far_past(layout, distances.fold(own, f64::max), own)
    } else {
        how_far_past(layout, own, least(distances))
    }
}

/// The angle between the way that `entity` faces and the way to `other`.
fn off_front(entity: &Entity, front: Option<Flat>, other: &Entity) -> f64 {
    front.map_or(UNKNOWN_ANGLE, |front| angle(other, entity, &front).min(2.0))
}
