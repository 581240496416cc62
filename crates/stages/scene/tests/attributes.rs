//! Names, colours, shapes and sizes from what detectors give.

mod common;

use common::{Scene, object};
use ostend_core::{Hypothesis, Observation, ObservedColor, Vector};

fn top(distribution: &[Hypothesis]) -> &str {
    distribution.first().map_or("", |best| &best.label)
}

#[test]
fn a_label_gives_a_name_and_perhaps_a_colour() {
    let mut scene = Scene::default();
    for (label, name, color) in [
        ("black clamp", "clamp", "black"),
        ("Dark-Blue mug", "mug", "dark blue"),
        ("cube_red_2", "cube 2", "red"),
        ("orange drill", "drill", "orange"),
        ("cube orange", "cube", "orange"),
        ("orange zorblat", "zorblat", "orange"),
        ("red pepper", "pepper", "red"),
        ("orange", "orange", ""),
        ("orange_2", "orange 2", ""),
        ("ripe orange", "ripe orange", ""),
        ("orange juice bottle", "orange juice bottle", ""),
        ("light switch", "light switch", ""),
        ("011_banana", "banana", ""),
        ("072-b_toy_airplane", "toy airplane", ""),
        ("Cracker_Box", "cracker box", ""),
        ("CrackerBox", "cracker box", ""),
        ("500 ml beaker", "500 ml beaker", ""),
        ("17", "17", ""),
        ("", "", ""),
    ] {
        let graph = scene.see(0.0, [object("a", label)]);
        assert_eq!((top(&graph.objects[0].names), top(&graph.objects[0].colors)), (name, color), "{label}");
    }
    assert_eq!(scene.see(0.0, [object("a", "Red_Pepper")]).objects[0].aliases, ["red pepper"]);
}

#[test]
fn scores_become_a_sorted_distribution() {
    let names = |scores: [f64; 3]| {
        let labels = ["bowl", "red cup", "blue cup"].into_iter().zip(scores);
        let names = labels.map(|(label, p)| Hypothesis { label: label.into(), p }).collect();
        let graph = Scene::default().see(0.0, [Observation { names, ..object("a", "") }]);
        graph.objects[0].names.iter().map(|name| format!("{} {:.2}", name.label, name.p)).collect::<Vec<_>>()
    };
    assert_eq!(names([0.2, 0.4, 0.2]), ["cup 1.00"]);
    assert_eq!(names([0.36, 0.4, 0.2]), ["cup 0.53", "bowl 0.47"]);
    assert_eq!(names([0.0; 3]), ["cup 0.67", "bowl 0.33"]);
    assert_eq!(names([0.5, f64::NAN, -1.0]), ["bowl 1.00"]);
}

#[test]
fn a_stated_colour_overrules_the_label() {
    for (color, name) in [
        (ObservedColor::Word("Grey".into()), "gray"),
        (ObservedColor::Word("shiny green".into()), "green"),
        (ObservedColor::Rgb([0.1, 0.2, 0.9]), "blue"),
        (ObservedColor::Rgb([250.0, 130.0, 10.0]), "orange"),
        (ObservedColor::Rgb([f32::NAN; 3]), "red"),
    ] {
        let graph = Scene::default().see(0.0, [Observation { color: Some(color), ..object("a", "red cup") }]);
        assert_eq!(top(&graph.objects[0].colors), name);
    }
}

#[test]
fn sizes_compare_things_of_a_kind_and_a_missing_one_is_unknown() {
    let sized = |id, label, side| Observation { size: Some(Vector::repeat(side)), ..object(id, label) };
    let objects =
        [sized("a", "ball", 0.05), sized("b", "ball", 0.1), sized("c", "box", 1.0), sized("d", "zorblat", 0.0)];
    let graph = Scene::default().see(0.0, objects);
    let of_each = |pick: fn(&ostend_core::Object) -> &str| graph.objects.iter().map(pick).collect::<Vec<_>>();
    assert_eq!(of_each(|object| top(&object.sizes)), ["small", "large", "large", ""]);
    assert_eq!(of_each(|object| top(&object.shapes)), ["spherical", "spherical", "cubic", ""]);
}
