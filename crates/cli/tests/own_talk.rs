//! A lab teaches the reader its own talk.

mod common;

use common::Folder;
use serde_json::Value;

fn answer(folder: &Folder, config: &str, text: &str) -> Value {
    folder.write("own.yaml", config);
    folder.json(&format!("resolve --config own.yaml --scene kitchen.yaml \"{text}\"")).remove(0)
}

#[test]
fn a_reader_learns_a_labs_wording_and_keeps_the_rest() {
    let folder = Folder::new();
    // In this lab "is on fire" asks for a thing, and "exercise" opens a command that is only read out.
    folder
        .write("talk.tsv", "request\t[bring The {thing}] is on fire.\r\n\r\ntalk\tExercise: pick up the {thing}.\r\n");
    let statuses = |config: &str| {
        ["the apple is on fire", "exercise: pick up the apple", "put the apple in the bowl", "I ate the apple"]
            .map(|text| answer(&folder, config, text)["status"] == "resolved")
    };
    assert!(!statuses("")[0]);
    folder.text("train reader --marked talk.tsv --steps 16 --out own.safetensors");
    assert_eq!(statuses("parsing: {reader: own.safetensors}"), [true, false, true, false]);
}

#[test]
fn faulty_talk_and_a_file_that_is_no_reader_are_named() {
    let folder = Folder::new();
    folder.write("talk.tsv", "request\t[pick it]\nrequest\t[grab it]\n");
    folder.fails("train reader --marked talk.tsv --out own.safetensors", &["talk.tsv, line 2", "`[grab`"]);
    folder.fails("train reader --out own.safetensors", &["nothing to learn"]);
    assert!(!folder.path("own.safetensors").exists());
    folder.write("own.yaml", "parsing: {reader: talk.tsv}");
    folder.fails("resolve --config own.yaml --scene kitchen.yaml hello", &["talk.tsv", "not a reader"]);
}
