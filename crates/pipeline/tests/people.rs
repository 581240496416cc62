//! Two simulated people before a depth camera, one of whom only stands by.

mod lab;

use std::f64::consts::PI;
use std::path::Path;

use lab::*;
use ostend_core::*;
use ostend_pipeline::Config;

fn lab(preset: &str) -> Lab {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../config/presets/{preset}.yaml"));
    Lab::with(Config::read(&path).expect("a preset"))
}

/// Who faces the first person across the cups, and so points at `d` where that one would at `a`.
fn opposite(parts: [Point; 3]) -> [Point; 3] {
    parts.map(|at| Point::new(4.0 - at.x, -at.y, at.z))
}

fn resting() -> [Point; 3] {
    opposite([EYES, Point::new(0.05, 0.18, 0.9), Point::new(0.05, -0.18, 0.9)])
}

/// Person 1, seen first, has `other` for their joints, and person 2 is the lab's.
fn camera(other: impl Fn(&Moment) -> [Point; 3]) -> impl Fn(Moment) -> Script {
    move |moment| {
        let skeleton = |(id, parts, left): (&str, [Point; 3], f64)| {
            let mut skeleton = Skeleton::default();
            (skeleton.stamp, skeleton.person_id, skeleton.parts) = (moment.now, id.into(), parts);
            skeleton.shoulders = [left, -left].map(|y| parts[0] + Vector::new(0.0, y, -0.2));
            skeleton
        };
        vec![(
            moment.now,
            Event::Skeletons([("1", other(&moment), -0.2), ("2", moment.parts, 0.2)].map(skeleton).into()),
        )]
    }
}

fn in_voice(lab: &mut Lab, voice: &str, text: &str, target: Point, driver: impl Fn(Moment) -> Script) -> Referent {
    let mut script = lab.script(text, target, driver);
    for (_, event) in &mut script {
        if let Event::Speech(speech) = event {
            speech.person_id = voice.into();
        }
    }
    lab.play(script).remove(0)
}

#[test]
fn the_one_who_points_is_taken_though_a_bystander_was_seen_first() {
    let joints = |moment: Moment| {
        let people = [("first", resting(), PI), ("second", moment.parts, 0.0)].map(|(id, parts, heading)| {
            let joints = ["head", "l_wrist", "r_wrist"].into_iter().zip(parts);
            let edges =
                joints.map(|(joint, at)| edge("world", &format!("{joint}_{id}"), Some(moment.now), at, yaw(heading)));
            (moment.now, Event::Transforms(edges.collect()))
        });
        people.into()
    };
    let (mut by_tf, mut by_topic) = (lab("ros4hri"), lab("azure_kinect"));
    for (target, _) in CUPS {
        let referents = [
            by_tf.turn("take that cup", target, joints),
            by_topic.turn("take that cup", target, camera(|_| resting())),
        ];
        assert_eq!(
            referents.each_ref().map(|it| (chosen(it), &*it.person_id)),
            [(Some(target), "second"), (Some(target), "2")]
        );
    }
}

#[test]
fn two_who_point_at_different_things_are_asked_unless_the_voice_tells_which_spoke() {
    let (mut lab, both) = (lab("zed_skeletons"), camera(|moment| opposite(moment.parts)));
    lab.picks("b", camera(|_| resting()));
    for text in ["take that cup", "take that"] {
        let referent = lab.turn(text, "a", &both);
        assert_eq!((referent.status, &*referent.person_id), (Status::Ambiguous, ""), "{text}");
        assert_eq!(referent.pointed_at, ["d", "a"]);
    }
    lab.send(Event::Identity(Identity::new("anna", true, "v7")));
    lab.send(Event::Identity(Identity::new("anna", false, "1")));
    for (voice, target, person_id) in [("v7", "d", "anna"), ("2", "a", "2")] {
        let referent = in_voice(&mut lab, voice, "take that cup", cup("a"), &both);
        assert_eq!((chosen(&referent), &*referent.person_id), (Some(target), person_id));
    }
    // The speaker's arm is down, and another's gesture is not theirs.
    assert_eq!(in_voice(&mut lab, "v7", "take that cup", cup("a"), camera(|_| resting())).status, Status::Ambiguous);
}

#[test]
fn left_is_the_speakers_and_is_confirmed_if_either_may_have_spoken() {
    let (mut lab, text) = (lab("zed_skeletons"), "take the cup furthest to my left");
    let mut idle = |voice, text| {
        let still = |moment| camera(|_| resting())(Moment { parts: opposite(resting()), ..moment });
        in_voice(&mut lab, voice, text, cup("a"), still)
    };
    assert_eq!((chosen(&idle("1", text)), chosen(&idle("2", text))), (Some("d"), Some("a")));
    assert!(idle("", text).reason.starts_with("who_spoke"));
    assert_eq!(chosen(&idle("", "yes")), Some("a"), "the one who spoke last is likelier");
    assert_eq!(idle("", "touch all the cups").status, Status::Resolved);
}

/// One person, with their arms down.
fn alone(id: &'static str) -> impl Fn(Moment) -> Script {
    move |moment| {
        let mut script = camera(|_| resting())(Moment { parts: opposite(resting()), ..moment });
        if let [(_, Event::Skeletons(both))] = &mut script[..] {
            both.remove(0);
            both[0].person_id = id.into();
        }
        script
    }
}

#[test]
fn what_was_stopped_goes_on_for_the_one_who_asked_and_not_for_a_newcomer() {
    for (next, away, goes_on) in [("7", 0, true), ("8", 0, false), ("7", 3, false)] {
        let mut lab = lab("zed_skeletons");
        assert_eq!(chosen(&lab.turn("give me the cup furthest to my left", "a", alone("7"))), Some("a"));
        lab.turn("stop", "a", alone("7"));
        (0..away).for_each(|_| drop(lab.play(lab.script("", cup("a"), |_| Vec::new()))));
        assert_eq!(chosen(&lab.turn("OK, carry on", "a", alone(next))).is_some(), goes_on, "{next} after {away}");
    }
}

#[test]
fn a_thing_is_not_brought_unasked_to_whoever_pointed_last() {
    let mut lab = lab("zed_skeletons");
    lab.picks("b", camera(|_| resting()));
    let still = |moment| camera(|_| resting())(Moment { parts: opposite(resting()), ..moment });
    assert!(lab.turn("give it to me", "a", still).reason.starts_with("who_spoke"));
}
