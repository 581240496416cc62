//! `ostend label`: a line to fill in for each utterance of a recording that has no label yet.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use ostend_cases::{match_labels, read_labels};
use ostend_core::Object;
use serde_json::json;

use crate::dialogue::Reply;
use crate::engine::{Ablation, is_recording};
use crate::marking::{WithUnmatched, located, stamps, warn_unmatched};
use crate::output::Output;
use crate::settings_choice::Settings;
use crate::show;

#[derive(clap::Args)]
pub struct Args {
    /// A recording's folder, .mcap or .db3; its labels go to NAME.labels.jsonl beside it
    #[arg(value_name = "BAG")]
    recording: PathBuf,
}

pub fn run(Args { recording }: &Args, settings: &Settings, output: Output) -> Result<()> {
    ensure!(is_recording(recording), "{}: not a recording's folder, .mcap or .db3", recording.display());
    let path = ostend_wire::bag::labels_path(recording);
    let labels = if path.exists() { read_labels(&path)? } else { Vec::new() };
    let mut chosen = settings.for_input(recording)?;
    // Only the people's words are wanted.
    chosen.config.response.model_url.clear();
    let (replies, _) = chosen.engine(Ablation::default())?.replies_to_recording(recording)?;

    let (labels, unmatched) = match_labels(labels, &stamps(&replies));
    let mut blanks = Vec::new();
    for (reply, label) in replies.iter().zip(labels) {
        match label {
            Some(label) => drop(located(label.expect, reply)),
            None => blanks.push(blank(reply)),
        }
    }
    warn_unmatched(&path, &unmatched);
    ostend_core::files::append_lines(&path, &blanks)?;
    let (added, utterances) = (blanks.len(), replies.len());
    let line = json!({"wrote": path.to_string_lossy(), "utterances": utterances, "added": added});
    let summary = WithUnmatched { line, unmatched: &unmatched };
    output.print(&summary, || vec![format!("{}: added {added} of {utterances} utterances to fill in", path.display())])
}

/// It lists the objects but not Ostend's guess, which would sway whoever fills it in.
fn blank(Reply { answer, scene, .. }: &Reply) -> String {
    let entry = |object: &Object| format!("{}: {} {}", object.id, object.caption(), show::position(&object.position));
    let notes = json!({"objects": scene.objects.iter().map(entry).collect::<Vec<_>>()});
    let (stamp, text) = (answer.stamp, json!(answer.text));
    format!(r#"{{"stamp": {stamp}, "text": {text}, "expect": {{"referent": null}}, "notes": {notes}}}"#)
}
