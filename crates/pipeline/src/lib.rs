//! Puts the stages together, with no I/O or clock of its own once loaded. A [`Config`] names the [`Models`], which
//! are loaded once; each [`Pipeline`] made from them is a fresh set of stages. A [`Dialogue`] gathers its answers.

mod answerer;
pub mod check;
mod config;
mod dialogue;
mod error;
mod eyes;
mod gist;
mod kept_settings;
mod language_folders;
mod languages;
mod load_error;
mod memory;
mod models;
mod muting;
pub mod parameter_file;
mod pipeline;
mod stage_kind;
mod turn_log;
mod wording;

pub use answerer::{Answerer, DescribeOptions};
pub use config::Config;
pub use dialogue::Dialogue;
pub use error::Error;
pub use eyes::{Eyes, scene_of};
pub use gist::foresight;
pub use kept_settings::ChangedSetting;
pub use load_error::LoadError;
pub use models::Models;
pub use pipeline::Pipeline;
pub use stage_kind::StageKind;
pub use turn_log::TurnLog;
