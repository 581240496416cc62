//! The line that `resolve --json` and `replay --json` print for each turn.

mod common;

use common::Folder;
use serde_json::{Value, json};

#[test]
fn a_resolved_command_has_every_field() {
    let lines = Folder::new().json(r#"resolve --scene kitchen.yaml "put this cup in the bowl" --point 0.3,-0.45,0.8"#);
    let [line] = &lines[..] else { panic!("{lines:?}") };
    let exact = [
        ("/case", json!("kitchen")),
        ("/turn", json!(0)),
        ("/text", json!("put this cup in the bowl")),
        ("/status", json!("resolved")),
        ("/reason", Value::Null),
        ("/ignored", json!([])),
        ("/action", json!("place")),
        ("/referent", json!("cup2")),
        ("/candidates/0/id", json!("cup2")),
        ("/destination/object", json!("bowl")),
        ("/destination/relation", json!("in")),
        ("/commands/0/status", json!("resolved")),
        ("/commands/0/action", json!("place")),
        ("/commands/0/referents", json!(["cup2"])),
        ("/commands/0/destination", line["destination"].clone()),
        ("/cancels", json!([])),
        ("/frames/0/name", json!("Placing")),
        ("/frames/0/elements/0", json!({"role": "Theme", "text": "this cup", "entity": "cup2"})),
        ("/steps/0/word", json!("this")),
        ("/steps/0/type", json!("demonstrative")),
        ("/steps/0/top/0/id", json!("cup2")),
    ];
    for (place, value) in exact {
        assert_eq!(line.pointer(place), Some(&value), "{place} of {line}");
    }
    for place in ["/stamp", "/confidence", "/candidates/0/p", "/destination/position/2", "/steps/0/top/0/p"] {
        assert!(line.pointer(place).and_then(Value::as_f64).is_some_and(|number| number > 0.7), "{place} of {line}");
    }
    for place in ["/commands/0/id", "/say", "/point_at"] {
        assert!(line.pointer(place).and_then(Value::as_str).is_some_and(|text| !text.is_empty()), "{place} of {line}");
    }
}

#[test]
fn a_question_has_candidates_but_no_referent() {
    let line = &Folder::new().json(r#"resolve --scene kitchen.yaml "pick up the blue cup""#)[0];
    assert_eq!((&line["status"], line.get("referent")), (&json!("ambiguous"), Some(&Value::Null)));
    assert_eq!(line["commands"][0]["referents"], json!([]));
    assert_eq!(line["reason"], "which_thing: It is not clear enough which thing is meant (\"blue cup\").");
    assert!((0..2).all(|rank| line["candidates"][rank]["id"].as_str().unwrap().starts_with("cup")), "{line}");
}

#[test]
fn replay_prints_one_line_for_each_turn_and_the_same_every_time() {
    let folder = Folder::new();
    let lines = folder.json("replay cups.jsonl");
    let turns: Vec<_> = lines.iter().map(|line| json!([line["case"], line["turn"], line["referent"]])).collect();
    assert_eq!(json!(turns), json!([["question", 0, null], ["question", 1, "cup2"], ["two-points", 0, "cup1"]]));
    assert_eq!(folder.json("replay cups.jsonl"), lines);
}

#[test]
fn standard_input_is_one_dialogue() {
    let folder = Folder::new();
    folder.write("stdin", "\u{feff}pick up the blue cup\r\n\r\nthe one on my left");
    let lines = folder.json("resolve --scene kitchen.yaml");
    let turns: Vec<_> = lines.iter().map(|line| json!([line["text"], line["action"], line["referent"]])).collect();
    assert_eq!(json!(turns), json!([["pick up the blue cup", "pick", null], ["the one on my left", "pick", "cup1"]]));
}
