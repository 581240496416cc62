//! `ostend train roles`, and its cross-validation in `ostend eval --folds`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use ostend_cases::{Case, read_cases};
use ostend_train::roles::Trainer;

use crate::engine::Engine;
use crate::output::note;

/// Fixes which cases share a fold, so that figures can be repeated.
const FOLD_SEED: u64 = 1;

#[derive(clap::Args)]
pub struct Args {
    /// Cases of one language with `expect.frames`, or .hrc files or folders; generated commands are always added
    cases: Vec<PathBuf>,
    /// Where to write the model
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// A grammar to generate commands from, in place of the language's built-in one
    #[arg(long, value_name = "FILE")]
    commands: Option<PathBuf>,
    /// Cases that the model will be tested on, whose words no generated command may have
    #[arg(long, value_name = "CASES")]
    hold_out: Vec<PathBuf>,
}

/// The bytes of a model.
pub fn train(args: &Args, engine: &Engine) -> Result<Vec<u8>> {
    let read = |paths: &[PathBuf]| paths.iter().map(|path| read_cases(path)).collect::<Result<Vec<_>, _>>();
    let (trained, held_out) = (read(&args.cases)?.concat(), read(&args.hold_out)?.concat());
    let cases: Vec<&Case> = trained.iter().chain(&held_out).collect();
    let languages: BTreeSet<&str> = cases.iter().map(|case| language_of(case, engine)).collect();
    ensure!(languages.len() <= 1, "a role model is for one language, but the cases are in {languages:?}");
    let language = languages.first().copied().unwrap_or(&engine.config.language);
    let trainer = Trainer::new(&engine.config, &engine.models, language, &cases, args.commands.as_deref())?;
    trainer.fit(|index| index < trained.len())?.to_bytes().map_err(|cause| anyhow!(cause))
}

/// For each case, an engine whose role model has seen neither it nor any other case with its words.
/// If `by_verb`, it has seen no command at all with the case's first verb.
pub fn cross_validate(
    engine: &Engine,
    cases: &[Case],
    folds: usize,
    by_verb: bool,
    commands: Option<&Path>,
) -> Result<Vec<Arc<Engine>>> {
    let mut engines = BTreeMap::new();
    for language in cases.iter().map(|case| language_of(case, engine)).collect::<BTreeSet<_>>() {
        let (indices, own): (Vec<usize>, Vec<&Case>) =
            cases.iter().enumerate().filter(|(_, case)| language_of(case, engine) == language).unzip();
        let by_words = deal(&own.iter().map(|case| words(case)).collect::<Vec<_>>(), folds, "cases")?;
        let trainer = Trainer::new(&engine.config, &engine.models, language, &own, commands)?;
        let verbs: Vec<_> = (0..own.len()).map(|case| trainer.first_verb(case).filter(|_| by_verb)).collect();
        let fold_of = if by_verb { deal(&verbs, folds, "verbs")? } else { by_words };
        for fold in 0..folds {
            note(format!("{language}: training fold {} of {folds}", fold + 1));
            let mut fitted = engine.clone();
            let left_out = verbs.iter().zip(&fold_of).filter(|(_, of)| **of == fold);
            let left_out: Vec<String> = left_out.filter_map(|(verb, _)| verb.clone()).collect();
            let model = trainer.fit_without(|case| fold_of[case] != fold, &left_out)?;
            fitted.models = fitted.models.with_roles(language, &model.into());
            let fitted = Arc::new(fitted);
            let tested = indices.iter().zip(&fold_of).filter(|(_, of)| **of == fold);
            engines.extend(tested.map(|(&index, _)| (index, Arc::clone(&fitted))));
        }
    }
    Ok(engines.into_values().collect())
}

fn language_of<'a>(case: &'a Case, engine: &'a Engine) -> &'a str {
    case.language.as_deref().unwrap_or(&engine.config.language)
}

fn words(case: &Case) -> Vec<String> {
    case.turns.iter().map(|turn| turn.text.to_lowercase()).collect()
}

/// Each case's fold. Cases with the same key go together.
fn deal(keys: &[impl Ord], folds: usize, what: &str) -> Result<Vec<usize>> {
    let mut distinct: Vec<_> = keys.iter().collect::<BTreeSet<_>>().into_iter().collect();
    ensure!(distinct.len() >= folds, "{folds} folds need as many different {what}, but there are {}", distinct.len());
    fastrand::Rng::with_seed(FOLD_SEED).shuffle(&mut distinct);
    let fold_of: BTreeMap<_, _> = distinct.into_iter().zip((0..folds).cycle()).collect();
    Ok(keys.iter().map(|key| fold_of[key]).collect())
}

#[cfg(test)]
mod tests {
    use ostend_cases::Turn;

    use super::*;

    #[test]
    fn a_sentence_said_twice_is_never_both_trained_and_tested_on() {
        let case = |text: &str| Case { turns: vec![Turn { text: text.into(), ..Turn::default() }], ..Case::default() };
        let cases = ["go", "stop", "Go", "turn"].map(|text| words(&case(text)));
        let folds = deal(&cases, 3, "cases").unwrap();
        assert_eq!(folds[0], folds[2]);
        assert_eq!(folds.iter().collect::<BTreeSet<_>>().len(), 3);
        assert!(deal(&cases, 4, "cases").is_err());
    }
}
