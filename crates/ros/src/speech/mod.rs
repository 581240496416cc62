//! The two nodes that `speech:=true` adds: one hears, and one speaks.

mod audio_input;
mod link;
mod recogniser;
mod say_action;
mod voice;

pub use recogniser::RecogniserNode;
pub use voice::VoiceNode;
