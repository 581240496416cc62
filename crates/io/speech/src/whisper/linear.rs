//! A linear layer with a byte for each weight. Decoding is as quick as the weights can be read from memory.

use candle_core::{Result, Tensor};
use rayon::prelude::*;

use super::kernel::{LANES, SHORT, TALL, gelu, product, transposed};
use super::rows::map_rows;

/// Fewer weights than this are not worth handing to another thread.
const LEAST_SHARE: usize = 1 << 17;

pub struct Linear {
    panels: Vec<Panel>,
    outputs: usize,
    has_gelu: bool,
}

/// Sixteen outputs, each with a scale of its own.
pub struct Panel {
    weights: Vec<[i8; LANES]>,
    scales: [f32; LANES],
    biases: [f32; LANES],
}

impl Panel {
    /// `rows` holds the weights of one output after another.
    pub fn quantised(rows: &[f32], biases: &[f32]) -> Self {
        let inputs = rows.len() / biases.len();
        let mut panel = Self { weights: vec![[0; LANES]; inputs], scales: [0.0; LANES], biases: [0.0; LANES] };
        for (lane, (row, bias)) in rows.chunks(inputs).zip(biases).enumerate() {
            let largest = row.iter().fold(f32::MIN_POSITIVE, |largest, weight| weight.abs().max(largest));
            let scale = largest / f32::from(i8::MAX);
            (panel.scales[lane], panel.biases[lane]) = (scale, *bias);
            for (bytes, weight) in panel.weights.iter_mut().zip(row) {
                bytes[lane] = (weight / scale + 0.5f32.copysign(*weight)) as i8;
            }
        }
        panel
    }
}

impl Linear {
    pub fn new(panels: Vec<Panel>, outputs: usize) -> Self {
        Self { panels, outputs, has_gelu: false }
    }

    pub fn with_gelu(self) -> Self {
        Self { has_gelu: true, ..self }
    }

    /// One output's weights. Those of the last layer are also the tokens' embeddings.
    pub fn weights_of(&self, output: usize) -> impl Iterator<Item = f32> {
        let (panel, lane) = (&self.panels[output / LANES], output % LANES);
        panel.weights.iter().map(move |bytes| f32::from(bytes[lane]) * panel.scales[lane])
    }

    pub fn forward(&self, matrix: &Tensor) -> Result<Tensor> {
        map_rows(matrix, |values, rows| match rows {
            1 => self.tiled::<1>(values, rows),
            ..=SHORT => self.tiled::<SHORT>(values, rows),
            _ => self.tiled::<TALL>(values, rows),
        })
    }

    fn tiled<const ROWS: usize>(&self, values: &[f32], rows: usize) -> Vec<f32> {
        let (inputs, mut all) = (values.len() / rows, vec![0.0; rows * self.outputs]);
        all.par_chunks_mut(ROWS * self.outputs).zip(values.par_chunks(ROWS * inputs)).for_each(|(out, values)| {
            let tile = transposed::<ROWS>(values.chunks(inputs));
            let panels = self.panels.par_iter().with_min_len(LEAST_SHARE.div_ceil(inputs * LANES));
            let sums: Vec<_> = panels.map(|panel| product(&tile, &panel.weights)).collect();
            for (row, out) in out.chunks_mut(self.outputs).enumerate() {
                for ((out, sums), panel) in out.chunks_mut(LANES).zip(&sums).zip(&self.panels) {
                    let scaled: [f32; LANES] =
                        std::array::from_fn(|lane| sums[row][lane] * panel.scales[lane] + panel.biases[lane]);
                    out.copy_from_slice(&scaled[..out.len()]);
                }
            }
            if self.has_gelu {
                gelu(out);
            }
        });
        all
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::{largest_difference, random};
    use super::*;

    #[test]
    fn any_shape_agrees_with_candle_to_within_the_rounding() {
        let (weights, biases) = (random(1, 37, 50), random(2, 1, 37));
        let [flat, offsets] = [&weights, &biases].map(|matrix| matrix.flatten_all().unwrap().to_vec1().unwrap());
        let panels = flat.chunks(LANES * 50).zip(offsets.chunks(LANES));
        let layer = Linear::new(panels.map(|(rows, biases)| Panel::quantised(rows, biases)).collect(), 37);
        for rows in [1, 2, 5, 13] {
            let input = random(3, rows, 50);
            let exact = input.matmul(&weights.t().unwrap()).unwrap().broadcast_add(&biases).unwrap();
            assert!(largest_difference(&layer.forward(&input).unwrap(), &exact) < 0.04);
        }
    }
}
