//! The right answers.

use std::path::Path;

use ostend_core::files::{FileError, append_lines, read_text_up_to};
use ostend_core::{Invalid, Point, SceneGraph, Seconds, Status, invalid};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::{fields, json};

/// How far a label's stamp may be from its utterance's: room for rounding, and less than a turn.
const STAMP_TOLERANCE: Seconds = 1.0;
/// How far outside its object a labelled position may be, in metres: what a tape measure and a detector disagree by.
const POSITION_TOLERANCE: f64 = 0.25;
/// Room for a day's utterances, each with a list of some hundred objects.
const MAX_FILE_MEGABYTES: u64 = 32;
/// Of `{` and `[`. A label has two or three, and takes many times its text in memory.
const MOST_BRACKETS: usize = 100_000;

/// What a turn's answer should be. Only the parts given are checked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Expect {
    /// The status.
    #[serde(deserialize_with = "status", serialize_with = "status_name", skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    /// The id of the object meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub referent: Option<String>,
    /// Where that object is, in place of its id.
    #[serde(deserialize_with = "fields::optional_point", skip_serializing_if = "Option::is_none")]
    pub referent_position: Option<Point>,
    /// Where it should end up; `Some(None)` if the command must have no destination.
    #[serde(deserialize_with = "fields::point_or_null", skip_serializing_if = "Option::is_none")]
    pub destination: Option<Option<Point>>,
    /// The id of the destination's landmark.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub destination_object: Option<String>,
    /// The frames.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frames: Option<Vec<LabelledFrame>>,
    /// All that the robot may be told to move, each as a list of moves in order. An empty list is doing nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcomes: Option<Vec<Vec<Move>>>,
    /// Whether it must cancel, or must not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cancels: Option<bool>,
    /// Whether the robot must say nothing, or must say something.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub silent: Option<bool>,
}

/// One thing that the robot is told to act on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// Its id; `None` for a command that has no object.
    #[serde(deserialize_with = "Option::deserialize")]
    pub object: Option<String>,
    /// The id of the destination's landmark, if that is to be checked; `Some(None)` if there must be none.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    pub destination: Option<Option<String>>,
}

fn given<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

impl Expect {
    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        if self.referent.is_some() && self.referent_position.is_some() {
            return Err("expect: give `referent` or `referent_position`, not both".into());
        }
        if self.outcomes.as_ref().is_some_and(Vec::is_empty) {
            return Err("expect: `outcomes` lists none; doing nothing is `[[]]`".into());
        }
        let places = self.referent_position.into_iter().chain(self.destination.flatten());
        fields::check("expect", places.flat_map(<[f64; 3]>::from))
    }

    /// Fills in `referent` from `referent_position`. The error says why no answer in this scene can be right.
    pub fn locate(&mut self, scene: &SceneGraph) -> Result<(), Invalid> {
        if let Some(place) = self.referent_position {
            let near = scene.objects.iter().filter_map(|object| {
                let distance = (object.position - place).norm();
                let radius = object.size.map_or(0.0, |size| size.norm() / 2.0);
                (distance <= radius + POSITION_TOLERANCE).then_some((distance, &object.id))
            });
            let nearest = near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id.clone());
            // No object has an empty id, so the turn counts as wrong.
            self.referent = Some(nearest.clone().unwrap_or_default());
            return nearest.map(drop).ok_or_else(|| invalid!("no object is within {POSITION_TOLERANCE} m of {place}"));
        }
        let is_absent = |id: &&String| scene.objects.iter().all(|object| object.id != **id);
        let moves = self.outcomes.iter().flatten().flatten();
        let moved = moves.flat_map(|each| each.object.iter().chain(each.destination.iter().flatten()));
        let absent = self.referent.iter().chain(&self.destination_object).chain(moved).find(is_absent);
        absent.map_or(Ok(()), |id| Err(invalid!("the scene has no object {id:?}")))
    }
}

