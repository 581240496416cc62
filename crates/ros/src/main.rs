//! `ostend-node STAGE` runs one stage as a ROS 2 node, and `ostend-node all` runs the six in one.
//! `ostend-node recogniser` and `ostend-node voice` hear and speak, and `ostend-node sight` sees.
//! `ostend-node calibrate` finds where the camera's table is for the arm.
//! `ostend-node check` only checks the parameters, and the files that they name.

use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use ostend_pipeline::parameter_file::NODES;
use ostend_pipeline::{Models, StageKind};
use ostend_ros::{
    CalibrationNode, Choices, Node, RecogniserNode, SightNode, VoiceNode, check_sections, read_config_as, run,
};

const STAGES: &[&str] = NODES.split_at(StageKind::ALL.len()).0;

/// Ostend's nodes. Parameters after --ros-args overrule those of --config.
#[derive(Parser)]
#[command(name = "ostend-node")]
struct Cli {
    /// What to run: all is the six stages in one node, calibrate places a camera, and check only checks the settings
    #[arg(value_parser = PossibleValuesParser::new([STAGES, &["all", "recogniser", "voice", "sight", "calibrate", "check"]].concat()))]
    node: String,
    #[command(flatten)]
    choices: Choices,
}

fn main() -> ExitCode {
    let Cli { node, choices } = Cli::parse_from(std::env::args().take_while(|argument| argument != "--ros-args"));
    match node.as_str() {
        "check" => run("ostend_check", move |mut ros| {
            Models::load(&read_config_as(&mut ros, &choices, &[])?)?;
            check_sections(&ros, &choices)?;
            Ok(|| Ok(false))
        }),
        "recogniser" => run(&node, move |mut ros| {
            let config = read_config_as(&mut ros, &choices, &[])?;
            let mut node = RecogniserNode::new(ros, config)?;
            Ok(move || node.spin_once().map(|()| true))
        }),
        "voice" => run(&node, move |mut ros| {
            let config = read_config_as(&mut ros, &choices, &[])?;
            let mut node = VoiceNode::new(ros, config)?;
            Ok(move || node.spin_once().map(|()| true))
        }),
        "sight" => run(&node, move |mut ros| {
            let config = read_config_as(&mut ros, &choices, &[])?;
            let mut node = SightNode::new(ros, &config)?;
            Ok(move || node.spin_once().map(|()| true))
        }),
        "calibrate" => run(&node, move |mut ros| {
            let config = read_config_as(&mut ros, &choices, &["sight"])?;
            let mut node = CalibrationNode::new(ros, config)?;
            Ok(move || node.spin_once())
        }),
        name => match name.parse() {
            Ok(stage) => run_stages(name, vec![stage], choices, &[]),
            Err(_) => run_stages("ostend", StageKind::ALL.to_vec(), choices, STAGES),
        },
    }
}

fn run_stages(name: &str, stages: Vec<StageKind>, choices: Choices, others: &'static [&str]) -> ExitCode {
    run(name, move |mut ros| {
        let config = read_config_as(&mut ros, &choices, others)?;
        let mut node = Node::new(ros, config, stages)?;
        Ok(move || node.spin_once().map(|()| true))
    })
}
