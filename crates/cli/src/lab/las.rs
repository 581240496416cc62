//! `ostend lab las`: the parser's accuracy on treebanks.

use std::path::PathBuf;

use anyhow::{Context, Result};
use ostend_pipeline::{Config, Models, StageKind};
use serde_json::json;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// CoNLL-U files
    #[arg(required = true, value_name = "TREEBANK")]
    treebanks: Vec<PathBuf>,
}

pub fn run(args: &Args, config: &Config, output: Output) -> Result<()> {
    let models = Models::load_for(config, &[StageKind::Language])?;
    let parser = models.language().context("no language is loaded")?.parser();
    for path in &args.treebanks {
        let accuracy = ostend_train::parser::test(parser, path)?;
        let line =
            json!({"input": path.to_string_lossy(), "tags": accuracy.tags, "uas": accuracy.uas, "las": accuracy.las});
        output.print(&line, || vec![format!("{} {accuracy}", path.display())])?;
    }
    Ok(())
}
