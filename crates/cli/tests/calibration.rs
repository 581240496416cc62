//! `ostend calibrate`, on simulated people and made-up points.

mod common;

use common::Folder;
use serde_json::{Value, json};

/// Cases of someone whose line of sight passes `inward` metres beside their right hand.
fn cases(person: u32, inward: f64, count: u32) -> String {
    let things = [("cup", 0.8), ("bowl", 0.3), ("bottle", -0.2), ("knife", -0.7)];
    let objects = things.map(|(name, y)| json!({"id": name, "name": name, "position": [2.0, y, 1.6]}));
    let case = |number: u32| {
        let (name, y): (_, f64) = things[number as usize % things.len()];
        let (sin, cos) = y.atan2(2.0).sin_cos();
        let hand = [0.55 * cos + inward * sin, 0.55 * sin - inward * cos, 1.565];
        let track = |[x, y, z]: [f64; 3]| (0..10).map(|tick| [0.05 * f64::from(tick), x, y, z]).collect::<Vec<_>>();
        let turn = json!({"text": "take that", "expect": {"referent": name}});
        let tracking = json!({"head": track([0.0, 0.0, 1.6]), "right_hand": track(hand)});
        let id = format!("{person}-{number}");
        json!({"id": id, "scene": {"objects": objects}, "tracking": tracking, "turns": [turn], "notes": {"person": person}})
    };
    (0..count).map(|number| format!("{}\n", case(number))).collect()
}

fn number(line: &Value, key: &str) -> f64 {
    line[key].as_f64().unwrap_or_else(|| panic!("no {key} in {line}"))
}

#[test]
fn a_calibration_is_saved_and_puts_a_person_right() {
    let folder = Folder::new();
    folder.write("anna.jsonl", cases(1, -0.05, 8));
    let fit = &folder.json("calibrate anna.jsonl --out anna.json")[0];
    assert!(fit["gestures"] == 8 && number(fit, "error_before") > 0.15 && number(fit, "error_after") < 0.03, "{fit}");
    folder.write("anna.yaml", "pointing: {model: anna.json}");
    let right = |flags: &str| number(&folder.json(&format!("eval anna.jsonl {flags}"))[0], "referent");
    assert!(right("") < right("--config anna.yaml") / 2.0);

    folder.write("few.jsonl", cases(1, 0.0, 3));
    folder.fails("calibrate few.jsonl", &["few.jsonl", "found 3 gestures", "needs 5"]);
    folder.fails("calibrate anna.jsonl --out anna.jsonl", &["overwrite"]);
}

#[test]
fn one_persons_model_is_not_replaced_by_anothers_unless_it_is_named() {
    let folder = Folder::new();
    folder.write("anna.jsonl", cases(1, -0.05, 6));
    folder.write("ben.jsonl", cases(2, 0.05, 6));
    folder.text("calibrate anna.jsonl");
    let annas = folder.read("pointing.json");
    folder.fails("calibrate ben.jsonl", &["pointing.json", "--out"]);
    assert_eq!(folder.read("pointing.json"), annas);
    folder.text("calibrate ben.jsonl --out pointing.json");
    assert_ne!(folder.read("pointing.json"), annas);
}

#[test]
fn a_recording_needs_no_labels_if_its_words_name_the_targets() {
    let folder = Folder::new();
    let named = |line: &str| {
        let mut case: Value = serde_json::from_str(line).unwrap();
        case["turns"][0]["text"] =
            format!("take the {}", case["turns"][0]["expect"]["referent"].as_str().unwrap()).into();
        format!("{case}\n")
    };
    folder.write("anna.jsonl", cases(1, -0.05, 6).lines().map(named).collect::<String>());
    folder.text("replay anna.jsonl --record bag");
    let fit = &folder.json("calibrate bag")[0];
    assert!(fit["gestures"] == 6 && number(fit, "error_after") < 0.03, "{fit}");
}

#[test]
fn the_gain_is_measured_with_each_person_left_out() {
    let folder = Folder::new();
    folder.write("two.jsonl", cases(1, -0.05, 10) + &cases(2, 0.08, 10));
    let lines = folder.json("calibrate gain two.jsonl --gestures 5");
    let right: Vec<_> = lines.iter().map(|line| number(line, "referent")).collect();
    assert!(lines[0]["n"] == 10 && right[0] < 50.0 && right[1..].iter().all(|right| *right >= 90.0), "{lines:?}");
}

#[test]
fn a_frame_is_printed_as_a_config_file() {
    let folder = Folder::new();
    folder.write("touched.yaml", include_str!("../../../examples/touched.yaml"));
    let fit = &folder.json("calibrate frame touched.yaml")[0];
    let pose: Vec<f64> = serde_json::from_value(fit["tracker_pose"].clone()).unwrap();
    let expected = [2.2, -0.9, 2.2, 0.0, 0.0, 0.707, 0.707];
    assert!(pose.iter().zip(expected).all(|(own, right)| (own - right).abs() < 0.01), "{pose:?}");
    assert!((0.001..0.005).contains(&number(fit, "residual")));
    folder.write("frame.yaml", folder.text("calibrate frame touched.yaml"));
    folder.text("calibrate frame touched.yaml --config frame.yaml");

    folder
        .write("line.json", json!([0, 1, 2, 3].map(|x| json!({"tracker": [x, 0, 0], "world": [0, x, 0]}))).to_string());
    folder.fails("calibrate frame line.json", &["line.json", "one line"]);
}
