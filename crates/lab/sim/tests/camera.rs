//! Ostend on a simulated depth camera's frames, with no model for names.

use std::sync::Arc;

use nalgebra::Isometry3;
use ostend_cases::Answer;
use ostend_core::{
    CameraMessage, Event, Hypothesis, Image, Layout, NamedBox, Object, Point, RawPose, SceneGraph, Seconds, Status,
    Transform, Utterance, Vector,
};
use ostend_pipeline::{Config, Dialogue, Models, Pipeline};
use ostend_sight::{Frame, View, fit_table_pose};
use ostend_sim::{Solid, Tabletop, arm};

type Solids<'a> = &'a [(Solid, [u8; 3])];

type Change<'a> = &'a dyn Fn(&mut Image, &mut Image);

const MUG: usize = 1;
const BALL: usize = 4;
const CAN: usize = 5;

fn config() -> Config {
    let mut config = Config::default();
    (config.sight.model, config.sight.table_is_world) = ("none".into(), true);
    config
}

fn see(frame: &Frame) -> Result<View, String> {
    Models::load_for(&config(), &[]).unwrap().eyes.see(frame).map_err(|error| error.to_string())
}

fn place(thing: usize) -> Point {
    Tabletop::THINGS[thing].0.bounds().0
}

fn table_with(more: Solids) -> Frame {
    Tabletop::with(&[&Tabletop::THINGS, more].concat())
}

struct Live {
    dialogue: Dialogue,
    camera: Tabletop,
    now: Seconds,
    scene: Arc<SceneGraph>,
}

impl Live {
    fn new(config: &Config) -> Self {
        let models = Models::load(config).unwrap();
        let dialogue = Dialogue::new(Pipeline::new(config, &models).with_stage(models.eyes.sight(config)));
        Self { dialogue, camera: Tabletop::new(0, false), now: 100.0, scene: Arc::default() }
    }

    fn take(&mut self, event: &Event) -> Vec<Answer> {
        let answers = self.dialogue.handle(self.now, event);
        for (_, event) in self.dialogue.take_emitted() {
            if let Event::SceneGraph(scene) = event {
                self.scene = scene;
            }
        }
        answers
    }

    /// `change` may alter the colour and the depth, as another driver would.
    fn show_as(&mut self, frame: &Frame, frames: usize, change: impl Fn(&mut Image, &mut Image)) {
        for _ in 0..frames {
            self.now += 0.1;
            let mut messages = self.camera.messages(self.now, frame).map(|event| match event {
                Event::Camera(message) => Arc::unwrap_or_clone(message),
                _ => unreachable!(),
            });
            let [_, CameraMessage::Color(color), CameraMessage::Depth(depth)] = &mut messages else { unreachable!() };
            change(color, depth);
            messages.into_iter().for_each(|message| drop(self.take(&Event::Camera(message.into()))));
        }
    }

    fn show(&mut self, frame: &Frame, frames: usize) {
        self.show_as(frame, frames, |_, _| {});
    }

    fn say(&mut self, text: &str) -> Answer {
        let spoken = Some((self.now - 0.5, self.now));
        let mut answers =
            self.take(&Event::Speech(Utterance { stamp: self.now, text: text.into(), spoken, ..Default::default() }));
        answers.extend(self.dialogue.wait().unwrap());
        self.now = self.dialogue.now();
        answers.pop().unwrap()
    }

    fn at(&self, place: Point) -> Option<&Object> {
        self.scene.objects.iter().find(|object| (object.position - place).norm() < 0.015)
    }

    fn id(&self, thing: usize) -> Option<String> {
        Some(self.at(place(thing)).unwrap().id.clone())
    }
}

fn fixed(parent: &str, child: &str, pose: Isometry3<f64>) -> Transform {
    let parent_from_child =
        RawPose { position: pose.translation.vector.into(), orientation: pose.rotation.coords.into() };
    Transform { stamp: 0.0, parent: parent.into(), child: child.into(), parent_from_child, is_static: true }
}

