use super::*;
use crate::codec::standard::{Detection3D, Detection3DArray, ObjectHypothesisWithPose};

const ARRIVED: Seconds = 7.0;

fn at(x: f64) -> Pose {
    Pose { position: Point { x, y: 0.5, z: 0.25 }, orientation: [0.0, 0.0, 0.0, 1.0] }
}

fn ids(change: &Observations) -> Vec<&str> {
    change.objects.iter().map(|object| object.id.as_str()).collect()
}

fn detection(id: &str, class: &str, x: f64) -> Detection3D {
    let result = ObjectHypothesisWithPose { class_id: class.into(), score: 0.9, ..Default::default() };
    Detection3D { id: id.into(), results: vec![result], center: at(x), ..Default::default() }
}

fn detect(reader: &mut ObjectReader, detections: Vec<Detection3D>) -> Observations {
    let header = Header { frame_id: "camera".into(), ..Default::default() };
    reader.read(DETECTIONS, &cdr::encode(&Detection3DArray { header, detections }), ARRIVED).unwrap()
}

fn cube(ns: &str, id: i32, action: i32) -> Marker<TexturedTail> {
    let tail = TexturedTail { text: "mug".into(), ..Default::default() };
    Marker { ns: ns.into(), id, action, kind: marker::CUBE, pose: at(1.0), tail, ..Default::default() }
}

fn mark(reader: &mut ObjectReader, markers: Vec<Marker<TexturedTail>>) -> Observations {
    reader.read_markers(&cdr::encode(&markers), ARRIVED).unwrap()
}

#[test]
fn an_object_needs_only_id_name_and_position() {
    let object = msg::Object { id: "a".into(), name: "mug".into(), pose: at(1.0), ..Default::default() };
    let change = msg::ObjectArray { objects: vec![object], ..Default::default() }.read(ARRIVED).unwrap();
    let objects = vec![Observation { names: certain("mug"), ..observation("a".into(), "", &at(1.0)) }];
    assert_eq!(change, Observations { stamp: ARRIVED, objects, ..Default::default() });
}

#[test]
fn a_detection_takes_the_arrays_frame_and_stays() {
    let mut reader = ObjectReader::default();
    let object = &detect(&mut reader, vec![detection("a", "black clamp", 1.0)]).objects[0];
    assert_eq!((object.frame.as_str(), object.size), ("camera", None));
    assert_eq!(object.names, [Hypothesis { label: "black clamp".into(), p: 0.9 }]);
    let nothing = Observations { stamp: ARRIVED, kind: SourceKind::Detector, ..Default::default() };
    assert_eq!(detect(&mut reader, vec![]), nothing);
}

#[test]
fn a_detection_without_a_box_is_where_its_best_class_is() {
    let mut posed = Detection3D { center: Pose::default(), ..detection("a", "mug", 0.0) };
    posed.results[0].pose = at(3.0);
    assert_eq!(detect(&mut ObjectReader::default(), vec![posed]).objects[0].pose.position.x, 3.0);
}

#[test]
fn detections_without_ids_pass_as_they_are() {
    let change = detect(&mut ObjectReader::default(), vec![detection("", "mug", 1.0), detection("", "mug", 2.0)]);
    assert_eq!(ids(&change), ["", ""]);
}

#[test]
fn a_marker_gives_name_colour_shape_and_size() {
    let ball = Marker {
        kind: marker::SPHERE,
        scale: Point { x: 0.1, y: 0.1, z: 0.1 },
        color: ColorRGBA { a: 1.0, ..Default::default() },
        ..cube("shelf", 4, 0)
    };
    let label = Marker { kind: marker::TEXT_VIEW_FACING, scale: ball.scale.clone(), ..cube("shelf", 5, 0) };
    let change = mark(&mut ObjectReader::default(), vec![ball, label, Marker::default()]);
    assert_eq!(ids(&change), ["shelf/4", "shelf/5"]);
    let [ball, label] = &change.objects[..] else { unreachable!() };
    assert_eq!((&ball.names, &ball.color), (&certain("mug"), &Some(ObservedColor::Rgb([0.0; 3]))));
    assert_eq!((ball.shape.as_deref(), ball.size), (Some("sphere"), Some(Vector::repeat(0.1))));
    assert_eq!((&label.color, label.size), (&None, None));
}

