//! The reader's last layers and its heads in candle, and their loss.

use std::collections::HashMap;

use anyhow::Result;
use candle_core::{D, DType, Device, Tensor, Var};
use candle_nn::ops::{layer_norm_slow, log_softmax, softmax};
use ostend_networks::reader::{Kind, Reader, WordOutputs};
use ostend_networks::runtime::LARGEST_WEIGHT;
use safetensors::SafeTensors;
use safetensors::tensor::TensorView;
use strum::EnumCount;

use super::example::Example;
use crate::word_network::Weights;

/// The layers that are tuned. Those below them know words, and these what is done with them.
const TUNED_LAYERS: usize = 2;
const NORM_EPSILON: f32 = 1e-12;
/// What a word counts for, beside the kind of its utterance.
const WORD_WEIGHT: f64 = 0.3;
/// The log of a probability of nothing, kept finite for the gradients' sake.
const NEVER: f32 = -1e4;

/// An example as the tuned layers get it.
#[derive(Clone)]
pub(super) struct Input<'a> {
    pub example: &'a Example,
    /// Of each piece, after the layers that are not tuned.
    pub states: Vec<f32>,
    pub firsts: Vec<usize>,
    pub pieces: usize,
}

pub(super) struct Top<'a> {
    reader: &'a Reader,
    pub weights: Weights,
}

