//! `ostend calibrate`: fits one person's pointing, or finds the tracker's frame.

pub mod examples;
mod frame;
mod gain;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use ostend_cases::read_cases;
use ostend_pipeline::{Config, Models, StageKind};
use serde_json::json;

use crate::engine::is_recording;
use crate::guard::POINTING_MODEL;
use crate::output::{Output, note};
use crate::settings_choice::Settings;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct Args {
    #[command(subcommand)]
    other: Option<Other>,
    /// A case file or recording of one person. Each turn's last gesture points at its labelled referent or, in a
    /// recording with no labels, at the object that its words name
    #[arg(required = true)]
    input: Option<PathBuf>,
    /// Where to write the model [default: pointing.json, unless that is another model]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Other {
    /// Find where the tracker's frame is in the world, from four or more touched points
    Frame(frame::Args),
    /// Measure what calibration and adaptation gain for people who were left out of the model's fit
    Gain(gain::Args),
}

pub fn run(args: Args, settings: &Settings, output: Output) -> Result<()> {
    match (args.other, args.input) {
        (Some(Other::Frame(args)), _) => frame::run(&args, &settings.asked, output),
        (Some(Other::Gain(args)), _) => gain::run(&args, &settings.asked, output),
        (None, input) => {
            let input = input.context("no input was given")?;
            fit_person(&input, args.out.as_deref(), &settings.for_input(&input)?.config, output)
        }
    }
}

fn fit_person(input: &Path, named: Option<&Path>, config: &Config, output: Output) -> Result<()> {
    let out = named.unwrap_or(Path::new("pointing.json"));
    POINTING_MODEL.check(out)?;
    let models = Models::load_for(config, &[StageKind::Pointing])?;
    let examples = if is_recording(input) {
        examples::of_recording(input, config)?
    } else {
        examples::of_cases(&read_cases(input)?, config)?
    };
    let prior = models.pointing().expect("it was just loaded");
    let fit = ostend_pointing::calibrate(prior, &examples).map_err(|cause| anyhow!("{}: {cause}", input.display()))?;
    let (model, before, after) = (fit.model.to_json(), fit.error_before.to_degrees(), fit.error_after.to_degrees());
    if let Ok(old) = std::fs::canonicalize(out) {
        let refusal = format!("{}: will not overwrite it", out.display());
        let is_in_use = std::fs::canonicalize(&config.pointing.model).is_ok_and(|in_use| in_use == old);
        ensure!(!is_in_use || after < before, "{refusal}, since the fit is no better; record more gestures");
        let is_the_same = || std::fs::read(&old).is_ok_and(|old| old == model.as_bytes());
        ensure!(
            named.is_some() || is_the_same(),
            "{refusal}, since it may be another person's; name a file with --out"
        );
    }
    POINTING_MODEL.write(out, |file| file.write_all(model.as_bytes()))?;

    if after >= before {
        note("warning: the fit is no better than the model in use; keep that, or record more gestures");
    }
    let line = json!({"gestures": examples.len(), "error_before": fit.error_before, "error_after": fit.error_after, "wrote": out.to_string_lossy()});
    output.print(&line, || {
        vec![
            format!("fitted to {} gestures", examples.len()),
            format!("median error: {before:.1}° before, {after:.1}° after (on gestures left out of the fit)"),
            format!("wrote {}; name it in the setting pointing.model", out.display()),
        ]
    })
}
