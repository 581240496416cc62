//! The node of the robot with a camera, and of whoever speaks to it.

use anyhow::Result;
use ostend_pipeline::Config;
use ostend_sim::{Detector, Errand, Person, Task, World};
use ostend_wire::Topic::{self, *};

use crate::actor::Actor;
use crate::narrator::Narrator;

const READS: &[Topic] = &[SceneDetails, SceneGraph, Referent, Command, DialogueAct, Response];
const ROBOT: &[Topic] = &[TfStatic, Tf, Objects, CommandResult];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    detector: Detector,
    /// Whether a person points and speaks
    #[arg(long, value_name = "BOOL", default_value_t = true, action = clap::ArgAction::Set, ignore_case = true)]
    person: bool,
    /// In that person's place, ask for so many turns of fetching and carrying in words, print how each went, and end
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    errands: Option<u16>,
}

pub fn actor(ros: r2r::Node, config: &Config, task: &Task, seed: u64, args: &Args) -> Result<Actor<World>> {
    let world = World::new(task, seed, &config.world_frame, args.detector);
    let (world, speaker): (_, &[Topic]) = match args.errands {
        Some(count) => (world.with_errands(count.into(), seed), &[Speech]),
        None if args.person => (world.with_person(Person::new(task, seed)), &[Head, LeftHand, RightHand, Speech]),
        None => (world, &[]),
    };
    Actor::new(ros, config, world, READS, &[ROBOT, speaker].concat())
}

/// Returns whether it goes on.
pub fn spin_once(actor: &mut Actor<World>, narrator: &mut Narrator) -> Result<bool> {
    let round = actor.spin_once()?;
    narrator.tell(&round, &actor.log);
    if actor.stage.is_over() {
        let errands = actor.stage.errands();
        for Errand { text, fault, .. } in errands {
            println!("{text}: {}", fault.as_deref().unwrap_or("right"));
        }
        let right = errands.iter().filter(|errand| errand.fault.is_none()).count();
        println!("{right} of {} right first time", errands.len());
    }
    Ok(!actor.stage.is_over())
}
