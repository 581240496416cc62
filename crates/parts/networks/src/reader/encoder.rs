//! BERT's layers.

use ostend_core::{Invalid, invalid};
use std::ops::Range;

use rten_simd::{SimdOp, SimdUnaryOp};
use rten_tensor::NdTensorView;
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Softmax, Sum, SumSquareSub};
use safetensors::Dtype;

use crate::reader::file::ModelFile;
use crate::runtime::{Linear, multiply};

/// BERT's.
const NORM_EPSILON: f32 = 1e-12;

pub(crate) struct Encoder {
    pub width: usize,
    pub heads: usize,
    pub most_pieces: usize,
    pieces: Table,
    positions: Table,
    norm: Norm,
    layers: Vec<Layer>,
}

/// Its rows stay in the file, since an utterance needs few of them.
struct Table {
    place: Range<usize>,
    scales: Vec<f32>,
}

struct Norm {
    gain: Vec<f32>,
    bias: Vec<f32>,
}

struct Layer {
    /// Gives queries, keys and values, side by side.
    attention_in: Linear,
    attention_out: Linear,
    attention_norm: Norm,
    up: Linear,
    down: Linear,
    norm: Norm,
}

impl Encoder {
    pub fn load(file: &ModelFile, pieces: usize) -> Result<Self, Invalid> {
        let size = |name: &str| file.rows(name).ok_or_else(|| invalid!("the reader has no `{name}`"));
        let (width, inner, most_pieces) = (size("norm.bias")?, size("layer0.up.bias")?, size("positions.scale")?);
        let heads = file.setting("heads").and_then(|heads| heads.parse::<usize>().ok());
        let heads = heads.filter(|heads| width.is_multiple_of(*heads)).ok_or("the reader's `heads` is damaged")?;
        let table = |name: &str, rows: usize| -> Result<Table, Invalid> {
            let place = file.place(&format!("{name}.weight"), Dtype::I8, &[rows, width])?;
            Ok(Table { place, scales: file.floats(&format!("{name}.scale"), rows)? })
        };
        let norm = |name: &str| -> Result<Norm, Invalid> {
            let [gain, bias] = ["gain", "bias"].map(|part| file.floats(&format!("{name}.{part}"), width));
            Ok(Norm { gain: gain?, bias: bias? })
        };
        let layer = |index: usize| -> Result<Layer, Invalid> {
            let linear = |name, inputs, outputs| file.linear(&format!("layer{index}.{name}"), inputs, outputs);
            Ok(Layer {
                attention_in: linear("attention_in", width, 3 * width)?,
                attention_out: linear("attention_out", width, width)?,
                attention_norm: norm(&format!("layer{index}.attention_norm"))?,
                up: linear("up", width, inner)?,
                down: linear("down", inner, width)?,
                norm: norm(&format!("layer{index}.norm"))?,
            })
        };
        let present = (0..).take_while(|index| file.rows(&format!("layer{index}.up.bias")).is_some());
        Ok(Self {
            width,
            heads,
            most_pieces,
            pieces: table("embedding", pieces)?,
            positions: table("positions", most_pieces)?,
            norm: norm("norm")?,
            layers: present.map(layer).collect::<Result<_, _>>()?,
        })
    }

    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    /// The state of each piece after so many layers. `file` is what it was loaded from.
    pub fn encode(&self, file: &[u8], ids: &[u32], layers: usize) -> Vec<f32> {
        let rows = |table: &Table, indices: &mut dyn Iterator<Item = usize>| -> Vec<f32> {
            let row = |index: usize| {
                let (bytes, scale) =
                    (&file[table.place.clone()][index * self.width..][..self.width], table.scales[index]);
                bytes.iter().map(move |byte| f32::from(byte.cast_signed()) * scale)
            };
            indices.flat_map(row).collect()
        };
        let mut states = rows(&self.pieces, &mut ids.iter().map(|id| *id as usize));
        self.norm.add(&mut states, &rows(&self.positions, &mut (0..ids.len())));
        for layer in &self.layers[..layers] {
            let attended = layer.attention_out.apply(&self.attend(&layer.attention_in.apply(&states)));
            layer.attention_norm.add(&mut states, &attended);
            let mut inner = layer.up.apply(&states);
            Gelu {}.map_mut(&mut inner);
            layer.norm.add(&mut states, &layer.down.apply(&inner));
        }
        states
    }

    fn attend(&self, projected: &[f32]) -> Vec<f32> {
        let (count, span) = (projected.len() / (3 * self.width), self.width / self.heads);
        let mut attended = vec![0.0; count * self.width];
        let (mut shares, mut own) = (vec![0.0; count * count], vec![0.0; count * span]);
        for head in 0..self.heads {
            let [queries, keys, values] = [0, 1, 2].map(|third| {
                let first = &projected[third * self.width + head * span..];
                NdTensorView::from_slice_with_strides([count, span], first, [3 * self.width, 1]).expect("shapes agree")
            });
            multiply(&mut shares, queries, keys.transposed(), (span as f32).powf(-0.5));
            for row in shares.chunks_mut(count) {
                Softmax::new_mut(row).dispatch();
            }
            multiply(&mut own, NdTensorView::from_data([count, count], &shares[..]), values, 1.0);
            for (all, own) in attended.chunks_mut(self.width).zip(own.chunks(span)) {
                all[head * span..][..span].copy_from_slice(own);
            }
        }
        attended
    }
}

impl Norm {
    /// Adds `change` to the states, and normalises each.
    fn add(&self, states: &mut [f32], change: &[f32]) {
        states.iter_mut().zip(change).for_each(|(state, change)| *state += change);
        for state in states.chunks_mut(self.gain.len()) {
            let mean = Sum::new(state).dispatch() / state.len() as f32;
            let variance = SumSquareSub::new(state, mean).dispatch() / state.len() as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + NORM_EPSILON).powf(-0.5),
                element_scale: Some(&self.gain),
                bias: 0.0,
                element_bias: Some(&self.bias),
            };
            Normalize::new_mut(state, options).dispatch();
        }
    }
}
