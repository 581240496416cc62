//! A frame from the images that a driver sends.

use std::io::Cursor;

use image::{DynamicImage, ImageReader};
use ostend_core::tf::frame_name;
use ostend_core::{Camera, Image, Invalid, Layout, invalid};

use super::folder::decode;
use super::frame::{ALIGN, Frame, MOST_PIXELS};

/// What `compressed_depth_image_transport` puts before its PNG.
const DEPTH_HEADER: usize = 12;

impl Frame {
    /// `lens` is for a picture of `lens_size`. An aligned depth may be smaller or larger than the colour.
    pub(crate) fn of_images(
        color: &Image,
        depth: &Image,
        (lens_size, lens): ([u32; 2], Camera),
    ) -> Result<Self, Invalid> {
        if frame_name(&color.frame) != frame_name(&depth.frame) && !color.frame.is_empty() && !depth.frame.is_empty() {
            return Err(invalid!(
                "the colour is in the frame {:?} and the depth in {:?}; {ALIGN}",
                color.frame,
                depth.frame
            ));
        }
        let ([width, height], rgb) = rgb_of(color).map_err(|cause| cause.at("the colour image"))?;
        let ([across, down], mut metres) = metres_of(depth).map_err(|cause| cause.at("the depth image"))?;
        let has_shape = |[x, y]: [u32; 2]| {
            (f64::from(x) * f64::from(height) / (f64::from(y) * f64::from(width)) - 1.0).abs() < 0.01
        };
        if !has_shape([across, down]) {
            return Err(invalid!("the depth is {across}×{down} and the colour {width}×{height}; {ALIGN}"));
        }
        if !has_shape(lens_size) {
            let [x, y] = lens_size;
            return Err(invalid!(
                "the CameraInfo is for {x}×{y} and the colour {width}×{height}; give the colour camera's"
            ));
        }
        if [across, down] != [width, height] {
            let [width, height, across, down] = [width, height, across, down].map(|side| side as usize);
            let nearest = |at: usize| metres[at / width * down / height * across + at % width * across / width];
            metres = (0..width * height).map(nearest).collect();
        }
        let [fx, fy, cx, cy] =
            [lens.fx, lens.fy, lens.cx, lens.cy].map(|pixels| pixels * f64::from(width) / f64::from(lens_size[0]));
        Self::new(width, height, rgb, metres, Camera { fx, fy, cx, cy })
    }
}

fn rgb_of(image: &Image) -> Result<([u32; 2], Vec<u8>), Invalid> {
    let Some(layout) = image.layout else {
        let color = unpack(&image.data)?.into_rgb8();
        return Ok((color.dimensions().into(), color.into_raw()));
    };
    let pixels = match image.encoding.as_str() {
        "rgb8" => pixels(image, layout, |rgb: [u8; 3]| rgb),
        "bgr8" | "8UC3" => pixels(image, layout, |[b, g, r]| [r, g, b]),
        "rgba8" => pixels(image, layout, |[r, g, b, _]| [r, g, b]),
        "bgra8" => pixels(image, layout, |[b, g, r, _]| [r, g, b]),
        other => Err(invalid!("its encoding is {other:?}, and not rgb8, bgr8, rgba8 or bgra8")),
    };
    Ok((layout.size, pixels?.into_flattened()))
}

/// By REP 118, whole numbers are millimetres and floats are metres.
fn metres_of(image: &Image) -> Result<([u32; 2], Vec<f32>), Invalid> {
    let of_whole = |millimetres: u16| f32::from(millimetres) * 1e-3;
    let Some(layout) = image.layout else {
        let is_png = image.encoding.starts_with("16UC1") && !image.encoding.contains("rvl");
        let skipped = if image.encoding.contains("compressedDepth") { DEPTH_HEADER } else { 0 };
        return match image.data.get(skipped..).filter(|_| is_png).map(unpack).transpose()? {
            Some(DynamicImage::ImageLuma16(depth)) => {
                Ok((depth.dimensions().into(), depth.iter().copied().map(of_whole).collect()))
            }
            _ => Err(invalid!("its format is {:?}, and not a PNG of 16UC1", image.encoding)),
        };
    };
    let metres = match (image.encoding.as_str(), layout.is_big_endian) {
        ("16UC1" | "mono16", false) => pixels(image, layout, |bytes| of_whole(u16::from_le_bytes(bytes))),
        ("16UC1" | "mono16", true) => pixels(image, layout, |bytes| of_whole(u16::from_be_bytes(bytes))),
        ("32FC1", false) => pixels(image, layout, f32::from_le_bytes),
        ("32FC1", true) => pixels(image, layout, f32::from_be_bytes),
        (other, _) => Err(invalid!("its encoding is {other:?}, and not 16UC1 or 32FC1")),
    };
    Ok((layout.size, metres?))
}

fn unpack(bytes: &[u8]) -> Result<DynamicImage, Invalid> {
    decode(ImageReader::new(Cursor::new(bytes))).map_err(Invalid::new)
}

fn pixels<const BYTES: usize, T>(
    image: &Image,
    layout: Layout,
    read: impl Fn([u8; BYTES]) -> T,
) -> Result<Vec<T>, Invalid> {
    let ([width, height], step) = (layout.size.map(|side| side as usize), layout.step as usize);
    let count = width * height;
    if !(1..=MOST_PIXELS).contains(&count)
        || step < width * BYTES
        || image.data.len() < step * (height - 1) + width * BYTES
    {
        return Err(invalid!(
            "{} bytes in rows of {step} are no {} picture of {width}×{height}",
            image.data.len(),
            image.encoding
        ));
    }
    let mut pixels = Vec::with_capacity(count);
    for row in image.data.chunks(step).take(height) {
        pixels.extend(row[..width * BYTES].as_chunks().0.iter().map(|bytes| read(*bytes)));
    }
    Ok(pixels)
}
