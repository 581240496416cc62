//! Runs the encoder with tract.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use tokenizers::{Tokenizer, TruncationParams};
use tract_onnx::prelude::*;

/// Where the model's repository keeps the network; a model folder is laid out the same.
pub(crate) const NETWORK_FILE: &str = "onnx/model.onnx";
pub(crate) const TOKENIZER_FILE: &str = "tokenizer.json";
/// Room for a product's title, and a bound on the time that one name can take.
const MAX_TOKENS: usize = 32;
/// Enough names at once to keep the matrix kernels busy, few enough to stay in the cache.
const BATCH: usize = 64;

/// A BERT sentence encoder with mean pooling.
pub struct Encoder {
    tokenizer: Tokenizer,
    network: Arc<TypedRunnableModel>,
}

impl Encoder {
    /// Loads `tokenizer.json` and `onnx/model.onnx` from `folder`.
    pub fn load(folder: &Path) -> Result<Self> {
        let named = |file| folder.join(file).display().to_string();
        let tokenizer = load_tokenizer(&folder.join(TOKENIZER_FILE)).map_err(|error| anyhow!(error));
        Ok(Self {
            tokenizer: tokenizer.with_context(|| named(TOKENIZER_FILE))?,
            network: load_network(&folder.join(NETWORK_FILE)).with_context(|| named(NETWORK_FILE))?,
        })
    }

    /// The tokeniser's vocabulary, sorted.
    pub fn vocabulary(&self) -> Vec<String> {
        let mut tokens: Vec<_> = self.tokenizer.get_vocab(false).into_keys().collect();
        tokens.sort();
        tokens
    }

    /// One vector for each text.
    pub fn encode(&self, texts: &[&str]) -> Result<Vec<Vec<f32>>> {
        // Texts of equal length need no padding.
        let mut by_length = BTreeMap::<_, Vec<_>>::new();
        for (number, text) in texts.iter().enumerate() {
            let tokens = self.tokenizer.encode(*text, true).map_err(|error| anyhow!(error))?;
            by_length.entry(tokens.len()).or_default().push((number, tokens));
        }
        let mut vectors = vec![Vec::new(); texts.len()];
        for batch in by_length.values().flat_map(|texts| texts.chunks(BATCH)) {
            let ids: Vec<_> = batch.iter().flat_map(|(_, tokens)| tokens.get_ids()).map(|id| i64::from(*id)).collect();
            let shape = [batch.len(), ids.len() / batch.len()];
            let inputs = [&ids, &vec![1; ids.len()], &vec![0; ids.len()]].map(|own| Tensor::from_shape(&shape, own));
            let outputs =
                self.network.run(inputs.into_iter().map(|input| Ok(input?.into())).collect::<Result<_>>()?)?;
            let states = outputs[0].to_plain_array_view::<f32>()?;
            ensure!(states.ndim() == 3, "the network does not give one vector for each token");
            for ((number, _), own) in batch.iter().zip(states.outer_iter()) {
                vectors[*number] = own.mean_axis(tract_ndarray::Axis(0)).into_iter().flatten().collect();
            }
        }
        Ok(vectors)
    }
}

fn load_tokenizer(path: &Path) -> tokenizers::Result<Tokenizer> {
    let mut tokenizer = Tokenizer::from_file(path)?;
    tokenizer
        .with_padding(None)
        .with_truncation(Some(TruncationParams { max_length: MAX_TOKENS, ..Default::default() }))?;
    Ok(tokenizer)
}

fn load_network(path: &Path) -> Result<Arc<TypedRunnableModel>> {
    let network = tract_onnx::onnx().model_for_path(path)?;
    let inputs: Vec<_> = network.input_outlets()?.iter().map(|input| network.node(input.node).name.as_str()).collect();
    ensure!(
        inputs == ["input_ids", "attention_mask", "token_type_ids"],
        "not a BERT encoder: its inputs are {inputs:?}"
    );
    network.into_optimized()?.into_runnable()
}
