//! `ostend replay`: every answer to a case file or a recording.

use std::path::PathBuf;

use anyhow::Result;

use crate::dialogue::Reply;
use crate::engine::{Ablation, Engine, is_recording, name_of};
use crate::output::Output;
use crate::paper::MethodArgs;
use crate::reporting::ReportArgs;
use crate::settings_choice::Settings;
use crate::show;
use crate::spoken::CaseFile;

#[derive(clap::Args)]
pub struct Args {
    /// A case file, or a recording's folder, .mcap or .db3
    input: PathBuf,
    /// Also write the inputs and all the outputs to this new folder, as a rosbag2 recording
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    #[command(flatten)]
    ablation: Ablation,
    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn run(args: &Args, settings: &Settings, output: Output) -> Result<()> {
    let engine = args.method.apply(settings.for_input(&args.input)?.engine(args.ablation)?)?;
    let cases = if is_recording(&args.input) { None } else { Some(CaseFile::open(&args.input, &engine.config)?) };
    let output = output.beside_files(args.record.is_some() || args.report.is_wanted());
    let mut reporter = args.report.begin(&engine, &engine.method())?;
    reporter.begin_set(&name_of(&args.input));
    let mut print = |reply: Reply| {
        reporter.add(&reply, None);
        let answer = &reply.answer;
        output.print(answer, || {
            let mut lines = vec![format!("{}, turn {}, at {:.2} s", answer.case, answer.turn, answer.stamp)];
            lines.extend(show::turn(&reply));
            lines
        })
    };
    let replay = |engine: &Engine| match cases {
        Some(file) => file.for_each_batch(|cases| {
            cases.iter().try_for_each(|case| engine.run_case(case)?.into_iter().try_for_each(&mut print))
        }),
        None => engine.run_recording(&args.input, &mut print).map(drop),
    };
    match &args.record {
        Some(folder) => engine.recording(folder, replay),
        None => replay(&engine),
    }?;
    reporter.write()
}
