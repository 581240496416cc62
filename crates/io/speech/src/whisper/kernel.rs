//! The inner loops, written so that the compiler keeps them in vector registers.

pub const LANES: usize = 16;
/// Six rows of sums fill the registers of AVX2.
pub const TALL: usize = 6;
/// The height of a tile for a few hypotheses.
pub const SHORT: usize = 3;

/// Up to `ROWS` rows of one length, column by column. Missing rows are zero.
pub fn transposed<'a, const ROWS: usize>(rows: impl Iterator<Item = &'a [f32]>) -> Vec<[f32; ROWS]> {
    let mut columns = Vec::new();
    for (index, row) in rows.enumerate() {
        columns.resize(row.len(), [0.0; ROWS]);
        columns.iter_mut().zip(row).for_each(|(column, value)| column[index] = *value);
    }
    columns
}

/// The product of some [`transposed`] rows with sixteen columns of a matrix.
pub fn product<W: Copy + Into<f32>, const ROWS: usize>(
    rows: &[[f32; ROWS]],
    panel: &[[W; LANES]],
) -> [[f32; LANES]; ROWS] {
    vectorised(
        #[inline(always)]
        |is_fused| {
            let mut sums = [[0.0f32; LANES]; ROWS];
            for (inputs, weights) in rows.iter().zip(panel) {
                let weights: [f32; LANES] = std::array::from_fn(|lane| weights[lane].into());
                for (sums, input) in sums.iter_mut().zip(inputs) {
                    for (sum, weight) in sums.iter_mut().zip(weights) {
                        *sum = if is_fused { weight.mul_add(*input, *sum) } else { weight * input + *sum };
                    }
                }
            }
            sums
        },
    )
}

/// Compiles `work` for AVX2 too, and picks when running. It is told whether multiply-add is one instruction.
#[inline(always)]
fn vectorised<T>(work: impl FnOnce(bool) -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = pulp::x86::V3::try_new() {
        return avx2.vectorize(
            #[inline(always)]
            || work(true),
        );
    }
    work(cfg!(target_arch = "aarch64"))
}

/// By formula 7.1.28 of Abramowitz and Stegun, which needs no exponential.
pub fn gelu(values: &mut [f32]) {
    const ERF: [f32; 7] = [4.30638e-5, 2.765672e-4, 1.520143e-4, 9.270527e-3, 4.228201e-2, 7.052308e-2, 1.0];
    vectorised(
        #[inline(always)]
        |_| {
            for value in values {
                let x = value.abs() * std::f32::consts::FRAC_1_SQRT_2;
                let root = ERF.iter().fold(0.0, |sum, term| sum * x + term);
                let power = (0..4).fold(root, |power, _| power * power);
                *value = 0.5 * (*value + value.abs() * (1.0 - 1.0 / power));
            }
        },
    )
}

pub fn softmax(values: &mut [f32]) {
    vectorised(
        #[inline(always)]
        |_| {
            let top = reduced(values, f32::MIN, |a, b| if a > b { a } else { b });
            for value in values.iter_mut() {
                *value = exp_of_negative(*value - top);
            }
            let scale = 1.0 / reduced(values, 0.0, |a, b| a + b);
            for value in values.iter_mut() {
                *value *= scale;
            }
        },
    )
}

#[inline(always)]
fn reduced(values: &[f32], start: f32, join: impl Fn(f32, f32) -> f32) -> f32 {
    let (whole, rest) = values.as_chunks::<LANES>();
    let mut lanes = [start; LANES];
    for chunk in whole {
        lanes = std::array::from_fn(|lane| join(lanes[lane], chunk[lane]));
    }
    lanes.iter().chain(rest).fold(start, |all, value| join(all, *value))
}

/// Never quite zero, since products with denormal numbers are slow.
#[inline(always)]
fn exp_of_negative(x: f32) -> f32 {
    /// Adding this rounds to a whole number, and leaves that in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    const TAYLOR: [f32; 6] = [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let x = if x > -50.0 { x } else { -50.0 };
    let shifted = x * std::f32::consts::LOG2_E + ROUNDER;
    let rest = x - (shifted - ROUNDER) * std::f32::consts::LN_2;
    TAYLOR.iter().fold(0.0, |sum, term| sum * rest + term) * f32::from_bits(shifted.to_bits().wrapping_add(127) << 23)
}

#[cfg(test)]
mod tests {
    use candle_core::{Device, Tensor};

    #[test]
    fn the_approximations_agree_with_candle() {
        let values: Vec<f32> = (-200..=200).map(|step| step as f32 / 10.0).chain([-1e9]).collect();
        let tensor = Tensor::new(values.as_slice(), &Device::Cpu).unwrap();
        let exact = [tensor.gelu_erf(), candle_nn::ops::softmax(&tensor, 0)];
        for (ours, exact) in [super::gelu, super::softmax].into_iter().zip(exact) {
            let mut got = values.clone();
            ours(&mut got);
            let exact: Vec<f32> = exact.unwrap().to_vec1().unwrap();
            assert!(got.iter().zip(exact).all(|(got, exact)| (got - exact).abs() < 1e-5));
        }
    }
}
