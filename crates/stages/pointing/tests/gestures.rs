//! Arms that point.

mod common;

use common::{Person, assert_aimed, hand_for};
use ostend_core::BodyPart::{LeftHand, RightHand};
use ostend_core::{Point, Vector};

const BALL: Point = Point::new(2.5, 0.5, 0.1);
const CUP: Point = Point::new(2.0, -0.4, 0.8);

#[test]
fn a_hold_is_one_gesture_at_any_tracking_rate() {
    for rate in [30.0, 90.0, 250.0, 1000.0] {
        let gestures = Person::new(rate).stay(1.0).point_at(BALL).lower().gestures();
        assert_aimed(&gestures, RightHand, &[BALL]);
        let (start, end) = (gestures[0].start, gestures[0].end);
        assert!((1.35..1.65).contains(&start) && (2.05..2.3).contains(&end), "{start} to {end} at {rate} Hz");
        assert!((gestures[0].place(BALL.z).unwrap() - BALL).norm() < 0.15);
    }
}

#[test]
fn the_left_hand_mirrors_the_right() {
    let gestures = Person::new(60.0).point_at(BALL).lower().mirrored().gestures();
    assert_aimed(&gestures, LeftHand, &[Point::new(BALL.x, -BALL.y, BALL.z)]);
}

#[test]
fn both_hands_can_point_at_once() {
    let mut person = Person::new(60.0).point_at(BALL).lower();
    let left = Person::new(60.0).point_at(CUP).lower().mirrored();
    person.bodies.iter_mut().zip(left.bodies).for_each(|(body, left)| body.left_hand = left.left_hand);
    let hands: Vec<_> = person.gestures().iter().map(|gesture| gesture.hand).collect();
    assert!(hands.len() == 2 && hands.contains(&Some(LeftHand)) && hands.contains(&Some(RightHand)), "{hands:?}");
}

#[test]
fn two_targets_give_two_gestures_whether_or_not_the_arm_comes_down() {
    let first = || Person::new(60.0).point_at(BALL);
    assert_aimed(&first().lower().point_at(CUP).lower().gestures(), RightHand, &[BALL, CUP]);
    assert_aimed(&first().point_at(CUP).lower().gestures(), RightHand, &[BALL, CUP]);
}

#[test]
fn a_small_correction_moves_the_same_gesture() {
    let off = hand_for(CUP) + Vector::new(0.0, 0.05, 0.0);
    let person = Person::new(60.0).move_to(off, 0.6).stay(0.6).move_to(hand_for(CUP), 0.15).stay(0.5).lower();
    assert_aimed(&person.gestures(), RightHand, &[CUP]);
}

#[test]
fn a_straight_arm_can_point_at_the_floor_nearby_or_overhead() {
    for hand in [Point::new(0.35, -0.15, 0.9), Point::new(0.15, -0.1, 2.05)] {
        assert_eq!(Person::new(60.0).move_to(hand, 0.6).stay(0.5).gestures().len(), 1, "{hand}");
    }
}

#[test]
fn a_gesture_is_reported_while_it_lasts_and_at_a_modest_rate() {
    let reports = Person::new(1000.0).stay(1.0).point_at(BALL).stay(1.0).reports();
    assert!((30..36).contains(&reports.len()), "{}", reports.len());
    assert!(reports.is_sorted_by(|a, b| a.seen_until <= b.seen_until));
    let during: Vec<_> = reports.iter().filter(|report| (2.0..3.0).contains(&report.seen_until)).collect();
    assert!(during.len() >= 9 && during.iter().all(|report| report.gestures[0].in_progress));
}
