//! Frames: the examples in docs/frames.md and `frames/examples.md`, the map's say in them, and HuRIC's files.

mod common;

use std::path::Path;

use common::Folder;
use serde_json::{Value, json};

const HRC: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<huricExample id="1">
  <commands><command>
    <tokens><token id="1" surface="grab"/><token id="2" surface="my"/><token id="3" surface="scarf"/></tokens>
    <semantics><frames><frame name="Taking">
      <lexicalUnit><token id="1"/></lexicalUnit>
      <frameElements><frameElement type="Theme" semanticHead="3"><token id="2"/><token id="3"/></frameElement></frameElements>
    </frame></frames></semantics>
  </command></commands>
  <semanticMap><entities>
    <entity atom="scarf_1" type="Scarf"><coordinate x="1.0" y="2.0" z="0.0"/></entity>
  </entities></semanticMap>
  <lexicalGroundings><lexicalGrounding atom="scarf_1" tokenId="3"/></lexicalGroundings>
</huricExample>"#;

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

fn study() -> Value {
    ostend_core::files::read_yaml(&root().join("examples/study.yaml")).unwrap()
}

fn folder_with(cases: impl IntoIterator<Item = Value>) -> Folder {
    let folder = Folder::new();
    folder.write("cases.jsonl", cases.into_iter().map(|case| case.to_string() + "\n").collect::<String>());
    folder
}

#[test]
fn every_example_has_its_stated_frames() {
    let pages = ["docs/frames.md", "crates/cli/tests/frames/examples.md"]
        .map(|page| std::fs::read_to_string(root().join(page)).unwrap());
    let rows = pages.iter().flat_map(|page| page.lines().filter(|line| line.starts_with('|')).skip(2));
    let rows: Vec<Vec<&str>> = rows.map(|row| row.split('|').map(str::trim).collect()).collect();
    let cases = rows.iter().map(|row| json!({"language": row[1], "scene": study(), "turns": [{"text": row[2]}]}));
    let text = folder_with(cases).text("replay cases.jsonl");
    let frames = |turn: &str| turn.lines().find_map(|line| line.strip_prefix("  frames: ")).unwrap_or("").to_owned();
    let got: Vec<String> = text.split_terminator("\n\n").map(frames).collect();
    assert!(rows.len() > 15);
    assert_eq!(got, rows.iter().map(|row| row[3].trim_matches('`')).collect::<Vec<_>>());
}

#[test]
fn the_same_words_take_or_bring_by_where_the_book_is() {
    let mut elsewhere = study();
    elsewhere["objects"][0]["position"] = json!([3.0, -4.0, 0.77]);
    let sentences = [
        ("en", "take the book on the table near the window"),
        ("it", "prendi il libro sul tavolo vicino alla finestra"),
    ];
    let cases = sentences.iter().flat_map(|(language, text)| {
        [study(), elsewhere.clone()]
            .map(|scene| json!({"language": language, "scene": scene, "turns": [{"text": text}]}))
    });
    let answers = folder_with(cases).json("replay cases.jsonl");
    assert_eq!(answers.len(), 4);
    for [there, elsewhere] in answers.as_chunks().0 {
        assert_eq!((&there["frames"][0]["name"], &there["destination"]), (&json!("Taking"), &Value::Null));
        let frame = &elsewhere["frames"][0];
        assert_eq!((&frame["name"], &elsewhere["action"]), (&json!("Bringing"), &json!("bring")));
        assert_eq!(frame["elements"][0]["entity"], elsewhere["candidates"][0]["id"]);
        assert_eq!(frame["elements"][1]["entity"], elsewhere["destination"]["object"]);
    }
}

#[test]
fn gestures_ground_fillers_and_what_is_absent_grounds_nothing() {
    let turns = [
        json!({"text": "bring me that", "points": [[1.5, 1.0, 0.2]]}),
        json!({"text": "carry the book to the attic"}),
        json!({"text": "go there", "points": [[2.0, -1.0, 0.0]]}),
        json!({"text": "come to me"}),
        json!({"text": "what a lovely day"}),
    ];
    let answers = folder_with(turns.map(|turn| json!({"scene": study(), "turns": [turn]}))).json("replay cases.jsonl");
    assert_eq!(answers[0]["frames"][0]["elements"][1], json!({"role": "Theme", "text": "that", "entity": "box_1"}));
    assert_eq!((&answers[1]["status"], &answers[1]["destination"]), (&json!("not_found"), &Value::Null));
    assert_eq!(answers[2]["commands"][0]["destination"]["position"], json!([2.0, -1.0, 0.0]));
    assert_eq!(answers[3]["commands"][0]["destination"]["relation"], "speaker");
    assert_eq!((&answers[4]["status"], &answers[4]["say"]), (&json!("no_reference"), &json!("")));
}

#[test]
fn a_huric_file_is_scored_by_the_three_measures() {
    let folder = Folder::new();
    folder.write("right.hrc", HRC);
    folder.write("short.hrc", HRC.replace(r#"semanticHead="3"><token id="2"/>"#, r#"semanticHead="3">"#));
    let figures = |line: &Value| ["frame_f1", "span_f1", "head_f1"].map(|metric| line[metric].as_f64().unwrap());
    let lines = folder.json("eval right.hrc short.hrc");
    assert_eq!([figures(&lines[0]), figures(&lines[1])], [[100.0; 3], [100.0, 0.0, 100.0]]);
    assert_eq!(lines[0]["grounded_f1"], 100.0);

    folder.write("broken.hrc", HRC.replace(r#"x="1.0""#, r#"x="near""#));
    folder.fails("eval broken.hrc", &["broken.hrc", "line 11", "near"]);
}

#[test]
fn a_huric_file_is_printed_with_its_map_and_head_words() {
    let folder = Folder::new();
    folder.write("one.hrc", HRC);
    let line = &folder.json("lab huric one.hrc")[0];
    let theme = json!({"role": "Theme", "text": "my scarf", "entity": "scarf_1", "head": "scarf"});
    assert_eq!(line["frames"], json!([{"name": "Taking", "elements": [theme]}]));
    assert_eq!((&line["text"], &line["objects"][0]["position"]), (&json!("grab my scarf"), &json!([1.0, 2.0, 0.0])));
    folder.fails("lab huric cups.jsonl", &["cups.jsonl", ".hrc"]);
}

#[test]
fn a_filler_of_several_words_is_one_element() {
    let case = json!({"scene": study(), "turns": [{"text": "grab this one"}]});
    let elements = folder_with([case]).json("replay cases.jsonl")[0]["frames"][0]["elements"].clone();
    let texts: Vec<_> = elements.as_array().unwrap().iter().map(|element| &element["text"]).collect();
    assert_eq!(texts, ["this one"]);
}

#[test]
fn the_speaker_as_a_landmark_is_given_nothing() {
    let texts = ["take the book closest to me", "grab the nearest book to me", "take the book farthest from me"];
    let cases = texts.map(|text| json!({"scene": study(), "turns": [{"text": text}]}));
    for answer in folder_with(cases).json("replay cases.jsonl") {
        assert_eq!([&answer["action"], &answer["frames"][0]["name"]], ["pick", "Taking"], "{answer}");
    }
}
