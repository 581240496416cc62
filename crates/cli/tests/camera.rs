//! `ostend see`, and a camera's frame in place of a scene.

mod common;

use common::Folder;
use serde_json::{Value, json};

/// With a simulated frame, and no model for names.
fn folder() -> Folder {
    let folder = Folder::new();
    folder.text("simulate --camera frame");
    folder.write("plain.yaml", "sight: {model: none}");
    folder
}

fn referent(folder: &Folder, line: &str) -> Value {
    folder.json(line)[0]["referent"].clone()
}

#[test]
fn what_it_sees_is_a_scene_file_with_the_ids_that_every_command_uses() {
    let folder = folder();
    let scene = folder.json("see frame --config plain.yaml").remove(0);
    assert_eq!(
        (&scene["objects"][5]["id"], &scene["objects"][5]["pixels"]),
        (&json!("thing6"), &json!([430, 88, 482, 164]))
    );
    folder.write("seen.json", scene.to_string());
    for source in ["--scene seen.json", "--camera frame --config plain.yaml"] {
        assert_eq!(referent(&folder, &format!(r#"resolve {source} "pick up the blue one""#)), "thing6");
        assert!(folder.text(&format!("describe {source} thing2 --modality speech")).contains("green"));
    }
    let case =
        |id: &str| json!({"camera": "frame", "turns": [{"text": "grab the red thing", "expect": {"referent": id}}]});
    folder.write("cases.jsonl", case("thing1").to_string());
    assert_eq!(referent(&folder, "replay cases.jsonl --config plain.yaml"), "thing1");
    folder.write("cases.jsonl", case("thing9").to_string());
    folder.fails("eval cases.jsonl --config plain.yaml", &["case 1", "thing9"]);
}

#[test]
fn without_the_model_it_says_what_to_run_and_goes_on() {
    let folder = folder();
    let output = folder.command("see frame").env("XDG_CACHE_HOME", folder.path("cache")).output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("thing2: green"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("ostend download sight"));
}

#[test]
fn a_picture_replaces_only_an_earlier_picture() {
    let folder = folder();
    (0..2).for_each(|_| drop(folder.text("see frame --picture found.png --config plain.yaml")));
    assert!(std::fs::read(folder.path("found.png")).unwrap().starts_with(b"\x89PNG"));
    folder.fails("see frame --picture frame/color.png", &["will not overwrite"]);
    folder.fails("simulate --camera frame", &["frame", "exists"]);
}

#[test]
fn a_frame_that_cannot_be_used_is_told_why() {
    let folder = folder();
    let (camera, color) = (folder.read("frame/camera.json"), std::fs::read(folder.path("frame/color.png")).unwrap());
    for (right, wrong, cause) in
        [("0.001", "1000", "depth_scale"), ("0.001", "0.05", "no points"), ("319.5", "959.5", "cx"), ("fy", "f", "fy")]
    {
        folder.write("frame/camera.json", camera.replace(right, wrong));
        folder.fails("see frame --config plain.yaml", &["frame", cause]);
    }
    folder.write("frame/camera.json", camera);
    folder.write("frame/depth.png", &color);
    folder.fails("see frame", &["depth.png", "16 bits"]);
    folder.write("frame/color.png", &color[..500]);
    folder.fails("see frame", &["color.png"]);
    folder.fails("see nowhere", &["nowhere"]);
}

#[test]
fn a_damaged_model_is_named() {
    let folder = folder();
    std::fs::create_dir(folder.path("model")).unwrap();
    folder.write("own.yaml", "sight: {model: model}");
    folder.fails("see frame --config own.yaml", &["sight.model"]);
    folder.write("model/eye.bin", "no weights at all");
    folder.fails("see frame --config own.yaml", &["eye.bin", "damaged", "ostend download sight"]);
}

#[test]
#[ignore = "it downloads the model"]
fn with_the_model_any_phrase_is_scored_and_what_is_absent_is_not_found() {
    let folder = folder();
    folder.text("download sight");
    let mut scene = folder.json("see frame").remove(0);
    let names = scene["objects"][5]["names"].as_object().unwrap();
    assert!(names["cylinder"].as_f64().is_some_and(|p| p > 0.5 && p < 1.0), "{names:?}");
    let answer = |scene: &Value, words: &str| {
        folder.write("seen.json", scene.to_string());
        folder.json(&format!(r#"resolve --scene seen.json "pick up {words}""#)).remove(0)
    };
    assert_eq!(answer(&scene, "the blue cylinder")["referent"], "thing6");
    assert_eq!(answer(&scene, "the ping pong ball")["candidates"][0]["id"], "thing5");
    assert_eq!(answer(&scene, "the scissors")["status"], "not_found");
    // A name that the user has corrected stands.
    scene["objects"][0]["name"] = "scissors".into();
    assert_eq!(answer(&scene, "the scissors")["referent"], "thing1");
}
