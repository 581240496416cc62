//! The presets on simulated input in each driver's conventions, a moving base, and a person's own way of pointing.

mod lab;

use std::f64::consts::FRAC_PI_2;
use std::path::Path;

use lab::*;
use ostend_core::*;
use ostend_pipeline::Config;

fn preset(name: &str) -> Config {
    Config::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../config/presets/{name}.yaml")))
        .expect("a preset")
}

/// A device with OpenVR's axes (y up, -z forward) that looks along the world's x.
fn openvr() -> Rotation {
    yaw(-FRAC_PI_2) * Rotation::from_euler_angles(FRAC_PI_2, 0.0, 0.0)
}

fn is_pressing(moment: &Moment) -> bool {
    (1.7..1.9).contains(&moment.time)
}

fn buttons(moment: &Moment, frame: &str, hand: Option<BodyPart>, button: u32) -> (Seconds, Event) {
    let pressed = u64::from(is_pressing(moment)) << button;
    (moment.now, Event::Buttons(Buttons { stamp: moment.now, frame: frame.into(), hand, pressed }))
}

/// Asserts that the head's axes are right, and that a press alone picks a cup out.
fn assert_vive_works(lab: &mut Lab, driver: impl Fn(Moment) -> Script) {
    assert_eq!(chosen(&lab.turn("take the cup furthest to my left", "a", &driver)), Some("a"));
    let head = lab.out.iter().rev().find_map(|event| if let Event::Body(_, body) = event { body.head } else { None });
    assert!(head.is_some_and(
        |head| (head.position - EYES).norm() < 1e-6 && head.orientation.is_some_and(|own| own.angle() < 1e-6)
    ));
    lab.picks("b", &driver);
    assert_press_alone_selects(lab, driver);
}

fn assert_press_alone_selects(lab: &mut Lab, driver: impl Fn(Moment) -> Script) {
    let mut script = lab.script("", cup("c"), driver);
    script.push((lab.now + 6.0, Event::Timeout));
    let referents = lab.play(script);
    assert_eq!(referents.iter().map(|one| (&*one.action, chosen(one))).collect::<Vec<_>>(), [("select", Some("c"))]);
}

#[test]
fn libsurvive_has_serial_numbers_its_own_clock_and_a_room_to_be_placed() {
    let (mut config, turn, origin) = (preset("libsurvive"), yaw(2.0), Vector::new(1.0, 2.0, 2.2));
    config.vive.tracker_pose = origin.iter().chain(&turn.coords).copied().collect();
    assert_vive_works(&mut Lab::with(config), |moment| {
        let device = |(serial, position): (&str, Point)| {
            let (stamp, back) = (Some(moment.now - 90.0), turn.inverse());
            let edge = edge("libsurvive_world", serial, stamp, back * (position - origin), back * openvr());
            (moment.now, Event::Transforms(vec![edge]))
        };
        let devices = ["LHR-HEAD", "LHR-LEFT", "LHR-RIGHT"].into_iter().zip(moment.parts).map(device);
        devices.chain([buttons(&moment, "LHR-RIGHT", None, 0)]).collect()
    });
}

#[test]
fn vive_ros_has_a_y_up_room_and_here_a_left_hand() {
    let (mut lab, room) = (Lab::with(preset("vive_ros")), Rotation::from_euler_angles(FRAC_PI_2, 0.0, 0.0));
    let origin = Point::new(0.0, 0.0, 2.265);
    lab.hand = BodyPart::LeftHand;
    assert_vive_works(&mut lab, |moment| {
        let device = |(frame, position): (&str, Point)| {
            edge(
                "world_vive",
                frame,
                Some(moment.now),
                room.inverse() * (position - origin.coords),
                room.inverse() * openvr(),
            )
        };
        let devices = ["hmd", "controller_LHR_LEFT", "controller_LHR_RIGHT"].into_iter().zip(moment.parts).map(device);
        let edges = devices.chain([edge("world", "world_vive", Some(moment.now), origin, room)]);
        let press = buttons(&moment, "controller_LHR_LEFT", Some(BodyPart::LeftHand), 1);
        edges.map(|edge| (moment.now, Event::Transforms(vec![edge]))).chain([press]).collect()
    });
}

