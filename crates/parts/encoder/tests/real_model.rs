//! Runs the real encoder, which is downloaded into cargo's scratch folder the first time.
#![cfg(feature = "onnx")]

#[path = "../../lexicon/tests/labelled/mod.rs"]
mod labelled;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use ostend_encoder::{Encoder, download};
use ostend_lexicon::{Basis, Lexicon};

static ENCODER: LazyLock<Encoder> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("encoder");
    if !folder.join("onnx/model.onnx").exists() {
        download(&folder).unwrap();
    }
    Encoder::load(&folder).unwrap()
});

#[test]
fn it_finds_more_strange_names_than_the_table_and_still_rejects_neighbours() {
    let lexicon = Lexicon::builtin().with_encoder(|text| ENCODER.encode(&[text]).ok()?.pop()).unwrap();
    let ([right, wrong], [by_table, _]) = (labelled::held_out(&lexicon), labelled::held_out(&Lexicon::builtin()));
    assert!(right.any > by_table.any, "{right:?}");
    assert!(wrong.any * 20 <= wrong.of, "{wrong:?}");
}

#[test]
fn a_product_name_is_encoded_once() {
    let calls = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&calls);
    let lexicon = Lexicon::builtin().with_encoder(move |text| {
        counter.fetch_add(1, Ordering::Relaxed);
        ENCODER.encode(&[text]).ok()?.pop()
    });
    let (lexicon, before) = (lexicon.unwrap(), calls.load(Ordering::Relaxed));
    assert_eq!(lexicon.fit("macbook", "laptop").basis, Basis::Embedding);
    assert_eq!(lexicon.fit("macbook", "banana").basis, Basis::None);
    assert_eq!(calls.load(Ordering::Relaxed), before + 1);
}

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
