//! A transformer's file: safetensors, with matrices of whole numbers that have a scale for each row.

use ostend_core::{Invalid, invalid};
use std::ops::Range;

use safetensors::tensor::Metadata;
use safetensors::{Dtype, SafeTensors};

use crate::runtime::{Attention, Block, FeedForward, Linear, Norm};

/// The version of the file's layout, which its metadata has under the name of its kind.
pub(crate) const FORMAT: &str = "1";
/// The bytes before the header, which give its length.
const LEAD: usize = 8;

pub(crate) struct ModelFile<'a> {
    pub bytes: &'a [u8],
    kind: &'static str,
    start: usize,
    header: Metadata,
}

impl<'a> ModelFile<'a> {
    pub fn open(bytes: &'a [u8], kind: &'static str, remedy: &str) -> Result<Self, Invalid> {
        let (length, header) = SafeTensors::read_metadata(bytes).map_err(|error| invalid!("not a {kind}: {error}"))?;
        let file = Self { bytes, kind, start: LEAD + length, header };
        match file.setting(kind) {
            Some(FORMAT) => Ok(file),
            Some(other) => Err(invalid!("the {kind} has format {other}, and this version reads {FORMAT}")),
            None => Err(invalid!("not a {kind}; {remedy}")),
        }
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.header.metadata().as_ref()?.get(name).map(String::as_str)
    }

    /// The length of a tensor's first axis.
    pub fn rows(&self, name: &str) -> Option<usize> {
        self.header.info(name)?.shape.first().copied().filter(|rows| *rows > 0)
    }

    /// Where a tensor's bytes are.
    pub fn place(&self, name: &str, dtype: Dtype, shape: &[usize]) -> Result<Range<usize>, Invalid> {
        let info = self.header.info(name).filter(|info| info.dtype == dtype && info.shape == shape);
        let (from, to) =
            info.ok_or_else(|| invalid!("the {} has no `{name}` of shape {shape:?}", self.kind))?.data_offsets;
        Ok(self.start + from..self.start + to)
    }

    pub fn floats(&self, name: &str, length: usize) -> Result<Vec<f32>, Invalid> {
        let floats: Vec<f32> = bytemuck::pod_collect_to_vec(&self.bytes[self.place(name, Dtype::F32, &[length])?]);
        floats.iter().all(|value| value.is_finite()).then_some(floats).ok_or_else(|| invalid!("`{name}` is damaged"))
    }

    pub fn linear(&self, name: &str, inputs: usize, outputs: usize) -> Result<Linear, Invalid> {
        let place = self.place(&format!("{name}.weight"), Dtype::I8, &[inputs, outputs])?;
        let [scales, bias] = ["scale", "bias"].map(|part| self.floats(&format!("{name}.{part}"), outputs));
        Ok(Linear::of_bytes(bytemuck::cast_slice(&self.bytes[place]), scales?, bias?))
    }

    /// One whose weights are not rounded.
    pub fn exact_linear(&self, name: &str, inputs: usize, outputs: usize) -> Result<Linear, Invalid> {
        let weights = self.floats(&format!("{name}.weight"), inputs * outputs)?;
        Ok(Linear::of_floats(&weights, self.floats(&format!("{name}.bias"), outputs)?))
    }

    pub fn norm(&self, name: &str, width: usize, epsilon: f32) -> Result<Norm, Invalid> {
        let [gain, bias] = ["gain", "bias"].map(|part| self.floats(&format!("{name}.{part}"), width));
        Ok(Norm { gain: gain?, bias: bias?, epsilon })
    }

    /// All the layers of a transformer.
    pub fn blocks(
        &self,
        width: usize,
        heads: usize,
        epsilon: f32,
        activation: fn(&mut [f32]),
    ) -> Result<Vec<Block>, Invalid> {
        let block = |(index, inner): (usize, usize)| {
            let linear = |name, inputs, outputs| self.linear(&format!("layer{index}.{name}"), inputs, outputs);
            let norm = |name| self.norm(&format!("layer{index}.{name}"), width, epsilon);
            let (input, output) = (linear("attention_in", width, 3 * width)?, linear("attention_out", width, width)?);
            Ok(Block {
                attention: Attention { input, output, width, heads },
                attention_norm: norm("attention_norm")?,
                feed_forward: FeedForward {
                    up: linear("up", width, inner)?,
                    activation,
                    down: linear("down", inner, width)?,
                },
                norm: norm("norm")?,
            })
        };
        (0..).map_while(|index| Some((index, self.rows(&format!("layer{index}.up.bias"))?))).map(block).collect()
    }

    pub fn text(&self, name: &str) -> Result<&'a str, Invalid> {
        let place = self.place(name, Dtype::U8, &[self.rows(name).unwrap_or(0)])?;
        std::str::from_utf8(&self.bytes[place]).map_err(|_| invalid!("`{name}` is damaged"))
    }
}
