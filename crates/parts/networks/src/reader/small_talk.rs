//! A head on the reader that tells apart what is said around the commands: greetings, thanks, and a few questions.

use std::sync::Arc;

use ostend_core::Invalid;
use strum::{EnumCount, EnumString, VariantArray};

use crate::file::ModelFile;
use crate::reader::Reader;
use crate::runtime::{Linear, argmax, softmax};

/// `models/talk/README.md` explains each. A head's outputs are in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, VariantArray, strum::Display)]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs)]
pub enum Remark {
    Greeting,
    Farewell,
    Thanks,
    Repeat,
    Identity,
    Presence,
    Which,
    FreeChoice,
    Taken,
    Help,
    Other,
}

/// The head, with the reader that it was trained on.
pub struct SmallTalk {
    reader: Arc<Reader>,
    head: Linear,
}

impl SmallTalk {
    /// From the bytes of its safetensors file.
    pub fn new(reader: Arc<Reader>, bytes: &[u8]) -> Result<Self, Invalid> {
        let file = ModelFile::open(bytes, "small_talk", "`ostend train small-talk` makes one")?;
        Ok(Self { head: file.exact_linear("head", LEVELS * reader.encoder.width + HASHED, Remark::COUNT)?, reader })
    }

    /// The likeliest remark and its probability.
    pub fn remark(&self, text: &str) -> Option<(Remark, f32)> {
        let chances = softmax(&self.head.apply(&self.reader.summary(text)?));
        let best = argmax(&chances);
        Some((Remark::VARIANTS[best], chances[best]))
    }
}

/// The last layer has forgotten much that its own kinds do not need, so lower ones are looked at.
const LEVELS: usize = 3;
/// The inputs that say which pieces, and pairs of them, a text has. Set phrases are best known by those.
pub const HASHED: usize = 2048;

impl Reader {
    /// What the head sees of a text: its words' mean state at a few depths, and then the [`HASHED`] inputs. Punctuation
    /// is left out, as recognisers do.
    pub fn summary(&self, text: &str) -> Option<Vec<f32>> {
        let pieces = self.bare_pieces(text)?;
        let (mut summary, depth) = (Vec::new(), self.depth());
        let levels: [usize; LEVELS] = [depth / 3, 2 * depth / 3, 5 * depth / 6];
        rayon::scope(|_| {
            self.encoder.encode(&self.bytes, &pieces.ids, levels[LEVELS - 1], |done, states| {
                if levels.contains(&done) {
                    summary.extend(self.mean(states));
                }
            })
        });
        let mut hashed = [0.0; HASHED];
        for run in pieces.ids.windows(1).chain(pieces.ids.windows(2)) {
            let bytes: Vec<u8> = run.iter().flat_map(|id| id.to_le_bytes()).collect();
            hashed[crc32fast::hash(&bytes) as usize % HASHED] = 1.0;
        }
        (summary.len() == LEVELS * self.encoder.width).then(|| [&summary[..], &hashed].concat())
    }
}
