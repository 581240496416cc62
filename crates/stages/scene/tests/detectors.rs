//! Detections with no ids or numeric classes, a camera that turns away, and several sources.

mod common;

use std::sync::Arc;

use common::{Scene, at, edge, ids, object};
use ostend_core::{Event, Invalid, Observation, Observations, Stage, Vector};
use ostend_scene::{ClassNames, SceneConfig};

fn unnamed(label: &str, y: f64) -> Observation {
    Observation { pose: at([1.0, y, 0.0]), ..object("", label) }
}

fn from(source: &str, objects: Vec<Observation>) -> Event {
    Event::Objects(Observations { source: source.into(), objects, clear: true, ..Observations::default() })
}

fn class_names(name: &str, text: &str) -> Result<ClassNames, Invalid> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    ClassNames::read(&folder.path().join(name)).map_err(|error| Invalid::new(error.cause))
}

#[test]
fn detections_keep_their_ids_as_they_move_change_order_and_flicker() {
    let mut scene = Scene::default();
    let first = scene.see(1.0, [unnamed("cup", 0.0), unnamed("cup", 0.15), unnamed("bowl", 0.3)]);
    assert_eq!(ids(&scene.see(1.1, [unnamed("cup", 0.19), unnamed("cup", 0.04)])), ids(&first));
    let moved = scene.see(1.2, [unnamed("bowl", 0.25), unnamed("cup", 0.08), unnamed("cup", 0.23)]);
    assert_eq!(ids(&moved), ids(&first));
    assert_eq!(moved.objects.iter().map(|object| object.position.y).collect::<Vec<_>>(), [0.25, 0.08, 0.23]);
    let replaced = scene.see(2.0, [unnamed("knife", 0.25), unnamed("knife", 0.251)]);
    assert!(replaced.objects.len() == 1 && replaced.objects[0].id.starts_with("knife_"));
    assert!(!ids(&first).contains(&ids(&Scene::default().see(3.0, [unnamed("cup", 0.0)]))[0]), "after a restart");
}

#[test]
fn what_the_camera_turns_from_is_remembered_for_a_time_unless_it_looks_again() {
    for (id, looks_back) in [("", false), ("", true), ("a", false), ("a", true)] {
        let mut scene = Scene::new(SceneConfig { memory_time: 20.0, ..SceneConfig::default() });
        let mut look = |now: f64, yaw, objects| {
            scene.send(now, edge("world", "camera", now, 0.0, yaw));
            scene.send(now, from("", objects)).unwrap().objects.len()
        };
        assert_eq!(look(1.0, 0.0, vec![Observation { frame: "camera".into(), ..object(id, "cup") }]), 1);
        assert_eq!(look(5.0, 2.0, vec![]), 1);
        assert_eq!(look(20.0, if looks_back { 0.2 } else { 2.0 }, vec![]), usize::from(!looks_back));
        assert_eq!(look(21.0, 2.0, vec![]), 0);
    }
}

#[test]
fn sources_merge_by_name_and_place_and_clear_only_their_own() {
    let mut scene = Scene::new(SceneConfig { object_lifetime: 5.0, ..SceneConfig::default() });
    let table = Observation { size: Some(Vector::new(1.2, 0.8, 0.7)), ..object("desk", "brown table") };
    let furniture = Observations { objects: vec![table], ..Observations::default() };
    scene.stage = scene.stage.with_files(Arc::default(), Some(furniture.into()));
    assert_eq!(ids(&scene.send(scene.stage.deadline().unwrap(), Event::Timeout).unwrap()), ["desk"]);

    let placed = |id, label, y| Observation { pose: at([1.0, y, 0.0]), ..object(id, label) };
    scene.send(1.0, from("head", vec![placed("1", "table", 0.3), placed("2", "cup", 0.0)]));
    let graph = scene.send(2.0, from("wrist", vec![placed("2", "cup", 0.5), placed("3", "red cup", 0.03)])).unwrap();
    assert_eq!(ids(&graph), ["2", "desk", "wrist/2"]);
    assert_eq!((graph.objects[0].position.y, &*graph.objects[0].colors[0].label), (0.03, "red"));
    assert_eq!(&*graph.objects[1].colors[0].label, "brown");
    assert_eq!(ids(&scene.send(3.0, from("wrist", vec![])).unwrap()), ["2", "desk"]);
    assert_eq!(ids(&scene.send(60.0, Event::Timeout).unwrap()), ["desk"]);
}

#[test]
fn numeric_classes_are_named_by_a_file_in_any_usual_form() {
    for (name, text) in [
        ("coco.names", "\u{feff}person\r\nwine glass \r\n\r\n"),
        ("comments.txt", "# my classes\n\nperson  # anyone\n// glassware\nwine glass # stemmed\n"),
        ("numbered.txt", "0 person\n\n1 wine glass\n"),
        ("gaps.txt", "# from one\n7: knife\n1: wine glass\n"),
        ("table.csv", "id,name\n0,person\n1,\"wine glass\"\n"),
        ("table.tsv", "0\tperson\n1\twine glass\n"),
        ("dotted.txt", "1. wine glass\n2) knife\n"),
        ("brands.txt", "7 up\nwine glass\n10 mm socket\n"),
        ("catalogue.txt", "002_master_chef_can\nwine glass\n"),
        ("depthai.json", r#"{"model": {}, "mappings": {"labels": ["person", "wine glass"]}}"#),
        ("list.yaml", "[person, wine glass]"),
        ("map.JSON", r#"{"1": "wine glass"}"#),
        ("yolo.yaml", "path: data\nnames:\n  0: person\n  1: wine glass\n"),
        ("yolo.yml", "nc: 2\nnames: [person, wine glass]\n"),
    ] {
        let mut scene = Scene::default();
        scene.stage = scene.stage.with_files(class_names(name, text).unwrap().into(), None);
        assert_eq!(scene.see(0.0, [object("a", "1")]).objects[0].names[0].label, "wine glass", "{name}");
    }
    assert!(class_names("gap.txt", "cup\n\nbowl").unwrap_err().to_string().contains("class 1 has no name"));
    assert!(
        class_names("twice.txt", "0 cup\n0 bowl").unwrap_err().to_string().contains("line 2: class 0 is named twice")
    );
    assert!(class_names("mixed.txt", "0 cup\n1 bowl\nknife").unwrap_err().to_string().contains("line 3"));
    assert!(class_names("empty.txt", "").unwrap_err().to_string().contains("no class"));
    assert!(class_names("back.yaml", "cup: 1").unwrap_err().to_string().contains("names by number"));
}

#[test]
fn the_usual_data_sets_need_no_file() {
    for (set, class, name) in [("coco", "41", "cup"), ("COCO", "79", "toothbrush"), ("voc", "5", "bottle")] {
        let mut scene = Scene::default();
        scene.stage = scene.stage.with_files(ClassNames::read(set.as_ref()).unwrap().into(), None);
        assert_eq!(scene.see(0.0, [object("a", class)]).objects[0].names[0].label, name);
    }
}

#[test]
fn a_flood_of_changes_to_a_big_scene_goes_out_together() {
    let mut scene = Scene::default();
    scene.see(1.0, (0..1000).map(|number| object(&number.to_string(), "cup")));
    let removal =
        |number: u32| Event::Objects(Observations { removed: vec![number.to_string()], ..Default::default() });
    assert!((0..50).filter_map(|number| scene.send(1.01, removal(number))).count() <= 10);
    assert_eq!(scene.send(scene.stage.deadline().unwrap(), Event::Timeout).unwrap().objects.len(), 950);
}
