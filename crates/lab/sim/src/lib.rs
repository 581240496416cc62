//! A simulation of the task in Jain's paper: a person stands among objects on a floor, points, and asks for one.
//!
//! A [`Task`] gives labelled [`cases`] and [`trials`] of a recording. [`Person`], [`Robot`], [`World`] and [`Study`]
//! are stages that run beside Ostend's. Everything follows from a seed, and only a study uses Ostend's models.

mod caller;
mod catalogue;
mod chance;
mod detector;
mod habits;
mod instruction;
mod performance;
mod person;
mod render;
mod robot;
mod room;
mod study;
mod tabletop;
mod trials;
mod world;

pub use caller::Errand;
pub use catalogue::ObjectSet;
pub use detector::{Detector, DetectorIds};
pub use person::Person;
pub use render::{Solid, arm, draw};
pub use robot::Robot;
pub use room::Task;
pub use study::{Plan, Prompted, Study, Venue};
pub use tabletop::Tabletop;
pub use trials::{Trial, cases, trials};
pub use world::World;
