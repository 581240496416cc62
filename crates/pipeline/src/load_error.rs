//! Why the stages cannot be set up.

use ostend_core::files::FileError;

/// Why the stages cannot be set up.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// A setting is out of range.
    #[error("{0}")]
    Setting(String),
    /// A file that a setting names is unreadable.
    #[error(transparent)]
    File(#[from] FileError),
}

impl LoadError {
    pub(crate) fn setting(cause: impl std::fmt::Display) -> Self {
        Self::Setting(cause.to_string())
    }
}
