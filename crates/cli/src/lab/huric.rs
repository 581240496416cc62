//! `ostend lab huric`: HuRIC as Ostend reads it, so that another system can be given the same maps and labels.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use ostend_cases::{Element, LabelledFrame, is_huric, read_cases};
use serde_json::{Value, json};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// An .hrc file, or a folder with some
    path: PathBuf,
}

pub fn run(Args { path }: &Args) -> Result<()> {
    ensure!(is_huric(path), "{}: not an .hrc file, or a folder with one", path.display());
    for case in read_cases(path)? {
        for turn in &case.turns {
            let frames: Vec<Value> = turn.expect.frames.iter().flatten().map(with_heads).collect();
            let line = json!({"id": case.id, "language": case.language, "text": turn.text, "objects": case.scene.objects, "frames": frames});
            Output { json: true, outlives_reader: false }.print(&line, Vec::new)?;
        }
    }
    Ok(())
}

/// The case format has no head words.
fn with_heads(frame: &LabelledFrame) -> Value {
    let element = |Element { role, text, entity, head, .. }: &Element| json!({"role": role, "text": text, "entity": entity, "head": head});
    json!({"name": frame.name, "elements": frame.elements.iter().map(element).collect::<Vec<_>>()})
}
