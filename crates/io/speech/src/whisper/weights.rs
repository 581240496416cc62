//! Reads a safetensors file a few rows at a time, so that the full-size weights are never in memory.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use candle_core::{DType, Device, Tensor};
use candle_nn::LayerNorm;
use safetensors::tensor::Metadata;

use super::kernel::LANES;
use super::linear::{Linear, Panel};

/// Over ten times that of the largest Whisper.
const LONGEST_HEADER: u64 = 4 << 20;

pub struct Weights {
    file: File,
    metadata: Metadata,
    data_start: u64,
}

impl Weights {
    pub fn open(path: &Path) -> Result<Self> {
        let (mut file, mut length) = (File::open(path)?, [0; 8]);
        file.read_exact(&mut length)?;
        let length = u64::from_le_bytes(length);
        ensure!(length <= LONGEST_HEADER, "it is not in the safetensors format");
        let metadata: Metadata = serde_json::from_reader(std::io::BufReader::new((&file).take(length)))?;
        ensure!(file.metadata()?.len() >= 8 + length + metadata.data_len() as u64, "it is cut short");
        Ok(Self { file, metadata, data_start: 8 + length })
    }

    pub fn matrix(&self, name: &str, rows: usize, columns: usize) -> Result<Tensor> {
        self.rows(name, (rows, columns), 0, rows)
    }

    pub fn norm(&self, name: &str, width: usize) -> Result<LayerNorm> {
        let part = |part| anyhow::Ok(self.matrix(&format!("{name}.{part}"), width, 1)?.flatten_all()?);
        Ok(LayerNorm::new(part("weight")?, part("bias")?, 1e-5))
    }

    pub fn linear(&self, name: &str, outputs: usize, inputs: usize) -> Result<Linear> {
        let (weight, bias) = (format!("{name}.weight"), format!("{name}.bias"));
        let panel = |first: usize| {
            let count = LANES.min(outputs - first);
            let rows = self.rows(&weight, (outputs, inputs), first, count)?.flatten_all()?.to_vec1()?;
            let biases = match self.metadata.info(&format!("model.{bias}")) {
                Some(_) => self.rows(&bias, (outputs, 1), first, count)?.flatten_all()?.to_vec1()?,
                None => vec![0.0; count],
            };
            Ok(Panel::quantised(&rows, &biases))
        };
        Ok(Linear::new((0..outputs).step_by(LANES).map(panel).collect::<Result<_>>()?, outputs))
    }

    fn rows(&self, name: &str, (rows, columns): (usize, usize), first: usize, count: usize) -> Result<Tensor> {
        let info = self.metadata.info(&format!("model.{name}")).with_context(|| format!("it has no {name}"))?;
        let shape = info.shape.split_first().map(|(rows, rest)| (*rows, rest.iter().product()));
        ensure!(shape == Some((rows, columns)), "its {name} does not have the size that config.json gives");
        let kind = DType::try_from(info.dtype)?;
        let (mut file, row) = (&self.file, columns * kind.size_in_bytes());
        let mut bytes = vec![0; count * row];
        file.seek(SeekFrom::Start(self.data_start + (info.data_offsets.0 + first * row) as u64))?;
        file.read_exact(&mut bytes)?;
        Ok(Tensor::from_raw_buffer(&bytes, kind, &[count, columns], &Device::Cpu)?.to_dtype(DType::F32)?)
    }
}
