//! Lets candle run a function of a matrix's rows.

use candle_core::{CpuStorage, CustomOp1, Layout, Result, Shape, Tensor};

struct RowOp<F>(F);

/// `work` gets the values and the number of rows, and gives as many rows.
pub fn map_rows(matrix: &Tensor, work: impl Fn(&[f32], usize) -> Vec<f32>) -> Result<Tensor> {
    matrix.contiguous()?.apply_op1_no_bwd(&RowOp(work))
}

impl<F: Fn(&[f32], usize) -> Vec<f32>> CustomOp1 for RowOp<F> {
    fn name(&self) -> &'static str {
        "rows"
    }

    fn cpu_fwd(&self, storage: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        let (rows, columns) = layout.shape().dims2()?;
        let values = self.0(&storage.as_slice()?[layout.start_offset()..][..rows * columns], rows);
        let shape = Shape::from((rows, values.len() / rows));
        Ok((CpuStorage::F32(values), shape))
    }
}
