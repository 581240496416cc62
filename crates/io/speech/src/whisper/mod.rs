//! Whisper, from a folder as Hugging Face lays it out.

mod decoder;
mod encoder;
mod vocabulary;
mod weights;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use decoder::{Node, Token, Tree};
pub use encoder::FRAME;
pub use vocabulary::Vocabulary;

use decoder::Decoder;
use encoder::Encoder;
use weights::Weights;

pub const WEIGHTS_FILE: &str = "model.safetensors";
pub const SIZES_FILE: &str = "config.json";
pub const GENERATION_FILE: &str = "generation_config.json";
pub const TOKENIZER_FILE: &str = "tokenizer.json";
/// The most tokens in a line of the tree, in every size of Whisper.
pub const LONGEST_TEXT: usize = 448;
/// The width of a head, likewise.
const HEAD: usize = 64;
/// Clips are brought to the peak of ordinary recordings, unless theirs is within a few steps of 16 bits.
const PEAK: f32 = 0.5;
const FAINTEST: f32 = 1e-4;

#[derive(Deserialize)]
struct Sizes {
    d_model: usize,
    encoder_layers: usize,
    decoder_layers: usize,
    decoder_attention_heads: usize,
    num_mel_bins: usize,
    max_source_positions: usize,
    max_target_positions: usize,
    vocab_size: usize,
}

#[derive(Deserialize)]
struct Alignment {
    alignment_heads: Vec<(usize, usize)>,
}

pub struct Whisper {
    encoder: Encoder,
    decoder: Decoder,
    pub vocabulary: Vocabulary,
    /// The layers and heads whose attention follows the words.
    pub alignment_heads: Vec<(usize, usize)>,
}

impl Whisper {
    pub fn load(folder: &Path) -> Result<Self> {
        let sizes: Sizes = read_json(&folder.join(SIZES_FILE))?;
        let Alignment { alignment_heads } = read_json(&folder.join(GENERATION_FILE))?;
        let exists = |&(layer, head): &_| layer < sizes.decoder_layers && head < sizes.decoder_attention_heads;
        ensure!(
            sizes.decoder_attention_heads.checked_mul(HEAD) == Some(sizes.d_model)
                && (sizes.max_source_positions, sizes.max_target_positions) == (1500, LONGEST_TEXT),
            "{SIZES_FILE} in {} is not that of a Whisper model",
            folder.display()
        );
        ensure!(
            !alignment_heads.is_empty() && alignment_heads.iter().all(exists),
            "the alignment_heads of {GENERATION_FILE} in {} are not this model's",
            folder.display()
        );
        let path = folder.join(WEIGHTS_FILE);
        let networks = || {
            let weights = Weights::open(&path)?;
            anyhow::Ok((Encoder::load(&weights, &sizes)?, Decoder::load(&weights, &sizes)?))
        };
        let (networks, vocabulary) = rayon::join(networks, || Vocabulary::load(folder, sizes.vocab_size));
        let (encoder, decoder) = networks.with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { encoder, decoder, vocabulary: vocabulary?, alignment_heads })
    }

    /// At most 30 s are heard. Loudness has no effect.
    pub fn listen_to(&self, samples: &[f32]) -> Tree<'_> {
        let gain = PEAK / samples.iter().map(|sample| sample.abs()).fold(FAINTEST, f32::max);
        self.decoder.listen_to(self.encoder.encode(&Vec::from_iter(samples.iter().map(|sample| sample * gain))))
    }
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_str(&ostend_core::files::read_text(path)?)
        .with_context(|| format!("cannot read {}", path.display()))
}
