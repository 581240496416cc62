//! Trains Ostend's learned parts with candle: [`parser::train`] makes the dependency parser, [`machine::train`]
//! the state machine's weights, and a [`roles::Trainer`] the role model. [`reader::tune`] teaches the reader a lab's talk.
//! [`distill`] builds the lexicon's tables, and [`paper`] is the published method, as a baseline.

pub mod distill;
pub mod encoder;
pub mod machine;
pub mod paper;
pub mod parser;
pub mod reader;
pub mod roles;
mod word_network;
