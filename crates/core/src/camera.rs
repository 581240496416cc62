//! What a depth camera's driver sends, and the arm that is seen in it.

use crate::{Hypothesis, Point, Seconds};

/// The source of the objects that are found in a camera's pictures.
pub const SIGHT: &str = "sight";

/// One message of a camera, unchecked.
#[derive(Clone, Debug, PartialEq)]
pub enum CameraMessage {
    /// A picture in colour.
    Color(Image),
    /// The depth of each of its pixels.
    Depth(Image),
    /// The width and height of that picture, and the lens that took it.
    Lens([u32; 2], Camera),
    /// What a detector of the user's found in the picture of this time.
    Boxes(Seconds, Vec<NamedBox>),
}

/// A picture as `sensor_msgs` has it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Image {
    /// When it was taken.
    pub stamp: Seconds,
    /// The camera's optical frame.
    pub frame: String,
    /// Such as `rgb8`, or the format of a compressed one.
    pub encoding: String,
    /// `None` if it is compressed.
    pub layout: Option<Layout>,
    /// Its bytes.
    pub data: Vec<u8>,
}

/// How an image's pixels lie in its bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    /// Its width and height in pixels.
    pub size: [u32; 2],
    /// The bytes in a row, with any padding.
    pub step: u32,
    /// Whether a number's highest byte comes first.
    pub is_big_endian: bool,
}

/// A pinhole camera, in pixels of the colour picture.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "these are the usual names")]
pub struct Camera {
    pub fx: f64,
    pub fy: f64,
    pub cx: f64,
    pub cy: f64,
}

/// A detection in a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedBox {
    /// Left, top, right and bottom.
    pub pixels: [f32; 4],
    /// Its class labels, with their scores.
    pub names: Vec<Hypothesis>,
}

/// What one picture shows of a pointing arm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forearm {
    /// When the picture was taken.
    pub stamp: Seconds,
    /// The middle of the forearm and the fingertip, if an arm is raised.
    pub line: Option<[Point; 2]>,
}
