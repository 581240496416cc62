//! Tracking, before and after it is checked.

use crate::{Point, Pose, RawPose, Seconds};

/// A tracked part of the speaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum BodyPart {
    /// The headset.
    Head,
    /// The left controller.
    LeftHand,
    /// The right controller.
    RightHand,
}

/// One pose from a driver's topic.
#[derive(Clone, Debug, PartialEq)]
pub struct DevicePose {
    /// When it was measured.
    pub stamp: Seconds,
    /// The frame that it is given in; empty means the world.
    pub frame: String,
    /// What it is the pose of.
    pub part: BodyPart,
    /// The pose.
    pub pose: RawPose,
}

/// The state of one controller's buttons.
#[derive(Clone, Debug, PartialEq)]
pub struct Buttons {
    /// When it was read.
    pub stamp: Seconds,
    /// The controller's tf frame, which tells the hand where the topic does not.
    pub frame: String,
    /// The hand, if the topic is that hand's own.
    pub hand: Option<BodyPart>,
    /// Bit `i` is set while button `i` is down.
    pub pressed: u64,
}

/// One edge of the tf tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Transform {
    /// When it was measured.
    pub stamp: Seconds,
    /// The parent frame.
    pub parent: String,
    /// The child frame.
    pub child: String,
    /// The child's pose in the parent.
    pub parent_from_child: RawPose,
    /// Whether it holds for all time.
    pub is_static: bool,
}

/// The joints that matter of one person, as a depth camera's driver gives them. Any may be NaN.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skeleton {
    /// When it was measured.
    pub stamp: Seconds,
    /// The frame that it is given in; empty means the world.
    pub frame: String,
    /// The driver's id for the person.
    pub person_id: String,
    /// The point between the eyes, and the wrists, in the order of [`BodyPart`].
    pub parts: [Point; 3],
    /// Left and right. They tell which way the person faces.
    pub shoulders: [Point; 2],
}

/// That a voice or a body is a certain person's, as ROS4HRI tells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// Whose it is.
    pub person_id: String,
    /// Whether it is a voice, and not a body.
    pub is_voice: bool,
    /// Its own id; empty once the person has none.
    pub id: String,
}

impl Identity {
    /// From its fields.
    pub fn new(person_id: &str, is_voice: bool, id: &str) -> Self {
        Self { person_id: person_id.to_owned(), is_voice, id: id.to_owned() }
    }
}

/// The speaker's checked poses in the world frame. A part that is not tracked at this time is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// The time of the newest pose.
    pub stamp: Seconds,
    /// The head.
    pub head: Option<Pose>,
    /// The left hand.
    pub left_hand: Option<Pose>,
    /// The right hand.
    pub right_hand: Option<Pose>,
    /// When each part was measured, in the order of [`BodyPart`]. A pose is repeated until the next one comes.
    pub stamps: [Seconds; 3],
    /// Whether each part's trigger is down, in the same order.
    pub triggers: [bool; 3],
}

impl Body {
    /// Parts that were measured together, with no trigger down.
    pub fn new(stamp: Seconds, head: Option<Pose>, left_hand: Option<Pose>, right_hand: Option<Pose>) -> Self {
        Self { stamp, head, left_hand, right_hand, stamps: [stamp; 3], triggers: [false; 3] }
    }

    /// One part's pose.
    pub fn pose(&self, part: BodyPart) -> Option<Pose> {
        [self.head, self.left_hand, self.right_hand][part as usize]
    }
}
