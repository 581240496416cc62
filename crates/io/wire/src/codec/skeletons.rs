//! People as depth cameras report them: the Azure Kinect's joint markers, the ZED's bodies, and yolo_ros's keypoints.

use std::collections::BTreeMap;

use ostend_core::{Invalid, Point, Seconds, Skeleton, Vector, invalid};

use crate::codec::cdr;
use crate::codec::convert::Wire;
use crate::codec::objects::yolo::{Detection, DetectionArray};
use crate::codec::objects::zed::ObjectsStamped;
use crate::codec::standard::{Header, Marker, PlainTail, Pose, TexturedTail, marker};
use crate::topic::{MARKERS, OLD_YOLO_DETECTIONS, YOLO_DETECTIONS};

/// The Kinect's driver gives a marker the id of its body times this, plus the number of its joint.
const IDS_OF_A_BODY: i32 = 100;
const LOST: Point = Point::new(f64::NAN, f64::NAN, f64::NAN);

/// The numbers of the joints in one format, each left and right.
struct Joints {
    nose: usize,
    eyes: [usize; 2],
    wrists: [usize; 2],
    shoulders: [usize; 2],
}

const KINECT: Joints = Joints { nose: 27, eyes: [28, 30], wrists: [7, 14], shoulders: [5, 12] };
/// COCO's, which yolo_ros counts from one.
const YOLO: Joints = Joints { nose: 1, eyes: [2, 3], wrists: [10, 11], shoulders: [6, 7] };
/// By `body_format`: of 18, 34 and 38 joints. That of 70 only adds fingers to the last.
const ZED: [Joints; 3] = [
    Joints { nose: 0, eyes: [15, 14], wrists: [7, 4], shoulders: [5, 2] },
    KINECT,
    Joints { nose: 5, eyes: [6, 7], wrists: [16, 17], shoulders: [12, 13] },
];

impl Joints {
    fn skeleton(&self, id: i32, header: &Header, arrived: Seconds, joint: impl Fn(usize) -> Point) -> Skeleton {
        let [left, right] = self.eyes.map(&joint);
        // From the side, one eye is hidden.
        let head = [left.lerp(&right, 0.5), joint(self.nose)].into_iter().find(|at| at.coords.norm().is_finite());
        let mut skeleton = Skeleton::default();
        (skeleton.stamp, skeleton.frame) = (header.stamp.known().unwrap_or(arrived), header.frame_id.clone());
        skeleton.person_id = id.to_string();
        skeleton.parts = [head.unwrap_or(LOST), joint(self.wrists[0]), joint(self.wrists[1])];
        skeleton.shoulders = self.shoulders.map(joint);
        skeleton
    }
}

pub fn read(type_name: &str, bytes: &[u8], arrived: Seconds) -> Result<Vec<Skeleton>, Invalid> {
    if matches!(type_name, YOLO_DETECTIONS | OLD_YOLO_DETECTIONS) {
        return of_yolo(cdr::decode(bytes)?, arrived);
    }
    if type_name != MARKERS {
        return of_zed(&cdr::decode(bytes)?, arrived);
    }
    let current = cdr::decode(bytes).map(|markers: Vec<Marker<TexturedTail>>| of_kinect(&markers, arrived));
    current.or_else(|_| cdr::decode(bytes).map(|markers: Vec<Marker<PlainTail>>| of_kinect(&markers, arrived)))
}

fn of_kinect<Tail>(markers: &[Marker<Tail>], arrived: Seconds) -> Vec<Skeleton> {
    let mut bodies: BTreeMap<i32, Vec<&Marker<Tail>>> = BTreeMap::new();
    for marker in markers.iter().filter(|marker| marker.action < marker::DELETE) {
        bodies.entry(marker.id / IDS_OF_A_BODY).or_default().push(marker);
    }
    let skeleton = |(id, markers): (i32, Vec<&Marker<Tail>>)| {
        KINECT.skeleton(id, &markers[0].header, arrived, |number| {
            let own = markers.iter().find(|marker| marker.id % IDS_OF_A_BODY == number as i32);
            own.map_or(LOST, |marker| marker.pose.position.unchecked().into())
        })
    };
    bodies.into_iter().map(skeleton).collect()
}

fn of_zed(ObjectsStamped { header, objects }: &ObjectsStamped, arrived: Seconds) -> Result<Vec<Skeleton>, Invalid> {
    let mut skeletons = Vec::new();
    for (body, place) in objects.iter().zip(0..).filter(|(body, _)| body.skeleton_available && body.is_seen()) {
        let format =
            usize::try_from(body.body_format).map_err(|_| invalid!("no body_format is {}", body.body_format))?;
        let id = if body.tracking_available { body.label_id.into() } else { place };
        let joint = |number: usize| body.skeleton_3d.as_flattened()[number].map(f64::from).into();
        skeletons.push(ZED[format.min(ZED.len() - 1)].skeleton(id, header, arrived, joint));
    }
    Ok(skeletons)
}

