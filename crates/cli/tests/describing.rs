//! `ostend describe`, and the round trip that measures it.

mod common;

use common::Folder;
use serde_json::{Value, json};

const FACE_TO_FACE: &str = "speaker: {position: [-0.7, 0, 1.3], yaw: 0}\nrobot: {position: [0.7, 0, 1.3], yaw: 3.14}\n";

/// A folder whose `scene.yaml` has these poses, and these 4 cm objects: id, colour and name, position.
fn scene(poses: &str, objects: &[(&str, &str, [f64; 3])]) -> Folder {
    let object = |(id, name, position): &(&str, &str, [f64; 3])| json!({"id": id, "name": name, "position": position, "size": [0.04, 0.04, 0.04]});
    let folder = Folder::new();
    folder.write("scene.yaml", format!("{poses}objects: {}", objects.iter().map(object).collect::<Value>()));
    folder
}

fn describe(folder: &Folder, options: &str) -> Value {
    folder.json(&format!("describe --scene scene.yaml {options}")).remove(0)
}

fn words(folder: &Folder, options: &str) -> Value {
    describe(folder, &format!("--modality speech {options}"))["text"].take()
}

const TWO_CUPS: [(&str, &str, [f64; 3]); 3] = [
    ("left", "red cup", [0.0, 0.4, 0.8]),
    ("right", "red cup", [0.0, -0.4, 0.8]),
    ("ball", "blue ball", [0.0, 0.0, 0.8]),
];

#[test]
fn the_json_has_the_contracts_fields_for_each_modality() {
    let folder = scene(FACE_TO_FACE, &TWO_CUPS);
    let line = |text, modality, at| json!({"target": "left", "text": text, "modality": modality, "point_at": at});
    let center = json!([0.0, 0.4, 0.8]);
    assert_eq!(describe(&folder, "left --modality speech"), line("the cup on your left", "speech", Value::Null));
    assert_eq!(describe(&folder, "left --modality both"), line("this cup", "both", center.clone()));
    assert_eq!(describe(&folder, "left --modality Pointing"), line("", "pointing", center));
    assert_eq!(describe(&folder, "ball")["text"], "the ball");
}

#[test]
fn left_is_the_listeners_unless_only_the_robots_pose_is_known() {
    assert_eq!(words(&scene(FACE_TO_FACE, &TWO_CUPS), "right"), "the cup on your right");
    let robot_alone = FACE_TO_FACE.split_once('\n').unwrap().1;
    assert_eq!(words(&scene(robot_alone, &TWO_CUPS), "right"), "the cup on my left");
}

#[test]
fn it_points_only_for_a_listener_who_can_see_it() {
    assert_eq!(describe(&scene(FACE_TO_FACE, &TWO_CUPS), "left")["modality"], "pointing");
    let robot_behind = FACE_TO_FACE.replace("[0.7, 0, 1.3], yaw: 3.14", "[-1.2, 0, 1.3], yaw: 0");
    assert_eq!(describe(&scene(&robot_behind, &TWO_CUPS), "left")["modality"], "speech");
}

#[test]
fn with_no_poses_it_goes_by_landmarks_through_two_hops() {
    let objects = [
        ("a", "ball", [0.0, 0.08, 0.8]),
        ("b", "ball", [1.0, 0.08, 0.8]),
        ("under", "block", [0.0, 0.0, 0.8]),
        ("free", "block", [1.0, 0.0, 0.8]),
        ("top", "sponge", [0.0, 0.0, 0.84]),
    ];
    let folder = scene("", &objects);
    assert_eq!(words(&folder, "under"), "the block under the sponge");
    assert_eq!(words(&folder, "a"), "the ball next to the sponge");
    let chain = [
        ("a", "ball", [0.0, 0.0, 0.88]),
        ("b", "ball", [1.0, 0.0, 0.88]),
        ("c", "block", [0.0, 0.0, 0.84]),
        ("d", "block", [1.0, 0.0, 0.84]),
        ("e", "sponge", [0.0, 0.0, 0.8]),
        ("f", "book", [1.0, 0.0, 0.8]),
    ];
    assert_eq!(words(&scene("", &chain), "b"), "the ball on the block on the book");
}

#[test]
fn what_was_just_handled_is_described_by_that() {
    let folder = scene("", &TWO_CUPS);
    assert_eq!(words(&folder, "left --after pick:right --after place:left"), "the cup I just put down");
    assert_eq!(words(&folder, "left --after pick:left --language it"), "la tazza che ho appena preso");
}

#[test]
fn where_words_cannot_single_it_out_it_points_or_says_so() {
    let folder = scene("", &TWO_CUPS);
    assert_eq!(words(&folder, "left"), "I can't single it out in words.");
    let free = describe(&folder, "left");
    assert_eq!((&free["text"], &free["modality"]), (&json!("this cup"), &json!("both")));
}

#[test]
fn italian_agrees_and_fuses() {
    let objects = [
        ("a", "red cup", [0.0, 0.0, 0.84]),
        ("b", "red cup", [0.5, 0.0, 0.8]),
        ("c", "yellow cup", [1.0, 0.0, 0.8]),
        ("d", "box", [0.0, 0.0, 0.8]),
        ("e", "scissors", [0.5, 0.06, 0.8]),
    ];
    let folder = scene("", &objects);
    let said = ["a", "b", "c"].map(|id| words(&folder, &format!("{id} --language it")));
    assert_eq!(said, ["la tazza rossa sulla scatola", "la tazza rossa accanto alle forbici", "la tazza gialla"]);
}

#[test]
fn descriptions_of_simulated_layouts_come_back() {
    for language in ["en", "it"] {
        let total = Folder::new().json(&format!("lab round-trip --simulate 3 --language {language}")).pop().unwrap();
        let figure = |name: &str| total[name].as_f64().unwrap();
        assert!(figure("objects") == 45.0 && figure("wrong") == 0.0, "{total}");
        assert!(figure("resolved") >= 95.0 && figure("words") <= 9.0, "{total}");
    }
}

#[test]
fn an_unknown_id_is_an_error_that_lists_the_known_ones() {
    let folder = scene("", &TWO_CUPS);
    folder.fails("describe --scene scene.yaml mug", &["scene.yaml", "\"mug\"", "left, right, ball"]);
    folder.fails("describe --scene scene.yaml left --after pick:mug", &["\"mug\""]);
    scene("", &[]).fails("describe --scene scene.yaml mug", &["\"mug\""]);
}

#[test]
fn objects_that_coincide_or_have_no_size_are_no_trouble() {
    let folder = Folder::new();
    let object = |id| json!({"id": id, "name": "", "position": [0.7, 0, 1.3], "size": [0, 0, 0]});
    folder.write("scene.yaml", format!("{FACE_TO_FACE}objects: [{}, {}]", object("a"), object("b")));
    assert_eq!(describe(&folder, "a")["text"], "this object");
}
