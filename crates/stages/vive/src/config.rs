//! Which frames the devices have, and how long their poses hold.

use ostend_core::tf::{check_pose, frame_name};
use ostend_core::{Point, Pose, RawPose, Rotation, Seconds, SettingError, Vector, wrong_setting};
use serde::{Deserialize, Serialize};

/// One of a device's own axes. The sign is written out because YAML reads a bare `y` as true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axis {
    /// `+x`.
    #[serde(rename = "+x", alias = "x")]
    X,
    /// `-x`.
    #[serde(rename = "-x")]
    MinusX,
    /// `+y`.
    #[serde(rename = "+y", alias = "y")]
    Y,
    /// `-y`.
    #[serde(rename = "-y")]
    MinusY,
    /// `+z`.
    #[serde(rename = "+z", alias = "z")]
    Z,
    /// `-z`.
    #[serde(rename = "-z")]
    MinusZ,
}

impl Axis {
    fn direction(self) -> Vector {
        match self {
            Self::X => Vector::x(),
            Self::MinusX => -Vector::x(),
            Self::Y => Vector::y(),
            Self::MinusY => -Vector::y(),
            Self::Z => Vector::z(),
            Self::MinusZ => -Vector::z(),
        }
    }
}

/// The turn from x forward, z up to a device's own axes; `None` if the two axes lie on one line.
pub(crate) fn device_from_body(forward: Axis, up: Axis) -> Option<Rotation> {
    let (forward, up) = (forward.direction(), up.direction());
    (forward.dot(&up) == 0.0).then(|| Rotation::from_basis_unchecked(&[forward, up.cross(&forward), up]))
}

/// The parameters of [`crate::ViveStage`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ViveConfig {
    /// The frame that the body is given in, with z up. A config file sets it once for all stages.
    #[serde(skip)]
    pub world_frame: String,
    /// The frame that `tracker_pose` places; empty means the one that is named like the world.
    pub tracker_frame: String,
    /// Where that frame is in the world: x, y, z and a quaternion x, y, z, w. Empty leaves it to tf.
    pub tracker_pose: Vec<f64>,
    /// The height at which the driver has the floor. It counts only if nothing else places the tracker's frame.
    pub floor_height: f64,
    /// The height in the world that the head is moved to, with the hands, if a skeleton's own is untrue. Zero leaves it.
    pub eye_height: f64,
    /// The headset's tf frame; empty to take it from its pose topic only. A `*` in all three stands for a person's id.
    pub head_frame: String,
    /// The left controller's tf frame; empty to take it from its pose topic only.
    pub left_hand_frame: String,
    /// The right controller's tf frame; empty to take it from its pose topic only.
    pub right_hand_frame: String,
    /// The headset's axis that looks ahead: `+x` by REP-103, `-z` in OpenVR.
    pub head_forward_axis: Axis,
    /// The headset's axis that points up: `+z` by REP-103, `+y` in OpenVR.
    pub head_up_axis: Axis,
    /// A controller's axis that points ahead.
    pub hand_forward_axis: Axis,
    /// A controller's axis that points up.
    pub hand_up_axis: Axis,
    /// Seconds for which the head's last pose holds. A head moves little in a second.
    pub head_timeout: Seconds,
    /// Seconds for which a hand's last pose holds. Shorter than a dwell, so that a lost hand is not taken to point.
    pub hand_timeout: Seconds,
    /// A pose stamped more seconds than this from its arrival is stale. Far above any healthy network's delay.
    pub max_delay: Seconds,
    /// A head faster than this, in m/s, is a tracker that drifts. A brisk walk is 2.
    pub max_head_speed: f64,
    /// The same for a hand. A quick point peaks at 4.
    pub max_hand_speed: f64,
    /// Seconds after which a pose that is the same to the last bit is frozen. Zero is never.
    pub freeze_time: Seconds,
    /// The trigger's index among a `Joy` message's buttons.
    pub trigger_button: u32,
    /// A tf frame that is published only while the left trigger is down; empty if there is none.
    pub left_trigger_frame: String,
    /// The same for the right trigger.
    pub right_trigger_frame: String,
}

