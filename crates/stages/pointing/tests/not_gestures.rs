//! Arms that do something else.

mod common;

use std::f64::consts::TAU;

use common::{Person, REST, assert_aimed, hand_for};
use ostend_core::{Aim, BodyPart, Point, Vector};

#[test]
fn a_still_hand_near_the_body_is_no_gesture() {
    let places = [
        ("hanging", REST),
        ("at the face", Point::new(0.15, -0.03, 1.55)),
        ("on top of the head", Point::new(0.0, -0.05, 1.78)),
        ("at the chest", Point::new(0.18, 0.05, 1.25)),
        ("with the forearm level", Point::new(0.3, -0.15, 1.02)),
    ];
    for (name, hand) in places {
        assert_eq!(Person::new(60.0).move_to(hand, 0.6).stay(2.0).gestures(), [], "{name}");
    }
}

#[test]
fn swinging_and_waving_are_no_gestures() {
    let top = Point::new(0.5, -0.15, 1.4);
    let swing = Person::new(90.0).follow(4.0, |s| REST + (top - REST) * (1.0 - (4.0 * TAU * s).cos()) / 2.0);
    assert_eq!(swing.gestures(), []);
    let wave = Person::new(90.0).follow(2.0, |s| top + Vector::y() * 0.15 * (3.0 * TAU * s).sin());
    assert_eq!(wave.lower().gestures(), []);
}

#[test]
fn a_hand_left_lying_on_a_table_stops_being_a_gesture_until_it_moves() {
    let table = Point::new(0.4, -0.1, 1.15);
    let person = Person::new(30.0).move_to(table, 0.6).stay(60.0);
    let gestures = person.move_to(hand_for(Point::new(2.0, 0.0, 1.0)), 0.5).stay(0.5).gestures();
    assert!(gestures.len() == 2 && gestures[0].end < 13.0 && gestures[1].start > 60.0, "{gestures:#?}");
}

#[test]
fn a_slow_wave_that_lingers_where_it_turns_leaves_no_gesture() {
    let (left, right) = (Point::new(0.45, -0.1, 1.6), Point::new(0.45, -0.3, 1.6));
    for rate in [30.0, 90.0] {
        let swing = |person: Person, _| person.move_to(left, 0.5).stay(0.15).move_to(right, 0.5).stay(0.15);
        let person = (0..3).fold(Person::new(rate).move_to(right, 0.6).stay(0.15), swing);
        assert!(person.reports().iter().any(|report| !report.gestures.is_empty()), "at first it looks like a hold");
        assert_eq!(person.gestures(), [], "cut off with the hand up");
        assert_eq!(person.lower().gestures(), []);
    }
}

#[test]
fn pointing_counts_straight_after_a_wave_and_when_it_goes_to_and_fro() {
    let (top, a, b) = (Point::new(0.4, -0.25, 1.7), Point::new(2.0, 0.6, 1.0), Point::new(2.0, -0.6, 1.0));
    let waved = Person::new(60.0).move_to(top, 0.5).follow(2.0, |s| top + Vector::y() * 0.12 * (3.0 * TAU * s).sin());
    assert_aimed(&waved.point_at(a).stay(0.2).lower().gestures(), BodyPart::RightHand, &[a]);
    let back_again = Person::new(60.0).point_at(a).point_at(b).point_at(a).lower();
    assert_aimed(&back_again.gestures(), BodyPart::RightHand, &[a, b, a]);
}

#[test]
fn a_hand_that_is_put_up_is_only_a_hint_unless_the_face_is_turned_to_it() {
    let is_sharp = |person: Person| {
        let gestures = person.gestures();
        matches!(&gestures.last().expect("a gesture").aim, Aim::Ray(density) if density.scale[0] < 0.1)
    };
    let (lamp, ahead) = (Point::new(1.0, 0.0, 3.0), Point::new(3.0, 0.0, 1.5));
    let overhead = || Person::new(60.0).point_at(lamp);
    assert!(!is_sharp(overhead()) && !is_sharp(overhead().facing(ahead)));
    assert!(is_sharp(overhead().facing(lamp)));

    let (swung_out, beside_the_face) = (Point::new(0.5, -0.25, 1.3), Point::new(0.15, -0.28, 1.62));
    let greeting = Person::new(60.0).follow(0.3, |s| REST.lerp(&swung_out, s));
    assert!(!is_sharp(greeting.follow(0.3, |s| swung_out.lerp(&beside_the_face, s)).stay(0.6)));
    assert!(is_sharp(Person::new(60.0).point_at(Point::new(2.0, 0.0, 2.4))), "a high shelf");
}
