//! A linear layer in 16-bit whole numbers, of which a processor multiplies twice as many at once as of floats.

/// A tile is this many rows by this many outputs: eight registers of AVX2, or sixteen of NEON.
const ROWS: usize = 4;
const COLUMNS: usize = 16;
/// Inputs and weights are scaled to vectors of these lengths. No product of two such overflows 32 bits.
const INPUT_LENGTH: f32 = 32_000.0;
const WEIGHT_LENGTH: f32 = 64_000.0;

/// For two inputs in a row: their values, or their weights for one output.
type Pair = [i16; 2];
type Tile = [[i32; COLUMNS]; ROWS];

/// Weights and a bias.
pub struct Layer {
    inputs: usize,
    /// For each run of `COLUMNS` outputs, the weights of each pair of inputs.
    panels: Vec<[Pair; COLUMNS]>,
    /// For each output, what its weights are whole numbers of.
    units: Vec<f32>,
    bias: Vec<f32>,
}

impl Layer {
    /// `weight` is inputs by outputs.
    pub fn new(weight: &[f32], bias: &[f32]) -> Self {
        let (inputs, outputs) = (weight.len() / bias.len(), bias.len());
        let (mut squares, mut largest) = (vec![0.0_f32; outputs], vec![f32::MIN_POSITIVE.sqrt(); outputs]);
        for row in weight.chunks(outputs) {
            for ((square, largest), value) in squares.iter_mut().zip(&mut largest).zip(row) {
                (*square, *largest) = (*square + value * value, largest.max(value.abs()));
            }
        }
        let unit = |(square, largest): (&f32, f32)| (square.sqrt() / WEIGHT_LENGTH).max(largest / INPUT_LENGTH);
        let units: Vec<f32> = squares.iter().zip(largest).map(unit).collect();
        let pairs = inputs.div_ceil(2);
        let mut panels = vec![[[0; 2]; COLUMNS]; outputs.div_ceil(COLUMNS) * pairs];
        for (input, row) in weight.chunks(outputs).enumerate() {
            for (output, (value, unit)) in row.iter().zip(&units).enumerate() {
                panels[output / COLUMNS * pairs + input / 2][output % COLUMNS][input % 2] = whole(value / unit);
            }
        }
        Self { inputs, panels, units, bias: bias.to_vec() }
    }

    /// A row of outputs for each row of inputs.
    pub fn apply(&self, rows: &[f32]) -> Vec<f32> {
        // AVX2 is found when running, so one binary serves every processor.
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = pulp::x86::V3::try_new() {
            return avx2.vectorize(
                #[inline(always)]
                || {
                    self.tiled(
                        rows,
                        #[inline(always)]
                        |rows, panel| tile_by_avx2(avx2, rows, panel),
                    )
                },
            );
        }
        self.tiled(rows, tile)
    }

    #[inline(always)]
    fn tiled(&self, rows: &[f32], tile: impl Fn([&[Pair]; ROWS], &[[Pair; COLUMNS]]) -> Tile) -> Vec<f32> {
        let (count, pairs, outputs) = (rows.len() / self.inputs, self.inputs.div_ceil(2), self.bias.len());
        let (mut wholes, mut row_units) = (vec![[0; 2]; count.next_multiple_of(ROWS) * pairs], vec![0.0; count]);
        for ((row, wholes), unit) in rows.chunks(self.inputs).zip(wholes.chunks_mut(pairs)).zip(&mut row_units) {
            *unit = dot(row, row).max(f32::MIN_POSITIVE).sqrt() / INPUT_LENGTH;
            let scale = unit.recip();
            for (own, value) in wholes.as_flattened_mut().iter_mut().zip(row) {
                *own = whole(value * scale);
            }
        }
        let mut out = vec![0.0; count * outputs];
        for (panel, column) in self.panels.chunks(pairs).zip((0..).step_by(COLUMNS)) {
            for first in (0..count).step_by(ROWS) {
                let sums = tile(std::array::from_fn(|row| &wholes[(first + row) * pairs..][..pairs]), panel);
                for (row, sums) in (first..count).zip(&sums) {
                    let out = out[row * outputs..][column..outputs].iter_mut().zip(sums);
                    for (((out, sum), unit), bias) in out.zip(&self.units[column..]).zip(&self.bias[column..]) {
                        *out = *sum as f32 * row_units[row] * unit + bias;
                    }
                }
            }
        }
        out
    }
}

/// The nearest whole number. Adding this much leaves it in the low bits, which unlike a cast can be vectorised.
#[inline(always)]
fn whole(value: f32) -> i16 {
    (value + 12_582_912.0).to_bits() as i16
}

/// In several running sums, because the compiler may not reorder a single one to vectorise it.
#[inline(always)]
pub(crate) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, rest), (b, others)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (a, b) in a.iter().zip(b) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().copied().chain(rest.iter().zip(others).map(|(a, b)| a * b)).sum()
}

fn tile(rows: [&[Pair]; ROWS], panel: &[[Pair; COLUMNS]]) -> Tile {
    rows.map(|row| {
        let mut sums = [0_i32; COLUMNS];
        for ([a, b], weights) in row.iter().zip(panel) {
            for (sum, [of_a, of_b]) in sums.iter_mut().zip(weights) {
                *sum = sum.wrapping_add(i32::from(*a) * i32::from(*of_a) + i32::from(*b) * i32::from(*of_b));
            }
        }
        sums
    })
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn tile_by_avx2(avx2: pulp::x86::V3, [a, b, c, d]: [&[Pair]; ROWS], panel: &[[Pair; COLUMNS]]) -> Tile {
    let mut sums = [[avx2.splat_i32x8(0); 2]; ROWS];
    for ((((weights, a), b), c), d) in panel.iter().zip(a).zip(b).zip(c).zip(d) {
        let halves: [pulp::i16x16; 2] = pulp::cast(*weights);
        for (sums, pair) in sums.iter_mut().zip([a, b, c, d]) {
            let inputs = pulp::cast(avx2.splat_i32x8(pulp::cast(*pair)));
            for (sum, weights) in sums.iter_mut().zip(halves) {
                *sum = avx2.wrapping_add_i32x8(*sum, avx2.multiply_wrapping_add_adjacent_i16x16(inputs, weights));
            }
        }
    }
    pulp::cast(sums)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_give_the_plain_product_whatever_is_left_over() {
        let (count, inputs, outputs) = (5, 11, 17);
        let numbers = |length: usize| (0..length).map(|index| (index % 7) as f32 - 3.0).collect::<Vec<_>>();
        let (rows, weight, bias) = (numbers(count * inputs), numbers(inputs * outputs), numbers(outputs));
        let plain = |at: usize| {
            let (row, column) = (at / outputs, at % outputs);
            bias[column] + (0..inputs).map(|k| rows[row * inputs + k] * weight[k * outputs + column]).sum::<f32>()
        };
        let layer = Layer::new(&weight, &bias);
        let product = layer.apply(&rows);
        assert_eq!(product.len(), count * outputs);
        assert!(product.iter().enumerate().all(|(at, value)| (value - plain(at)).abs() < 0.005), "{product:?}");
        assert_eq!(layer.tiled(&rows, tile), product);
    }

    #[test]
    fn the_largest_product_does_not_overflow_and_zeros_give_the_bias() {
        let product = Layer::new(&[1e3; 384], &[2.0]).apply(&[[1e3; 384], [0.0; 384]].concat());
        assert!((product[0] / 384e6 - 1.0).abs() < 1e-3 && product[1] == 2.0, "{product:?}");
    }
}
