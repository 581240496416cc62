//! What descriptions mean on one table.

mod common;

use common::*;
use ostend_core::{Point, StepKind, Vector, Viewpoint};

#[test]
fn each_kind_of_step_singles_out_its_thing() {
    for (words, meant) in [
        ("the blue cup", "blue cup"),
        ("the fruit", "yellow banana"),
        ("the cup to the left of the bowl", "red cup 1"),
        ("the cup behind the bowl", "blue cup"),
        ("the cup next to the sponge", "red cup 2"),
        ("the cup between the bowl and the sponge", "red cup 2"),
        ("the leftmost cup", "red cup 1"),
        ("the cup farthest from me", "blue cup"),
        ("the cup that is not red", "blue cup"),
        ("the sponge next to the cup to the right of the bowl", "green sponge"),
    ] {
        let found = ground(&format!("pick up {words}"), &table());
        assert!(found.targets == [meant] && found.confidence > 0.7, "{words}: {found:?}");
    }
}

#[test]
fn two_that_fit_and_none_that_fits_stay_apart() {
    let two = ground("pick up the red cup", &table());
    assert!(two.missing.is_none() && two.confidence <= 0.5, "{two:?}");
    assert!((two.candidates[0].p - two.candidates[1].p).abs() < 0.05, "{two:?}");
    let text = "pick up the hammer";
    assert!(text[ground(text, &table()).missing.unwrap()].ends_with("hammer"));
}

#[test]
fn left_is_the_speakers_left() {
    let mut across = table();
    across.speaker = Some(Viewpoint { position: Point::new(1.3, 0.0, 1.5), yaw: Some(std::f64::consts::PI) });
    assert_eq!(ground("pick up the cup to the left of the bowl", &across).targets, ["red cup 2"]);
}

#[test]
fn a_thing_is_put_where_it_can_rest() {
    let mut scene = table();
    scene.objects.push(thing("black box", [0.9, -0.3]));
    scene.objects[6].size = Some(Vector::new(0.15, 0.15, 0.1));
    let on = ground("put the sponge on the box", &scene).destination.unwrap();
    assert!((on.position.unwrap() - Point::new(0.9, -0.3, 0.9)).norm() < 1e-9, "{on:?}");
    let beside = ground("put the sponge to the right of the box", &scene).destination.unwrap().position.unwrap();
    assert!(beside.y < -0.425 && (beside.z - 0.8).abs() < 1e-9, "{beside}");
}

#[test]
fn the_trace_shows_the_landmark_first_and_ends_at_the_answer() {
    let steps = ground("pick up the cup next to the sponge", &table()).steps;
    assert_eq!(
        steps.iter().map(|step| step.kind).collect::<Vec<_>>(),
        [StepKind::Name, StepKind::Relation, StepKind::Name]
    );
    assert_eq!([&steps[0], &steps[2]].map(|step| step.distribution[0].id.as_str()), ["green sponge", "red cup 2"]);
}
