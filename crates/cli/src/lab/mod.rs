//! `ostend lab`: the commands for research.

mod arms;
mod bench;
mod examples;
mod export;
mod hear;
mod huric;
mod las;
mod round_trip;
mod scenes;
mod sight;
mod speak;
mod talk;
mod transcripts;

use anyhow::Result;
use ostend_pipeline::Config;

use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Lab {
    /// Describe every object of some scenes in words, and count the descriptions that resolve back to it
    RoundTrip(round_trip::Args),
    /// Print what the configured speaker says of every object of some scenes, and whether the robot would use it
    Speak(speak::Args),
    /// Print how people referred to things in case files or recordings, as instruction-tuning data
    Export(export::Args),
    /// Print HuRIC's commands with their maps and labels, as JSON
    Huric(huric::Args),
    /// Print the examples that a reader is trained on, as JSON
    Talk(talk::Args),
    /// Compare the commands in what a recogniser heard with those in what was said
    Transcripts(transcripts::Args),
    /// Play each of some sound files to a new dialogue, and print the answers with each word's confidence, as JSON
    Hear(hear::Args),
    /// Score the dependency parser on treebanks
    Las(las::Args),
    /// Time each stage on case files
    Bench(bench::Args),
    /// Time the geometry and the naming of a depth camera's frames
    Sight(sight::Args),
    /// Draw tracked people's pointing into a depth camera's frames as an arm, and score what is taken to be meant
    Arms(arms::Args),
}

impl Lab {
    pub fn run(self, config: Config, output: Output) -> Result<()> {
        match self {
            Self::RoundTrip(args) => round_trip::run(&args, config, output),
            Self::Speak(args) => speak::run(&args, config, output),
            Self::Huric(args) => huric::run(&args),
            Self::Talk(args) => talk::run(args, &config),
            Self::Export(args) => export::run(&args, config),
            Self::Transcripts(args) => transcripts::run(&args, config, output),
            Self::Hear(args) => hear::run(&args, config, output),
            Self::Las(args) => las::run(&args, &config, output),
            Self::Sight(args) => sight::run(&args, config, output),
            Self::Arms(args) => arms::run(&args, config, output),
            Self::Bench(args) => bench::run(&args, config, output),
        }
    }
}
