//! `ostend-sim person`, `robot`, `world` and `table` run the simulation's stages as ROS 2 nodes, and `study` and
//! `table-study` run a study.

mod actor;
mod narrator;
mod study;
mod world;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use ostend_core::Stage;
use ostend_pipeline::Config;
use ostend_pipeline::parameter_file::NODES;
use ostend_ros::{Choices, read_config, read_config_as, run};
use ostend_sim::{Person, Robot, Tabletop, Task, Venue};
use ostend_wire::Topic;

use crate::actor::Actor;
use crate::narrator::Narrator;
use crate::study::StudyNode;

/// Nodes that stand in for a person, a robot or an experimenter. They take Ostend's parameters after --ros-args.
#[derive(Parser)]
#[command(name = "ostend-sim")]
struct Cli {
    /// The same seed gives the same rooms
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    task: Task,
    #[command(subcommand)]
    role: Role,
}

#[derive(Subcommand)]
enum Role {
    /// A simulated person who points and speaks
    Person,
    /// A simulated robot that reports the room and carries commands out
    Robot,
    /// That robot with a camera and a faulty detector, and someone who speaks to it
    World(world::Args),
    /// A depth camera over a table, and a person's arm that points at its things
    Table {
        /// Whether that person also asks for each, in text
        #[arg(long, value_name = "BOOL", default_value_t = true, action = clap::ArgAction::Set, ignore_case = true)]
        speaks: bool,
    },
    /// Shows rooms to a participant, prompts targets, and records them with their labels
    Study(study::Args),
    /// The same with the real things of the live scene
    TableStudy {
        #[command(flatten)]
        args: study::Args,
        /// The names or ids of the things to prompt [default: all that a hand could take]
        #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
        only: Vec<String>,
        #[command(flatten)]
        choices: Choices,
    },
}

fn main() -> ExitCode {
    let Cli { seed, task, role } = Cli::parse_from(std::env::args().take_while(|argument| argument != "--ros-args"));
    match role {
        Role::Person => {
            let reads = &[Topic::Objects, Topic::CommandResult, Topic::Referent, Topic::DialogueAct, Topic::Response];
            let writes = &[Topic::Head, Topic::LeftHand, Topic::RightHand, Topic::Speech];
            simulate("sim_person", reads, writes, move |_| Person::new(&task, seed))
        }
        Role::Robot => {
            let writes = &[Topic::Tf, Topic::Objects, Topic::CommandResult];
            simulate("sim_robot", &[Topic::Command], writes, move |config| Robot::new(&task, seed, &config.world_frame))
        }
        Role::Table { speaks } => {
            let writes = &[Topic::CameraInfo, Topic::Color, Topic::Depth, Topic::Speech];
            simulate("sim_table", &[], &writes[..3 + usize::from(speaks)], move |_| Tabletop::new(seed, speaks))
        }
        Role::World(args) => run("sim_world", move |mut ros| {
            let config = read_config(&mut ros)?;
            let mut actor = world::actor(ros, &config, &task, seed, &args)?;
            let mut narrator = Narrator::default();
            Ok(move || world::spin_once(&mut actor, &mut narrator))
        }),
        Role::Study(args) => run_study(Venue::Rooms(task), seed, args, Choices::default()),
        Role::TableStudy { args, only, choices } => run_study(Venue::Table(only), seed, args, choices),
    }
}

fn run_study(venue: Venue, seed: u64, args: study::Args, choices: Choices) -> ExitCode {
    run("study", move |mut ros| {
        // The settings that it keeps with the recording are those of all the nodes.
        let config = read_config_as(&mut ros, &choices, &NODES)?;
        let mut node = StudyNode::new(ros, &config, venue, seed, &args)?;
        Ok(move || node.spin_once())
    })
}

fn simulate<S: Stage + 'static>(
    name: &str,
    reads: &'static [Topic],
    writes: &'static [Topic],
    stage: impl FnOnce(&Config) -> S + Send + 'static,
) -> ExitCode {
    run(name, move |mut ros| {
        let config = read_config(&mut ros)?;
        let mut actor = Actor::new(ros, &config, stage(&config), reads, writes)?;
        let mut narrator = Narrator::default();
        Ok(move || -> Result<bool> {
            let round = actor.spin_once()?;
            narrator.tell(&round, &actor.log);
            Ok(true)
        })
    })
}
