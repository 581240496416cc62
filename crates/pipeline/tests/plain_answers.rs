//! Where one answer is plain there is no question, and what the robot says is said well.

mod table;

use ostend_core::*;
use table::*;

/// Small things, well apart, between two who face each other.
const BENCH: &str = "
speaker: {position: [-0.5, 0, 1.6], yaw: 0}
robot: {position: [1.4, 0, 1.2], yaw: 3.14}
surface: {center: [0.45, 0, 0.75], size: [0.9, 1.6]}
objects:
  - {id: near_pen, name: pen, color: yellow, position: [0.15, -0.55, 0.76], size: [0.06, 0.06, 0.02]}
  - {id: ruler, name: ruler, position: [0.15, -0.27, 0.76], size: [0.08, 0.08, 0.02]}
  - {id: far_pen, name: pen, color: black, position: [0.7, 0.55, 0.76], size: [0.06, 0.06, 0.02]}
  - {id: glue, name: glue, position: [0.4, -0.27, 0.79], size: [0.05, 0.05, 0.08]}
  - {id: clip, name: clip, position: [0.4, 0.25, 0.76], size: [0.04, 0.04, 0.02]}
  - {id: eraser, name: eraser, position: [0.15, 0.25, 0.76], size: [0.05, 0.05, 0.02]}
  - {id: tub, name: tub, container: true, position: [0.7, 0, 0.8], size: [0.2, 0.2, 0.1]}
";

#[test]
fn the_neighbour_and_the_nearer_one_are_plain() {
    for words in ["pass me the pen next to the ruler", "pass me the nearer of the two pens"] {
        Table::seeing("", BENCH).say(words).does(&["bring near_pen"]);
    }
    Table::seeing("", BENCH).say("pass me both of the pens").does(&["bring far_pen near_pen"]);
    Table::among("en", &["glass", "peanuts", "lime"]).say("pass me the closer of the glasses").does(&["bring glass"]);
    Table::seeing("", BENCH).say("pass me the pen").only(ActKind::AskWhich);
}

#[test]
fn a_clear_answer_is_not_confirmed() {
    let answers = [
        ("yellow", 1),
        ("the nearer one", 1),
        ("either", 1),
        ("whichever, I don't mind", 1),
        ("both", 2),
        ("both of them actually", 2),
    ];
    for (answer, count) in answers {
        let mut table = Table::seeing("", BENCH);
        table.say("pass me the pen");
        let reply = table.hear(4.0, answer);
        let is_either = answer == "either" || answer.starts_with("whichever");
        let ids: Vec<&str> =
            reply.commands.iter().flat_map(|command| &command.targets).map(|target| &*target.id).collect();
        assert!(
            ids.len() == count && (ids.contains(&"near_pen") || is_either) && ids.iter().all(|id| id.ends_with("pen")),
            "{answer}: {:?}",
            reply.say
        );
    }
    Table::seeing("", BENCH).say("pass me either").does(&[]);
}

#[test]
fn there_too_is_the_last_place_and_the_other_of_two_is_the_other() {
    let mut table = Table::seeing("", BENCH);
    table.say("put the glue in the tub");
    table.say("put the clip in there too").does(&["place clip in tub"]);
    table.say("pass me the yellow pen");
    table.hear(4.0, "no, the other one").does(&["cancel", "bring far_pen"]);
}

#[test]
fn only_a_name_is_said_back() {
    let mut table = Table::among("en", &["socks", "socks", "socks", "shelf", "shelf", "cup"]);
    assert_eq!(table.say("bring me two red wrenches").say, "I don't see any red wrenches.");
    assert_eq!(table.say("bring me something to inflate the tyre with").say, "I don't see anything like that.");
    assert_eq!(table.say("what do you see").say, "I see 3 socks, 2 shelves and a cup.");
    assert!(!table.say("bring me both pairs of socks").say.contains("both"));
    assert_eq!(
        Table::with("resolver: {confirm: always}").say("lift all the white things").say,
        "Shall I pick up a cup and a plate?"
    );
}
