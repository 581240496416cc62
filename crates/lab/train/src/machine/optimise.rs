//! The training loop of the gates, the relations' residual and attention.

use std::sync::Arc;

use anyhow::Result;
use candle_core::Tensor;
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use fastrand::Rng;
use ostend_grounding::training::{Net, Node, Record};
use ostend_grounding::{Grounder, Weights};
use ostend_lexicon::Lexicon;

use super::example::Example;
use super::replay::Replay;
use super::variables::{Tether, Variables};

/// There are enough steps to see each real example this often, within the limits below.
const PASSES: usize = 2;
const STEPS: [usize; 2] = [240, 480];
/// Examples from each set in each step, and up to twice as many from a large one.
const BATCH: usize = 24;
/// For the gates and for the networks: the peak learning rate, and the standard deviation of the Gaussian prior on
/// each weight's move from where it started.
const GATES: (f64, f64) = (0.07, 1.2);
const NETWORKS: (f64, f64) = (0.02, 0.2);
/// A few real cases should not be taken for many.
const FEWEST_TRUSTED: usize = 200;
/// Some real descriptions fit no reading of ours. This caps what one of them can cost.
const HOPELESS: f64 = 0.01;
/// The share of draws that are run with no attention. Between things that are both in view, words must decide alone.
const WORDS_ALONE: f64 = 0.3;
/// Most examples are soon all but right. One that lacks less probability than this is differentiated only that often.
const EASY: f64 = 0.25;

/// Examples that are drawn without replacement, over and over.
struct Source<'a> {
    examples: &'a [&'a Example],
    order: Vec<usize>,
    per_step: usize,
    /// What each draw counts for in a step's loss.
    weight: f64,
}

impl<'a> Source<'a> {
    fn new(examples: &'a [&'a Example], per_step: usize, share: f64) -> Self {
        let per_step = per_step.min(examples.len());
        Self { examples, order: Vec::new(), per_step, weight: share / per_step as f64 }
    }

    fn draw(&mut self, rng: &mut Rng) -> Option<&'a Example> {
        if self.order.is_empty() {
            self.order.extend(0..self.examples.len());
            rng.shuffle(&mut self.order);
        }
        self.order.pop().map(|index| self.examples[index])
    }
}

pub(super) fn fit(
    lexicon: &Arc<Lexicon>,
    mut weights: Weights,
    real: &[Vec<&Example>],
    simulated: &[&Example],
    rooms: &[&Example],
) -> Result<Weights> {
    let variables = Variables::of(&weights)?;
    let networks = [Net::Attention, Net::Relation].iter().flat_map(|&net| variables.networks[net as usize].all());
    let mut groups = Vec::new();
    for (group, (rate, spread)) in [(variables.rows.clone(), GATES), (networks.collect(), NETWORKS)] {
        let optimiser = AdamW::new(group.clone(), ParamsAdamW { weight_decay: 0.0, eps: 1e-3, ..Default::default() })?;
        groups.push((optimiser, rate, Tether::new(group, spread)?));
    }
    let count: usize = real.iter().map(Vec::len).sum();
    let steps = (PASSES * count / BATCH).clamp(STEPS[0], STEPS[1]);
    let evidence = count.max(FEWEST_TRUSTED) as f64;
    // Each set has the same say, so that a large one does not drown the others.
    let sources = real.iter().map(|set| {
        let per_step = (PASSES * set.len() / steps).clamp(BATCH, 2 * BATCH);
        Source::new(set, per_step, (set.len() as f64 / FEWEST_TRUSTED as f64).min(1.0))
    });
    let mut sources: Vec<Source> =
        sources.chain([Source::new(simulated, BATCH, 1.0), Source::new(rooms, BATCH / 2, 0.5)]).collect();
    // The gates are shared by all settings, so they are held as firmly as the smallest set needs.
    let firmness = real.iter().map(Vec::len).min().unwrap_or(0).max(FEWEST_TRUSTED) as f64;
    let mut rng = Rng::with_seed(0);
    for step in 0..steps {
        let grounder = Grounder::new(Arc::clone(lexicon), Arc::new(weights.clone()));
        let mut losses = vec![groups[0].2.loss(firmness)?, groups[1].2.loss(evidence)?];
        for source in &mut sources {
            for _ in 0..source.per_step {
                let Some(example) = source.draw(&mut rng) else { continue };
                let loss = example
                    .run(&grounder, rng.f64() >= WORDS_ALONE, |record| loss(&record, &variables, example, rng.f64()));
                for loss in loss.transpose()?.into_iter().flatten() {
                    losses.push((loss * source.weight)?);
                }
            }
        }
        let gradients = Tensor::stack(&losses, 0)?.sum_all()?.backward()?;
        for (optimiser, rate, _) in &mut groups {
            optimiser.set_learning_rate(*rate * (1.0 - step as f64 / steps as f64));
            optimiser.step(&gradients)?;
        }
        variables.store(&mut weights)?;
    }
    Ok(weights)
}

