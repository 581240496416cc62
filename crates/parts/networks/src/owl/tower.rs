//! CLIP's layers, which pictures and phrases both go through.

use ostend_core::Invalid;
use rten_simd::SimdUnaryOp;
use rten_vecmath::Swish;

use super::NORM_EPSILON;
use crate::file::ModelFile;
use crate::runtime::{Block, Norm};

pub(super) const DEPTH: usize = 12;
const HEAD_WIDTH: usize = 64;

pub(super) struct Tower {
    layers: Vec<Block>,
    last_norm: Norm,
}

impl Tower {
    pub fn load(file: &ModelFile, width: usize) -> Result<Self, Invalid> {
        let quick_gelu = |values: &mut [f32]| Swish { alpha: 1.702 }.map_mut(values);
        let layers = file.blocks(width, width / HEAD_WIDTH, NORM_EPSILON, quick_gelu)?;
        Ok(Self { layers, last_norm: file.norm("last_norm", width, NORM_EPSILON)? })
    }

    pub fn run(&self, mut states: Vec<f32>, biases: &[f32]) -> Vec<f32> {
        self.layers.iter().for_each(|layer| layer.run(&mut states, biases));
        self.last_norm.apply(&states)
    }
}
