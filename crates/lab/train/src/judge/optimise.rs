//! The judge's network in candle, and its training loop.

use std::collections::BTreeMap;

use candle_core::{D, Device, Result, Tensor};
use candle_nn::Optimizer;
use candle_nn::ops::softmax;
use fastrand::Rng;
use ostend_judge::shape::{HERE, KINDS, PARTS, VECTOR_WIDTH, Word, weight_shapes};
use ostend_parser::Vocabulary;

use super::examples::Example;
use super::variation::Things;
use crate::word_network::{BATCH_WORDS, Dropout, Weights, batches, dropout, learning_rate};

/// Rarer words are known by their affixes, cues and vector alone.
const MIN_COUNT: usize = 5;
/// A word seen `n` times is hidden with chance `k / (k + n)`, and any word with the second chance, so that the network
/// learns what to make of words that it never saw.
const HIDE_RARE: f64 = 10.0;
const HIDE_ANY: f64 = 0.04;
/// An utterance's kind counts as much as the parts of this many words.
const KIND_WEIGHT: f64 = 4.0;

pub(super) fn fit(
    examples: &[Example],
    epochs: usize,
    rng: &mut Rng,
    progress: &mut dyn FnMut(&str),
) -> Result<(Weights, Vocabulary)> {
    let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
    for (word, _) in examples.iter().flat_map(|example| &example.words) {
        word.cues.iter().chain([&word.form]).for_each(|text| *counts.entry(text).or_default() += 1);
    }
    let frequent = counts.iter().filter(|(_, count)| **count >= MIN_COUNT).map(|(text, _)| (*text).clone());
    let (vocabulary, things) =
        (Vocabulary::new(frequent.chain(HERE.map(str::to_owned)).collect()), Things::of(examples));
    let weights = Weights::initial(weight_shapes(&vocabulary), rng)?;
    let mut optimiser = weights.optimiser()?;
    for number in 0..epochs {
        let varied: Vec<Example> = examples.iter().map(|example| things.vary(example, rng)).collect();
        // Two at a time: a step costs the whole table, however few of its rows were used.
        let batches = batches(varied.iter().collect(), |example| example.words.len(), rng);
        let steps = batches.chunks(2);
        let (count, mut total) = (steps.len(), 0.0);
        for (index, step) in steps.enumerate() {
            optimiser.set_learning_rate(learning_rate(
                (number as f64 + (index as f64 + 0.5) / count as f64) / epochs as f64,
            ));
            let mut losses = Vec::new();
            for batch in step {
                let is_hidden =
                    |word: &Word| rng.f64() < HIDE_ANY + HIDE_RARE / (HIDE_RARE + counts[&word.form] as f64);
                let hidden: Vec<bool> = words(batch).map(is_hidden).collect();
                losses.push(loss(&weights, &vocabulary, batch, &hidden, &mut |states| dropout(&states, rng))?);
            }
            let loss = Tensor::stack(&losses, 0)?.mean_all()?;
            optimiser.backward_step(&loss)?;
            total += loss.to_scalar::<f32>()?;
        }
        progress(&format!("epoch {} of {epochs}: loss {:.4}", number + 1, total / count as f32));
    }
    Ok((weights, vocabulary))
}

fn words<'a>(batch: &[&'a Example]) -> impl Iterator<Item = &'a Word> {
    batch.iter().flat_map(|example| &example.words).map(|(word, _)| word)
}

/// The probability of each kind for each utterance, and of each part for each word. `hidden` words count as unknown.
fn odds(
    weights: &Weights,
    vocabulary: &Vocabulary,
    batch: &[&Example],
    hidden: &[bool],
    dropout: Dropout,
) -> Result<[Tensor; 2]> {
    let rows = words(batch).zip(hidden).map(|(word, is_hidden)| {
        let [tag, listed, lexical] = word.cues.each_ref().map(|cue| vocabulary.row(cue));
        [if *is_hidden { 0 } else { vocabulary.row(&word.form) }, tag, listed, lexical]
    });
    let affixes = words(batch).map(|word| vocabulary.features(&word.form).affixes);
    let embedded = (weights.embed("words", rows)? + weights.embed("affixes", affixes)?)?;
    let vectors = words(batch).flat_map(|word| word.vector.unwrap_or([0.0; VECTOR_WIDTH])).collect();
    let vectors = Tensor::from_vec(vectors, (hidden.len(), VECTOR_WIDTH), &Device::Cpu)?.to_dtype(embedded.dtype())?;
    let length = batch[0].words.len();
    let states = weights.encode((embedded + weights.linear("vector", &vectors)?)?, length, dropout)?;
    let evidence = weights.linear("evidence", &states)?.reshape((batch.len(), length, ()))?;
    // By `gather`, since the gradient of `max` goes to every word that ties.
    let strongest = evidence.gather(&evidence.argmax_keepdim(1)?, 1)?.squeeze(1)?.relu()?;
    Ok([
        softmax(&weights.linear("kinds", &strongest)?, D::Minus1)?,
        softmax(&weights.linear("parts", &states)?, D::Minus1)?,
    ])
}

