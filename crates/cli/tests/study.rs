//! From participants' recordings to a table and pooled figures, with the settings that they were made with.

mod common;

use std::collections::HashMap;
use std::sync::Arc;

use common::Folder;
use ostend_cases::{append_labels, read_scene};
use ostend_core::{Event, ObservedColor, SceneGraph, Stage, Utterance};
use ostend_pipeline::Config;
use ostend_sim::{Plan, Study, Venue};
use ostend_wire::bag::Writer;
use ostend_wire::{Codec, Topic};
use serde_json::{Value, json};

const KEPT: &str = "run/ostend_settings.yaml";

fn rows(folder: &Folder, name: &str) -> Vec<HashMap<String, String>> {
    let mut table = csv::Reader::from_path(folder.path(name)).expect("a table");
    table.deserialize().collect::<Result<_, _>>().expect("whole rows")
}

fn warnings(folder: &Folder, line: &str) -> String {
    let output = folder.command(line).output().expect("the binary runs");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stderr).into()
}

fn speech(stamp: f64, text: &str) -> Event {
    Event::Speech(Utterance { stamp, text: text.into(), ..Utterance::default() })
}

/// Writes the recording `run`, as an earlier release did: the kitchen, and a sentence every ten seconds from 110 on.
fn record(folder: &Folder, turns: &[(&str, Value)]) -> anyhow::Result<()> {
    let mut writer = Writer::create(&folder.path("run"), "world", &Config::default().topics)?;
    writer.write(100.0, &Event::Objects(read_scene(&folder.path("kitchen.yaml"))?.observations(100.0)));
    let mut labels = Vec::new();
    for (stamp, (text, label)) in (110..).step_by(10).map(f64::from).zip(turns) {
        writer.write(stamp, &speech(stamp, text));
        let mut label = label.clone();
        label["stamp"] = stamp.into();
        labels.push(label.to_string());
    }
    folder.write("run.labels.jsonl", labels.join("\n"));
    Ok(writer.finish()?)
}

