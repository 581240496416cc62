//! `ostend download`: the large public models.

use std::path::PathBuf;

use anyhow::Result;
use ostend_pipeline::Config;
use ostend_speech::{DEFAULT_MODELS, download};

use crate::output::{Output, progress};

#[derive(clap::Subcommand)]
pub enum Model {
    /// The speech recognisers for English and for other languages (290 MB each), into your cache folder, where every command and node finds it
    Speech {
        /// Only this one: whisper-tiny, -tiny.en, -base, -base.en or -small
        #[arg(long, value_name = "NAME")]
        model: Option<String>,
    },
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
        Model::Encoder { folder } => {
            ostend_train::encoder::download(&folder, &progress("encoder"))?;
            output.wrote(&folder)
        }
    }
}
