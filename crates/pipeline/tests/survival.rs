//! Faults that users have reported of such systems. The answer is right or is a question, and the next turn works.

mod lab;

use lab::*;
use ostend_core::*;
use ostend_pipeline::StageKind;

/// With a cup just handled, a bare "that" whose gesture was missed could be taken for that cup.
const BARE: &str = "pick up that";
/// Before the arm rises, as it slows down, and while it holds.
const ONSETS: [Seconds; 3] = [0.0, 1.0, 1.6];

/// Spoils the head's poses, then the hand's, from each onset on. `spoil` is told for how long that has gone on.
fn survives(spoil: impl Fn(Seconds, Transform) -> Option<Transform>) {
    let mut lab = Lab::new();
    lab.picks("a", Moment::tracked);
    for (onset, frame) in ONSETS.into_iter().flat_map(|onset| [(onset, "hmd"), (onset, "controller_right")]) {
        let referent = lab.turn(BARE, "c", |moment| {
            let spoilt = |own: Transform| {
                if own.child == frame && moment.time > onset { spoil(moment.time - onset, own) } else { Some(own) }
            };
            vec![(moment.now, Event::Transforms(moment.transforms("world").into_iter().filter_map(spoilt).collect()))]
        });
        assert_right_or_asked(&referent, "c", &format!("{frame} from {onset} s"));
        lab.picks("a", Moment::tracked);
    }
}

fn at(position: Point, own: Transform) -> Transform {
    Transform { parent_from_child: RawPose { position, ..own.parent_from_child }, ..own }
}

/// A driver whose every transform is changed.
fn changing(change: impl Fn(Moment, Transform) -> Transform) -> impl Fn(Moment) -> Script {
    move |moment| {
        let transforms = moment.transforms("world").into_iter().map(|own| change(moment, own));
        vec![(moment.now, Event::Transforms(transforms.collect()))]
    }
}

#[test]
fn a_lost_tracker_that_jumps_to_the_origin() {
    survives(|_, own| Some(at(Point::origin(), own)));
}

#[test]
fn poses_that_drift_off() {
    survives(|time, own| Some(at(own.parent_from_child.position + Vector::y() * 4.0 * time, own)));
}

#[test]
fn silence() {
    survives(|_, _| None);
    let mut lab = Lab::new();
    lab.picks("a", Moment::tracked);
    assert_eq!(lab.say(BARE).status, Status::Ambiguous);
    lab.picks("b", Moment::tracked);
}

#[test]
fn with_sound_tracking_and_no_gesture_that_is_still_what_was_talked_about() {
    let mut lab = Lab::new();
    lab.picks("a", Moment::tracked);
    let at_rest =
        |moment: Moment| Moment { parts: [EYES, moment.parts[1], Point::new(0.05, -0.18, 0.9)], ..moment }.tracked();
    assert_eq!(chosen(&lab.turn(BARE, "c", at_rest)), Some("a"));
}

#[test]
fn streams_that_are_all_zero_from_the_start() {
    let zero = RawPose { position: Point::origin(), orientation: [0.0; 4] };
    let zeros = changing(|_, own| Transform { parent_from_child: zero, ..own });
    let mut lab = Lab::new();
    lab.now += 1.0;
    lab.send(Event::Objects(Observations {
        speaker: Some(Viewpoint { position: EYES, yaw: Some(0.0) }),
        ..Default::default()
    }));
    assert_eq!(chosen(&lab.turn("take the leftmost cup", "a", &zeros)), Some("a"));
    assert_eq!(lab.turn(BARE, "c", &zeros).status, Status::Ambiguous);
    assert!(lab.problems()[0].contains("all zero"));
    lab.picks("c", Moment::tracked);
}

#[test]
fn one_nan() {
    let nan = |moment: Moment, own| if moment.time == 1.6 { at(Point::new(f64::NAN, 0.0, 1.0), own) } else { own };
    let mut lab = Lab::new();
    lab.picks("b", changing(nan));
    assert!(lab.problems()[0].contains("NaN"));
    lab.picks("c", Moment::tracked);
}

#[test]
fn a_zero_quaternion() {
    let unoriented = |_, own: Transform| Transform {
        parent_from_child: RawPose { orientation: [0.0; 4], ..own.parent_from_child },
        ..own
    };
    let mut lab = Lab::new();
    lab.picks("b", changing(unoriented));
    lab.picks("c", Moment::tracked);
}

#[test]
fn stamps_on_the_devices_clock() {
    for offset in [-97.0, -2.0, 2.0] {
        let mut lab = Lab::new();
        for target in ["b", "c"] {
            lab.picks(target, changing(|moment, own| Transform { stamp: moment.now + offset, ..own }));
        }
    }
}

#[test]
fn a_transform_40_ms_late_from_a_camera_that_pans() {
    let mut lab = Lab::new();
    let pan = |time: Seconds| yaw((5.0 * time).sin());
    for target in ["b", "c"] {
        lab.picks(target, |moment| {
            let camera = edge("world", "camera", Some(moment.now), Point::origin(), pan(moment.now));
            let mut script = [moment.tracked(), vec![(moment.now + 0.04, Event::Transforms(vec![camera]))]].concat();
            if [1.0, 2.8].contains(&moment.time) {
                script.push((moment.now, cups(moment.now, "camera", |cup| pan(moment.now).inverse() * cup)));
            }
            script
        });
    }
}

