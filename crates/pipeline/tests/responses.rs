//! What the response stage says for each dialogue act, on a simulated clock.

use ostend_core::{
    ActKind, Candidate, Destination, DialogueAct, Event, Expression, Hypothesis, Observation, Observations, Point,
    RawPose, Response, SpeakerAnswer, Utterance, Viewpoint,
};
use ostend_pipeline::{Config, Models, Pipeline, StageKind};

/// The listener stands at the origin and looks along +x.
fn pipeline(config: &Config, stages: &[StageKind]) -> Pipeline {
    let things = [
        ("a", "red block", 0.5, 0.0),
        ("b", "red block", 0.5, 0.5),
        ("c", "blue block", 0.9, 0.5),
        ("d", "cup", 0.5, 0.1),
    ];
    let objects = things.map(|(id, label, x, y)| Observation {
        id: id.into(),
        names: vec![Hypothesis { label: label.into(), p: 1.0 }],
        pose: RawPose { position: Point::new(x, y - 0.25, 0.8), orientation: [0.0; 4] },
        ..Observation::default()
    });
    let speaker = Some(Viewpoint { position: Point::new(0.0, 0.0, 1.6), yaw: Some(0.0) });
    let mut pipeline = Pipeline::new(config, &Models::load_for(config, stages).unwrap());
    let scene = Observations { objects: objects.into(), speaker, ..Observations::default() };
    pipeline.handle(0.0, &Event::Objects(scene), &mut Vec::new());
    pipeline
}

fn speaker(config: &Config) -> Pipeline {
    pipeline(config, &[StageKind::Scene, StageKind::Response])
}

/// The stages never open the address.
fn with_model() -> Config {
    let mut config = Config::default();
    config.response.model_url = "http://model.invalid".into();
    config
}

fn act(kind: ActKind, ids: &[&str]) -> DialogueAct {
    let candidates = ids.iter().map(|id| Candidate { id: (*id).into(), p: 0.5 }).collect();
    DialogueAct { kind, candidates, ..DialogueAct::default() }
}

fn feed(pipeline: &mut Pipeline, now: f64, event: Event) -> Vec<Event> {
    let mut out = Vec::new();
    pipeline.handle(now, &event, &mut out);
    pipeline.advance(now, &mut out);
    out
}

fn responses(events: Vec<Event>) -> Vec<Response> {
    events
        .into_iter()
        .filter_map(|event| if let Event::Response(response) = event { Some(response) } else { None })
        .collect()
}

fn texts(events: Vec<Event>) -> Vec<String> {
    responses(events).into_iter().map(|response| response.text).collect()
}

#[test]
fn each_act_is_worded_in_its_own_language() {
    let destination = Some(Destination { object: Some("d".into()), relation: "in".into(), position: None });
    let about = |kind, about: &str| DialogueAct { about: about.into(), ..act(kind, &[]) };
    let history = vec![("b".into(), "place".into())];
    let table = [
        (act(ActKind::AskWhether, &["a", "b"]), "The one on your right?", "Quello alla tua destra?"),
        (act(ActKind::AskWhether, &["c", "b"]), "The blue one?", "Quello blu?"),
        (act(ActKind::AskWhether, &["d"]), "The cup?", "La tazza?"),
        (
            DialogueAct { history, ..act(ActKind::AskWhether, &["b", "a"]) },
            "The one I just put down?",
            "Quello che ho appena posato?",
        ),
        (act(ActKind::AskWhether, &["gone"]), "Which one?", "Quale?"),
        (act(ActKind::Confirm, &["d"]), "OK, the cup.", "Va bene, la tazza."),
        (DialogueAct { object_ids: vec!["a".into(), "b".into()], ..act(ActKind::Confirm, &["a"]) }, "OK.", "Va bene."),
        (
            DialogueAct { action: "place".into(), destination, ..act(ActKind::AskConfirm, &["c"]) },
            "Shall I put the blue block in the cup?",
            "Devo mettere il blocco blu nella tazza?",
        ),
        (act(ActKind::AskConfirm, &[]), "Shall I go ahead?", "Procedo?"),
        (about(ActKind::AskWhich, "{thing} [a|b]"), "Which {thing} [a|b]?", "Quale {thing} [a|b]?"),
        (about(ActKind::NotFound, "arancia"), "I don't see any arancia.", "Non vedo nessun'arancia."),
        (act(ActKind::Silence, &[]), "", ""),
    ];
    let mut pipeline = speaker(&Config::default());
    for (act, english, italian) in table {
        for (language, text) in [(None, english), (Some("it".to_owned()), italian)] {
            let act = Event::DialogueAct(DialogueAct { language, ..act.clone() });
            assert_eq!(texts(feed(&mut pipeline, 1.0, act)), [text]);
        }
    }
}

#[test]
fn it_points_and_looks_at_what_it_asks_about_and_otherwise_looks_at_the_person() {
    let mut pipeline = speaker(&Config::default());
    let mut shown = |kind| {
        let response = responses(feed(&mut pipeline, 1.0, Event::DialogueAct(act(kind, &["a", "b"])))).remove(0);
        (response.point_at.map(|(id, _)| id), response.gaze.map(|gaze| gaze.x), response.expression)
    };
    assert_eq!(shown(ActKind::AskWhether), (Some("a".into()), Some(0.5), Expression::Confused));
    assert_eq!(shown(ActKind::AskWhich), (None, Some(0.0), Expression::Confused));
    assert_eq!(shown(ActKind::Confirm), (Some("a".into()), Some(0.5), Expression::Pleased));
}

#[test]
fn the_referent_is_out_before_any_words_are_looked_for() {
    let (mut pipeline, mut out) = (pipeline(&with_model(), StageKind::ALL), Vec::new());
    let speech = Utterance { stamp: 1.0, text: "pick up the cup".into(), ..Utterance::default() };
    pipeline.handle(1.0, &Event::Speech(speech), &mut out);
    assert!(out.iter().any(|event| matches!(event, Event::Referent(_))) && responses(out).is_empty());
    assert_eq!(texts(feed(&mut pipeline, 1.0, Event::Timeout)), ["OK, the cup."]);
}

#[test]
fn a_models_answer_counts_only_while_it_is_waited_for() {
    let mut pipeline = speaker(&with_model());
    let ask = |pipeline: &mut Pipeline, now| match &feed(
        pipeline,
        now,
        Event::DialogueAct(act(ActKind::AskWhether, &["a", "b"])),
    )[..]
    {
        [Event::SpeakerQuery(query)] => {
            let text = Ok(r#"{"modality": "speech", "utterance": "the red block next to the cup"}"#.into());
            Event::SpeakerAnswer(SpeakerAnswer { id: query.id, text })
        }
        other => panic!("{other:?}"),
    };
    let prompt = ask(&mut pipeline, 1.0);
    assert_eq!(texts(feed(&mut pipeline, 2.9, prompt)), ["The red block next to the cup?"]);

    let late = ask(&mut pipeline, 10.0);
    assert_eq!(texts(feed(&mut pipeline, 12.0, Event::Timeout)), ["The one on your right?"]);
    ask(&mut pipeline, 20.0);
    assert_eq!(feed(&mut pipeline, 20.1, late), []);

    let withdrawn = Event::DialogueAct(act(ActKind::Withdraw, &[]));
    assert_eq!(texts(feed(&mut pipeline, 20.5, withdrawn)), ["The one on your right?", "OK, I won't."]);
}
