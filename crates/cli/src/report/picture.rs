//! The camera's picture of a scene.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use ostend_cases::Case;
use ostend_sight::Frame;
use serde_json::{Value, json};

/// About as wide as the page ever shows it.
const LONGEST_SIDE: u32 = 800;
/// A table at 640×480 then takes some 40 kB.
const QUALITY: u8 = 75;

/// A frame, and where the objects are in it.
#[derive(Debug)]
pub struct Picture {
    pub(super) folder: PathBuf,
    /// Each object's id with its left, top, right and bottom.
    pub(super) boxes: Vec<(String, [u32; 4])>,
}

impl Picture {
    /// `None` for a case that has no `camera`.
    pub fn of(case: &Case) -> Option<Self> {
        let folder = case.camera.as_ref()?;
        let boxes = case.scene.objects.iter().filter_map(|object| Some((object.id.clone(), object.pixels?)));
        // Case files in different folders spell one frame's path differently.
        Some(Self { folder: folder.canonicalize().unwrap_or_else(|_| folder.clone()), boxes: boxes.collect() })
    }
}

/// A frame's colour as a `data:` address, with the size that its boxes are measured in.
pub(super) fn embedded(folder: &Path) -> Result<Value> {
    let frame = Frame::read(folder)?;
    let ([width, height], (color, ..)) = (frame.size(), frame.parts());
    let mut image = RgbImage::from_raw(width, height, color.to_vec()).expect("a frame has three bytes for each pixel");
    if width.max(height) > LONGEST_SIDE {
        let [across, down] = [width, height].map(|side| (side * LONGEST_SIDE).div_ceil(width.max(height)));
        image = image::imageops::thumbnail(&image, across, down);
    }
    let mut jpeg = Vec::new();
    let encoded = JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&image);
    encoded.with_context(|| folder.display().to_string())?;
    let address = format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg));
    Ok(json!({"width": width, "height": height, "address": address}))
}
