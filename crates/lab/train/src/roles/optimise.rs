//! Minimises the structured hinge loss.

use anyhow::{Result, anyhow};
use candle_core::{DType, Device, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use fastrand::Rng;
use ostend_networks::roles::RoleModel;
use ostend_networks::roles::training::{Example, Mistakes};

use super::mask::masked;

const STEPS: usize = 400;
/// Examples in one step: labelled ones, then generated ones, then either with their verbs hidden.
const BATCH: [usize; 3] = [14, 24, 14];
/// The share of features hidden from each example, so that no one word decides alone.
const DROPOUT: f32 = 0.25;
/// The large `eps` keeps a feature seen once from getting as big a step as a common one.
const ADAM: ParamsAdamW = ParamsAdamW { lr: 0.02, beta1: 0.5, beta2: 0.999, eps: 0.3, weight_decay: 0.1 };

pub(super) fn fit(real: &[&Example], generated: &[&Example], seed: u64) -> Result<RoleModel> {
    let mut rng = Rng::with_seed(seed);
    let mut examples: Vec<&Example> = [real, generated].concat();
    let deeds: Vec<_> =
        examples.iter().flat_map(|example| &example.words).flat_map(|word| word.deeds.clone()).collect();
    let hidden: Vec<Example> = examples.iter().filter_map(|example| masked(example, &deeds, &mut rng)).collect();
    examples.extend(&hidden);
    let (mut model, encoded) = RoleModel::untrained(&examples).map_err(|cause| anyhow!(cause))?;
    let (real, rest) = encoded.split_at(real.len());
    let (generated, hidden) = rest.split_at(generated.len());
    let weights = Var::zeros(model.weights_mut().len(), DType::F32, &Device::Cpu)?;
    let mut optimiser = AdamW::new(vec![weights.clone()], ADAM)?;
    let mut rounds = [(real, BATCH[0]), (generated, BATCH[1]), (hidden, BATCH[2])].map(|(encoded, count)| {
        let mut order: Vec<_> = encoded.iter().collect();
        rng.shuffle(&mut order);
        (order.into_iter().cycle(), count)
    });

    // The mean of the later steps' weights generalises better than the last.
    let mut mean = weights.zeros_like()?;
    let averaged = STEPS / 2;
    for step in 0..STEPS {
        let mut mistakes = Mistakes::default();
        for (encoded, count) in &mut rounds {
            encoded.take(*count).for_each(|example| model.review(example, || rng.f32() >= DROPOUT, &mut mistakes));
        }
        optimiser.backward_step(&hinge(&weights, mistakes)?)?;
        model.weights_mut().copy_from_slice(&weights.to_vec1()?);
        if step >= STEPS - averaged {
            mean = (mean + (weights.detach() / averaged as f64)?)?;
        }
    }
    model.weights_mut().copy_from_slice(&mean.to_vec1()?);
    Ok(model)
}

/// How much the wrong answers score above the right ones.
fn hinge(weights: &Tensor, Mistakes { wrong, right }: Mistakes) -> candle_core::Result<Tensor> {
    let signs = wrong.iter().map(|_| 1.0).chain(right.iter().map(|_| -1.0));
    // The first weight comes in at no cost, so that a batch with no mistakes is no empty tensor.
    let signs = Tensor::from_iter(signs.chain([0f32]), &Device::Cpu)?;
    let indices = Tensor::from_iter(wrong.into_iter().chain(right).chain([0]), &Device::Cpu)?;
    (weights.index_select(&indices, 0)? * signs)?.sum_all()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_counts_each_use_of_a_weight() {
        let weights = Var::new(&[0.5f32, 1.0, 2.0, 4.0], &Device::Cpu).unwrap();
        let loss = hinge(&weights, Mistakes { wrong: vec![1, 1, 2], right: vec![2, 3] }).unwrap();
        assert_eq!(loss.to_scalar::<f32>().unwrap(), -2.0);
        let gradient = loss.backward().unwrap().get(&weights).unwrap().to_vec1::<f32>().unwrap();
        assert_eq!(gradient, [0.0, 2.0, 0.0, -1.0]);
    }
}
