//! Objects in other frames, and the robot's pose.

mod common;

use common::{Scene, edge, ids, object};
use ostend_core::{Event, Observation, Observations, Stage};

fn moved(child: &str, stamp: f64, x: f64) -> Event {
    edge("world", child, stamp, x, 0.0)
}

fn in_camera() -> Observation {
    Observation { frame: "/camera".into(), ..object("a", "cup") }
}

#[test]
fn an_object_is_placed_at_once_and_corrected_by_a_late_transform() {
    let mut scene = Scene::default();
    assert_eq!(scene.send(1.0, moved("camera", 1.0, 0.0)), None);
    assert_eq!(scene.see(1.25, [in_camera()]).objects[0].position.x, 1.0);
    assert_eq!(scene.send(1.5, moved("camera", 1.5, 1.0)).unwrap().objects[0].position.x, 1.5);
    assert_eq!(scene.send(2.0, moved("camera", 2.0, 5.0)), None);
}

#[test]
fn an_unknown_frame_is_reported_and_its_objects_appear_when_it_comes() {
    let mut scene = Scene::default();
    scene.see(1.0, [in_camera(), object("b", "bowl")]);
    assert_eq!(ids(&scene.see(1.5, [in_camera()])), ["b"]);
    assert_eq!((scene.stage.deadline(), scene.problems.len()), (Some(2.0), 0));
    scene.send(2.0, Event::Timeout);
    assert_eq!(scene.problems, [r#"some objects have no place yet: no transform from "camera" to "world""#]);
    assert_eq!(scene.stage.deadline(), None);
    assert_eq!(ids(&scene.send(60.0, moved("camera", 60.0, 0.0)).unwrap()), ["a", "b"]);
}

#[test]
fn the_robot_gives_a_new_revision_only_when_it_has_moved() {
    let mut scene = Scene::default();
    let times = (1..=100).map(|tick| f64::from(tick) / 100.0);
    let graphs: Vec<_> = times.filter_map(|now| scene.send(now, moved("base_link", now, 0.25 * now))).collect();
    assert_eq!(graphs.len(), 3);
    let robot = graphs[2].robot.unwrap();
    assert!(robot.position.x > 0.2 && robot.yaw == Some(0.0));
}

#[test]
fn an_object_with_a_stamp_from_the_future_does_not_ride_along_with_its_camera() {
    let mut scene = Scene::default();
    scene.send(1.0, moved("camera", 1.0, 0.0));
    scene.send(
        1.0,
        Event::Objects(Observations { stamp: 1.8e9, objects: vec![in_camera()], ..Observations::default() }),
    );
    scene.send(5.0, moved("camera", 5.0, 2.0));
    assert_eq!(scene.see(5.0, []).objects[0].position.x, 1.0);
}

#[test]
fn what_the_robot_saw_moves_with_a_jump_of_its_localisation_but_not_with_its_driving() {
    let mut scene = Scene::default();
    for (parent, child) in [("world", "odom"), ("odom", "base_link"), ("base_link", "camera")] {
        scene.send(1.0, edge(parent, child, 1.0, 0.0, 0.0));
    }
    scene.see(1.0, [in_camera(), object("fixed", "table")]);
    let driven = scene.send(1.5, edge("odom", "base_link", 1.5, 0.5, 0.0)).unwrap();
    assert_eq!((driven.objects[0].position.x, driven.jumped_at), (1.0, None));
    let jumped = scene.send(2.0, edge("world", "odom", 2.0, 0.25, 0.0)).unwrap();
    assert_eq!([0, 1].map(|at| jumped.objects[at].position.x), [1.25, 1.0]);
    assert_eq!((jumped.robot.unwrap().position.x, jumped.jumped_at), (0.75, Some(2.0)));
}
