//! Poses and transforms from drivers, which pass unchecked, and the body and gestures made of them.

use ostend_core::{
    Aim, Body, BodyPart, Buttons, DevicePose, Gesture, Invalid, Pose, Seconds, Transform, Vector, invalid,
};

use crate::codec::convert::{Wire, mirror};
use crate::codec::msg;
use crate::codec::standard::{Header, Joy, PoseStamped, TfMessage, TransformStamped};

impl PoseStamped {
    pub fn new(pose: &DevicePose) -> Self {
        Self { header: Header { stamp: pose.stamp.to_wire(), frame_id: pose.frame.clone() }, pose: (&pose.pose).into() }
    }

    pub fn read(self, part: BodyPart, arrived: Seconds) -> DevicePose {
        let stamp = self.header.stamp.known().unwrap_or(arrived);
        DevicePose { stamp, frame: self.header.frame_id, part, pose: (&self.pose).into() }
    }
}

impl Joy {
    pub fn new(buttons: &Buttons) -> Self {
        let header = Header { stamp: buttons.stamp.to_wire(), frame_id: buttons.frame.clone() };
        let count = u64::BITS - buttons.pressed.leading_zeros();
        Self { header, axes: Vec::new(), buttons: (0..count).map(|bit| (buttons.pressed >> bit & 1) as i32).collect() }
    }

    pub fn read(self, hand: Option<BodyPart>, arrived: Seconds) -> Buttons {
        let pressed = (0..u64::BITS).zip(self.buttons).map(|(bit, state)| u64::from(state != 0) << bit).sum();
        Buttons { stamp: self.header.stamp.known().unwrap_or(arrived), frame: self.header.frame_id, hand, pressed }
    }
}

impl TfMessage {
    pub fn new<'a>(transforms: impl Iterator<Item = &'a Transform>) -> Self {
        let stamped = |transform: &Transform| TransformStamped {
            header: Header { stamp: transform.stamp.to_wire(), frame_id: transform.parent.clone() },
            child_frame_id: transform.child.clone(),
            transform: (&transform.parent_from_child).into(),
        };
        Self { transforms: transforms.map(stamped).collect() }
    }

    pub fn read(self, is_static: bool, arrived: Seconds) -> Vec<Transform> {
        let transform = |wire: TransformStamped| Transform {
            stamp: wire.header.stamp.known().unwrap_or(arrived),
            parent: wire.header.frame_id,
            child: wire.child_frame_id,
            parent_from_child: (&wire.transform).into(),
            is_static,
        };
        self.transforms.into_iter().map(transform).collect()
    }
}

mirror! {
    DirectionDensity { origin, mode, kernels, scale, degrees_of_freedom }
    Pointing { seen_until: header, gestures }
    PointingFeedback { stamp: header, gesture, object: object_id, target, confirmed }
}

impl Wire<msg::Body> for Body {
    fn to_wire(&self) -> msg::Body {
        let [head, left_hand, right_hand] = [BodyPart::Head, BodyPart::LeftHand, BodyPart::RightHand].map(|part| {
            let (pose, has_orientation) = self.pose(part).as_ref().map(Pose::to_wire).unwrap_or_default();
            let (stamp, trigger) = (self.stamps[part as usize].to_wire(), self.triggers[part as usize]);
            msg::TrackedPose { tracked: self.pose(part).is_some(), has_orientation, pose, stamp, trigger }
        });
        msg::Body { header: self.stamp.to_wire(), head, left_hand, right_hand, ..Default::default() }
    }

    fn from_wire(wire: msg::Body) -> Result<Self, Invalid> {
        let (stamp, parts) = (wire.header.stamp.seconds(), [wire.head, wire.left_hand, wire.right_hand]);
        let stamps = parts.each_ref().map(|part| part.stamp.known().unwrap_or(stamp));
        let triggers = parts.each_ref().map(|part| part.trigger);
        let [head, left_hand, right_hand] =
            parts.map(|part| part.tracked.then(|| Pose::from_wire((part.pose, part.has_orientation))).transpose());
        Ok(Self { stamp, head: head?, left_hand: left_hand?, right_hand: right_hand?, stamps, triggers })
    }
}

impl Wire<msg::Kernel> for (Vector, f64) {
    fn to_wire(&self) -> msg::Kernel {
        msg::Kernel { direction: self.0.to_wire(), weight: self.1 }
    }

    fn from_wire(wire: msg::Kernel) -> Result<Self, Invalid> {
        Ok((Wire::from_wire(wire.direction)?, Wire::from_wire(wire.weight)?))
    }
}

impl Wire<msg::Gesture> for Gesture {
    fn to_wire(&self) -> msg::Gesture {
        let (ray, place) = match &self.aim {
            Aim::Ray(density) => (Some(density.to_wire()), None),
            Aim::Place(place) => (None, Some(place.to_wire())),
        };
        msg::Gesture {
            id: self.id,
            hand: self.hand.to_wire(),
            hand_position: self.hand_position.to_wire(),
            start: self.start.to_wire(),
            end: self.end.to_wire(),
            in_progress: self.in_progress,
            deliberate: self.deliberate,
            ray,
            place,
            ..Default::default()
        }
    }

    fn from_wire(wire: msg::Gesture) -> Result<Self, Invalid> {
        let aim = match (wire.ray, wire.place) {
            (Some(density), None) => Aim::Ray(Wire::from_wire(density)?),
            (None, Some(place)) => Aim::Place(Wire::from_wire(place)?),
            _ => return Err(invalid!("gesture {} needs either a ray or a place", wire.id)),
        };
        Ok(Self {
            id: wire.id,
            hand: Wire::from_wire(wire.hand)?,
            hand_position: Wire::from_wire(wire.hand_position)?,
            start: wire.start.seconds(),
            end: wire.end.seconds(),
            in_progress: wire.in_progress,
            deliberate: wire.deliberate,
            aim,
        })
    }
}
