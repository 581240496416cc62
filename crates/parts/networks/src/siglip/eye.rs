//! From a picture to its look.

use ostend_core::Invalid;

use super::{HEADS, Listed, NORM_EPSILON, Tower, WIDTH, activation, open, vocabulary, with_length};
use crate::runtime::{FeedForward, Linear, Norm, add, attend, columns};

/// The pixels along a side of a patch, and the patches along a side of the picture.
const PATCH: usize = 16;
const GRID: usize = 14;
/// The pixels along a side of the picture.
pub const SIDE: usize = PATCH * GRID;

/// The half of the network that sees.
pub struct Eye {
    /// The names that it was converted with.
    pub vocabulary: Vec<Listed>,
    patches: Linear,
    tower: Tower,
    /// One query sums the patches up.
    query: Vec<f32>,
    keys_and_values: Linear,
    summed: Linear,
    norm: Norm,
    feed_forward: FeedForward,
    /// The logarithm of the log odds that a cosine of one is worth, and the log odds of a cosine of zero.
    odds: Vec<f32>,
}

impl Eye {
    /// From [`super::Converted::eye`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Invalid> {
        let file = open(bytes)?;
        let (up, down) = (file.linear("head.up", WIDTH, 4 * WIDTH)?, file.linear("head.down", 4 * WIDTH, WIDTH)?);
        Ok(Self {
            vocabulary: vocabulary(&file)?,
            patches: file.exact_linear("patches", 3 * PATCH * PATCH, WIDTH)?,
            tower: Tower::load(&file, GRID * GRID)?,
            query: file.floats("head.query", WIDTH)?,
            keys_and_values: file.linear("head.in", WIDTH, 2 * WIDTH)?,
            summed: file.exact_linear("head.out", WIDTH, WIDTH)?,
            norm: file.norm("head.norm", WIDTH, NORM_EPSILON)?,
            feed_forward: FeedForward { up, activation, down },
            odds: file.floats("odds", 2)?,
        })
    }

    /// The numbers of an [`ostend_core::Look`]. `rgb` has the three bytes of each of [`SIDE`] by [`SIDE`] pixels.
    pub fn look(&self, rgb: &[u8]) -> Vec<f32> {
        let mut inputs = Vec::with_capacity(rgb.len());
        for (patch, channel) in (0..GRID * GRID).flat_map(|patch| (0..3).map(move |channel| (patch, channel))) {
            let pixel = |at: usize| (patch / GRID * PATCH + at / PATCH) * SIDE + patch % GRID * PATCH + at % PATCH;
            inputs.extend((0..PATCH * PATCH).map(|at| f32::from(rgb[3 * pixel(at) + channel]) / 127.5 - 1.0));
        }
        let memory = self.keys_and_values.apply(&self.tower.run(self.patches.apply(&inputs)));
        let [keys, values] = [0..WIDTH, WIDTH..2 * WIDTH].map(|half| columns(&memory, 2 * WIDTH, half));
        let mut whole = self.summed.apply(&attend(columns(&self.query, WIDTH, 0..WIDTH), keys, values, HEADS, &[]));
        let change = self.feed_forward.apply(&self.norm.apply(&whole));
        add(&mut whole, &change);
        [&with_length(whole, self.odds[0].exp())[..], &self.odds[1..]].concat()
    }
}
