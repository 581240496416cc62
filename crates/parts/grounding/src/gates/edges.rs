//! The scene graph's edges, which are made only when a step needs them.

use crate::geometry::entity::Entity;
use crate::geometry::field::{Field, RIVAL};
use crate::learned::tape::Node;
use crate::machine::{Attention, Machine};

/// Each candidate has edges to this many landmarks, the likeliest and nearest. It keeps large scenes sparse.
const EDGES: usize = 12;

/// For each candidate, the same number of landmarks.
pub(crate) struct Edges<'e> {
    pub field: &'e Field<'e>,
    pub landmarks: &'e [Entity],
    /// Indices into `landmarks`, `width` for each candidate.
    pub ends: Vec<usize>,
    pub width: usize,
    /// For each landmark, whether it is among the likeliest.
    pub is_likely: Vec<bool>,
}

impl<'e> Edges<'e> {
    /// From every candidate to the one landmark.
    pub fn to_one(field: &'e Field, landmark: &'e Entity) -> Self {
        Self {
            field,
            landmarks: std::slice::from_ref(landmark),
            ends: vec![0; field.entities.len()],
            width: 1,
            is_likely: vec![true],
        }
    }

    /// Each edge as its candidate's index and its landmark's.
    pub fn indices(&self) -> impl Iterator<Item = (usize, usize)> {
        self.ends.iter().enumerate().map(|(edge, &landmark)| (edge / self.width, landmark))
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&Entity, &Entity, usize)> {
        self.indices()
            .map(|(candidate, landmark)| (&self.field.entities[candidate], &self.landmarks[landmark], landmark))
    }

    /// `measure` of each landmark that some edge ends at.
    pub fn per_landmark<T: Default + Clone>(&self, mut measure: impl FnMut(&Entity) -> T) -> Vec<T> {
        self.per_index(|index| measure(&self.landmarks[index]))
    }

    /// The same of each such landmark's index.
    pub fn per_index<T: Default + Clone>(&self, mut measure: impl FnMut(usize) -> T) -> Vec<T> {
        let mut measured = vec![None; self.landmarks.len()];
        for &end in &self.ends {
            measured[end].get_or_insert_with(|| measure(end));
        }
        measured.into_iter().map(Option::unwrap_or_default).collect()
    }
}

pub(crate) fn edges_to<'e>(machine: &Machine, field: &'e Field, landmark: &'e Attention, most: usize) -> Edges<'e> {
    let mass = machine.tape.value(landmark.mass);
    let peak = machine.tape.peak(landmark.mass);
    let mut likely: Vec<usize> = (0..mass.len()).filter(|&index| mass[index] >= 1e-3 * peak).collect();
    let width = likely.len().min(most);
    let mut ends = Vec::with_capacity(width * field.entities.len());
    for candidate in field.entities {
        if likely.len() > width {
            let claim = |index: usize| {
                mass[index]
                    / (machine.layout.spacing.powi(2)
                        + (candidate.center - landmark.entities[index].center).norm_squared())
            };
            likely.select_nth_unstable_by(width, |&a, &b| claim(b).total_cmp(&claim(a)));
        }
        ends.extend_from_slice(&likely[..width]);
    }
    Edges {
        field,
        landmarks: &landmark.entities,
        ends,
        width,
        is_likely: mass.iter().map(|&mass| mass > RIVAL * peak).collect(),
    }
}

/// Brings a landmark's mass to each candidate along its best edge.
pub(crate) fn along_edges(
    machine: &mut Machine,
    field: &Field,
    landmark: &Attention,
    gate: impl FnOnce(&mut Machine, &Edges) -> Node,
) -> Node {
    let edges = edges_to(machine, field, landmark, EDGES);
    let holds = gate(machine, &edges);
    let holds = machine.allowing_slips(holds);
    let mass = machine.tape.gather(landmark.mass, edges.ends.iter().copied());
    let brought = machine.tape.product(holds, mass);
    machine.tape.best_of(brought, edges.width)
}
