//! From a depth camera's pictures to the table, the things on it, their names, and an arm that points.
//! [`Models::see`] gives the [`View`] of one [`Frame`], and a [`Sight`] follows a stream of them.
//!
//! `input` makes frames of files and messages, `geometry` finds things in depth alone, `naming` runs the networks,
//! and `stream` keeps what lasts from frame to frame.

mod config;
mod geometry;
mod input;
mod naming;
mod picture;
mod stream;

pub use config::SightConfig;
pub use geometry::{Blind, Thing, View};
pub use input::frame::Frame;
pub use naming::models::{DEFAULT_MODEL, Models, default_folder, install, is_installed};
pub use picture::PICTURE_MARK;
pub use stream::placement::fit_table_pose;
pub use stream::{Sight, Spawn};
