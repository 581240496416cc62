//! Every event survives the wire, and nothing that arrives on it can cause a panic.

use std::sync::Arc;

use ostend_core::*;
use ostend_wire::{Codec, Topic, TopicsConfig};

const NOW: Seconds = 1_790_000_003.521;

fn codec() -> Codec {
    Codec::new("world", &TopicsConfig::default())
}

fn send(event: &Event) -> Result<Option<Event>, Invalid> {
    let mut receiver = codec();
    let decode = |(topic, bytes): (Topic, Vec<u8>)| receiver.decode(topic, topic.types()[0], &bytes, NOW).transpose();
    codec().encode(event).into_iter().find_map(decode).transpose().map_err(Invalid::new)
}

fn frames() -> Vec<Frame> {
    let theme = FrameElement { role: "Theme".into(), text: "caffè".into(), phrase: Some(0), entity: Some("a".into()) };
    vec![Frame { name: "Taking".into(), elements: vec![theme] }]
}

fn readings() -> Readings {
    let step = Step {
        word: "caffè".into(),
        span: 4..10,
        kind: StepKind::Relation,
        concept: "left".into(),
        landmarks: vec![1],
        negated: true,
        perspective: Perspective::Robot,
        amount: Some(0.0),
        unit: Some(Unit::Cell),
        qualifier: None,
    };
    let phrase = Phrase { span: 4..10, quantifier: Quantifier::All, count: Some(2), steps: vec![step] };
    let clause = Clause { intent: Intent::No, span: 0..10, theme: Some(0), frames: frames(), ..Default::default() };
    let phrases = vec![phrase, Phrase::default()];
    let mut judgement = Judgement::default();
    (judgement.kind, judgement.doubt, judgement.is_unfinished) = (UtteranceKind::Question, 0.75, true);
    (judgement.words, judgement.choice) = (vec![WordAccount::new(0..3, WordPart::When)], Some(3..4));
    let spoken = Some((NOW - 2.0, NOW - 0.3));
    Readings {
        utterance_id: "u1".into(),
        utterance: Utterance {
            person_id: "anna".into(),
            stamp: NOW,
            text: "get caffè".into(),
            spoken,
            language: Some("it".into()),
            words: vec![HeardWord::new(0..3, spoken, 0.5), HeardWord::new(4..10, None, 1.0)],
        },
        scene_revision: 3,
        readings: vec![Reading {
            score: -0.5,
            coverage: 0.75,
            clauses: vec![clause],
            phrases,
            guesses: vec![0..1, 1..2],
            judgement,
        }],
        refusal: Some("too long".into()),
    }
}

fn scene_events() -> [Event; 2] {
    let position = Point::new(1.0, -2.0, 0.5);
    let names = vec![Hypothesis { label: "mug".into(), p: 0.9 }];
    let surface = Some(Surface { center: position, size: [0.8, 1.2], cell: Some(0.05) });
    let (speaker, robot) = (Some(Viewpoint { position, yaw: Some(0.0) }), Some(Viewpoint { position, yaw: None }));
    let (id, aliases, size) = ("a".to_owned(), vec!["cup".to_owned()], Some(Vector::repeat(0.1)));
    let attributes = Attributes::from([("material".into(), "steel".into()), ("sterile".into(), "false".into())]);
    let seen = Observation {
        look: None,
        attributes: attributes.clone(),
        id: id.clone(),
        frame: "camera".into(),
        names: names.clone(),
        aliases: aliases.clone(),
        color: Some(ObservedColor::Rgb([0.0; 3])),
        shape: Some("round".into()),
        pose: RawPose { position, orientation: [0.0; 4] },
        size,
        held: true,
        container: Some(false),
        lifetime: Some(2.5),
    };
    let object = Object {
        look: Some(vec![0.5; ostend_core::MEANING + 1].try_into().unwrap()),
        id,
        colors: vec![Hypothesis { label: "red".into(), p: 1.0 }],
        shapes: vec![Hypothesis { label: "round".into(), p: 0.5 }],
        sizes: vec![Hypothesis { label: "small".into(), p: 0.7 }],
        names,
        aliases,
        position,
        orientation: Some(Rotation::identity()),
        size,
        held: true,
        container: Some(true),
        last_seen: NOW - 1.0,
        attributes,
        existence: Some(0.75),
        former_place: Some(Point::new(0.1, -2.0, 0.8)),
    };
    let (stamp, removed) = (NOW - 1.0, vec!["b".into()]);
    [
        Event::Objects(Observations {
            stamp,
            source: "camera".into(),
            kind: SourceKind::Detector,
            clear: true,
            removed,
            objects: vec![seen],
            surface,
            speaker,
            robot,
        }),
        Event::SceneGraph(Arc::new(SceneGraph {
            stamp,
            revision: 3,
            silent_sources: vec![String::new(), "wrist".into()],
            objects: vec![object],
            surface,
            speaker,
            robot,
            jumped_at: Some(stamp),
        })),
    ]
}

