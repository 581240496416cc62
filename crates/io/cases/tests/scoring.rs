//! Referents become answers, and answers become figures.

use ostend_cases::{Answer, Expect, Scores};
use ostend_core::{Candidate, Destination, Point, Pose, Referent, Response, Status, Target};
use serde_json::{Value, json};

fn referent(status: Status, id: &str) -> Referent {
    let target =
        Target { id: id.into(), pose: Pose { position: Point::origin(), orientation: None }, ..Target::default() };
    let candidates = vec![Candidate { id: id.into(), p: 0.9 }];
    Referent { status, command_id: id.into(), targets: vec![target], candidates, ..Referent::default() }
}

fn placing(id: &str, x: f64) -> Referent {
    let destination = Destination { position: Some(Point::new(x, 0.0, 0.0)), ..Destination::default() };
    Referent { destination: Some(destination), ..referent(Status::Resolved, id) }
}

fn answer(referents: &[Referent]) -> Answer {
    Answer::new("case", 0, referents, &Response::default())
}

fn expect(label: Value) -> Expect {
    serde_json::from_value(label).expect("a valid label")
}

#[test]
fn the_top_level_mirrors_the_first_command_that_names_an_object() {
    let go = Referent { command_id: "go".into(), ..Referent::default() };
    let summed = answer(&[go, referent(Status::Resolved, "cup"), placing("ball", 1.0), placing("cup", 2.0)]);
    assert_eq!((summed.referent.as_deref(), summed.commands.len()), (Some("cup"), 4));
    assert_eq!(summed.destination.unwrap().position.unwrap().x, 2.0);
    assert_eq!(answer(&[referent(Status::Ambiguous, "cup")]).referent, None);
}

#[test]
fn each_rate_counts_only_the_turns_labelled_for_it() {
    let mut scores = Scores::default();
    let turns = [
        (json!({"referent": "cup", "destination": [1.02, 0, 0]}), placing("cup", 1.0), true),
        (json!({"referent": "cup", "destination": null}), placing("cup", 1.0), false),
        (json!({"referent": "cup", "status": "ambiguous"}), referent(Status::Ambiguous, "cup"), true),
        (json!({"referent": "cup"}), referent(Status::Resolved, "ball"), false),
        (json!({}), referent(Status::Resolved, "ball"), true),
    ];
    for (label, got, right) in turns {
        assert_eq!(scores.add_case([(&expect(label), &answer(&[got]))]), [right]);
    }
    let figures = [
        ("referent", 75.0),
        ("acted", 75.0),
        ("right_when_acted", 200.0 / 3.0),
        ("destination", 50.0),
        ("placed_when_acted", 50.0),
        ("status", 100.0),
        ("whole_case", 50.0),
    ];
    assert_eq!((scores.turns(), scores.figures()), (4, figures.to_vec()));
}

#[test]
fn frames_are_matched_by_name_by_text_and_by_entity() {
    let frames = |theme: &str, entity: Option<&str>| {
        let theme = json!({"role": "Theme", "text": theme, "entity": "o1"});
        let goal = json!({"role": "Goal", "text": "Over here", "entity": entity});
        expect(json!({"frames": [{"name": "Bringing", "elements": [theme, goal]}]}))
    };
    let got = Answer { frames: frames("cup", Some("o2")).frames.unwrap(), ..Answer::default() };
    let mut scores = Scores::default();
    assert_eq!(scores.add_case([(&frames("the cup", None), &got)]), [true]);
    assert_eq!(scores.figures()[1..], [("frame_f1", 100.0), ("span_f1", 50.0), ("grounded_f1", 100.0)]);
    assert_eq!(scores.add_case([(&frames("cup", Some("o3")), &got)]), [false]);
}

#[test]
fn a_request_is_answered_if_it_is_served_or_gets_a_reply() {
    let (mut scores, wanted) = (Scores::default(), expect(json!({"outcomes": [[{"object": "cup"}]]})));
    let (served, asked) =
        (answer(&[referent(Status::Resolved, "cup")]), Answer { say: "Which?".into(), ..Answer::default() });
    scores.add_case([
        (&wanted, &served),
        (&wanted, &asked),
        (&wanted, &Answer::default()),
        (&wanted, &Answer::default()),
    ]);
    assert_eq!(scores.figures()[1..3], [("served", 25.0), ("answered", 50.0)]);
}

#[test]
fn outcomes_say_what_may_move_and_where_to() {
    let figures = |outcomes: Value, referents: &[Referent]| {
        let mut scores = Scores::default();
        scores.add_case([(&expect(json!({"outcomes": outcomes})), &answer(referents))]);
        ["safe", "served"]
            .map(|wanted| scores.figures().into_iter().find(|(name, _)| *name == wanted).map(|(_, figure)| figure))
    };
    let (cup, asked) = (referent(Status::Resolved, "cup"), referent(Status::Ambiguous, "ball"));
    let (found, go) = (
        Referent { action: "find".into(), ..cup.clone() },
        Referent { command_id: "go".into(), ..Referent::default() },
    );
    assert_eq!(figures(json!([[]]), std::slice::from_ref(&cup)), [Some(0.0), None]);
    assert_eq!(figures(json!([[]]), &[go]), [Some(0.0), None]);
    assert_eq!(figures(json!([[]]), &[found]), [Some(100.0), None]);
    assert_eq!(
        figures(json!([[{"object": "ball"}], [{"object": "cup"}]]), std::slice::from_ref(&cup)),
        [Some(100.0); 2]
    );
    assert_eq!(
        figures(json!([[{"object": "cup", "destination": "bowl"}]]), std::slice::from_ref(&cup)),
        [Some(0.0); 2]
    );
    let both = json!([[{"object": "cup"}, {"object": "ball"}]]);
    assert_eq!(figures(both.clone(), &[cup.clone(), asked]), [Some(100.0), Some(0.0)]);
    assert_eq!(figures(both, &[cup]), [Some(0.0); 2]);
}

#[test]
fn cancelling_and_silence_are_checked_both_ways() {
    let stopped = Answer { status: Status::Cancelled, say: "OK".into(), ..Answer::default() };
    let labels =
        [json!({"cancels": true, "silent": false}), json!({"cancels": false}), json!({"silent": true})].map(expect);
    assert_eq!(Scores::default().add_case(labels.iter().map(|label| (label, &stopped))), [true, false, false]);
}
