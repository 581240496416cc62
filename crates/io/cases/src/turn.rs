//! One turn of a case.

use std::path::PathBuf;

use ostend_core::{Invalid, Point, Seconds, Utterance, invalid};
use serde::{Deserialize, Serialize};

use crate::{Expect, Scene, fields};

/// One thing said.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written")]
pub struct Turn {
    /// The words.
    pub text: String,
    /// A WAV file in which they are spoken, in place of `text`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audio: Option<PathBuf>,
    /// What a recogniser made of `audio`, timed from its first sample.
    #[serde(skip)]
    pub heard: Option<Utterance>,
    /// When speaking or the `audio` began, on the tracks' clock.
    pub start: Option<Seconds>,
    /// When it ended.
    pub end: Option<Seconds>,
    /// Places pointed at deliberately, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub points: Vec<Point>,
    /// The right answer, as far as it is known.
    pub expect: Expect,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a turn, with a `text`")]
struct Written {
    text: Option<String>,
    audio: Option<PathBuf>,
    start: Option<Seconds>,
    end: Option<Seconds>,
    #[serde(default, deserialize_with = "fields::points")]
    points: Vec<Point>,
    #[serde(default, deserialize_with = "fields::or_default")]
    expect: Expect,
}

impl TryFrom<Written> for Turn {
    type Error = &'static str;

    fn try_from(Written { text, audio, start, end, points, expect }: Written) -> Result<Self, Self::Error> {
        let text = text.or(audio.as_ref().map(|_| String::new())).ok_or("missing field `text`, or `audio`")?;
        Ok(Self { text, audio, heard: None, start, end, points, expect })
    }
}

impl Turn {
    /// Takes what a recogniser made of its `audio`.
    pub fn hear(&mut self, heard: Utterance) {
        (self.text, self.heard) = (heard.text.clone(), Some(heard));
    }

    pub(crate) fn validate(&self, scene: Option<&Scene>, previous_start: Seconds) -> Result<(), Invalid> {
        fields::check("points", self.points.iter().flat_map(|point| point.iter().copied()))?;
        let mut earliest = ("the previous turn", previous_start);
        for (name, time) in [("start", self.start), ("end", self.end)] {
            let Some(time) = time else { continue };
            fields::check(name, [time])?;
            if time < earliest.1 {
                return Err(invalid!("{name}: {time} is before {} at {}", earliest.0, earliest.1));
            }
            earliest = ("the start", time);
        }
        self.expect.validate()?;
        let labelled = [("referent", &self.expect.referent), ("destination_object", &self.expect.destination_object)];
        for (name, id) in labelled {
            if let Some(id) = id.as_ref().filter(|id| scene.is_some_and(|scene| scene.object(id).is_none())) {
                return Err(invalid!("expect.{name}: the scene has no object {id:?}"));
            }
        }
        Ok(())
    }
}
