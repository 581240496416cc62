//! Chooses the gate for a step, by its type and by what it is relative to.

use crate::entity::Entity;
use crate::machine::{Attention, Field, Machine, Origin};
use crate::tape::Node;
use crate::weights::Concept;
use ostend_core::{Perspective, Phrase, Step, StepKind};
use std::rc::Rc;

impl Machine<'_> {
    /// What a step that is no plain attribute leaves of each candidate; `None` where it cannot be judged.
    pub fn gate(
        &mut self,
        step: &Step,
        phrase: &Phrase,
        field: &Field,
        landmarks: &mut Vec<Rc<Attention>>,
    ) -> Option<Node> {
        let mut landmark = |machine: &mut Self, phrase: usize, singly: bool| {
            landmarks.push(machine.landmark(phrase, singly));
            Rc::clone(&landmarks[landmarks.len() - 1])
        };
        let gate = match (step.kind, self.origin(step)) {
            (StepKind::Demonstrative | StepKind::Anaphor, _) => {
                let gesture = self.situation.gesture_for(&step.span)?;
                self.pointed_at(gesture, field.entities, field.context, true)
            }
            (StepKind::Facing, Origin::Things(faced)) => {
                landmark(self, faced, false);
                self.in_sight(step, field)?
            }
            (StepKind::Member, Origin::Things(group)) => {
                let group = landmark(self, group, false);
                self.membership(step, field, &group)
            }
            (StepKind::Relation, _) if let Some((party, things)) = self.party_and_things(step) => {
                let things = landmark(self, things, false);
                let party = self.party_beside(party, &things)?;
                self.between(Concept::Between, field, &party, &things)
            }
            (StepKind::Relation, Origin::Things(first))
                if matches!(step.concept.as_str(), "between" | "surrounded") =>
            {
                let concept = if step.concept == "between" { Concept::Between } else { Concept::Surrounded };
                let second = step
                    .landmarks
                    .get(1)
                    .copied()
                    .filter(|&second| matches!(self.origin_of(second), Origin::Things(_)));
                let first = landmark(self, first, second.is_none());
                let second = second.map_or_else(|| Rc::clone(&first), |second| landmark(self, second, false));
                self.between(concept, field, &first, &second)
            }
            (StepKind::Relation | StepKind::Region | StepKind::Rank, Origin::Things(things)) => {
                let things = landmark(self, things, false);
                if things.is_absent {
                    return None;
                }
                self.along_edges(field, &things, |machine, edges| match step.kind {
                    StepKind::Relation => machine.relation(step, edges),
                    StepKind::Region => machine.region_of(step, edges),
                    _ => machine.rank_from_objects(step, edges),
                })
            }
            (StepKind::Region, _) if self.group_of(phrase).is_some() => {
                let group = self.landmark(self.group_of(phrase)?, false);
                let within = self.along_edges(field, &group, |machine, edges| machine.region_of(step, edges));
                self.tape.affine(within, 1.0 / self.tape.peak(group.mass).max(1e-9), 0.0)
            }
            (_, origin) => {
                let gate = self.own_gate(step, origin, field)?;
                self.allowing_slips(gate)
            }
        };
        if !step.negated {
            return Some(gate);
        }
        // The best fit to "next to the cup" is what "not next to the cup" rules out, unless it fits poorly.
        let gate = self.tape.affine(gate, -1.0 / self.tape.peak(gate).max(0.5), 1.0);
        Some(self.allowing_slips(gate))
    }

    /// The gate of a step that has no other objects to run first.
    fn own_gate(&mut self, step: &Step, origin: Origin, field: &Field) -> Option<Node> {
        let is_distance = matches!(step.concept.as_str(), "nearest" | "farthest" | "first" | "last");
        Some(match (step.kind, origin) {
            (StepKind::Relation, Origin::Party(party)) => self.relation_to_party(step, party, field)?,
            // "As you come in, the window straight ahead".
            (StepKind::Offset, _) if step.concept == "forward" && self.viewpoints.stated.is_some() => {
                self.relation_to_party(&Step { concept: "front".into(), ..step.clone() }, Perspective::Unstated, field)?
            }
            (StepKind::Relation, Origin::Surface) if matches!(step.concept.as_str(), "on" | "from" | "at") => {
                self.on_surface(field)
            }
            (StepKind::Relation, Origin::Place(region)) => self.region(region, field),
            (StepKind::Region, _) if step.concept != "side" => self.region(step, field),
            (StepKind::Size, _) => self.rank_by_size(Concept::Size, step, field),
            (StepKind::Rank, _) if !is_distance => self.rank_by_size(Concept::RankBySize, step, field),
            (StepKind::Rank, Origin::Party(party)) => self.rank_from_party(step, party, field),
            (StepKind::Rank, Origin::Nothing) => self.rank_from_party(step, step.perspective, field),
            (StepKind::Rank, Origin::Place(region)) => self.rank_from_place(step, region, field),
            // "Nearest to the floor".
            (StepKind::Rank, Origin::Surface) if self.situation.scene.surface.is_none() => {
                self.rank_from_place(step, &Step { concept: "low".into(), ..Step::default() }, field)
            }
            (StepKind::Property, _) if step.concept == "alone" => self.solitude(Concept::Alone, field),
            (StepKind::Property, _) if step.concept == "together" && field.entities[0].members.len() == 1 => {
                self.solitude(Concept::Together, field)
            }
            (StepKind::Property, _) if step.concept == "clear" => {
                let bears = |entity: &Entity| {
                    // A chair is under its desk, and nothing on it.
                    let is_raised = |other: &Entity| {
                        self.layout.room.is_none() || other.bottom() > entity.center.z - 0.5 * entity.half.z
                    };
                    self.layout
                        .overlapping(entity)
                        .any(|(_, other)| is_raised(other) && other.rests_on(entity).max(other.inside(entity)) > 0.5)
                };
                let clear: Vec<f64> = field.entities.iter().map(|entity| f64::from(!bears(entity))).collect();
                self.tape.constant(clear)
            }
            _ => return None,
        })
    }

    /// People misspeak and we misparse, so no step rules anything out altogether.
    pub fn allowing_slips(&mut self, gate: Node) -> Node {
        let fails = self.tape.not(gate);
        let slipped = self.tape.product(fails, self.slip);
        self.tape.sum(gate, slipped)
    }
}