#[test]
fn vive_ros2_has_no_head_and_shows_the_trigger_by_a_frame() {
    let driver = |target: &'static str| {
        move |moment: Moment| {
            let hand = moment.parts[2];
            let aim = Rotation::rotation_between(&Vector::x(), &(cup(target) - hand)).expect("a turn");
            let relative = edge("world", "right_vr/vive_pose_rel", Some(moment.now), Point::origin(), yaw(0.0));
            let absolute = edge("world", "right_vr/vive_pose_abs", Some(moment.now), hand - Vector::z() * 0.6, aim);
            let edges = is_pressing(&moment).then_some(relative).into_iter().chain([absolute]);
            edges.map(|edge| (moment.now, Event::Transforms(vec![edge]))).collect()
        }
    };
    let mut lab = Lab::with(preset("vive_ros2"));
    lab.picks("b", driver("b"));
    assert_press_alone_selects(&mut lab, driver("c"));
}

#[test]
fn a_ros4hri_skeleton_is_found_whatever_its_id_and_then_the_next_persons() {
    let (mut lab, mut random) = (Lab::with(preset("ros4hri")), fastrand::Rng::with_seed(7));
    let (hips, neck, forearm) = (Point::new(0.0, 0.0, 1.0), Vector::z() * 0.1, Vector::z() * -0.22);
    lab.rate = 15.0;
    for (id, target) in [("xkqzt", "b"), ("default", "d")] {
        let link = |parent: &str, child: &str, stamp, at: Vector| {
            edge(&format!("{parent}_{id}"), &format!("{child}_{id}"), stamp, at.into(), yaw(0.0))
        };
        let fixed = [("p_head", "head", neck), ("l_elbow", "l_wrist", forearm), ("r_elbow", "r_wrist", forearm)];
        lab.send(Event::Transforms(fixed.map(|(parent, child, at)| link(parent, child, None, at)).into()));
        lab.picks(target, |moment| {
            let stamp = Some(moment.now - 0.08);
            let [eyes, left, right] =
                moment.parts.map(|part| part - hips + Vector::from_fn(|_, _| 0.03 * (random.f64() - 0.5)));
            let joints = vec![
                link("body", "y_head", stamp, eyes - neck),
                link("y_head", "p_head", stamp, Vector::zeros()),
                link("body", "l_elbow", stamp, left - forearm),
                link("body", "r_elbow", stamp, right - forearm),
            ];
            let own_head = edge("world", "head_camera", Some(moment.now), Point::new(3.0, 0.0, 1.0), yaw(0.0));
            let body = edge("head_camera", &format!("body_{id}"), stamp, Point::new(-3.0, 0.0, 0.0), yaw(0.0));
            [vec![own_head], vec![body], joints].map(|edges| (moment.now, Event::Transforms(edges))).into()
        });
        lab.now += 2.0;
    }
}

#[test]
fn hri_body_detects_person_floats_and_may_point_down_with_a_short_arm() {
    // Its model: the shoulder from the head, the arm's length, and the head's height with the camera at 1.4 m.
    let (shoulder, arm, head) = (Vector::new(-0.055, -0.176, -0.165), 0.572, Point::new(0.0, 0.0, 2.17));
    for degrees in [20.0, 40.0, 50.0, 58.0_f64] {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let mut lab = Lab::with(preset("hri_body_detect"));
        lab.rate = 15.0;
        lab.play(lab.script("", cup("a"), |moment| {
            let aim = if moment.time > STROKE[1] { Vector::new(cosine, 0.0, -sine) } else { -Vector::z() };
            let joints =
                [("head_x", head), ("r_wrist_x", head + shoulder + aim * arm), ("l_wrist_x", head - Vector::z() * 0.7)];
            let joints = joints.map(|(frame, at)| edge("world", frame, Some(moment.now), at, yaw(0.0)));
            vec![(moment.now, Event::Transforms(joints.into()))]
        }));
        let rays = lab.out.iter().filter_map(|event| match event {
            Event::Pointing(_, pointing) => pointing.gestures.first().filter(|it| it.start > 100.0 + STROKE[1])?.ray(),
            _ => None,
        });
        let heights: Vec<_> = rays.map(|(origin, _)| origin.z).collect();
        assert!(heights.first().is_some_and(|eyes| (eyes - 1.55).abs() < 1e-6), "{degrees}°: {heights:?}");
    }
}

