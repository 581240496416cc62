//! The scene's frames, its fixed parts, and how long objects last.

use ostend_core::tf::frame_name;
use ostend_core::{Point, Seconds, SettingError, SourceKind, Surface, Viewpoint, wrong_setting};
use serde::{Deserialize, Serialize};

/// The parameters of [`crate::SceneStage`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SceneConfig {
    /// The frame that the graph is given in, with z up. A config file sets it once for all stages.
    #[serde(skip)]
    pub world_frame: String,
    /// The robot's tf frame, with x forward (REP-105); empty to ignore it.
    pub robot_frame: String,
    /// The tf frame between the gripper's fingers, where a held object is; empty if there is none.
    pub gripper_frame: String,
    /// Whether the robot reports on its commands. A config file sets it for the resolver and for this stage at once.
    #[serde(skip)]
    pub await_results: bool,
    /// Which sources are detectors, whose reports are evidence for tracks.
    pub tracking: Tracking,
    /// The sources that are exact whatever `tracking` says: topics of `more_objects`, or an `ObjectArray`'s `source`.
    pub exact_sources: Vec<String>,
    /// Seconds of silence after which a source that reported regularly has stopped; longer for a slow one. Zero is never.
    pub silence_limit: Seconds,
    /// A detection more than this many metres from its camera and the robot cannot be real. Zero is no limit.
    pub max_range: f64,
    /// A detection that scores less is nothing, and one that scores less than twice this is in doubt. Zero believes all.
    pub min_score: f64,
    /// Seconds after its last report at which an object is gone. Zero is never, as objects may be published just once.
    pub object_lifetime: Seconds,
    /// Seconds for which an object is remembered once a report of the whole view has left it out of sight.
    /// Zero is not at all for an exact source, and five minutes for a detector.
    pub memory_time: Seconds,
    /// Half the angle of the cone in which the camera is sure to see, in radians.
    pub view_angle: f64,
    /// How many metres that cone reaches.
    pub view_range: f64,
    /// How many metres a detection may move from one report to the next.
    pub tracking_radius: f64,
    /// Objects of one name that two sources place within this many metres are one; more for big things.
    pub merge_radius: f64,
    /// A scene file of things that are always there; empty for none.
    pub furniture: String,
    /// A file of the names of numeric class ids; empty for none.
    pub class_names: String,
    /// Where the robot stands, overruling `robot_frame`: x, y, z and optionally yaw. Empty if not fixed.
    pub robot_pose: Vec<f64>,
    /// The speaker's eyes when no head is tracked: x, y, z and optionally yaw. Empty if unknown.
    pub speaker_pose: Vec<f64>,
    /// The middle of the top of the table or board: x, y, z. Empty if there is none.
    pub surface_center: Vec<f64>,
    /// The surface's extent along x and y.
    pub surface_size: Vec<f64>,
    /// The pitch of the surface's grid; zero if it has none.
    pub surface_cell: f64,
}

/// Which sources are tracked, and not taken at their word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tracking {
    /// Those whose messages are a detector's, and objects with no id.
    #[default]
    #[serde(alias = "Auto", alias = "AUTO")]
    Auto,
    /// All but world models.
    #[serde(alias = "Always", alias = "ALWAYS")]
    Always,
    /// None.
    #[serde(alias = "Never", alias = "NEVER")]
    Never,
}

