//! Rounds the published weights to the files that are run.

use std::collections::HashMap;

use ostend_core::{Invalid, invalid};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde::Deserialize;

use super::phrases::PIECES;
use super::{DEPTH, KIND, Phrases, WIDTH};
use crate::file::FORMAT;
use crate::runtime::Rounded;

/// The contents of the two files.
pub struct Converted {
    /// For [`super::Eye`].
    pub eye: Vec<u8>,
    /// For [`super::Phrases`].
    pub phrases: Vec<u8>,
}

#[derive(Deserialize)]
struct Tokenizer {
    model: Unigram,
}

#[derive(Deserialize)]
struct Unigram {
    vocab: Vec<(String, f32)>,
}

/// From the `model.safetensors` and `tokenizer.json` of google/siglip-base-patch16-224. The vectors of `names` are
/// worked out now.
pub fn convert(published: &[u8], tokenizer: &[u8], names: &[&str]) -> Result<Converted, Invalid> {
    let published = SafeTensors::deserialize(published).map_err(Invalid::new)?;
    let tokenizer: Tokenizer = serde_json::from_slice(tokenizer).map_err(Invalid::new)?;
    let (spellings, scores): (Vec<_>, Vec<_>) = tokenizer.model.vocab.into_iter().unzip();
    let mut phrases = Draft::of_tower(&published, "text_model", "final_layer_norm")?;
    let Rounded { bytes, scales } = rounded(&phrases.read("text_model.embeddings.token_embedding.weight")?, WIDTH);
    phrases.bytes("pieces.weight", &bytes, [PIECES, WIDTH]);
    phrases.floats("pieces.scale", &scales);
    phrases.floats("pieces.score", &scores);
    phrases.text("pieces.spelling", spellings.join("\0"));
    phrases.exact("projection", "text_model.head")?;
    let reader = Phrases::from_bytes(&phrases.finish(&[], &[])?)?;
    let meanings: Vec<f32> = names.iter().flat_map(|name| reader.meaning(name)).collect();

    let mut eye = Draft::of_tower(&published, "vision_model", "post_layernorm")?;
    let head = |part: &str| format!("vision_model.head.{part}");
    eye.exact("patches", "vision_model.embeddings.patch_embedding")?;
    let (weights, bias) = (eye.read(&head("attention.in_proj_weight"))?, eye.read(&head("attention.in_proj_bias"))?);
    let probe = eye.read(&head("probe"))?;
    let query = |(row, bias): (&[f32], &f32)| bias + row.iter().zip(&probe).map(|(a, b)| a * b).sum::<f32>();
    eye.floats("head.query", &weights.chunks(WIDTH).zip(&bias).take(WIDTH).map(query).collect::<Vec<_>>());
    eye.linear("head.in", (weights[WIDTH * WIDTH..].to_vec(), bias[WIDTH..].to_vec()));
    eye.exact("head.out", &head("attention.out_proj"))?;
    eye.norm("head.norm", &head("layernorm"))?;
    eye.linear("head.up", eye.joined(&[&head("mlp.fc1")])?);
    eye.linear("head.down", eye.joined(&[&head("mlp.fc2")])?);
    eye.floats("odds", &[eye.read("logit_scale")?, eye.read("logit_bias")?].concat());
    Ok(Converted { eye: eye.finish(names, &meanings)?, phrases: phrases.finish(names, &meanings)? })
}

struct Draft<'a> {
    published: &'a SafeTensors<'a>,
    tensors: HashMap<String, (Dtype, Vec<usize>, Vec<u8>)>,
}

/// A layer's weights, outputs by inputs, and its biases.
type Layer = (Vec<f32>, Vec<f32>);

