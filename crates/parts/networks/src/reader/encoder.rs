//! BERT's layers.

use ostend_core::{Invalid, invalid};
use std::ops::Range;

use safetensors::Dtype;

use crate::file::ModelFile;
use crate::runtime::{Block, Norm, add, gelu};

/// BERT's.
const NORM_EPSILON: f32 = 1e-12;

pub(crate) struct Encoder {
    pub width: usize,
    pub heads: usize,
    pub most_pieces: usize,
    pieces: Table,
    positions: Table,
    norm: Norm,
    layers: Vec<Block>,
}

/// Its rows stay in the file, since an utterance needs few of them.
struct Table {
    place: Range<usize>,
    scales: Vec<f32>,
}

impl Encoder {
    pub fn load(file: &ModelFile, pieces: usize) -> Result<Self, Invalid> {
        let size = |name: &str| file.rows(name).ok_or_else(|| invalid!("the reader has no `{name}`"));
        let (width, most_pieces) = (size("norm.bias")?, size("positions.scale")?);
        let heads = file.setting("heads").and_then(|heads| heads.parse::<usize>().ok());
        let heads = heads.filter(|heads| width.is_multiple_of(*heads)).ok_or("the reader's `heads` is damaged")?;
        let table = |name: &str, rows: usize| -> Result<Table, Invalid> {
            let place = file.place(&format!("{name}.weight"), Dtype::I8, &[rows, width])?;
            Ok(Table { place, scales: file.floats(&format!("{name}.scale"), rows)? })
        };
        Ok(Self {
            width,
            heads,
            most_pieces,
            pieces: table("embedding", pieces)?,
            positions: table("positions", most_pieces)?,
            norm: file.norm("norm", width, NORM_EPSILON)?,
            layers: file.blocks(width, heads, NORM_EPSILON, gelu)?,
        })
    }

    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    /// The state of each piece after so many layers. `file` is what it was loaded from. `watch` sees them after
    /// each layer.
    pub fn encode(&self, file: &[u8], ids: &[u32], layers: usize, mut watch: impl FnMut(usize, &[f32])) -> Vec<f32> {
        let rows = |table: &Table, indices: &mut dyn Iterator<Item = usize>| -> Vec<f32> {
            let row = |index: usize| {
                let (bytes, scale) =
                    (&file[table.place.clone()][index * self.width..][..self.width], table.scales[index]);
                bytes.iter().map(move |byte| f32::from(byte.cast_signed()) * scale)
            };
            indices.flat_map(row).collect()
        };
        let mut states = rows(&self.pieces, &mut ids.iter().map(|id| *id as usize));
        let grown = |states: &[f32], norm: &Norm, mut change: Vec<f32>| {
            add(&mut change, states);
            norm.apply(&change)
        };
        states = grown(&states, &self.norm, rows(&self.positions, &mut (0..ids.len())));
        for (layer, done) in self.layers[..layers].iter().zip(1..) {
            states = grown(&states, &layer.attention_norm, layer.attention.apply(&states, &mut Vec::new(), &[]));
            states = grown(&states, &layer.norm, layer.feed_forward.apply(&states));
            watch(done, &states);
        }
        states
    }
}