impl Default for SceneConfig {
    fn default() -> Self {
        Self {
            world_frame: "world".into(),
            robot_frame: "base_link".into(),
            gripper_frame: String::new(),
            await_results: false,
            tracking: Tracking::default(),
            exact_sources: Vec::new(),
            // A busy computer holds a detector up for a second; a person moves a thing in little more.
            silence_limit: 2.0,
            // Past any depth camera's range, and short of pixels or millimetres that are taken for metres.
            max_range: 50.0,
            // Just under the 0.25 at which YOLO cuts off. From twice that, a detection is an ordinary one.
            min_score: 0.2,
            object_lifetime: 0.0,
            memory_time: 0.0,
            // Half the height of a depth camera's colour image, 42°, and the range at which it still finds a cup.
            view_angle: 0.35,
            view_range: 3.0,
            // A thing carried at 1 m/s, seen five times a second.
            tracking_radius: 0.2,
            // Two cameras' calibration errors, and less than two cups stand apart.
            merge_radius: 0.08,
            furniture: String::new(),
            class_names: String::new(),
            robot_pose: Vec::new(),
            speaker_pose: Vec::new(),
            surface_center: Vec::new(),
            surface_size: Vec::new(),
            surface_cell: 0.0,
        }
    }
}

impl SceneConfig {
    /// Names the first parameter that makes no sense.
    pub fn validate(&self) -> Result<(), SettingError> {
        if frame_name(&self.world_frame).is_empty() {
            return Err(wrong_setting!("world_frame", "is empty"));
        }
        let amounts = [
            ("silence_limit", self.silence_limit),
            ("max_range", self.max_range),
            ("object_lifetime", self.object_lifetime),
            ("memory_time", self.memory_time),
            ("view_angle", self.view_angle),
            ("view_range", self.view_range),
            ("tracking_radius", self.tracking_radius),
            ("merge_radius", self.merge_radius),
        ];
        if let Some((name, amount)) = amounts.iter().find(|(_, amount)| !(amount.is_finite() && *amount >= 0.0)) {
            return Err(wrong_setting!(name, "must be a number, zero or more, not {amount}"));
        }
        if !(0.0..=0.5).contains(&self.min_score) {
            return Err(wrong_setting!("min_score", "must be from 0 to 0.5, not {}", self.min_score));
        }
        for (name, numbers) in [("robot_pose", &self.robot_pose), ("speaker_pose", &self.speaker_pose)] {
            if !numbers.is_empty() && !viewpoint(numbers).as_ref().is_some_and(is_sound_viewpoint) {
                return Err(wrong_setting!(name, "must be [x, y, z] or [x, y, z, yaw], not {numbers:?}"));
            }
        }
        let has_surface = !self.surface_center.is_empty() || !self.surface_size.is_empty() || self.surface_cell != 0.0;
        if has_surface && !self.surface().as_ref().is_some_and(is_sound_surface) {
            return Err(wrong_setting!(
                "a surface",
                "needs surface_center [x, y, z], a positive surface_size [x, y], \
 and a surface_cell of zero or more"
            ));
        }
        Ok(())
    }

    /// Whether anything that this source says may be tracked.
    pub(crate) fn may_track(&self, source: &str, kind: SourceKind) -> bool {
        let is_listed = self.exact_sources.iter().any(|exact| frame_name(exact) == frame_name(source));
        self.tracking != Tracking::Never && kind != SourceKind::WorldModel && !is_listed
    }

    pub(crate) fn surface(&self) -> Option<Surface> {
        Some(Surface {
            center: <[f64; 3]>::try_from(&self.surface_center[..]).ok()?.into(),
            size: self.surface_size[..].try_into().ok()?,
            cell: (self.surface_cell != 0.0).then_some(self.surface_cell),
        })
    }
}

pub(crate) fn viewpoint(numbers: &[f64]) -> Option<Viewpoint> {
    match *numbers {
        [x, y, z] | [x, y, z, _] => Some(Viewpoint { position: Point::new(x, y, z), yaw: numbers.get(3).copied() }),
        _ => None,
    }
}

pub(crate) fn is_sound_viewpoint(viewpoint: &Viewpoint) -> bool {
    viewpoint.position.iter().chain(&viewpoint.yaw).all(|number| number.is_finite())
}

pub(crate) fn is_sound_surface(surface: &Surface) -> bool {
    surface.center.iter().all(|number| number.is_finite())
        && surface.size.iter().chain(&surface.cell).all(|length| length.is_finite() && *length > 0.0)
}
