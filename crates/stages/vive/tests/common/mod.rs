//! Shorthand for feeding the stage.
#![allow(dead_code, reason = "each test file uses a part")]

use ostend_core::{Body, BodyPart, DevicePose, Event, RawPose, Stage, Transform};
use ostend_vive::ViveStage;

pub const UPRIGHT: [f64; 4] = [0.0, 0.0, 0.0, 1.0];

pub fn pose(part: BodyPart, stamp: f64, position: [f64; 3], orientation: [f64; 4]) -> Event {
    let pose = RawPose { position: position.into(), orientation };
    Event::DevicePose(DevicePose { stamp, frame: String::new(), part, pose })
}

pub fn edge(parent: &str, child: &str, stamp: Option<f64>, position: [f64; 3], orientation: [f64; 4]) -> Transform {
    let parent_from_child = RawPose { position: position.into(), orientation };
    let (parent, child) = (parent.into(), child.into());
    Transform { stamp: stamp.unwrap_or(0.0), parent, child, parent_from_child, is_static: stamp.is_none() }
}

/// The bodies and the problems that follow from events at the given times.
pub fn run(stage: &mut ViveStage, events: impl IntoIterator<Item = (f64, Event)>) -> (Vec<Body>, Vec<String>) {
    let (mut out, mut bodies, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    events.into_iter().for_each(|(now, event)| stage.handle(now, &event, &mut out));
    for event in out {
        match event {
            Event::Body(_, body) => bodies.push(body),
            Event::Problem(problem) => problems.push(problem),
            other => panic!("{other:?}"),
        }
    }
    (bodies, problems)
}
