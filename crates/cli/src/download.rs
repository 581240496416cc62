//! `ostend download`: the large public models.

use std::path::PathBuf;

use anyhow::{Context, Result};
use ostend_pipeline::Config;
use ostend_speech::{DEFAULT_MODELS, download};

use ostend_web::download::Pinned;

use crate::output::{Output, progress};

const PUBLISHED_FILE: &str = "model.safetensors";
const SIGHT: Pinned = Pinned::new(
    "google/owlvit-base-patch32",
    "cbc355fb364588351c5d51c7f74465e8e7ec6f72",
    &[(PUBLISHED_FILE, 612_983_940, "4dbe0399f0b7d7c8dddf1535a98769cc30743bebc877aea681998c8d984ce52b")],
);

#[derive(clap::Subcommand)]
pub enum Model {
    /// The speech recognisers for English and for other languages (290 MB each), into your cache folder, where every command and node finds it
    Speech {
        /// Only this one: whisper-tiny, -tiny.en, -base, -base.en or -small
        #[arg(long, value_name = "NAME")]
        model: Option<String>,
    },
    /// The model that names what a depth camera sees (613 MB, of which 170 MB are kept), into the same folder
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
                let published = folder.join(PUBLISHED_FILE);
                ostend_sight::install(&published, &folder)?;
                std::fs::remove_file(&published).with_context(|| published.display().to_string())?;
            }
            output.wrote(&folder)
        }
        Model::Encoder { folder } => {
            ostend_train::encoder::download(&folder, &progress("encoder"))?;
            output.wrote(&folder)
        }
    }
}
