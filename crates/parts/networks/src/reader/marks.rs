//! The reader's probabilities for one utterance.

use std::ops::Range;

use rten_simd::SimdOp;
use rten_vecmath::Softmax;
use strum::{EnumCount, VariantArray};

use crate::reader::{Act, Kind, Part};

/// Where each of a word's outputs is, in a row of the network's last layer.
pub struct WordOutputs;

impl WordOutputs {
    /// One for each [`Part`].
    pub const PARTS: Range<usize> = 0..Part::COUNT;
    /// One for each [`Act`].
    pub const ACTS: Range<usize> = Part::COUNT..Part::COUNT + Act::COUNT;
    /// The log odds of [`WordMarks::begins`], [`WordMarks::essential`] and [`WordMarks::postponed`].
    pub const FLAGS: Range<usize> = Self::ACTS.end..Self::ACTS.end + 3;
    /// The length of the row.
    pub const COUNT: usize = Self::FLAGS.end;
}

/// What is made of an utterance. Its words are marked as if it were for the robot, whatever its kind.
#[derive(Clone, Debug)]
pub struct Marks {
    /// The probability of each [`Kind`].
    pub kinds: [f32; Kind::COUNT],
    /// In order.
    pub words: Vec<WordMarks>,
}

/// What is made of one word.
#[derive(Clone, Debug)]
pub struct WordMarks {
    /// The probability of each [`Part`].
    pub parts: [f32; Part::COUNT],
    /// That of each [`Act`], if the word is in a thing or a deed.
    pub acts: [f32; Act::COUNT],
    /// That it is the first of its span.
    pub begins: f32,
    /// That it must not be passed over, as the "oat" of "the oat milk" must not.
    pub essential: f32,
    /// That its command comes after those that are said later.
    pub postponed: f32,
}

impl Marks {
    pub(crate) fn from_outputs(kinds: &[f32], words: &[f32]) -> Self {
        let word = |row: &[f32]| {
            let [begins, essential, postponed] = [0, 1, 2].map(|at| 1.0 / (1.0 + (-row[WordOutputs::FLAGS][at]).exp()));
            let (parts, acts) = (softmax(&row[WordOutputs::PARTS]), softmax(&row[WordOutputs::ACTS]));
            WordMarks { parts, acts, begins, essential, postponed }
        };
        Self { kinds: softmax(kinds), words: words.chunks(WordOutputs::COUNT).map(word).collect() }
    }

    /// An utterance that is surely of this kind, with so many words, all aside.
    pub fn sure(kind: Kind, words: usize) -> Self {
        Self { kinds: only(kind as usize), words: vec![WordMarks::sure(Part::Aside, Act::Other); words] }
    }

    /// The probability that it is of one of these kinds.
    pub fn of_kinds(&self, kinds: &[Kind]) -> f64 {
        kinds.iter().map(|kind| f64::from(self.kinds[*kind as usize])).sum()
    }

    /// The likeliest kind.
    pub fn kind(&self) -> Kind {
        Kind::VARIANTS[likeliest(&self.kinds)]
    }
}

impl WordMarks {
    /// A word that surely has this part and act.
    pub fn sure(part: Part, act: Act) -> Self {
        Self { parts: only(part as usize), acts: only(act as usize), begins: 0.0, essential: 0.0, postponed: 0.0 }
    }

    /// The probability that its part passes the test.
    pub fn of_parts(&self, test: impl Fn(Part) -> bool) -> f64 {
        Part::VARIANTS.iter().zip(self.parts).filter(|(part, _)| test(**part)).map(|(_, p)| f64::from(p)).sum()
    }

    /// Its likeliest part.
    pub fn part(&self) -> Part {
        Part::VARIANTS[likeliest(&self.parts)]
    }
}

fn only<const N: usize>(index: usize) -> [f32; N] {
    std::array::from_fn(|other| f32::from(other == index))
}

fn softmax<const N: usize>(outputs: &[f32]) -> [f32; N] {
    let mut shares: [f32; N] = std::array::from_fn(|index| outputs[index]);
    Softmax::new_mut(&mut shares).dispatch();
    shares
}

pub(crate) fn likeliest(odds: &[f32]) -> usize {
    (0..odds.len()).max_by(|&a, &b| odds[a].total_cmp(&odds[b])).unwrap_or(0)
}
