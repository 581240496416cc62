//! A bad object is reported and costs no good one.

mod common;

use common::{Scene, at, ids, object};
use ostend_core::{Observation, ObservedColor, Vector};
use ostend_scene::MAX_OBJECTS;

#[test]
fn each_fault_is_named_once() {
    let mut scene = Scene::default();
    for now in [0.0, 0.1] {
        let objects = [
            object("a", "cup"),
            object("a", "bowl"),
            Observation { pose: at([f64::NAN, 0.0, 0.0]), ..object("b", "cup") },
            object("d", "41"),
            Observation { size: Some(Vector::repeat(f64::NAN)), ..object("c", "cup") },
        ];
        let graph = scene.see(now, objects);
        assert_eq!((ids(&graph), &*graph.objects[0].names[0].label), (vec!["a", "c", "d"], "cup"));
        assert_eq!(graph.objects[1].size, None);
    }
    assert_eq!(scene.problems.len(), 4);
    for (problem, cause) in
        scene.problems.iter().zip(["duplicate id \"a\"", "\"b\": its position [NaN", "class 41 has no name", "size"])
    {
        assert!(problem.contains(cause), "{problem}");
    }
}

#[test]
fn a_full_scene_takes_no_new_objects_but_updates_its_own() {
    let mut scene = Scene::default();
    let graph = scene.see(0.0, (0..=MAX_OBJECTS).map(|number| object(&number.to_string(), "cup")));
    assert_eq!(graph.objects.len(), MAX_OBJECTS);
    assert!(scene.problems[0].contains("at most 5000"));
    assert_eq!(scene.see(1.0, [object("0", "bowl")]).objects[0].names[0].label, "bowl");
}

#[test]
fn any_text_serves_as_a_label_colour_or_shape() {
    let mut scene = Scene::default();
    let pieces = ["", " ", "of", "red", "orange", "011", "_", "É", "İ", "'", "杯子", "s", "\0", &"box ".repeat(500)];
    for text in pieces.iter().flat_map(|first| pieces.map(|second| format!("{first}{second} {first}"))) {
        let color = Some(ObservedColor::Word(text.clone()));
        let graph = scene.see(0.0, [Observation { color, shape: Some(text.clone()), ..object("a", &text) }]);
        let node = &graph.objects[0];
        for distribution in [&node.names, &node.colors, &node.shapes] {
            let total: f64 = distribution.iter().map(|hypothesis| hypothesis.p).sum();
            assert!(distribution.is_empty() || (total - 1.0).abs() < 1e-9, "{text}");
        }
    }
}
