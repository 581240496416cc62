//! Runs the real encoder, which is downloaded into cargo's scratch folder the first time.
#![cfg(feature = "onnx")]

use std::path::Path;
use std::sync::LazyLock;

use ostend_train::encoder::{Encoder, download};

static ENCODER: LazyLock<Encoder> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("encoder");
    if !folder.join("onnx/model.onnx").exists() {
        download(&folder, &|_| {}).unwrap();
    }
    Encoder::load(&folder).unwrap()
});

#[test]
fn a_batch_gives_what_single_texts_give() {
    let long = "very ".repeat(1000);
    let texts = ["cup", "a tennis ball", "", &long, "mug"];
    for (text, batched) in texts.iter().zip(ENCODER.encode(&texts).unwrap()) {
        let single = &ENCODER.encode(&[text]).unwrap()[0];
        assert!(batched.len() == 384 && batched.iter().zip(single).all(|(a, b)| (a - b).abs() < 1e-3), "{text}");
    }
}

#[test]
fn a_folder_without_the_model_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let error = format!("{:#}", Encoder::load(folder.path()).err().unwrap());
    assert!(error.contains("tokenizer.json") && error.contains("No such file"), "{error}");
}
