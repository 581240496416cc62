//! The settings.

use ostend_core::{SettingError, wrong_setting};
use serde::{Deserialize, Serialize};

/// How a depth camera's pictures are used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SightConfig {
    /// The folder of the model for names, or `none`; empty means the one that `ostend download sight` fetched.
    pub model: String,
    /// A YOLO of the user's, exported to ONNX; empty means none.
    pub yolo: String,
    /// The most frames that are looked at in a second.
    pub rate: f64,
    /// The x, y, z and yaw in the world of the spot on the table beneath the camera; empty leaves that to tf.
    pub table_pose: Vec<f64>,
    /// Whether that spot is taken for the world's origin where nothing else places the camera.
    pub table_is_world: bool,
    /// These three are the scene stage's.
    #[serde(skip)]
    pub world_frame: String,
    /// The robot's base.
    #[serde(skip)]
    pub robot_frame: String,
    /// The end of its arm.
    #[serde(skip)]
    pub gripper_frame: String,
}

impl Default for SightConfig {
    fn default() -> Self {
        let (model, yolo, table_pose, world_frame, robot_frame, gripper_frame) = Default::default();
        // Three frames then fall within the briefest pointing.
        Self { model, yolo, rate: 10.0, table_pose, table_is_world: false, world_frame, robot_frame, gripper_frame }
    }
}

impl SightConfig {
    /// The error names the first setting that is out of range.
    pub fn validate(&self) -> Result<(), SettingError> {
        if !(1.0..=60.0).contains(&self.rate) {
            return Err(wrong_setting!("rate", "is {}, but must be from 1 to 60", self.rate));
        }
        if ![0, 4].contains(&self.table_pose.len()) || !self.table_pose.iter().all(|number| number.abs() < 1e6) {
            return Err(wrong_setting!("table_pose", "is {:?}, but must be x, y, z and yaw", self.table_pose));
        }
        Ok(())
    }
}
