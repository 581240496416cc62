//! One picture in colour and depth, and the camera that took it.

use image::RgbImage;
use ostend_core::{Camera, Invalid, invalid};

/// A little more than 4K, the most that a depth camera's colour has.
pub const MOST_PIXELS: usize = 4096 * 3072;
/// Fewer along a side cannot show a table with things on it.
const LEAST_SIDE: u32 = 64;

/// A picture in colour, with the depth of each pixel.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub(crate) color: RgbImage,
    /// In metres along the camera's axis; zero where there is none.
    pub(crate) depth: Vec<f32>,
    pub(crate) camera: Camera,
}

impl Frame {
    /// `color` has red, green and blue for each pixel, and `depth` metres, both row by row.
    /// Depth that is zero or no number is a hole.
    pub fn new(width: u32, height: u32, color: Vec<u8>, mut depth: Vec<f32>, camera: Camera) -> Result<Self, Invalid> {
        let pixels = width as usize * height as usize;
        if width.min(height) < LEAST_SIDE || pixels > MOST_PIXELS {
            return Err(invalid!("a picture of {width}×{height} is not from {LEAST_SIDE}×{LEAST_SIDE} to 4096×3072"));
        }
        let color = (color.len() == 3 * pixels).then(|| RgbImage::from_raw(width, height, color)).flatten();
        let color =
            color.ok_or_else(|| invalid!("the colour is not three bytes for each of {width}×{height} pixels"))?;
        if depth.len() != pixels {
            return Err(invalid!("the depth has {} pixels and the colour {pixels}; {ALIGN}", depth.len()));
        }
        let Camera { fx, fy, cx, cy } = camera;
        let is_lens = |focus: f64, side: u32| (0.1..20.0).contains(&(focus / f64::from(side)));
        let is_middle = |centre: f64, side: u32| (0.3..0.7).contains(&(centre / f64::from(side)));
        if !(is_lens(fx, width) && is_lens(fy, height) && is_middle(cx, width) && is_middle(cy, height)) {
            return Err(invalid!(
                "fx {fx}, fy {fy}, cx {cx} and cy {cy} are not those of a picture of {width}×{height}; \
                 give those of the colour camera, in pixels"
            ));
        }
        depth.iter_mut().filter(|depth| !(depth.is_finite() && **depth > 0.0)).for_each(|depth| *depth = 0.0);
        Ok(Self { color, depth, camera })
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.color.dimensions().into()
    }

    /// What it was made of: its colour, its depth and its camera.
    pub fn parts(&self) -> (&[u8], &[f32], Camera) {
        (&self.color, &self.depth, self.camera)
    }
}

/// What to do about depth that does not match the colour.
pub const ALIGN: &str = "the depth must be aligned to the colour, as `align_depth.enable` does for a RealSense";
