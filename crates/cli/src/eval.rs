//! `ostend eval`: answers scored against labels.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ostend_cases::Case;
use serde_json::json;

use crate::engine::{Ablation, Engine, is_recording, name_of};
use crate::folds::LeaveOut;
use crate::guard::Kind;
use crate::inputs::{self, Input};
use crate::marking::{Kept, Tally, WithUnmatched, warn_unmatched};
use crate::output::{Output, note};
use crate::paper::MethodArgs;
use crate::parallel::in_order;
use crate::pool::{Pool, digits};
use crate::reporting::ReportArgs;
use crate::settings_choice::Settings;
use crate::spoken::{CaseFile, read_cases};
use crate::table::Rows;
use crate::{participants, recorded, roles, show, table};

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
    /// Also score all the inputs together, with 95% intervals that allow for how people differ
    #[arg(long)]
    pool: bool,
    /// Score the referent messages in a recording, in place of replaying it
    #[arg(long, conflicts_with_all = ["Ablation", "MethodArgs", "leave_out"])]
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

pub fn run(args: &Args, settings: &Settings, output: Output) -> Result<()> {
    args.csv.iter().try_for_each(|path| Kind::Table.check(path))?;
    let output = output.beside_files(args.csv.is_some() || args.report.is_wanted());
    let mut inputs =
        inputs::prepare(&args.inputs, settings, |chosen| args.method.apply(chosen.engine(args.ablation)?))?;
    let engine = inputs[0].engine.clone();
    let refits = args.leave_out.is_some() || args.folds.is_some();
    ensure!(!refits || engine.paper.is_none(), "--leave-out and --folds refit models that --method paper does not use");
    let mut reporter = args.report.begin(&engine, &method(args, &engine))?;
    let leaves_out_participants = check_cross_validation(args)?;
    if args.pool || leaves_out_participants {
        inputs::check_comparable(&inputs)?;
    }
    if leaves_out_participants {
        participants::refit(&mut inputs, &cases_to_fit(args, &engine)?.concat())?;
    }
    // Training takes long, and should say how far it is.
    let outcomes = in_order(&inputs, can_share(args, &engine) && !refits, |_, input| {
        let score = if is_recording(&input.path) { score_recording } else { score_cases };
        let kept = if args.report.is_wanted() { Kept::All } else { Kept::Wrong(args.errors) };
        let rows = args.csv.as_ref().map(|_| Rows::new(&name_of(&input.path)));
        let mut tally = Tally::new(kept, rows, args.pool.then(Pool::default));
        score(input, args, &mut tally)?;
        ensure!(tally.totals.scores.turns() > 0, "{}: no turn has an `expect` to score against", input.path.display());
        Ok(tally)
    });
    let (mut tables, mut pool) = (Vec::new(), Pool::default());
    for (input, tally) in inputs.iter().zip(outcomes) {
        let (name, tally) = (name_of(&input.path), tally?);
        output.print(&to_json(input, &tally, args.errors), || to_text(&name, &tally, args.errors))?;
        reporter.add_tally(&name, &tally);
        tally.pool.iter().for_each(|own| pool.merge(own));
        tables.extend(tally.rows);
    }
    if args.pool {
        output.print(&pool.to_json(), || pool.to_text())?;
    }
    reporter.write()?;
    args.csv.iter().try_for_each(|path| table::write(path, &tables))
}

/// Refuses what recordings do not allow, and says whether their participants are to be left out in turn.
fn check_cross_validation(args: &Args) -> Result<bool> {
    let Some(path) = args.inputs.iter().find(|path| is_recording(path)).map(|path| path.display()) else {
        return Ok(false);
    };
    ensure!(args.folds.is_none(), "{path}: --folds needs a case file, not a recording");
    ensure!(args.parts.is_none(), "{path}: --parts needs a case file; of recordings, each person is left out alone");
    let is_by_person = args.leave_out.is_none_or(|group| group == LeaveOut::Person);
    ensure!(is_by_person, "{path}: --leave-out needs a case file, not a recording, unless it leaves out a person");
    Ok(args.leave_out.is_some())
}

fn cases_to_fit(args: &Args, engine: &Engine) -> Result<Vec<Vec<Case>>> {
    args.fit_on.iter().map(|path| read_cases(path, &engine.config)).collect()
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

fn score_cases(Input { path, engine, unnamed_person, .. }: &Input, args: &Args, tally: &mut Tally) -> Result<()> {
    ensure!(!args.recorded, "{}: --recorded needs a recording, not a case file", path.display());
    if args.leave_out.is_none() && args.folds.is_none() {
        let run = |cases: Vec<Case>| run_cases(&cases, unnamed_person, |_| engine, can_share(args, engine), tally);
        return CaseFile::open(path, &engine.config)?.for_each_batch(run);
    }
    let cases = read_cases(path, &engine.config)?;
    let others = cases_to_fit(args, engine)?;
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
    run_cases(&cases, unnamed_person, engine_for, can_share(args, engine), tally)
}

fn run_cases<'a>(
    cases: &[Case],
    person: &str,
    engine_for: impl Fn(usize) -> &'a Engine + Sync,
    is_parallel: bool,
    tally: &mut Tally,
) -> Result<()> {
    for (some, first) in cases.chunks(AT_ONCE).zip((0..).step_by(AT_ONCE)) {
        let replies = in_order(some, is_parallel, |index, case| engine_for(first + index).run_case(case));
        for (case, replies) in some.iter().zip(replies) {
            tally.add_case(case, person, replies?);
        }
    }
    Ok(())
}

fn score_recording(input: &Input, args: &Args, tally: &mut Tally) -> Result<()> {
    let (Input { path, engine, .. }, labels) = (input, input.labels()?);
    let (replies, finished) =
        if args.recorded { recorded::replies(path, &engine.config)? } else { engine.replies_to_recording(path)? };
    let unscored = labels.iter().filter(|label| label.expect == Default::default());
    let passed_over = unscored.filter(|label| label.note("passed_over").is_some()).count();
    tally.add_recording(&input.person(&labels), labels, replies, &finished);
    warn_unmatched(&input.labels_path(), &tally.unmatched);
    if passed_over > 0 {
        let file = input.labels_path();
        note(format!("note: {}: utterances passed over as no request, and not scored: {passed_over}", file.display()));
    }
    Ok(())
}

fn to_json<'a>(input: &Input, tally: &'a Tally, errors: usize) -> WithUnmatched<'a> {
    let errors = tally.wrong().take(errors).map(|(expect, reply)| json!({"expect": expect, "answer": reply.answer}));
    let errors: Vec<_> = errors.collect();
    let mut line = tally.totals.fill(json!({"input": name_of(&input.path), "errors": errors}));
    if !input.changed.is_empty() {
        line["changed_settings"] = input.changed.iter().map(|setting| setting.name.as_str()).collect();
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
    let figures = tally.totals.figures().into_iter();
    let figures = figures.map(|(metric, figure)| format!(" {metric}={figure:.*}", digits(metric)));
    lines.push(format!("{name} n={}{}", tally.totals.scores.turns(), figures.collect::<String>()));
    lines
}
