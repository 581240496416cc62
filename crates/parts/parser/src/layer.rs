//! A linear layer, laid out so that the compiler keeps a tile of its output in vector registers.

/// A tile is this many rows by this many outputs: eight registers of AVX2, or sixteen of NEON.
const ROWS: usize = 4;
const COLUMNS: usize = 16;

/// Weights and a bias.
pub struct Layer {
    inputs: usize,
    outputs: usize,
    /// For each run of `COLUMNS` outputs, the bias and then the weights of each input. They are whole numbers of
    /// `unit`, which halves the memory that each sentence reads.
    panels: Vec<[i16; COLUMNS]>,
    unit: f32,
}

impl Layer {
    /// `weight` is inputs by outputs.
    pub fn new(weight: &[f32], bias: &[f32]) -> Self {
        let (inputs, outputs) = (weight.len() / bias.len(), bias.len());
        // A power of two, so that the larger of a file's 16-bit floats are kept exactly.
        let largest = weight.iter().chain(bias).fold(1e-6_f32, |largest, value| largest.max(value.abs()));
        let unit = (largest / f32::from(i16::MAX)).log2().ceil().exp2();
        let whole = move |value: &f32| (value / unit + 0.5_f32.copysign(*value)) as i16;
        let panel = |first: usize| {
            let rows = std::iter::once(bias).chain(weight.chunks(outputs));
            rows.map(move |row| std::array::from_fn(|column| row.get(first + column).map_or(0, whole)))
        };
        Self { inputs, outputs, panels: (0..outputs).step_by(COLUMNS).flat_map(panel).collect(), unit }
    }

    /// A row of outputs for each row of inputs.
    pub fn apply(&self, rows: &[f32]) -> Vec<f32> {
        // ARM always has fused multiply-add. On x86 it is found when running, so one binary serves every processor.
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = pulp::x86::V3::try_new() {
            return avx2.vectorize(
                #[inline(always)]
                || self.tiled::<true>(rows),
            );
        }
        self.tiled::<{ cfg!(target_arch = "aarch64") }>(rows)
    }

    #[inline(always)]
    fn tiled<const FUSED: bool>(&self, rows: &[f32]) -> Vec<f32> {
        let count = rows.len() / self.inputs;
        let mut out = vec![0.0; count * self.outputs];
        for (panel, column) in self.panels.chunks(self.inputs + 1).zip((0..).step_by(COLUMNS)) {
            let (bias, weights) = (panel[0].map(f32::from), &panel[1..]);
            let width = COLUMNS.min(self.outputs - column);
            for first in (0..count).step_by(ROWS) {
                // Past the end, the last row is worked out again.
                let row = |offset: usize| &rows[(first + offset).min(count - 1) * self.inputs..][..self.inputs];
                let mut tile = [bias; ROWS];
                for ((((weights, a), b), c), d) in weights.iter().zip(row(0)).zip(row(1)).zip(row(2)).zip(row(3)) {
                    let weights: [f32; COLUMNS] = std::array::from_fn(|column| f32::from(weights[column]));
                    for (sums, input) in tile.iter_mut().zip([*a, *b, *c, *d]) {
                        for (sum, weight) in sums.iter_mut().zip(weights) {
                            *sum = if FUSED { weight.mul_add(input, *sum) } else { weight * input + *sum };
                        }
                    }
                }
                for (row, sums) in (first..count).zip(tile) {
                    out[row * self.outputs + column..][..width]
                        .copy_from_slice(&sums.map(|sum| sum * self.unit)[..width]);
                }
            }
        }
        out
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_give_the_plain_product_whatever_is_left_over() {
        let (count, inputs, outputs) = (5, 3, 17);
        let numbers = |length: usize| (0..length).map(|index| (index % 7) as f32 - 3.0).collect::<Vec<_>>();
        let (rows, weight, bias) = (numbers(count * inputs), numbers(inputs * outputs), numbers(outputs));
        let plain = |at: usize| {
            let (row, column) = (at / outputs, at % outputs);
            bias[column] + (0..inputs).map(|k| rows[row * inputs + k] * weight[k * outputs + column]).sum::<f32>()
        };
        let (layer, expected) = (Layer::new(&weight, &bias), (0..count * outputs).map(plain).collect::<Vec<_>>());
        assert_eq!(layer.apply(&rows), expected);
        assert_eq!(layer.tiled::<false>(&rows), expected);
    }
}
