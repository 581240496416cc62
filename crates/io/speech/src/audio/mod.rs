//! Sound, as it comes from files and devices and goes to them.

pub mod converter;
pub mod mel;
pub mod microphone;
mod program;
pub mod sound;
pub mod voice;
