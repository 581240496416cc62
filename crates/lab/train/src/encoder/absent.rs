//! What a build without the `onnx` feature has in the encoder's place, so that callers need no `cfg`.

use std::path::Path;

use anyhow::{Result, bail};

const ADVICE: &str = "this build has no sentence encoder; build it with `--features onnx`";

/// No encoder can exist in this build.
pub enum Encoder {}

impl Encoder {
    /// Always an error.
    pub fn load(_folder: &Path) -> Result<Self> {
        bail!(ADVICE)
    }

    /// Cannot be called.
    pub fn vocabulary(&self) -> Vec<String> {
        match *self {}
    }

    /// Cannot be called.
    pub fn encode(&self, _texts: &[&str]) -> Result<Vec<Vec<f32>>> {
        match *self {}
    }
}

/// Always an error.
pub fn download(_folder: &Path, _progress: &dyn Fn(f64)) -> Result<()> {
    bail!(ADVICE)
}
