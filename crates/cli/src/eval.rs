//! `ostend eval`: answers scored against labels.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ostend_cases::{Case, read_labels};
use ostend_pipeline::Config;
use serde_json::json;

use crate::engine::{Ablation, Engine, is_recording, name_of};
use crate::folds::LeaveOut;
use crate::guard::Kind;
use crate::marking::{Kept, Tally, WithUnmatched, warn_unmatched};
use crate::output::Output;
use crate::paper::MethodArgs;
use crate::parallel::in_order;
use crate::reporting::ReportArgs;
use crate::spoken::{CaseFile, read_cases};
use crate::table::Rows;
use crate::{recorded, roles, show, table};

/// Cases that are run side by side, and whose replies are held meanwhile.
const AT_ONCE: usize = 256;

#[derive(clap::Args)]
pub struct Args {
    /// Case files, .hrc files or folders of them, or recordings with NAME.labels.jsonl beside them
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Show the first N wrong turns of each input
    #[arg(long, default_value_t = 0, value_name = "N")]
    errors: usize,
    /// Also write a row for each turn to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Score the referent messages in a recording, in place of replaying it
    #[arg(long, conflicts_with_all = ["Ablation", "MethodArgs"])]
    recorded: bool,
    /// Cross-validate: run each group of cases with a model fitted to the other groups
    #[arg(long, value_name = "GROUP")]
    leave_out: Option<LeaveOut>,
    /// Fit the models to this case file's other groups, and not to the input's; may be given several times
    #[arg(long, value_name = "CASES", requires = "leave_out")]
    fit_on: Vec<PathBuf>,
    /// Deal the groups into N parts, and leave out a part at a time [default: each group alone, or 5 of more than 10]
    #[arg(long, value_name = "N", requires = "leave_out", value_parser = clap::value_parser!(u16).range(2..))]
    parts: Option<u16>,
    /// Cross-validate: run each of N parts of the cases with a role model trained on the other parts
    #[arg(long, value_name = "N", conflicts_with = "leave_out", value_parser = clap::value_parser!(u16).range(2..))]
    folds: Option<u16>,
    /// Make the folds by each case's first verb, and train on no command with that verb, not even a generated one
    #[arg(long, requires = "folds")]
    by_verb: bool,
    /// A grammar to generate the folds' extra commands from, in place of the language's built-in one
    #[arg(long, value_name = "FILE", requires = "folds")]
    commands: Option<PathBuf>,
    #[command(flatten)]
    ablation: Ablation,
    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn run(args: &Args, config: Config, output: Output) -> Result<()> {
    args.csv.iter().try_for_each(|path| Kind::Table.check(path))?;
    let output = output.beside_files(args.csv.is_some() || args.report.is_wanted());
    let engine = args.method.apply(Engine::load(config, args.ablation)?)?;
    let refits = args.leave_out.is_some() || args.folds.is_some();
    ensure!(!refits || engine.paper.is_none(), "--leave-out and --folds refit models that --method paper does not use");
    let mut reporter = args.report.begin(&engine, &method(args, &engine))?;
    // Training takes long, and should say how far it is.
    let is_parallel = can_share(args, &engine) && args.folds.is_none() && args.leave_out.is_none();
    let outcomes = in_order(&args.inputs, is_parallel, |_, input| {
        let score = if is_recording(input) { score_recording } else { score_cases };
        let kept = if args.report.is_wanted() { Kept::All } else { Kept::Wrong(args.errors) };
        let mut tally = Tally::new(kept, args.csv.as_ref().map(|_| Rows::new(&name_of(input))));
        score(input, args, &engine, &mut tally)?;
        ensure!(tally.scores.turns() > 0, "{}: no turn has an `expect` to score against", input.display());
        Ok((name_of(input), tally))
    });
    let mut tables = Vec::new();
    for outcome in outcomes {
        let (name, tally) = outcome?;
        output.print(&to_json(&name, &tally, args.errors), || to_text(&name, &tally, args.errors))?;
        reporter.add_tally(&name, &tally);
        tables.extend(tally.rows);
    }
    reporter.write()?;
    args.csv.iter().try_for_each(|path| table::write(path, &tables))
}

/// What gives the answers, in words.
fn method(args: &Args, engine: &Engine) -> String {
    let validation = if args.leave_out.is_some() || args.folds.is_some() { ", cross-validated" } else { "" };
    if args.recorded { "the recorded answers".into() } else { engine.method() + validation }
}

/// A language model that is asked several things at once would miss its deadlines, and so change the answers.
/// A report times each turn, which must then have the machine to itself.
fn can_share(args: &Args, engine: &Engine) -> bool {
    engine.config.response.model_url.is_empty() && !args.report.is_wanted()
}

fn score_cases(path: &Path, args: &Args, engine: &Engine, tally: &mut Tally) -> Result<()> {
    ensure!(!args.recorded, "{}: --recorded needs a recording, not a case file", path.display());
    if args.leave_out.is_none() && args.folds.is_none() {
        let run = |cases: Vec<Case>| run_cases(&cases, |_| engine, can_share(args, engine), tally);
        return CaseFile::open(path, &engine.config)?.for_each_batch(run);
    }
    let cases = read_cases(path, &engine.config)?;
    let others = args.fit_on.iter().map(|path| read_cases(path, &engine.config)).collect::<Result<Vec<_>, _>>()?;
    let training = if others.is_empty() { std::slice::from_ref(&cases) } else { &others };
    let folds = args.leave_out.map(|group| group.folds(engine, &cases, training, args.parts.map(usize::from)));
    let folds = folds.transpose().with_context(|| path.display().to_string())?;
    let parts = args
        .folds
        .map(|count| roles::cross_validate(engine, &cases, count.into(), args.by_verb, args.commands.as_deref()));
    let parts = parts.transpose().with_context(|| path.display().to_string())?;

    let engine_for = |index: usize| {
        let engine = parts.as_ref().map_or(engine, |engines| &engines[index]);
        folds.as_ref().map_or(engine, |folds| folds.engine_for(&cases[index]))
    };
    run_cases(&cases, engine_for, can_share(args, engine), tally)
}

fn run_cases<'a>(
    cases: &[Case],
    engine_for: impl Fn(usize) -> &'a Engine + Sync,
    is_parallel: bool,
    tally: &mut Tally,
) -> Result<()> {
    for (some, first) in cases.chunks(AT_ONCE).zip((0..).step_by(AT_ONCE)) {
        let replies = in_order(some, is_parallel, |index, case| engine_for(first + index).run_case(case));
        for (case, replies) in some.iter().zip(replies) {
            tally.add_case(case, replies?);
        }
    }
    Ok(())
}

