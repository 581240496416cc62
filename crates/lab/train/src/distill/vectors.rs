//! Distils the word table from a sentence encoder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};
use nalgebra::DMatrix;
use ostend_lexicon::format::{DIMENSIONS, Projection, write_vectors};
use ostend_lexicon::{Lexicon, normalize};

use crate::distill::senses::Chooser;
use crate::distill::wordnet::{Nouns, Offset};

/// Classes whose thousands of members nobody asks a robot for by a rare name: person, location, body part, plant.
const LEFT_OUT: [Offset; 4] = [7846, 27_167, 5_220_461, 17_222];
/// Shorter tokens are abbreviations and fragments.
const MIN_TOKEN_LETTERS: usize = 3;
/// How many words go to the encoder at once, which is how often it can report progress.
const CHUNK: usize = 2048;

/// Builds the bytes of `models/words/en/vectors.bin`.
///
/// The table holds the things of the WordNet 3.0 database in the folder `wordnet` and of the built-in word files,
/// and those of the encoder's `tokens` that no dictionary has, which are mostly names and brands.
/// `encode` gives one vector for each word; `progress` hears how many words are done, and of how many.
pub fn build_vectors(
    wordnet: &Path,
    tokens: &[String],
    encode: impl Fn(&[&str]) -> Result<Vec<Vec<f32>>>,
    progress: impl Fn(usize, usize),
) -> Result<Vec<u8>> {
    let lexicon = Lexicon::builtin();
    let mut words = wordnet_things(wordnet)?;
    words.extend(lexicon.listed_things().map(str::to_owned));
    let is_word = |token: &&String| token.len() >= MIN_TOKEN_LETTERS && token.bytes().all(|b| b.is_ascii_lowercase());
    words
        .extend(tokens.iter().filter(is_word).filter(|token| !lexicon.knows(token) || lexicon.is_noun(token)).cloned());

    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let mut encoded = BTreeMap::new();
    for chunk in words.chunks(CHUNK) {
        encoded.extend(chunk.iter().map(|word| (*word).to_owned()).zip(encode(chunk)?));
        progress(encoded.len(), words.len());
    }
    let projection = principal_axes(&encoded.values().map(Vec::as_slice).collect::<Vec<_>>())?;
    Ok(write_vectors(&encoded, &projection)?)
}

fn wordnet_things(wordnet: &Path) -> Result<BTreeSet<String>> {
    let nouns = Nouns::read(wordnet)?;
    let chooser = Chooser::new(&nouns)?;
    let mut things = BTreeSet::new();
    for word in nouns.senses.keys() {
        let Some(&(offset, _)) = chooser.choose(word)?.senses.first() else { continue };
        let is_latin = |lemma: &String| lemma.contains('_') && lemma.starts_with(char::is_uppercase);
        let is_plain = nouns.synsets[&offset].lemmas.iter().any(|lemma| normalize(lemma) == *word && !is_latin(lemma));
        if is_plain && !nouns.lineage(offset).iter().any(|class| LEFT_OUT.contains(class)) {
            things.insert(word.clone());
        }
    }
    Ok(things)
}

/// The mean of the vectors' directions, and the axes along which they vary most.
fn principal_axes(vectors: &[&[f32]]) -> Result<Projection> {
    let width = vectors.first().map_or(0, |vector| vector.len());
    ensure!(
        width >= DIMENSIONS && vectors.iter().all(|own| own.len() == width && own.iter().all(|x| x.is_finite())),
        "the encoder must give finite vectors of one length, at least {DIMENSIONS}"
    );
    let mut columns = DMatrix::from_vec(width, vectors.len(), vectors.concat());
    for mut column in columns.column_iter_mut() {
        column.try_normalize_mut(0.0);
    }
    let mean = columns.column_mean();
    columns.column_iter_mut().for_each(|mut column| column -= &mean);
    let eigen = (&columns * columns.transpose()).symmetric_eigen();
    let mut order: Vec<_> = (0..width).collect();
    order.sort_by(|&a, &b| eigen.eigenvalues[b].total_cmp(&eigen.eigenvalues[a]));
    let axes = eigen.eigenvectors.select_columns(&order[..DIMENSIONS]);
    Ok(Projection { mean: mean.as_slice().to_vec(), axes: axes.as_slice().to_vec() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_axis_is_the_one_along_which_the_vectors_vary() {
        let vectors = [1.0, -1.0].map(|sign| [vec![0.0; DIMENSIONS], vec![3.0, 4.0 * sign]].concat());
        let projection = principal_axes(&[&vectors[0], &vectors[1]]).unwrap();
        assert!((projection.mean[DIMENSIONS] - 0.6).abs() < 1e-6);
        assert!((projection.axes[DIMENSIONS + 1].abs() - 1.0).abs() < 1e-6);
        assert!(principal_axes(&[&[1.0, 2.0]]).is_err());
    }
}
