//! Attention with several heads.

use rayon::prelude::*;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_simd::SimdOp;
use rten_tensor::{Matrix, MatrixLayout, NdTensorView};
use rten_vecmath::Softmax;

use super::{Linear, add};

/// The bias of a key that a query may not see.
pub const HIDDEN: f32 = -1e9;
/// Fewer pairs of a query and a key than this are not worth handing to another thread.
const LEAST_SHARE: usize = 1024;

/// Lets states attend to each other.
pub struct Attention {
    /// Gives queries, keys and values, side by side.
    pub input: Linear,
    /// Takes the heads, side by side.
    pub output: Linear,
    /// The width of a state.
    pub width: usize,
    /// How many heads share that.
    pub heads: usize,
}

impl Attention {
    /// What it adds to each state. The states join those in `memory`, and attend to all of them.
    pub fn apply(&self, states: &[f32], memory: &mut Vec<f32>, biases: &[f32]) -> Vec<f32> {
        memory.extend(self.input.apply(states));
        let third = |rows, index: usize| columns(rows, 3 * self.width, index * self.width..(index + 1) * self.width);
        let new = &memory[memory.len() - 3 * states.len()..];
        self.output.apply(&attend(third(new, 0), third(memory, 1), third(memory, 2), self.heads, biases))
    }
}

/// Some columns of rows that are `width` wide.
pub fn columns(rows: &[f32], width: usize, columns: std::ops::Range<usize>) -> Matrix<'_> {
    NdTensorView::from_data([rows.len() / width, width], rows).slice((.., columns))
}

/// For each query, the heads' mixtures of the values. `biases` has none, one for each key, or those of each query in turn.
pub fn attend(queries: Matrix, keys: Matrix, values: Matrix, heads: usize, biases: &[f32]) -> Vec<f32> {
    let span = queries.cols() / heads;
    let mixed = |head: usize| {
        let own = (.., head * span..(head + 1) * span);
        let shares = shares(queries.slice(own.clone()), keys.slice(own.clone()), biases);
        product(columns(&shares, keys.rows(), 0..keys.rows()), values.slice(own), 1.0)
    };
    let least = LEAST_SHARE.div_ceil(queries.rows() * keys.rows());
    let mixed: Vec<_> = (0..heads).into_par_iter().with_min_len(least).map(mixed).collect();
    let rows = (0..queries.rows()).flat_map(|row| mixed.iter().map(move |head| &head[row * span..][..span]));
    rows.collect::<Vec<_>>().concat()
}

/// How one head spreads each query's attention over the keys.
pub fn shares(queries: Matrix, keys: Matrix, biases: &[f32]) -> Vec<f32> {
    let mut shares = product(queries, keys.transposed(), (keys.cols() as f32).powf(-0.5));
    let mut biases = biases.chunks(keys.rows()).cycle();
    for row in shares.chunks_mut(keys.rows()) {
        add(row, biases.next().unwrap_or_default());
        Softmax::new_mut(row).dispatch();
    }
    shares
}

fn product(a: Matrix, b: Matrix, alpha: f32) -> Vec<f32> {
    let (mut out, options) = (vec![0.0; a.rows() * b.cols()], GemmOptions { alpha, ..GemmOptions::default() });
    let done = GemmExecutor::<f32>::new().gemm(&mut out, GemmInputA::Unpacked(a), GemmInputB::Unpacked(b), options);
    done.map(|()| out).expect("shapes agree")
}

#[test]
fn each_head_mixes_the_values_whose_keys_fit_and_are_not_hidden() {
    let (queries, keys) = ([9.0, -9.0, 9.0, -9.0], [9.0, 9.0, 0.0, 0.0, -9.0, -9.0]);
    let (values, biases) = ([1.0, 2.0, 3.0, 4.0, 5.0, 6.0], [0.0, 0.0, 0.0, HIDDEN, 0.0, 0.0]);
    let [queries, keys, values] = [&queries[..], &keys, &values].map(|rows| columns(rows, 2, 0..2));
    assert_eq!(attend(queries, keys, values, 2, &biases), [1.0, 6.0, 3.0, 6.0]);
}
