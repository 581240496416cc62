//! What a person says, as a caller gives it.

use ostend_cases::{Tracking, Turn};
use ostend_core::{Point, Seconds};
use ostend_pipeline::check;
use serde::{Deserialize, Serialize};

use crate::Error;

/// One sentence with all that goes with it. A `&str` is one with words alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The words.
    pub text: String,
    /// Places pointed at deliberately, in order: one for "this", and one for "there".
    #[serde(default)]
    pub points: Vec<Point>,
    /// A language code; `None` means the configured one.
    pub language: Option<String>,
    /// The speaker's head and hands while they spoke.
    #[serde(default)]
    pub tracking: Tracking,
    /// When speaking began, on the tracks' clock. With neither this nor `end`, it lasted as long as the tracks.
    pub start: Option<Seconds>,
    /// When it ended.
    pub end: Option<Seconds>,
}

impl Request {
    /// Words alone.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// The same, with one more place pointed at.
    pub fn pointing_at(mut self, place: impl Into<Point>) -> Self {
        self.points.push(place.into());
        self
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        check::point_count(self.points.len())?;
        check::numbers("points", self.points.iter().flat_map(|point| point.iter().copied()))?;
        check::span(self.start, self.end)?;
        self.tracking.validate().map_err(|cause| Error::Track(cause.to_string()))
    }

    pub(crate) fn turn(&self) -> Turn {
        let Self { start, end, .. } = *self;
        Turn { text: self.text.clone(), start, end, points: self.points.clone(), ..Turn::default() }
    }
}

impl From<&str> for Request {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

/// What a recogniser heard. A `&str` is one with no times.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Speech {
    /// The words.
    pub text: String,
    /// When speaking began and ended. Without it, gestures are matched by an estimate.
    pub spoken: Option<(Seconds, Seconds)>,
    /// A language code; `None` means the configured one.
    pub language: Option<String>,
}

impl Speech {
    /// Words that were spoken from `start` to `end`.
    pub fn between(start: Seconds, end: Seconds, text: impl Into<String>) -> Self {
        Self { text: text.into(), spoken: Some((start, end)), language: None }
    }
}

impl From<&str> for Speech {
    fn from(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}
