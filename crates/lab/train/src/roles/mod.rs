//! Trains the role model of one language, on cases labelled with frames and on generated ones.

mod example;
mod generate;
mod mask;
mod optimise;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use ostend_cases::Case;
use ostend_networks::roles::training::{Example, STEM};
use ostend_pipeline::{Config, Models};

pub use ostend_networks::roles::RoleModel;

use generate::Grammar;

/// Enough for each rule of a grammar to come up a few times.
const GENERATED: usize = 4500;
const SEED: u64 = 1;

/// Labelled and generated commands, read once so that several models can be fitted to parts of them.
pub struct Trainer {
    /// For each case, an example for each turn that has frames.
    labelled: Vec<Vec<Example>>,
    generated: Vec<Example>,
}

impl Trainer {
    /// Reads `cases`, which are all in `language`. Commands are generated from the file `grammar`, or else from the
    /// built-in one. None is kept that has the words of any case, so none gives away a case that is left out later.
    pub fn new(
        config: &Config,
        models: &Models,
        language: &str,
        cases: &[&Case],
        grammar: Option<&Path>,
    ) -> Result<Self> {
        let grammar = match grammar {
            Some(path) => Grammar::read(path)?,
            None => Grammar::builtin(language)
                .with_context(|| format!("no grammar of frames is built in for `{language}`"))?,
        };
        let reader =
            models.language_for(Some(language)).with_context(|| format!("the language `{language}` is not loaded"))?;
        let read =
            |case: &Case| example::of(case, config, models, reader).with_context(|| format!("case {:?}", case.id));
        let labelled: Vec<Vec<Example>> = cases.iter().map(|case| read(case)).collect::<Result<_>>()?;
        ensure!(cases.is_empty() || labelled.iter().any(|each| !each.is_empty()), "no turn has an `expect.frames`");

        let forms = |example: &Example| example.words.iter().map(|word| word.form.clone()).collect::<Vec<_>>();
        let taken: HashSet<Vec<String>> = labelled.iter().flatten().map(forms).collect();
        let mut generated = Vec::new();
        for case in grammar.cases(GENERATED, SEED)? {
            generated.extend(read(&case)?.into_iter().filter(|example| !taken.contains(&forms(example))));
        }
        Ok(Self { labelled, generated })
    }

    /// A model fitted to the generated commands, and to the cases whose indices `includes` accepts.
    pub fn fit(&self, includes: impl Fn(usize) -> bool) -> Result<RoleModel> {
        self.fit_without(includes, &[])
    }

    /// The stem of the first word that evokes a frame in the case at this index.
    pub fn first_verb(&self, case: usize) -> Option<String> {
        self.labelled.get(case)?.iter().flat_map(verbs).next()
    }

    /// As [`fit`](Self::fit), less every command, labelled or generated, in which one of these stems evokes a frame.
    pub fn fit_without(&self, includes: impl Fn(usize) -> bool, stems: &[String]) -> Result<RoleModel> {
        let is_kept = |example: &&Example| verbs(example).all(|verb| !stems.contains(&verb));
        let included = self.labelled.iter().enumerate().filter(|(index, _)| includes(*index));
        let real: Vec<&Example> = included.flat_map(|(_, examples)| examples).filter(is_kept).collect();
        let generated: Vec<&Example> = self.generated.iter().filter(is_kept).collect();
        let model = optimise::fit(&real, &generated, SEED)?;
        // What is scored is what would be shipped, rounding and all.
        model.to_bytes().and_then(|bytes| RoleModel::from_bytes(&bytes)).map_err(|cause| anyhow!(cause))
    }
}

fn verbs(example: &Example) -> impl Iterator<Item = String> {
    example.frames.iter().map(|frame| example.words[frame.trigger].form.chars().take(STEM).collect())
}
