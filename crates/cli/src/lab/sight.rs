//! `ostend lab sight`: how long a frame takes.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use ostend_pipeline::{Config, Models};
use ostend_sight::Frame;
use serde_json::json;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The frames' folders
    #[arg(required = true)]
    frames: Vec<PathBuf>,
}

fn milliseconds<T>(work: impl FnOnce() -> Result<T, ostend_core::Invalid>) -> Result<f64> {
    let started = Instant::now();
    work()?;
    Ok(1e3 * started.elapsed().as_secs_f64())
}

pub fn run(args: &Args, mut config: Config, output: Output) -> Result<()> {
    let named = Models::load_for(&config, &[])?.eyes;
    (config.sight.model, config.sight.yolo, config.sight.table_is_world) = ("none".into(), String::new(), true);
    let unnamed = Models::load_for(&config, &[])?.eyes;
    named.see(&Frame::read(&args.frames[0])?)?;
    let mut times = [(); 3].map(|()| Vec::new());
    for folder in &args.frames {
        let (frame, mut sight) = (Frame::read(folder)?, unnamed.sight(&config));
        let geometry = milliseconds(|| sight.watch(0.0, "", &frame, &mut Vec::new()))?;
        let still = milliseconds(|| sight.watch(0.1, "", &frame, &mut Vec::new()))?;
        let naming = milliseconds(|| named.see(&frame))? - milliseconds(|| unnamed.see(&frame))?;
        times.iter_mut().zip([geometry, still, naming]).for_each(|(all, time)| all.push(time));
    }
    ["geometry", "still", "naming"].into_iter().zip(times).try_for_each(|(work, mut times)| {
        times.sort_by(f64::total_cmp);
        let (mean, most) = (times.iter().sum::<f64>() / times.len() as f64, times[times.len() - 1]);
        output.print(&json!({"work": work, "mean_ms": mean, "most_ms": most}), || {
            vec![format!("{work}: {mean:.1} ms a frame, {most:.1} at most")]
        })
    })
}
