//! A network over words in candle: its weights, its convolutional encoder and its training schedule.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use candle_core::{DType, Device, Result, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use fastrand::Rng;
use ostend_networks::parser::Vocabulary;
use ostend_networks::parser::shape::DILATIONS;

/// Of a batch, about.
pub(crate) const BATCH_WORDS: usize = 700;
const PEAK_LEARNING_RATE: f64 = 4e-3;
/// The share of training over which the rate climbs to its peak, before falling to zero.
const WARM_UP: f64 = 0.02;
const DROPOUT: f32 = 0.125;

/// Is applied between layers.
pub(crate) type Dropout<'a> = &'a mut dyn FnMut(Tensor) -> Result<Tensor>;

/// A network's weights, by name.
pub(crate) struct Weights(pub BTreeMap<String, Var>);

impl Weights {
    /// candle's CPU device cannot be seeded, so the weights are drawn here.
    pub fn initial(shapes: Vec<(String, [usize; 2])>, rng: &mut Rng) -> Result<Self> {
        let mut weights = BTreeMap::new();
        for (name, [rows, columns]) in shapes {
            let bound = match name.rsplit('.').next() {
                Some("table") => 0.2,
                Some("bias") => 0.0,
                _ => (1.5 / rows as f32).sqrt(),
            };
            let values = (0..rows * columns).map(|_| bound * (2.0 * rng.f32() - 1.0)).collect();
            weights.insert(name, Var::from_vec(values, (rows, columns), &Device::Cpu)?);
        }
        Ok(Self(weights))
    }

    pub fn optimiser(&self) -> Result<AdamW> {
        AdamW::new(
            self.0.values().cloned().collect(),
            ParamsAdamW { beta2: 0.98, weight_decay: 0.03, ..Default::default() },
        )
    }

    /// Writes the model's safetensors file.
    pub fn save(&self, format: u32, vocabulary: &Vocabulary, path: &Path) -> anyhow::Result<()> {
        let mut tensors = HashMap::from([
            ("format".to_owned(), Tensor::new(format, &Device::Cpu)?),
            ("vocabulary".to_owned(), Tensor::new(vocabulary.words().join("\n").as_bytes(), &Device::Cpu)?),
        ]);
        for (name, weight) in &self.0 {
            tensors.insert(name.clone(), weight.to_dtype(DType::F16)?);
        }
        let bytes = safetensors::serialize(&tensors, None)?;
        Ok(ostend_core::files::write_whole(path, |file| file.write_all(&bytes))?)
    }

    /// For each word, the sum of its `N` rows of a table.
    pub fn embed<const N: usize>(&self, table: &str, rows: impl Iterator<Item = [u32; N]>) -> Result<Tensor> {
        let rows: Vec<[u32; N]> = rows.collect();
        let by_slot = (0..N).flat_map(|slot| rows.iter().map(move |word| word[slot]));
        let found = self.0[&format!("{table}.table")].index_select(&Tensor::from_iter(by_slot, &Device::Cpu)?, 0)?;
        found.reshape((N, rows.len(), ()))?.sum(0)
    }

    pub fn linear(&self, name: &str, inputs: &Tensor) -> Result<Tensor> {
        let (weight, bias) = (&self.0[&format!("{name}.weight")], &self.0[&format!("{name}.bias")]);
        // As a product, the bias has a far quicker gradient in candle than as a broadcast.
        let ones = Tensor::ones((inputs.dim(0)?, 1), inputs.dtype(), &Device::Cpu)?;
        inputs.matmul(weight)? + ones.matmul(bias)?
    }

    /// The states of sentences of `length` words each, laid end to end, from their embeddings.
    pub fn encode(&self, embedded: Tensor, length: usize, dropout: Dropout) -> Result<Tensor> {
        let mut states = dropout(embedded)?;
        for (layer, dilation) in DILATIONS.into_iter().enumerate() {
            let windows = windows(&states, length, dilation)?;
            states = (dropout(self.linear(&format!("layer{layer}"), &windows)?.relu()?)? + states)?;
        }
        Ok(states)
    }
}

