//! The neural networks. The [`reader`] finds the commands in an utterance, the [`parser`] gives their
//! dependency trees, and [`roles`] labels their semantic frames. [`siglip`] names what a picture shows,
//! and the [`spotter`] hears "stop". They share one [`runtime`].

mod file;
pub mod parser;
pub mod reader;
pub mod roles;
pub mod runtime;
pub mod siglip;
pub mod spotter;
