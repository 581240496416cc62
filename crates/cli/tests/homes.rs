//! Everyday commands in rooms that a detector knows only in part.

mod common;

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use common::Folder;
use serde_json::{Value, json};

fn thing(id: &str, name: &str, position: [f64; 3]) -> Value {
    json!({"id": id, "name": name, "position": position})
}

fn boxed(id: &str, name: &str, position: [f64; 3], size: [f64; 3], yaw: f64) -> Value {
    json!({"id": id, "name": name, "position": position, "size": size, "yaw": yaw})
}

/// These things and some furniture, none with a size, round a speaker who looks along x.
fn kitchen(things: &[Value]) -> Value {
    let furniture = [thing("sink", "SinkBasin", [0.7, 1.2, 0.9]), thing("fridge", "Fridge", [-1.5, 2.0, 0.0])];
    json!({"objects": ([things, &furniture].concat()), "speaker": {"position": [0, 0, 1.6], "yaw": 0}})
}

fn answers(scene: &Value, sentences: &[&str]) -> Vec<Value> {
    let folder = Folder::new();
    let case = |text: &&str| json!({"scene": scene, "turns": [{"text": text}]}).to_string();
    folder.write("cases.jsonl", sentences.iter().map(case).collect::<Vec<_>>().join("\n"));
    folder.json("replay cases.jsonl")
}

/// For each sentence, the referent, or else the status.
fn results(scene: &Value, sentences: &[&str]) -> Vec<String> {
    let shown = |answer: &Value| answer["referent"].as_str().or(answer["status"].as_str()).unwrap().to_owned();
    answers(scene, sentences).iter().map(shown).collect()
}

fn on_counter(labels: &[&str]) -> Value {
    let placed = labels.iter().zip(0..).map(|(label, at)| thing(label, label, [0.7, 0.15 * f64::from(at), 0.9]));
    kitchen(&placed.collect::<Vec<_>>())
}

#[test]
fn everyday_names_find_a_detectors_classes() {
    let scene = on_counter(&["KeyChain", "SaltShaker", "PepperShaker", "BathtubBasin"]);
    let said = ["fetch my keys", "pass the salt", "look at the tub"];
    assert_eq!(results(&scene, &said[1..]), ["SaltShaker", "BathtubBasin"]);
    assert_eq!(answers(&scene, &said[..1])[0]["candidates"][0]["id"], "KeyChain");
}

#[test]
fn a_thing_is_fetched_though_its_name_is_more_usual_in_talk() {
    let scene = on_counter(&["teddy bear", "pizza", "frisbee", "clock", "chair"]);
    let said =
        ["pick up the teddy bear", "take the bear", "take the pizza", "please take the frisbee", "take the clock"];
    assert_eq!(results(&scene, &said), ["teddy bear", "teddy bear", "pizza", "frisbee", "clock"]);
    for answer in
        answers(&scene, &["bear with me", "take a seat", "take the bus", "the pizza was great", "order the pizza"])
    {
        assert_ne!(answer["status"], "resolved", "{answer}");
    }
}

#[test]
fn contents_are_not_taken_for_their_package_where_there_is_one() {
    let said = ["bring me the glass of water", "lift the coffee cup", "lift the jar of honey"];
    let both = answers(&on_counter(&["water", "glass", "coffee", "cup", "honey", "jar"]), &said);
    for (answer, package) in both.iter().zip(["glass", "cup", "jar"]) {
        assert_eq!((&answer["status"], &answer["candidates"][0]["id"]), (&json!("ambiguous"), &json!(package)));
    }
    assert_eq!(results(&on_counter(&["honey", "cup"]), &said[2..]), ["honey"]);
    assert_eq!(results(&on_counter(&["honey", "jar", "honey jar"]), &said[2..]), ["honey jar"]);
}

#[test]
fn the_keys_are_one_key_chain() {
    let scene = kitchen(&[thing("ahead", "KeyChain", [0.6, 0.0, 0.9]), thing("behind", "KeyChain", [-2.0, 0.0, 0.9])]);
    for answer in answers(&scene, &["lift the keys", "lift the set of keys"]) {
        assert_eq!(answer["commands"][0]["referents"], json!(["ahead"]));
    }
}

#[test]
fn a_different_thing_is_never_taken_for_what_was_named() {
    let missing = [
        ("PepperShaker", "salt"),
        ("SaltShaker", "pepper shaker"),
        ("scissors", "scalpel"),
        ("Apple", "banana"),
        ("Tomato", "apple"),
        ("phone charger", "phone"),
        ("ToiletPaper", "toilet"),
    ];
    for (label, said) in missing {
        assert_eq!(results(&on_counter(&[label]), &[&format!("lift the {said}")]), ["not_found"], "{said}");
    }
    // People have called these so, which is worth a question at most.
    for (label, said) in [("Lettuce", "cabbage"), ("SoapBottle", "lotion"), ("Candle", "candle holder")] {
        assert_ne!(results(&on_counter(&[label]), &[&format!("lift the {said}")]), [label]);
    }
}

