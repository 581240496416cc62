//! The `ostend` command: runs the stages on files, with no ROS installed.

mod calibrate;
mod demo;
mod describe;
mod dialogue;
mod download;
mod engine;
mod eval;
mod folds;
mod guard;
mod inputs;
mod lab;
mod label;
mod listen;
mod marking;
mod output;
mod paper;
mod parallel;
mod parse;
mod participants;
mod pool;
mod recorded;
mod replay;
mod report;
mod reporting;
mod reports;
mod resolve;
mod roles;
mod see;
mod setting;
mod settings_choice;
mod show;
mod simulate;
mod spoken;
mod table;
mod train;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::lab::Lab;
use crate::output::Output;
use crate::settings_choice::SettingsArgs;

/// Tells a robot which object a person means, from their words and their pointing.
#[derive(Parser)]
#[command(name = "ostend", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object a line, and nothing else, on standard output
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    settings: SettingsArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Replay a small simulated recording and show what every stage does
    Demo(reporting::ReportArgs),
    /// Resolve one sentence in a scene, or hold a dialogue on standard input
    Resolve(resolve::Args),
    /// Hold a spoken dialogue in a scene, from a microphone, a WAV file or standard input
    Listen(listen::Args),
    /// Find the table and the things on it in a depth camera's frame
    See(see::Args),
    /// Give words and a gesture that single an object out
    Describe(describe::Args),
    /// Print a sentence's reasoning steps and its dependency tree, in CoNLL-U
    Parse {
        /// The sentence
        text: String,
    },
    /// Run a case file or a rosbag2 recording
    Replay(replay::Args),
    /// Run case files or recordings, and score them against their labels
    Eval(eval::Args),
    /// Write a label file to fill in for a recording, or check and extend the one that it has
    Label(label::Args),
    /// Write simulated, labelled trials of pointing and speaking, as a recording or a case file
    Simulate(simulate::Args),
    /// Fit one person's pointing from gestures at known targets, or find the tracker's frame
    Calibrate(calibrate::Args),
    /// Rebuild a model
    #[command(subcommand)]
    Train(train::Model),
    /// Fetch a large public model
    #[command(subcommand)]
    Download(download::Model),
    /// Tools for research: measure the parts, and export data
    #[command(subcommand)]
    Lab(Lab),
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Err(error) if !output::is_closed_pipe(&error) => {
            output::note(format!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(cli: Cli) -> Result<()> {
    let settings = cli.settings.read()?;
    let config = settings.asked.clone();
    let output = Output { json: cli.json, outlives_reader: false };
    match cli.command {
        Command::Demo(report) => demo::run(&report, config, output),
        Command::Resolve(args) => resolve::run(args, config, output),
        Command::Listen(args) => listen::run(args, config, output),
        Command::See(args) => see::run(&args, config, output),
        Command::Describe(args) => describe::run(args, config, output),
        Command::Parse { text } => parse::run(&text, &config, output),
        Command::Replay(args) => replay::run(&args, &settings, output),
        Command::Eval(args) => eval::run(&args, &settings, output),
        Command::Label(args) => label::run(&args, &settings, output),
        Command::Simulate(args) => simulate::run(&args, &config, output),
        Command::Calibrate(args) => calibrate::run(args, &settings, output),
        Command::Lab(tool) => tool.run(config, output),
        Command::Train(model) => train::run(model, config, output),
        Command::Download(model) => download::run(model, config, output),
    }
}