fn score_recording(path: &Path, args: &Args, engine: &Engine, tally: &mut Tally) -> Result<()> {
    ensure!(args.leave_out.is_none(), "{}: --leave-out needs a case file, not a recording", path.display());
    ensure!(args.folds.is_none(), "{}: --folds needs a case file, not a recording", path.display());
    let labels_path = ostend_wire::bag::labels_path(path);
    let labels = read_labels(&labels_path).context("the recording's labels, which `ostend label` starts")?;
    let (replies, finished) =
        if args.recorded { recorded::replies(path, &engine.config)? } else { engine.replies_to_recording(path)? };
    tally.add_recording(labels, replies, &finished);
    warn_unmatched(&labels_path, &tally.unmatched);
    Ok(())
}

fn to_json<'a>(name: &str, tally: &'a Tally, errors: usize) -> WithUnmatched<'a> {
    let errors = tally.wrong().take(errors).map(|(expect, reply)| json!({"expect": expect, "answer": reply.answer}));
    let errors: Vec<_> = errors.collect();
    let mut line = json!({"input": name, "n": tally.scores.turns(), "errors": errors});
    for (metric, figure) in tally.figures() {
        line[metric] = figure.into();
    }
    WithUnmatched { line, unmatched: &tally.unmatched }
}

fn to_text(name: &str, tally: &Tally, errors: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for (expect, reply) in tally.wrong().take(errors) {
        lines.push(format!("{}, turn {}: expected {}", reply.answer.case, reply.answer.turn, json!(expect)));
        lines.extend(expect.frames.iter().map(|_| format!("got frames {}", json!(reply.answer.frames))));
        lines.extend(show::turn(reply));
    }
    let figures = tally.figures().into_iter().map(|(metric, figure)| {
        // One wrong move in a thousand is too many, so that figure has a digit more.
        format!(" {metric}={figure:.*}", if metric == "safe" { 2 } else { 1 })
    });
    lines.push(format!("{name} n={}{}", tally.scores.turns(), figures.collect::<String>()));
    lines
}
