//! What the robot picks up stays in the scene, moves with it, and is itself again once it is set down.

mod common;

use common::edge;
use common::rig::{Rig, thing, with_id};
use ostend_core::{Command, Event, Observation, SourceKind};
use ostend_scene::SceneConfig;

fn mug(x: f64, y: f64) -> Observation {
    thing("mug", x, y)
}

/// A rig that has watched two like mugs, and the id of the one at y = 0.
fn two_mugs(config: SceneConfig) -> (Rig, String) {
    let mut rig = Rig::new(config);
    rig.send(edge("world", "base_link", rig.now, 0.0, 0.0));
    rig.watch(2.0, &[mug(0.6, 0.0), mug(0.6, 0.2)]);
    let id = rig.id_at(0.6, 0.0);
    (rig, id)
}

/// The robot has taken that one, which its gripper hides.
fn holding(config: SceneConfig) -> (Rig, String) {
    let (mut rig, id) = two_mugs(config);
    let pick = rig.tell("pick", &id, None);
    rig.watch(3.0, &[mug(0.6, 0.2)]);
    rig.finish(pick, true);
    (rig, id)
}

#[test]
fn a_hidden_thing_is_held_and_is_the_same_where_it_is_put_whether_or_not_the_robot_reports() {
    for reports in [true, false] {
        let (mut rig, id) = two_mugs(SceneConfig::default());
        let pick = rig.tell("pick", &id, None);
        rig.watch(1.0, &[mug(0.6, 0.0), mug(0.6, 0.2)]);
        assert_eq!(rig.held(), [""; 0]);
        for _ in 0..30 {
            rig.picture([mug(0.6, 0.2)]);
            rig.get(&id);
        }
        if reports {
            rig.finish(pick, true);
        }
        rig.watch(90.0, &[mug(0.6, 0.2)]);
        assert_eq!(rig.held(), [&id]);
        let place = rig.tell("place", &id, Some([0.6, 0.8]));
        rig.watch(2.0, &[mug(0.6, 0.2)]);
        if reports {
            rig.finish(place, true);
            assert_eq!((rig.id_at(0.6, 0.8), rig.held().len()), (id.clone(), 0));
        }
        rig.watch(2.0, &[mug(0.6, 0.2), mug(0.64, 0.8)]);
        assert_eq!((rig.id_at(0.64, 0.8), rig.held().len(), rig.ids.len()), (id.clone(), 0, 2), "{reports}");
        assert!(rig.get(&id).former_place.unwrap().y.abs() < 0.01);
    }
}

#[test]
fn a_thing_that_is_seen_all_the_way_is_held_once_it_is_lifted() {
    let (mut rig, id) = two_mugs(SceneConfig::default());
    rig.tell("pick", &id, None);
    for step in (1..=10).chain([10; 10]) {
        let mut lifted = mug(0.6, 0.0);
        lifted.pose.position.z += 0.03 * f64::from(step);
        rig.picture([lifted, mug(0.6, 0.2)]);
    }
    assert_eq!((rig.held(), rig.ids.len()), (vec![id.as_str()], 2));
}

#[test]
fn a_held_thing_rides_with_the_base_or_with_the_gripper() {
    let (mut rig, id) = holding(SceneConfig::default());
    for step in 1..=20 {
        rig.picture([mug(0.6, 0.2)]);
        rig.send(edge("world", "base_link", rig.now, -0.1 * f64::from(step), 0.0));
    }
    assert_eq!(rig.id_at(-1.4, 0.0), id);

    let (mut rig, id) = holding(SceneConfig { gripper_frame: "tool".into(), ..SceneConfig::default() });
    for x in [0.5, 0.3] {
        rig.send(edge("base_link", "tool", rig.now, x, 0.0));
        rig.watch(0.2, &[mug(0.6, 0.2)]);
        assert_eq!(rig.id_at(x, 0.0), id);
    }
}

#[test]
fn a_grasp_that_fails_or_is_withdrawn_holds_nothing() {
    for ending in ["failed", "slipped", "cancelled"] {
        let (mut rig, id) = two_mugs(SceneConfig::default());
        let pick = rig.tell("pick", &id, None);
        rig.watch(2.0, &[mug(0.6, 0.2)]);
        match ending {
            "cancelled" => rig.send(Event::Command(Command { action: "cancel".into(), ..Command::default() })),
            _ => rig.finish(pick, ending == "slipped"),
        }
        rig.watch(3.0, &[mug(0.6, 0.0), mug(0.6, 0.2)]);
        assert_eq!((rig.id_at(0.6, 0.0), rig.held().len(), rig.ids.len()), (id, 0, 2), "{ending}");
    }
}

