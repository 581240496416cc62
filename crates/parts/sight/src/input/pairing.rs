//! Finds the colour and the depth of one moment among a camera's messages.

use std::collections::VecDeque;
use std::sync::Arc;

use ostend_core::{Camera, CameraMessage, Image, Invalid, Seconds, invalid};

use super::frame::Frame;

/// Streams that are not synchronised are half a frame apart at most, and none is slower than five frames a second.
const MOST_SKEW: Seconds = 0.1;
/// Of each stream. One may arrive so many frames ahead of the other.
const KEPT: usize = 8;
/// With no frame for this long, something is missing.
const PATIENCE: Seconds = 3.0;

#[derive(Default)]
pub(crate) struct Pairing {
    colors: VecDeque<Arc<CameraMessage>>,
    depths: VecDeque<Arc<CameraMessage>>,
    lens: Option<([u32; 2], Camera)>,
    /// The stamp of the last frame.
    last: Option<Seconds>,
    /// When the first message since then arrived.
    waiting_since: Option<Seconds>,
}

/// A frame, with its time and the name of its optical frame.
pub(crate) struct Shot {
    pub stamp: Seconds,
    pub optical_frame: String,
    pub frame: Frame,
}

fn image(message: &Arc<CameraMessage>) -> Option<&Image> {
    let (CameraMessage::Color(image) | CameraMessage::Depth(image)) = &**message else { return None };
    Some(image)
}

impl Pairing {
    /// A frame, if this message completes one that is at least `period` after the last.
    pub fn take(
        &mut self,
        now: Seconds,
        message: &Arc<CameraMessage>,
        period: Seconds,
    ) -> Result<Option<Shot>, Invalid> {
        let queue = match **message {
            CameraMessage::Color(_) => &mut self.colors,
            CameraMessage::Depth(_) => &mut self.depths,
            CameraMessage::Lens(size, lens) => {
                self.lens = Some((size, lens));
                return Ok(None);
            }
            CameraMessage::Boxes(..) => return Ok(None),
        };
        queue.push_front(Arc::clone(message));
        queue.truncate(KEPT);
        let skew = |(color, depth): &(&Image, &Image)| (color.stamp - depth.stamp).abs();
        let nearest = |depth| {
            self.colors.iter().filter_map(image).map(|color| (color, depth)).min_by(|a, b| skew(a).total_cmp(&skew(b)))
        };
        let mut pairs = self.depths.iter().filter_map(image).filter_map(nearest).peekable();
        let newest_skew = pairs.peek().map(skew);
        let Some(((color, depth), lens)) = pairs.find(|pair| skew(pair) <= MOST_SKEW).zip(self.lens) else {
            return match newest_skew {
                _ if (now - *self.waiting_since.get_or_insert(now)).abs() < PATIENCE => Ok(None),
                _ if self.colors.is_empty() => Err("there is no colour image on topics.color".into()),
                None => Err("there is no depth image on topics.depth".into()),
                _ if self.lens.is_none() => Err("there is no CameraInfo on topics.camera_info".into()),
                Some(skew) => Err(invalid!("the stamps of the colour and the depth are {skew:.1} s apart")),
            };
        };
        self.waiting_since = None;
        // Stamps jitter, and go back when a recording loops.
        if self.last.is_some_and(|last| (depth.stamp - last).abs() < 0.9 * period) {
            return Ok(None);
        }
        self.last = Some(depth.stamp);
        let frame = Frame::of_images(color, depth, lens)?;
        let shot = Shot { stamp: depth.stamp, optical_frame: color.frame.clone(), frame };
        self.depths.retain(|own| image(own).is_some_and(|own| own.stamp > shot.stamp));
        Ok(Some(shot))
    }
}
