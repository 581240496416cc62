//! Objects appear, move and vanish.

mod common;

use common::{Scene, at, ids, object};
use ostend_core::{Event, Observation, Observations, Stage};
use ostend_scene::SceneConfig;

#[test]
fn a_repeated_id_replaces_all_that_was_known() {
    let mut scene = Scene::default();
    scene.see(0.0, [object("b", "red cup"), object("a", "bowl")]);
    let graph = scene.see(1e6, [Observation { pose: at([2.0; 3]), ..object("b", "mug") }]);
    assert_eq!((ids(&graph), graph.revision, scene.stage.deadline()), (vec!["a", "b"], 2, None));
    assert_eq!((graph.objects[1].position.x, graph.objects[1].colors.len()), (2.0, 0));
}

#[test]
fn objects_are_removed_singly_or_all_at_once() {
    let mut scene = Scene::default();
    scene.see(0.0, [object("a", "cup"), object("b", "cup")]);
    let removal = Observations { removed: vec!["a".into(), "z".into()], ..Observations::default() };
    assert_eq!(ids(&scene.send(1.0, Event::Objects(removal)).unwrap()), ["b"]);
    let fresh = Observations { clear: true, objects: vec![object("c", "cup")], ..Observations::default() };
    assert_eq!(ids(&scene.send(2.0, Event::Objects(fresh)).unwrap()), ["c"]);
}

#[test]
fn with_a_lifetime_objects_expire_on_time() {
    let mut scene = Scene::new(SceneConfig { object_lifetime: 2.0, ..SceneConfig::default() });
    scene.see(10.0, [object("a", "cup"), object("b", "cup")]);
    scene.see(11.0, [object("b", "cup")]);
    assert_eq!(scene.stage.deadline(), Some(12.0));
    assert_eq!(ids(&scene.send(12.0, Event::Timeout).unwrap()), ["b"]);
    assert!(scene.send(13.0, Event::Timeout).unwrap().objects.is_empty());
    assert_eq!(scene.stage.deadline(), None);
}

#[test]
fn the_config_gives_the_surface_and_the_people() {
    let config = SceneConfig {
        speaker_pose: vec![0.0, 0.0, 1.6],
        robot_pose: vec![2.0, 0.0, 1.0, 3.0],
        surface_center: vec![1.0, 0.0, 0.7],
        surface_size: vec![0.8, 1.2],
        ..SceneConfig::default()
    };
    let graph = Scene::new(config.clone()).see(0.0, []);
    assert_eq!((graph.speaker.unwrap().yaw, graph.robot.unwrap().yaw), (None, Some(3.0)));
    assert_eq!((graph.surface.unwrap().size, graph.surface.unwrap().cell), ([0.8, 1.2], None));
    assert!(
        SceneConfig { surface_size: vec![], ..config.clone() }
            .validate()
            .unwrap_err()
            .to_string()
            .contains("surface_size")
    );
    assert!(
        SceneConfig { speaker_pose: vec![1.0], ..config }.validate().unwrap_err().to_string().contains("speaker_pose")
    );
}