#[test]
fn markers_of_the_older_layout_are_read() {
    let tail = PlainTail { text: "mug".into(), ..Default::default() };
    let markers: Vec<_> = (0..3).map(|id| Marker { id, tail: tail.clone(), ..Default::default() }).collect();
    let change = ObjectReader::default().read_markers(&cdr::encode(&markers), ARRIVED).unwrap();
    assert_eq!(ids(&change), ["/0", "/1", "/2"]);
    assert_eq!(change.objects[2].names, certain("mug"));
}

#[test]
fn deletions_take_effect_in_order() {
    let mut reader = ObjectReader::default();
    let change = mark(&mut reader, vec![cube("a", 1, 0), cube("", 0, marker::DELETE_ALL), cube("a", 2, 0)]);
    assert_eq!((change.clear, ids(&change)), (true, vec!["a/2"]));

    let change = mark(&mut reader, vec![cube("b", 1, 0), cube("b", 2, 0), cube("b", 1, marker::DELETE)]);
    assert_eq!((change.clear, ids(&change), &change.removed[..]), (false, vec!["b/2"], &["b/1".to_owned()][..]));

    let change = mark(&mut reader, vec![cube("b", 0, marker::DELETE_ALL)]);
    assert_eq!((change.clear, change.removed), (false, vec!["b/2".to_owned()]));
}

#[test]
fn a_marker_listed_twice_is_passed_on_for_the_scene_to_report() {
    assert_eq!(ids(&mark(&mut ObjectReader::default(), vec![cube("a", 1, 0), cube("a", 1, 0)])), ["a/1", "a/1"]);
}

#[test]
fn a_marker_has_its_lifetime_and_a_short_one_is_a_detectors() {
    for (seconds, lifetime, kind) in
        [(0.0, None, SourceKind::Exact), (0.5, Some(0.5), SourceKind::Detector), (30.0, Some(30.0), SourceKind::Exact)]
    {
        let change =
            mark(&mut ObjectReader::default(), vec![Marker { lifetime: seconds.to_wire(), ..cube("a", 1, 0) }]);
        assert_eq!((change.objects[0].lifetime, change.kind), (lifetime, kind));
    }
}

#[test]
fn the_ids_of_markers_that_have_expired_are_forgotten() {
    let mut reader = ObjectReader::default();
    mark(&mut reader, vec![Marker { lifetime: 0.5.to_wire(), ..cube("a", 1, 0) }, cube("a", 2, 0)]);
    let later = reader.read_markers(&cdr::encode(&vec![cube("a", 0, marker::DELETE_ALL)]), ARRIVED + 1.0);
    assert_eq!(later.unwrap().removed, ["a/2"]);
}

#[test]
fn detections_with_no_frame_are_refused_unless_the_settings_name_one() {
    let zed = zed::ObjectsStamped { objects: vec![zed::Object::default()], ..Default::default() };
    let kind = msg::Extra { key: KIND.into(), value: "detector".into() };
    let own = msg::ObjectArray { objects: vec![msg::Object::default()], extras: vec![kind], ..Default::default() };
    let vision = Detection3DArray { detections: vec![detection("a", "mug", 1.0)], ..Default::default() };
    for (type_name, bytes) in [
        (DETECTIONS, cdr::encode(&vision)),
        (ZED_OBJECTS, cdr::encode(&zed)),
        (MARKERS, cdr::encode(&vec![Marker { lifetime: 0.5.to_wire(), ..cube("a", 1, 0) }])),
        ("ostend_msgs/msg/ObjectArray", cdr::encode(&own)),
    ] {
        let refusal = ObjectReader::default().read(type_name, &bytes, ARRIVED).unwrap_err();
        assert!(
            refusal.to_string().contains("frame_id is empty") && refusal.to_string().contains("topics.detection_frame"),
            "{refusal}"
        );
        let topics = TopicsConfig { detection_frame: "camera".into(), ..TopicsConfig::default() };
        let change = ObjectReader::new(String::new(), &topics).read(type_name, &bytes, ARRIVED).unwrap();
        assert_eq!(change.objects[0].frame, "camera");
    }
    let exact = cdr::encode(&msg::ObjectArray { extras: Vec::new(), ..own });
    assert_eq!(ObjectReader::default().read("", &exact, ARRIVED).unwrap().objects[0].frame, "");
}
