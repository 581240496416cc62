//! Where things are and how they lie to each other. Nothing here knows the machine or its gates.

pub(crate) mod clusters;
pub(crate) mod direction;
pub(crate) mod entity;
pub(crate) mod field;
pub(crate) mod fronts;
pub(crate) mod index;
pub(crate) mod layout;
pub(crate) mod place;
pub(crate) mod resting;
pub(crate) mod room;
pub(crate) mod setting;
pub(crate) mod support;
pub(crate) mod view;
