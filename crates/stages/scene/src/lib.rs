//! Turns detections into a probabilistic scene graph. [`SceneStage`] does it, as [`SceneConfig`] says.

mod attributes;
mod classes;
mod config;
mod doubles;
mod entry;
mod gripper;
mod identities;
mod ids;
mod intake;
mod label;
mod merge;
mod nearest;
mod rhythm;
mod robot;
mod scores;
mod sizes;
mod sources;
mod stage;
mod store;
mod tracking;
mod view;
mod whereabouts;

pub use classes::ClassNames;
pub use config::{SceneConfig, Tracking};
pub use stage::SceneStage;
pub use store::MAX_OBJECTS;
