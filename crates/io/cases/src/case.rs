//! Case files: a scene, tracks and turns on each line.

use std::collections::HashMap;
use std::path::PathBuf;

use ostend_core::{BodyPart, DevicePose, Invalid, Point, RawPose, invalid};
use serde::{Deserialize, Serialize};

use crate::{Scene, Turn, fields, json};

/// In one file. Each one's id is remembered while the file is read.
const MOST_CASES: usize = 400_000;

/// One dialogue in one scene. Cases are independent of each other.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written")]
pub struct Case {
    /// Unique in its file; the line's number if none is given.
    pub id: String,
    /// A language code; `None` means the configured one.
    pub language: Option<String>,
    /// The scene, which stays as it is throughout.
    pub scene: Scene,
    /// The folder of a camera's frame. The scene is empty until [`Self::show`] gives the one that is in it.
    #[serde(skip)]
    pub camera: Option<PathBuf>,
    /// The speaker's head and hands.
    pub tracking: Tracking,
    /// What the speaker says, in order.
    pub turns: Vec<Turn>,
    /// Anything, such as who the speaker was.
    pub notes: serde_json::Value,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a case, with a `scene` and `turns`")]
struct Written {
    #[serde(default, deserialize_with = "fields::or_default")]
    id: String,
    language: Option<String>,
    scene: Option<Scene>,
    camera: Option<PathBuf>,
    #[serde(default, deserialize_with = "fields::or_default")]
    tracking: Tracking,
    turns: Vec<Turn>,
    #[serde(default)]
    notes: serde_json::Value,
}

impl TryFrom<Written> for Case {
    type Error = &'static str;

    fn try_from(Written { id, language, scene, camera, tracking, turns, notes }: Written) -> Result<Self, Self::Error> {
        match (&scene, &camera) {
            (None, None) => Err("missing field `scene`, or `camera`"),
            (Some(_), Some(_)) => Err("a case has a `scene` or a `camera`, and not both"),
            _ => Ok(Self { id, language, scene: scene.unwrap_or_default(), camera, tracking, turns, notes }),
        }
    }
}

/// The tracks of a case. A row is `t x y z`, optionally followed by a quaternion `x y z w`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tracking {
    #[serde(deserialize_with = "fields::or_default")]
    head: Vec<Vec<f64>>,
    #[serde(deserialize_with = "fields::or_default")]
    left_hand: Vec<Vec<f64>>,
    #[serde(deserialize_with = "fields::or_default")]
    right_hand: Vec<Vec<f64>>,
}

/// Parses a case file's text. The error names the line and the cause.
pub fn parse_cases(text: &str) -> Result<Vec<Case>, Invalid> {
    let mut lines = Lines::default();
    let cases = lines.parse(text)?;
    lines.finish().map(|()| cases)
}

/// What has been read of a case file.
#[derive(Default)]
pub(crate) struct Lines {
    count: usize,
    by_id: HashMap<String, usize>,
}

impl Lines {
    /// The cases on the next lines.
    pub fn parse(&mut self, text: &str) -> Result<Vec<Case>, Invalid> {
        let mut cases = Vec::new();
        for written in text.lines() {
            self.count += 1;
            if written.trim().is_empty() {
                continue;
            }
            let line = self.count;
            let mut case: Case = json::parse_line(written, line)?;
            if case.id.is_empty() {
                case.id = line.to_string();
            }
            if let Some(first) = self.by_id.insert(case.id.clone(), line) {
                return Err(invalid!("line {line}: duplicate case id {:?}, first used on line {first}", case.id));
            }
            if self.by_id.len() > MOST_CASES {
                return Err(invalid!("line {line}: more than the limit of {MOST_CASES} cases; split the file"));
            }
            case.validate(case.camera.is_none()).map_err(|cause| cause.at(format!("line {line}")))?;
            cases.push(case);
        }
        Ok(cases)
    }

    pub fn finish(&self) -> Result<(), Invalid> {
        if self.by_id.is_empty() { Err("the file has no cases".into()) } else { Ok(()) }
    }
}

impl Case {
    /// Takes the scene that its camera saw. The error names a label that the scene lacks.
    pub fn show(&mut self, scene: Scene) -> Result<(), Invalid> {
        self.scene = scene;
        self.validate(true)
    }

    fn validate(&self, is_scene_known: bool) -> Result<(), Invalid> {
        self.scene.validate().map_err(|cause| invalid!("scene.{cause}"))?;
        self.tracking.validate()?;
        let mut latest = f64::NEG_INFINITY;
        for (index, turn) in self.turns.iter().enumerate() {
            turn.validate(is_scene_known.then_some(&self.scene), latest)
                .map_err(|cause| invalid!("turns[{index}].{cause}"))?;
            latest = turn.start.or(turn.end).unwrap_or(latest);
        }
        Ok(())
    }
}

impl Tracking {
    /// Tracks of poses in the world frame, to four decimal places: finer than any tracker.
    pub fn of(poses: &[DevicePose]) -> Self {
        let track = |part| {
            let rows = poses.iter().filter(|each| each.part == part).map(|DevicePose { stamp, pose, .. }| {
                let row = [stamp].into_iter().chain(pose.position.iter()).chain(&pose.orientation);
                row.map(|number| (number * 1e4).round() / 1e4).collect()
            });
            rows.collect()
        };
        let [head, left_hand, right_hand] = [BodyPart::Head, BodyPart::LeftHand, BodyPart::RightHand].map(track);
        Self { head, left_hand, right_hand }
    }

    /// Every pose of every track, in time order.
    pub fn poses(&self) -> Vec<DevicePose> {
        self.in_order().collect()
    }

    pub(crate) fn in_order(&self) -> impl DoubleEndedIterator<Item = DevicePose> {
        let tracks = self.tracks();
        let places = (0..3).flat_map(|track| (0..tracks[track].1.len()).map(move |row| (track as u8, row as u32)));
        let row = move |(track, row): (u8, u32)| (tracks[track as usize].0, &tracks[track as usize].1[row as usize]);
        let stamp = |place| row(place).1.first().copied().unwrap_or_default();
        let mut places: Vec<_> = places.collect();
        places.sort_by(|&a, &b| stamp(a).total_cmp(&stamp(b)));
        places.into_iter().map(row).filter_map(|(part, row)| device_pose(part, row))
    }

    fn tracks(&self) -> [(BodyPart, &[Vec<f64>]); 3] {
        [(BodyPart::Head, &self.head), (BodyPart::LeftHand, &self.left_hand), (BodyPart::RightHand, &self.right_hand)]
    }

    /// The error names the track and the row.
    pub fn validate(&self) -> Result<(), Invalid> {
        for (part, rows) in self.tracks() {
            for (index, row) in rows.iter().enumerate() {
                let checked = match device_pose(part, row) {
                    Some(_) => fields::check("", row.iter().copied()),
                    None => Err(invalid!(": {} numbers, but a row is t x y z, or that and a quaternion", row.len())),
                };
                checked.map_err(|cause| invalid!("tracking.{part}[{index}]{cause}"))?;
            }
        }
        Ok(())
    }
}

fn device_pose(part: BodyPart, row: &[f64]) -> Option<DevicePose> {
    let (&[stamp, x, y, z], rest) = row.split_first_chunk()?;
    let orientation = if rest.is_empty() { [0.0; 4] } else { rest.try_into().ok()? };
    Some(DevicePose { stamp, frame: String::new(), part, pose: RawPose { position: Point::new(x, y, z), orientation } })
}