#[test]
fn stacked_things_get_their_own_boxes_and_only_the_mug_is_hollow() {
    let view = see(&table_with(&[])).unwrap();
    let error = view.table_from_camera.inv_mul(&Tabletop::camera());
    assert!(error.translation.vector.norm() < 0.003 && error.rotation.angle() < 0.005, "{error}");
    assert_eq!(view.things.len(), Tabletop::THINGS.len());
    for (index, thing) in view.things.iter().enumerate() {
        assert!((thing.center - place(index)).norm() < 0.012, "{index}: {}", thing.center);
        assert_eq!(thing.is_hollow, index == MUG, "{index}");
        if let Solid::Block(_, size, yaw) = Tabletop::THINGS[index].0 {
            assert!(
                (thing.size - size).amax() < 0.012 && (thing.yaw - yaw).abs() < 0.1,
                "{} {}",
                thing.size,
                thing.yaw
            );
        }
    }
}

#[test]
fn things_that_touch_are_told_apart_by_a_step_or_a_crease() {
    let block = |x, y, height: f64| Solid::Block(Point::new(x, y, height / 2.0), Vector::new(0.08, 0.08, height), 0.0);
    let can = |y| Solid::Can(Point::new(0.7, y, 0.05), 0.035, 0.1);
    let solids = [
        (block(0.7, 0.2, 0.05), [200, 40, 40]),
        (block(0.73, 0.12, 0.1), [40, 40, 200]),
        (can(-0.1), [40, 160, 40]),
        (can(-0.175), [220, 200, 40]),
    ];
    assert_eq!(see(&Tabletop::with(&solids)).unwrap().things.len(), 4);
}

#[test]
fn a_thing_with_no_name_is_meant_by_colour_size_or_place_and_a_name_is_only_guessed() {
    let mut live = Live::new(&config());
    live.show(&table_with(&[]), 5);
    let sentences =
        [("the blue one", CAN), ("the green thing", MUG), ("the tallest thing", 0), ("the thing on the white one", 2)];
    for (words, thing) in sentences {
        assert_eq!(live.say(&format!("point at {words}")).referent, live.id(thing), "{words}");
    }
    assert_eq!(live.say("pick up the purple one").referent, None);
    let guess = live.say("pick up the blue can");
    assert_eq!((guess.status, Some(guess.candidates[0].id.clone())), (Status::Ambiguous, live.id(CAN)));
}

#[test]
fn an_arm_points_and_is_never_a_thing() {
    for thing in [0, MUG, BALL, CAN] {
        let mut live = Live::new(&config());
        live.show(&table_with(&[]), 5);
        live.show(&table_with(&Tabletop::arm_at(thing)), 10);
        assert_eq!(live.scene.objects.len(), Tabletop::THINGS.len());
        assert_eq!(live.say("pick up that thing").referent, live.id(thing), "{thing}");
    }
}

#[test]
fn an_arm_that_lies_on_the_table_is_no_thing_and_no_gesture() {
    let view = see(&table_with(&arm(Point::new(0.68, -0.15, 0.03), Vector::y()))).unwrap();
    assert_eq!((view.things.len(), view.forearm), (Tabletop::THINGS.len(), None));
}

#[test]
fn what_an_arm_hides_stays_and_what_it_takes_goes() {
    let mut live = Live::new(&config());
    live.show(&table_with(&[]), 5);
    let (id, over_ball) = (live.id(BALL), arm(Point::new(0.39, 0.08, 0.2), Vector::y()));
    assert!(see(&table_with(&over_ball)).unwrap().things.len() < Tabletop::THINGS.len());
    live.show(&table_with(&over_ball), 40);
    assert_eq!(live.id(BALL), id);
    live.show(&Tabletop::with(&Tabletop::THINGS[..BALL]), 30);
    assert!(live.at(place(BALL)).is_none() && live.at(place(MUG)).is_some());
}

