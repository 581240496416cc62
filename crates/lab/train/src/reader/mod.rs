//! The reader's training data, and its tuning to a lab's own talk. `ostend-tuning reader` trains one from the start.

mod example;
mod framing;
mod markup;
mod network;
mod small_talk;
mod swapping;
mod talk;
mod tune;
mod variation;

pub use example::Example;
pub use small_talk::train_small_talk;
pub use talk::{Sources, Talk};
pub use tune::{STEPS, tune};