impl<'a> Top<'a> {
    pub fn of(reader: &'a Reader) -> Result<Self> {
        let (file, mut top) =
            (SafeTensors::deserialize(reader.bytes())?, Self { reader, weights: Weights(Default::default()) });
        let mut prefixes: Vec<String> = top.layers().map(|layer| format!("layer{layer}.")).collect();
        prefixes.extend(["kinds.".into(), "words.".into()]);
        let floats = |name: &str| -> Result<Tensor> {
            let view = file.tensor(name)?;
            let values: Vec<f32> = match view.dtype() {
                safetensors::Dtype::I8 => view.data().iter().map(|byte| byte.cast_signed().into()).collect(),
                _ => view.data().as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes)).collect(),
            };
            Ok(Tensor::from_vec(values, ((), view.shape()[view.shape().len() - 1]), &Device::Cpu)?)
        };
        for name in file.names().into_iter().filter(|name| prefixes.iter().any(|prefix| name.starts_with(prefix))) {
            let values = match name.rsplit_once('.') {
                Some((_, "scale")) => continue,
                Some((layer, "weight")) => floats(name)?.broadcast_mul(&floats(&format!("{layer}.scale"))?)?,
                _ => floats(name)?,
            };
            top.weights.0.insert(name.to_owned(), Var::from_tensor(&values)?);
        }
        Ok(top)
    }

    fn layers(&self) -> std::ops::Range<usize> {
        self.reader.depth().saturating_sub(TUNED_LAYERS)..self.reader.depth()
    }

    /// `None` if it is too long to be read.
    pub fn input<'e>(&self, example: &'e Example) -> Option<Input<'e>> {
        let pieces = self.reader.pieces(&example.forms()).ok()?;
        let states = self.reader.states(&pieces, self.layers().start);
        Some(Input { example, states, pieces: pieces.ids.len(), firsts: pieces.firsts })
    }

    /// The outputs for the kinds and for the words. The inputs are laid end to end, and attention keeps them apart.
    pub fn outputs(&self, batch: &[Input]) -> candle_core::Result<(Tensor, Tensor)> {
        let (heads, dtype) = (self.reader.heads(), self.weights.0["kinds.bias"].dtype());
        let owners: Vec<usize> = batch.iter().enumerate().flat_map(|(row, input)| vec![row; input.pieces]).collect();
        let by_piece = |rows: &[usize], value: &dyn Fn(usize, usize) -> f32| {
            let values = rows.iter().flat_map(|row| owners.iter().map(move |owner| value(*row, *owner)));
            Tensor::from_iter(values, &Device::Cpu)?.reshape((rows.len(), ()))?.to_dtype(dtype)
        };
        let apart = by_piece(&owners, &|row, owner| if row == owner { 0.0 } else { NEVER })?;
        let states = Tensor::from_iter(batch.iter().flat_map(|input| &input.states).copied(), &Device::Cpu)?;
        let mut states = states.reshape((owners.len(), ()))?.to_dtype(dtype)?;
        for layer in self.layers() {
            let linear = |name: &str, inputs: &Tensor| self.weights.linear(&format!("layer{layer}.{name}"), inputs);
            let norm = |name: &str, inputs: Tensor| {
                let [gain, bias] = ["gain", "bias"].map(|part| &self.weights.0[&format!("layer{layer}.{name}.{part}")]);
                layer_norm_slow(&inputs, gain, bias, NORM_EPSILON)
            };
            let projected = linear("attention_in", &states)?.reshape((owners.len(), 3 * heads, ()))?.transpose(0, 1)?;
            let third = |index: usize| projected.narrow(0, index * heads, heads)?.contiguous();
            let scores = (third(0)? * (projected.dim(2)? as f64).powf(-0.5))?.matmul(&third(1)?.t()?)?;
            let shares = softmax(&scores.broadcast_add(&apart)?, D::Minus1)?;
            let attended = shares.matmul(&third(2)?)?.transpose(0, 1)?.reshape(states.shape())?;
            states = norm("attention_norm", (linear("attention_out", &attended)? + states)?)?;
            states = norm("norm", (linear("down", &linear("up", &states)?.gelu_erf()?)? + states)?)?;
        }
        let firsts = batch.iter().enumerate().flat_map(|(row, input)| {
            let start = owners.partition_point(|owner| *owner < row);
            input.firsts.iter().map(move |at| (start + at) as u32)
        });
        let words = states.index_select(&Tensor::from_iter(firsts, &Device::Cpu)?, 0)?;
        let rows: Vec<usize> = (0..batch.len()).collect();
        let means =
            by_piece(&rows, &|row, owner| f32::from(row == owner) / batch[row].pieces as f32)?.matmul(&states)?;
        Ok((self.weights.linear("kinds", &means)?, self.weights.linear("words", &words)?))
    }

    /// The reader's file with these weights in it.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut changed: HashMap<String, Vec<u8>> = HashMap::new();
        let bytes = |floats: &Tensor| -> Result<Vec<u8>> {
            Ok(floats.flatten_all()?.to_vec1::<f32>()?.into_iter().flat_map(f32::to_le_bytes).collect())
        };
        for (name, values) in &self.weights.0 {
            let Some(layer) = name.strip_suffix(".weight") else {
                changed.insert(name.clone(), bytes(values)?);
                continue;
            };
            let scales = (values.abs()?.max_keepdim(0)?.maximum(f32::EPSILON)? / f64::from(LARGEST_WEIGHT))?;
            let whole = values.broadcast_div(&scales)?.round()?.flatten_all()?.to_vec1::<f32>()?;
            changed.insert(name.clone(), whole.into_iter().map(|value| (value as i8).cast_unsigned()).collect());
            changed.insert(format!("{layer}.scale"), bytes(&scales)?);
        }
        let (file, (_, header)) =
            (SafeTensors::deserialize(self.reader.bytes())?, SafeTensors::read_metadata(self.reader.bytes())?);
        let tensor = |(name, view): (&str, TensorView)| -> Result<_> {
            let data = changed.get(name).map_or(file.tensor(name)?.data(), Vec::as_slice);
            Ok((name.to_owned(), TensorView::new(view.dtype(), view.shape().to_vec(), data)?))
        };
        Ok(safetensors::serialize(file.iter().map(tensor).collect::<Result<Vec<_>>>()?, header.metadata().clone())?)
    }
}

