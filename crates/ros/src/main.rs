//! `ostend-node STAGE` runs one stage as a ROS 2 node, and `ostend-node all` runs the six in one.
//! `ostend-node recogniser` and `ostend-node voice` hear and speak.
//! `ostend-node check` only checks the parameters, and the files that they name.

use std::process::ExitCode;

use ostend_pipeline::parameter_file::NODES;
use ostend_pipeline::{Config, Models, StageKind};
use ostend_ros::{Node, RecogniserNode, VoiceNode, check_sections, read_config_as, run};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).take_while(|argument| argument != "--ros-args").collect();
    let (choice, language) = match &arguments[..] {
        [choice] => (choice, ""),
        [choice, option] if option.starts_with(LANGUAGE) => (choice, &option[LANGUAGE.len()..]),
        _ => return usage(),
    };
    let language = Some(language.to_owned()).filter(|language| !language.is_empty());
    let others = if choice == "all" { &NODES[..StageKind::ALL.len()] } else { &[] };
    let config = move |ros: &mut r2r::Node| {
        read_config_as(ros, others)
            .map(|config| Config { language: language.unwrap_or(config.language.clone()), ..config })
    };
    let (name, stages) = match choice.parse() {
        Ok(stage) => (choice.as_str(), vec![stage]),
        Err(_) if choice == "all" => ("ostend", StageKind::ALL.to_vec()),
        Err(_) if choice == "check" => {
            return run("ostend_check", |mut ros| {
                Models::load(&config(&mut ros)?)?;
                check_sections(&ros)?;
                Ok(|| Ok(false))
            });
        }
        Err(_) if choice == "recogniser" => {
            return run(choice, |mut ros| {
                let mut node = config(&mut ros).and_then(|config| RecogniserNode::new(ros, config))?;
                Ok(move || node.spin_once().map(|()| true))
            });
        }
        Err(_) if choice == "voice" => {
            return run(choice, |mut ros| {
                let mut node = config(&mut ros).and_then(|config| VoiceNode::new(ros, config))?;
                Ok(move || node.spin_once().map(|()| true))
            });
        }
        Err(_) => return usage(),
    };
    run(name, move |mut ros| {
        let config = config(&mut ros)?;
        let mut node = Node::new(ros, config, stages)?;
        Ok(move || node.spin_once().map(|()| true))
    })
}

/// It overrules the parameter unless empty. A launch file cannot set a parameter on a condition.
const LANGUAGE: &str = "--language=";

fn usage() -> ExitCode {
    let stages: Vec<_> = StageKind::ALL.iter().map(StageKind::to_string).collect();
    eprintln!("usage: ostend-node {}|all|recogniser|voice|check [{LANGUAGE}CODE] [--ros-args ...]", stages.join("|"));
    ExitCode::FAILURE
}
