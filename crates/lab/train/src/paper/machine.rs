//! Section 4.5: the neural state machine, equations 1 to 5.

use candle_core::{D, Device, IndexOp, Result, Tensor};
use candle_nn::ops::softmax;

use crate::paper::embedding::WIDTH;
use crate::paper::graph::{Encoded, RELATIONS};
use crate::paper::steps::TYPES;

/// The paper's L.
const ATTRIBUTES: usize = TYPES.len() - 1;

/// The distribution over the objects before the first step and after each, a row for each sample.
///
/// `w` holds the matrices W₁ to W₆, and `relations` the relations' embeddings. The samples must all have the same
/// numbers of steps and of objects, so that nothing needs padding.
pub(crate) fn run(w: &Tensor, relations: &Tensor, samples: &[&Encoded]) -> Result<Vec<Tensor>> {
    let (batch, steps, objects) = (samples.len(), samples[0].steps, samples[0].objects);
    let stack = |part: fn(&Encoded) -> &[f32], shape: &[usize]| {
        Tensor::from_iter(samples.iter().flat_map(|sample| part(sample)).copied(), &Device::Cpu)?.reshape(shape)
    };
    let r = stack(|sample| &sample.instructions, &[batch * steps, WIDTH])?;
    let types = stack(|sample| &sample.types, &[batch, steps, TYPES.len()])?;
    let nodes = stack(|sample| &sample.nodes, &[batch, objects, ATTRIBUTES * WIDTH])?;
    let edges = stack(|sample| &sample.edges, &[batch, objects * objects, RELATIONS.len()])?;

    // r ∘ Ws is (rW) · s, and there are fewer steps than nodes and edges.
    let rw = r.matmul(&w.transpose(0, 1)?.reshape((WIDTH, ()))?)?.reshape((batch, steps, TYPES.len(), WIDTH))?;
    // σ is an ELU, as in the Neural State Machine. With a logistic, no one of ten objects could pass 0.23 in
    // equations 3 and 4, where the paper's figure 7 shows 0.43.
    let sigma = |scores: Tensor| scores.elu(1.0);
    // Equation 1.
    let by_type = rw.broadcast_mul(&types.unsqueeze(3)?)?.narrow(2, 0, ATTRIBUTES)?.flatten_from(2)?;
    let node_relevance = sigma(by_type.contiguous()?.matmul(&nodes.t()?)?)?;
    // Equation 2, where an edge's e′ is the weighted sum of the relations' embeddings.
    let by_relation = rw.i((.., .., ATTRIBUTES))?.contiguous()?.broadcast_matmul(&relations.t()?)?;
    let edge_relevance = sigma(by_relation.matmul(&edges.t()?)?)?.reshape((batch, steps, objects, objects))?;

    let mut states = vec![Tensor::full(1.0 / objects as f32, (batch, objects), &Device::Cpu)?];
    for step in 0..steps {
        let p = &states[step];
        // Equations 3 and 4.
        let by_nodes = softmax(&(p * node_relevance.i((.., step))?)?, D::Minus1)?;
        let by_edges = softmax(&p.unsqueeze(2)?.broadcast_mul(&edge_relevance.i((.., step))?)?.sum(1)?, D::Minus1)?;
        // Equation 5.
        let is_relation = types.i((.., step, ATTRIBUTES..))?;
        states.push((by_edges.broadcast_mul(&is_relation)? + by_nodes.broadcast_mul(&(1.0 - &is_relation)?)?)?);
    }
    Ok(states)
}

#[cfg(test)]
mod tests {
    use candle_core::Var;

    use super::*;

    const OBJECTS: usize = 3;

    /// The matrices, the relations' embeddings and a sample of two steps, all at random.
    fn random() -> (Vec<f32>, Vec<f32>, Encoded) {
        let mut random = fastrand::Rng::with_seed(1);
        let mut numbers = |count, least: f32| (0..count).map(|_| least + random.f32()).collect::<Vec<_>>();
        let sample = Encoded {
            steps: 2,
            objects: OBJECTS,
            instructions: numbers(2 * WIDTH, -0.5),
            types: numbers(2 * TYPES.len(), 0.0),
            nodes: numbers(OBJECTS * ATTRIBUTES * WIDTH, -0.5),
            edges: numbers(OBJECTS * OBJECTS * RELATIONS.len(), 0.0),
        };
        (numbers(TYPES.len() * WIDTH * WIDTH, -0.5), numbers(RELATIONS.len() * WIDTH, -0.5), sample)
    }

    /// The five equations, one number at a time.
    fn by_hand(w: &[f32], relations: &[f32], sample: &Encoded) -> Vec<f32> {
        let elu = |x: f32| if x > 0.0 { x } else { x.exp_m1() };
        let softmax = |x: [f32; OBJECTS]| x.map(|own| own.exp() / x.iter().map(|each| each.exp()).sum::<f32>());
        let mut p = [1.0 / OBJECTS as f32; OBJECTS];
        for (r, types) in sample.instructions.chunks(WIDTH).zip(sample.types.chunks(TYPES.len())) {
            let r_w = |j: usize, s: &[f32]| -> f32 {
                (0..WIDTH * WIDTH).map(|at| r[at / WIDTH] * w[j * WIDTH * WIDTH + at] * s[at % WIDTH]).sum()
            };
            let node = |s: usize| {
                elu((0..ATTRIBUTES).map(|j| types[j] * r_w(j, &sample.nodes[(s * ATTRIBUTES + j) * WIDTH..])).sum())
            };
            let edge = |from: usize, to: usize| {
                let shares = &sample.edges[(from * OBJECTS + to) * RELATIONS.len()..];
                elu(relations.chunks(WIDTH).zip(shares).map(|(word, share)| share * r_w(ATTRIBUTES, word)).sum())
            };
            let by_nodes = softmax([0, 1, 2].map(|s| p[s] * node(s)));
            let by_edges = softmax([0, 1, 2].map(|s| (0..OBJECTS).map(|from| p[from] * edge(from, s)).sum()));
            p = [0, 1, 2].map(|s| types[ATTRIBUTES] * by_edges[s] + (1.0 - types[ATTRIBUTES]) * by_nodes[s]);
        }
        p.into()
    }

    #[test]
    fn the_tensors_compute_the_equations_and_their_gradient() -> Result<()> {
        let (w, relations, sample) = random();
        let variable = Var::from_slice(&w, (TYPES.len(), WIDTH, WIDTH), &Device::Cpu)?;
        let words = Tensor::from_slice(&relations, (RELATIONS.len(), WIDTH), &Device::Cpu)?;
        let last = run(&variable, &words, &[&sample, &sample])?[2].i(1)?;
        let expected = by_hand(&w, &relations, &sample);
        assert!(last.to_vec1::<f32>()?.iter().zip(&expected).all(|(got, expected)| (got - expected).abs() < 1e-4));

        let gradient = last.i(0)?.backward()?.get(&variable).unwrap().flatten_all()?.to_vec1::<f32>()?;
        for (matrix, slopes) in gradient.chunks(WIDTH * WIDTH).enumerate() {
            let (at, slope) = slopes.iter().enumerate().max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).unwrap();
            let mut nudged = w.clone();
            nudged[matrix * WIDTH * WIDTH + at] += 0.02;
            let measured = (by_hand(&nudged, &relations, &sample)[0] - expected[0]) / 0.02;
            assert!((measured / slope - 1.0).abs() < 0.05, "W{}: {measured} against {slope}", matrix + 1);
        }
        Ok(())
    }
}
