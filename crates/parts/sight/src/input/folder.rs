//! A frame that is stored as a folder of three files.

use std::io::{BufRead, Cursor, Seek};
use std::path::Path;

use image::{DynamicImage, ImageBuffer, ImageFormat, ImageReader, ImageResult, Limits, Luma};
use ostend_core::Camera;
use ostend_core::files::{FileError, read_yaml, write_whole};
use serde::{Deserialize, Serialize};

use crate::input::frame::{ALIGN, Frame, MOST_PIXELS};

const COLOR_FILES: [&str; 3] = ["color.png", "color.jpg", "color.jpeg"];

/// Other keys are left alone, for drivers write their size and distortion beside these.
#[derive(Serialize, Deserialize)]
struct CameraFile {
    fx: f64,
    fy: f64,
    cx: f64,
    cy: f64,
    /// Metres for each unit of `depth.png`.
    depth_scale: f32,
}

impl Frame {
    /// Reads `color.jpg` or `color.png`, `depth.png` and `camera.json` from a folder.
    pub fn read(folder: &Path) -> Result<Self, FileError> {
        std::fs::read_dir(folder).map_err(|error| FileError::new(folder, error))?;
        let color = COLOR_FILES.iter().map(|name| folder.join(name)).find(|path| path.exists());
        let color = color.ok_or_else(|| FileError::new(folder, "a frame's folder needs color.jpg or color.png"))?;
        let (depth_path, camera_path) = (folder.join("depth.png"), folder.join("camera.json"));
        let CameraFile { fx, fy, cx, cy, depth_scale } = read_yaml(&camera_path)?;
        if !(depth_scale > 0.0 && depth_scale < 0.1) {
            let cause = format!("depth_scale is {depth_scale}, but is the metres of one unit: 0.001 for millimetres");
            return Err(FileError::new(&camera_path, cause));
        }
        let color = read_image(&color)?.into_rgb8();
        let DynamicImage::ImageLuma16(depth) = read_image(&depth_path)? else {
            return Err(FileError::new(
                &depth_path,
                "it must have one channel of 16 bits, and not be coloured for viewing",
            ));
        };
        let ((width, height), (across, down)) = (color.dimensions(), depth.dimensions());
        if (across, down) != (width, height) {
            let cause = format!("it is {across}×{down} and the colour {width}×{height}; {ALIGN}");
            return Err(FileError::new(&depth_path, cause));
        }
        let depth = depth.iter().map(|depth| f32::from(*depth) * depth_scale).collect();
        Self::new(width, height, color.into_raw(), depth, Camera { fx, fy, cx, cy })
            .map_err(|cause| FileError::new(folder, cause))
    }

    /// Writes those three files into a new folder, with the depth in millimetres.
    pub fn write(&self, folder: &Path) -> Result<(), FileError> {
        std::fs::create_dir(folder).map_err(|error| FileError::new(folder, error))?;
        let ([width, height], Camera { fx, fy, cx, cy }) = (self.size(), self.camera);
        let depth = ImageBuffer::from_fn(width, height, |x, y| {
            Luma([(self.depth[(y * width + x) as usize] * 1e3).round() as u16])
        });
        let camera = serde_json::to_vec(&CameraFile { fx, fy, cx, cy, depth_scale: 1e-3 }).expect("numbers serialise");
        let files = [
            ("color.png", png(&self.color.clone().into())),
            ("depth.png", png(&depth.into())),
            ("camera.json", camera),
        ];
        files.iter().try_for_each(|(name, bytes)| write_whole(&folder.join(name), |file| file.write_all(bytes)))
    }
}

fn png(image: &DynamicImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).expect("PNG takes these pixels, and they go to memory");
    bytes.into_inner()
}

fn read_image(path: &Path) -> Result<DynamicImage, FileError> {
    ImageReader::open(path).map_err(Into::into).and_then(decode).map_err(|error| FileError::new(path, error))
}

pub(super) fn decode(reader: ImageReader<impl BufRead + Seek>) -> ImageResult<DynamicImage> {
    let (mut reader, mut limits) = (reader.with_guessed_format()?, Limits::default());
    limits.max_alloc = Some(8 * MOST_PIXELS as u64);
    reader.limits(limits);
    reader.decode()
}
