//! `ostend calibrate frame`: where the tracker's frame is in the world.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use ostend_pipeline::Config;
use serde::Deserialize;
use serde_json::json;

use crate::output::{Output, note};

/// A steady hand touches a mark within this many metres.
const GOOD_RESIDUAL: f64 = 0.02;

#[derive(clap::Args)]
pub struct Args {
    /// A YAML or JSON list of touched points, each as {tracker: [x, y, z], world: [x, y, z]}
    points: PathBuf,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a point, as {tracker: [x, y, z], world: [x, y, z]}")]
struct Touch {
    tracker: [f64; 3],
    #[serde(alias = "robot")]
    world: [f64; 3],
}

/// What it prints for people is a config file.
pub fn run(args: &Args, config: &Config, output: Output) -> Result<()> {
    let touches: Vec<Touch> = ostend_core::files::read_yaml(&args.points)?;
    let pairs: Vec<_> = touches.iter().map(|touch| (touch.tracker.into(), touch.world.into())).collect();
    let fit = ostend_vive::register(&pairs).map_err(|cause| anyhow!("{}: {cause}", args.points.display()))?;
    if fit.residual() > GOOD_RESIDUAL {
        note(format!("warning: the residual is above {GOOD_RESIDUAL} m; touch the worst point again"));
    }
    let pose: Vec<f64> = fit.translation.iter().chain(&fit.rotation.coords).copied().collect();
    let line = json!({"tracker_pose": pose, "residual": fit.residual(), "residuals": fit.residuals});
    output.print(&line, || {
        let each: Vec<_> = fit.residuals.iter().map(|residual| format!("{residual:.3}")).collect();
        let numbers: Vec<_> = pose.iter().map(|number| format!("{number:.5}")).collect();
        let flags = ["x", "y", "z", "qx", "qy", "qz", "qw"].iter().zip(&numbers);
        let flags: Vec<_> = flags.map(|(flag, number)| format!("--{flag} {number}")).collect();
        let (world, tracker) = (&config.world_frame, &config.vive.tracker_frame);
        let tracker = if tracker.is_empty() || tracker == world { "TRACKER_FRAME" } else { tracker };
        vec![
            format!("# residual {:.3} m; point by point {}", fit.residual(), each.join(", ")),
            "/**:".into(),
            "  ros__parameters:".into(),
            "    vive:".into(),
            format!("      tracker_pose: [{}]", numbers.join(", ")),
            "# or, in place of that setting:".into(),
            format!(
                "# ros2 run tf2_ros static_transform_publisher {} --frame-id {world} --child-frame-id {tracker}",
                flags.join(" ")
            ),
        ]
    })
}
