//! `ostend lab bench`: the time that each stage takes on this computer.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use anyhow::Result;
use ostend_core::{Event, Seconds, Stage};
use ostend_pipeline::{Config, Models, Pipeline};
use serde::Serialize;

use crate::engine::name_of;
use crate::output::Output;
use crate::spoken::read_cases;

const ANSWER: &str = "sentence to answer";

#[derive(clap::Args)]
pub struct Args {
    /// Case files
    #[arg(required = true, value_name = "CASES")]
    inputs: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Line<'a> {
    input: &'a str,
    part: &'a str,
    n: usize,
    median_ms: f64,
    p99_ms: f64,
}

/// Stands last among the stages, so that it sees each event just when the stage that reads it has finished.
struct Stopwatch(Sender<(&'static str, Instant)>);

impl Stage for Stopwatch {
    fn handle(&mut self, _now: Seconds, event: &Event, _out: &mut Vec<Event>) {
        let part = match event {
            Event::DevicePose(_) => "vive",
            Event::Body(..) => "pointing",
            Event::Objects(_) => "scene",
            Event::Speech(_) => "language",
            Event::Referent(referent) if referent.index == 0 => "resolver",
            Event::Response(_) => "response",
            _ => return,
        };
        let _ = self.0.send((part, Instant::now()));
    }
}

pub fn run(args: &Args, config: Config, output: Output) -> Result<()> {
    let models = Models::load(&config)?;
    for input in &args.inputs {
        let mut times: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
        for case in read_cases(input, &config)? {
            let (sender, laps) = mpsc::channel();
            let (mut pipeline, mut out) = (Pipeline::new(&config, &models).with_stage(Stopwatch(sender)), Vec::new());
            let events = case.events();
            for event in events.iter().map(Some).chain([None]) {
                out.clear();
                let mut last = Instant::now();
                match event {
                    Some((now, event)) => pipeline.handle(*now, event, &mut out),
                    None => pipeline.finish(&mut out),
                }
                for (part, at) in laps.try_iter() {
                    times.entry(part).or_default().push(1e3 * (at - last).as_secs_f64());
                    last = at;
                }
            }
        }
        let of = |part| times.get(part).into_iter().flatten();
        times.insert(ANSWER, of("language").zip(of("resolver")).map(|(read, resolved)| read + resolved).collect());
        let name = name_of(input);
        for (part, mut times) in times.into_iter().filter(|(_, times)| !times.is_empty()) {
            times.sort_by(f64::total_cmp);
            let [median_ms, p99_ms] = [50, 99].map(|percent| times[(times.len() - 1) * percent / 100]);
            let n = times.len();
            output.print(&Line { input: &name, part, n, median_ms, p99_ms }, || {
                vec![format!("{name}: {part:<18} n={n:<6} median {median_ms:.4} ms, p99 {p99_ms:.4} ms")]
            })?;
        }
    }
    Ok(())
}