/// Cross-entropy, where a word that may have several parts is right with any of them.
fn loss(
    weights: &Weights,
    vocabulary: &Vocabulary,
    batch: &[&Example],
    hidden: &[bool],
    dropout: Dropout,
) -> Result<Tensor> {
    let [kinds, parts] = odds(weights, vocabulary, batch, hidden, dropout)?;
    let surprise = |odds: &Tensor, is_right: Vec<u8>| {
        let is_right = Tensor::from_vec(is_right, odds.shape(), &Device::Cpu)?.to_dtype(odds.dtype())?;
        ((odds * is_right)?.sum(1)? + 1e-7)?.log()?.sum_all()?.neg()
    };
    let right_kinds = batch.iter().flat_map(|example| KINDS.iter().map(|kind| u8::from(*kind == example.kind)));
    let labels = batch.iter().flat_map(|example| &example.words);
    let right_parts = labels.flat_map(|(_, allowed)| PARTS.iter().map(|part| u8::from(allowed.contains(part))));
    ((surprise(&kinds, right_kinds.collect())? * KIND_WEIGHT)? + surprise(&parts, right_parts.collect())?)?
        / BATCH_WORDS as f64
}

#[cfg(test)]
mod tests {
    use ostend_core::UtteranceKind;
    use ostend_judge::Judge;
    use ostend_judge::shape::FORMAT;

    use super::*;

    fn example(text: &str, kind: UtteranceKind) -> Example {
        let word = |(index, form): (usize, &str)| {
            let vector = (index % 2 == 0).then(|| std::array::from_fn(|axis| ((axis + index) % 5) as f32 / 16.0));
            let cues = ["#NOUN", "#", "#thing"].map(str::to_owned);
            (Word { form: form.to_owned(), cues, vector }, &PARTS[index % 3..][..2])
        };
        Example { kind, is_overheard: false, words: text.split(' ').enumerate().map(word).collect() }
    }

    fn vocabulary() -> Vocabulary {
        Vocabulary::new(["#NOUN", "#thing", "put", "the", "cup"].map(str::to_owned).to_vec())
    }

    #[test]
    fn the_judge_computes_what_was_trained() {
        let (example, vocabulary) =
            (example("now put the red cup on that zorb to my left", UtteranceKind::Talk), vocabulary());
        let weights = Weights::exact(weight_shapes(&vocabulary), &mut Rng::with_seed(5));
        let file = tempfile::NamedTempFile::new().unwrap();
        weights.save(FORMAT, &vocabulary, file.path()).unwrap();
        let judge = Judge::from_bytes(&std::fs::read(&file).unwrap()).unwrap();
        let run = judge.odds(&words(&[&example]).cloned().collect::<Vec<_>>());
        let trained = odds(&weights, &vocabulary, &[&example], &[false; 11], &mut Ok).unwrap();
        for (run, trained) in [run.kinds, run.parts.concat()].into_iter().zip(trained) {
            let trained = trained.flatten_all().unwrap().to_vec1::<f32>().unwrap();
            assert_eq!(run.len(), trained.len());
            assert!(run.iter().zip(&trained).all(|(a, b)| (a - b).abs() < 1e-4), "{run:?} {trained:?}");
        }
    }

    #[test]
    fn every_weight_has_the_gradient_that_a_small_step_measures() {
        let batch = [
            example("put the cup in the big red box now", UtteranceKind::Request),
            example("i put the cup away for you last night", UtteranceKind::Talk),
        ];
        let (mut rng, vocabulary) = (Rng::with_seed(3), vocabulary());
        let weights = Weights::initial(weight_shapes(&vocabulary), &mut rng).unwrap();
        weights
            .assert_gradients(&mut rng, |weights| loss(weights, &vocabulary, &batch.each_ref(), &[false; 18], &mut Ok));
    }
}