#[test]
fn the_plate_that_the_speaker_faces_is_meant_unless_the_words_say_otherwise() {
    let plates = [("faced", [0.6, 0.05, 0.9]), ("aside", [0.6, 1.5, 0.9]), ("behind", [-1.8, -0.5, 0.9])];
    let mut things: Vec<_> = plates.iter().map(|&(id, position)| thing(id, "Plate", position)).collect();
    things.push(thing("toaster", "Toaster", [-1.8, -0.75, 0.9]));
    assert_eq!(results(&kitchen(&things), &["lift the plate"]), ["faced"]);
    assert_ne!(results(&kitchen(&things), &["lift the plate next to the toaster"]), ["faced"]);
    things.iter_mut().for_each(|thing| thing["size"] = json!([0.2, 0.2, 0.05]));
    assert_eq!(results(&kitchen(&things), &["lift the plate next to the toaster"]), ["behind"]);
}

#[test]
fn two_like_cups_before_the_speaker_get_a_question() {
    let pairs = [[[0.6, 0.15], [0.6, -0.15]], [[0.55, 0.0], [0.95, 0.35]], [[2.0, 0.0], [2.6, -0.9]]];
    for [[x, y], [other_x, other_y]] in pairs {
        let scene = kitchen(&[thing("a", "Cup", [x, y, 0.9]), thing("b", "Cup", [other_x, other_y, 0.9])]);
        assert_eq!(results(&scene, &["lift the cup", "lift the cup from the stove"]), ["ambiguous"; 2]);
    }
}

#[test]
fn a_missing_landmark_weakens_but_a_missing_target_or_destination_is_not_found() {
    let scene = on_counter(&["Plate", "Mug"]);
    assert_eq!(results(&scene, &["lift the plate from the stove", "lift the mug by the window"]), ["Plate", "Mug"]);
    let hopeless = [
        "lift the kettle from the stove",
        "put the plate on the stove",
        "put the plate in the oven next to the mug",
        "lift all the plates on the stove",
    ];
    assert_eq!(results(&scene, &hopeless), ["not_found"; 4]);
}

#[test]
fn what_is_held_is_what_gets_put_down() {
    let mut held = thing("held", "Plate", [0.4, 0.0, 1.2]);
    held["held"] = true.into();
    let others = [thing("a", "Plate", [0.7, 0.1, 0.9]), thing("b", "Plate", [0.7, -0.2, 0.9])];
    let scene = kitchen(&[&others[..], &[held, thing("bowl", "Bowl", [0.7, 1.15, 0.92])]].concat());
    let said = ["put the plate in the sink", "put the plate in the bowl in the sink"];
    for (answer, holder) in answers(&scene, &said).iter().zip(["sink", "bowl"]) {
        assert_eq!((&answer["referent"], &answer["destination"]["object"]), (&json!("held"), &json!(holder)));
    }
}

#[test]
fn nothing_is_put_at_floor_height_for_want_of_a_size() {
    let scene = kitchen(&[thing("mug", "Mug", [0.6, 0.0, 0.9]), thing("shelf", "Shelf", [0.8, -0.5, 1.4])]);
    let placed = answers(&scene, &["put the mug on the shelf", "put the mug in the fridge"]);
    assert_eq!(placed[0]["destination"]["position"][2], 1.5);
    assert_eq!(placed[1]["destination"], json!({"object": "fridge", "relation": "in", "position": null}));
    assert_eq!(placed[1]["status"], "resolved");
}

#[test]
fn a_turned_box_keeps_its_size_and_its_outline() {
    let objects = [
        boxed("narrow", "table", [0.0, 0.0, 0.35], [2.4, 0.4, 0.7], FRAC_PI_4),
        boxed("square", "table", [4.0, 0.0, 0.35], [1.2, 1.2, 0.7], 0.0),
        boxed("on", "vase", [0.7, 0.7, 0.8], [0.1, 0.1, 0.2], 0.0),
        boxed("off", "vase", [0.7, -0.7, 0.8], [0.1, 0.1, 0.2], 0.0),
    ];
    assert_eq!(
        results(&json!({"objects": objects}), &["the largest table", "the vase on the table"]),
        ["square", "on"]
    );
}

#[test]
fn in_front_of_a_chair_is_where_it_faces() {
    for (yaw, ahead) in [(FRAC_PI_2, "north"), (-FRAC_PI_2, "south")] {
        let objects = [
            boxed("chair", "chair", [2.0, 0.0, 0.45], [0.5, 0.5, 0.9], yaw),
            boxed("north", "box", [2.0, 0.7, 0.15], [0.3; 3], 0.0),
            boxed("south", "box", [2.0, -0.7, 0.15], [0.3; 3], 0.0),
            boxed("door", "door", [-3.0, 0.0, 1.0], [0.1, 0.9, 2.0], PI),
        ];
        assert_eq!(results(&json!({"objects": objects}), &["the box in front of the chair"]), [ahead]);
    }
}

