//! The dictionary and the table of deeds are rebuilt from WordNet.

use ostend_train::distill::{build_deeds, build_dictionary};

#[test]
#[ignore = "needs Debian's wordnet-base"]
fn the_shipped_dictionary_is_what_the_installed_wordnet_gives() {
    let built = build_dictionary("/usr/share/wordnet".as_ref()).unwrap();
    assert!(built == include_bytes!("../../../../models/words/en/wordnet.bin"), "rebuild it: `ostend train lexicon`");
}

#[test]
#[ignore = "needs Debian's wordnet-base"]
fn the_shipped_deeds_are_what_the_installed_wordnet_gives() {
    let built = build_deeds("/usr/share/wordnet".as_ref()).unwrap();
    assert!(built.found > 0.65 && built.mistaken < 0.25, "{} {}", built.found, built.mistaken);
    assert!(built.text == include_str!("../../../../models/words/en/deeds.tsv"), "rebuild it: `ostend train verbs`");
}

#[test]
fn a_folder_that_is_not_wordnet_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = || build_dictionary(folder.path()).unwrap_err().to_string();
    assert!(refusal().contains("data.noun"));
    assert!(build_deeds(folder.path()).unwrap_err().to_string().contains("data.verb"));
    std::fs::write(folder.path().join("data.noun"), "  1 licence\n00000001 06 n 05 cup 0\n").unwrap();
    assert!(refusal().contains("data.noun: line 2"));
    for file in ["data.noun", "index.noun", "cntlist.rev"] {
        std::fs::write(folder.path().join(file), "").unwrap();
    }
    assert!(refusal().contains("not WordNet 3.0"));
}
