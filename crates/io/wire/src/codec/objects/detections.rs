//! `vision_msgs`, and depthai-ros's two ways of giving a place in metres beside a box in pixels.

use ostend_core::{Hypothesis, Invalid, Observation, Observations, Seconds};

use super::{detector_report, known_size, observation, unturned};
use crate::codec::cdr;
use crate::codec::standard::{Detection3D, Detection3DArray, Header, Point, messages};

/// A box with no depth whose centre lies further than this from its object's pose is in pixels: a box in metres has
/// the pose inside it.
const SAME_PLACE: f64 = 1.0;
/// depthai-ros gives every box this depth.
const PIXEL_BOX_DEPTH: f64 = 0.01;
/// More metres than a rug is long, and fewer pixels than a detector can make out.
const LEAST_PIXELS: f64 = 6.0;

messages! {
    ObjectHypothesis { class_id: String, score: f64 }
    /// Of `depthai_ros_msgs`. The box is its centre, angle and size.
    SpatialDetection {
        results: Vec<ObjectHypothesis>,
        bbox: [f64; 5],
        position: Point,
        is_tracking: bool,
        tracking_id: String,
    }
    SpatialDetectionArray { header: Header, detections: Vec<SpatialDetection> }
}

/// `is_y_up` is for the places that come with boxes in pixels.
pub fn read(bytes: &[u8], is_y_up: bool, arrived: Seconds) -> Result<Observations, Invalid> {
    let Detection3DArray { header, detections } = cdr::decode(bytes)?;
    let objects = detections.into_iter().map(|detection| detected(detection, &header, is_y_up));
    Ok(detector_report(&header, objects, arrived))
}

pub fn read_spatial(bytes: &[u8], is_y_up: bool, arrived: Seconds) -> Result<Observations, Invalid> {
    let SpatialDetectionArray { header, detections } = cdr::decode(bytes)?;
    let objects = detections.into_iter().map(|detection| {
        let SpatialDetection { results, position, is_tracking, tracking_id, .. } = detection;
        let names = results.into_iter().map(|result| Hypothesis { label: result.class_id, p: result.score }).collect();
        let id = if is_tracking { tracking_id } else { String::new() };
        Observation { names, ..by_depth(id, &header.frame_id, &position, is_y_up) }
    });
    Ok(detector_report(&header, objects, arrived))
}

fn detected(detection: Detection3D, array: &Header, is_y_up: bool) -> Observation {
    let Detection3D { header, results, center, size, id } = detection;
    let frame = if header.frame_id.is_empty() { &array.frame_id } else { &header.frame_id };
    let object = match results.iter().max_by(|a, b| a.score.total_cmp(&b.score)).map(|best| &best.pose) {
        // Pose estimators leave the box's centre unset and give the pose with the class.
        Some(pose) if center.position == Point::default() => {
            Observation { size: known_size(&size), ..observation(id, frame, pose) }
        }
        Some(pose) if is_in_pixels(&center.position, &size, &pose.position) => {
            by_depth(id, frame, &pose.position, is_y_up)
        }
        _ => Observation { size: known_size(&size), ..observation(id, frame, &center) },
    };
    let names = results.into_iter().map(|result| Hypothesis { label: result.class_id, p: result.score }).collect();
    Observation { names, ..object }
}

/// Whether a box lies flat in an image: many units across, with no depth, and not where its object is.
fn is_in_pixels(center: &Point, size: &Point, position: &Point) -> bool {
    let is_flat = center.z == 0.0 && size.z <= PIXEL_BOX_DEPTH && size.x.max(size.y) >= LEAST_PIXELS;
    is_flat && (center.unchecked() - position.unchecked()).norm() > SAME_PLACE
}

fn by_depth(id: String, frame: &str, position: &Point, is_y_up: bool) -> Observation {
    let position = Point { y: if is_y_up { -position.y } else { position.y }, ..*position };
    observation(id, frame, &unturned(position))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec::standard::ObjectHypothesisWithPose;

    fn point([x, y, z]: [f64; 3]) -> Point {
        Point { x, y, z }
    }

    /// The place and the size that are read from a box and a pose.
    fn read_one(center: [f64; 3], size: [f64; 3], pose: [f64; 3], is_y_up: bool) -> ([f64; 3], Option<[f64; 3]>) {
        let results = vec![ObjectHypothesisWithPose { pose: unturned(point(pose)), ..Default::default() }];
        let detection =
            Detection3D { results, center: unturned(point(center)), size: point(size), ..Default::default() };
        let bytes = cdr::encode(&Detection3DArray { detections: vec![detection], ..Default::default() });
        let object = read(&bytes, is_y_up, 1.0).unwrap().objects.remove(0);
        (object.pose.position.into(), object.size.map(Into::into))
    }

    #[test]
    fn a_box_in_pixels_gives_way_to_the_pose() {
        let placed = |pose, is_y_up| read_one([212.0, 96.0, 0.0], [40.0, 52.0, 0.01], pose, is_y_up);
        assert_eq!(placed([0.1, 0.2, 0.7], false), ([0.1, 0.2, 0.7], None));
        assert_eq!(placed([0.1, 0.2, 0.7], true), ([0.1, -0.2, 0.7], None));
        assert_eq!(placed([0.0; 3], true), ([0.0; 3], None), "no depth is no licence to use the pixels");
    }

    #[test]
    fn a_box_in_metres_stands_even_if_it_is_flat_on_the_floor() {
        for (center, size) in [([3.0, 1.0, 0.0], [2.0, 1.5, 0.01]), ([150.0, 80.0, 0.8], [0.1, 0.1, 0.1])] {
            assert_eq!(read_one(center, size, [0.0; 3], true), (center, Some(size)));
        }
    }

    #[test]
    fn a_spatial_detection_has_an_id_only_while_it_is_tracked() {
        let detection = |is_tracking| SpatialDetection {
            results: vec![ObjectHypothesis { class_id: "5".into(), score: 0.5 }],
            position: point([0.1, 0.2, 0.7]),
            is_tracking,
            tracking_id: "3".into(),
            ..Default::default()
        };
        let array = SpatialDetectionArray { detections: [true, false].map(detection).into(), ..Default::default() };
        let objects = read_spatial(&cdr::encode(&array), true, 1.0).unwrap().objects;
        assert_eq!([&*objects[0].id, &*objects[1].id, &*objects[0].names[0].label], ["3", "", "5"]);
        assert_eq!(objects[0].pose.position, [0.1, -0.2, 0.7].into());
    }
}
