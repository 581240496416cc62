//! Scene, case and label files, and the scoring of answers against them. A [`Case`] becomes timed events for the
//! stages; what they give back becomes an [`Answer`], which [`Scores`] compares with the label.

mod answer;
mod case;
mod fields;
mod hrc;
mod interaction;
mod json;
mod label;
mod outcomes;
mod scene;
mod scores;
mod timeline;

pub use answer::{Answer, AnswerCommand, AnswerDestination, AnswerStep, Guess};
pub use case::{Case, Tracking, Turn, parse_cases, read_cases};
pub use hrc::is_huric;
pub use interaction::{Exchange, Interaction};
pub use json::write_lines;
pub use label::{Element, Expect, Label, LabelledFrame, Move, match_labels, read_labels};
pub use scene::{Scene, SceneObject, read_scene};
pub use scores::Scores;
pub use timeline::{Conversation, TimedEvent};
