//! The study's node: it shows rooms and prompts as markers, and records what the participant does, with labels.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use ostend_core::{Event, Observations};
use ostend_pipeline::Config;
use ostend_sim::{Study, Task};
use ostend_wire::Topic;
use ostend_wire::bag::Writer;
use r2r::{PublisherUntyped, QosProfile};

use crate::actor::Actor;

const CAPTIONS: &str = "study/captions";
const MARKERS: &str = "visualization_msgs/msg/MarkerArray";
/// What Ostend answered, if it runs, so that `eval --recorded` can score it.
const ANSWERS: [Topic; 3] = [Topic::Referent, Topic::Command, Topic::Response];

#[derive(clap::Args)]
pub struct Args {
    /// A new folder for the recording; its labels go to NAME.labels.jsonl beside it
    out: PathBuf,
    /// How many rooms
    #[arg(long, default_value_t = 20, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    trials: u16,
}

pub struct StudyNode {
    actor: Actor<Study>,
    trials: u16,
    objects: PublisherUntyped,
    captions: PublisherUntyped,
    writer: Writer,
    labels_path: PathBuf,
    labels_saved: usize,
    last_prompt: String,
}

impl StudyNode {
    pub fn new(mut ros: r2r::Node, config: &Config, task: &Task, seed: u64, args: &Args) -> Result<Self> {
        let labels_path = ostend_wire::bag::labels_path(&args.out);
        ensure!(!labels_path.exists(), "{}: it exists already; choose another name", labels_path.display());
        let objects = ros.create_publisher_untyped(&config.topics.objects, MARKERS, QosProfile::default())?;
        let captions = ros.create_publisher_untyped(CAPTIONS, MARKERS, QosProfile::default())?;
        let inputs = Topic::ALL.iter().copied().filter(|&topic| topic.is_input() && topic != Topic::Objects);
        let reads: Vec<_> = inputs.chain(ANSWERS).collect();
        let actor = Actor::new(ros, config, Study::new(task, seed, args.trials.into()), &reads, &[])?;
        let writer = Writer::create(&args.out, &config.world_frame, &config.topics)?;
        let last_prompt = String::new();
        Ok(Self { actor, trials: args.trials, objects, captions, writer, labels_path, labels_saved: 0, last_prompt })
    }

    /// Returns whether the study goes on.
    pub fn spin_once(&mut self) -> Result<bool> {
        let round = self.actor.spin_once()?;
        round.heard.iter().for_each(|event| self.writer.write(round.now, event));
        for event in &round.emitted {
            if let (Event::Objects(room), Some((.., markers))) = (event, self.actor.codec.encode_plain(event)) {
                self.writer.write_plain(round.now, event);
                self.save()?;
                self.objects.publish_raw(&markers)?;
                self.prompt(room)?;
            }
        }
        Ok(!self.actor.stage.is_over())
    }

    fn prompt(&mut self, room: &Observations) -> Result<()> {
        let (study, trials) = (&self.actor.stage, self.trials);
        let (target, trial) = (study.prompt(room), study.labels().len() + 1);
        let prompt = format!("Trial {trial} of {trials}: ask for this one");
        self.captions.publish_raw(&self.actor.codec.encode_captions(room, target, &prompt))?;
        if let Some(target) = target.filter(|_| prompt != self.last_prompt) {
            let name = target.names.first().map_or("object", |name| &name.label);
            self.actor.log.info(&format!("trial {trial} of {trials}: the target is the {name} [{}]", target.id));
            self.last_prompt = prompt;
        }
        Ok(())
    }

    /// A room is shown every second and after each instruction, so a crash loses no finished trial.
    fn save(&mut self) -> Result<()> {
        self.writer.flush()?;
        let labels = self.actor.stage.labels();
        if labels.len() > self.labels_saved {
            // The experimenter may have corrected the earlier ones meanwhile.
            ostend_cases::append_labels(&self.labels_path, &labels[self.labels_saved..])?;
            self.labels_saved = labels.len();
        }
        Ok(())
    }
}

/// However the study ends, Ctrl-C included, the recording is closed.
impl Drop for StudyNode {
    fn drop(&mut self) {
        match self.writer.finish() {
            Ok(()) => self.actor.log.info(&format!("recorded {} trials", self.labels_saved)),
            Err(error) => {
                self.actor.log.problem(&error.to_string());
                if self.actor.stage.labels().is_empty() {
                    self.writer.discard();
                }
            }
        }
    }
}
