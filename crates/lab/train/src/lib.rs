//! Trains Ostend's learned parts with candle: [`parser::train`] makes the dependency parser, [`machine::train`]
//! the state machine's weights, [`judge::train`] the judge of utterances, and a [`roles::Trainer`] the role model.

pub mod judge;
pub mod machine;
pub mod parser;
pub mod roles;
mod word_network;