/// The summed cross-entropy of these outputs with the labels, or where an input has no labels for its words, with what was
/// output for them `before`.
pub(super) fn loss(batch: &[Input], (kinds, words): &(Tensor, Tensor), before: &Tensor) -> candle_core::Result<Tensor> {
    let allowed = batch.iter().flat_map(|input| {
        (0..Kind::COUNT)
            .map(|kind| if input.example.kinds.iter().any(|own| *own as usize == kind) { 0.0 } else { NEVER })
    });
    let allowed = Tensor::from_iter(allowed, &Device::Cpu)?.reshape(kinds.shape())?.to_dtype(kinds.dtype())?;
    let of_kinds = (log_softmax(kinds, 1)? + allowed)?.log_sum_exp(1)?.sum_all()?;
    let mut wanted: Vec<Vec<f32>> = log_probabilities(before)?.exp()?.to_dtype(DType::F32)?.to_vec2()?;
    let labels = batch
        .iter()
        .flat_map(|input| input.example.words.iter().map(|(_, label)| input.example.has_spans.then_some(label)));
    for (row, label) in wanted.iter_mut().zip(labels) {
        let Some(label) = label else { continue };
        row.fill(0.0);
        row[label.part as usize] = 1.0;
        label.act.into_iter().for_each(|act| row[WordOutputs::ACTS.start + act as usize] = 1.0);
        for (flag, holds) in WordOutputs::FLAGS.zip(label.flags()) {
            holds.into_iter().for_each(|holds| row[if holds { flag } else { flag + WordOutputs::FLAGS.len() }] = 1.0);
        }
    }
    let of_words =
        (log_probabilities(words)? * Tensor::new(wanted, &Device::Cpu)?.to_dtype(words.dtype())?)?.sum_all()?;
    (of_kinds + (of_words * WORD_WEIGHT)?)?.neg()
}

/// For each word, those of its parts, its acts and its flags, and then those of the flags' opposites.
fn log_probabilities(words: &Tensor) -> candle_core::Result<Tensor> {
    let [parts, acts, flags] = [WordOutputs::PARTS, WordOutputs::ACTS, WordOutputs::FLAGS]
        .map(|range| words.narrow(1, range.start, range.len()));
    let flags = flags?;
    let both = log_softmax(&Tensor::stack(&[&flags, &flags.zeros_like()?], 1)?, 1)?.flatten_from(1)?;
    Tensor::cat(&[log_softmax(&parts?, 1)?, log_softmax(&acts?, 1)?, both], 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_layers_that_are_tuned_are_those_that_run() {
        let reader = Reader::from_bytes(&include_bytes!("../../../../../models/reader-en.safetensors")[..]).unwrap();
        let examples =
            ["well, maybe that one", "put the cup on the plate"].map(|text| Example::unmarked(&[Kind::Talk], text));
        let top = Top::of(&reader).unwrap();
        let (kinds, words) = top.outputs(&examples.each_ref().map(|example| top.input(example).unwrap())).unwrap();
        let kinds: Vec<Vec<f32>> = softmax(&kinds, 1).unwrap().to_vec2().unwrap();
        let words: Vec<Vec<f32>> = log_probabilities(&words).unwrap().exp().unwrap().to_vec2().unwrap();
        for reader in [&reader, &Reader::from_bytes(top.to_bytes().unwrap()).unwrap()] {
            let marks = examples.each_ref().map(|example| reader.read(&example.forms()).unwrap());
            let in_eight_bits = marks
                .iter()
                .map(|own| &own.kinds[..])
                .chain(marks.iter().flat_map(|own| &own.words).map(|word| &word.parts[..]));
            for (rounded, floats) in in_eight_bits.zip(kinds.iter().chain(&words)) {
                assert!(rounded.iter().zip(floats).all(|(a, b)| (a - b).abs() < 0.06), "{rounded:?} {floats:?}");
            }
        }
    }
}
