//! The sentence encoder, which only the distilling of the word table needs.

mod common;

use common::Folder;

#[test]
fn settings_that_name_one_still_open() {
    let folder = Folder::new();
    let objects = "[{id: a, name: laptop, position: [1, 0, 0.8]}, {id: b, name: banana, position: [1, 0.4, 0.8]}]";
    folder.write("desk.yaml", format!("objects: {objects}"));
    folder.write("config.yaml", "encoder: minilm");
    let answer = &folder.json(r#"resolve --scene desk.yaml "bring me the macbook" --config config.yaml"#)[0];
    assert!(answer["status"] != "not_found" && answer["candidates"][0]["id"] == "a", "{answer}");
}

#[cfg(not(feature = "onnx"))]
#[test]
fn a_build_without_it_says_how_to_get_it() {
    Folder::new().fails("download encoder minilm", &["--features onnx"]);
}
