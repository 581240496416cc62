//! Attention's keys and values, kept as the inner loop wants them so that more can be added without copying.

use candle_core::{Result, Tensor};
use rayon::prelude::*;

use super::kernel::{LANES, SHORT, TALL, product, softmax, transposed};
use super::rows::map_rows;

/// The width of a head, in every size of Whisper.
pub const HEAD: usize = 64;
/// The bias of a key that a query may not see.
pub const HIDDEN: f32 = -1e9;

#[derive(Default)]
pub struct Memory {
    heads: Vec<Head>,
    length: usize,
}

#[derive(Default)]
struct Head {
    keys: Vec<[[f32; LANES]; HEAD]>,
    values: [Vec<[f32; LANES]>; HEAD / LANES],
}

impl Memory {
    pub fn extend(&mut self, keys: &Tensor, values: &Tensor) -> Result<()> {
        let (count, width) = keys.dims2()?;
        let (keys, values) = (keys.flatten_all()?.to_vec1::<f32>()?, values.flatten_all()?.to_vec1::<f32>()?);
        self.heads.resize_with(width / HEAD, Head::default);
        let scale = (HEAD as f32).sqrt().recip();
        for (index, head) in self.heads.iter_mut().enumerate() {
            head.keys.resize((self.length + count).div_ceil(LANES), [[0.0; LANES]; HEAD]);
            for ((key, value), at) in keys.chunks(width).zip(values.chunks(width)).zip(self.length..) {
                for (lanes, key) in head.keys[at / LANES].iter_mut().zip(&key[index * HEAD..]) {
                    lanes[at % LANES] = key * scale;
                }
                for (panel, lanes) in head.values.iter_mut().zip(value[index * HEAD..].as_chunks().0) {
                    panel.push(*lanes);
                }
            }
        }
        self.length += count;
        Ok(())
    }

    /// `biases` has one for each key: for all queries, or for one after another.
    pub fn attend(&self, queries: &Tensor, biases: &[f32]) -> Result<Tensor> {
        map_rows(queries, |values, rows| match rows {
            1 => self.tiled::<1>(values, biases),
            ..=SHORT => self.tiled::<SHORT>(values, biases),
            _ => self.tiled::<TALL>(values, biases),
        })
    }

    /// How one head spreads a query's attention over the keys.
    pub fn attention(&self, head: usize, query: &[f32], biases: &[f32]) -> Vec<f32> {
        self.weights::<1>(head, query, [biases].into_iter())
    }

    fn tiled<const ROWS: usize>(&self, queries: &[f32], biases: &[f32]) -> Vec<f32> {
        let (width, mut all) = (self.heads.len() * HEAD, vec![0.0; queries.len()]);
        let tiles = all.par_chunks_mut(ROWS * width).zip(queries.par_chunks(ROWS * width));
        tiles.enumerate().for_each(|(tile, (out, queries))| {
            let biases = biases.chunks(self.length).cycle().skip(tile * ROWS % (biases.len() / self.length));
            let mixed = |(index, head): (usize, &Head)| {
                let weights = self.weights::<ROWS>(index, queries, biases.clone());
                let weights = transposed::<ROWS>(weights.chunks(self.length));
                head.values.each_ref().map(|panel| product(&weights, panel))
            };
            let heads: Vec<_> = self.heads.par_iter().enumerate().map(mixed).collect();
            for (row, out) in out.chunks_mut(width).enumerate() {
                for (out, sums) in out.as_chunks_mut().0.iter_mut().zip(heads.as_flattened()) {
                    *out = sums[row];
                }
            }
        });
        all
    }

    fn weights<'a, const ROWS: usize>(
        &self,
        head: usize,
        queries: &[f32],
        biases: impl Iterator<Item = &'a [f32]>,
    ) -> Vec<f32> {
        let queries = queries.chunks(self.heads.len() * HEAD).map(|query| &query[head * HEAD..][..HEAD]);
        let (rows, tile) = (queries.len(), transposed::<ROWS>(queries));
        let scores: Vec<_> = self.heads[head].keys.iter().map(|panel| product(&tile, panel)).collect();
        let mut weights = Vec::with_capacity(rows * self.length + LANES);
        for (row, biases) in biases.take(rows).enumerate() {
            scores.iter().for_each(|scores| weights.extend_from_slice(&scores[row]));
            weights.truncate((row + 1) * self.length);
            let weights = &mut weights[row * self.length..];
            weights.iter_mut().zip(biases).for_each(|(weight, bias)| *weight += bias);
            softmax(weights);
        }
        weights
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::{largest_difference, random};
    use super::*;

    #[test]
    fn keys_added_in_parts_give_candles_attention() -> Result<()> {
        let (keys, values, mut memory) = (random(1, 21, 2 * HEAD), random(2, 21, 2 * HEAD), Memory::default());
        for (first, count) in [(0, 5), (5, 16)] {
            memory.extend(&keys.narrow(0, first, count)?, &values.narrow(0, first, count)?)?;
        }
        let heads = |matrix: &Tensor| matrix.reshape(((), 2, HEAD))?.transpose(0, 1)?.contiguous();
        for (rows, bias_rows) in [(1, 1), (2, 2), (14, 1), (14, 14)] {
            let (queries, biases) = (random(3, rows, 2 * HEAD), (random(4, bias_rows, 21) * 3.0)?);
            let scores = (heads(&queries)?.matmul(&heads(&keys)?.t()?)? / 8.0)?.broadcast_add(&biases)?;
            let exact = candle_nn::ops::softmax(&scores, 2)?.matmul(&heads(&values)?)?;
            let ours = memory.attend(&queries, &biases.flatten_all()?.to_vec1()?)?;
            assert!(largest_difference(&heads(&ours)?, &exact) < 1e-4);
        }
        Ok(())
    }
}
