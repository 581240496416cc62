//! Ostend's ears and voice. A [`Recogniser`] runs Whisper on a clip, a [`Listener`] finds the utterances in a stream
//! of [`Sound`], and [`Ears`] do that live, on a [`Microphone`]. [`Speech`] is a sentence being said.
//!
//! The command and the nodes are its interface: its items are not promised to stay.

mod audio;
mod listening;
mod models;
mod recognition;
mod whisper;

pub use audio::converter::{Converter, Format};
pub use audio::microphone::Microphone;
pub use audio::sound::Sound;
pub use audio::voice::Speech;
pub use listening::ears::{Ears, Heard};
pub use listening::listener::{Listener, News};
pub use models::{DEFAULT_MODELS, download};
pub use recognition::recogniser::Recogniser;
pub use recognition::steering::Steering;

/// Samples a second, of all sound once it is converted.
pub const RATE: usize = 16_000;

fn seconds(samples: usize) -> ostend_core::Seconds {
    samples as f64 / RATE as f64
}
