//! Ostend's ears and voice. A [`Recogniser`] runs Whisper on a clip, a [`Listener`] finds the utterances in a stream
//! of [`Sound`], and [`Ears`] do that live, on a [`Microphone`]. [`Speech`] is a sentence being said.
//!
//! The command and the nodes are its interface: its items are not promised to stay.

mod alignment;
mod ears;
mod listener;
mod microphone;
mod models;
mod program;
mod recogniser;
mod search;
mod sound;
mod steering;
mod stretches;
mod voice;
mod whisper;

pub use ears::{Ears, Heard};
pub use listener::Listener;
pub use microphone::Microphone;
pub use models::{DEFAULT_MODELS, download};
pub use recogniser::Recogniser;
pub use sound::{Converter, Format, Sound};
pub use steering::Steering;
pub use voice::Speech;

/// Samples a second, of all sound once it is converted.
pub const RATE: usize = 16_000;

fn seconds(samples: usize) -> ostend_core::Seconds {
    samples as f64 / RATE as f64
}
