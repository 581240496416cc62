//! Cases become events in the order of a live run.

use ostend_cases::parse_cases;
use ostend_core::{Event, Seconds};

/// One letter for each event, and each utterance's span.
fn outline(rest: &str) -> (String, Vec<(Seconds, Seconds)>) {
    let cases = parse_cases(&format!(r#"{{"scene": {{"objects": []}}, {rest}}}"#)).expect("a valid case");
    let events = cases[0].events();
    assert!(events.is_sorted_by(|a, b| a.0 <= b.0));
    let (mut letters, mut spans, mut points) = (String::new(), Vec::new(), Vec::new());
    for (time, event) in events {
        match event {
            Event::Objects(_) => letters.push('O'),
            Event::DevicePose(_) => letters.push('t'),
            Event::Pointing(_, pointing) => {
                letters.push('p');
                points.push(pointing.gestures[0].start);
            }
            Event::Speech(utterance) => {
                letters.push('S');
                let (start, end) = utterance.spoken.expect("a span");
                assert!(time > end && points.drain(..).all(|point| start < point && point < end));
                spans.push((start, end));
            }
            other => panic!("{other:?}"),
        }
    }
    (letters, spans)
}

#[test]
fn untimed_turns_keep_their_points_to_themselves() {
    let (letters, spans) = outline(
        r#""turns": [{"text": "put this there", "points": [[0, 0, 0], [1, 0, 0]]}, {"text": "", "points": [[2, 0, 0]]}]"#,
    );
    assert_eq!(letters, "OppSpS");
    assert!(spans[1].0 - spans[0].1 >= 5.0);
}

#[test]
fn given_times_are_kept_and_tracks_are_interleaved() {
    let tracking = r#""tracking": {"head": [[1, 0, 0, 1], [9, 0, 0, 1]], "left_hand": [[2, 0, 0, 1, 0, 0, 0, 1]]}"#;
    let timed = outline(&format!(r#"{tracking}, "turns": [{{"text": "that", "start": 0.5, "end": 2}}]"#));
    assert_eq!(timed, ("OttSt".into(), vec![(0.5, 2.0)]));
    let untimed = outline(&format!(r#"{tracking}, "turns": [{{"text": "that"}}]"#));
    assert_eq!(untimed, ("OtttS".into(), vec![(1.0, 9.0)]));
}
