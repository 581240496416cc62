//! What a relation's gate misses, learned from the geometry of each pair and from the words for the relation.

use ostend_core::Step;

use crate::edges::Edges;
use crate::entity::{Entity, Flat};
use crate::machine::{Machine, Origin};
use crate::naming::noun_of;
use crate::network::Net;
use crate::tape::Node;

/// `holds` is the gate's own verdict. `deep` and `wide` have no sign, so the viewpoint stays hidden.
pub(crate) const FEATURES: [&str; 10] =
    ["holds", "metres", "spacings", "rise", "height_apart", "deep", "wide", "past_nearest", "sizeless", "is_flat"];
/// Relations that share an input.
const FAMILIES: [&[&str]; 9] = [
    &["on"],
    &["in"],
    &["from", "at"],
    &["near", "beside"],
    &["touching"],
    &["left", "right"],
    &["front"],
    &["behind"],
    &["above", "under"],
];
/// The word table's axes are principal components, so the first few say the most: enough to tell a counter from a cup.
const NOUN_AXES: usize = 16;
/// Brings an axis of a unit vector to about one.
const NOUN_SCALE: f64 = 4.0;

pub(crate) fn context_names() -> Vec<String> {
    let families = FAMILIES.iter().map(|family| format!("says_{}", family[0]));
    families.chain((0..NOUN_AXES).map(|axis| format!("noun_{axis}"))).collect()
}

impl Machine<'_> {
    /// `holds`, tilted on each edge by the relation network.
    pub fn with_residual(&mut self, holds: Node, step: &Step, edges: &Edges) -> Node {
        let forward = self.viewpoints.stated.or(self.viewpoints.speaker).and_then(|view| view.forward);
        let apart = |a: &Entity, b: &Entity| (a.center - b.center).xy().norm();
        let nearest = edges.per_landmark(|landmark| {
            let others = edges.field.rivals().filter(|rival| !rival.shares_member(landmark));
            crate::tape::least(others.map(|rival| apart(rival, landmark)))
        });
        let is_flat = f64::from(self.layout.is_flat());
        let rows = edges.pairs().zip(self.tape.value(holds)).map(|((candidate, landmark, index), holds)| {
            let (offset, metres) = (candidate.center - landmark.center, apart(candidate, landmark));
            let way = offset.xy().try_normalize(1e-6).zip(forward);
            let [deep, wide] = way
                .map_or([0.0; 2], |(way, forward): (Flat, Flat)| [way.dot(&forward).abs(), way.perp(&forward).abs()]);
            let is_sizeless =
                landmark.members.iter().all(|&member| self.situation.scene.objects[member].size.is_none());
            // Where boxes are known, lengths count in spacings alone, so a table's lessons serve a room.
            let sizeless = f64::from(is_sizeless);
            [
                2.0 * holds - 1.0,
                sizeless * (metres.min(3.0) - 0.7) * 2.0,
                (metres / self.layout.spacing).ln_1p().min(3.0) - 1.0,
                sizeless * 2.0 * offset.z.clamp(-1.0, 1.5),
                sizeless * (5.0 * offset.z.abs()).min(2.0),
                deep,
                wide,
                self.past(metres, nearest[index]),
                sizeless,
                is_flat,
            ]
        });
        let rows: Vec<_> = rows.collect();
        let odds = self.tape.network(Net::Relation, rows, self.phrase_vector(step, edges));
        self.tape.tilted(holds, odds)
    }

    /// The relation's family, and the landmark's noun where that has to stand in for its box.
    fn phrase_vector(&self, step: &Step, edges: &Edges) -> Vec<f64> {
        let objects = &self.situation.scene.objects;
        let mut landmarks = edges.ends.iter().flat_map(|&end| &edges.landmarks[end].members);
        let noun = match self.origin(step) {
            Origin::Things(phrase) if landmarks.any(|&member| objects[member].size.is_none()) => {
                noun_of(self.phrase(phrase))
            }
            _ => None,
        };
        let english = noun.map(|noun| self.lexicon.likeness(noun, noun));
        let vector = english.and_then(|noun| self.lexicon.word_vector(noun.said.rsplit(' ').next()?));
        let axes = (0..NOUN_AXES).map(|axis| vector.map_or(0.0, |vector| NOUN_SCALE * f64::from(vector[axis])));
        FAMILIES.iter().map(|family| f64::from(family.contains(&step.concept.as_str()))).chain(axes).collect()
    }
}
