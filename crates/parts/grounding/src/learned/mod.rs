//! The weights, the networks, and the arithmetic that training differentiates.

pub(crate) mod naming;
pub(crate) mod network;
pub(crate) mod stored;
pub(crate) mod tape;
pub(crate) mod weights;
