//! Reads a network's safetensors file: its format, its vocabulary and its weights.

use std::collections::HashMap;

use half::f16;
use half::slice::HalfFloatSliceExt;
use safetensors::{Dtype, SafeTensors};

use crate::parser::shape::DILATIONS;
use crate::parser::{ParserError, Vocabulary};
use crate::runtime::Linear;

/// The name of each weight, with its rows and columns.
type Shapes = Vec<(String, [usize; 2])>;

/// A file whose weights have the shapes that its network needs.
pub struct ModelFile {
    /// The words that have an embedding of their own.
    pub vocabulary: Vocabulary,
    weights: HashMap<String, Vec<f16>>,
}

impl ModelFile {
    /// `shapes` names the weights that the file must have.
    pub fn read(bytes: &[u8], wanted_format: u32, shapes: fn(&Vocabulary) -> Shapes) -> Result<Self, ParserError> {
        let tensors = SafeTensors::deserialize(bytes)?;
        let format = tensors.tensor("format")?.data().try_into().map(u32::from_le_bytes);
        let format = format.map_err(|_| ParserError::Model("its format is not one number".into()))?;
        if format != wanted_format {
            return Err(ParserError::Format(format));
        }
        let words = String::from_utf8_lossy(tensors.tensor("vocabulary")?.data());
        let vocabulary = Vocabulary::new(words.lines().map(str::to_owned).collect());
        let mut weights = HashMap::new();
        for (name, shape) in shapes(&vocabulary) {
            let tensor = tensors.tensor(&name)?;
            if tensor.dtype() != Dtype::F16 || tensor.shape() != shape {
                return Err(ParserError::Model(format!("`{name}` is not {shape:?} numbers of 16 bits")));
            }
            weights.insert(name, tensor.data().as_chunks().0.iter().copied().map(f16::from_le_bytes).collect());
        }
        Ok(Self { vocabulary, weights })
    }

    /// Takes an embedding table out.
    pub fn table(&mut self, name: &str) -> Vec<f16> {
        self.weights.remove(&format!("{name}.table")).unwrap_or_default()
    }

    /// One of the linear layers that the shapes name.
    pub fn layer(&self, name: &str) -> Linear {
        let widened = |part: &str| self.weights[&format!("{name}.{part}")].to_f32_vec();
        Linear::of_floats(&widened("weight"), widened("bias"))
    }

    /// A layer for each dilation.
    pub fn encoder(&self) -> Vec<Linear> {
        (0..DILATIONS.len()).map(|index| self.layer(&format!("layer{index}"))).collect()
    }
}

impl ParserError {
    /// The message, for the file of another network than the parser.
    pub fn about(&self, network: &str) -> String {
        match self {
            Self::Model(cause) => format!("not a {network} model: {cause}"),
            Self::Format(format) => {
                format!("the {network} model has format {format}, which this release does not read")
            }
        }
    }
}
