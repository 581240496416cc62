//! No output destroys a file, and none is left unfinished.

mod common;

use common::Folder;

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let folder = Folder::new();
    folder.write("page.html", "<!doctype html><title>Mine</title>");
    folder.write("bag.labels.jsonl", r#"{"stamp": 1790000000.0, "expect": {}}"#);
    folder.write("settings.yaml", "language: en\n");
    let mut lines = vec![
        ("cups.jsonl", "eval --csv cups.jsonl demo.jsonl".to_owned()),
        ("settings.yaml", "eval cups.jsonl --config settings.yaml --csv settings.yaml".into()),
        ("bag.labels.jsonl", "eval cups.jsonl --csv bag.labels.jsonl".into()),
        ("bag.labels.jsonl", "simulate bag".into()),
        ("cups.jsonl", "simulate cups.jsonl".into()),
        ("kitchen.yaml", "calibrate cups.jsonl --out kitchen.yaml".into()),
        ("page.html", "demo --report page.html".into()),
    ];
    for model in
        ["pointing", "machine", "parser", "roles", "reader --requests", "paper", "lexicon", "verbs", "vectors ."]
    {
        lines.push(("cups.jsonl", format!("train {model} cups.jsonl --out ./cups.jsonl")));
    }
    for (file, line) in lines {
        let before = folder.read(file);
        folder.fails(&line, &[file, "will not overwrite"]);
        assert_eq!(folder.read(file), before, "{line}");
    }
    assert!(!folder.path("bag").exists());
}

#[test]
fn an_earlier_output_of_the_same_kind_is_replaced() {
    let folder = Folder::new();
    let mut tables = Vec::new();
    for count in [1, 2] {
        folder.text(&format!("simulate trials.jsonl --count {count}"));
        folder.text(&format!("simulate bag --count {count}"));
        folder.text("eval trials.jsonl bag --csv rows.csv --report page.html");
        std::fs::remove_dir_all(folder.path("bag")).unwrap();
        tables.push(folder.read("rows.csv").lines().count());
    }
    assert_eq!(tables, [3, 5]);

    folder.write("trials.jsonl", folder.read("trials.jsonl") + &folder.read("cups.jsonl"));
    folder.fails("simulate trials.jsonl", &["will not overwrite"]);
}

#[test]
fn each_shipped_model_is_known_for_its_kind_and_for_no_other() {
    let (folder, models) = (Folder::new(), std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../models"));
    let kinds = [
        ("pointing", "pointing.json"),
        ("machine", "machine.json"),
        ("parser", "parser-it.safetensors"),
        ("reader --requests", "reader-it.safetensors"),
        ("roles", "roles-it.bin"),
        ("paper", "paper.safetensors"),
        ("lexicon", "words/en/wordnet.bin"),
        ("verbs", "words/en/deeds.tsv"),
        ("vectors absent", "words/en/vectors.bin"),
    ];
    for (index, (_, file)) in kinds.iter().enumerate() {
        std::fs::copy(models.join(file), folder.path("model")).unwrap();
        let train = |offset: usize| format!("train {} absent --out model", kinds[(index + offset) % kinds.len()].0);
        let own = folder.command(&train(0)).output().unwrap();
        assert!(!String::from_utf8_lossy(&own.stderr).contains("overwrite"), "{file}");
        folder.fails(&train(1), &["will not overwrite"]);
    }
}

#[test]
fn files_are_finished_though_nobody_reads_the_output() {
    let folder = Folder::new();
    for line in
        ["replay cups.jsonl --record bag --report a.html", "eval cups.jsonl --csv b.csv", "demo --report c.html"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert!(folder.command(line).stdout(writer).status().unwrap().success());
    }
    assert_eq!(folder.json("replay bag").len(), folder.json("replay cups.jsonl").len());
    assert!(["a.html", "b.csv", "c.html"].iter().all(|name| !folder.read(name).is_empty()));
}

#[cfg(unix)]
#[test]
fn a_table_may_go_to_standard_output() {
    assert!(Folder::new().text("eval cups.jsonl --csv /dev/stdout").contains("\ninput,case,turn,"));
}

#[test]
fn an_output_that_was_edited_is_kept() {
    let (table, cases, labels) =
        ("eval cups.jsonl --csv rows.csv", "simulate a.jsonl --count 1", "simulate bag --count 1");
    let edits = [
        (table, "rows.csv", "\n", ",seen\n"),
        (table, "rows.csv", ",true,", ",false,"),
        (cases, "a.jsonl", "\"text\":\"", "\"text\":\"please "),
        (labels, "bag.labels.jsonl", "\"referent\":\"", "\"referent\":\"other "),
    ];
    for (line, file, old, new) in edits {
        let folder = Folder::new();
        folder.text(line);
        let _only_if_there = std::fs::remove_dir_all(folder.path("bag"));
        let edited = folder.read(file).replace(old, new);
        // Some editors write into the file, and some put a new one in its place.
        for _ in 0..2 {
            folder.write(file, &edited);
            folder.fails(line, &[file, "will not overwrite"]);
            assert_eq!(folder.read(file), edited);
            std::fs::remove_file(folder.path(file)).unwrap();
        }
    }
}

/// Runs a command that can write no file beyond one block, as on a full disk.
#[cfg(unix)]
fn fails_for_space(folder: &Folder, line: &str) {
    let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {line}");
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_ostend")]).current_dir(folder.path(".")).output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && stderr.contains("File too large"), "{line}: {stderr}");
}

#[cfg(unix)]
#[test]
fn a_full_disk_changes_nothing_and_the_command_can_be_run_again() {
    let folder = Folder::new();
    folder.text("simulate bag --count 4");
    let first = folder.read("bag.labels.jsonl").lines().next().unwrap().to_owned();
    folder.write("bag.labels.jsonl", &first);
    let lines = ["label bag", "simulate more --count 1", "replay cups.jsonl --record again", "demo --report page.html"];
    let names = || std::fs::read_dir(folder.path(".")).unwrap().count();
    let before = names();
    lines.iter().for_each(|line| fails_for_space(&folder, line));
    assert_eq!((names(), folder.read("bag.labels.jsonl")), (before, first));
    lines.iter().for_each(|line| drop(folder.text(line)));
    assert_eq!(folder.read("bag.labels.jsonl").lines().count(), 4);
}

#[test]
fn a_replay_that_fails_leaves_no_recording() {
    let folder = Folder::new();
    folder.write("notes.mcap", "no recording");
    folder.fails("replay notes.mcap --record again", &["notes.mcap"]);
    assert!(!folder.path("again").exists());
}
