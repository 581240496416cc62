//! OWL-ViT (Minderer and others, 2022), which gives boxes in a picture and scores each against any phrase.
//!
//! [`convert`] rounds the published weights to two smaller files: one for [`Eye`], and one for [`Phrases`].

mod convert;
mod eye;
mod phrases;
mod tower;

pub use convert::{Converted, convert};
pub use eye::{Eye, GRID, Proposal, SIDE};
pub use phrases::Phrases;

use ostend_core::{Invalid, invalid};

use crate::file::ModelFile;

const KIND: &str = "model for sight";
const REMEDY: &str = "run `ostend download sight`";
/// CLIP's.
const NORM_EPSILON: f32 = 1e-5;

/// A file ends with its checksum, for damaged weights would load as well as any, and then see nothing.
fn open(bytes: &[u8]) -> Result<ModelFile<'_>, Invalid> {
    let whole = bytes.split_last_chunk().filter(|(contents, sum)| crc32fast::hash(contents).to_le_bytes() == **sum);
    ModelFile::open(whole.ok_or_else(|| invalid!("the {KIND} is damaged; {REMEDY}"))?.0, KIND, REMEDY)
}

fn to_unit(vector: &mut [f32]) {
    let length = vector.iter().map(|value| value * value).sum::<f32>().sqrt() + 1e-6;
    vector.iter_mut().for_each(|value| *value /= length);
}
