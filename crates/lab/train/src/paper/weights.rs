//! The learned matrices, with the embedding that they were learned for.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use candle_core::{DType, Device, Tensor, safetensors};
use nalgebra::DMatrix;
use ostend_lexicon::Lexicon;
use ostend_lexicon::format::DIMENSIONS;

use crate::paper::embedding::{Embedding, WIDTH};
use crate::paper::graph::RELATIONS;
use crate::paper::steps::TYPES;

/// All that training gives.
pub struct Weights {
    pub(crate) embedding: Embedding,
    /// W₁ to W₆.
    pub(crate) w: Tensor,
}

impl Weights {
    /// Those that `ostend train paper` made with its defaults.
    pub fn builtin() -> Self {
        Self::from_bytes(include_bytes!("../../../../../models/paper.safetensors"))
            .expect("a test loads the built-in weights")
    }

    /// Reads a file that [`Self::save`] wrote.
    pub fn read(path: &Path) -> Result<Self> {
        let read = || Self::from_bytes(&std::fs::read(path)?).context("not weights made by `ostend train paper`");
        read().with_context(|| path.display().to_string())
    }

    /// Writes a safetensors file.
    pub fn save(&self, path: &Path) -> Result<()> {
        let axes = Tensor::from_slice(self.embedding.axes.as_slice(), (DIMENSIONS, WIDTH), &Device::Cpu)?;
        let bytes = ::safetensors::serialize([("axes", &axes), ("w", &self.w)], None)?;
        Ok(ostend_core::files::write_whole(path, |file| file.write_all(&bytes))?)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let tensors = safetensors::load_buffer(bytes, &Device::Cpu).map_err(one_line)?;
        let get = |name: &str, shape: &[usize]| {
            let tensor = tensors.get(name).filter(|tensor| tensor.dims() == shape && tensor.dtype() == DType::F32);
            tensor.with_context(|| format!("no tensor `{name}` of {shape:?} 32-bit floats"))
        };
        let axes = DMatrix::from_vec(WIDTH, DIMENSIONS, get("axes", &[DIMENSIONS, WIDTH])?.flatten_all()?.to_vec1()?);
        Ok(Self { embedding: Embedding { axes }, w: get("w", &[TYPES.len(), WIDTH, WIDTH])?.clone() })
    }
}

/// The embeddings of [`RELATIONS`], one to a row.
pub(crate) fn relation_embeddings(embedding: &Embedding, lexicon: &Lexicon) -> Result<Tensor> {
    let rows = RELATIONS.map(|relation| embedding.phrase(relation, lexicon));
    Ok(Tensor::from_iter(rows.iter().flatten().copied(), &Device::Cpu)?.reshape((RELATIONS.len(), WIDTH))?)
}

/// candle appends a backtrace where one is enabled.
fn one_line(error: candle_core::Error) -> anyhow::Error {
    anyhow!("{}", error.to_string().lines().next().unwrap_or_default())
}
