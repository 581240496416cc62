//! Section 4.4: the probabilistic scene graph, and a sample as the numbers that the machine takes.

use nalgebra::Vector2;
use ostend_core::{Object, Viewpoint};
use ostend_lexicon::Lexicon;

use crate::paper::embedding::Embedding;
use crate::paper::observer::Sample;
use crate::paper::steps::DEMONSTRATIVE;

/// The paper's relations, in the order of an edge's distribution.
pub(crate) const RELATIONS: [&str; 5] = ["left", "right", "front", "back", "near"];
/// Two objects are near within about this many times the usual distance to a nearest neighbour.
const NEAR: f64 = 1.5;

/// A sample of `steps` steps and `objects` objects.
pub(crate) struct Encoded {
    pub steps: usize,
    pub objects: usize,
    /// r: an embedding for each step.
    pub instructions: Vec<f32>,
    /// R: a distribution over the types for each step.
    pub types: Vec<f32>,
    /// s: an embedding for each object and attribute.
    pub nodes: Vec<f32>,
    /// A distribution over [`RELATIONS`] from each object to each object; zeros to itself.
    pub edges: Vec<f32>,
}

pub(crate) fn encode(sample: &Sample, embedding: &Embedding, lexicon: &Lexicon) -> Encoded {
    let (objects, demonstrative) = (&sample.scene.objects, embedding.phrase(DEMONSTRATIVE, lexicon));
    let (mut instructions, mut nodes) = (Vec::new(), Vec::new());
    sample.steps.iter().for_each(|step| instructions.extend(&embedding.phrase(&step.concept, lexicon)));
    for (object, pointed) in objects.iter().zip(&sample.pointed) {
        for values in [&object.names, &object.colors, &object.shapes, &object.sizes] {
            nodes.extend(&embedding.distribution(values, lexicon));
        }
        nodes.extend(&(&demonstrative * *pointed as f32));
    }
    let types = sample.steps.iter().flat_map(|step| step.types).collect();
    let edges = edges(objects, sample.speaker);
    Encoded { steps: sample.steps.len(), objects: objects.len(), instructions, types, nodes, edges }
}

fn edges(objects: &[Object], speaker: Option<Viewpoint>) -> Vec<f32> {
    let offset = |from: &Object, to: &Object| (to.position - from.position).xy();
    let nearest = |from| objects.iter().map(|to| offset(from, to).norm()).filter(|gap| *gap > 0.0).reduce(f64::min);
    let mut gaps: Vec<f64> = objects.iter().filter_map(nearest).collect();
    gaps.sort_by(f64::total_cmp);
    let reach = NEAR * gaps.get(gaps.len() / 2).unwrap_or(&1.0);
    let pairs = objects.iter().flat_map(|from| objects.iter().map(move |to| (from, to)));
    let edge = |(from, to): (&Object, &Object)| {
        let sight = speaker.and_then(|speaker| (from.position - speaker.position).xy().try_normalize(f64::EPSILON));
        if from.id == to.id { [0.0; 5] } else { relations(offset(from, to) / reach, sight.unwrap_or(Vector2::x())) }
    };
    pairs.flat_map(edge).map(|share| share as f32).collect()
}

/// Where something at `offset` from a landmark is, for one who sees that landmark in the direction `sight`.
fn relations(offset: Vector2<f64>, sight: Vector2<f64>) -> [f64; RELATIONS.len()] {
    let Some(direction) = offset.try_normalize(f64::EPSILON) else { return [0.0, 0.0, 0.0, 0.0, 1.0] };
    let (leftward, away) = (sight.perp(&direction), sight.dot(&direction));
    let [left, right, front, back] = [leftward, -leftward, -away, away].map(|cosine| cosine.max(0.0).powi(2));
    let weights = [left, right, front, back, (-offset.norm_squared()).exp()];
    weights.map(|weight| weight / weights.iter().sum::<f64>())
}
