//! Fits one network to yes-or-no outcomes.

use candle_core::{Device, Result, Tensor};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use fastrand::Rng;
use ostend_grounding::Weights;
use ostend_grounding::training::Net;

use super::variables::{NetworkVariables, Tether};

const STEPS: usize = 1500;
const BATCH: usize = 256;
const PEAK_LEARNING_RATE: f64 = 0.03;

/// Something that happened, or did not, a number of times.
pub(super) struct Outcome {
    /// The network's, with the bias.
    pub inputs: Vec<f64>,
    /// The log odds that the network adds to.
    pub base: f64,
    /// How often it happened, from 0 to 1.
    pub rate: f64,
    /// How many observations it counts as.
    pub weight: f64,
}

/// Moves the network by cross-entropy, with a prior of this `spread` on each weight's move.
pub(super) fn fit(weights: &mut Weights, net: Net, outcomes: &[Outcome], spread: f64) -> Result<()> {
    let Some(first) = outcomes.first() else { return Ok(()) };
    let network = NetworkVariables::of(weights, net)?;
    let tether = Tether::new(network.all(), spread)?;
    let mut optimiser = AdamW::new(network.all(), ParamsAdamW { weight_decay: 0.0, ..Default::default() })?;
    let mut total = 0.0;
    let ends: Vec<f64> = outcomes
        .iter()
        .map(|outcome| {
            total += outcome.weight;
            total
        })
        .collect();
    let mut rng = Rng::with_seed(0);
    for step in 0..STEPS {
        let drawn = std::iter::repeat_with(|| total * rng.f64()).take(BATCH);
        let batch: Vec<&Outcome> = drawn.map(|at| &outcomes[ends.partition_point(|end| *end < at)]).collect();
        let column = |of: fn(&Outcome) -> f64| Tensor::from_iter(batch.iter().map(|outcome| of(outcome)), &Device::Cpu);
        let inputs = Tensor::from_iter(batch.iter().flat_map(|outcome| outcome.inputs.iter().copied()), &Device::Cpu)?;
        let logits = (network.log_odds(&inputs.reshape((BATCH, first.inputs.len()))?)? + column(|each| each.base)?)?;
        let surprise = ((logits.exp()? + 1.0)?.log()? - (logits * column(|each| each.rate)?)?)?.mean_all()?;
        optimiser.set_learning_rate(PEAK_LEARNING_RATE * (1.0 - step as f64 / STEPS as f64));
        optimiser.backward_step(&(surprise + tether.loss(total)?)?)?;
    }
    network.store(weights)
}
