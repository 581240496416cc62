//! What a camera can see, learnt from where it has seen things.

use ostend_core::{Object, Point};

use crate::view::is_optical;

/// A thing this many radians from the picture's edge may be cut off by it.
const MARGIN: f64 = 0.1;

/// The bounds of the bearings, elevations and distances of all sightings.
#[derive(Clone, Copy, Debug)]
pub(super) struct Coverage {
    least: [f64; 3],
    most: [f64; 3],
}

impl Default for Coverage {
    fn default() -> Self {
        Self { least: [f64::INFINITY; 3], most: [f64::NEG_INFINITY; 3] }
    }
}

impl Coverage {
    pub fn add(&mut self, frame: &str, in_camera: Point) {
        for (axis, value) in polar(frame, in_camera).into_iter().enumerate() {
            (self.least[axis], self.most[axis]) = (self.least[axis].min(value), self.most[axis].max(value));
        }
    }

    pub fn has(&self, frame: &str, in_camera: Point) -> bool {
        let is_inside = |(axis, value)| (self.least[axis] + MARGIN..=self.most[axis] - MARGIN).contains(&value);
        let [bearing, elevation, distance] = polar(frame, in_camera);
        [(0, bearing), (1, elevation)].into_iter().all(is_inside) && distance >= self.least[2]
    }
}

fn polar(frame: &str, at: Point) -> [f64; 3] {
    let (bearing, elevation) = match is_optical(frame) {
        true => (at.x.atan2(at.z), at.y.atan2(at.z)),
        false => (at.y.atan2(at.x), at.z.atan2(at.xy().coords.norm())),
    };
    [bearing, elevation, at.coords.norm()]
}

/// Whether a place is inside an object's box.
pub(super) fn contains(object: &Object, place: Point) -> bool {
    let offset = object.orientation.unwrap_or_default().inverse_transform_vector(&(place - object.position));
    object.size.is_some_and(|size| (0..3).all(|axis| 2.0 * offset[axis].abs() <= size[axis]))
}

/// Whether an object's box stands between an eye and a place, and has neither inside it.
pub(super) fn hides(object: &Object, eye: Point, place: Point) -> bool {
    let Some(size) = object.size else { return false };
    let turn = object.orientation.unwrap_or_default();
    let [from, way] = [eye - object.position, place - eye].map(|vector| turn.inverse_transform_vector(&vector));
    let (mut enters, mut leaves) = (f64::NEG_INFINITY, f64::INFINITY);
    for axis in 0..3 {
        let [a, b] = [-0.5, 0.5].map(|side| (side * size[axis] - from[axis]) / way[axis]);
        (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
    }
    0.0 < enters && enters < leaves && leaves < 1.0
}