#[test]
fn your_left_is_where_it_was_when_the_words_were_spoken() {
    // The robot faces the person, and drives round to their side while the recogniser is still at work.
    let referent = Lab::new().turn("take the cup furthest to your left", "a", |moment| {
        let (x, heading) = if moment.time < 2.4 { (4.0, 2.0 * FRAC_PI_2) } else { (0.5, 0.0) };
        let base = edge("world", "base_link", Some(moment.now), Point::new(x, 0.0, 0.0), yaw(heading));
        if [0.2, 2.8].contains(&moment.time) { vec![(moment.now, Event::Transforms(vec![base]))] } else { Vec::new() }
    });
    assert_eq!(chosen(&referent), Some("d"));
}

#[test]
fn not_found_carries_the_ray_to_look_along() {
    let (mut lab, place) = (Lab::new(), Point::new(1.0, -2.0, 0.8));
    for text in ["take that hammer", "take the hammer"] {
        let referent = lab.play(lab.script(text, place, Moment::tracked)).remove(0);
        let (origin, direction) = referent.ray.expect("a ray");
        assert_eq!(referent.status, Status::NotFound);
        assert!(direction.angle(&(place - origin)).to_degrees() < 2.0);
    }
}

#[test]
fn the_model_learns_from_answers_unless_it_is_told_not_to() {
    for (adapt, last) in [("confirmed", Status::Resolved), ("never", Status::Ambiguous)] {
        let mut lab = Lab::with(ostend_core::files::from_yaml(&format!("pointing: {{adapt: {adapt}}}")).unwrap());
        // This person sights right over the hand, so the shipped model aims between two cups.
        lab.habit = [0.008, 0.035];
        assert_eq!(lab.turn("take that cup", "c", Moment::tracked).status, Status::Ambiguous);
        lab.now += 3.0;
        assert_eq!(chosen(&lab.say("the right one")), Some("c"));
        lab.now += 60.0;
        assert_eq!(lab.turn("take that cup", "b", Moment::tracked).status, last, "{adapt}");
    }
}

#[test]
fn a_choice_that_stands_is_feedback_and_one_that_is_withdrawn_is_not() {
    let mut lab = Lab::new();
    lab.picks("a", Moment::tracked);
    lab.picks("b", Moment::tracked);
    lab.say("no");
    lab.picks("c", Moment::tracked);
    let feedback = |event: &Event| match event {
        Event::PointingFeedback(feedback) => Some((feedback.object.clone(), feedback.confirmed)),
        _ => None,
    };
    assert_eq!(lab.out.iter().filter_map(feedback).collect::<Vec<_>>(), [("a".to_owned(), false)]);
}

#[test]
fn furniture_and_class_names_come_from_files() {
    let (folder, mut config) = (tempfile::tempdir().unwrap(), Config::default());
    let write = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    config.scene.furniture = write("room.yaml", "objects: [{id: sink, name: sink, position: [0, 2, 0.8]}]");
    config.scene.class_names = write("classes.txt", "bowl\nbottle\n");
    let mut lab = Lab::loading(config);
    let Event::Objects(mut seen) = cups(lab.now, "", |cup| cup) else { unreachable!() };
    (seen.clear, seen.objects[2].names[0].label) = (true, "1".into());
    lab.send(Event::Objects(seen));
    let referent = lab.say("put the bottle in the sink");
    assert_eq!((chosen(&referent), referent.destination.clone().unwrap().object), (Some("c"), Some("sink".into())));
}
