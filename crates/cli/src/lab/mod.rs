//! `ostend lab`: the commands for research.

mod bench;
mod export;
mod las;
mod round_trip;
mod transcripts;

use anyhow::Result;
use ostend_pipeline::Config;

use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Lab {
    /// Describe every object of some scenes in words, and count the descriptions that resolve back to it
    RoundTrip(round_trip::Args),
    /// Print how people referred to things in case files or recordings, as instruction-tuning data
    Export(export::Args),
    /// Compare the commands in what a recogniser heard with those in what was said
    Transcripts(transcripts::Args),
    /// Score the dependency parser on treebanks
    Las(las::Args),
    /// Time each stage on case files
    Bench(bench::Args),
}

impl Lab {
    pub fn run(self, config: Config, output: Output) -> Result<()> {
        match self {
            Self::RoundTrip(args) => round_trip::run(&args, config, output),
            Self::Export(args) => export::run(&args, config),
            Self::Transcripts(args) => transcripts::run(&args, config, output),
            Self::Las(args) => las::run(&args, &config, output),
            Self::Bench(args) => bench::run(&args, config, output),
        }
    }
}
