//! Scene, case and label files, and the scoring of answers against them. A [`Case`] becomes timed events for the
//! stages; what they give back becomes an [`Answer`], which [`Scores`] compares with the label.

mod answer;
mod case;
#[cfg(feature = "evaluation")]
mod case_file;
mod fields;
#[cfg(feature = "evaluation")]
mod hrc;
#[cfg(feature = "evaluation")]
mod interaction;
#[cfg(feature = "evaluation")]
mod interval;
mod json;
mod label;
mod notes;
#[cfg(feature = "evaluation")]
mod outcomes;
mod scene;
#[cfg(feature = "evaluation")]
mod scores;
mod timeline;
mod turn;

pub use answer::{Answer, AnswerCommand, AnswerDestination, AnswerStep, Guess};
pub use case::{Case, Tracking, parse_cases};
#[cfg(feature = "evaluation")]
pub use case_file::{MAX_CASE_FILE_MEGABYTES, hold, read_batches, read_cases};
#[cfg(feature = "evaluation")]
pub use hrc::is_huric;
#[cfg(feature = "evaluation")]
pub use interaction::{Exchange, Interaction};
#[cfg(feature = "evaluation")]
pub use interval::interval;
pub use json::write_lines;
pub use label::{Element, Expect, Label, LabelledFrame, Move, append_labels, match_labels, read_labels};
pub use scene::{Scene, SceneObject, read_scene};
#[cfg(feature = "evaluation")]
pub use scores::{Check, Scores};
pub use timeline::{Conversation, TimedEvent};
pub use turn::Turn;
