//! Trains the reader's head for small talk: a logistic regression on what the reader makes of each line.

use std::collections::HashMap;

use anyhow::{Context, Result};
use candle_core::{DType, Device, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use fastrand::Rng;
use include_dir::File;
use ostend_networks::reader::{HASHED, Kind, Reader, Remark};
use strum::EnumCount;

use super::Example;
use super::talk::{BUILT_IN, Sources, Talk};

/// How many of the reader's own lines of each kind are borrowed, to show what is no small talk.
const BORROWED: [(Kind, usize); 12] = [
    (Kind::Talk, 900),
    (Kind::Request, 350),
    (Kind::Question, 150),
    (Kind::Statement, 50),
    (Kind::Stop, 50),
    (Kind::Yes, 25),
    (Kind::No, 25),
    (Kind::Again, 25),
    (Kind::OneMore, 25),
    (Kind::Resume, 25),
    (Kind::AskSight, 25),
    (Kind::AskLoad, 25),
];
/// Those counts are for this many lines of small talk.
const USUAL_LINES: usize = 1500;
/// Its shortest talk is often a greeting or thanks.
const SHORTEST_TALK: usize = 5;
const STEPS: usize = 100;
const RATE: f64 = 0.01;
const PENALTY: f64 = 4e-3;
/// A piece that is there counts as this many standard deviations of a state.
const WEIGHT_OF_A_PIECE: f64 = 5.0;
const FOLDS: usize = 5;
/// The probability from which a remark is counted in the report.
const SURE: f32 = 0.5;

/// The head's file. `progress` gets its cross-validated score for each label.
pub fn train_small_talk(reader: &Reader, language: &str, progress: &mut dyn FnMut(&str)) -> Result<Vec<u8>> {
    let own = BUILT_IN.get_file(format!("small/{language}.tsv")).and_then(File::contents_utf8);
    let mut lines: Vec<_> = own.context("this language has no small talk")?.lines().map(str::to_owned).collect();
    let mut talk = Talk::read(language, &Sources::default())?;
    talk.add_built_in(language)?;
    let (marked, scale) = (talk.marked_examples(&mut Rng::with_seed(0)), lines.len());
    for (kind, count) in BORROWED {
        let is_own =
            |line: &&Example| line.kinds == [kind] && (kind != Kind::Talk || line.words.len() >= SHORTEST_TALK);
        let own: Vec<_> = marked.iter().filter(is_own).collect();
        let some = own.iter().step_by((own.len() * USUAL_LINES).div_ceil(count * scale).max(1));
        lines.extend(some.map(|line| format!("other\t{}", line.bare())));
    }
    let example = |line: &str| {
        let (label, text) = line.split_once('\t')?;
        Some((reader.summary(text)?, label.parse::<Remark>().ok()?))
    };
    let examples = lines.iter().map(|line| example(line).with_context(|| format!("cannot use the line {line:?}")));
    let examples: Vec<_> = examples.collect::<Result<_>>()?;
    let mut guesses = Vec::new();
    for fold in 0..FOLDS {
        let part = |is_held: bool| examples.iter().enumerate().filter(move |(at, _)| (at % FOLDS == fold) == is_held);
        let [known, held] = [false, true].map(|is_held| Vec::from_iter(part(is_held).map(|(_, example)| example)));
        let (weights, bias) = fit(&known)?;
        let chances = candle_nn::ops::softmax(&inputs(&held)?.matmul(&weights)?.broadcast_add(&bias)?, 1)?;
        guesses.extend(held.iter().map(|(_, label)| *label).zip(chances.to_vec2::<f32>()?));
    }
    for &remark in <Remark as strum::VariantArray>::VARIANTS {
        let count = |is_own: bool, bar: f32| {
            guesses.iter().filter(|(label, all)| (*label == remark) == is_own && all[remark as usize] >= bar).count()
        };
        let (found, all, taken) = (count(true, SURE), count(true, 0.0), count(false, SURE));
        progress(&format!("{remark}: {found} of {all} held-out lines found, and {taken} others taken for it"));
    }
    let (weights, bias) = fit(&Vec::from_iter(&examples))?;
    let tensors = [("head.weight", weights.flatten_all()?), ("head.bias", bias)];
    Ok(safetensors::serialize(tensors, Some(HashMap::from([("small_talk".into(), "1".into())])))?)
}

fn inputs(examples: &[&(Vec<f32>, Remark)]) -> Result<Tensor> {
    let rows: Vec<f32> = examples.iter().flat_map(|(summary, _)| summary).copied().collect();
    Ok(Tensor::from_vec(rows, (examples.len(), examples[0].0.len()), &Device::Cpu)?)
}

/// Inputs are standardised for the fit, and that is folded into the weights.
fn fit(examples: &[&(Vec<f32>, Remark)]) -> Result<(Tensor, Tensor)> {
    let (rows, cpu) = (inputs(examples)?, &Device::Cpu);
    let (mean, spread) = (rows.mean_keepdim(0)?, (rows.var_keepdim(0)? + 1e-6)?.sqrt()?);
    let of_pieces = (Tensor::ones((1, HASHED), DType::F32, cpu)? / WEIGHT_OF_A_PIECE)?;
    let spread = Tensor::cat(&[spread.narrow(1, 0, rows.dim(1)? - HASHED)?, of_pieces], 1)?;
    let rows = rows.broadcast_sub(&mean)?.broadcast_div(&spread)?;
    let labels = Tensor::from_iter(examples.iter().map(|(_, label)| *label as u32), cpu)?;
    let weights = Var::zeros((rows.dim(1)?, Remark::COUNT), DType::F32, cpu)?;
    let bias = Var::zeros(Remark::COUNT, DType::F32, cpu)?;
    let settings = ParamsAdamW { lr: RATE, weight_decay: 0.0, ..ParamsAdamW::default() };
    let mut optimiser = AdamW::new(vec![weights.clone(), bias.clone()], settings)?;
    for _ in 0..STEPS {
        let loss = candle_nn::loss::cross_entropy(&rows.matmul(&weights)?.broadcast_add(&bias)?, &labels)?;
        optimiser.backward_step(&(loss + (weights.sqr()?.sum_all()? * PENALTY)?)?)?;
    }
    let weights = weights.detach().broadcast_div(&spread.t()?)?;
    let bias = (bias.detach() - mean.matmul(&weights)?.flatten_all()?)?;
    Ok((weights, bias))
}