impl Default for ViveConfig {
    fn default() -> Self {
        Self {
            world_frame: "world".into(),
            tracker_frame: String::new(),
            tracker_pose: Vec::new(),
            floor_height: 0.0,
            eye_height: 0.0,
            head_frame: "hmd".into(),
            left_hand_frame: "controller_left".into(),
            right_hand_frame: "controller_right".into(),
            head_forward_axis: Axis::X,
            head_up_axis: Axis::Z,
            hand_forward_axis: Axis::X,
            hand_up_axis: Axis::Z,
            head_timeout: 1.0,
            hand_timeout: 0.15,
            max_delay: 1.0,
            max_head_speed: 2.5,
            max_hand_speed: 8.0,
            // Longer than a still head, measured in whole millimetres, keeps its place.
            freeze_time: 1.5,
            trigger_button: 0,
            left_trigger_frame: String::new(),
            right_trigger_frame: String::new(),
        }
    }
}

impl ViveConfig {
    /// Names the first parameter that makes no sense.
    pub fn validate(&self) -> Result<(), SettingError> {
        let frames = [&self.world_frame, &self.head_frame, &self.left_hand_frame, &self.right_hand_frame];
        let frames = frames.map(|frame| frame_name(frame));
        if frames[0].is_empty() {
            return Err(wrong_setting!("world_frame", "is empty"));
        }
        if let Some(at) = (1..frames.len()).find(|&at| !frames[at].is_empty() && frames[..at].contains(&frames[at])) {
            return Err(wrong_setting!(format!("the frame \"{}\"", frames[at]), "is named for two different things"));
        }
        let stars = frames.map(|frame| frame.matches('*').count());
        if stars != [0; 4]
            && (stars[..2] != [0, 1] || (2..4).any(|at| stars[at] != usize::from(!frames[at].is_empty())))
        {
            return Err(wrong_setting!(
                "a person's id, *,",
                "must stand once in head_frame and in each hand's frame, or in none"
            ));
        }
        if !self.tracker_pose.is_empty() && self.world_from_tracker().is_none() {
            return Err(wrong_setting!(
                "tracker_pose",
                "must be [x, y, z, qx, qy, qz, qw], not {:?}",
                self.tracker_pose
            ));
        }
        if self.trigger_button >= u64::BITS {
            return Err(wrong_setting!("trigger_button", "must be below {}, not {}", u64::BITS, self.trigger_button));
        }
        if !self.floor_height.is_finite() {
            return Err(wrong_setting!("floor_height", "must be a number, not {}", self.floor_height));
        }
        for (name, amount) in [("freeze_time", self.freeze_time), ("eye_height", self.eye_height)] {
            if !(amount.is_finite() && amount >= 0.0) {
                return Err(wrong_setting!(name, "must be a number, zero or more, not {amount}"));
            }
        }
        let axes =
            [("head", self.head_forward_axis, self.head_up_axis), ("hand", self.hand_forward_axis, self.hand_up_axis)];
        if let Some((part, ..)) = axes.iter().find(|(_, forward, up)| device_from_body(*forward, *up).is_none()) {
            return Err(wrong_setting!(format!("{part}_forward_axis"), "and {part}_up_axis must be at right angles"));
        }
        let amounts = [
            ("head_timeout", self.head_timeout),
            ("hand_timeout", self.hand_timeout),
            ("max_delay", self.max_delay),
            ("max_head_speed", self.max_head_speed),
            ("max_hand_speed", self.max_hand_speed),
        ];
        match amounts.iter().find(|(_, amount)| !(amount.is_finite() && *amount > 0.0)) {
            Some((name, amount)) => Err(wrong_setting!(name, "must be a number above zero, not {amount}")),
            None => Ok(()),
        }
    }

    /// The devices' tf frames, in the order of [`ostend_core::BodyPart`].
    pub(crate) fn device_frames(&self) -> [String; 3] {
        [&self.head_frame, &self.left_hand_frame, &self.right_hand_frame].map(|frame| frame_name(frame).to_owned())
    }

    /// Where the tracker's frame is in the world, unless tf is to say.
    pub(crate) fn placement(&self) -> Option<Pose> {
        let is_world = ["", frame_name(&self.world_frame)].contains(&frame_name(&self.tracker_frame));
        let raised =
            Pose { position: Point::new(0.0, 0.0, -self.floor_height), orientation: Some(Rotation::identity()) };
        self.world_from_tracker().or((is_world && self.floor_height != 0.0).then_some(raised))
    }

    fn world_from_tracker(&self) -> Option<Pose> {
        let (&position, orientation) = self.tracker_pose.split_first_chunk::<3>()?;
        let raw = RawPose { position: Point::from(position), orientation: orientation.try_into().ok()? };
        check_pose(&raw).ok().filter(|pose| pose.orientation.is_some())
    }
}
