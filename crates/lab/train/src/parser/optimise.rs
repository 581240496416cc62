//! The parser's training loop.

use std::collections::BTreeMap;

use anyhow::Result;
use candle_core::{Device, Tensor};
use candle_nn::Optimizer;
use candle_nn::loss::cross_entropy;
use fastrand::Rng;
use ostend_networks::parser::shape::{FORMAT, weight_shapes};
use ostend_networks::parser::{Features, Vocabulary};

use super::commands::Grammar;
use super::treebank::{Sentence, Word};
use super::{Options, network};
use crate::word_network::{BATCH_WORDS, Dropout, Weights, batches, dropout, learning_rate};

/// Longer sentences are rare in speech and slow to train on.
const MAX_WORDS: usize = 45;
/// Rarer words are known by their affixes alone.
const MIN_COUNT: usize = 3;
/// A word seen `n` times is hidden with chance `k / (k + n)` (Kiperwasser and Goldberg's word dropout)...
const HIDE_RARE: f64 = 1.5;
/// ...and any noun or adjective with this chance, since robots meet things that no treebank has.
const HIDE_OPEN_CLASS: f64 = 0.12;
/// Generated words for each treebank word, drawn afresh in every epoch.
const GENERATED_SHARE: f64 = 0.3;
/// Small treebanks get as many generated words as they have, up to this, or commands would be seen too seldom.
const ENOUGH_GENERATED: f64 = 100_000.0;

/// Trains a parser, and writes it.
pub(super) fn fit(
    treebanks: &[Vec<Sentence>],
    grammar: &Grammar,
    options: &Options,
    progress: &mut dyn FnMut(&str),
) -> Result<()> {
    let mut rng = Rng::with_seed(options.seed);
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for word in epoch(treebanks, grammar, &mut rng).into_iter().flat_map(|sentence| sentence.0) {
        *counts.entry(word.form).or_default() += 1;
    }
    let frequent = counts.iter().filter(|(_, count)| **count >= MIN_COUNT).map(|(word, _)| word.clone());
    let vocabulary = Vocabulary::new(frequent.collect());
    let weights = Weights::initial(weight_shapes(&vocabulary), &mut rng)?;
    let mut optimiser = weights.optimiser()?;

    for number in 0..options.epochs {
        let batches = batches(epoch(treebanks, grammar, &mut rng), |sentence| sentence.0.len(), &mut rng);
        let mut total = 0.0;
        for (index, batch) in batches.iter().enumerate() {
            let done = (number as f64 + (index as f64 + 0.5) / batches.len() as f64) / options.epochs as f64;
            optimiser.set_learning_rate(learning_rate(done));
            let words = batch.iter().flat_map(|sentence| &sentence.0);
            let features: Vec<Features> = words.map(|word| hide_some(word, &vocabulary, &counts, &mut rng)).collect();
            let loss = loss(&weights, batch, &features, &mut |states| dropout(&states, &mut rng))?;
            optimiser.backward_step(&(&loss * (features.len() as f64 / BATCH_WORDS as f64))?)?;
            total += loss.to_scalar::<f32>()?;
        }
        progress(&format!("epoch {} of {}: loss {:.3}", number + 1, options.epochs, total / batches.len() as f32));
    }
    weights.save(FORMAT, &vocabulary, &options.out)
}

/// Every treebank sentence and some fresh commands, half of them without their commas.
fn epoch(treebanks: &[Vec<Sentence>], grammar: &Grammar, rng: &mut Rng) -> Vec<Sentence> {
    let mut sentences: Vec<Sentence> = treebanks.iter().flatten().cloned().collect();
    let words: f64 = sentences.iter().map(|sentence| sentence.0.len() as f64).sum();
    let mut wanted = (GENERATED_SHARE * words).max(words.min(ENOUGH_GENERATED));
    while wanted > 0.0 {
        let generated = grammar.generate(rng).unwrap_or_default();
        wanted -= generated.0.len().max(1) as f64;
        sentences.push(generated);
    }
    let sentences = sentences.into_iter().map(|sentence| if rng.bool() { sentence.without_commas() } else { sentence });
    sentences.filter(|sentence| (1..=MAX_WORDS).contains(&sentence.0.len())).collect()
}

