//! Lifetimes, sources that stop, and detections that cannot be real.

mod common;

use common::at;
use common::rig::{Rig, thing, with_id};
use ostend_core::{Event, Observation, Observations, SourceKind};
use ostend_scene::SceneConfig;

fn mug() -> Observation {
    with_id("a", thing("mug", 1.0, 0.0))
}

#[test]
fn a_regular_source_that_stops_is_reported_once_and_its_things_come_back_with_it() {
    for kind in [SourceKind::Detector, SourceKind::Exact] {
        let mut rig = Rig { kind, ..Rig::default() };
        rig.report("map", SourceKind::Exact, vec![with_id("sink", thing("sink", 2.0, 0.0))]);
        rig.watch(4.0, &[mug()]);
        rig.wait(1.9);
        assert_eq!(rig.names(), ["mug", "sink"]);
        rig.wait(60.0);
        assert_eq!((rig.names(), &rig.graph.silent_sources[..]), (vec!["sink"], &[String::new()][..]), "{kind}");
        assert_eq!(rig.scene.problems, ["the source of objects has stopped: no new report for 2 s"]);
        rig.watch(0.5, &[mug()]);
        assert_eq!((rig.id_at(1.0, 0.0), rig.graph.silent_sources.len()), ("a".into(), 0), "{kind}");
    }
}

#[test]
fn what_went_while_a_detector_was_silent_is_in_doubt_when_it_returns() {
    let mut rig = Rig::default();
    rig.watch(2.0, &[mug()]);
    rig.wait(12.0);
    rig.picture([]);
    assert!(rig.graph.objects.is_empty() || rig.get("a").existence.unwrap() <= 0.5);
}

#[test]
fn objects_that_are_sent_once_seldom_or_by_a_world_model_stay() {
    let unwatched = SceneConfig { silence_limit: 0.0, ..SceneConfig::default() };
    for (config, kind, count, period) in [
        (SceneConfig::default(), SourceKind::Detector, 1, 0.1),
        (SceneConfig::default(), SourceKind::Detector, 3, 0.1),
        (SceneConfig::default(), SourceKind::Detector, 10, 20.0),
        (SceneConfig::default(), SourceKind::Exact, 10, 0.1),
        (SceneConfig::default(), SourceKind::WorldModel, 100, 0.1),
        (unwatched, SourceKind::Detector, 100, 0.1),
    ] {
        let mut rig = Rig::new(config);
        for _ in 0..count {
            rig.report("", kind, vec![mug()]);
            rig.wait(period);
        }
        rig.wait(3600.0);
        assert_eq!((rig.names(), rig.scene.problems.len()), (vec!["mug"], 0), "{kind}, {count} reports");
    }
}

#[test]
fn a_slow_source_is_given_four_of_its_periods() {
    let mut rig = Rig::default();
    for _ in 0..10 {
        rig.wait(2.5);
        rig.report("", SourceKind::Detector, vec![mug()]);
    }
    rig.wait(9.0);
    assert_eq!(rig.scene.problems, [""; 0]);
    rig.wait(2.0);
    assert_eq!(rig.graph.silent_sources, [""]);
}

#[test]
fn a_detector_that_repeats_its_last_picture_has_stopped() {
    let mut rig = Rig::default();
    rig.watch(2.0, &[mug()]);
    let last = Observations { stamp: rig.now, kind: rig.kind, objects: vec![mug()], ..Observations::default() };
    for _ in 0..30 {
        rig.wait(0.1);
        rig.send(Event::Objects(last.clone()));
    }
    assert_eq!((rig.names().len(), rig.graph.silent_sources.len()), (0, 1));
}

#[test]
fn a_detections_own_lifetime_ends_it_though_others_go_on() {
    let fleeting = |thing| Observation { lifetime: Some(0.5), ..thing };
    let (mut rig, knife) = (Rig::default(), fleeting(with_id("b", thing("knife", 1.0, 0.5))));
    rig.watch(2.0, &[fleeting(mug()), knife]);
    rig.watch(0.4, &[fleeting(mug())]);
    assert_eq!(rig.names(), ["knife", "mug"]);
    rig.watch(0.2, &[fleeting(mug())]);
    assert_eq!(rig.names(), ["mug"]);
}

#[test]
fn a_detection_that_cannot_be_real_is_dropped_with_its_cause() {
    for (frame, position, cause) in [
        ("camera_optical", [0.0; 3], "no depth"),
        ("camera_optical", [150.0, 220.0, 0.0], "not in front of the camera"),
        ("camera_optical", [120.0, -80.0, 900.0], "Is it in metres?"),
        ("", [900.0, 120.0, 800.0], "Is it in metres?"),
    ] {
        let mut rig = Rig::default();
        rig.picture([mug(), Observation { frame: frame.into(), pose: at(position), ..thing("bowl", 0.0, 0.0) }]);
        assert_eq!(rig.names(), ["mug"]);
        assert!(matches!(&rig.scene.problems[..], [problem] if problem.contains(cause)), "{:?}", rig.scene.problems);
    }
}

#[test]
fn things_far_from_the_origin_of_a_large_map_are_real() {
    let mut rig = Rig::default();
    rig.send(common::edge("world", "base_link", rig.now, 400.0, 0.0));
    rig.picture([thing("mug", 401.0, 0.0)]);
    assert_eq!((rig.names(), rig.scene.problems.len()), (vec!["mug"], 0));
}
