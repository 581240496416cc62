//! The demo, and the headline sentence in it.

mod common;

use common::Folder;
use serde_json::json;

#[test]
fn the_demo_resolves_asks_and_reports_what_is_absent() {
    let lines = Folder::new().json("demo");
    let turns: Vec<_> = lines.iter().map(|line| json!([line["status"], line["referent"]])).collect();
    assert_eq!(
        json!(turns),
        json!([["resolved", "ball2"], ["ambiguous", null], ["resolved", "mug1"], ["not_found", null]])
    );
}

#[test]
fn the_demo_shows_every_stage() {
    let text = Folder::new().text("demo");
    for stage in ["scene", "vive", "pointing", "language", "resolver", "response"] {
        assert!(text.contains(&format!("\n  {stage} ")), "no {stage} in {text}");
    }
    assert!(text.contains("hammer  name  nothing fits"), "{text}");
}

#[test]
fn without_pointing_the_words_alone_leave_a_question() {
    let folder = Folder::new();
    assert_eq!(folder.json("replay demo.jsonl --no-pointing")[0]["status"], "ambiguous");
    assert_eq!(folder.json("replay cups.jsonl --no-pointing")[2]["status"], "ambiguous");
}

#[test]
fn the_help_lists_research_commands_under_lab() {
    let folder = Folder::new();
    let (help, lab) = (folder.text("--help"), folder.text("lab --help"));
    assert!(help.contains("  resolve ") && help.contains("  lab ") && !help.contains("round-trip"), "{help}");
    assert!(lab.contains("round-trip"), "{lab}");
    assert!(!folder.text("lab export cups.jsonl").is_empty());
}
