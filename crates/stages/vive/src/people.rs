//! The people who are tracked, and the frames of those in the tf tree, whose ids are not known beforehand.

use ostend_core::tf::Frames;
use ostend_core::{Body, BodyPart, Pose, Seconds, Vector};

use crate::config::ViveConfig;
use crate::device::Device;

/// A controller more metres than this from the head has drifted off, or has been put down.
const LONGEST_ARM: f64 = 1.3;

#[derive(Debug)]
pub(crate) struct Person {
    /// Empty for the wearer of the headset.
    pub id: String,
    /// The tf frames of `devices`; empty for one that does not come by tf.
    pub frames: [String; 3],
    /// In the order of [`BodyPart`].
    pub devices: [Device; 3],
    /// When a pose last came.
    pub heard: Seconds,
}

impl Person {
    pub fn new(id: &str, frames: [String; 3], config: &ViveConfig) -> Self {
        let devices = [BodyPart::Head, BodyPart::LeftHand, BodyPart::RightHand].map(|part| Device::new(part, config));
        Self { id: id.to_owned(), frames, devices, heard: Seconds::NEG_INFINITY }
    }

    /// `eye_height` is that of the settings.
    pub fn body(&self, now: Seconds, eye_height: f64) -> Body {
        let stamp = self.devices.iter().filter_map(|device| Some(device.last?.0)).reduce(f64::max).unwrap_or(now);
        let fresh = self.devices.each_ref().map(|device| device.last.filter(|(own, _)| stamp - own <= device.timeout));
        let head = fresh[0].map(|(_, head)| head);
        let is_attached = |hand: &Pose| head.is_none_or(|head| (hand.position - head.position).norm() <= LONGEST_ARM);
        let [left_hand, right_hand] = [fresh[1], fresh[2]].map(|last| Some(last?.1).filter(is_attached));
        let lift = head.filter(|_| eye_height > 0.0).map_or(0.0, |head| eye_height - head.position.z);
        let lifted = |pose: Pose| Pose { position: pose.position + Vector::z() * lift, ..pose };
        let [head, left_hand, right_hand] = [head, left_hand, right_hand].map(|pose| pose.map(lifted));
        let stamps = fresh.map(|last| last.map_or(stamp, |(own, _)| own));
        let triggers = self.devices.each_ref().map(|device| device.trigger.is_down(now));
        Body { stamp, head, left_hand, right_hand, stamps, triggers }
    }
}

/// The id and frames of everyone who has a head and a hand in the tree. A robot's `head_camera_link` has no wrist to match.
pub(crate) fn find(patterns: &[String; 3], frames: &Frames) -> Vec<(String, [String; 3])> {
    let Some((before, after)) = patterns[0].split_once('*') else { return Vec::new() };
    let ids = frames.names().filter_map(|name| name.strip_prefix(before)?.strip_suffix(after));
    let people = ids.map(|id| (id.to_owned(), patterns.each_ref().map(|pattern| pattern.replace('*', id))));
    people.filter(|(_, [_, hands @ ..])| hands.iter().any(|hand| frames.contains(hand))).collect()
}
