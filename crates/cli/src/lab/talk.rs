//! `ostend lab talk`: the examples that `ostend-tuning reader` trains on.

use anyhow::Result;
use fastrand::Rng;
use ostend_pipeline::Config;
use ostend_train::reader::{Example, Talk};

use crate::output::Output;
use crate::train::TalkArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sources: TalkArgs,
    /// How often to go through the marked lines, each time with other fillers and slips
    #[arg(long, default_value_t = 1, value_name = "N")]
    passes: usize,
}

/// A summary, then the examples for validation, whose `pass` is null, and then those of each pass.
pub fn run(Args { sources, passes }: Args, config: &Config) -> Result<()> {
    let (output, mut rng) = (Output { json: true, outlives_reader: false }, Rng::with_seed(sources.seed));
    let mut talk = Talk::read(&config.language, &sources.sources())?;
    talk.add_built_in(&config.language)?;
    output.print(&talk.summary(), Vec::new)?;
    let print = |examples: Vec<Example>, pass: Option<usize>| {
        examples.iter().map(Example::to_json).try_for_each(|mut line| {
            line["pass"] = pass.into();
            output.print(&line, Vec::new)
        })
    };
    print(talk.hold_out(), None)?;
    (0..passes).try_for_each(|pass| {
        let mut examples = talk.pass(&mut rng);
        rng.shuffle(&mut examples);
        print(examples, Some(pass))
    })
}