#[test]
fn the_robots_own_arm_is_no_thing_where_tf_has_it() {
    let joints = [Point::new(0.68, -0.3, 0.0), Point::new(0.68, -0.3, 0.2), Point::new(0.6, -0.2, 0.25)];
    let links: Vec<_> = joints.windows(2).map(|ends| (Solid::Capsule([ends[0], ends[1]], 0.04), [230; 3])).collect();
    let frame = Tabletop::with(&[&Tabletop::THINGS[..BALL], &links].concat());
    assert!(see(&frame).unwrap().things.len() > BALL);
    let mut config = config();
    config.scene.gripper_frame = "tool".into();
    let mut live = Live::new(&config);
    let offsets = [joints[0].coords, joints[1] - joints[0], joints[2] - joints[1]];
    let chain = ["world", "base_link", "elbow", "tool"];
    live.take(&Event::Transforms(
        chain.windows(2).zip(offsets).map(|(pair, offset)| fixed(pair[0], pair[1], offset.into())).collect(),
    ));
    live.show(&frame, 5);
    assert_eq!(live.scene.objects.len(), BALL);
}

#[test]
fn the_table_is_placed_by_the_setting_or_by_tf_and_else_nothing_is_reported() {
    let (pose, frame) = (Isometry3::new(Vector::new(1.0, -2.0, 0.75), Vector::z() * 2.0), table_with(&[]));
    let (fitted, residual) =
        fit_table_pose(&[0, MUG, BALL, CAN].map(|thing| (place(thing), pose * place(thing)))).unwrap();
    assert!(residual < 1e-9);
    let mut config = config();
    config.sight.table_is_world = false;
    let mut by_tf = Live::new(&config);
    by_tf.show(&frame, 5);
    assert!(by_tf.scene.objects.is_empty() && by_tf.dialogue.take_warnings()[0].contains("sight.table_pose"));
    by_tf.take(&Event::Transforms(vec![fixed("world", "camera_color_optical_frame", pose * Tabletop::camera())]));
    config.sight.table_pose = fitted.into();
    for mut live in [by_tf, Live::new(&config)] {
        live.show(&frame, 5);
        assert!(live.at(pose * place(CAN)).is_some());
        assert!((live.scene.surface.unwrap().center.z - 0.75).abs() < 0.005);
    }
}

#[test]
fn spots_that_are_too_close_or_mirrored_place_no_table() {
    let mirrored = [0, MUG, BALL, CAN].map(|thing| (place(thing), Point::new(place(thing).x, -place(thing).y, 0.0)));
    assert!(fit_table_pose(&mirrored).unwrap_err().to_string().contains("from any fit"));
    assert!(fit_table_pose(&[(place(0), place(0)); 4]).unwrap_err().to_string().contains("apart"));
}

fn recode<const BYTES: usize>(
    image: &mut Image,
    encoding: &str,
    padding: usize,
    pixel: impl Fn([u8; BYTES]) -> Vec<u8>,
) {
    let layout = image.layout.as_mut().unwrap();
    let row = |row: &[u8]| {
        row.as_chunks().0.iter().flat_map(|bytes| pixel(*bytes)).chain(vec![7; padding]).collect::<Vec<_>>()
    };
    image.data = image.data.chunks(layout.step as usize).flat_map(row).collect();
    (layout.step, image.encoding) = (image.data.len() as u32 / layout.size[1], encoding.into());
}

#[test]
fn every_form_that_drivers_send_gives_the_same_things() {
    let (frame, folder) = (table_with(&[]), tempfile::tempdir().unwrap());
    frame.write(&folder.path().join("frame")).unwrap();
    let png = |name: &str| std::fs::read(folder.path().join("frame").join(name)).unwrap();
    let forms: [Change; 5] = [
        &|color, _| recode(color, "bgr8", 5, |[r, g, b]| vec![b, g, r]),
        &|_, depth| {
            let metres = |bytes: [u8; 2]| {
                if bytes[0].is_multiple_of(37) { f32::NAN } else { f32::from(u16::from_le_bytes(bytes)) / 1e3 }
            };
            recode(depth, "32FC1", 8, |bytes| metres(bytes).to_le_bytes().into());
        },
        &|color, depth| {
            recode(depth, "16UC1", 0, |[low, high]| vec![high, low]);
            (depth.layout.as_mut().unwrap().is_big_endian, color.stamp) = (true, color.stamp - 0.03);
        },
        &|color, depth| {
            (color.layout, color.encoding, color.data) = (None, "rgb8; png compressed bgr8".into(), png("color.png"));
            (depth.layout, depth.encoding) = (None, "16UC1; compressedDepth png".into());
            depth.data = [vec![0; 12], png("depth.png")].concat();
        },
        &|color, depth| (color.stamp, depth.stamp) = (color.stamp - 90.0, depth.stamp - 90.0),
    ];
    for (index, form) in forms.into_iter().enumerate() {
        let mut live = Live::new(&config());
        live.show_as(&frame, 4, form);
        assert_eq!((live.scene.objects.len(), live.dialogue.take_warnings()), (6, vec![]), "{index}");
        assert_eq!(live.at(place(0)).unwrap().colors[0].label, "red", "{index}");
    }
}

