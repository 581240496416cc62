//! `ostend simulate`: labelled trials with a simulated person.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use ostend_cases::write_lines;
use ostend_core::{DevicePose, Event, Seconds};
use ostend_pipeline::Config;
use ostend_sim::{Tabletop, Task, Trial};
use ostend_wire::bag::Writer;
use serde_json::Value;

use crate::guard::Kind;
use crate::output::Output;

/// A fixed time, so that a seed always gives the same recording: the start of 2025.
const BEGINNING: Seconds = 1_735_689_600.0;
/// A month, which is some hundred thousand trials.
const LONGEST: Seconds = 30.0 * 24.0 * 3600.0;
/// The time between rooms, in which nothing is tracked.
const BREAK: Seconds = 3.0;

#[derive(clap::Args)]
pub struct Args {
    /// A case file, if it ends in .jsonl; else a new folder for a rosbag2 recording, with NAME.labels.jsonl beside it
    out: PathBuf,
    /// The same seed gives the same trials
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many trials, each in a new room
    #[arg(long, default_value_t = 30, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Write a new folder with one frame of a simulated depth camera, in place of trials
    #[arg(long)]
    camera: bool,
    #[command(flatten)]
    task: Task,
}

pub fn run(args: &Args, config: &Config, output: Output) -> Result<()> {
    if args.camera {
        Tabletop::with(&[&Tabletop::THINGS[..], &Tabletop::arm_at(4)].concat()).write(&args.out)?;
        return output.wrote(&args.out);
    }
    ensure!(config.language == "en", "the simulated person speaks only English, not {:?}", config.language);
    let trials = ostend_sim::trials(&args.task, args.seed).take(args.count as usize);
    if args.out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl")) {
        Kind::SimulatedCases.check(&args.out)?;
        write_lines(&args.out, trials.map(|trial| trial.case()))?;
        output.wrote(&args.out)
    } else {
        record(trials, &args.out, config, output)
    }
}

pub fn is_own_case(case: &Value) -> bool {
    case["notes"]["simulated"] == true && case["id"].as_str().is_some_and(|id| id.starts_with("simulated-"))
}

pub fn is_own_label(label: &Value) -> bool {
    label["stamp"].as_f64().is_some_and(|stamp| (BEGINNING..BEGINNING + LONGEST).contains(&stamp))
}

fn record(trials: impl Iterator<Item = Trial>, folder: &Path, config: &Config, output: Output) -> Result<()> {
    let labels_path = ostend_wire::bag::labels_path(folder);
    if labels_path.exists() {
        Kind::SimulatedLabels.check(&labels_path)?;
    }
    let mut writer = Writer::create_whole(folder, &config.world_frame, &config.topics)?;
    writer.keep_settings(config.to_keep())?;
    let (mut start, mut labels) = (BEGINNING, Vec::new());
    for trial in trials {
        for (now, event) in trial.events(start) {
            let event = match event {
                Event::DevicePose(pose) => Event::DevicePose(DevicePose { frame: config.world_frame.clone(), ..pose }),
                other => other,
            };
            writer.write_plain(now, &event);
        }
        labels.push(trial.label(start));
        start += (trial.duration() + BREAK).ceil();
    }
    // The recording appears last, since a finished one is never replaced.
    writer.flush()?;
    write_lines(&labels_path, labels)?;
    writer.finish()?;
    [folder, &labels_path].into_iter().try_for_each(|path| output.wrote(path))
}
