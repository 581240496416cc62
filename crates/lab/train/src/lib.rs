//! Trains Ostend's learned parts with candle: [`parser::train`] makes the dependency parser, [`machine::train`]
//! the state machine's weights, and a [`roles::Trainer`] the role model. [`reader::tune`] teaches the reader a lab's talk.

pub mod machine;
pub mod parser;
pub mod reader;
pub mod roles;
mod word_network;