fn of_yolo(DetectionArray { header, detections }: DetectionArray, arrived: Seconds) -> Result<Vec<Skeleton>, Invalid> {
    let is_placed = |detection: &Detection| !detection.keypoints3d.0.is_empty();
    if detections.iter().any(|detection| !detection.keypoints.is_empty()) && !detections.iter().any(is_placed) {
        return Err("its keypoints are not in 3D; launch yolo_ros with use_3d:=True and read detections_3d".into());
    }
    let skeleton = |(Detection { id, keypoints3d: (points, frame_id), .. }, place): (Detection, i32)| {
        let joint = |number: usize| {
            let own = points.iter().find(|point| point.id == number as i32);
            own.map_or(LOST, |own| own.point.unchecked().into())
        };
        YOLO.skeleton(id.parse().unwrap_or(place), &Header { frame_id, ..header.clone() }, arrived, joint)
    };
    Ok(detections.into_iter().filter(is_placed).zip(0..).map(skeleton).collect())
}

/// As the Kinect has them.
pub fn write(skeletons: &[Skeleton]) -> Vec<u8> {
    let mut markers = Vec::new();
    for (Skeleton { stamp, frame, person_id, parts, shoulders, .. }, place) in skeletons.iter().zip(0..) {
        let header = Header { stamp: stamp.to_wire(), frame_id: frame.clone() };
        let first = person_id.parse().unwrap_or(place) % (i32::MAX / IDS_OF_A_BODY) * IDS_OF_A_BODY;
        let numbers = [KINECT.nose].into_iter().chain(KINECT.wrists).chain(KINECT.shoulders);
        markers.extend(numbers.zip(parts.iter().chain(shoulders)).map(|(number, at)| Marker::<TexturedTail> {
            header: header.clone(),
            id: first + number as i32,
            kind: marker::SPHERE,
            pose: Pose { position: at.to_wire(), orientation: [0.0, 0.0, 0.0, 1.0] },
            scale: Vector::repeat(0.05).to_wire(),
            ..Marker::default()
        }));
    }
    cdr::encode(&markers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec::objects::zed::Object;
    use crate::topic::ZED_OBJECTS;

    /// Each joint is as many metres along x as its number.
    fn numbers(body_format: i8, hidden: usize) -> [f64; 5] {
        let mut body = Object { skeleton_available: true, body_format, ..Default::default() };
        for (number, joint) in body.skeleton_3d.as_flattened_mut().iter_mut().enumerate() {
            joint[0] = if number == hidden { f32::NAN } else { number as f32 };
        }
        let bytes = cdr::encode(&ObjectsStamped { objects: vec![Object::default(), body], ..Default::default() });
        let skeletons = read(ZED_OBJECTS, &bytes, 1.0).unwrap();
        assert_eq!(read(MARKERS, &write(&skeletons), 2.0).unwrap(), skeletons);
        let [Skeleton { parts: [head, left, right], shoulders, .. }] = skeletons[..] else { panic!("{skeletons:?}") };
        [head.x, left.x, right.x, shoulders[0].x, shoulders[1].x]
    }

    #[test]
    fn yolos_keypoints_count_from_one_and_have_a_frame_of_their_own() {
        use crate::codec::objects::yolo::KeyPoint;
        let point = |id: i32| KeyPoint { id, point: Point::new(id.into(), 0.0, 0.0).to_wire(), score: 0.9 };
        let keypoints3d = ((1..=17).filter(|id| *id != 10).map(point).collect(), "base_link".to_owned());
        let detections = vec![Detection::default(), Detection { id: "4".into(), keypoints3d, ..Default::default() }];
        let people =
            read(YOLO_DETECTIONS, &cdr::encode(&DetectionArray { detections, ..Default::default() }), 1.0).unwrap();
        let [Skeleton { parts: [head, left, right], shoulders, frame, person_id, .. }] = &people[..] else { panic!() };
        assert_eq!((head.x, left.x.is_nan(), right.x, shoulders[0].x), (2.5, true, 11.0, 6.0));
        assert_eq!((&**frame, &**person_id), ("base_link", "4"));
    }

    #[test]
    fn every_format_gives_its_eyes_wrists_and_shoulders_and_the_nose_stands_in_for_a_hidden_eye() {
        assert_eq!(numbers(0, 69), [14.5, 7.0, 4.0, 5.0, 2.0]);
        assert_eq!(numbers(1, 69), [29.0, 7.0, 14.0, 5.0, 12.0]);
        assert_eq!(numbers(2, 69), [6.5, 16.0, 17.0, 12.0, 13.0]);
        assert_eq!(numbers(3, 6), [5.0, 16.0, 17.0, 12.0, 13.0]);
    }
}
