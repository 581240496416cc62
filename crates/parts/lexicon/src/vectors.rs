//! The word table distilled from a sentence encoder: one short int8 vector for each word. It is read in place.

use std::collections::BTreeMap;

use crate::sections;

const TAG: &str = "ostend vectors 1\n";
/// The length of a stored vector.
pub const DIMENSIONS: usize = 128;

/// Of unit length.
pub(crate) type WordVector = [f32; DIMENSIONS];

/// Takes an encoder's vectors to the table's.
#[derive(Clone, Debug)]
pub struct Projection {
    /// Subtracted from an encoder's vector, once that has unit length.
    pub mean: Vec<f32>,
    /// [`DIMENSIONS`] directions, each as long as `mean`, one after another.
    pub axes: Vec<f32>,
}

impl Projection {
    /// `None` if the vector is not of the encoder's length, or has no direction.
    pub(crate) fn apply(&self, encoded: &[f32]) -> Option<WordVector> {
        if encoded.len() != self.mean.len() {
            return None;
        }
        let length = dot(encoded, encoded).sqrt();
        let centred: Vec<_> = encoded.iter().zip(&self.mean).map(|(own, mean)| own / length - mean).collect();
        unit(std::array::from_fn(|axis| dot(&self.axes[axis * centred.len()..], &centred)))
    }
}

pub(crate) fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub(crate) fn unit(vector: [f32; DIMENSIONS]) -> Option<WordVector> {
    let length = dot(&vector, &vector).sqrt();
    length.is_normal().then(|| vector.map(|own| own / length))
}

/// The stored form of words with their vectors as the encoder gave them.
pub fn write_vectors(words: &BTreeMap<String, Vec<f32>>, projection: &Projection) -> Result<Vec<u8>, fst::Error> {
    let mut index = fst::MapBuilder::memory();
    let mut rows = Vec::new();
    for (word, vector) in words.iter().filter_map(|(word, encoded)| Some((word, projection.apply(encoded)?))) {
        index.insert(word, (rows.len() / DIMENSIONS) as u64)?;
        // Only the direction matters, so each row is stretched to fill the range and no scale is stored.
        let scale = f32::from(i8::MAX) / vector.iter().fold(0.0, |largest, own| own.abs().max(largest));
        rows.extend(vector.map(|own| ((own * scale).round() as i8).cast_unsigned()));
    }
    let bytes = |numbers: &[f32]| numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>();
    Ok(sections::write(TAG, &[&index.into_inner()?, &rows, &bytes(&projection.mean), &bytes(&projection.axes)]))
}

pub(crate) struct Vectors {
    words: fst::Map<&'static [u8]>,
    rows: &'static [[u8; DIMENSIONS]],
}

impl Vectors {
    pub fn english() -> Self {
        Self::read(include_bytes!("../../../../models/words/en/vectors.bin")).expect("a test loads the built-in table")
    }

    fn read(bytes: &'static [u8]) -> Option<Self> {
        let [words, rows, _mean, _axes] = sections::read(TAG, bytes)?;
        Some(Self { words: fst::Map::new(words).ok()?, rows: rows.as_chunks().0 })
    }

    pub fn get(&self, word: &str) -> Option<WordVector> {
        unit(self.rows.get(self.words.get(word)? as usize)?.map(|byte| f32::from(byte.cast_signed())))
    }
}
