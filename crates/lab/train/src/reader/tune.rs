//! Teaches a reader a lab's own talk. The built-in lines are mixed in, so that it does not forget them.

use anyhow::{Result, ensure};
use candle_core::Tensor;
use candle_nn::Optimizer;
use fastrand::Rng;
use ostend_networks::reader::Reader;

use super::network::{Input, Top, loss};
use super::talk::{Sources, Talk, sample};

/// The default number of steps.
pub const STEPS: usize = 120;
/// In each step: the lab's examples, and the built-in ones.
const OWN: usize = 12;
const BUILT_IN: usize = 36;
/// The examples that go through the network together. Attention costs the square of their length.
const GROUP: usize = 16;
const PEAK_RATE: f64 = 6e-4;
/// The share of the steps over which the rate climbs to its peak, before falling to zero.
const WARM_UP: f64 = 0.1;

/// The file of a reader like this one, which has also learned these sources.
pub fn tune(
    reader: &Reader,
    language: &str,
    sources: &Sources,
    (steps, seed): (usize, u64),
    progress: &mut dyn FnMut(&str),
) -> Result<Vec<u8>> {
    let (own, rng) = (Talk::read(language, sources)?, &mut Rng::with_seed(seed));
    let mut built_in = Talk::read(language, &Sources::default())?;
    built_in.add_built_in(language)?;
    let (known, mut waiting) = (built_in.pass(rng), own.whole_pass(rng));
    ensure!(!waiting.is_empty(), "there is nothing to learn; name files with --marked, --requests or --talk");
    progress(&format!("{} lines to learn", waiting.len()));
    let (top, untuned) = (Top::of(reader)?, Top::of(reader)?);
    let mut optimiser = top.weights.optimiser()?;
    rng.shuffle(&mut waiting);
    for step in 0..steps {
        while waiting.len() < OWN {
            waiting.extend(sample(&own.whole_pass(rng), f64::MAX, rng));
        }
        let examples = [waiting.drain(..OWN).collect(), sample(&known, BUILT_IN as f64, rng)].concat();
        let inputs: Vec<Input> = examples.iter().filter_map(|example| top.input(example)).collect();
        let loss_of = |group: &[Input]| loss(group, &top.outputs(group)?, &untuned.outputs(group)?.1.detach());
        let losses = inputs.chunks(GROUP).map(loss_of).collect::<Result<Vec<_>, _>>()?;
        let total = (Tensor::stack(&losses, 0)?.sum_all()? / inputs.len() as f64)?;
        let done = (step as f64 + 0.5) / steps as f64;
        optimiser.set_learning_rate(PEAK_RATE * (done / WARM_UP).min((1.0 - done) / (1.0 - WARM_UP)));
        optimiser.backward_step(&total)?;
        if (step + 1).is_multiple_of(steps.div_ceil(10)) {
            progress(&format!("step {} of {steps}: loss {:.3}", step + 1, total.to_scalar::<f32>()?));
        }
    }
    top.to_bytes()
}
