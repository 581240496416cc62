//! The scene graph's edges, which are made only when a step needs them.

use std::cell::OnceCell;

use ostend_core::boxes::ByX;

use crate::geometry::entity::Entity;
use crate::geometry::field::{Field, RIVAL};
use crate::geometry::index::Index;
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
    rivals: OnceCell<(Vec<&'e Entity>, Index)>,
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
            rivals: OnceCell::new(),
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

    /// The least `distance` from a landmark to a rival that `counts`.
    pub fn nearest_rival(
        &self,
        landmark: &Entity,
        distance: impl Fn(&Entity, &Entity) -> f64,
        counts: impl Fn(&Entity) -> bool,
    ) -> f64 {
        let (rivals, index) = self.rivals.get_or_init(|| {
            let rivals: Vec<&Entity> = self.field.rivals().collect();
            let index = Index::of(rivals.iter().copied());
            (rivals, index)
        });
        index.nearest(|rival| rivals[rival], landmark, distance, counts)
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
    let likely: Vec<usize> = (0..mass.len()).filter(|&index| mass[index] >= 1e-3 * peak).collect();
    let width = likely.len().min(most);
    let mut ends = Vec::with_capacity(width * field.entities.len());
    let center = |place: usize| landmark.entities[likely[place]].center;
    let by_x = (likely.len() > width).then(|| ByX::new((0..likely.len()).map(|place| center(place).x)));
    let (mut strongest, softening) = (Vec::<(f64, usize)>::new(), machine.layout.spacing.powi(2));
    for candidate in field.entities {
        let Some(by_x) = &by_x else {
            ends.extend_from_slice(&likely);
            continue;
        };
        strongest.clear();
        for pair in by_x.outwards(candidate.center.x) {
            let mut is_in_reach = false;
            for place in pair {
                let offset = candidate.center - center(place);
                let beats_weakest = |claim: f64| strongest.get(width - 1).is_none_or(|(weakest, _)| claim > *weakest);
                is_in_reach |= beats_weakest(peak / (softening + offset.x * offset.x));
                let claim = mass[likely[place]] / (softening + offset.norm_squared());
                if beats_weakest(claim) {
                    strongest.truncate(width - 1);
                    strongest.insert(strongest.partition_point(|(other, _)| *other >= claim), (claim, likely[place]));
                }
            }
            if !is_in_reach {
                break;
            }
        }
        ends.extend(strongest.iter().map(|(_, end)| end));
    }
    Edges {
        field,
        landmarks: &landmark.entities,
        ends,
        width,
        is_likely: mass.iter().map(|&mass| mass > RIVAL * peak).collect(),
        rivals: OnceCell::new(),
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