#[test]
fn time_that_jumps_back_when_a_bag_loops() {
    let mut lab = Lab::new();
    for target in ["a", "c", "b"] {
        // The last pass ends with its gesture unspoken of.
        lab.now = 100.0;
        lab.play(lab.script("", cup("d"), Moment::tracked));
        lab.now = 100.0;
        assert_right_or_asked(&lab.say("take that cup"), "none", "no gesture in this pass");
        lab.now = 100.0;
        lab.picks(target, Moment::tracked);
    }
}

#[test]
fn one_wall_clock_stamp_among_bag_stamps() {
    let mut lab = Lab::new();
    lab.picks("b", changing(|moment, own| if moment.time == 1.6 { Transform { stamp: 1.8e9, ..own } } else { own }));
    lab.send(cups(1.8e9, "", |cup| cup));
    lab.picks("c", Moment::tracked);
}

#[test]
fn missing_static_transforms() {
    let in_room = |moment: Moment| vec![(moment.now, Event::Transforms(moment.transforms("room")))];
    let mut lab = Lab::new();
    assert_eq!(lab.turn("take that cup", "b", in_room).status, Status::Ambiguous);
    assert!(lab.problems()[0].contains(r#"no transform from "hmd" to "world""#));
    lab.send(Event::Transforms(vec![edge("world", "room", None, Point::origin(), yaw(0.0))]));
    lab.picks("c", in_room);
}

#[test]
fn poses_at_1_khz_in_bursts() {
    let mut lab = Lab::new();
    lab.rate = 1000.0;
    for target in ["b", "c"] {
        lab.picks(target, |moment| {
            let arrival = moment.now - moment.time + (moment.time * 5.0).ceil() / 5.0;
            vec![(arrival, Event::Transforms(moment.transforms("world")))]
        });
    }
}

#[test]
fn a_localisation_jump_in_mid_sentence() {
    // The jump is the cups' spacing, so that a ray from before it hits the next cup.
    for (tracker, jump_time) in [("world", 2.5), ("base_link", 2.5), ("base_link", 1.6), ("base_link", 0.4)] {
        let mut lab = Lab::new();
        let driver = |before: f64, after: f64| {
            move |moment: Moment| {
                let y = if moment.time > jump_time { after } else { before };
                let link = |parent, child, y| edge(parent, child, Some(moment.now), Point::new(0.0, y, 0.0), yaw(0.0));
                let transforms =
                    [vec![link("world", "odom", y), link("odom", "base_link", 0.0)], moment.transforms(tracker)];
                let seen = (moment.time == 0.2).then(|| (moment.now, cups(moment.now, "base_link", |cup| cup)));
                [(moment.now, Event::Transforms(transforms.concat()))].into_iter().chain(seen).collect()
            }
        };
        lab.picks("a", driver(0.0, 0.0));
        assert_right_or_asked(&lab.turn(BARE, "b", driver(0.0, 0.6)), "b", &format!("{tracker} at {jump_time} s"));
        // A tracker that is fixed in the room agrees with the robot again only once localisation is right again.
        let y = if tracker == "world" { 0.0 } else { 0.6 };
        lab.picks("c", driver(y, y));
    }
}

#[test]
fn an_object_that_vanishes_during_a_question() {
    for answer in ["yes", "yes, that one"] {
        let mut lab = Lab::with(ostend_core::files::from_yaml("resolver: {confirm: always}").unwrap());
        assert_eq!(lab.turn("take that cup", "b", Moment::tracked).status, Status::Ambiguous);
        lab.send(Event::Objects(Observations { removed: vec!["b".into()], ..Observations::default() }));
        assert_eq!(chosen(&lab.turn(answer, "b", Moment::tracked)), None, "{answer}");
        lab.turn("take that cup", "d", Moment::tracked);
        assert_eq!(chosen(&lab.say("yes")), Some("d"), "{answer}");
    }
}

#[test]
fn the_vives_nodes_on_a_computer_whose_clock_is_2_s_off() {
    for (apart, offset) in [(&[StageKind::Vive][..], 2.0), (&[StageKind::Vive, StageKind::Pointing], -2.0)] {
        let mut lab = Lab::split(apart, offset);
        for target in ["b", "c", "a"] {
            lab.picks(target, changing(|moment, own| Transform { stamp: moment.now + offset, ..own }));
        }
    }
}

#[test]
fn any_stage_that_restarts_in_mid_gesture() {
    for &stage in StageKind::ALL {
        let mut lab = Lab::split(&[stage], 0.0);
        lab.picks("a", Moment::tracked);
        let mut script = lab.script(BARE, cup("c"), Moment::tracked);
        let rest = script.split_off(script.partition_point(|(now, _)| *now < lab.now + 2.1));
        lab.play(script);
        lab.restart();
        lab.send(cups(lab.now, "", |cup| cup));
        assert_right_or_asked(&lab.play(rest)[0], "c", &stage.to_string());
        lab.picks("b", Moment::tracked);
        let command =
            |event: &Event| if let Event::Command(command) = event { Some(command.command_id.clone()) } else { None };
        let ids: Vec<_> = lab.out.iter().filter_map(command).collect();
        assert!(ids.iter().enumerate().all(|(at, id)| !ids[..at].contains(id)), "{stage}: {ids:?}");
    }
}

#[test]
fn a_quarter_of_the_poses_lost_or_zeroed() {
    let (mut lab, mut random) = (Lab::new(), fastrand::Rng::with_seed(6));
    for (target, is_zeroed) in [("a", false), ("b", true), ("c", false), ("d", true)] {
        lab.picks(target, |moment| {
            let spoilt =
                |own| if random.f64() > 0.25 { Some(own) } else { is_zeroed.then(|| at(Point::origin(), own)) };
            vec![(moment.now, Event::Transforms(moment.transforms("world").into_iter().filter_map(spoilt).collect()))]
        });
    }
}
