//! What can go wrong.

use ostend_core::files::FileError;

use crate::LoadError;

/// Why a call gave no result. A session goes on after any of them.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting is out of range, or a file that one names is unusable.
    #[error(transparent)]
    Settings(#[from] LoadError),
    /// A scene or settings file is unusable.
    #[error(transparent)]
    File(#[from] FileError),
    /// A scene has, say, two objects with one id. The text names the object and the field.
    #[error("scene: {0}")]
    Scene(String),
    /// A track has a bad row, which the text names.
    #[error("{0}")]
    Track(String),
    /// A time or a coordinate is not finite, or is beyond 10¹⁰.
    #[error("{what}: {value:?} is not a finite number within {LARGEST:e}")]
    Number {
        /// Which argument.
        what: &'static str,
        /// The offending value.
        value: f64,
    },
    /// Speech is said to end before it starts.
    #[error("the speech ends at {end}, before its start at {start}")]
    EndsBeforeStart {
        /// When it starts.
        start: f64,
        /// When it ends.
        end: f64,
    },
    /// More places are pointed at than any sentence has words for.
    #[error("there are {0} points; at most {MAX_POINTS} are read")]
    TooManyPoints(usize),
    /// No such language is built in or configured.
    #[error("the language {0:?} is not supported")]
    UnknownLanguage(String),
    /// The scene has no object with this id.
    #[error("no object has the id {0:?}")]
    UnknownObject(String),
    /// A stage would not take the input, such as an utterance past the limit of length.
    #[error("{0}")]
    Refused(String),
    /// An utterance got no answer.
    #[error("the stages gave no answer, which is a bug")]
    Unanswered,
}

/// The same limit as in files.
pub(crate) const LARGEST: f64 = 1e10;
pub(crate) const MAX_POINTS: usize = 16;
