//! `ostend lab transcripts`: how often what a recogniser heard gives the same commands as what was said.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ostend_cases::read_scene;
use ostend_core::{Event, Intent, Reading, SceneGraph, plain_words};
use ostend_pipeline::Config;
use serde_json::json;

use crate::engine::{Ablation, Engine, name_of};
use crate::output::Output;

/// Phrases nested deeper than this are not compared; no spoken command goes so deep.
const DEPTH: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// A tab-separated file with the columns `said` and `heard`
    input: PathBuf,
    /// A scene with the things that are talked about, in YAML or JSON
    #[arg(long, value_name = "FILE")]
    scene: PathBuf,
    /// Show the first N pairs that differ
    #[arg(long, default_value_t = 0, value_name = "N")]
    errors: usize,
}

pub fn run(args: &Args, config: Config, output: Output) -> Result<()> {
    let pairs = read_pairs(&args.input).with_context(|| args.input.display().to_string())?;
    let engine = Engine::load(config, Ablation::default())?;
    let mut dialogue = engine.begin("");
    dialogue.feed(0.0, &Event::Objects(read_scene(&args.scene)?.observations(0.0)));
    let graph = dialogue
        .emitted
        .iter()
        .find_map(|event| if let Event::SceneGraph(graph) = event { Some(&**graph) } else { None });
    let (empty, language) = (SceneGraph::default(), engine.models.language().context("no language is loaded")?);
    let commands = |text: &str| {
        language.read(text, graph.unwrap_or(&empty)).ok().and_then(|all| all.first().map(commands)).unwrap_or_default()
    };

    let (mut same_words, mut kept, mut total, mut different) = (0, 0, 0, Vec::new());
    for (said, heard) in &pairs {
        let (meant, mut got) = (commands(said), commands(heard));
        same_words += usize::from(plain_words(said) == plain_words(heard));
        if meant != got {
            different.push(json!({"heard": heard, "said_commands": meant, "heard_commands": got}));
        }
        kept += meant.iter().filter_map(|one| Some(got.remove(got.iter().position(|other| other == one)?))).count();
        total += meant.len();
    }
    let share = |part: usize, whole: usize| 100.0 * part as f64 / whole.max(1) as f64;
    let (name, n) = (name_of(&args.input), pairs.len());
    let (same_words, same_commands, commands_kept) =
        (share(same_words, n), share(n - different.len(), n), share(kept, total));
    different.truncate(args.errors);
    let line = json!({"input": name, "n": n, "same_words": same_words, "same_commands": same_commands, "commands_kept": commands_kept, "errors": different});
    output.print(&line, || {
        let figures = format!(
            "{name} n={n} same_words={same_words:.1} same_commands={same_commands:.1} commands_kept={commands_kept:.1}"
        );
        different.iter().map(ToString::to_string).chain([figures]).collect()
    })
}

fn read_pairs(path: &Path) -> Result<Vec<(String, String)>> {
    let text = ostend_core::files::read_text(path).map_err(|error| anyhow::anyhow!(error.cause))?;
    let is_filled = |(line, _): &(&str, usize)| !line.trim().is_empty();
    let mut rows =
        text.lines().zip(1..).filter(is_filled).map(|(line, number)| (line.split('\t').collect::<Vec<_>>(), number));
    let (header, number) = rows.next().context("the file is empty")?;
    let column = |name: &str| {
        let found = header.iter().position(|cell| plain_words(cell) == [name]);
        found.with_context(|| format!("line {number}: no tab-separated column is named `{name}`"))
    };
    let (said, heard) = (column("said")?, column("heard")?);
    let pair = |(cells, number): (Vec<&str>, usize)| match (cells.get(said), cells.get(heard)) {
        (Some(said), Some(heard)) => Ok(((*said).to_owned(), (*heard).to_owned())),
        _ => bail!("line {number}: {} tab-separated columns, where the header has {}", cells.len(), header.len()),
    };
    let pairs = rows.map(pair).collect::<Result<Vec<_>>>()?;
    ensure!(!pairs.is_empty(), "the file has only a header");
    Ok(pairs)
}

/// Each command, prohibition and cancellation as its meaning alone, whatever words it came in.
fn commands(reading: &Reading) -> Vec<String> {
    let asks = |intent| matches!(intent, Intent::Command | Intent::Prohibition | Intent::Cancel);
    let clauses = reading.clauses.iter().filter(|clause| asks(clause.intent));
    let meanings = clauses.map(|clause| {
        let [theme, goal] =
            [clause.theme, clause.destination].map(|phrase| phrase.map(|phrase| meaning(reading, phrase, DEPTH)));
        format!("{} {}({}; {})", clause.intent, clause.action, theme.unwrap_or_default(), goal.unwrap_or_default())
    });
    meanings.collect()
}

fn meaning(reading: &Reading, phrase: usize, depth: usize) -> String {
    let phrase = &reading.phrases[phrase];
    let steps = phrase.steps.iter().filter(|_| depth > 0).map(|step| {
        let landmarks = step.landmarks.iter().map(|&landmark| format!("({})", meaning(reading, landmark, depth - 1)));
        let (not, amount) = (if step.negated { "not " } else { "" }, step.amount.map(|amount| amount.to_string()));
        format!(" {not}{}:{}{}{}", step.kind, step.concept, amount.unwrap_or_default(), landmarks.collect::<String>())
    });
    format!(
        "{}{}{}",
        phrase.quantifier,
        phrase.count.map(|count| format!(" {count}")).unwrap_or_default(),
        steps.collect::<String>()
    )
}
