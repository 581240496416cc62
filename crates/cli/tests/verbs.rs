//! Verbs that the grammar does not list, and verbs whose object decides their frame.

mod common;

use common::Folder;
use serde_json::{Value, json};

const THINGS: [&str; 9] = ["mug", "box", "drawer", "door", "faucet", "lamp", "corridor", "oven", "shelf"];

fn answers(language: &str, texts: &[&str]) -> Vec<Value> {
    let object = |(name, x): (&&str, u8)| json!({"id": name, "name": name, "position": [3 * x, 0, 0.5]});
    let scene = json!({"objects": THINGS.iter().zip(0..).map(object).collect::<Vec<_>>()});
    let case = |text| json!({"language": language, "scene": scene, "turns": [{"text": text}]}).to_string() + "\n";
    let folder = Folder::new();
    folder.write("cases.jsonl", texts.iter().map(case).collect::<String>());
    let answers = folder.json("replay cases.jsonl");
    assert_eq!(answers.len(), texts.len());
    answers
}

/// Each row is a sentence, its one frame and its action.
fn check(language: &str, rows: &[[&str; 3]]) {
    let texts: Vec<&str> = rows.iter().map(|[text, ..]| *text).collect();
    for (answer, [text, frame, action]) in answers(language, &texts).iter().zip(rows) {
        let frames: Vec<&Value> = answer["frames"].as_array().unwrap().iter().map(|frame| &frame["name"]).collect();
        assert_eq!((json!(frames), &answer["action"]), (json!([frame]), &json!(action)), "{text}");
    }
}

#[test]
fn a_verb_whose_meaning_is_plain_is_the_action_of_that_meaning() {
    check(
        "en",
        &[
            ["nab the mug", "Taking", "pick"],
            ["robot, lug the box to the door", "Bringing", "bring"],
            ["stash the mug in the drawer", "Placing", "place"],
            ["saunter to the door", "Motion", "go"],
            ["track the mug down", "Locating", "find"],
            ["fire up the oven", "Change_operational_state", "switch_on"],
        ],
    );
    check(
        "it",
        &[
            ["acciuffa la tazza", "Taking", "pick"],
            ["puoi recapitare la scatola alla porta", "Bringing", "bring"],
            ["adagia la tazza sulla mensola", "Placing", "place"],
            ["precipitati alla porta", "Motion", "go"],
        ],
    );
}

#[test]
fn a_verb_that_says_more_or_is_only_learned_keeps_its_name() {
    check(
        "en",
        &[
            ["unlock the door", "Closure", "unlock"],
            ["wedge the box under the shelf", "Placing", "wedge"],
            ["purloin the mug", "Taking", "purloin"],
        ],
    );
    check("it", &[["spranga la porta", "Closure", "spranga"]]);
}

#[test]
fn the_object_decides_between_a_verbs_frames() {
    check(
        "en",
        &[
            ["open the tap", "Change_operational_state", "open"],
            ["open the door", "Closure", "open"],
            ["open the oven", "Closure", "open"],
            ["take the corridor", "Motion", "go"],
            ["take the mug", "Taking", "pick"],
            ["take the mug to the corridor", "Bringing", "bring"],
        ],
    );
    check(
        "it",
        &[
            ["chiudi la lampada", "Change_operational_state", "close"],
            ["chiudi il cassetto", "Closure", "close"],
            ["prendi il corridoio", "Motion", "go"],
        ],
    );
}

#[test]
fn a_verb_that_is_not_understood_gets_no_frame_and_no_other_action() {
    let english = answers("en", &["blork the mug", "blork the mug to the door", "shatter the mug", "glaze the mug"]);
    let italian = answers("it", &["sbrofola la tazza", "sbrofola la tazza nel cassetto", "frantuma la tazza"]);
    for answer in english.iter().chain(&italian) {
        let verb = answer["text"].as_str().unwrap().split(' ').next().unwrap();
        assert!(answer["frames"] == json!([]) && (answer["action"].is_null() || answer["action"] == verb), "{answer}");
    }
}

#[test]
fn a_plain_verb_moves_nothing_when_forbidden_or_told_of() {
    let english = answers("en", &["don't lug the box to the door", "I lugged the box to the door", "they nab the mug"]);
    let italian = answers("it", &["non acciuffare la tazza", "ho recapitato la scatola alla porta"]);
    for answer in english.iter().chain(&italian) {
        let moves = |command: &Value| ["pick", "bring", "place"].iter().any(|action| command["action"] == *action);
        assert!(!answer["commands"].as_array().unwrap().iter().any(moves), "{answer}");
    }
}

#[test]
fn a_pronoun_comes_off_an_unlisted_verb() {
    let answer = &answers("it", &["prendi la tazza e adagiala sulla mensola"])[0];
    assert_eq!(answer["frames"][1]["elements"][0], json!({"role": "Theme", "text": "la", "entity": "mug"}));
}

#[test]
fn words_of_going_do_not_undo_a_grasp() {
    let english = answers("en", &["hurry, grab the mug", "carry the mug along the corridor"]);
    let italian = answers("it", &["sbrigati, prendi la tazza", "porta la tazza lungo il corridoio"]);
    for (answer, action) in english.iter().chain(&italian).zip(["pick", "bring"].iter().cycle()) {
        assert_eq!([&answer["action"], &answer["referent"]], [action, "mug"], "{answer}");
    }
}
