//! What is wrong with a setting, or with something that was given to be read.

use std::fmt::Display;

/// A setting whose value cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{setting} {problem}")]
pub struct SettingError {
    /// Its name, after that of its section if that is known.
    pub setting: String,
    /// The rest of a sentence that starts with that name.
    pub problem: String,
}

impl SettingError {
    /// The same, of the setting of that name in `section`.
    pub fn within(self, section: &str) -> Self {
        Self { setting: format!("{section}: {}", self.setting), ..self }
    }
}

/// A [`SettingError`] from a setting's name, and its problem as [`format!`] takes it.
#[macro_export]
macro_rules! wrong_setting {
    ($setting:expr, $($problem:tt)+) => {
        $crate::SettingError { setting: $setting.to_string(), problem: format!($($problem)+) }
    };
}

/// Why a text, a model, a message or some measurements cannot be used, in words for whoever gave them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

impl Invalid {
    /// With this cause.
    pub fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    /// The same, with where it was found: a line, a field or a section.
    pub fn at(self, place: impl Display) -> Self {
        Self(format!("{place}: {self}"))
    }
}

impl From<&str> for Invalid {
    fn from(cause: &str) -> Self {
        Self::new(cause)
    }
}

impl From<SettingError> for Invalid {
    fn from(error: SettingError) -> Self {
        Self::new(error)
    }
}

/// An [`Invalid`] from its cause as [`format!`] takes it.
#[macro_export]
macro_rules! invalid {
    ($($cause:tt)+) => { $crate::Invalid::new(format_args!($($cause)+)) };
}