fn tracking_events() -> [Event; 9] {
    let (stamp, position) = (NOW - 0.01, Point::new(0.1, 0.2, 1.6));
    let pose = RawPose { position, orientation: [0.5, -0.5, 0.5, 0.5] };
    let head = Some(Pose { position, orientation: Some(Rotation::identity()) });
    let (mode, kernels) = (Vector::x(), vec![(Vector::y(), 1.0)]);
    let aim =
        Aim::Ray(DirectionDensity { origin: position, mode, kernels, scale: [0.1, 0.2], degrees_of_freedom: 4.0 });
    let hand = Some(BodyPart::LeftHand);
    let ray = Gesture {
        id: 1,
        hand,
        hand_position: Some(position),
        start: -0.25,
        end: stamp,
        in_progress: true,
        deliberate: false,
        aim,
    };
    let click = Gesture { hand: None, deliberate: true, aim: Aim::Place(position), ..ray.clone() };
    let (parent, child) = ("world".into(), "hmd".into());
    [
        Event::Transforms(vec![Transform { stamp, parent, child, parent_from_child: pose, is_static: true }]),
        Event::DevicePose(DevicePose { stamp, frame: "room".into(), part: BodyPart::RightHand, pose }),
        Event::Body(
            String::new(),
            Body {
                stamps: [stamp, stamp, stamp - 1.0],
                triggers: [false, false, true],
                ..Body::new(stamp, head, None, Some(Pose { position, orientation: None }))
            },
        ),
        Event::Buttons(Buttons { stamp, frame: "LHR-1".into(), hand: None, pressed: 1 << 63 | 2 }),
        Event::Buttons(Buttons { stamp, frame: String::new(), hand, pressed: 0 }),
        Event::PointingFeedback(PointingFeedback {
            stamp,
            gesture: ray.clone(),
            object: "a".into(),
            target: position,
            confirmed: true,
        }),
        Event::Pointing("2".into(), Pointing { seen_until: stamp, gestures: vec![ray.clone()] }),
        Event::Body("2".into(), Body::new(stamp, head, None, None)),
        Event::Pointing(String::new(), Pointing { seen_until: stamp, gestures: vec![ray, click] }),
    ]
}

fn answer_events() -> [Event; 7] {
    let position = Point::new(1.0, -2.0, 0.5);
    let candidates = vec![Candidate { id: "a".into(), p: 0.97 }];
    let command = Command {
        stamp: NOW,
        command_id: "c1".into(),
        action: "place".into(),
        targets: vec![Target {
            id: "a".into(),
            pose: Pose { position, orientation: None },
            name: "mug".into(),
            size: Some(Vector::repeat(0.25)),
        }],
        destination: Some(Destination { object: Some("b".into()), relation: "on".into(), position: Some(position) }),
        frames: frames(),
        cancels: vec!["c0".into()],
        valid_until: NOW + 10.0,
        utterance_id: "u1".into(),
        text: "put it there".into(),
        person_id: "anna".into(),
        confidence: 0.97,
    };
    let referent = Referent {
        stamp: NOW,
        index: 1,
        count: 2,
        status: Status::Resolved,
        targets: command.targets.clone(),
        confidence: 0.97,
        candidates: candidates.clone(),
        destination: Some(Destination::default()),
        steps: vec![StepTrace {
            word: "red".into(),
            kind: StepKind::Color,
            fit: 0.5,
            distribution: candidates.clone(),
        }],
        ray: Some((position, Vector::x())),
        reason: Reason::NotNow.explained("later"),
        ignored: vec!["shiny".into(), "later".into()],
        person_id: "anna".into(),
        pointed_at: vec!["a".into(), String::new()],
        ..Default::default()
    };
    let act =
        DialogueAct { stamp: NOW, kind: ActKind::AskWhich, about: "mug".into(), candidates, ..Default::default() };
    let act = DialogueAct {
        object_ids: vec!["b".into()],
        history: vec![("a".into(), "push".into())],
        reason: Some(Reason::Choice),
        inquiry: Some(Inquiry::Count),
        person_id: "anna".into(),
        ..act
    };
    let point_at = Some(("a".into(), position));
    [
        Event::Speaking(true),
        Event::Enable(false),
        Event::Referent(Box::new(referent)),
        Event::Command(command),
        Event::CommandResult(CommandResult {
            stamp: NOW - 1.0,
            command_id: "c1".into(),
            done: false,
            reason: "too far".into(),
        }),
        Event::DialogueAct(act),
        Event::Response(Response { stamp: NOW, text: "OK.".into(), point_at, ..Default::default() }),
    ]
}

