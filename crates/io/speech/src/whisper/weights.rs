//! Reads a safetensors file a row at a time, so that the full-size weights are never in memory.

use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use bytemuck::pod_collect_to_vec;
use half::prelude::*;
use ostend_networks::runtime::{Attention, Block, FeedForward, Linear, Norm, Rounded, gelu};
use safetensors::Dtype;
use safetensors::tensor::Metadata;

use super::HEAD;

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
        let metadata: Metadata = serde_json::from_reader(BufReader::new((&file).take(length)))?;
        ensure!(file.metadata()?.len() >= 8 + length + metadata.data_len() as u64, "it is cut short");
        Ok(Self { file, metadata, data_start: 8 + length })
    }

    pub fn matrix(&self, name: &str, rows: usize, columns: usize) -> Result<Vec<f32>> {
        let mut values = Vec::new();
        self.read(name, (rows, columns), |row| values.extend(row)).map(|()| values)
    }

    pub fn norm(&self, name: &str, width: usize) -> Result<Norm> {
        let part = |part| self.matrix(&format!("{name}.{part}"), width, 1);
        Ok(Norm { gain: part("weight")?, bias: part("bias")?, epsilon: 1e-5 })
    }

    /// The rows of several layers of one input, and their biases.
    pub fn rounded(&self, names: &[impl AsRef<str>], outputs: usize, inputs: usize) -> Result<(Rounded, Vec<f32>)> {
        let (mut rows, mut biases) = (Rounded::default(), Vec::new());
        for name in names.iter().map(AsRef::as_ref) {
            self.read(&format!("{name}.weight"), (outputs, inputs), |row| rows.push(row))?;
            biases.extend(match self.metadata.info(&format!("model.{name}.bias")) {
                Some(_) => self.matrix(&format!("{name}.bias"), outputs, 1)?,
                None => vec![0.0; outputs],
            });
        }
        Ok((rows, biases))
    }

    pub fn linear(&self, names: &[impl AsRef<str>], outputs: usize, inputs: usize) -> Result<Linear> {
        self.rounded(names, outputs, inputs).map(|(rows, biases)| rows.layer(biases))
    }

    pub fn block(&self, layer: &str, width: usize) -> Result<Block> {
        let projection = |part| format!("{layer}.self_attn.{part}_proj");
        Ok(Block {
            attention: Attention {
                input: self.linear(&["q", "k", "v"].map(projection), width, width)?,
                output: self.linear(&[projection("out")], width, width)?,
                width,
                heads: width / HEAD,
            },
            attention_norm: self.norm(&format!("{layer}.self_attn_layer_norm"), width)?,
            feed_forward: FeedForward {
                up: self.linear(&[format!("{layer}.fc1")], 4 * width, width)?,
                activation: gelu,
                down: self.linear(&[format!("{layer}.fc2")], width, 4 * width)?,
            },
            norm: self.norm(&format!("{layer}.final_layer_norm"), width)?,
        })
    }

    fn read(&self, name: &str, (rows, columns): (usize, usize), mut take: impl FnMut(&[f32])) -> Result<()> {
        let info = self.metadata.info(&format!("model.{name}")).with_context(|| format!("it has no {name}"))?;
        let shape = info.shape.split_first().map(|(rows, rest)| (*rows, rest.iter().product()));
        ensure!(shape == Some((rows, columns)), "its {name} does not have the size that config.json gives");
        let (mut file, mut bytes) =
            (BufReader::with_capacity(1 << 16, &self.file), vec![0; columns * info.dtype.bitsize() / 8]);
        file.seek(SeekFrom::Start(self.data_start + info.data_offsets.0 as u64))?;
        for _ in 0..rows {
            file.read_exact(&mut bytes)?;
            take(&match info.dtype {
                Dtype::F32 => pod_collect_to_vec(&bytes),
                Dtype::F16 => pod_collect_to_vec::<_, u16>(&bytes).reinterpret_cast::<f16>().to_f32_vec(),
                Dtype::BF16 => pod_collect_to_vec::<_, u16>(&bytes).reinterpret_cast::<bf16>().to_f32_vec(),
                other => bail!("its {name} is in {other}, and not in floats of 16 or 32 bits"),
            });
        }
        Ok(())
    }
}
