//! Answers do not depend on where the origin is, on the order of the objects, or on things far away.

use std::path::Path;

use ostend::*;

const SCENES: [(&str, &[&str]); 2] = [
    (
        "workbench.yaml",
        &[
            "take the fruit in the bowl",
            "grab the can between the hammer and the sponge",
            "the second jar from my left",
            "the apple nearest you",
            "the taller of the two cans on my left",
            "put the apple in the bowl on the sponge",
            "pick up the apple",
            "pick up the wrench",
        ],
    ),
    (
        "bedroom.yaml",
        &[
            "standing at the foot of the bed, select the nightstand on the left",
            "the picture on the same wall as the door",
            "in the row of three chairs, select the second from the left",
            "select the box on the top shelf",
        ],
    ),
];

/// Holds each sentence's outcome in each changed scene against that in the scene as it is.
fn assert_unchanged(scenes: &[(&str, &[&str])], changes: &[&dyn Fn(&mut Scene)]) {
    let ostend = Ostend::new().unwrap();
    let outcome = |scene: &Scene, text: &str| {
        let Answer { status, referent, destination, .. } = ostend.resolve(scene, text).unwrap();
        (status, referent, destination.map(|place| (place.relation, place.object)))
    };
    for (file, sentences) in scenes {
        let scene = read_scene(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples").join(file)).unwrap();
        let expected: Vec<_> = sentences.iter().map(|text| outcome(&scene, text)).collect();
        assert!(expected.iter().filter(|outcome| outcome.0 == Status::Resolved).count() >= 4, "{expected:?}");
        for (index, change) in changes.iter().enumerate() {
            let mut changed = scene.clone();
            change(&mut changed);
            for (text, expected) in sentences.iter().zip(&expected) {
                assert_eq!(outcome(&changed, text), *expected, "{text}, change {index}");
            }
        }
    }
}

fn move_all(scene: &mut Scene, moved: impl Fn(Point) -> Point) {
    let objects = scene.objects.iter_mut().map(|object| &mut object.position);
    let parties = scene.speaker.iter_mut().chain(&mut scene.robot).map(|party| &mut party.position);
    let surface = scene.surface.iter_mut().map(|surface| &mut surface.center);
    objects.chain(parties).chain(surface).for_each(|place| *place = moved(*place));
}

/// A surface is aligned with the axes, so a scene can only be turned by right angles.
fn turn_left(scene: &mut Scene) {
    move_all(scene, |place| Point::new(-place.y, place.x, place.z));
    scene.objects.iter_mut().flat_map(|object| &mut object.size).for_each(|size| size.swap_rows(0, 1));
    scene.surface.iter_mut().for_each(|surface| surface.size.reverse());
    let yaws = scene.speaker.iter_mut().chain(&mut scene.robot).flat_map(|party| &mut party.yaw);
    yaws.for_each(|yaw| *yaw += std::f64::consts::FRAC_PI_2);
}

#[test]
fn moving_the_whole_scene_changes_no_answer() {
    let by = |x: f64, y: f64| move |scene: &mut Scene| move_all(scene, |place| place + Vector::new(x, y, 0.0));
    assert_unchanged(&SCENES, &[&by(3.0, -7.5), &by(-412.25, 980.0)]);
}

#[test]
fn nor_does_turning_it() {
    let times = |count: usize| move |scene: &mut Scene| (0..count).for_each(|_| turn_left(scene));
    assert_unchanged(&SCENES, &[&times(1), &times(2), &times(3)]);
}

#[test]
fn nor_does_the_order_of_the_objects() {
    assert_unchanged(&SCENES, &[&|scene| scene.objects.reverse(), &|scene| scene.objects.rotate_left(5)]);
}

#[test]
fn nor_does_another_kind_of_thing_far_away() {
    let add = |scene: &mut Scene| {
        let (id, name, size) = ("far".to_owned(), "umbrella".to_owned(), Some(Vector::repeat(0.1)));
        scene.objects.push(SceneObject { id, name, position: Point::new(9.0, 7.0, 0.05), size, ..Default::default() });
    };
    assert_unchanged(&SCENES, &[&add]);
}