fn events() -> Vec<Event> {
    let words = [Event::Speech(readings().utterance), Event::Readings(readings())];
    [&scene_events()[..], &tracking_events(), &words, &answer_events()].concat()
}

#[test]
fn every_event_comes_back_unchanged() {
    for event in events() {
        assert_eq!(send(&event), Ok(Some(event)));
    }
}

#[test]
fn a_graph_waits_for_its_own_details_whichever_comes_first() {
    let [_, Event::SceneGraph(graph)] = scene_events() else { unreachable!() };
    let encode = |revision| codec().encode(&Event::SceneGraph(Arc::new(SceneGraph { revision, ..(*graph).clone() })));
    let (own, next) = (encode(3), encode(4));
    for order in [[&own[1], &next[0], &own[0]], [&own[0], &next[0], &own[1]]] {
        let mut codec = codec();
        let events = order.map(|(topic, bytes)| codec.decode(*topic, topic.types()[0], bytes, NOW).unwrap());
        assert_eq!(events, [None, None, Some(Event::SceneGraph(graph.clone()))]);
    }
    let plain = Event::SceneGraph(Arc::default());
    assert_eq!((codec().encode(&plain).len(), send(&plain)), (1, Ok(Some(plain.clone()))));
}

#[test]
fn readings_with_no_judgement_are_never_taken_for_a_request() {
    let messages = codec().encode(&Event::Readings(readings()));
    let (topic, bytes) = &messages[1];
    assert_eq!(codec().decode(*topic, topic.types()[0], bytes, NOW).unwrap(), None);
    let unjudged = [&bytes[..], &vec![0; 4 + bytes.len().next_multiple_of(4) - bytes.len()]].concat();
    let error = codec().decode(Topic::JudgedReadings, "ostend_msgs/msg/JudgedReadings", &unjudged, NOW).unwrap_err();
    assert!(error.to_string().contains("1 readings and 0 judgements"), "{error}");
}

#[test]
fn a_response_is_also_said_and_pointed_unless_silent() {
    let topics = |event: &Event| codec().encode(event).into_iter().map(|(topic, _)| topic).collect::<Vec<_>>();
    assert_eq!(topics(&answer_events()[6]), [Topic::Response, Topic::Say, Topic::PointAt]);
    assert_eq!(topics(&Event::Response(Response::default())), [Topic::Response]);
}

#[test]
fn bare_text_in_either_byte_order_is_stamped_on_arrival() {
    for bytes in [b"\0\x01\0\0\x03\0\0\0go\0", b"\0\0\0\0\0\0\0\x03go\0"] {
        let event = codec().decode(Topic::Speech, "std_msgs/msg/String", bytes, NOW).unwrap();
        assert_eq!(event, Some(Event::Speech(Utterance { stamp: NOW, text: "go".into(), ..Default::default() })));
    }
}

#[test]
fn with_complete_objects_every_message_replaces_the_scene() {
    let (topic, bytes) = codec().encode(&Event::Objects(Observations::default())).swap_remove(0);
    let mut complete = Codec::new("world", &TopicsConfig { objects_complete: true, ..Default::default() });
    let expected = Observations { stamp: NOW, clear: true, ..Default::default() };
    assert_eq!(complete.decode(topic, topic.types()[0], &bytes, NOW).unwrap(), Some(Event::Objects(expected)));
}

#[test]
fn a_further_topic_of_objects_is_a_source_of_its_own() {
    let (topic, bytes) = codec().encode(&Event::Objects(Observations::default())).swap_remove(0);
    let mut codec = Codec::new("world", &TopicsConfig { more_objects: vec!["wrist".into()], ..Default::default() });
    let expected = Observations { stamp: NOW, source: "wrist".into(), ..Default::default() };
    assert_eq!(codec.decode_more_objects(0, topic.types()[0], &bytes, NOW).unwrap(), Some(Event::Objects(expected)));
}

