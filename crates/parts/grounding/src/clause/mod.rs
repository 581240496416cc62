//! Runs each reading of a clause: its theme, and then its destination.

pub(crate) mod destination;
pub(crate) mod fillers;
pub(crate) mod implied;
pub(crate) mod interpret;
pub(crate) mod reread;
pub(crate) mod run;
