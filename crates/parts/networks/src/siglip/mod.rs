//! SigLIP (Zhai and others, 2023), which scores a picture against any phrase.
//!
//! [`convert`] rounds the published weights to two smaller files: one for [`Eye`], and one for [`Phrases`].

mod convert;
mod eye;
mod phrases;
mod pieces;

pub use convert::{Converted, convert};
pub use eye::{Eye, SIDE};
use ostend_core::{Invalid, MEANING, invalid};
pub use phrases::Phrases;
use rten_simd::SimdUnaryOp;
use rten_vecmath::ApproxGelu;

use crate::file::ModelFile;
use crate::runtime::{Block, Norm};

const KIND: &str = "model for sight";
const REMEDY: &str = "run `ostend download sight`";
/// These four are the same for pictures and for phrases.
const WIDTH: usize = MEANING;
const DEPTH: usize = 12;
const HEADS: usize = 12;
const NORM_EPSILON: f32 = 1e-6;

/// A name that the model was converted with, and its vector.
pub type Listed = (String, Vec<f32>);

/// What both halves have.
struct Tower {
    places: Vec<f32>,
    layers: Vec<Block>,
    last_norm: Norm,
}

impl Tower {
    fn load(file: &ModelFile, places: usize) -> Result<Self, Invalid> {
        Ok(Self {
            places: file.floats("places", places * WIDTH)?,
            layers: file.blocks(WIDTH, HEADS, NORM_EPSILON, activation)?,
            last_norm: file.norm("last_norm", WIDTH, NORM_EPSILON)?,
        })
    }

    fn run(&self, mut states: Vec<f32>) -> Vec<f32> {
        crate::runtime::add(&mut states, &self.places);
        // Inside the pool, each product is shared out without waking a thread.
        rayon::scope(|_| self.layers.iter().for_each(|layer| layer.run(&mut states, &[])));
        self.last_norm.apply(&states)
    }
}

fn activation(values: &mut [f32]) {
    ApproxGelu {}.map_mut(values);
}

/// A file ends with its checksum, for damaged weights would load as well as any, and then see nothing.
fn open(bytes: &[u8]) -> Result<ModelFile<'_>, Invalid> {
    let whole = bytes.split_last_chunk().filter(|(contents, sum)| crc32fast::hash(contents).to_le_bytes() == **sum);
    ModelFile::open(whole.ok_or_else(|| invalid!("the {KIND} is damaged; {REMEDY}"))?.0, KIND, REMEDY)
}

fn vocabulary(file: &ModelFile) -> Result<Vec<Listed>, Invalid> {
    let names = file.text("names")?.lines().map(str::to_owned);
    let meanings = file.floats("meanings", names.clone().count() * MEANING)?;
    Ok(names.zip(meanings.chunks(MEANING).map(<[f32]>::to_vec)).collect())
}

fn with_length(vector: Vec<f32>, length: f32) -> Vec<f32> {
    let own = vector.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
    vector.into_iter().map(|value| value * length / own).collect()
}
