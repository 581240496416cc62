//! Simulating, replaying, recording, labelling and scoring rosbag2 recordings.

mod common;

use common::Folder;
use ostend_cases::read_scene;
use ostend_core::{Event, Utterance};
use ostend_pipeline::Config;
use ostend_wire::bag::Writer;
use serde_json::{Value, json};

/// Writes the recording `run`: the kitchen, and then a sentence every ten seconds from 110 on.
fn record(folder: &Folder, speech_topic: &str, sentences: &[&str]) -> anyhow::Result<()> {
    let mut topics = Config::default().topics;
    topics.speech = speech_topic.into();
    let mut writer = Writer::create(&folder.path("run"), "world", &topics)?;
    writer.write(100.0, &Event::Objects(read_scene(&folder.path("kitchen.yaml"))?.observations(100.0)));
    for (second, text) in (110..).step_by(10).zip(sentences) {
        writer.write(f64::from(second), &Event::Speech(Utterance { text: (*text).into(), ..Utterance::default() }));
    }
    Ok(writer.finish()?)
}

fn field(lines: &[Value], name: &str) -> Value {
    lines.iter().map(|line| line[name].clone()).collect()
}

#[test]
fn a_recording_is_replayed_and_scored_against_the_labels_beside_it() {
    let folder = Folder::new();
    record(&folder, "speech", &["pick up the apple"]).unwrap();
    let lines = folder.json("replay run");
    assert_eq!((field(&lines, "stamp"), field(&lines, "referent")), (json!([110.0]), json!(["apple"])));

    folder.fails("eval run/", &["run.labels.jsonl"]);
    let label = |stamp| format!(r#"{{"stamp": {stamp}, "text": "=1+1", "expect": {{"referent": "apple"}}}}"#);
    folder.write("run.labels.jsonl", [label(109.1), label(110.2)].join("\n"));
    for input in ["run/", "run/.", "run/metadata.yaml"] {
        let line = folder.json(&format!("eval {input} --csv turns.csv")).remove(0);
        assert_eq!(json!([line["input"], line["n"], line["referent"]]), json!(["run", 2, 50.0]));
        assert_eq!(field(line["unmatched"].as_array().unwrap(), "stamp"), json!([109.1]));
    }
    let mut table = csv::Reader::from_path(folder.path("turns.csv")).unwrap();
    let rows: Vec<std::collections::HashMap<String, String>> = table.deserialize().map(Result::unwrap).collect();
    let cells = rows.iter().map(|row| ["text", "status", "expected_referent", "right"].map(|name| &row[name]));
    let expected = [["pick up the apple", "resolved", "apple", "true"], ["'=1+1", "no_utterance", "apple", "false"]];
    assert_eq!(cells.collect::<Vec<_>>(), expected);
}

#[test]
fn objects_reported_together_in_different_frames_are_recorded_each_in_its_own() {
    let (folder, topics) = (Folder::new(), Config::default().topics);
    let mut seen = read_scene(&folder.path("kitchen.yaml")).unwrap().observations(1.0);
    seen.objects[1].frame = "camera".into();
    let mut writer = Writer::create(&folder.path("run"), "world", &topics).unwrap();
    writer.write(1.0, &Event::Objects(seen.clone()));
    writer.write(2.0, &Event::Speech(Utterance::default()));
    writer.finish().unwrap();
    let mut read = Vec::new();
    ostend_wire::bag::read(&folder.path("run"), "world", &topics, |_, event| {
        if let Event::Objects(change) = event {
            assert_eq!(change.clear, read.is_empty());
            read.extend(change.objects);
        }
        anyhow::Ok(())
    })
    .unwrap();
    assert_eq!(read, seen.objects);
}

#[test]
fn a_recording_without_our_topics_is_refused_with_those_that_it_has() {
    let folder = Folder::new();
    record(&folder, "chatter", &["hello"]).unwrap();
    folder.fails("replay run", &["run", "/chatter", "speech"]);
}

#[test]
fn a_label_file_is_started_filled_in_by_id_or_position_and_extended() {
    let folder = Folder::new();
    record(&folder, "speech", &["pick up the apple", "look at the apple", "touch the apple", "hello"]).unwrap();
    assert_eq!(folder.json("label run")[0]["added"], 4);
    folder.fails("eval run", &["expect"]);

    let apple = read_scene(&folder.path("kitchen.yaml")).unwrap().object("apple").unwrap().position;
    let near = format!(r#""referent_position": [{}, {}, {}]"#, apple.x + 0.03, apple.y, apple.z);
    let fills = [r#""referent": "apple""#, &near, r#""referent_position": [9, 9, 9]"#];
    let blank = folder.read("run.labels.jsonl");
    let filled: Vec<_> =
        blank.lines().zip(fills).map(|(line, fill)| line.replace(r#""referent": null"#, fill)).collect();
    folder.write("run.labels.jsonl", filled.join("\n"));
    assert_eq!(folder.json("label run")[0]["added"], 1);
    assert!(folder.read("run.labels.jsonl").starts_with(&filled.join("\n")));
    let line = folder.json("eval run --errors 3").remove(0);
    assert_eq!(
        (&line["n"], field(line["errors"].as_array().unwrap(), "answer")[0]["turn"].clone()),
        (&json!(3), json!(2))
    );
    assert_eq!(line["errors"].as_array().unwrap().len(), 1);
}

#[test]
fn a_simulated_recording_gives_the_same_answers_every_time_and_so_does_a_recording_of_its_replay() {
    let folder = Folder::new();
    folder.text("simulate first/run --seed 1 --count 4");
    folder.text("simulate again/run --seed 1 --count 4");
    folder.fails("simulate first/run", &["first/run", "exists"]);
    let bytes = |name: &str| std::fs::read(folder.path(name).join("run/run_0.mcap")).unwrap();
    assert!(bytes("first") == bytes("again"));

    let answers = folder.json("replay first/run");
    assert_eq!(answers.len(), 4);
    assert_eq!(folder.json("replay first/run --record run"), answers);
    assert_eq!(folder.json("replay run"), answers);

    folder.write("run.labels.jsonl", folder.read("first/run.labels.jsonl"));
    let replayed = folder.json("eval run --errors 4").remove(0);
    assert!(replayed["referent"].as_f64().unwrap() >= 75.0, "{replayed}");
    // Nothing could be resolved with this threshold, so the figures can only be those of the recorded answers.
    folder.write("never.yaml", "resolver: {act_threshold: 1.0}");
    let recorded = folder.json("eval run --recorded --config never.yaml").remove(0);
    assert_eq!([&recorded["referent"], &recorded["acted"]], [&replayed["referent"], &replayed["acted"]]);
    folder.fails("eval first/run --recorded", &["/referent"]);
}

#[test]
fn recorded_cases_follow_each_other_and_many_inputs_are_scored_in_order() {
    let folder = Folder::new();
    folder.text("simulate toys.jsonl --objects toys --count 3");
    let recorded = folder.json("replay toys.jsonl --record run");
    assert_eq!(field(&recorded, "referent"), field(&folder.json("replay toys.jsonl"), "referent"));
    let nanoseconds = |lines: &[Value]| -> Vec<_> {
        lines.iter().map(|line| (line["stamp"].as_f64().unwrap() * 1e9).round()).collect()
    };
    assert_eq!(nanoseconds(&recorded), nanoseconds(&folder.json("replay run")));

    let inputs = "toys.jsonl cups.jsonl demo.jsonl";
    let apart: Vec<_> = inputs.split(' ').flat_map(|input| folder.json(&format!("eval {input} --errors 9"))).collect();
    assert_eq!(folder.json(&format!("eval {inputs} --errors 9")), apart);
}

#[test]
fn lengths_past_a_limit_or_past_the_file_are_refused_in_little_memory() {
    let folder = Folder::new();
    // A header record that claims 500 MB.
    folder.write("claims.mcap", [&b"\x89MCAP0\r\n\x01"[..], &500_000_000u64.to_le_bytes()].concat());
    for (name, megabytes) in [("huge.jsonl", 4000), ("line.jsonl", 250)] {
        std::fs::File::create(folder.path(name)).unwrap().set_len(megabytes << 20).unwrap();
    }
    for (name, cause) in [("claims.mcap", "ended"), ("huge.jsonl", "256 MB"), ("line.jsonl", "16 MB")] {
        let mut capped = std::process::Command::new("sh");
        capped.args(["-c", r#"ulimit -d 200000 && exec "$0" replay "$1""#, env!("CARGO_BIN_EXE_ostend")]);
        let output = capped.arg(folder.path(name)).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && error.contains(name) && error.contains(cause), "{error}");
    }
}
