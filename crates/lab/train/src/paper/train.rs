//! Section 5.1: Adam on the cross-entropy of the last distribution.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use candle_core::{D, DType, Device, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use ostend_cases::Case;
use ostend_core::Event;
use ostend_lexicon::Lexicon;
use ostend_pipeline::{Config, Models, Pipeline};

use crate::paper::embedding::{Embedding, WIDTH};
use crate::paper::graph::{self, Encoded, RELATIONS};
use crate::paper::observer::{Observer, Sample};
use crate::paper::steps::TYPES;
use crate::paper::weights::relation_embeddings;
use crate::paper::{Givens, Weights, machine};

/// The paper's share of samples kept for validation is one in five.
const VALIDATION_STRIDE: usize = 5;
/// Each W starts as this many times the identity, so that a word is most relevant to its own like. The factor
/// makes up for the tenth by which p scales each relevance among ten objects.
const INITIAL_GAIN: f64 = 10.0;
/// Keeps the loss of a hopeless sample finite.
const LEAST_PROBABILITY: f64 = 1e-4;

/// How to train.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// Passes over the samples. The one that leaves the best validation accuracy is kept.
    pub epochs: NonZeroUsize,
    /// Adam's. The paper's is 0.0001.
    pub learning_rate: f64,
    /// The paper's is 8.
    pub batch: NonZeroUsize,
}

impl Default for Schedule {
    /// Chosen, like the paper's, by validation accuracy.
    fn default() -> Self {
        Self {
            epochs: const { NonZeroUsize::new(30).unwrap() },
            learning_rate: 0.1,
            batch: const { NonZeroUsize::new(32).unwrap() },
        }
    }
}

/// A sample with the index of its target.
type Example = (Encoded, u32);

/// Learns from every turn that has an `expect.referent`. `progress` hears a line for each epoch.
pub fn train(
    config: &Config,
    models: &Models,
    cases: impl IntoIterator<Item = Case>,
    schedule: Schedule,
    mut progress: impl FnMut(String),
) -> Result<Weights> {
    let rate = schedule.learning_rate;
    ensure!(rate.is_finite() && rate > 0.0, "the learning rate must be above zero, not {rate}");
    let givens = Givens::load(config, models)?;
    let samples: Vec<_> = cases.into_iter().flat_map(|case| labelled_samples(&case, config, &givens)).collect();
    ensure!(
        samples.len() >= VALIDATION_STRIDE,
        "{} turns have a referent; {VALIDATION_STRIDE} are the least",
        samples.len()
    );
    let embedding = fit_embedding(&samples, &givens.lexicon);
    let (mut training, mut validation) = (Vec::new(), Vec::new());
    for (index, (sample, target)) in samples.iter().enumerate() {
        let part = if index % VALIDATION_STRIDE == 0 { &mut validation } else { &mut training };
        part.push((graph::encode(sample, &embedding, &givens.lexicon), *target));
    }

    let relations = relation_embeddings(&embedding, &givens.lexicon)?;
    let identity = (Tensor::eye(WIDTH, DType::F32, &Device::Cpu)? * INITIAL_GAIN)?;
    let w = Var::from_tensor(&Tensor::stack(&vec![identity; TYPES.len()], 0)?)?;
    let settings = ParamsAdamW { lr: schedule.learning_rate, weight_decay: 0.0, ..ParamsAdamW::default() };
    let (mut adam, mut random) = (AdamW::new(vec![w.clone()], settings)?, fastrand::Rng::with_seed(1));
    let mut best = (0.0, w.as_detached_tensor().copy()?);
    for epoch in 1..=schedule.epochs.get() {
        for batch in batches(&training, schedule.batch, &mut random) {
            let (p, targets) = predict(&w, &relations, &batch)?;
            adam.backward_step(&(p.gather(&targets, 1)? + LEAST_PROBABILITY)?.log()?.mean_all()?.neg()?)?;
        }
        let (current, mut right) = (w.as_detached_tensor().copy()?, 0.0);
        for batch in batches(&validation, schedule.batch, &mut random) {
            let (p, targets) = predict(&current, &relations, &batch)?;
            right += p.argmax_keepdim(D::Minus1)?.eq(&targets)?.to_dtype(DType::F32)?.sum_all()?.to_scalar::<f32>()?;
        }
        progress(format!(
            "epoch {epoch}: {:.1}% of {} held-out turns",
            100.0 * right / validation.len() as f32,
            validation.len()
        ));
        if right >= best.0 {
            best = (right, current);
        }
    }
    Ok(Weights { embedding, w: best.1 })
}

fn labelled_samples(case: &Case, config: &Config, givens: &Givens) -> Vec<(Sample, u32)> {
    let (mut perception, mut observer) = (Pipeline::new(config, &givens.perception), Observer::default());
    let (mut turns, mut samples, mut emitted) = (case.turns.iter(), Vec::new(), Vec::new());
    for (now, event) in case.events() {
        perception.handle(now, &event, &mut emitted);
        emitted.drain(..).for_each(|event| observer.see(&event));
        observer.see(&event);
        if let Event::Speech(utterance) = &event {
            let referent = turns.next().and_then(|turn| turn.expect.referent.as_ref());
            let sample = observer.sample(utterance, givens, true).ok().filter(|sample| !sample.steps.is_empty());
            samples.extend(sample.and_then(|sample| {
                let target = sample.scene.objects.iter().position(|object| Some(&object.id) == referent)?;
                // The rays are only for showing, and would be most of a sample.
                Some((Sample { density: None, ..sample }, target as u32))
            }));
        }
    }
    samples
}

/// The embedding is fitted to everyday things and to the samples' other attributes, and so favours no set of objects.
fn fit_embedding(samples: &[(Sample, u32)], lexicon: &Lexicon) -> Embedding {
    let objects = samples.iter().flat_map(|(sample, _)| &sample.scene.objects);
    let values = objects.flat_map(|object| [&object.colors, &object.shapes, &object.sizes]).flatten();
    let phrases = values.map(|value| value.label.as_str()).chain(RELATIONS).chain(lexicon.listed_things());
    Embedding::fit(phrases.flat_map(str::split_whitespace).collect::<BTreeSet<_>>(), lexicon)
}

/// In random order, each of samples with the same numbers of steps and objects.
fn batches<'a>(examples: &'a [Example], size: NonZeroUsize, random: &mut fastrand::Rng) -> Vec<Vec<&'a Example>> {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    examples.iter().for_each(|example| alike.entry((example.0.steps, example.0.objects)).or_default().push(example));
    alike.values_mut().for_each(|group| random.shuffle(group));
    let mut batches: Vec<_> = alike.values().flat_map(|group| group.chunks(size.get())).map(<[_]>::to_vec).collect();
    random.shuffle(&mut batches);
    batches
}

/// The last distributions, and the targets as a column.
fn predict(w: &Tensor, relations: &Tensor, batch: &[&Example]) -> Result<(Tensor, Tensor)> {
    let samples: Vec<_> = batch.iter().map(|(sample, _)| sample).collect();
    let targets = Tensor::from_iter(batch.iter().map(|(_, target)| *target), &Device::Cpu)?.unsqueeze(1)?;
    Ok((machine::run(w, relations, &samples)?.swap_remove(samples[0].steps), targets))
}
