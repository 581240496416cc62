//! From the runs to an answer: how sure it is, what was left unchecked, and whether it can be done.

pub(crate) mod checks;
pub(crate) mod conclude;
pub(crate) mod decision;
pub(crate) mod explain;
pub(crate) mod facts;
pub(crate) mod possible;