#[test]
fn three_recorded_participants_are_pooled_and_each_is_left_out_of_the_pointing_model() {
    let folder = Folder::new();
    (1..=3).for_each(|seed| drop(folder.text(&format!("simulate p{seed} --seed {seed} --count 8"))));
    let lines = folder.json("eval p1 p2 p3 --pool --csv turns.csv");
    let (each, pooled) = (&lines[..3], &lines[3]);
    let figure = |line: &Value| line["referent"].as_f64().unwrap();
    assert_eq!(pooled["n"], 24);
    assert!((figure(pooled) - each.iter().map(figure).sum::<f64>() / 3.0).abs() < 1e-9, "{pooled}");
    for (own, line) in pooled["pooled"].as_array().unwrap().iter().zip(each) {
        assert_eq!([&own["person"], &own["n"], &own["referent"]], [&line["input"], &line["n"], &line["referent"]]);
    }
    let [low, high]: [f64; 2] = serde_json::from_value(pooled["intervals"]["referent"].clone()).unwrap();
    assert!(low < figure(pooled) && figure(pooled) <= high + 1e-9 && high - low > 13.0, "{pooled}");
    let shipped = rows(&folder, "turns.csv");
    assert_eq!([0, 8, 16].map(|row| shipped[row]["person"].as_str()), ["p1", "p2", "p3"]);
    let is_aimed = |row: &&HashMap<String, String>| row["gestures"] != "0" && row["pointed_at"].starts_with("floor/");
    assert!(shipped.iter().filter(is_aimed).count() >= 12, "{shipped:?}");

    let text = folder.text("eval p1 p2 p3 --pool --leave-out person --csv refitted.csv");
    assert!(text.contains("\npooled people=3 n=24, with 95% intervals\n  referent="), "{text}");
    let refitted = rows(&folder, "refitted.csv");
    assert!(refitted.iter().zip(&shipped).any(|(own, other)| own["confidence"] != other["confidence"]));
    assert!(refitted.iter().filter(|row| row["right"] == "true").count() >= 16, "{refitted:?}");

    // Were the other recording of the same person used, there would be gestures enough.
    for name in ["p1.labels.jsonl", "p2.labels.jsonl"] {
        folder.write(name, folder.read(name).replace("}}", r#"},"notes":{"person":"ann"}}"#));
    }
    folder.fails("eval p1 p2 p3 --leave-out person", &["with person ann left out", "a fit needs 10"]);
    folder.fails("eval p1 p2 --leave-out person", &["p1", "other participants"]);
    folder.fails("eval p1 p3 p1/metadata.yaml --pool", &["given twice"]);
    folder.fails("eval p1 p3 --leave-out layout", &["p1", "case file"]);
    folder.write("p1.labels.jsonl", folder.read("p1.labels.jsonl").replacen("ann", "bob", 1));
    folder.fails("eval p1 p3 --pool", &["ann and bob"]);
}

#[test]
fn a_study_at_a_table_is_scored_from_what_it_recorded() {
    let (folder, config) = (Folder::new(), Config::default());
    let kitchen = read_scene(&folder.path("kitchen.yaml")).unwrap();
    let plan = Plan { venue: Venue::Table(vec!["apple".into()]), seed: 0, trials: 2, person: "p07".into() };
    let mut study = Study::new(plan, &config).unwrap();
    let mut writer = Writer::create(&folder.path("run"), "world", &config.topics).unwrap();
    writer.keep_settings(config.to_keep()).unwrap();
    let mut said = ["um, sorry, what do I do?", "pick up the apple", "pick up the bowl"].into_iter();
    let mut shown: Option<Arc<SceneGraph>> = None;
    for now in (100..120).map(f64::from) {
        let words = study.prompt().and_then(|_| said.next()).map(|text| speech(now, text));
        for event in [Event::Objects(kitchen.observations(now))].into_iter().chain(words).chain([Event::Timeout]) {
            let mut out = Vec::new();
            writer.write(now, &event);
            study.handle(now, &event, &mut out);
            if let (Some(Event::SceneGraph(table)), None) = (out.pop(), &shown) {
                shown = Some(table);
            }
        }
    }
    writer.finish().unwrap();
    append_labels(&folder.path("run.labels.jsonl"), study.labels()).unwrap();

    assert!(warnings(&folder, "eval run --csv turns.csv").contains("passed over as no request, and not scored: 1"));
    let rows = rows(&folder, "turns.csv");
    let cells: Vec<_> = rows.iter().map(|row| ["person", "expected_referent", "right"].map(|key| &row[key])).collect();
    assert_eq!(cells, [["p07", "", ""], ["p07", "apple", "true"], ["p07", "apple", "false"]]);

    let mut codec = Codec::new("world", &config.topics);
    let drawn = codec.encode_table(&shown.unwrap(), Some("apple"), "ask for this one");
    let read = codec.decode(Topic::Objects, "visualization_msgs/msg/MarkerArray", &drawn, 100.0).unwrap();
    let Some(Event::Objects(boxes)) = read else { panic!("{read:?}") };
    let green = boxes.objects.iter().filter(|drawn| drawn.color == Some(ObservedColor::Rgb([0.2, 1.0, 0.2])));
    let [solid, caption] = Vec::from_iter(green.map(|drawn| drawn.pose.position))[..] else { panic!("{boxes:?}") };
    assert!(solid == kitchen.object("apple").unwrap().position && caption.xy() == solid.xy() && caption.z > solid.z);
}

#[test]
fn the_table_has_the_reason_the_wait_and_the_notes_and_an_ignored_request_is_not_right() {
    let folder = Folder::new();
    let turns = [
        ("pick up the apple", json!({"expect": {"referent": "apple"}, "notes": "=hesitated, \"twice\"\nthen spoke"})),
        ("pick up the apple", json!({"expect": {}, "notes": {"objects": ["apple"], "block": 2}})),
        ("she wants the apple", json!({"expect": {"referent": "apple"}, "notes": {"objects": []}})),
        ("she wants the apple", json!({"expect": {"referent": "apple", "status": "no_reference"}})),
    ];
    record(&folder, &turns).unwrap();
    assert_eq!(folder.json("eval run --csv turns.csv")[0]["referent"], 100.0);
    let rows = rows(&folder, "turns.csv");
    let column = |name: &str| Vec::from_iter(rows.iter().map(|row| row[name].as_str()));
    assert_eq!(column("right"), ["true", "", "false", "true"]);
    assert_eq!(column("notes"), ["'=hesitated, \"twice\"\nthen spoke", r#"{"block":2}"#, "", ""]);
    assert!(rows[0]["reason"].is_empty() && rows[2]["reason"].starts_with("not_a_request: "), "{rows:?}");
    assert_eq!(column("gestures"), ["0"; 4]);
    assert!(column("wait_s").iter().all(|wait| (0.0..=0.5).contains(&wait.parse::<f64>().unwrap())), "{rows:?}");
}

#[test]
fn the_wait_ends_when_the_robot_responds_and_not_with_the_next_message() {
    let folder = Folder::new();
    let label = json!({"expect": {"referent": "apple"}});
    record(&folder, &[("put the apple on the", label.clone()), ("pick up the apple", label)]).unwrap();
    folder.text("eval run --csv turns.csv");
    let wait: f64 = rows(&folder, "turns.csv")[0]["wait_s"].parse().unwrap();
    assert_eq!(wait, Config::default().resolver.rest_wait);
}

#[test]
fn a_table_of_an_earlier_release_is_replaced() {
    let folder = Folder::new();
    let old = "input,case,turn,stamp,text,status,action,referent,best_guess,confidence,destination_object,destination,\
        say,expected_status,expected_referent,expected_destination_object,expected_destination,right";
    ostend_core::files::write_whole(&folder.path("turns.csv"), |file| writeln!(file, "{old}")).unwrap();
    folder.text("eval cups.jsonl --csv turns.csv");
    assert!(folder.read("turns.csv").starts_with(&format!("{old},reason,")));
}

#[test]
fn a_recording_is_scored_with_the_settings_that_it_was_made_with_or_says_that_it_is_not() {
    let folder = Folder::new();
    folder.write("words.yaml", "");
    let settings = "{resolver: {confirm: always}, topics: {speech: chatter}, vocabulary: [words.yaml], \
        response: {model_url: 'http://ann:secret@127.0.0.1:9'}, speech: {player: [play, --token=secret]}}";
    folder.write("made.yaml", settings);
    folder.text("simulate run --count 2 --config made.yaml");
    let kept = folder.read(KEPT);
    assert!(!kept.contains("secret") && kept.contains("/words.yaml\"]"), "{kept}");

    assert_eq!(folder.json("eval run")[0]["acted"], 0.0);
    let said = warnings(&folder, "replay run/run_0.mcap");
    assert!(said.contains(r#"resolver.confirm is "always""#) && !said.contains("warning"), "{said}");

    folder.write("other.yaml", "resolver: {confirm: unsure}");
    let line = folder.json("eval run --config other.yaml").remove(0);
    assert!(line["acted"] != 0.0 && line["changed_settings"] == json!(["resolver.confirm"]), "{line}");
    let said = warnings(&folder, "label run --config other.yaml");
    assert!(said.contains(r#"other settings: resolver.confirm is "unsure" and was "always""#), "{said}");
    let output = folder.command("replay run --no-kept-settings").output().unwrap();
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("no topic /speech"));

    folder.text("simulate plain --count 1");
    assert!(warnings(&folder, "eval plain run --pool").contains("run and plain are scored with different settings"));
    folder.text("replay run --record again");
    assert_eq!(folder.read("again/ostend_settings.yaml"), kept);
}

#[test]
fn kept_settings_name_no_server_and_damaged_ones_can_be_passed_over() {
    let folder = Folder::new();
    record(&folder, &[("pick up the cup", json!({"expect": {"status": "ambiguous"}}))]).unwrap();
    assert_eq!(warnings(&folder, "eval run"), "");
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    folder.write(KEPT, format!("response.model_url: http://{}", server.local_addr().unwrap()));
    assert_eq!(folder.json("eval run")[0]["status"], 100.0);
    assert!(server.accept().is_err());

    folder.write(KEPT, "resolver.act_threshold: high");
    folder.fails("eval run", &[KEPT, "act_threshold", "--no-kept-settings"]);
    assert!(warnings(&folder, "eval run --no-kept-settings").contains("are not known"));
}