fn hide_some(word: &Word, vocabulary: &Vocabulary, counts: &BTreeMap<String, usize>, rng: &mut Rng) -> Features {
    let mut features = vocabulary.features(&word.form);
    let rare = HIDE_RARE / (HIDE_RARE + counts.get(&word.form).copied().unwrap_or(0) as f64);
    let open_class = matches!(ostend_networks::parser::TAGS[word.tag], "NOUN" | "ADJ");
    if rng.f64() < rare || (open_class && rng.f64() < HIDE_OPEN_CLASS) {
        features.word = 0;
    }
    features
}

fn loss(weights: &Weights, batch: &[Sentence], features: &[Features], dropout: Dropout) -> candle_core::Result<Tensor> {
    let length = batch[0].0.len();
    let labels = |label: &dyn Fn(usize, &Word) -> usize| -> Vec<u32> {
        batch.iter().flat_map(|sentence| &sentence.0).enumerate().map(|(row, word)| label(row, word) as u32).collect()
    };
    let against = |logits: &Tensor, labels: Vec<u32>| cross_entropy(logits, &Tensor::new(labels, &Device::Cpu)?);
    let scores = network::score(weights, features, length, dropout)?;
    let head_rows = labels(&|row, word| word.head.map_or(row, |head| row - row % length + head));
    against(&scores.tags, labels(&|_, word| word.tag))?
        + against(&scores.heads, labels(&|row, word| word.head.unwrap_or(row % length)))?
        + against(&network::relations(weights, &scores.states, &head_rows)?, labels(&|_, word| word.relation))?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parser_computes_what_was_trained() {
        let words: Vec<&str> = "now put the red cup on that zorb to the left of me".split(' ').collect();
        let vocabulary = Vocabulary::new(words[..6].iter().map(|word| (*word).to_owned()).collect());
        let weights = Weights::exact(weight_shapes(&vocabulary), &mut Rng::with_seed(5));
        let file = tempfile::NamedTempFile::new().unwrap();
        weights.save(FORMAT, &vocabulary, file.path()).unwrap();
        let analysis =
            ostend_networks::parser::Parser::from_bytes(&std::fs::read(&file).unwrap()).unwrap().analyse(&words);

        let features: Vec<Features> = words.iter().map(|word| vocabulary.features(word)).collect();
        let scores = network::score(&weights, &features, words.len(), &mut Ok).unwrap();
        let [tags, heads] = [scores.tags, scores.heads]
            .map(|logits| candle_nn::ops::softmax(&logits, 1).unwrap().to_vec2::<f32>().unwrap());
        for word in 0..words.len() {
            for (head, p) in heads[word].iter().enumerate() {
                assert!((analysis.head_probability(word, head) - f64::from(*p)).abs() < 1e-4, "{word} on {head}");
            }
            for (tag, p) in ostend_networks::parser::TAGS.into_iter().zip(&tags[word]) {
                assert!((analysis.tag_probability(word, &[tag]) - f64::from(*p)).abs() < 1e-4, "{word} as {tag}");
            }
        }
    }

    #[test]
    fn every_weight_has_the_gradient_that_a_small_step_measures() {
        let mut rng = Rng::with_seed(3);
        let grammar = Grammar::english();
        let sentences = std::iter::repeat_with(|| grammar.generate(&mut rng)).flatten();
        let batch: Vec<Sentence> = sentences.filter(|sentence| sentence.0.len() == 10).take(2).collect();
        let words = || batch.iter().flat_map(|sentence| &sentence.0);
        let vocabulary = Vocabulary::new(words().map(|word| word.form.clone()).collect());
        let features: Vec<Features> = words().map(|word| vocabulary.features(&word.form)).collect();
        let weights = Weights::initial(weight_shapes(&vocabulary), &mut rng).unwrap();
        weights.assert_gradients(&mut rng, |weights| loss(weights, &batch, &features, &mut Ok));
    }
}
