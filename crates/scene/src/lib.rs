//! Turns detections into a probabilistic scene graph. [`SceneStage`] does it, as [`SceneConfig`] says.

mod attributes;
mod classes;
mod config;
mod label;
mod merge;
mod nearest;
mod robot;
mod sizes;
mod stage;
mod store;
mod view;

pub use classes::ClassNames;
pub use config::{SceneConfig, Tracking};
pub use stage::SceneStage;
pub use store::MAX_OBJECTS;
