//! `--method paper` and `ostend train paper`: the published method.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ostend_cases::{Case, read_cases};
use ostend_sim::Task;
use ostend_train::paper::{Paper, Schedule, Weights};

use crate::engine::Engine;
use crate::output::note;

/// The seed of the simulated trials that are trained on. Test on another.
const SEED: u64 = 1;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Method {
    /// Ostend's own
    Ostend,
    /// That of Jain and others, as published: the baseline
    Paper,
}

#[derive(clap::Args)]
pub struct MethodArgs {
    /// Whose method finds the object [default: ostend]
    #[arg(long, ignore_case = true)]
    method: Option<Method>,
    /// Weights made by `ostend train paper`, in place of the shipped ones
    #[arg(long, value_name = "FILE")]
    paper_weights: Option<PathBuf>,
}

impl MethodArgs {
    pub fn apply(&self, mut engine: Engine) -> Result<Engine> {
        if self.method == Some(Method::Paper) {
            let weights = self.paper_weights.as_deref().map_or_else(|| Ok(Weights::builtin()), Weights::read)?;
            engine.paper = Some(Paper::new(&engine.config, &engine.models, weights)?);
        } else {
            ensure!(self.paper_weights.is_none(), "--paper-weights needs --method paper");
        }
        Ok(engine)
    }
}

#[derive(clap::Args)]
pub struct TrainArgs {
    /// Cases with an `expect.referent`, to train on beside the simulated ones
    cases: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// How many simulated trials with household objects to use
    #[arg(long, value_name = "N", default_value_t = 5000)]
    simulated: usize,
    /// Passes over the data
    #[arg(long, default_value_t = Schedule::default().epochs)]
    epochs: NonZeroUsize,
    /// Adam's learning rate
    #[arg(long, value_name = "RATE", default_value_t = Schedule::default().learning_rate)]
    learning_rate: f64,
    /// How many samples make a step
    #[arg(long, value_name = "N", default_value_t = Schedule::default().batch)]
    batch: NonZeroUsize,
}

/// Returns the file written.
pub fn train(args: TrainArgs, engine: &Engine) -> Result<PathBuf> {
    let TrainArgs { cases, out, simulated, epochs, learning_rate, batch } = args;
    let own = cases.iter().map(|path| read_cases(path)).collect::<Result<Vec<Vec<Case>>, _>>()?;
    let cases = own.into_iter().flatten().chain(ostend_sim::cases(&Task::default(), SEED).take(simulated));
    let schedule = Schedule { epochs, learning_rate, batch };
    ostend_train::paper::train(&engine.config, &engine.models, cases, schedule, note)?.save(&out)?;
    Ok(out)
}
