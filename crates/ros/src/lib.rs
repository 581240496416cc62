//! Ostend on ROS 2. A [`Node`] feeds some stages from its [`Inputs`] and publishes what comes out on its [`Outputs`];
//! [`run`] is the `main` of a program that has one.
#![cfg(feature = "ros")]

mod answers;
mod health;
mod inputs;
mod log;
mod names;
mod node;
mod outputs;
mod parameter_services;
mod parameters;
mod planning_scene;
mod program;
mod qos;
mod queries;
mod service;
mod speech;
mod stages;
mod views;

pub use inputs::Inputs;
pub use log::Log;
pub use node::Node;
pub use outputs::Outputs;
pub use parameters::read_config;
pub use program::{now, run};
#[doc(hidden)]
pub use speech::{RecogniserNode, VoiceNode};
