//! Rounds the published weights to the files that are run.

use std::collections::HashMap;

use ostend_core::{Invalid, MEANING, invalid};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

use super::eye::WIDTH;
use super::phrases::PIECES;
use super::tower::DEPTH;
use super::{KIND, Phrases};
use crate::file::FORMAT;
use crate::runtime::{Rounded, add};

/// The contents of the two files.
pub struct Converted {
    /// For [`super::Eye`].
    pub eye: Vec<u8>,
    /// For [`super::Phrases`].
    pub phrases: Vec<u8>,
}

/// From the `model.safetensors` of google/owlvit-base-patch32. `names` are those that the eye will know.
pub fn convert(published: &[u8], names: &[&str]) -> Result<Converted, Invalid> {
    let published = SafeTensors::deserialize(published).map_err(Invalid::new)?;
    let mut eye = Draft { published: &published, tensors: Vec::new() };
    let vision = "owlvit.vision_model";
    eye.tower(vision, WIDTH)?;
    eye.exact("patches", &[&format!("{vision}.embeddings.patch_embedding")])?;
    let mut places = eye.read(&format!("{vision}.embeddings.position_embedding.weight"))?;
    add(&mut places, &eye.read(&format!("{vision}.embeddings.class_embedding"))?);
    eye.floats("places", &places);
    eye.norm("first_norm", &format!("{vision}.pre_layernorm"))?;
    eye.norm("last_norm", &format!("{vision}.post_layernorm"))?;
    eye.norm("head_norm", "layer_norm")?;
    (0..3).try_for_each(|at| eye.exact(&format!("bounds{at}"), &[&format!("box_head.dense{at}")]))?;
    eye.exact("looks", &["class_head.dense0", "class_head.logit_shift", "class_head.logit_scale"])?;

    let mut phrases = Draft { published: &published, tensors: Vec::new() };
    let text = "owlvit.text_model";
    phrases.tower(text, MEANING)?;
    let pieces = phrases.read(&format!("{text}.embeddings.token_embedding.weight"))?;
    let Rounded { bytes: pieces, scales } = rounded(&pieces, MEANING);
    phrases.bytes("pieces.weight", &pieces, [PIECES, MEANING]);
    phrases.floats("pieces.scale", &scales);
    phrases.floats("places", &phrases.read(&format!("{text}.embeddings.position_embedding.weight"))?);
    phrases.norm("last_norm", &format!("{text}.final_layer_norm"))?;
    phrases.exact("projection", &["owlvit.text_projection"])?;
    let phrases = phrases.finish()?;

    let (reader, list) = (Phrases::from_bytes(&phrases)?, names.join("\n").into_bytes());
    eye.floats("meanings", &names.iter().flat_map(|name| reader.meaning(name)).collect::<Vec<_>>());
    eye.tensors.push(("names".to_owned(), Dtype::U8, vec![list.len()], list));
    Ok(Converted { eye: eye.finish()?, phrases })
}

struct Draft<'a> {
    published: &'a SafeTensors<'a>,
    tensors: Vec<(String, Dtype, Vec<usize>, Vec<u8>)>,
}

impl Draft<'_> {
    fn read(&self, name: &str) -> Result<Vec<f32>, Invalid> {
        let tensor = self.published.tensor(name).ok().filter(|tensor| tensor.dtype() == Dtype::F32);
        Ok(bytemuck::pod_collect_to_vec(tensor.ok_or_else(|| invalid!("it has no `{name}` of 32-bit floats"))?.data()))
    }

    /// The weights of several layers of one input, outputs by inputs, and their biases.
    fn joined(&self, layers: &[&str]) -> Result<(Vec<f32>, Vec<f32>), Invalid> {
        let (mut weights, mut biases) = (Vec::new(), Vec::new());
        for layer in layers {
            let name = format!("{layer}.weight");
            let outputs = self.published.tensor(&name).map_err(Invalid::new)?.shape()[0];
            weights.extend(self.read(&name)?);
            biases.extend(self.read(&format!("{layer}.bias")).unwrap_or_else(|_| vec![0.0; outputs]));
        }
        Ok((weights, biases))
    }

    fn floats(&mut self, name: &str, values: &[f32]) {
        self.tensors.push((name.to_owned(), Dtype::F32, vec![values.len()], bytemuck::cast_slice(values).to_vec()));
    }

    fn bytes(&mut self, name: &str, values: &[i8], shape: [usize; 2]) {
        self.tensors.push((name.to_owned(), Dtype::I8, shape.into(), bytemuck::cast_slice(values).to_vec()));
    }

    fn norm(&mut self, name: &str, published: &str) -> Result<(), Invalid> {
        let (gain, bias) = self.joined(&[published])?;
        self.floats(&format!("{name}.gain"), &gain);
        self.floats(&format!("{name}.bias"), &bias);
        Ok(())
    }

    fn exact(&mut self, name: &str, layers: &[&str]) -> Result<(), Invalid> {
        let (weights, bias) = self.joined(layers)?;
        self.floats(&format!("{name}.weight"), &transposed(&weights, bias.len()));
        self.floats(&format!("{name}.bias"), &bias);
        Ok(())
    }

    fn linear(&mut self, name: &str, layers: &[&str], inputs: usize) -> Result<(), Invalid> {
        let (weights, bias) = self.joined(layers)?;
        let Rounded { bytes: weights, scales } = rounded(&weights, inputs);
        self.bytes(&format!("{name}.weight"), &transposed(&weights, bias.len()), [inputs, bias.len()]);
        self.floats(&format!("{name}.scale"), &scales);
        self.floats(&format!("{name}.bias"), &bias);
        Ok(())
    }

    fn tower(&mut self, published: &str, width: usize) -> Result<(), Invalid> {
        for index in 0..DEPTH {
            let own = |part: &str| format!("layer{index}.{part}");
            let theirs = |part: &str| format!("{published}.encoder.layers.{index}.{part}");
            let [queries, keys, values] = ["q", "k", "v"].map(|part| theirs(&format!("self_attn.{part}_proj")));
            self.norm(&own("attention_norm"), &theirs("layer_norm1"))?;
            self.linear(&own("attention_in"), &[&queries, &keys, &values], width)?;
            self.linear(&own("attention_out"), &[&theirs("self_attn.out_proj")], width)?;
            self.norm(&own("norm"), &theirs("layer_norm2"))?;
            self.linear(&own("up"), &[&theirs("mlp.fc1")], width)?;
            self.linear(&own("down"), &[&theirs("mlp.fc2")], 4 * width)?;
        }
        Ok(())
    }

    fn finish(self) -> Result<Vec<u8>, Invalid> {
        let views = self.tensors.iter().map(|(name, dtype, shape, bytes)| {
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
