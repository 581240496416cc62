//! How well each step that is no plain attribute holds of each candidate, from its geometry and the weights.

pub(crate) mod between;
pub(crate) mod edges;
pub(crate) mod groups;
pub(crate) mod in_sight;
pub(crate) mod membership;
pub(crate) mod order;
pub(crate) mod own;
pub(crate) mod region;
pub(crate) mod relation;
pub(crate) mod residual;
pub(crate) mod views;
pub(crate) mod walls;
