//! `ostend parse`: a sentence's dependency tree and reasoning steps, with no scene.

use anyhow::{Context, Result, anyhow};
use ostend_core::{Perspective, Reading, SceneGraph};
use ostend_networks::parser::Arc;
use ostend_pipeline::{Config, Models, StageKind};
use serde::Serialize;
use serde_json::json;

use crate::output::Output;

/// One line of CoNLL-U.
#[derive(Serialize)]
struct Word {
    id: usize,
    form: String,
    upos: &'static str,
    head: usize,
    deprel: &'static str,
}

#[derive(Serialize)]
struct ReadingSteps {
    score: f64,
    clauses: Vec<ClauseSteps>,
}

#[derive(Serialize)]
struct ClauseSteps {
    intent: &'static str,
    action: String,
    theme: Vec<FlatStep>,
    destination: Vec<FlatStep>,
}

#[derive(Serialize)]
struct FlatStep {
    word: String,
    #[serde(rename = "type")]
    kind: &'static str,
    concept: String,
    /// How many landmarks deep it is.
    depth: usize,
    negated: bool,
    perspective: &'static str,
    amount: Option<f64>,
    unit: String,
}

pub fn run(text: &str, config: &Config, output: Output) -> Result<()> {
    let models = Models::load_for(config, &[StageKind::Language])?;
    let language = models.language().context("the language stage was not loaded")?;
    let readings = language.read(text, &SceneGraph::default()).map_err(|cause| anyhow!(cause))?;
    let readings: Vec<_> = readings.iter().map(ReadingSteps::of).collect();
    let trees = language.trees(text).map_err(|cause| anyhow!(cause))?.into_iter();
    let trees: Vec<Vec<_>> =
        trees.map(|tree| (1..).zip(tree).map(|(id, word)| Word::new(id, word.form, &word.arc)).collect()).collect();

    let best = readings.iter().take(1).flat_map(|best| &best.clauses);
    let steps: Vec<_> = best.flat_map(|clause| clause.theme.iter().chain(&clause.destination)).collect();
    output.print(&json!({"text": text, "trees": trees, "steps": steps, "readings": readings}), || {
        // The readings are comments, so that the whole is CoNLL-U.
        let mut lines = vec![format!("# text = {text}")];
        lines.extend((1..).zip(&readings).flat_map(|(rank, reading)| reading.lines(rank)));
        lines.extend(trees.iter().flat_map(|tree| tree.iter().map(Word::line).chain([String::new()])));
        lines
    })
}

impl Word {
    fn new(id: usize, form: String, arc: &Arc) -> Self {
        Self { id, form, upos: arc.tag, head: arc.head.map_or(0, |head| head + 1), deprel: arc.relation }
    }

    fn line(&self) -> String {
        let Self { id, form, upos, head, deprel } = self;
        format!("{id}\t{form}\t_\t{upos}\t_\t_\t{head}\t{deprel}\t_\t_")
    }
}

impl ReadingSteps {
    fn of(reading: &Reading) -> Self {
        let steps = |phrase: Option<usize>| phrase.map(|phrase| flatten(reading, phrase, 0)).unwrap_or_default();
        let clauses = reading.clauses.iter().map(|clause| ClauseSteps {
            intent: clause.intent.into(),
            action: clause.action.clone(),
            theme: steps(clause.theme),
            destination: steps(clause.destination),
        });
        Self { score: reading.score, clauses: clauses.collect() }
    }

    fn lines(&self, rank: usize) -> Vec<String> {
        let mut lines = vec![format!("# reading {rank}, score {:.2}", self.score)];
        for clause in &self.clauses {
            lines.push(format!("#   {} {}", clause.intent, clause.action).trim_end().into());
            lines.extend(clause.theme.iter().map(FlatStep::line));
            lines.extend(clause.destination.first().map(|_| "#   destination".into()));
            lines.extend(clause.destination.iter().map(FlatStep::line));
        }
        lines
    }
}

/// A phrase's steps in the order of reasoning: a landmark is found before the step that uses it.
fn flatten(reading: &Reading, phrase: usize, depth: usize) -> Vec<FlatStep> {
    let mut steps = Vec::new();
    for step in &reading.phrases[phrase].steps {
        steps.extend(step.landmarks.iter().flat_map(|landmark| flatten(reading, *landmark, depth + 1)));
        steps.push(FlatStep {
            word: step.word.clone(),
            kind: step.kind.into(),
            concept: step.concept.to_string(),
            depth,
            negated: step.negated,
            perspective: step.perspective.into(),
            amount: step.amount,
            unit: step.unit_name().to_owned(),
        });
    }
    steps
}

impl FlatStep {
    fn line(&self) -> String {
        let details = [
            self.negated.then(|| "not".to_owned()),
            Some(self.kind.to_owned()),
            Some(self.concept.clone()).filter(|concept| !concept.is_empty() && *concept != self.word),
            self.amount.map(|amount| format!("{amount} {}", self.unit).trim_end().to_owned()),
            (self.perspective != <&str>::from(Perspective::Unstated)).then(|| format!("from the {}", self.perspective)),
        ];
        let details: Vec<_> = details.into_iter().flatten().collect();
        format!("#     {}{} ({})", "  ".repeat(self.depth), self.word, details.join(" "))
    }
}