#[test]
fn the_left_one_is_one_of_the_things_faced() {
    let objects = [
        boxed("left", "sink", [2.7, 0.5, 0.85], [0.5, 0.6, 0.2], 0.0),
        boxed("right", "sink", [2.7, -0.5, 0.85], [0.5, 0.6, 0.2], 0.0),
        boxed("window", "window", [0.0, 2.5, 1.5], [1.0, 0.1, 1.0], 0.0),
        boxed("door", "door", [-2.5, -2.0, 1.0], [0.1, 0.9, 2.0], 0.0),
    ];
    let said = ["facing the two sinks, the left one", "facing the sinks, choose the one on the right"];
    assert_eq!(results(&json!({"objects": objects}), &said), ["left", "right"]);
}

fn pantry() -> Value {
    let objects = [
        boxed("fridge", "fridge", [2.0, 2.0, 0.9], [0.7, 0.7, 1.8], 0.0),
        boxed("sofa", "sofa", [-1.0, 2.0, 0.4], [2.0, 0.9, 0.8], 0.0),
        boxed("milk", "milk", [1.0, -0.5, 0.85], [0.07, 0.07, 0.2], 0.0),
        boxed("watch", "watch", [1.0, -0.8, 0.76], [0.04, 0.2, 0.02], 0.0),
        boxed("bowl", "bowl", [1.0, 0.0, 0.8], [0.3, 0.3, 0.1], 0.0),
        boxed("in_1", "apple", [1.0, 0.05, 0.8], [0.07; 3], 0.0),
        boxed("in_2", "apple", [1.0, -0.05, 0.8], [0.07; 3], 0.0),
        boxed("out", "apple", [1.0, 0.5, 0.785], [0.07; 3], 0.0),
    ];
    json!({"objects": objects})
}

/// What goes out for a sentence, each command as "action object destination".
fn orders(scene: &Value, sentence: &str) -> Vec<String> {
    let shown = |command: &Value| {
        let parts = [&command["action"], &command["referents"][0], &command["destination"]["object"]];
        parts.into_iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
    };
    let answer = answers(scene, &[sentence]).remove(0);
    answer["commands"].as_array().unwrap().iter().filter(|command| command["status"] == "resolved").map(shown).collect()
}

#[test]
fn what_was_opened_is_what_inside_means_and_what_gets_closed() {
    let all = ["open fridge", "place milk fridge", "close fridge"];
    assert_eq!(orders(&pantry(), "open the fridge, put the milk inside and close it"), all);
    assert_eq!(orders(&pantry(), "open the fridge door and put the milk in"), all[..2]);
    assert_eq!(orders(&pantry(), "put the milk in the fridge and close it"), all[1..]);
    assert_eq!(orders(&pantry(), "put the milk in"), [""; 0], "that broke off");
}

#[test]
fn a_fixed_part_stands_for_its_whole_as_a_place_but_never_as_a_load() {
    assert_eq!(orders(&pantry(), "put the milk on the sofa seat"), ["place milk sofa"]);
    for sentence in ["lift the sofa cushion", "put the milk on the fridge door"] {
        assert_eq!(orders(&pantry(), sentence), [""; 0], "{sentence}");
    }
}

#[test]
fn any_apple_from_the_bowl_will_do_but_none_from_elsewhere() {
    let taken = orders(&pantry(), "lift an apple from the bowl");
    assert!(matches!(&taken[..], [one] if one.starts_with("pick in_")), "{taken:?}");
    assert_eq!(
        results(&pantry(), &["lift the apple from the bowl", "lift an apple from the fridge"]),
        ["ambiguous"; 2]
    );
}

#[test]
fn a_label_after_a_verb_is_no_verb() {
    assert_eq!(orders(&pantry(), "put watch in bowl"), ["place watch bowl"]);
}

#[test]
fn the_head_of_a_table_is_not_its_corner_and_an_office_is_no_office_chair() {
    let chair = |id: &str, x: f64, y: f64| boxed(id, "office chair", [x, y, 0.45], [0.5, 0.5, 0.9], 0.0);
    let objects = [
        boxed("floor", "floor", [0.0, 0.0, -0.02], [8.0, 6.0, 0.04], 0.0),
        boxed("table", "table", [1.5, 1.5, 0.37], [2.8, 1.2, 0.74], 0.0),
        chair("head", 3.3, 1.5),
        chair("side", 2.5, 0.6),
        chair("other_side", 2.5, 2.4),
        chair("middle", -0.3, -0.3),
    ];
    let said = ["select the chair at the head of the table", "select the chair in the middle of the office"];
    let best: Vec<Value> = answers(&json!({"objects": objects}), &said)
        .iter()
        .map(|answer| answer["candidates"][0]["id"].clone())
        .collect();
    assert_eq!(best, ["head", "middle"]);
}
