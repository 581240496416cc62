//! `ostend download`: the large public models.

use std::path::PathBuf;

use anyhow::{Context, Result};
use ostend_pipeline::Config;
use ostend_speech::{DEFAULT_MODELS, download};

use ostend_web::download::{Pinned, PinnedFile};

use crate::output::{Output, progress};

const SIGHT_FILES: [PinnedFile; 2] = [
    ("model.safetensors", 812_672_320, "2c63cb7d1f2e95ba501893cbb8faeb4ea9a3af295498d35097126228659c2af8"),
    ("tokenizer.json", 2_399_357, "c6e405cb7c670d56636a9402c81023a55bc6c3c53d89cf02b92f5c5005bfe920"),
];
const SIGHT: Pinned =
    Pinned::new("google/siglip-base-patch16-224", "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed", &SIGHT_FILES);

#[derive(clap::Subcommand)]
pub enum Model {
    /// The speech recognisers for English and for other languages (290 MB each), into your cache folder, where every command and node finds it
    Speech {
        /// Only this one: whisper-tiny, -tiny.en, -base, -base.en or -small
        #[arg(long, value_name = "NAME")]
        model: Option<String>,
    },
    /// The model that names what a depth camera sees (815 MB, of which 215 MB are kept), into the same folder
    Sight,
    /// The sentence encoder (90 MB) for `train vectors`; needs the onnx feature
    Encoder {
        /// Where to put it
        folder: PathBuf,
    },
}

pub fn run(model: Model, config: Config, output: Output) -> Result<()> {
    match model {
        Model::Speech { model } => {
            let named = model.unwrap_or(config.speech.model);
            let names = if named.is_empty() { &DEFAULT_MODELS[..] } else { &[named.as_str()] };
            names.iter().try_for_each(|name| output.wrote(&download(name, &progress(name))?))
        }
        Model::Sight => {
            let folder = ostend_sight::default_folder().context("this user has no cache folder; set XDG_CACHE_HOME")?;
            if !ostend_sight::is_installed(&folder) {
                SIGHT.download(&folder, &progress(ostend_sight::DEFAULT_MODEL))?;
                let published = SIGHT_FILES.map(|(name, ..)| folder.join(name));
                ostend_sight::install(&published[0], &published[1], &folder)?;
                published
                    .iter()
                    .try_for_each(|path| std::fs::remove_file(path).with_context(|| path.display().to_string()))?;
            }
            output.wrote(&folder)
        }
        Model::Encoder { folder } => {
            ostend_train::encoder::download(&folder, &progress("encoder"))?;
            output.wrote(&folder)
        }
    }
}