impl<'a> Draft<'a> {
    fn of_tower(published: &'a SafeTensors<'a>, model: &str, last_norm: &str) -> Result<Self, Invalid> {
        let mut draft = Self { published, tensors: HashMap::new() };
        draft.floats("places", &draft.read(&format!("{model}.embeddings.position_embedding.weight"))?);
        for index in 0..DEPTH {
            let own = |part: &str| format!("layer{index}.{part}");
            let theirs = |part: &str| format!("{model}.encoder.layers.{index}.{part}");
            let [queries, keys, values] = ["q", "k", "v"].map(|part| theirs(&format!("self_attn.{part}_proj")));
            draft.norm(&own("attention_norm"), &theirs("layer_norm1"))?;
            draft.linear(&own("attention_in"), draft.joined(&[&queries, &keys, &values])?);
            draft.linear(&own("attention_out"), draft.joined(&[&theirs("self_attn.out_proj")])?);
            draft.norm(&own("norm"), &theirs("layer_norm2"))?;
            draft.linear(&own("up"), draft.joined(&[&theirs("mlp.fc1")])?);
            draft.linear(&own("down"), draft.joined(&[&theirs("mlp.fc2")])?);
        }
        draft.norm("last_norm", &format!("{model}.{last_norm}")).map(|()| draft)
    }

    fn read(&self, name: &str) -> Result<Vec<f32>, Invalid> {
        let tensor = self.published.tensor(name).ok().filter(|tensor| tensor.dtype() == Dtype::F32);
        Ok(bytemuck::pod_collect_to_vec(tensor.ok_or_else(|| invalid!("it has no `{name}` of 32-bit floats"))?.data()))
    }

    /// Several layers of one input, as one.
    fn joined(&self, layers: &[&str]) -> Result<Layer, Invalid> {
        let all = |part: &str| {
            layers.iter().map(|layer| self.read(&format!("{layer}.{part}"))).collect::<Result<Vec<_>, _>>()
        };
        Ok((all("weight")?.concat(), all("bias")?.concat()))
    }

    fn floats(&mut self, name: &str, values: &[f32]) {
        self.tensors.insert(name.to_owned(), (Dtype::F32, vec![values.len()], bytemuck::cast_slice(values).to_vec()));
    }

    fn bytes(&mut self, name: &str, values: &[i8], shape: [usize; 2]) {
        self.tensors.insert(name.to_owned(), (Dtype::I8, shape.into(), bytemuck::cast_slice(values).to_vec()));
    }

    fn text(&mut self, name: &str, text: String) {
        self.tensors.insert(name.to_owned(), (Dtype::U8, vec![text.len()], text.into_bytes()));
    }

    fn norm(&mut self, name: &str, published: &str) -> Result<(), Invalid> {
        let (gain, bias) = self.joined(&[published])?;
        self.floats(&format!("{name}.gain"), &gain);
        self.floats(&format!("{name}.bias"), &bias);
        Ok(())
    }

    fn exact(&mut self, name: &str, published: &str) -> Result<(), Invalid> {
        let (weights, bias) = self.joined(&[published])?;
        self.floats(&format!("{name}.weight"), &transposed(&weights, bias.len()));
        self.floats(&format!("{name}.bias"), &bias);
        Ok(())
    }

    fn linear(&mut self, name: &str, (weights, bias): Layer) {
        let inputs = weights.len() / bias.len();
        let Rounded { bytes, scales } = rounded(&weights, inputs);
        self.bytes(&format!("{name}.weight"), &transposed(&bytes, bias.len()), [inputs, bias.len()]);
        self.floats(&format!("{name}.scale"), &scales);
        self.floats(&format!("{name}.bias"), &bias);
    }

    fn finish(&mut self, names: &[&str], meanings: &[f32]) -> Result<Vec<u8>, Invalid> {
        self.text("names", names.join("\n"));
        self.floats("meanings", meanings);
        let views = self.tensors.iter().map(|(name, (dtype, shape, bytes))| {
            TensorView::new(*dtype, shape.clone(), bytes).map(|view| (name, view)).map_err(Invalid::new)
        });
        let header = HashMap::from([(KIND.to_owned(), FORMAT.to_owned())]);
        let mut bytes =
            safetensors::serialize(views.collect::<Result<Vec<_>, _>>()?, Some(header)).map_err(Invalid::new)?;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Ok(bytes)
    }
}

fn rounded(values: &[f32], row: usize) -> Rounded {
    let mut rounded = Rounded::default();
    values.chunks(row).for_each(|row| rounded.push(row));
    rounded
}

fn transposed<T: Copy>(values: &[T], rows: usize) -> Vec<T> {
    let columns = values.len() / rows;
    (0..columns).flat_map(|column| values[column..].iter().step_by(columns).copied()).collect()
}
