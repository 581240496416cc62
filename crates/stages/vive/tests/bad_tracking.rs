//! Lost trackers, bad numbers and wrong clocks.

mod common;

use common::{UPRIGHT, edge, pose, run};
use ostend_core::{Body, BodyPart, Event};
use ostend_vive::{ViveConfig, ViveStage};

const HEAD: [f64; 3] = [0.0, 0.0, 1.6];

/// Two seconds at 50 Hz, starting at time 100.
fn stream(event: impl Fn(f64) -> Event) -> (Vec<Body>, Vec<String>) {
    let times = (0..100).map(|tick| 100.0 + f64::from(tick) / 50.0);
    run(&mut ViveStage::new(ViveConfig::default()), times.map(|now| (now, event(now))))
}

#[test]
fn a_stream_of_bad_poses_gives_one_problem_and_one_empty_body() {
    for (position, orientation, cause) in
        [([f64::NAN, 0.0, 1.0], UPRIGHT, "NaN"), ([0.0; 3], UPRIGHT, "all zero"), (HEAD, [f64::NAN; 4], "quaternion")]
    {
        let by_topic = stream(|now| pose(BodyPart::Head, now, position, orientation));
        let by_tf = stream(|now| Event::Transforms(vec![edge("world", "hmd", Some(now), position, orientation)]));
        for (bodies, problems) in [by_topic, by_tf] {
            assert_eq!(bodies, [Body::new(100.0, None, None, None)]);
            assert!(problems.len() == 1 && problems[0].contains(cause), "{problems:?}");
        }
    }
}

#[test]
fn a_frozen_stamp_is_stale() {
    let (bodies, problems) = stream(|_| pose(BodyPart::Head, 100.0, HEAD, UPRIGHT));
    assert_eq!((bodies.len(), problems), (1, vec!["dropped a head pose: its stamp is 1.0 s old".to_owned()]));
}

#[test]
fn a_device_on_its_own_clock_is_soon_followed_on_ours() {
    for offset in [-93.0, 2.0] {
        let (bodies, _) = stream(|now| pose(BodyPart::Head, now + offset, HEAD, UPRIGHT));
        assert!(bodies.len() >= 74 && (bodies.last().unwrap().stamp - 101.98).abs() < 1e-6);
    }
}

#[test]
fn one_wild_stamp_costs_one_pose_and_no_stamp_means_now() {
    let (bodies, _) = stream(|now| pose(BodyPart::Head, if now == 101.0 { 1.8e9 } else { now }, HEAD, UPRIGHT));
    assert_eq!(bodies.len(), 99);
    assert_eq!(stream(|_| pose(BodyPart::Head, 0.0, HEAD, UPRIGHT)).0[50].stamp, 101.0);
}

#[test]
fn a_silent_hand_leaves_the_body() {
    let part = |now| if now == 100.0 { BodyPart::RightHand } else { BodyPart::Head };
    let (bodies, _) = stream(|now| pose(part(now), now, HEAD, UPRIGHT));
    assert!(bodies[5].right_hand.is_some() && bodies[15].right_hand.is_none());
}

#[test]
fn tracking_goes_on_when_time_jumps_back() {
    let events = [(50.0, BodyPart::RightHand), (50.0, BodyPart::Head), (1.0, BodyPart::Head)];
    let events = events.map(|(now, part)| (now, pose(part, now, HEAD, UPRIGHT)));
    let (bodies, _) = run(&mut ViveStage::new(ViveConfig::default()), events);
    assert_eq!((bodies[2].stamp, bodies[2].right_hand), (1.0, None));
}

#[test]
fn a_head_that_drifts_off_is_dropped_until_it_is_back() {
    let drift = |now: f64| if (100.5..101.5).contains(&now) { 4.0 * (now - 100.5) } else { 0.0 };
    let (bodies, problems) = stream(|now| pose(BodyPart::Head, now, [drift(now), 0.0, 1.6], UPRIGHT));
    assert!(bodies.iter().filter_map(|body| body.head).all(|head| head.position.x < 0.8));
    assert!(problems[0].contains("faster than 2.5 m/s") && bodies.last().unwrap().stamp > 101.9);
}

