//! The sentence encoder all-MiniLM-L6-v2: [`Encoder`] runs it and [`download`] fetches it.
//! Without the `onnx` feature both give an error that says how to get them.

#[cfg(not(feature = "onnx"))]
mod absent;
#[cfg(feature = "onnx")]
mod download;
#[cfg(feature = "onnx")]
mod network;

#[cfg(not(feature = "onnx"))]
pub use absent::{Encoder, download};
#[cfg(feature = "onnx")]
pub use {download::download, network::Encoder};
