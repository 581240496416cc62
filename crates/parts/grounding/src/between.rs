//! Relations to more than one thing: between, surrounded, alone.

use ostend_core::{Perspective, Step};

use crate::entity::Entity;
use crate::machine::{Attention, Field, Machine, Origin};
use crate::tape::{Node, least};
use crate::weights::Concept;

/// The same for each end of "between", whose edges are pairs.
const BETWEEN_EDGES: usize = 6;

impl Machine<'_> {
    /// The two ends of "between me and the hammer".
    pub fn party_and_things(&self, step: &Step) -> Option<(Perspective, usize)> {
        let [first, second] = step.landmarks[..] else { return None };
        match (self.origin_of(first), self.origin_of(second)) {
            (Origin::Party(party), Origin::Things(things)) | (Origin::Things(things), Origin::Party(party)) => {
                (step.concept == "between").then_some((party, things))
            }
            _ => None,
        }
    }

    /// A party as a landmark, level with the likeliest of `things`. `None` if nobody knows where they stand.
    pub fn party_beside(&mut self, party: Perspective, things: &Attention) -> Option<Attention> {
        let mut position = self.viewpoints.party(party)?.position;
        position.z = things.entities[self.best(things)].center.z;
        let (entities, mass) = (vec![Entity::at(position)], self.tape.constant([1.0]));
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
    pub fn between(&mut self, concept: Concept, field: &Field, first: &Attention, second: &Attention) -> Node {
        let (from, to) = (self.edges(field, first, BETWEEN_EDGES), self.edges(field, second, BETWEEN_EDGES));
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
        let is_likely = |&(candidate, a, b): &(usize, usize, usize)| {
            field.is_rival(candidate) && from.is_likely[a] && to.is_likely[b]
        };
        let straight = triples
            .iter()
            .zip(&measures)
            .filter(|(triple, (is_distinct, bend, _))| *is_distinct && *bend < 1.2 && is_likely(triple));
        let tightest = least(straight.map(|(_, (.., span))| *span));
        let rows = measures.iter().map(|&(_, bend, span)| {
            [bend, bend * bend, (span / (2.0 * self.layout.spacing)).ln().max(0.0), self.past(span, tightest)]
        });
        let rows: Vec<_> = rows.collect();
        let holds = self.tape.gate(concept, rows);
        let holds = self.tape.scaled(holds, measures.iter().map(|(is_distinct, ..)| f64::from(*is_distinct)));
        let holds = self.allowing_slips(holds);
        let first_mass = self.tape.gather(first.mass, triples.iter().map(|triple| triple.1));
        let second_mass = self.tape.gather(second.mass, triples.iter().map(|triple| triple.2));
        let both = self.tape.product(first_mass, second_mass);
        let brought = self.tape.product(holds, both);
        self.tape.best_of(brought, from.width * to.width)
    }

    /// "Alone" and its opposite.
    pub fn solitude(&mut self, concept: Concept, field: &Field) -> Node {
        let layout = self.layout;
        let clearance = |entity: &Entity| {
            let counts =
                |other: &Entity| !layout.is_held(other) && !other.shares_member(entity) && entity.rests_on(other) < 0.5;
            let scaled = |gap: f64| (gap / layout.spacing).min(3.0).ln_1p();
            let to_anything = scaled(layout.nearest(entity, Entity::gap, counts));
            // In a room everything adjoins something, and a chair is alone if no other chair is by it.
            let to_rival =
                || crate::tape::least(field.rivals().filter(|other| counts(other)).map(|other| other.gap(entity)));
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
        let best = crate::tape::greatest(free.map(|(_, (clearance, _))| *clearance));
        self.tape.gate(
            concept,
            measures
                .iter()
                .map(|&(clearance, is_stacked)| [clearance, (best - clearance).max(0.0), f64::from(is_stacked)]),
        )
    }
}