#[test]
fn readings_that_would_mislead_their_reader_are_refused() {
    let refusal = |spoil: fn(&mut Step)| {
        let mut readings = readings();
        spoil(&mut readings.readings[0].phrases[0].steps[0]);
        send(&Event::Readings(readings)).unwrap_err()
    };
    assert!(refusal(|step| step.landmarks = vec![2]).to_string().contains("no phrase 2"));
    assert!(refusal(|step| step.landmarks = vec![0]).to_string().contains("cycle"));
    assert!(refusal(|step| step.span = 4..9).to_string().contains("4..9"));
    assert!(refusal(|step| step.amount = Some(f64::NAN)).to_string().contains("NaN"));
}

#[test]
fn another_type_is_refused_by_name() {
    let error = codec().decode(Topic::Speech, "std_msgs/msg/Int32", &[0, 1, 0, 0, 1, 0, 0, 0], NOW).unwrap_err();
    assert!(error.to_string().contains("Int32 on the speech topic: expected"), "{error}");
}

#[test]
fn a_message_cut_short_or_claiming_a_huge_length_is_an_error() {
    for (topic, bytes) in events().iter().flat_map(|event| codec().encode(event).into_iter().take(1)) {
        for length in 0..bytes.len() {
            assert!(codec().decode(topic, topic.types()[0], &bytes[..length], NOW).is_err(), "{topic}: {length}");
        }
        for type_name in topic.types() {
            assert!(codec().decode(topic, type_name, &[&[0, 1, 0, 0][..], &[0xFF; 64]].concat(), NOW).is_err());
        }
    }
}

#[test]
fn corrupted_messages_are_read_or_refused() {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut read, mut refused) = (0, 0);
    for (topic, bytes) in events().iter().flat_map(|event| codec().encode(event)) {
        for _ in 0..300 {
            let mut bytes = bytes.clone();
            for _ in 0..3 {
                let place = random.usize(..bytes.len());
                bytes[place] = random.u8(..);
            }
            match codec().decode(topic, random.choice(topic.types()).unwrap(), &bytes, NOW) {
                Ok(_) => read += 1,
                Err(_) => refused += 1,
            }
        }
    }
    assert!(read > 100 && refused > 100, "{read} read, {refused} refused");
}

#[test]
fn bad_topic_names_and_types_are_refused() {
    let refusal = |config: TopicsConfig| config.validate().unwrap_err();
    let default = TopicsConfig::default;
    assert_eq!(default().validate(), Ok(()));
    assert!(
        refusal(TopicsConfig { speech: "my speech".into(), ..default() })
            .to_string()
            .contains("speech is \"my speech\"")
    );
    assert!(
        refusal(TopicsConfig { say: "speech".into(), ..default() }).to_string().contains("also the name of speech")
    );
    assert!(refusal(TopicsConfig { objects_type: "Marker".into(), ..default() }).to_string().contains("MarkerArray"));
}

#[test]
fn what_a_camera_finds_travels_whole_and_its_pictures_are_never_written() {
    use ostend_core::{CameraMessage, Forearm, Image, Layout, MEANING, SIGHT, Tint};
    let color = Some(ObservedColor::Mixed(vec![Tint { rgb: [0.5, 0.25, 0.0], share: 0.75 }]));
    let objects = vec![Observation { color, look: vec![0.5; MEANING + 1].try_into().ok(), ..Default::default() }];
    let found = Event::Objects(Observations { stamp: NOW, source: SIGHT.into(), objects, ..Default::default() });
    let arms = [None, Some([Point::origin(), Point::new(1.0, 2.0, 3.0)])]
        .map(|line| Event::Forearm(Forearm { stamp: NOW, line }));
    for event in arms.into_iter().chain([found]) {
        assert_eq!(send(&event).unwrap(), Some(event));
    }
    let layout = Some(Layout { size: [1, 1], step: 3, is_big_endian: false });
    let picture = CameraMessage::Color(Image {
        stamp: NOW,
        frame: "eye".into(),
        encoding: "rgb8".into(),
        layout,
        data: vec![1, 2, 3],
    });
    let (topic, bytes) = ostend_wire::encode_camera(&picture).unwrap();
    let event = Event::Camera(picture.into());
    assert!(codec().encode(&event).is_empty());
    assert_eq!(codec().decode(topic, topic.types()[0], &bytes, 0.0).unwrap(), Some(event));
    assert!(codec().decode(topic, topic.types()[0], &bytes[..bytes.len() - 1], 0.0).is_err());
}
