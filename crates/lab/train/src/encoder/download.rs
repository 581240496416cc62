//! Where the encoder's files come from.

use std::path::Path;

use anyhow::Result;
use ostend_web::download::Pinned;

use crate::encoder::network::{NETWORK_FILE, TOKENIZER_FILE};

const ENCODER: Pinned = Pinned::new(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    &[
        (TOKENIZER_FILE, 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"),
        (NETWORK_FILE, 90_387_606, "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e"),
    ],
);

/// Downloads the encoder (90 MB) into `folder`, and tells `progress` the share done.
pub fn download(folder: &Path, progress: &dyn Fn(f64)) -> Result<()> {
    ENCODER.download(folder, progress)
}
