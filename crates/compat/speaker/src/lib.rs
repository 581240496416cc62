//! The former name of `ostend-llm`.
#![deprecated = "use the crate `ostend-llm`"]

pub use ostend_llm::*;
