//! Linear layers, in floats or in eight bits.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix, QuantParams};
use rten_simd::SimdOp;
use rten_tensor::{Matrix, NdTensorView};
use rten_vecmath::MinMax;

/// Of a matrix that is multiplied. Without VNNI, x86 adds pairs of products in 16 bits, which larger weights overflow.
pub const LARGEST_WEIGHT: i8 = 63;
/// Adding this rounds a float, and leaves the whole number in its last bits. Unlike a cast, it is vectorised.
const WHOLE: f32 = (1 << 23) as f32;

/// A linear layer.
pub struct Linear {
    inputs: usize,
    weights: Weights,
    bias: Vec<f32>,
}

enum Weights {
    Floats(PackedBMatrix<f32>),
    /// With a scale for each output.
    Bytes(PackedBMatrix<i8>, Vec<f32>),
}

impl Linear {
    /// `weights` is inputs by outputs.
    pub fn of_floats(weights: &[f32], bias: Vec<f32>) -> Self {
        let inputs = weights.len() / bias.len();
        let packed = GemmExecutor::<f32>::new().prepack_b(NdTensorView::from_data([inputs, bias.len()], weights));
        Self { inputs, weights: Weights::Floats(packed), bias }
    }

    /// The same in eight bits, with a scale for each output. Each row of its input is rounded on a scale of its own.
    pub fn of_bytes(weights: &[i8], scales: Vec<f32>, bias: Vec<f32>) -> Self {
        Self::of_matrix(NdTensorView::from_data([weights.len() / bias.len(), bias.len()], weights), scales, bias)
    }

    fn of_matrix(weights: Matrix<i8>, scales: Vec<f32>, bias: Vec<f32>) -> Self {
        let packed = GemmExecutor::<u8, i8, i32>::new().prepack_b(weights);
        Self { inputs: packed.rows(), weights: Weights::Bytes(packed, scales), bias }
    }

    /// A row of outputs for each row of inputs.
    pub fn apply(&self, rows: &[f32]) -> Vec<f32> {
        let count = rows.len() / self.inputs;
        match &self.weights {
            _ if count == 0 => Vec::new(),
            Weights::Floats(weights) => {
                let mut out = self.bias.repeat(count);
                let rows = GemmInputA::Unpacked(NdTensorView::from_data([count, self.inputs], rows));
                let options = GemmOptions { beta: 1.0, ..GemmOptions::default() };
                GemmExecutor::<f32>::new()
                    .gemm(&mut out, rows, GemmInputB::Packed(weights), options)
                    .expect("shapes agree");
                out
            }
            Weights::Bytes(weights, scales) => self.apply_rounded(rows, weights, scales),
        }
    }

    fn apply_rounded(&self, rows: &[f32], weights: &PackedBMatrix<i8>, scales: &[f32]) -> Vec<f32> {
        let (count, outputs) = (rows.len() / self.inputs, self.bias.len());
        let (mut rounded, mut steps, mut zeros) = (Vec::<u8>::with_capacity(rows.len()), Vec::new(), Vec::new());
        for row in rows.chunks(self.inputs) {
            let (least, most) = MinMax::new(row).dispatch();
            let step = ((most.max(0.0) - least.min(0.0)) / f32::from(u8::MAX)).max(f32::MIN_POSITIVE);
            let zero = (-least.min(0.0) / step).round() as u8;
            let (per_step, shift) = (1.0 / step, f32::from(zero));
            rounded.extend(
                row.iter().map(|value| ((value * per_step + shift).min(255.0) + WHOLE).max(WHOLE).to_bits() as u8),
            );
            steps.push(step);
            zeros.push(zero);
        }
        let mut sums = vec![0; count * outputs];
        let rounded = GemmInputA::Unpacked(NdTensorView::from_data([count, self.inputs], &rounded[..]));
        let options = GemmOptions { a_quant: Some(QuantParams { zero_point: &zeros }), ..GemmOptions::default() };
        GemmExecutor::<u8, i8, i32>::new()
            .gemm(&mut sums, rounded, GemmInputB::Packed(weights), options)
            .expect("shapes agree");
        let mut out = Vec::with_capacity(sums.len());
        for (sums, step) in sums.chunks(outputs).zip(steps) {
            let columns = sums.iter().zip(scales).zip(&self.bias);
            out.extend(columns.map(|((sum, scale), bias)| *sum as f32 * step * scale + bias));
        }
        out
    }
}

/// A matrix of whole numbers, with a scale for each row.
#[derive(Default)]
pub struct Rounded {
    /// One row after another.
    pub bytes: Vec<i8>,
    /// What one is worth in each row.
    pub scales: Vec<f32>,
}

impl Rounded {
    /// Adds a row, as numbers up to [`LARGEST_WEIGHT`].
    pub fn push(&mut self, row: &[f32]) {
        let (least, most) = MinMax::new(row).dispatch();
        let scale = most.max(-least).max(f32::EPSILON) / f32::from(LARGEST_WEIGHT);
        self.bytes.extend(row.iter().map(|value| (value / scale + 0.5_f32.copysign(*value)) as i8));
        self.scales.push(scale);
    }

    /// The values of one row.
    pub fn row(&self, index: usize) -> impl Iterator<Item = f32> {
        let width = self.bytes.len() / self.scales.len();
        self.bytes[index * width..][..width].iter().map(move |byte| f32::from(*byte) * self.scales[index])
    }

    /// The layer that has a row for each output.
    pub fn layer(&self, bias: Vec<f32>) -> Linear {
        let rows = NdTensorView::from_data([bias.len(), self.bytes.len() / bias.len()], &self.bytes[..]);
        Linear::of_matrix(rows.transposed(), self.scales.clone(), bias)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_and_bytes_give_the_plain_product() {
        let (inputs, outputs) = (11, 17);
        let numbers = |length: usize| (0..length).map(|index| (index % 7) as f32 - 3.0).collect::<Vec<_>>();
        let (weights, bias) = (numbers(inputs * outputs), numbers(outputs));
        let bytes: Vec<i8> = weights.iter().map(|weight| *weight as i8).collect();
        let layers = [
            (Linear::of_floats(&weights, bias.clone()), 1e-4),
            (Linear::of_bytes(&bytes, vec![1.0; outputs], bias.clone()), 0.3),
        ];
        for count in [0, 1, 5] {
            let rows = numbers(count * inputs);
            let plain = |at: usize| {
                let (row, column) = (at / outputs, at % outputs);
                bias[column] + (0..inputs).map(|k| rows[row * inputs + k] * weights[k * outputs + column]).sum::<f32>()
            };
            for (layer, tolerance) in &layers {
                let product = layer.apply(&rows);
                assert_eq!(product.len(), count * outputs);
                assert!(
                    product.iter().enumerate().all(|(at, value)| (value - plain(at)).abs() < *tolerance),
                    "{product:?}"
                );
            }
        }
    }
}
