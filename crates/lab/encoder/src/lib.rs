//! The sentence encoder all-MiniLM-L6-v2: [`Encoder`] runs it and [`download`] fetches it.
//! Without the `onnx` feature both give an error that says how to get them.

#[cfg(not(feature = "onnx"))]
mod absent;
#[cfg(feature = "onnx")]
mod download;
#[cfg(feature = "onnx")]
mod encoder;

#[cfg(not(feature = "onnx"))]
pub use absent::{Encoder, download_showing};
#[cfg(feature = "onnx")]
pub use {download::download_showing, encoder::Encoder};

/// Downloads the encoder (90 MB) into `folder`, from the mirror in `HF_ENDPOINT` if that is set.
/// A file appears under its name only once it is whole and has its pinned checksum.
pub fn download(folder: &std::path::Path) -> anyhow::Result<()> {
    download_showing(folder, &|_| {})
}
