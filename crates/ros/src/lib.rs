//! Ostend on ROS 2. A [`Node`] feeds some stages from its [`Inputs`] and publishes what comes out on its [`Outputs`];
//! [`run`] is the `main` of a program that has one.
#![cfg(feature = "ros")]

mod answers;
mod calibration;
mod choices;
mod health;
mod inputs;
mod live_gestures;
mod log;
mod names;
mod node;
mod outputs;
mod parameter_services;
mod parameters;
mod planning_scene;
mod presets;
mod program;
mod qos;
mod queries;
mod service;
mod settings;
mod shell;
mod sight;
mod speech;
mod stages;
mod views;
pub use calibration::CalibrationNode;
pub use choices::Choices;
pub use inputs::Inputs;
pub use log::Log;
pub use node::Node;
pub use outputs::Outputs;
pub use program::{now, run};
pub use settings::read_config;
pub use settings::{check_sections, read_config_as};
pub use sight::SightNode;
pub use speech::{RecogniserNode, VoiceNode};
