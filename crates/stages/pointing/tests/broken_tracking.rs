//! Tracking that stops, stutters or lies.

mod common;

use common::{EYES, Person, assert_aimed, hand_for};
use ostend_core::BodyPart::RightHand;
use ostend_core::{Aim, Point, Pose, Vector};

const BALL: Point = Point::new(2.5, 0.5, 0.4);

#[test]
fn a_gap_ends_a_gesture() {
    let gestures = Person::new(60.0).point_at(BALL).skip(2.0).stay(0.5).gestures();
    assert_aimed(&gestures, RightHand, &[BALL, BALL]);
    assert!(gestures[0].end < 1.11 && gestures[1].start > 3.1);
}

#[test]
fn a_lost_hand_ends_its_gesture_while_the_head_goes_on() {
    let mut person = Person::new(60.0).point_at(BALL).stay(2.0);
    person.bodies.iter_mut().filter(|body| body.stamp > 1.1).for_each(|body| body.right_hand = None);
    let ended = person.reports().into_iter().find(|report| report.gestures.iter().any(|g| !g.in_progress)).unwrap();
    assert!(ended.seen_until < 1.4 && ended.gestures[0].end <= 1.1);
}

#[test]
fn a_hand_lost_as_it_arrives_gives_a_vaguer_gesture_but_one_lost_in_mid_swing_gives_none() {
    let lost_at = |time| {
        let mut person = Person::new(90.0).point_at(BALL);
        person.bodies.retain(|body| body.stamp <= time);
        person.gestures()
    };
    let yaw_scale = |time| match &lost_at(time)[0].aim {
        Aim::Ray(density) => density.scale[0],
        Aim::Place(_) => panic!("an arm gives a ray"),
    };
    assert!(yaw_scale(0.55) > 1.5 * yaw_scale(1.0));
    assert_eq!(lost_at(0.35), []);
}

#[test]
fn lost_poses_and_one_wild_pose_change_nothing() {
    let mut person = Person::new(45.0).point_at(BALL).stay(1.0).lower();
    person.bodies[50].right_hand = Some(Pose { position: hand_for(BALL) + Vector::y() * 0.3, orientation: None });
    let mut random = fastrand::Rng::with_seed(2);
    person.bodies.retain(|body| (body.stamp - 1.13).abs() < 0.02 || random.f64() > 0.25);
    assert_aimed(&person.gestures(), RightHand, &[BALL]);
}

#[test]
fn it_carries_on_when_time_jumps_back() {
    let person = Person::new(60.0).skip(100.0).point_at(BALL).skip(-101.0).lower().point_at(BALL).lower();
    assert_aimed(&person.gestures(), RightHand, &[BALL, BALL]);
}

#[test]
fn whatever_arrives_every_gesture_is_finite() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut person = Person::new(60.0).point_at(BALL).stay(10.0);
    for body in &mut person.bodies {
        let wild = [f64::NAN, f64::INFINITY, 0.0, 1e300][random.usize(..4)];
        match random.u32(..100) {
            0 => body.stamp = wild,
            1 => body.right_hand = Some(Pose { position: EYES + Vector::repeat(wild), orientation: None }),
            2 => body.head = None,
            _ => {}
        }
    }
    let gestures: Vec<_> = person.reports().into_iter().flat_map(|report| report.gestures).collect();
    assert!(gestures.len() > 20);
    assert!(gestures.iter().all(|gesture| gesture.start <= gesture.end && gesture.likelihood(&BALL, None) > 10.0));
}

#[test]
fn a_hand_lost_in_mid_swing_does_not_look_still_while_its_last_pose_is_repeated() {
    let mut person = Person::new(90.0).point_at(BALL);
    let last = person.bodies[31];
    for body in &mut person.bodies[32..] {
        body.right_hand = last.right_hand.filter(|_| body.stamp - last.stamp < 0.15);
        body.stamps[RightHand as usize] = last.stamp;
    }
    assert_eq!(person.gestures(), []);
}

#[test]
fn a_head_that_drifts_does_not_drag_the_ray_along() {
    let mut person = Person::new(90.0).point_at(BALL).stay(1.0);
    for body in person.bodies.iter_mut().filter(|body| body.stamp > 1.2) {
        body.head.iter_mut().for_each(|head| head.position.y += 2.0 * (body.stamp - 1.2));
    }
    assert_aimed(&person.gestures(), RightHand, &[BALL]);
}
