//! The ZED wrapper's `ObjectsStamped`, as of its versions 4 and 5.

use ostend_core::{Hypothesis, Invalid, Observation, Observations, Seconds};

use super::{detector_report, known_size, observation, unturned};
use crate::codec::cdr;
use crate::codec::standard::{Header, Point, messages};

/// In any other state a tracked object is not valid yet, or is hidden and its place a guess.
const TRACKING_OK: i8 = 1;

/// Seventy, in rows, since serde's arrays end at 32.
type Joints<const AXES: usize> = [[[f32; AXES]; 10]; 7];

messages! {
    Object {
        label: String,
        label_id: i16,
        sublabel: String,
        confidence: f32,
        position: [f32; 3],
        position_covariance: [f32; 6],
        velocity: [f32; 3],
        tracking_available: bool,
        tracking_state: i8,
        action_state: i8,
        bounding_box_2d: [[u32; 2]; 4],
        bounding_box_3d: [[f32; 3]; 8],
        dimensions_3d: [f32; 3],
        skeleton_available: bool,
        body_format: i8,
        head_bounding_box_2d: [[f32; 2]; 4],
        head_bounding_box_3d: [[f32; 3]; 8],
        head_position: [f32; 3],
        skeleton_2d: Joints<2>,
        skeleton_3d: Joints<3>,
    }
    ObjectsStamped { header: Header, objects: Vec<Object> }
}

pub fn read(bytes: &[u8], arrived: Seconds) -> Result<Observations, Invalid> {
    let ObjectsStamped { header, objects } = cdr::decode(bytes)?;
    let objects = objects.iter().filter(|object| object.is_seen()).map(|object| object.read(&header.frame_id));
    Ok(detector_report(&header, objects, arrived))
}

impl Object {
    pub fn is_seen(&self) -> bool {
        !self.tracking_available || self.tracking_state == TRACKING_OK
    }

    fn read(&self, frame: &str) -> Observation {
        // Despite its name, `label_id` is the track's.
        let id = if self.tracking_available && self.label_id >= 0 { self.label_id.to_string() } else { String::new() };
        let [x, y, z] = self.position.map(f64::from);
        let [width, height, length] = self.dimensions_3d.map(f64::from);
        Observation {
            names: vec![Hypothesis { label: self.name().to_owned(), p: f64::from(self.confidence) / 100.0 }],
            size: known_size(&Point { x: length, y: width, z: height }).filter(|size| size.norm().is_finite()),
            ..observation(id, frame, &unturned(Point { x, y, z }))
        }
    }

    /// The built-in models give a category and, under it, a name. A custom one gives a name, if it has any, and a number.
    fn name(&self) -> &str {
        let is_named = self.sublabel.contains(char::is_alphabetic);
        if is_named || self.label.is_empty() { &self.sublabel } else { &self.label }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn object(label: &str, sublabel: &str) -> Object {
        let (label, sublabel, position, dimensions_3d) = (label.into(), sublabel.into(), [1.0; 3], [0.25, 0.5, 0.125]);
        Object { label, sublabel, label_id: 7, confidence: 75.0, position, dimensions_3d, ..Default::default() }
    }

    fn seen(objects: Vec<Object>) -> Vec<Observation> {
        read(&cdr::encode(&ObjectsStamped { objects, ..Default::default() }), 1.0).unwrap().objects
    }

    #[test]
    fn the_name_is_the_most_exact_one_given_and_the_height_is_along_z() {
        let objects = seen(vec![object("Fruit-Vegetable", "Apple"), object("mug", "3"), object("", "3")]);
        assert_eq!(objects.iter().map(|it| &*it.names[0].label).collect::<Vec<_>>(), ["Apple", "mug", "3"]);
        assert_eq!((objects[0].names[0].p, objects[0].size), (0.75, Some([0.125, 0.25, 0.5].into())));
    }

    #[test]
    fn only_a_track_has_an_id_and_a_hidden_one_is_not_seen() {
        let tracked = |tracking_state| Object { tracking_available: true, tracking_state, ..object("mug", "") };
        let objects = seen(vec![object("mug", ""), tracked(0), tracked(TRACKING_OK), tracked(2), tracked(3)]);
        assert_eq!(objects.iter().map(|it| &*it.id).collect::<Vec<_>>(), ["", "7"]);
    }
}
