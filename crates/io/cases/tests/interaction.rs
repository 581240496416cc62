//! The dissertation's metrics, on a log small enough to work out on paper.

use std::collections::HashMap;

use ostend_cases::{Answer, AnswerCommand, Exchange, Expect, Interaction};
use ostend_core::Status;

#[test]
fn a_prompt_lasts_from_its_first_word_to_the_robots_report() {
    let asked = Answer { status: Status::Ambiguous, say: "Which cup?".into(), ..Answer::default() };
    let done = |id: &str, target: &str| Answer {
        status: Status::Resolved,
        commands: vec![AnswerCommand {
            id: id.into(),
            status: Status::Resolved,
            action: "pick".into(),
            referents: vec![],
            destination: None,
        }],
        say: "OK.".into(),
        point_at: Some(target.into()),
        ..Answer::default()
    };
    let (right, wrong) = (done("c1", "cup"), done("c2", "bowl"));
    let cup = Expect { referent: Some("cup".into()), ..Expect::default() };
    let log = [
        Exchange { answer: &asked, label: None, times: Some((0.0, 2.0)) },
        Exchange { answer: &right, label: Some((&cup, true)), times: Some((5.0, 6.0)) },
        Exchange { answer: &wrong, label: Some((&cup, false)), times: Some((20.0, 22.0)) },
        Exchange { answer: &asked, label: None, times: None },
    ];
    let mut interaction = Interaction::default();
    interaction.add_dialogue(&log, &HashMap::from([("c1".to_owned(), 10.0)]));
    let expected = [("acthp_s", 6.0), ("hitmc_s", 3.0), ("mihc", 50.0), ("apsr", 50.0), ("mmrs", 50.0)];
    assert_eq!(interaction.figures(), expected);
}