fn status<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Status>, D::Error> {
    const NAMES: &[&str] = &["resolved", "ambiguous", "not_found", "cancelled", "no_reference"];
    let parse = |name: String| name.to_lowercase().parse().map_err(|_| D::Error::unknown_variant(&name, NAMES));
    Option::deserialize(deserializer)?.map(parse).transpose()
}

fn status_name<S: Serializer>(status: &Option<Status>, serializer: S) -> Result<S::Ok, S::Error> {
    status.map(<&str>::from).serialize(serializer)
}

/// A semantic frame, as labels and answers write it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LabelledFrame {
    /// Its name.
    pub name: String,
    /// Its filled roles.
    pub elements: Vec<Element>,
    /// The byte at which the word that evokes it starts, where a corpus says.
    #[serde(skip)]
    pub trigger: Option<usize>,
}

/// One role of a frame and what fills it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Element {
    /// The role.
    pub role: String,
    /// Its span of the utterance.
    pub text: String,
    /// The filler's id, if it is in the scene.
    pub entity: Option<String>,
    /// The byte at which its text starts, where a corpus says.
    #[serde(skip)]
    pub start: Option<usize>,
    /// Its head word, where a corpus says.
    #[serde(skip)]
    pub head: Option<String>,
}

/// The right answer to one utterance of a recording.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a label, with a `stamp` and an `expect`")]
pub struct Label {
    /// When the speech message arrived.
    pub stamp: Seconds,
    /// Its words.
    #[serde(default, deserialize_with = "fields::or_default")]
    pub text: String,
    /// The right answer.
    pub expect: Expect,
    /// Anything, such as the objects to choose from. It is kept as text, which takes far less memory.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notes: Option<Box<RawValue>>,
}

/// Reads a recording's label file.
pub fn read_labels(path: &Path) -> Result<Vec<Label>, FileError> {
    let text = read_text_up_to(path, MAX_FILE_MEGABYTES)?;
    let mut brackets = 0;
    let labels = (1..).zip(text.lines()).filter(|(_, written)| !written.trim().is_empty()).map(|(line, written)| {
        let label: Label = json::parse_line(written, line)?;
        brackets +=
            json::count(written, b"{[") - label.notes.as_ref().map_or(0, |notes| json::count(notes.get(), b"{["));
        if brackets > MOST_BRACKETS {
            return Err(invalid!(
                "line {line}: more than the limit of {MOST_BRACKETS} {{...}} and [...] outside `notes`"
            ));
        }
        let checked = fields::check("stamp", [label.stamp]).and(label.expect.validate());
        checked.map(|()| label).map_err(|cause| cause.at(format!("line {line}")))
    });
    labels.collect::<Result<_, _>>().map_err(|cause| FileError::new(path, cause))
}

/// Adds labels to a file, whose other lines stay as they are.
pub fn append_labels(path: &Path, labels: &[Label]) -> Result<(), FileError> {
    let lines: Result<Vec<_>, _> = labels.iter().map(serde_json::to_string).collect();
    append_lines(path, &lines.map_err(|cause| FileError::new(path, cause))?)
}

/// Pairs labels with the utterances that arrived at `stamps`, the nearest first. Returns each utterance's label, and
/// the labels left over.
pub fn match_labels(mut labels: Vec<Label>, stamps: &[Seconds]) -> (Vec<Option<Label>>, Vec<Label>) {
    let mut pairs = Vec::new();
    for (number, label) in labels.iter().enumerate() {
        let offsets = stamps.iter().enumerate().map(|(turn, stamp)| ((stamp - label.stamp).abs(), number, turn));
        pairs.extend(offsets.filter(|(offset, ..)| *offset < STAMP_TOLERANCE));
    }
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut is_left, mut matched) = (vec![true; labels.len()], vec![None; stamps.len()]);
    for (_, number, turn) in pairs {
        if matched[turn].is_none() && std::mem::take(&mut is_left[number]) {
            matched[turn] = Some(std::mem::take(&mut labels[number]));
        }
    }
    let mut is_left = is_left.into_iter();
    labels.retain(|_| is_left.next() == Some(true));
    (matched, labels)
}
