//! yolo_ros's `yolo_msgs/DetectionArray`, as of its versions 3 and 4.

use ostend_core::{Hypothesis, Invalid, Observation, Observations, Seconds};

use super::{detector_report, known_size, observation};
use crate::codec::cdr;
use crate::codec::standard::{Header, Point, Pose, Vector3, messages};

messages! {
    BoundingBox3D { center: Pose, size: Vector3, frame_id: String }
    Mask { height: i32, width: i32, data: Vec<[f64; 2]> }
    KeyPoint<Place> { id: i32, point: Place, score: f64 }
    /// The box in the image is its centre, angle and size.
    Detection {
        class_id: i32,
        class_name: String,
        score: f64,
        id: String,
        bbox: [f64; 5],
        bbox3d: BoundingBox3D,
        mask: Mask,
        keypoints: Vec<KeyPoint<[f64; 2]>>,
        keypoints3d: (Vec<KeyPoint<Point>>, String),
    }
    DetectionArray { header: Header, detections: Vec<Detection> }
}

pub fn read(bytes: &[u8], arrived: Seconds) -> Result<Observations, Invalid> {
    let DetectionArray { header, detections } = cdr::decode(bytes)?;
    // The header's frame is the image's, so it cannot stand in for a box's own.
    let is_placed = |Detection { bbox3d, .. }: &Detection| {
        !bbox3d.frame_id.is_empty() || bbox3d.center.position != Point::default()
    };
    if !detections.is_empty() && !detections.iter().any(is_placed) {
        return Err("its detections have no 3D boxes; launch yolo_ros with use_3d:=True and read detections_3d".into());
    }
    let objects = detections.into_iter().filter(is_placed).map(|detection| {
        let Detection { class_id, class_name, score, id, bbox3d, .. } = detection;
        let label = if class_name.is_empty() { class_id.to_string() } else { class_name };
        let object = observation(id, &bbox3d.frame_id, &bbox3d.center);
        Observation { names: vec![Hypothesis { label, p: score }], size: known_size(&bbox3d.size), ..object }
    });
    Ok(detector_report(&header, objects, arrived))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_one(bbox3d: BoundingBox3D) -> Result<Observations, Invalid> {
        let mask = Mask { data: vec![[1.0, 2.0]; 3], ..Default::default() };
        let (class_name, id) = ("cup".into(), "12".into());
        let cup = Detection { class_id: 41, class_name, score: 0.8, id, bbox3d, mask, ..Default::default() };
        let header = Header { frame_id: "camera_optical".into(), ..Default::default() };
        read(&cdr::encode(&DetectionArray { header, detections: vec![cup] }), 1.0)
    }

    #[test]
    fn a_box_is_in_its_own_frame_and_not_the_images() {
        let center = super::super::unturned(Point { x: 1.0, y: 0.5, z: 0.25 });
        let seen = read_one(BoundingBox3D { center, frame_id: "base_link".into(), ..Default::default() }).unwrap();
        let [cup] = &seen.objects[..] else { panic!("{seen:?}") };
        assert_eq!((&*cup.id, &*cup.frame, cup.pose.position), ("12", "base_link", [1.0, 0.5, 0.25].into()));
        assert_eq!(cup.names, [Hypothesis { label: "cup".into(), p: 0.8 }]);
    }

    #[test]
    fn detections_in_the_image_alone_are_refused_with_the_cure() {
        assert!(read_one(BoundingBox3D::default()).unwrap_err().to_string().contains("use_3d:=True"));
    }
}
