//! Runs the examples in docs/language.md and in `understanding/examples.md`.

mod common;

use std::path::Path;

use common::Folder;
use serde_json::Value;

/// An answer in the page's notation.
fn shown(answer: &Value, with_position: bool) -> String {
    if answer["status"] != "resolved" {
        return answer["status"].as_str().unwrap().to_owned();
    }
    let quoted = |id: &Value| format!("`{}`", id.as_str().unwrap());
    let mut parts: Vec<String> = answer["commands"][0]["referents"].as_array().unwrap().iter().map(quoted).collect();
    parts.sort_by_key(|part| part.replace('`', ""));
    let destination = &answer["destination"];
    parts.extend(destination["relation"].as_str().map(str::to_owned));
    parts.extend(destination["object"].is_string().then(|| quoted(&destination["object"])));
    if let Some(position) = destination["position"].as_array().filter(|_| with_position) {
        let rounded = position.iter().map(|value| ((value.as_f64().unwrap() * 100.0).round() / 100.0).to_string());
        parts.push(format!("at {}", rounded.collect::<Vec<_>>().join(", ")));
    }
    parts.join(" ")
}

#[test]
fn every_example_has_its_stated_result() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = ["docs/language.md", "crates/cli/tests/understanding/examples.md"]
        .map(|page| std::fs::read_to_string(root.join(page)).unwrap());
    let (folder, mut examples, mut wrong) = (Folder::new(), 0, Vec::new());
    for section in pages.iter().flat_map(|page| page.split("\n## ")) {
        let Some(scene) = section.lines().next().and_then(|heading| heading.split('`').nth(1)) else { continue };
        let scene: Value = ostend_core::files::read_yaml(&root.join(scene)).unwrap();
        let rows = section.lines().filter(|line| line.starts_with('|')).skip(2);
        let rows: Vec<Vec<&str>> = rows.map(|row| row.split('|').map(str::trim).collect()).collect();
        let case = |row: &Vec<&str>| {
            serde_json::json!({"id": row[2], "scene": scene, "turns": [{"text": row[2]}]}).to_string()
        };
        folder.write("cases.jsonl", rows.iter().map(case).collect::<Vec<_>>().join("\n"));
        for (row, line) in rows.iter().zip(folder.text("replay cases.jsonl --json").lines()) {
            let got = shown(&serde_json::from_str(line).unwrap(), row[3].contains(" at "));
            examples += 1;
            wrong.extend((got != row[3]).then(|| format!("{}: {got}, not {}", row[2], row[3])));
        }
    }
    assert!(examples > 100, "only {examples} examples were found");
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_wall_that_is_in_the_scene_is_a_landmark() {
    let at = |id: &str, name: &str, x: f64| serde_json::json!({"id": id, "name": name, "position": [x, 0, 0.5]});
    let objects = [at("a", "chair", -3.0), at("b", "chair", 0.0), at("w", "wall", 0.4), at("d", "door", 3.0)];
    let folder = Folder::new();
    folder.write("room.json", serde_json::json!({"objects": objects}).to_string());
    assert_eq!(folder.json("resolve --scene room.json \"the chair closest to the wall\"")[0]["referent"], "b");
}