#[test]
fn a_stream_that_cannot_be_used_is_told_why() {
    let hilly =
        |at: u32| (1200.0 + 300.0 * ((f64::from(at % 640) / 40.0).sin() + (f64::from(at / 640) / 30.0).sin())) as u16;
    let faults: [(Change, &str); 7] = [
        (&|_, depth| depth.frame = "camera_depth_optical_frame".into(), "must be aligned"),
        (&|_, depth| depth.layout = Some(Layout { size: [640, 360], ..depth.layout.unwrap() }), "must be aligned"),
        (&|_, depth| depth.stamp -= 5.0, "s apart"),
        (&|_, depth| depth.data.fill(0), "almost no points"),
        (&|_, depth| depth.data.truncate(999), "999 bytes"),
        (&|color, _| color.encoding = "yuv422".into(), "yuv422"),
        (&|_, depth| depth.data = (0..640 * 480).flat_map(|at| hilly(at).to_le_bytes()).collect(), "no level plane"),
    ];
    let frame = table_with(&[]);
    for (fault, cause) in faults {
        let mut live = Live::new(&config());
        live.show_as(&frame, if cause == "s apart" { 35 } else { 1 }, fault);
        let warnings = live.dialogue.take_warnings();
        assert!(
            live.scene.objects.is_empty() && warnings.iter().any(|warning| warning.contains(cause)),
            "{cause}: {warnings:?}"
        );
    }
}

#[test]
fn a_users_detector_names_the_thing_that_its_box_is_on() {
    let (frame, mut live) = (table_with(&[]), Live::new(&config()));
    let pixels = see(&frame).unwrap().things[MUG].pixels.map(|pixel| pixel + 6.0);
    let named = |pixels, label: &str| NamedBox { pixels, names: vec![Hypothesis { label: label.into(), p: 0.6 }] };
    let boxes = vec![named([0.0, 0.0, 640.0, 480.0], "dining table"), named(pixels, "cup")];
    live.take(&Event::Camera(CameraMessage::Boxes(live.now, boxes).into()));
    live.show(&frame, 15);
    assert_eq!(live.scene.objects.iter().filter(|object| !object.names.is_empty()).count(), 1);
    assert_eq!(live.say("pick up the cup").referent, live.id(MUG));
}

#[test]
fn a_thing_that_is_put_into_a_still_scene_is_seen_at_once() {
    let mut live = Live::new(&config());
    live.show(&table_with(&[]), 4);
    let middle = Point::new(0.65, -0.25, 0.015);
    live.show(&table_with(&[(Solid::Block(middle, Vector::repeat(0.03), 0.0), [20; 3])]), 5);
    assert!(live.at(middle).is_some());
}

#[test]
fn a_place_is_kept_for_a_thing_until_it_is_seen_to_lie_on_unless_the_robot_reports() {
    let board = (Solid::Block(Point::new(0.75, 0.1, 0.01), Vector::new(0.26, 0.4, 0.02), 0.0), [90, 20, 140]);
    let frame = Tabletop::with(&[Tabletop::THINGS[CAN], Tabletop::THINGS[BALL], board]);
    for (frames, await_results, is_kept) in [(10, false, true), (60, false, false), (60, true, true)] {
        let mut config = config();
        config.resolver.await_results = await_results;
        let mut live = Live::new(&config);
        let [first, second] = [(5, "orange"), (frames, "blue")].map(|(frames, color)| {
            live.show(&frame, frames);
            let answer = live.say(&format!("put the {color} one on the purple one"));
            answer.destination.unwrap().position.unwrap()
        });
        assert_eq!((first - second).xy().norm() > 0.05, is_kept, "{frames} {await_results}");
    }
}
