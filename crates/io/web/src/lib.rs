//! Ostend's two uses of a network, both optional: [`download`] fetches pinned public models, and [`llm`] asks a llama.cpp
//! server for words.

pub mod download;
pub mod llm;