#[test]
fn a_thing_that_could_not_be_put_down_is_still_held() {
    let (mut rig, id) = holding(SceneConfig::default());
    let place = rig.tell("place", &id, Some([0.6, 0.8]));
    rig.finish(place, false);
    rig.watch(3.0, &[mug(0.6, 0.2)]);
    assert_eq!(rig.held(), [&id]);
}

#[test]
fn a_thing_that_never_shows_where_a_fixed_camera_should_see_it_is_given_up() {
    let (mut rig, id) = holding(SceneConfig { robot_frame: String::new(), ..SceneConfig::default() });
    let place = rig.tell("place", &id, Some([0.6, 0.8]));
    rig.finish(place, true);
    rig.watch(5.0, &[mug(0.6, 0.2)]);
    assert_eq!(rig.id_at(0.6, 0.8), id);
    rig.watch(20.0, &[mug(0.6, 0.2)]);
    assert_eq!(rig.names(), ["mug"]);
}

#[test]
fn a_thing_that_nobody_sent_for_is_gone_and_not_held() {
    let (mut rig, id) = two_mugs(SceneConfig::default());
    rig.tell("look", &id, None);
    rig.watch(3.0, &[mug(0.6, 0.2)]);
    assert_eq!((rig.names(), rig.held().len()), (vec!["mug"], 0));
}

#[test]
fn a_source_that_says_held_makes_no_second_object() {
    for (was_sent_for, y) in [(false, 0.0), (false, -0.15), (true, -0.6)] {
        let (mut rig, id) = two_mugs(SceneConfig::default());
        if was_sent_for {
            rig.tell("pick", &id, None);
            rig.watch(3.0, &[mug(0.6, 0.2)]);
        }
        rig.report("arm", SourceKind::Exact, vec![Observation { held: true, ..with_id("load", mug(0.6, y)) }]);
        rig.watch(3.0, &[mug(0.6, 0.2)]);
        assert_eq!((rig.held(), rig.names().len()), (vec![id.as_str()], 2), "{y}");
        rig.report("arm", SourceKind::Exact, Vec::new());
        rig.watch(2.0, &[mug(0.6, 0.2), mug(0.6, y)]);
        assert_eq!((rig.held().len(), rig.id_at(0.6, y), rig.names().len()), (0, id, 2), "{y}");
    }
}

#[test]
fn a_held_thing_that_its_source_removes_is_gone_and_one_that_expires_is_not() {
    for (lifetime, is_kept) in [(None, false), (Some(1.0), true)] {
        let mut rig = Rig::default();
        rig.report("", SourceKind::Exact, vec![Observation { held: true, lifetime, ..with_id("a", mug(0.6, 0.0)) }]);
        rig.wait(5.0);
        rig.report("", SourceKind::Exact, Vec::new());
        assert_eq!(rig.graph.objects.len(), usize::from(is_kept));
    }
}

#[test]
fn a_scene_that_was_published_once_follows_the_robots_reports_and_not_its_orders() {
    let mut rig = Rig::default();
    rig.report("", SourceKind::Exact, vec![with_id("a", mug(0.6, 0.0))]);
    rig.tell("place", "a", Some([0.6, 0.8]));
    rig.wait(100.0);
    let pick = rig.tell("pick", "a", None);
    assert_eq!((rig.id_at(0.6, 0.0), rig.held().len()), ("a".into(), 0));
    rig.finish(pick, true);
    assert_eq!(rig.held(), ["a"]);
    let place = rig.tell("place", "a", Some([0.6, 0.8]));
    rig.finish(place, true);
    assert_eq!((rig.id_at(0.6, 0.8), rig.held().len()), ("a".into(), 0));
}

#[test]
fn a_thing_that_an_exact_stream_leaves_out_once_it_is_sent_for_is_held() {
    let (mut rig, [a, b]) = (Rig::default(), [with_id("a", mug(0.6, 0.0)), with_id("b", mug(0.6, 0.2))]);
    rig.kind = SourceKind::Exact;
    rig.watch(4.0, &[a, b.clone()]);
    rig.tell("pick", "a", None);
    rig.watch(2.0, std::slice::from_ref(&b));
    assert_eq!(rig.held(), ["a"]);
    rig.tell("place", "a", Some([0.6, 0.8]));
    rig.watch(1.0, &[with_id("a", mug(0.6, 0.8)), b]);
    assert_eq!((rig.id_at(0.6, 0.8), rig.held().len()), ("a".into(), 0));
}
