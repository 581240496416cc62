//! Makes frames of files, and of what drivers send.

mod folder;
pub(crate) mod frame;
mod images;
pub(crate) mod pairing;
