//! The library as a program that embeds it sees it.

use ostend::*;
use serde_json::json;

fn cups() -> Scene {
    let cup =
        |id: &str, color: &str, y: f64| json!({"id": id, "name": "cup", "color": color, "position": [1.5, y, 0.8]});
    let tray = json!({"id": "tray", "name": "tray", "position": [2.2, 0, 0.76], "size": [0.3, 0.3, 0.02]});
    serde_json::from_value(json!({"objects": [cup("red", "red", 0.9), cup("blue", "blue", -0.9), tray]})).unwrap()
}

/// A person at the origin who raises their right hand towards a place from time 0.3, and holds it there until 2.
fn pointing_at(place: [f64; 3]) -> Tracking {
    let (eye, rest) = (Vector::new(0.0, 0.0, 1.6), Vector::new(0.0, -0.2, 0.8));
    let aimed = eye + (Vector::from(place) - eye).normalize() * 0.65;
    let track = |at: &dyn Fn(f64) -> Vector| -> Vec<_> {
        (0..=100).map(|tick| 0.02 * f64::from(tick)).map(|time| [time, at(time).x, at(time).y, at(time).z]).collect()
    };
    let hand = track(&|time| rest.lerp(&aimed, ((time - 0.3) / 0.5).clamp(0.0, 1.0)));
    serde_json::from_value(json!({"head": track(&|_| eye), "right_hand": hand})).unwrap()
}

#[test]
fn tracks_choose_between_like_things_in_one_call_and_over_time() {
    let ostend = Ostend::new().unwrap();
    for cup in &cups().objects[..2] {
        let mut request = Request::new("pick up that cup");
        request.tracking = pointing_at(cup.position.into());
        assert_eq!(ostend.resolve(&cups(), request.clone()).unwrap().referent.as_ref(), Some(&cup.id));

        let mut session = ostend.session();
        session.see(0.0, &cups()).unwrap();
        session.track(&request.tracking).unwrap();
        let mut answers = session.hear(2.1, Speech::between(0.5, 1.8, "pick up that cup")).unwrap();
        while let Some(deadline) = session.deadline().filter(|_| answers.is_empty()) {
            answers = session.advance(deadline).unwrap();
        }
        assert_eq!(answers[0].referent.as_ref(), Some(&cup.id));

        let mut session = ostend.session();
        session.see(0.0, &cups()).unwrap();
        assert_eq!(session.say(request).unwrap()[0].referent.as_ref(), Some(&cup.id));
    }
}

#[test]
fn a_session_remembers_and_single_calls_do_not() {
    let ostend = Ostend::new().unwrap();
    let mut session = ostend.session();
    session.see(1e9, &cups()).unwrap();
    session.say(Request::new("pick up this cup").pointing_at([1.5, 0.9, 0.8])).unwrap();
    let answer = session.say("put it on the tray").unwrap().remove(0);
    assert_eq!((answer.turn, answer.referent.as_deref()), (1, Some("red")));
    assert_eq!(answer.destination.unwrap().object.as_deref(), Some("tray"));
    let other = session.say(Request::new("pick up this cup").pointing_at([1.5, -0.9, 0.8])).unwrap();
    assert_eq!(other[0].referent.as_deref(), Some("blue"));

    ostend.resolve(&cups(), "pick up the red cup").unwrap();
    assert_ne!(ostend.resolve(&cups(), "put it on the tray").unwrap().status, Status::Resolved);
}

#[test]
fn a_description_resolves_back_in_either_language() {
    let ostend = Ostend::new().unwrap();
    for language in ["en", "it"] {
        let mut options = DescribeOptions::default();
        (options.language, options.modality) = (Some(language.into()), Some(Modality::Speech));
        let mut request = Request::new(ostend.describe_with(&cups(), "blue", &options).unwrap().text);
        request.language = options.language;
        assert_eq!(request.text.contains("cup"), language == "en", "{}", request.text);
        assert_eq!(ostend.resolve(&cups(), request).unwrap().referent.as_deref(), Some("blue"));
    }
}

#[test]
fn each_kind_of_bad_input_has_its_error() {
    let ostend = Ostend::new().unwrap();
    let mut twins = cups();
    twins.objects[1].id = "red".into();
    assert!(matches!(ostend.resolve(&twins, "a cup"), Err(Error::Scene(cause)) if cause.contains("duplicate id")));
    assert!(matches!(ostend.describe(&cups(), "mug"), Err(Error::UnknownObject(id)) if id == "mug"));
    let error = |request: serde_json::Value| {
        ostend.resolve(&cups(), serde_json::from_value::<Request>(request).unwrap()).unwrap_err()
    };
    assert!(matches!(error(json!({"text": "", "language": "xx"})), Error::UnknownLanguage(_)));
    assert!(matches!(error(json!({"text": "", "points": [[0, 0, 1e11]]})), Error::Number { what: "points", .. }));
    assert!(matches!(error(json!({"text": "", "points": vec![[0; 3]; 17]})), Error::TooManyPoints(17)));
    assert!(matches!(error(json!({"text": "", "start": 2, "end": 1})), Error::EndsBeforeStart { .. }));
    assert!(matches!(error(json!({"text": "", "tracking": {"head": [[0, 1]]}})), Error::Track(_)));
    assert!(matches!(error(json!({"text": "cup ".repeat(200)})), Error::Refused(cause) if cause.contains("150")));

    let mut config = Config::default();
    config.resolver.act_threshold = 7.0;
    assert!(matches!(Ostend::with_config(config), Err(Error::Settings(_))));
}

#[test]
fn a_session_goes_on_after_bad_input() {
    let mut session = Ostend::new().unwrap().session();
    session.see(0.0, &cups()).unwrap();
    assert!(session.hear(f64::NAN, "pick up the red cup").is_err());
    assert!(session.pose(1.0, BodyPart::Head, [0.0, f64::INFINITY, 1.6], None).is_err());
    session.say("cup ".repeat(200).as_str()).unwrap();
    assert_eq!((session.take_warnings().len(), session.take_warnings().len()), (1, 0));
    assert_eq!(session.say("pick up the red cup").unwrap()[0].referent.as_deref(), Some("red"));
}

#[test]
fn threads_share_one() {
    let ostend = Ostend::new().unwrap();
    std::thread::scope(|scope| {
        for color in ["red", "blue"] {
            let ostend = &ostend;
            scope.spawn(move || {
                let answer = ostend.resolve(&cups(), format!("take the {color} cup").as_str()).unwrap();
                assert_eq!(answer.referent.as_deref(), Some(color));
            });
        }
    });
}
