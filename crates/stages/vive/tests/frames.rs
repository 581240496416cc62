//! Poses reach the world frame from tf and from pose topics.

mod common;

use common::{UPRIGHT, edge, pose, run};
use ostend_core::{BodyPart, Event, Point, Vector};
use ostend_vive::{ViveConfig, ViveStage};

/// Turns OpenVR's axes (y up, -z forward) into REP-103's.
const FROM_OPENVR: [f64; 4] = [0.5, -0.5, -0.5, 0.5];

fn room() -> (f64, Event) {
    (0.0, Event::Transforms(vec![edge("world", "room", None, [0.0; 3], FROM_OPENVR)]))
}

#[test]
fn devices_under_a_y_up_parent_come_out_z_up_in_one_body() {
    let yaml = "{head_forward_axis: -z, head_up_axis: y, right_hand_frame: /wand}";
    let mut stage = ViveStage::new(ostend_core::files::from_yaml(yaml).unwrap());
    let devices = vec![
        edge("room", "hmd", Some(1.0), [0.0, 1.6, -2.0], UPRIGHT),
        edge("room", "wand", Some(1.0), [0.3, 1.2, -2.0], [0.0; 4]),
    ];
    let (bodies, problems) = run(&mut stage, [room(), (1.0, Event::Transforms(devices))]);
    assert_eq!((bodies.len(), problems.len(), bodies[0].left_hand), (1, 0, None));
    let (head, hand) = (bodies[0].head.unwrap(), bodies[0].right_hand.unwrap());
    assert!((head.position - Point::new(2.0, 0.0, 1.6)).norm() < 1e-9);
    assert!(head.orientation.unwrap().angle() < 1e-6);
    assert!((hand.position - head.position - Vector::new(0.0, -0.3, -0.4)).norm() < 1e-9);
    assert_eq!(hand.orientation, None);
}

#[test]
fn a_pose_topic_waits_for_its_frame() {
    let in_room = |stamp| {
        let mut event = pose(BodyPart::Head, stamp, [0.0, 1.6, 0.0], UPRIGHT);
        if let Event::DevicePose(device) = &mut event {
            device.frame = "room".into();
        }
        (stamp, event)
    };
    let (bodies, problems) = run(&mut ViveStage::new(ViveConfig::default()), [in_room(1.0), room(), in_room(1.1)]);
    assert_eq!(problems, [r#"dropped a head pose: no transform from "room" to "world""#]);
    assert!(bodies.len() == 2 && (bodies[1].head.unwrap().position.z - 1.6).abs() < 1e-9);
}

#[test]
fn a_device_fixed_to_a_tracker_moves_with_it_but_not_with_other_frames() {
    let at =
        |child: &str, stamp| (stamp, Event::Transforms(vec![edge("world", child, Some(stamp), [1.0; 3], UPRIGHT)]));
    let mount = (0.0, Event::Transforms(vec![edge("tracker", "hmd", None, [0.0, 0.0, -0.25], UPRIGHT)]));
    let (bodies, _) =
        run(&mut ViveStage::new(ViveConfig::default()), [mount, at("tracker", 1.0), at("base_link", 1.1)]);
    assert_eq!(bodies.iter().map(|body| body.head.unwrap().position.z).collect::<Vec<_>>(), [0.75]);
}

#[test]
fn senseless_parameters_are_named() {
    assert_eq!(ViveConfig::default().validate(), Ok(()));
    for (yaml, name) in [
        ("hand_up_axis: -x", "hand_up_axis"),
        ("left_hand_frame: /hmd", "hmd"),
        ("head_frame: world", "world"),
        ("max_delay: -1", "max_delay"),
        ("head_frame: head_*", "person's id"),
        ("tracker_pose: [1, 2, 3, 0, 0, 0, 0]", "tracker_pose"),
        ("trigger_button: 64", "trigger_button"),
    ] {
        assert!(
            ostend_core::files::from_yaml::<ViveConfig>(yaml)
                .unwrap()
                .validate()
                .unwrap_err()
                .to_string()
                .contains(name)
        );
    }
}

#[test]
fn a_wrong_serial_number_is_answered_with_those_there_are() {
    let mut stage = ViveStage::new(
        ostend_core::files::from_yaml("{head_frame: LHR-1, left_hand_frame: '', right_hand_frame: ''}").unwrap(),
    );
    let at = |now| (now, Event::Transforms(vec![edge("world", "LHR-7", Some(now), [1.0; 3], UPRIGHT)]));
    let (_, problems) = run(&mut stage, [1.0, 2.0, 5.0, 20.0].map(at));
    assert_eq!(problems, [r#"tf has none of ["LHR-1"]; the frames that move are ["LHR-7"]"#]);
}
