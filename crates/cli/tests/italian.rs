//! Italian commands, over one room labelled in English and in Italian.

mod common;

use common::Folder;
use serde_json::{Value, json};

#[derive(Clone, Copy)]
enum Labels {
    English,
    Italian,
}

fn room(labels: Labels) -> Value {
    let mut room: Value = ostend_core::files::from_yaml(include_str!("italian/room.yaml")).unwrap();
    for object in room["objects"].as_array_mut().unwrap() {
        for (_, value) in object.as_object_mut().unwrap() {
            if let Some(both) = value.as_str().filter(|text| text.contains('|')) {
                *value = json!(both.split('|').nth(labels as usize));
            }
        }
    }
    room
}

/// An answer in the notation of `commands.txt`.
fn shown(answer: &Value) -> String {
    if answer["status"] != "resolved" {
        return answer["status"].as_str().unwrap().to_owned();
    }
    let mut referents: Vec<_> = answer["commands"][0]["referents"].as_array().unwrap().iter().collect();
    referents.sort_by_key(|id| id.as_str());
    let destination = &answer["destination"];
    let place =
        [&destination["relation"], &destination["object"]].into_iter().filter(|_| destination["object"].is_string());
    let parts = [&answer["action"]].into_iter().chain(referents).chain(place);
    parts.filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
}

/// The last answer of each dialogue.
fn answers(labels: Labels, language: &str, dialogues: &[&str]) -> Vec<Value> {
    let case = |dialogue: &&str| {
        let turns: Vec<_> = dialogue.split(" / ").map(|text| json!({"text": text})).collect();
        json!({"id": dialogue, "language": language, "scene": room(labels), "turns": turns}).to_string()
    };
    let folder = Folder::new();
    folder.write("cases.jsonl", dialogues.iter().map(case).collect::<Vec<_>>().join("\n"));
    let lines = folder.json("replay cases.jsonl");
    dialogues.iter().map(|dialogue| lines.iter().rfind(|line| line["case"] == *dialogue).unwrap().clone()).collect()
}

fn check(labels: Labels, language: &str, table: &str) {
    let rows = table.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.trim().split_once(" => "));
    let (dialogues, expected): (Vec<_>, Vec<_>) = rows.unzip();
    let results = answers(labels, language, &dialogues).iter().map(shown).collect::<Vec<_>>();
    let wrong = (0..dialogues.len()).filter(|&row| results[row] != expected[row]);
    let wrong: Vec<_> =
        wrong.map(|row| format!("{} => {}, not {}", dialogues[row], results[row], expected[row])).collect();
    assert!(!dialogues.is_empty() && wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn italian_is_understood_over_english_labels() {
    check(Labels::English, "it", include_str!("italian/commands.txt"));
}

#[test]
fn italian_is_understood_over_italian_labels() {
    check(Labels::Italian, "it", include_str!("italian/commands.txt"));
}

#[test]
fn english_is_understood_over_italian_labels() {
    let table = "take the red cup => pick red_cup
        take the tennis ball => pick tennis
        take the book on the chair => pick chair_book
        put the bread in the wardrobe => place bread in wardrobe
        look at the dog => look dog
        take the cane => not_found";
    check(Labels::Italian, "en", table);
}

#[test]
fn a_false_friend_means_what_the_speaker_means() {
    let folder = Folder::new();
    let at = |id: &str, y: f64| json!({"id": id, "name": id, "position": [1.0, y, 0.0]});
    folder.write("both.json", json!({"objects": [at("cane", 0.0), at("dog", 1.0), at("camera", 2.0)]}).to_string());
    let answer = |language: &str, text: &str| {
        shown(&folder.json(&format!("resolve --language {language} --scene both.json \"{text}\""))[0])
    };
    assert_eq!(answer("it", "guarda il cane"), "look dog");
    assert_eq!(answer("en", "look at the cane"), "look cane");
    assert_eq!(answer("it", "prendi il bastone"), "pick cane");
    assert_eq!(answer("it", "prendi la telecamera"), "pick camera");
}

#[test]
fn the_answer_is_in_the_language_of_the_question() {
    for labels in [Labels::English, Labels::Italian] {
        for (language, text, noun) in [("it-IT", "prendi la tazza", "tazza"), ("en", "take the cup", "cup")] {
            let say = answers(labels, language, &[text])[0]["say"].to_string();
            assert!(say.contains(noun) && say.contains('?'), "{say}");
        }
    }
}
