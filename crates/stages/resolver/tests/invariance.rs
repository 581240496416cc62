//! On random layouts, answers do not depend on the origin, the heading, the objects' order or things far away.

mod common;

use common::*;
use fastrand::Rng;
use nalgebra::Isometry3;
use ostend_core::{SceneGraph, Vector};

const IDS: [&str; 7] =
    ["red cup 1", "red cup 2", "blue cup 3", "white bowl", "green sponge", "red ball 1", "red ball 2"];
const SENTENCES: [&str; 6] = [
    "pick up the cup to the left of the bowl",
    "pick up the ball closest to the sponge",
    "pick up the cup in front of the sponge",
    "pick up the ball next to the blue cup",
    "pick up the cup nearest to me",
    "pick up the second cup from the right",
];

fn strewn(rng: &mut Rng) -> SceneGraph {
    let mut cells: Vec<[f64; 2]> = (0..16).map(|cell| [f64::from(cell / 4) + 0.5, f64::from(cell % 4) - 1.5]).collect();
    rng.shuffle(&mut cells);
    scene(IDS.iter().zip(cells).map(|(id, cell)| thing(id, cell.map(|along| 0.2 * along + 0.06 * rng.f64()))).collect())
}

/// An answer that is sure stays, and no probability moves by more than `tolerance`.
fn assert_unchanged(tolerance: f64, change: impl Fn(&mut SceneGraph, &mut Rng)) {
    let mut sure = 0;
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let scene = strewn(&mut rng);
        let mut changed = scene.clone();
        change(&mut changed, &mut rng);
        for text in SENTENCES {
            let [before, after] = [&scene, &changed].map(|scene| ground(text, scene));
            let best = &before.candidates[0];
            let now = after.candidates.iter().find(|other| other.id == best.id).map_or(0.0, |same| same.p);
            assert!((best.p - now).abs() <= tolerance, "seed {seed}, {text}: {best:?} became {now}");
            if before.confidence > 0.8 {
                assert_eq!(before.targets, after.targets, "seed {seed}, {text}");
                sure += 1;
            }
        }
    }
    assert!(sure >= 30, "only {sure} answers were sure");
}

fn displace(scene: &mut SceneGraph, shift: Vector, turn: f64) {
    let motion = Isometry3::new(shift, Vector::z() * turn);
    for object in &mut scene.objects {
        (object.position, object.orientation) = (motion * object.position, Some(motion.rotation));
    }
    let speaker = scene.speaker.as_mut().unwrap();
    (speaker.position, speaker.yaw) = (motion * speaker.position, Some(turn));
}

#[test]
fn moving_the_scene_changes_nothing() {
    assert_unchanged(1e-6, |scene, rng| displace(scene, Vector::from_fn(|_, _| 40.0 * rng.f64() - 20.0), 0.0));
}

#[test]
fn nor_does_turning_it() {
    assert_unchanged(1e-6, |scene, rng| displace(scene, Vector::zeros(), std::f64::consts::TAU * rng.f64()));
}

#[test]
fn nor_does_the_order_of_the_objects() {
    assert_unchanged(1e-6, |scene, rng| rng.shuffle(&mut scene.objects));
}

#[test]
fn a_far_thing_of_another_kind_changes_no_answer() {
    assert_unchanged(0.1, |scene, rng| scene.objects.push(thing("black hammer", [5.0, 6.0 * rng.f64() - 3.0])));
}
