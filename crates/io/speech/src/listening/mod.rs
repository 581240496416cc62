//! From a stream of sound to utterances. A [`sentry`] cleans the sound and listens for "stop"; behind it, a [`cutter`]
//! finds the near speaker's sentences and has them transcribed.

mod cleaning;
mod cutter;
pub mod ears;
pub mod listener;
mod lookout;
mod sentry;
mod stretches;

use ostend_core::Seconds;

/// The samples in a frame, which is 16 ms.
const FRAME: usize = 256;

const fn frames(time: Seconds) -> usize {
    (time * crate::RATE as f64) as usize / FRAME
}