/// Each word's state beside those `dilation` words before and after it, with zeros past its sentence's ends.
/// This stands in for `conv1d`, whose weight gradient candle gets wrong for batches.
fn windows(states: &Tensor, length: usize, dilation: usize) -> Result<Tensor> {
    let rows = states.dim(0)?;
    let neighbours = (0..rows).flat_map(|row| {
        let before = if row % length >= dilation { row - dilation } else { rows };
        let after = if row % length + dilation < length { row + dilation } else { rows };
        [before, row, after].map(|row| row as u32)
    });
    let padded = states.pad_with_zeros(0, 0, 1)?;
    padded.index_select(&Tensor::from_iter(neighbours, &Device::Cpu)?, 0)?.reshape((rows, ()))
}

pub(crate) fn dropout(states: &Tensor, rng: &mut Rng) -> Result<Tensor> {
    let mut draws = vec![0_u8; states.elem_count()];
    rng.fill(&mut draws);
    let mask =
        draws.into_iter().map(|draw| if f32::from(draw) < 256.0 * DROPOUT { 0.0 } else { 1.0 / (1.0 - DROPOUT) });
    states * Tensor::from_vec(mask.collect(), states.shape(), &Device::Cpu)?
}

/// The learning rate once this share of training is `done`.
pub(crate) fn learning_rate(done: f64) -> f64 {
    PEAK_LEARNING_RATE * (done / WARM_UP).min(1.0 - done)
}

/// Batches of sentences of equal length, which need no padding.
pub(crate) fn batches<T: Clone>(mut sentences: Vec<T>, length: impl Fn(&T) -> usize, rng: &mut Rng) -> Vec<Vec<T>> {
    rng.shuffle(&mut sentences);
    sentences.sort_by_key(&length);
    let lengths = sentences.chunk_by(|a, b| length(a) == length(b));
    let mut batches: Vec<_> =
        lengths.flat_map(|same| same.chunks(BATCH_WORDS / length(&same[0]))).map(<[_]>::to_vec).collect();
    rng.shuffle(&mut batches);
    batches
}

#[cfg(test)]
impl Weights {
    /// Numbers that a model file holds exactly.
    pub fn exact(shapes: Vec<(String, [usize; 2])>, rng: &mut Rng) -> Self {
        let random = |(name, shape): (String, [usize; 2])| {
            let values = (0..shape[0] * shape[1]).map(|_| f32::from(rng.i8(-32..32)) / 256.0).collect();
            (name, Var::from_vec(values, &shape, &Device::Cpu).unwrap())
        };
        Self(shapes.into_iter().map(random).collect())
    }

    /// Some candle operations cut or miscompute gradients without an error.
    pub fn assert_gradients(self, rng: &mut Rng, loss: impl Fn(&Self) -> Result<Tensor>) {
        let widened = |var: Var| Var::from_tensor(&var.to_dtype(DType::F64).unwrap()).unwrap();
        let weights = Self(self.0.into_iter().map(|(name, var)| (name, widened(var))).collect());
        let measure = || loss(&weights).unwrap();
        let gradients = measure().backward().unwrap();
        for (name, var) in &weights.0 {
            let before = measure().to_scalar::<f64>().unwrap();
            let step =
                Tensor::from_iter((0..var.elem_count()).map(|_| 1e-7 * (rng.f64() - 0.5)), &Device::Cpu).unwrap();
            let step = step.reshape(var.shape()).unwrap();
            let predicted =
                (gradients.get(var).unwrap() * &step).unwrap().sum_all().unwrap().to_scalar::<f64>().unwrap();
            var.set(&(var.as_tensor() + step).unwrap()).unwrap();
            let measured = measure().to_scalar::<f64>().unwrap() - before;
            assert!((measured - predicted).abs() < 0.01 * predicted.abs() + 1e-13, "{name}: {measured} {predicted}");
        }
    }
}
