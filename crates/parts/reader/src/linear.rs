//! A linear layer in eight bits. Each row of its input is rounded on a scale of its own.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix, QuantParams};
use rten_simd::SimdOp;
use rten_tensor::NdTensorView;
use rten_vecmath::MinMax;
use safetensors::Dtype;

use crate::file::ModelFile;

type Multiplier = GemmExecutor<u8, i8, i32>;

/// Adding this rounds a float, and leaves the whole number in its last bits. Unlike a cast, it is vectorised.
const WHOLE: f32 = (1 << 23) as f32;

pub(crate) struct Linear {
    inputs: usize,
    weights: PackedBMatrix<i8>,
    scales: Vec<f32>,
    bias: Vec<f32>,
}

impl Linear {
    pub fn load(file: &ModelFile, name: &str, inputs: usize, outputs: usize) -> Result<Self, String> {
        let place = file.place(&format!("{name}.weight"), Dtype::I8, &[inputs, outputs])?;
        let weights = NdTensorView::from_data([inputs, outputs], bytemuck::cast_slice(&file.bytes[place]));
        Ok(Self {
            inputs,
            weights: Multiplier::new().prepack_b(weights),
            scales: file.floats(&format!("{name}.scale"), outputs)?,
            bias: file.floats(&format!("{name}.bias"), outputs)?,
        })
    }

    /// A row of outputs for each row of inputs.
    pub fn apply(&self, rows: &[f32]) -> Vec<f32> {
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
        Multiplier::new().gemm(&mut sums, rounded, GemmInputB::Packed(&self.weights), options).expect("shapes agree");
        let mut out = Vec::with_capacity(sums.len());
        for (sums, step) in sums.chunks(outputs).zip(steps) {
            let columns = sums.iter().zip(&self.scales).zip(&self.bias);
            out.extend(columns.map(|((sum, scale), bias)| *sum as f32 * step * scale + bias));
        }
        out
    }
}
