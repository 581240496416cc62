//! Relations that only a room has: "on the same wall as", "across from", "facing".

use crate::edges::Edges;
use crate::entity::{Entity, Flat};
use crate::machine::Machine;
use crate::relation::angle;
use crate::tape::{Node, least};
use crate::weights::Concept;

/// The angle that is assumed where nobody knows which way a thing faces, in radians.
const UNKNOWN_ANGLE: f64 = 0.7;

impl Machine<'_> {
    /// How well each pair is on one wall or, if `opposed`, on walls that face each other.
    pub fn wall_relation(&mut self, edges: &Edges, opposed: bool) -> Node {
        let walls: Vec<_> = edges.field.entities.iter().map(|entity| self.wall_behind(entity)).collect();
        let theirs = edges.per_landmark(|landmark| self.wall_behind(landmark));
        let rows = edges.indices().map(|(candidate, landmark)| {
            let Some((own, theirs)) = walls[candidate].zip(theirs[landmark]) else {
                return [0.0, 0.0, 1.0, self.past_rival(edges, candidate, landmark, opposed)];
            };
            let agreement = own.inward.dot(&theirs.inward) * if opposed { -1.0 } else { 1.0 };
            let step = if opposed { 0.0 } else { own.step_to(&theirs).min(1.5) };
            [(1.0 - agreement).min(1.2), step, 0.0, self.past_rival(edges, candidate, landmark, opposed)]
        });
        let rows: Vec<_> = rows.collect();
        self.tape.gate(if opposed { Concept::OppositeWall } else { Concept::SameWall }, rows)
    }

    /// "On the same side as" holds of whichever is the nearer, however far that is.
    pub fn same_side(&mut self, edges: &Edges) -> Node {
        let rows = edges.indices().map(|(candidate, landmark)| [self.past_rival(edges, candidate, landmark, false)]);
        let rows: Vec<_> = rows.collect();
        self.tape.gate(Concept::SameSide, rows)
    }

    /// Two things are across from each other if each is before the other, with floor between them.
    pub fn across(&mut self, edges: &Edges) -> Node {
        let fronts: Vec<_> = edges.field.entities.iter().map(|entity| self.front(entity)).collect();
        let theirs = edges.per_landmark(|landmark| self.front(landmark));
        let rows = edges.indices().map(|(own, other)| {
            let (candidate, landmark) = (&edges.field.entities[own], &edges.landmarks[other]);
            let adjoins = (1.0 - candidate.gaps(landmark).xy().norm() / self.layout.spacing).max(0.0);
            [off_front(landmark, theirs[other], candidate), off_front(candidate, fronts[own], landmark), adjoins]
        });
        let rows: Vec<_> = rows.collect();
        self.tape.gate(Concept::Across, rows)
    }

    /// How well each candidate faces its landmark, or with a `sign` of minus one has its back to it.
    pub fn faces(&mut self, edges: &Edges, sign: f64) -> Node {
        let fronts: Vec<_> = edges.field.entities.iter().map(|entity| Some(self.front(entity)? * sign)).collect();
        let rows = edges.indices().map(|(own, other)| {
            let off = off_front(&edges.field.entities[own], fronts[own], &edges.landmarks[other]);
            [off, off * off, self.past_rival(edges, own, other, false)]
        });
        let rows: Vec<_> = rows.collect();
        self.tape.gate(Concept::Faces, rows)
    }

    /// How much farther from a landmark than the nearest rival a candidate is, or how much nearer than the `farthest`.
    fn past_rival(&self, edges: &Edges, candidate: usize, landmark: usize, farthest: bool) -> f64 {
        let landmark = &edges.landmarks[landmark];
        let others = edges.field.rivals().filter(|rival| !rival.shares_member(landmark));
        let (own, distances) =
            (edges.field.entities[candidate].distance(landmark), others.map(|rival| rival.distance(landmark)));
        if farthest { self.past(distances.fold(own, f64::max), own) } else { self.past(own, least(distances)) }
    }
}

/// The angle between the way that `entity` faces and the way to `other`.
fn off_front(entity: &Entity, front: Option<Flat>, other: &Entity) -> f64 {
    front.map_or(UNKNOWN_ANGLE, |front| angle(other, entity, &front).min(2.0))
}
