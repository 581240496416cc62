//! Trains and tests the dependency parser, on treebanks and on generated commands.

mod accuracy;
mod commands;
mod network;
mod optimise;
mod treebank;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use ostend_networks::parser::Parser;

pub use accuracy::Accuracy;

/// What to train on, and for how long.
pub struct Options {
    /// CoNLL-U files.
    pub treebanks: Vec<PathBuf>,
    /// The grammar that commands are generated from; `None` means the built-in English one.
    pub commands: Option<PathBuf>,
    /// Passes over the data. The shipped model had [`EPOCHS`].
    pub epochs: usize,
    /// Seeds the weights, the commands and the order.
    pub seed: u64,
    /// Where to write the model.
    pub out: PathBuf,
}

/// The number of epochs that the shipped model was trained for.
pub const EPOCHS: usize = 40;

/// Trains a parser and writes it to `options.out`. `progress` gets a line for each epoch.
pub fn train(options: &Options, progress: &mut dyn FnMut(&str)) -> Result<()> {
    ensure!(!options.treebanks.is_empty(), "no treebank to train on");
    let treebanks: Vec<_> = options.treebanks.iter().map(|path| treebank::read(path)).collect::<Result<_, _>>()?;
    let grammar = match &options.commands {
        Some(path) => commands::Grammar::read(path)?,
        None => commands::Grammar::english(),
    };
    optimise::fit(&treebanks, &grammar, options, progress)
}

/// Scores a parser on a CoNLL-U file.
pub fn test(parser: &Parser, treebank: &Path) -> Result<Accuracy> {
    Ok(accuracy::measure(parser, &treebank::read(treebank)?))
}

/// The words of each sentence of a CoNLL-U file.
pub(crate) fn sentences_of(treebank: &Path) -> Result<Vec<String>> {
    Ok(treebank::read(treebank)?.iter().map(treebank::Sentence::text).collect())
}