#[test]
fn poses_past_the_rate_limit_are_refused() {
    let times = (0..6000).map(|tick| 100.0 + f64::from(tick) / 1e4);
    let events = times.map(|now| (now, pose(BodyPart::Head, now, HEAD, UPRIGHT)));
    let (bodies, problems) = run(&mut ViveStage::new(ViveConfig::default()), events);
    assert_eq!(bodies.len(), 5000);
    assert_eq!(problems, ["dropped a head pose: more than 5000 come in a second"]);
}

/// Ten seconds at 50 Hz of a head and a right hand. It gives the times at which the hand is missing, and the problems.
fn hand_lost(
    freeze_time: f64,
    head: impl Fn(f64) -> [f64; 3],
    hand: impl Fn(f64) -> [f64; 3],
) -> (Vec<f64>, Vec<String>) {
    let events = (0..500).map(|tick| f64::from(tick) / 50.0).flat_map(|time| {
        let parts = [(BodyPart::RightHand, hand(time)), (BodyPart::Head, head(time))];
        parts.map(|(part, position)| (100.0 + time, pose(part, 100.0 + time, position, UPRIGHT)))
    });
    let (bodies, problems) = run(&mut ViveStage::new(ViveConfig { freeze_time, ..Default::default() }), events);
    (bodies.iter().filter(|body| body.right_hand.is_none()).map(|body| body.stamp - 100.0).collect(), problems)
}

fn trembling([x, y, z]: [f64; 3], time: f64) -> [f64; 3] {
    [x + 1e-4 * (150.0 * time).sin(), y, z]
}

#[test]
fn a_pose_that_repeats_to_the_last_bit_is_lost_until_it_changes() {
    let raised = [0.5, -0.2, 1.4];
    let hand = |time| if (2.0..6.0).contains(&time) { raised } else { trembling(raised, time) };
    let (lost, problems) = hand_lost(1.5, |time| trembling(HEAD, time), hand);
    assert!((3.5..3.6).contains(&lost[0]) && (5.9..6.0).contains(&lost[lost.len() - 1]), "{lost:?}");
    assert!(problems.len() == 1 && problems[0].contains("frozen"), "{problems:?}");
    assert_eq!(hand_lost(0.0, |time| trembling(HEAD, time), hand), (vec![], vec![]));
}

#[test]
fn a_simulated_person_may_stand_still_but_not_point_for_ever() {
    assert_eq!(hand_lost(1.5, |_| HEAD, |_| [0.05, -0.2, 0.85]), (vec![], vec![]));
    let (lost, _) = hand_lost(1.5, |_| HEAD, |_| [0.5, -0.2, 1.4]);
    assert!((6.0..6.1).contains(&lost[0]), "{lost:?}");
}

#[test]
fn a_drivers_untrue_heights_are_mended() {
    let heights = |config: ViveConfig| {
        let parts = [("hmd", [0.0, 0.0, 1.0]), ("controller_right", [0.5, 0.0, 0.75])];
        let sent = |(frame, at)| (1.0, Event::Transforms(vec![edge("world", frame, Some(1.0), at, UPRIGHT)]));
        let (bodies, _) = run(&mut ViveStage::new(config), parts.map(sent));
        [bodies[1].head, bodies[1].right_hand].map(|pose| pose.unwrap().position.z)
    };
    let low_floor = ViveConfig { floor_height: -0.5, ..Default::default() };
    assert_eq!(heights(low_floor.clone()), [1.5, 1.25]);
    assert_eq!(
        heights(ViveConfig { tracker_pose: vec![0.0, 0.0, 0.25, 0.0, 0.0, 0.0, 1.0], ..low_floor }),
        [1.25, 1.0]
    );
    assert_eq!(heights(ViveConfig { eye_height: 1.75, ..Default::default() }), [1.75, 1.5]);
}
