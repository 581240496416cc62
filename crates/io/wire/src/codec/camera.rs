//! A depth camera's messages, and a detector's boxes in its picture.

use ostend_core::{Camera, CameraMessage, Hypothesis, Image, Invalid, Layout, NamedBox, Seconds};

use crate::Topic;
use crate::codec::cdr;
use crate::codec::convert::Wire;
use crate::codec::standard::{Header, ObjectHypothesisWithPose, messages};
use crate::topic::IMAGE;

messages! {
    /// The bytes follow, and are copied at one stroke.
    ImageStart { header: Header, height: u32, width: u32, encoding: String, is_bigendian: u8, step: u32, length: u32 }
    CompressedImageStart { header: Header, format: String, length: u32 }
    CameraInfo {
        header: Header,
        height: u32,
        width: u32,
        distortion_model: String,
        d: Vec<f64>,
        k: [f64; 9],
        r: [f64; 9],
        p: [f64; 12],
        binning_and_roi: ([u32; 6], bool),
    }
    /// The box is its centre, angle and size.
    Detection2D { header: Header, results: Vec<ObjectHypothesisWithPose>, bbox: [f64; 5], id: String }
    Detection2DArray { header: Header, detections: Vec<Detection2D> }
}

pub fn read(topic: Topic, type_name: &str, bytes: &[u8], arrived: Seconds) -> Result<CameraMessage, Invalid> {
    Ok(match topic {
        Topic::Color => CameraMessage::Color(image(type_name, bytes, arrived)?),
        Topic::Depth => CameraMessage::Depth(image(type_name, bytes, arrived)?),
        Topic::CameraInfo => {
            let CameraInfo { width, height, k: [fx, _, cx, _, fy, cy, ..], .. } = cdr::decode(bytes)?;
            CameraMessage::Lens([width, height], Camera { fx, fy, cx, cy })
        }
        _ => {
            let Detection2DArray { header, detections } = cdr::decode(bytes)?;
            let named = |Detection2D { results, bbox: [x, y, _, width, height], .. }| NamedBox {
                pixels: [x - width / 2.0, y - height / 2.0, x + width / 2.0, y + height / 2.0]
                    .map(|pixel| pixel as f32),
                names: results
                    .into_iter()
                    .map(|result| Hypothesis { label: result.class_id, p: result.score })
                    .collect(),
            };
            CameraMessage::Boxes(header.stamp.known().unwrap_or(arrived), detections.into_iter().map(named).collect())
        }
    })
}

fn image(type_name: &str, bytes: &[u8], arrived: Seconds) -> Result<Image, Invalid> {
    let (header, encoding, layout, data) = if type_name == IMAGE {
        let (ImageStart { header, height, width, encoding, is_bigendian, step, length }, rest) =
            cdr::decode_start(bytes)?;
        let layout = Layout { size: [width, height], step, is_big_endian: is_bigendian != 0 };
        (header, encoding, Some(layout), rest.get(..length as usize))
    } else {
        let (CompressedImageStart { header, format, length }, rest) = cdr::decode_start(bytes)?;
        (header, format, None, rest.get(..length as usize))
    };
    let data = data.ok_or("it is cut short")?.to_vec();
    Ok(Image { stamp: header.stamp.known().unwrap_or(arrived), frame: header.frame_id, encoding, layout, data })
}

/// As a simulated driver sends it. [`super::Codec::encode`] does not, so that no recording gets a picture.
pub fn encode_camera(message: &CameraMessage) -> Option<(Topic, Vec<u8>)> {
    let raw = |Image { stamp, frame, encoding, layout, data }: &Image| {
        let Layout { size: [width, height], step, is_big_endian } = (*layout)?;
        let header = Header { stamp: stamp.to_wire(), frame_id: frame.clone() };
        let (encoding, is_bigendian, length) = (encoding.clone(), is_big_endian.into(), data.len() as u32);
        Some(
            [&cdr::encode(&ImageStart { header, height, width, encoding, is_bigendian, step, length })[..], data]
                .concat(),
        )
    };
    match message {
        CameraMessage::Color(image) => Some((Topic::Color, raw(image)?)),
        CameraMessage::Depth(image) => Some((Topic::Depth, raw(image)?)),
        &CameraMessage::Lens([width, height], Camera { fx, fy, cx, cy }) => {
            let info =
                CameraInfo { width, height, k: [fx, 0.0, cx, 0.0, fy, cy, 0.0, 0.0, 1.0], ..CameraInfo::default() };
            Some((Topic::CameraInfo, cdr::encode(&info)))
        }
        CameraMessage::Boxes(..) => None,
    }
}
