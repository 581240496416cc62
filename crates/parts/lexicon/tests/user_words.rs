//! A user's word file extends the built-in words.

use ostend_core::Invalid;
use ostend_lexicon::{Basis, Lexicon, Words};

fn extended(yaml: &str) -> Result<Lexicon, Invalid> {
    Lexicon::with_words(&[Words::parse(yaml)?])
}

#[test]
fn new_words_join_the_built_in_kinds() {
    let lexicon = extended("synonyms: {cup: [Tazza], sofa: [divano]}\nkinds: {wrench: [Torq-Master]}").unwrap();
    assert_eq!(lexicon.fit("tazza", "cup").basis, Basis::Synonym);
    assert!(lexicon.fit("tazza", "mug").strength > 0.6);
    assert!(lexicon.fit("divano", "couch").strength > 0.8);
    assert!(lexicon.fit("furniture", "divano").strength > 0.8);
    assert!(lexicon.fit("tool", "torq master").strength > 0.8);
    assert!(lexicon.knows("tazza") && lexicon.is_thing("torq master"));
}

#[test]
fn colours_gain_words_and_shades() {
    let yaml = "colors:\n  red: {words: [rosso]}\n  Coral: {shade_of: pink, rgb: [[255, 127, 80]]}";
    let lexicon = extended(yaml).unwrap();
    assert_eq!((lexicon.color("rosso"), lexicon.color("scarlet")), (Some("red"), Some("red")));
    assert_eq!(lexicon.colors_of_rgb([1.0, 0.5, 0.31])[0].label, "coral");
}

#[test]
fn kinds_that_go_round_in_a_circle_do_no_harm() {
    let lexicon = extended("kinds: {zib: [zob], zob: [zib]}\nsynonyms: {zab: [zub], zub: [zab]}").unwrap();
    assert_eq!(lexicon.fit("zib", "zob").basis, Basis::Kind);
    assert_eq!(lexicon.fit("zab", "zub").basis, Basis::Synonym);
}

#[test]
fn mistakes_are_named() {
    for (yaml, cause) in [
        ("synonym: {cup: [tazza]}", "synonym"),
        ("colors: {coral: {shade_of: pnik}}", "pnik"),
        ("colors: {coral: {said_of: {pink: 3}}}", "0 to 1"),
        ("shapes: {wavy: {said_of: {curly: 1}}}", "curly"),
    ] {
        assert!(extended(yaml).unwrap_err().to_string().contains(cause), "{yaml}");
    }
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{feff}synonyms:\r\n\r\n  CUP: [Tazza]\r\n").unwrap();
    let lexicon = Lexicon::with_words(&[Words::read(file.path()).unwrap()]).unwrap();
    assert_eq!(lexicon.fit("tazza", "cup").basis, Basis::Synonym);
    assert!(extended("# nothing yet\n").is_ok());
}
