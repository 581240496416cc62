//! The response stage. [`ResponseStage`] chooses words, a gesture and a face for each dialogue act, in the [`Voice`]
//! of the act's language. With a language model as its speaker it sends out a [`Prompt`], and checks what comes back.

mod config;
pub mod describe;
mod prompt;
mod stage;
mod wording;

pub use config::{PromptForm, ResponseConfig};
pub use prompt::{Prompt, Reference};
pub use stage::{ResponseStage, Voices};
