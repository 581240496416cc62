//! Lookups in the tf tree.

use std::f64::consts::FRAC_PI_2;

use ostend_core::tf::{FrameError, Frames};
use ostend_core::{Point, RawPose, Rotation, Transform};

fn edge(parent: &str, child: &str, stamp: Option<f64>, position: [f64; 3], yaw: f64) -> Transform {
    let orientation = Rotation::from_euler_angles(0.0, 0.0, yaw).coords.into();
    Transform {
        stamp: stamp.unwrap_or(0.0),
        parent: parent.into(),
        child: child.into(),
        parent_from_child: RawPose { position: position.into(), orientation },
        is_static: stamp.is_none(),
    }
}

fn tree(edges: impl IntoIterator<Item = Transform>) -> Frames {
    let mut frames = Frames::default();
    edges.into_iter().for_each(|edge| frames.insert(&edge).unwrap());
    frames
}

#[track_caller]
fn assert_at(frames: &Frames, target: &str, frame: &str, time: Option<f64>, expected: [f64; 3]) {
    let position = frames.locate(target, frame, time).unwrap().pose.position;
    assert!((position - Point::from(expected)).norm() < 1e-9, "{position}");
}

#[test]
fn chains_run_down_up_and_across() {
    let frames = tree([
        edge("/map", "base", None, [1.0, 0.0, 0.0], FRAC_PI_2),
        edge("base", "/camera", None, [2.0, 0.0, 1.0], 0.0),
        edge("map", "world", None, [0.0, 1.0, 0.0], 0.0),
    ]);
    assert_at(&frames, "map", "camera", Some(5.0), [1.0, 2.0, 1.0]);
    assert_at(&frames, "camera", "/map", None, [-2.0, 1.0, -1.0]);
    assert_at(&frames, "/world", "camera", None, [1.0, 1.0, 1.0]);
    assert_eq!(frames.locate("world", "moon", None).unwrap_err().to_string(), r#"no transform from "moon" to "world""#);
}

#[test]
fn samples_are_interpolated_in_any_order_and_held_at_the_ends() {
    let frames = tree([2.0, 1.0].map(|time| edge("world", "base", Some(time), [time, 0.0, 0.0], time)));
    assert_at(&frames, "world", "base", Some(1.25), [1.25, 0.0, 0.0]);
    assert_at(&frames, "world", "base", Some(0.0), [1.0, 0.0, 0.0]);
    assert_at(&frames, "world", "base", Some(3.0), [2.0, 0.0, 0.0]);
    let at = |time| frames.locate("world", "base", Some(time)).unwrap();
    assert!((at(1.5).pose.orientation.unwrap().angle() - 1.5).abs() < 1e-9);
    assert!(at(2.0).is_settled && !at(2.1).is_settled);
}

#[test]
fn old_samples_are_forgotten_and_a_clock_set_back_starts_afresh() {
    let mut frames = tree((0..100).map(f64::from).map(|time| edge("world", "base", Some(time), [time, 0.0, 0.0], 0.0)));
    assert_at(&frames, "world", "base", Some(0.0), [89.0, 0.0, 0.0]);
    frames.insert(&edge("world", "base", Some(1.0), [-1.0, 0.0, 0.0], 0.0)).unwrap();
    assert_at(&frames, "world", "base", None, [-1.0, 0.0, 0.0]);
}

#[test]
fn bad_transforms_are_refused_and_change_nothing() {
    let mut frames = tree([edge("a", "b", None, [1.0, 0.0, 0.0], 0.0), edge("b", "c", None, [1.0, 0.0, 0.0], 0.0)]);
    assert_eq!(frames.insert(&edge("c", "a", None, [0.0; 3], 0.0)), Err(FrameError::Cycle));
    assert_eq!(frames.insert(&edge("b", "/b", None, [0.0; 3], 0.0)), Err(FrameError::Cycle));
    assert_eq!(frames.insert(&edge("", "b", None, [0.0; 3], 0.0)), Err(FrameError::Unnamed));
    assert_eq!(frames.insert(&edge("a", "b", Some(f64::NAN), [0.0; 3], 0.0)), Err(FrameError::Stamp));
    assert!(matches!(frames.insert(&edge("a", "b", None, [f64::NAN; 3], 0.0)), Err(FrameError::Pose(_))));
    assert!(matches!(frames.insert(&edge("a", "b", None, [0.0; 3], f64::NAN)), Err(FrameError::Pose(_))));
    assert_at(&frames, "a", "c", None, [2.0, 0.0, 0.0]);
}

#[test]
fn a_zero_quaternion_places_its_own_frame_but_carries_nothing() {
    let mut unoriented = edge("a", "b", None, [1.0, 0.0, 0.0], 0.0);
    unoriented.parent_from_child.orientation = [0.0; 4];
    let frames = tree([unoriented, edge("b", "c", None, [1.0, 0.0, 0.0], 0.0)]);
    assert_eq!(frames.locate("a", "b", None).unwrap().pose.orientation, None);
    assert_eq!(frames.locate("a", "c", None), Err(FrameError::Unoriented("b".into())));
}

#[test]
fn a_long_quaternion_is_normalised_and_a_new_parent_replaces_the_old() {
    let mut long = edge("a", "b", None, [0.0; 3], 0.0);
    long.parent_from_child.orientation = [0.0, 0.0, 2.0, 2.0];
    let frames = tree([edge("z", "b", None, [9.0; 3], 0.0), long, edge("b", "c", None, [1.0, 0.0, 0.0], 0.0)]);
    assert_at(&frames, "a", "c", None, [0.0, 1.0, 0.0]);
    assert!(frames.locate("z", "c", None).is_err());
}

#[test]
fn a_short_loop_of_time_starts_afresh_too() {
    let frames = tree([3.0, 4.0, 1.0].map(|time| edge("world", "base", Some(time), [time, 0.0, 0.0], 0.0)));
    assert_at(&frames, "world", "base", None, [1.0, 0.0, 0.0]);
}

#[test]
fn people_who_have_left_make_room_and_a_flood_of_frames_is_refused() {
    let mut frames = Frames::default();
    for minute in 0..8 {
        let now = 61.0 * f64::from(minute);
        frames.sweep(now);
        for person in 0..1000 {
            let body = format!("body_{minute}_{person}");
            frames.insert(&edge("base", &body, Some(now), [1.0, 0.0, 0.0], 0.0)).unwrap();
            frames.insert(&edge(&body, &format!("head_{minute}_{person}"), None, [0.0, 0.0, 1.0], 0.0)).unwrap();
        }
        frames.insert(&edge("world", "base", Some(now), [2.0, 0.0, 0.0], 0.0)).unwrap();
        if minute == 1 {
            frames.insert(&edge("base", "camera", None, [0.0, 1.0, 0.0], 0.0)).unwrap();
        }
    }
    assert_at(&frames, "world", "camera", None, [2.0, 1.0, 0.0]);
    assert_at(&frames, "world", "head_6_5", None, [3.0, 0.0, 1.0]);
    assert!(frames.locate("world", "head_0_5", None).is_err());
    let flood = (0..10_000).try_for_each(|n| frames.insert(&edge("world", &n.to_string(), None, [1.0; 3], 0.0)));
    assert_eq!(flood, Err(FrameError::TooManyFrames));
}
