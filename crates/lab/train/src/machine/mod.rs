//! Trains the state machine on labelled cases and simulated ones: first what names mean, then the gates and attention
//! by cross-entropy on the target, and last the decision to act.

mod bystander;
mod calibrate;
mod chances;
mod example;
mod names;
mod optimise;
mod replay;
mod room_talk;
mod rooms;
mod scenes;
mod speaker;
mod variables;

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use ostend_cases::Case;
use ostend_grounding::Weights;
use ostend_lexicon::Lexicon;
use ostend_pipeline::{Config, Models};
use rayon::prelude::*;

use example::Example;
pub use room_talk::described_rooms;
pub use speaker::simulated_cases;

/// Enough for every concept to come up a few dozen times.
const SIMULATED: usize = 4000;
const ROOMS: usize = 1500;
/// People who describe a room they have turned about in often mean the wrong side. This share is a judgement.
const MISSPOKEN: f64 = 0.1;
/// The shipped weights have seen the simulated cases of this seed, so tests use others.
const SEED: u64 = 1;

/// The weights that training starts from, and stays near where the cases do not say otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// Untrained weights.
    Scratch,
    /// The weights in use.
    Current,
}

/// Weights trained on the turns that have an expected referent, and on simulated cases.
pub fn train(config: &Config, models: &Models, cases: &[&Case], start: Start) -> Result<Weights> {
    Trainer::new(config, models, &[cases.to_vec()])?.fit(start, |_| true)
}

/// Sets of cases that have been read once, to train on any part of them.
pub struct Trainer<'a> {
    lexicon: &'a Arc<Lexicon>,
    current: &'a Weights,
    sets: Vec<Vec<(&'a Case, Example)>>,
    simulated: Vec<Example>,
    rooms: Vec<Example>,
}

impl<'a> Trainer<'a> {
    /// A small set is heard beside a large one, so cases from different settings are best kept apart.
    pub fn new(config: &Config, models: &'a Models, sets: &[Vec<&'a Case>]) -> Result<Self> {
        let (lexicon, current) = models.grounding().context("the resolver is not loaded")?;
        let labelled = |case: &&'a Case| {
            let (case, examples) = (*case, Example::all_of(case, config, models));
            examples.into_iter().filter(|example| example.target.is_some()).map(move |example| (case, example))
        };
        let read: Vec<Vec<_>> = sets.iter().map(|cases| cases.par_iter().flat_map_iter(labelled).collect()).collect();
        ensure!(
            sets.iter().all(Vec::is_empty) || !read.iter().all(Vec::is_empty),
            "no case starts with a command that has an `expect.referent`"
        );
        // The simulated person knows nothing of this robot's frames or furniture.
        let plain = Config::default();
        let examples =
            |cases: Vec<Case>| cases.into_par_iter().flat_map_iter(|case| Example::all_of(&case, &plain, models));
        let simulated = examples(bystander::varied(simulated_cases(SIMULATED, SEED), SEED)).collect();
        let rooms = examples(described_rooms(ROOMS, SEED, MISSPOKEN));
        let rooms = rooms.map(|mut example| {
            example.is_simulated_room = true;
            example
        });
        Ok(Self { lexicon, current, sets: read, simulated, rooms: rooms.collect() })
    }

    /// Weights trained on the cases that `keeps`.
    pub fn fit(&self, start: Start, keeps: impl Fn(&Case) -> bool) -> Result<Weights> {
        let sets = self
            .sets
            .iter()
            .map(|set| set.iter().filter(|(case, _)| keeps(case)).map(|(_, example)| example).collect::<Vec<_>>());
        let real: Vec<Vec<&Example>> = sets.filter(|set| !set.is_empty()).collect();
        let [simulated, rooms] = [&self.simulated, &self.rooms].map(|examples| examples.iter().collect::<Vec<_>>());
        let mut weights = if start == Start::Scratch { Weights::untrained() } else { self.current.clone() };
        names::fit(self.lexicon, &mut weights, &real.concat())?;
        let mut weights = optimise::fit(self.lexicon, weights, &real, &simulated, &rooms)?;
        calibrate::fit(self.lexicon, &mut weights, &real, &[simulated, rooms].concat())?;
        Ok(weights)
    }
}