/// The negative log probabilities of the target and of the destination's object. `luck`, from 0 to 1, decides whether
/// an easy one is left out; those that stay count for the others too.
fn loss(record: &Record, variables: &Variables, example: &Example, luck: f64) -> candle_core::Result<Vec<Tensor>> {
    let mut replay = Replay::new(record, variables);
    replay.is_simulated_room = example.is_simulated_room;
    let of_landmark = record.landmark.zip(example.landmark).map(|(node, index)| (node, Some(index)));
    let mut surprise = |(node, answer): (Node, Option<usize>)| {
        let values = record.tape.value(node);
        let chance = ((1.0 - answer.map_or(1.0 - values.sum(), |index| values[index])) / EASY).min(1.0);
        (luck < chance).then(|| {
            let probabilities = replay.tensor(node)?;
            let of_answer = match answer {
                Some(index) => probabilities.get(index)?,
                None => probabilities.sum_all()?.affine(-1.0, 1.0)?,
            };
            (of_answer + HOPELESS)?.log()? / -chance
        })
    };
    [(record.theme, example.target)].into_iter().chain(of_landmark).filter_map(&mut surprise).collect()
}

#[cfg(test)]
mod tests {
    use ostend_pipeline::{Config, Models};

    use super::*;
    use crate::machine::{bystander, simulated_cases};

    #[test]
    fn candle_computes_what_the_machine_does_and_its_gradient_is_the_slope_of_that() {
        let config = Config::default();
        let models = Models::load(&config).unwrap();
        let (lexicon, shipped) = models.grounding().unwrap();
        let cases = bystander::varied(simulated_cases(40, 7), 7);
        let examples: Vec<Example> = cases.iter().flat_map(|case| Example::all_of(case, &config, &models)).collect();
        let grounder = Grounder::new(Arc::clone(lexicon), Arc::new(shipped.clone()));
        let total = |variables: &Variables| {
            let of = |example: &Example| example.run(&grounder, true, |record| loss(&record, variables, example, 0.0));
            let losses: Vec<Tensor> = examples.iter().flat_map(|example| of(example).unwrap().unwrap()).collect();
            Tensor::stack(&losses, 0).unwrap().sum_all().unwrap()
        };
        let variables = Variables::of(shipped).unwrap();
        for example in &examples {
            example.run(&grounder, true, |record| {
                let Record { tape, theme, .. } = record;
                let replayed: Vec<f64> = Replay::new(&record, &variables).tensor(theme).unwrap().to_vec1().unwrap();
                assert!(replayed.iter().zip(tape.value(theme)).all(|(a, b)| (a - b).abs() < 1e-9));
            });
        }
        let gradients = total(&variables).backward().unwrap();
        let of_net = |net: Net| variables.networks[net as usize].all();
        for group in [variables.rows.clone(), of_net(Net::Attention), of_net(Net::Relation)] {
            const STEP: f64 = 1e-7;
            let (before, mut expected) = (total(&variables).to_scalar::<f64>().unwrap(), 0.0);
            for (variable, slopes) in group.iter().filter_map(|variable| Some((variable, gradients.get(variable)?))) {
                expected += STEP * slopes.sqr().unwrap().sum_all().unwrap().to_scalar::<f64>().unwrap();
                variable.set(&(variable.as_tensor() - (slopes * STEP).unwrap()).unwrap()).unwrap();
            }
            let fall = before - total(&variables).to_scalar::<f64>().unwrap();
            assert!(expected > 0.0 && (fall / expected - 1.0).abs() < 0.05, "{fall} against {expected}");
        }
    }
}
