//! Large scenes and files are answered, or refused with the cause.

mod common;

use common::Folder;
use serde_json::{Value, json};

/// Cups, bowls and plates, half a metre apart. The first cup alone is red.
fn crowd(count: usize) -> Value {
    let object = |index: usize| {
        let (name, color) = (["cup", "bowl", "plate"][index % 3], if index == 0 { "red" } else { "white" });
        let position = [0.5 * (index / 70) as f64, 0.5 * (index % 70) as f64, 0.8];
        json!({"id": format!("{name}{index}"), "name": name, "color": color, "position": position})
    };
    json!({"objects": (0..count).map(object).collect::<Value>()})
}

#[test]
fn among_thousands_a_plain_sentence_is_answered_and_an_endless_one_refused() {
    let folder = Folder::new();
    folder.write("crowd.json", crowd(5000).to_string());
    let answer = |text: &str| folder.json(&format!("resolve --scene crowd.json \"{text}\"")).remove(0);
    assert_eq!(answer("pick up the red cup next to a bowl")["referent"], "cup0");
    let refused = answer(&format!("the cup{}", " between the bowl and the plate".repeat(24)));
    assert!(refused["reason"].as_str().unwrap().starts_with("too_complex"), "{refused}");
    assert_eq!((&refused["status"], &refused["commands"]), (&json!("no_reference"), &json!([])));
}

#[test]
fn among_thousands_of_names_a_long_sentence_is_refused_but_for_its_stop() {
    let (folder, mut scene) = (Folder::new(), crowd(1000));
    scene["objects"].as_array_mut().unwrap().iter_mut().for_each(|object| object["name"] = object["id"].clone());
    folder.write("names.json", scene.to_string());
    let answer = |text: &str| folder.json(&format!("resolve --scene names.json \"{text}\"")).remove(0);
    // Words that merely repeat would be cut, as a recogniser's loop.
    let long: String = (0..26).map(|index| format!("take the cup{} ", 3 * index)).collect();
    assert!(answer(&long).to_string().contains("among 1000 names the limit is 75"));
    assert_eq!(answer(&(long + "stop"))["status"], "cancelled");
}

fn padded_case(id: usize, referent: &str) -> String {
    let turn = json!({"text": "take the red cup", "expect": {"referent": referent}});
    json!({"id": id.to_string(), "scene": crowd(3), "turns": [turn], "notes": "x".repeat(400_000)}).to_string() + "\n"
}

#[test]
fn a_file_too_large_to_hold_is_scored_whole_and_checked_before_any_answer() {
    let folder = Folder::new();
    let cases: String = (0..10).map(|id| padded_case(id, if id % 5 == 4 { "bowl1" } else { "cup0" })).collect();
    folder.write("large.jsonl", &cases);
    let figures = folder.json("eval large.jsonl --errors 1 --csv rows.csv").remove(0);
    assert_eq!((&figures["n"], &figures["referent"]), (&json!(10), &json!(80.0)));
    assert_eq!(
        figures["errors"].as_array().unwrap().iter().map(|error| &error["answer"]["case"]).collect::<Vec<_>>(),
        ["4"]
    );
    assert_eq!(folder.read("rows.csv").lines().count(), 11);

    folder.write("large.jsonl", cases + &padded_case(0, "cup0"));
    folder.fails("replay large.jsonl", &["line 11", "duplicate case id"]);
}

#[test]
fn a_line_that_would_fill_the_memory_is_refused() {
    let folder = Folder::new();
    for (notes, cause) in [(json!(vec![0; 1_000_001]), "values outside"), (json!(vec![json!({}); 40_001]), "objects")] {
        folder.write("line.jsonl", json!({"scene": crowd(1), "turns": [], "notes": notes}).to_string());
        folder.fails("replay line.jsonl", &["line 1", "the limit of", cause]);
    }
}

#[test]
fn a_scene_or_labels_that_would_fill_the_memory_are_refused() {
    let folder = Folder::new();
    let repeated =
        format!("objects: [{{id: a, name: &long {}, aliases: [{}]}}]", "x".repeat(1 << 20), "*long, ".repeat(20));
    let scenes = [
        ("long.yaml", "# a comment\n".repeat(400_000), "the limit of 4 MB"),
        ("tall.yaml", "\n".repeat(250_001), "the limit of 250000 lines"),
        (
            "name.json",
            json!({"objects": [{"id": "a", "name": "a ".repeat(3 << 20), "position": [0, 0, 0]}]}).to_string(),
            "names and attributes",
        ),
        ("repeated.yaml", repeated, "too large"),
        ("many.json", json!({"objects": vec![json!({}); 40_001]}).to_string(), "the limit of 40000"),
    ];
    for (name, text, cause) in scenes {
        folder.write(name, text);
        folder.fails(&format!("resolve --scene {name} cup"), &[name, cause]);
    }
    folder.write("bag.labels.jsonl", "{\"stamp\": 1, \"expect\": {}}\n".repeat(50_001));
    folder.fails("eval bag.mcap", &["line 50001", "the limit of"]);
}
