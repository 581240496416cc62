//! A depth camera on the robot, with a detector as faulty as an ordinary one.

use std::f64::consts::FRAC_PI_2;

use ostend_core::{Hypothesis, Invalid, Observation, Observations, ObservedColor, Point, RawPose, Rotation};
use ostend_core::{Seconds, SourceKind, Transform, Vector};

use crate::chance::Chance;
use crate::room::{Room, Thing};

const FRAME: &str = "camera_optical_frame";
/// It is this high above the base, and looks down by this angle, so that it loses sight of a thing before the grasp.
const HEIGHT: f64 = 1.2;
const TILT: f64 = 0.58;
/// Half the width and height of a depth camera's picture, 87° by 58°.
const HALF_VIEW: (f64, f64) = (0.76, 0.51);
/// The deviation of a box's side, as a share of it, and of a colour's channel.
const SIZE_ERROR: f64 = 0.05;
const COLOR_ERROR: f64 = 0.02;
/// The share of pictures with a thing that is not there.
const PHANTOMS: f64 = 0.02;
/// The chance in each picture that a tracker gives a thing another id.
const ID_CHANGES: f64 = 0.03;

/// What ids a detector gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum DetectorIds {
    /// None.
    None,
    /// Small numbers, which change now and then and are used again for other things.
    Changing,
}

/// How faulty a detector is. The default is an ordinary YOLO on a depth camera.
#[derive(Clone, Copy, Debug, PartialEq, clap::Args)]
pub struct Detector {
    /// The deviation of a position along each axis, from 0 to 1.
    #[arg(long, value_name = "METRES", value_parser = fraction, default_value_t = Self::default().jitter)]
    pub jitter: f64,
    /// The share of pictures in which a thing in view is missed.
    #[arg(long, value_name = "SHARE", value_parser = fraction, default_value_t = Self::default().misses)]
    pub misses: f64,
    /// The share of detections that have the name of another thing in the room.
    #[arg(long, value_name = "SHARE", value_parser = fraction, default_value_t = Self::default().wrong_labels)]
    pub wrong_labels: f64,
    /// What ids it gives.
    #[arg(long, value_enum, ignore_case = true, default_value_t = Self::default().ids)]
    pub ids: DetectorIds,
}

impl Default for Detector {
    fn default() -> Self {
        Self { jitter: 0.01, misses: 0.08, wrong_labels: 0.12, ids: DetectorIds::None }
    }
}

fn fraction(text: &str) -> Result<f64, Invalid> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or_else(|| "expected a number from 0 to 1".into())
}

pub(crate) struct Camera {
    detector: Detector,
    chance: Chance,
    /// The tracker's id of each thing that is in view, by its index in the room.
    ids: Vec<Option<usize>>,
}

impl Camera {
    pub fn new(detector: Detector, seed: u64) -> Self {
        Self { detector, chance: Chance::new(!seed), ids: Vec::new() }
    }

    /// Its place on `base_frame`.
    pub fn mounting(base_frame: &str, stamp: Seconds) -> Transform {
        let parent_from_child =
            RawPose { position: Point::new(0.0, 0.0, HEIGHT), orientation: base_from_camera().coords.into() };
        Transform { stamp, parent: base_frame.into(), child: FRAME.into(), parent_from_child, is_static: true }
    }

    /// What it makes of the room from a base at this pose. The gripper hides what it holds.
    pub fn picture(&mut self, stamp: Seconds, room: &Room, (base, heading): (Point, Rotation)) -> Observations {
        let (eye, camera_from_world) = (base + Vector::z() * HEIGHT, (heading * base_from_camera()).inverse());
        let in_view = |place: Point| {
            let at = camera_from_world * (place - eye);
            (at.x.atan2(at.z).abs() <= HALF_VIEW.0 && at.y.atan2(at.z).abs() <= HALF_VIEW.1).then_some(at)
        };
        self.ids.resize(room.things.len(), None);
        let mut objects = Vec::new();
        for (index, thing) in room.things.iter().enumerate() {
            let at = in_view(thing.position).filter(|_| !thing.held);
            let id = self.track(index, at.is_some());
            let Some(at) = at.filter(|_| !self.chance.happens(self.detector.misses)) else { continue };
            // Each thing has one that it is mistaken for.
            let is_mistaken = self.chance.happens(self.detector.wrong_labels);
            let name = &room.things[(index + usize::from(is_mistaken)) % room.things.len()].kind.name;
            objects.push(Observation { id, ..self.detection(thing, name, at, camera_from_world) });
        }
        if self.chance.happens(PHANTOMS) {
            let (thing, at) = (self.chance.one_of(&room.things), in_view(room.free_place(&mut self.chance)));
            objects.extend(at.map(|at| self.detection(thing, &thing.kind.name, at, camera_from_world)));
        }
        Observations { stamp, kind: SourceKind::Detector, objects, ..Observations::default() }
    }

    fn track(&mut self, index: usize, is_in_view: bool) -> String {
        if self.detector.ids == DetectorIds::None || !is_in_view {
            self.ids[index] = None;
        } else if self.ids[index].is_none() || self.chance.happens(ID_CHANGES) {
            self.ids[index] = (0..).find(|id| !self.ids.contains(&Some(*id)));
        }
        self.ids[index].map(|id| id.to_string()).unwrap_or_default()
    }

    fn detection(&mut self, thing: &Thing, name: &str, at: Vector, camera_from_world: Rotation) -> Observation {
        let (chance, jitter) = (&mut self.chance, self.detector.jitter);
        let position = at.map(|part| part + chance.normal(jitter)).into();
        let rgb = thing.kind.rgb().map(|channel| (channel + chance.normal(COLOR_ERROR) as f32).clamp(0.0, 1.0));
        Observation {
            id: String::new(),
            frame: FRAME.into(),
            names: vec![Hypothesis { label: name.to_owned(), p: chance.between(0.5, 0.9) }],
            color: Some(ObservedColor::Rgb(rgb)),
            pose: RawPose { position, orientation: camera_from_world.coords.into() },
            size: Some(thing.kind.size.map(|side| side * (1.0 + chance.normal(SIZE_ERROR))).into()),
            ..Observation::default()
        }
    }
}

/// An optical frame has z ahead and y down.
fn base_from_camera() -> Rotation {
    Rotation::from_euler_angles(-FRAC_PI_2 - TILT, 0.0, -FRAC_PI_2)
}
