//! The former name of `ostend-tf`.
#![deprecated = "use the crate `ostend-tf`"]

pub use ostend_tf::*;
