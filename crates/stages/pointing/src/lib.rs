//! Finds pointing gestures in head and hand tracks. [`PointingStage`] watches for a raised arm that dwells, and a
//! [`PointingModel`] turns its posture into a density over the directions meant.

mod arm;
mod config;
mod density;
mod example;
mod fit;
mod forearm;
mod model;
mod person;
mod personal;
mod stage;
mod stroke;
mod wave;

pub use config::{Adapt, PointingConfig};
pub use example::Example;
pub use fit::fit;
pub use model::PointingModel;
pub use personal::{Calibration, calibrate};
pub use stage::PointingStage;
