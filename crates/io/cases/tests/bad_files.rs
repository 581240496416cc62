//! Files with mistakes get a message that names the place and the cause.

use ostend_cases::{Scene, parse_cases, read_scene};
use ostend_core::Invalid;

const GOOD: &str = r#"{"id": "a", "scene": {"objects": [{"id": "o1", "name": "cup", "position": [1, 0, 0.8]}]}, "turns": [{"text": "that"}]}"#;

fn scene(suffix: &str, text: &str) -> Result<Scene, Invalid> {
    let file = tempfile::NamedTempFile::with_suffix(suffix).expect("a temporary file");
    std::fs::write(&file, text).expect("a writable file");
    read_scene(file.path()).map_err(|error| Invalid::new(error.cause))
}

#[test]
fn a_mistake_in_a_case_names_its_line_and_cause() {
    let mistakes = [
        ("0.8]", "NaN]", "scene.objects[0].position[2]: NaN is not a finite number"),
        ("0.8]", "-Infinity]", "Infinity is not a finite number"),
        ("0.8]", "1e300]", "position: 1e300 is beyond the limit"),
        (", 0.8]", "]", "scene.objects[0].position: invalid length 2, expected three numbers"),
        ("\"name\"", "\"nmae\"", "unknown field `nmae`"),
        ("0.8]}", r#"0.8]}, {"id": "o1", "name": "", "position": [0, 0, 0]}"#, "objects[1] (\"o1\"): duplicate id"),
        ("0.8]", r#"0.8], "size": [1, -1, 1]"#, "size: -1 is negative"),
        ("\"that\"}]}", "\"that", "malformed JSON"),
        ("\"that\"", r#""that", "start": 2, "end": 1"#, "turns[0].end: 1 is before the start at 2"),
        ("\"that\"", r#""that", "expect": {"status": "done"}"#, "unknown variant `done`"),
        ("\"that\"", r#""that", "expect": {"referent": "o9"}"#, "the scene has no object \"o9\""),
        ("\"turns\"", r#""tracking": {"head": [[0, 1, 2]]}, "turns""#, "tracking.head[0]: 3 numbers"),
        ("\"b\"", "\"a\"", "duplicate case id \"a\", first used on line 1"),
    ];
    for (right, wrong, cause) in mistakes {
        let error = parse_cases(&format!("{GOOD}\n\n{}\n", GOOD.replace("\"a\"", "\"b\"").replace(right, wrong)));
        let error = error.unwrap_err();
        assert!(error.to_string().starts_with("line 3") && error.to_string().contains(cause), "{error}");
    }
    assert!(parse_cases("\n").unwrap_err().to_string().contains("no cases"));
    assert!(parse_cases("{\n  \"id\": \"a\"\n}").unwrap_err().to_string().contains("JSON Lines"));
}

#[test]
fn a_scene_reads_the_same_from_json_and_yaml_and_null_is_absent() {
    let expected = Ok(parse_cases(GOOD).unwrap().remove(0).scene);
    assert_eq!(scene(".yaml", "objects:\r\n- {id: o1, name: cup, position: [1, 0, 0.8], aliases: }\r\n"), expected);
    let json = r#"{"objects": [{"id": "o1", "name": "cup", "position": [1, 0, 0.8], "size": null, "held": null}]}"#;
    assert_eq!(scene(".JSON", &format!("\u{feff}{json}")), expected);
}

#[test]
fn a_mistake_in_a_scene_names_its_cause() {
    let mistakes = [
        ("objects: [{id: a, name: cup, position: [.nan, 0, 0]}]", "finite"),
        ("objects: []\nspeaker: {position: [0, 0, 1], yaw: .inf}", "finite"),
        ("objects: []\nsurface: {center: [0, 0, 1], size: [1, 0]}", "above zero"),
        ("objects:\n- {id: a, name: cup, postion: [0, 0, 0]}", "postion"),
        ("objects: []\nrobot: {position: [0, 0]}", "three numbers"),
        ("objects: []\nsurface: {center: [0, 0, 1], size: [1, 1, 0.1]}", "two numbers"),
        ("", "empty"),
    ];
    for (text, cause) in mistakes {
        let error = scene(".yaml", text).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn attributes_are_kept_as_words_whatever_their_type() {
    let with = |rest: &str| scene(".yaml", &format!("objects: [{{id: a, name: cup, position: [0, 0, 0], {rest}}}]"));
    let object =
        with("attributes: {sterile: false, ml: 250, tags: [new, blue], owner: Anna}").unwrap().objects.remove(0);
    let values: Vec<&str> = object.attributes.values().map(String::as_str).collect();
    assert_eq!(values, ["250", "Anna", "false", "new, blue"]);
    assert!(with("attributes: {size: {x: 1}}").unwrap_err().to_string().contains("`size` is a map"));
    assert!(with("rgb: [0, 0, 300]").unwrap_err().to_string().contains("300 is not from 0 to 255"));
}
