//! The study's node: it shows its prompts as markers, and records what the participant does, with labels.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use ostend_core::{Event, Seconds};
use ostend_pipeline::Config;
use ostend_sim::{Plan, Study, Venue};
use ostend_wire::Topic;
use ostend_wire::bag::Writer;
use r2r::{PublisherUntyped, QosProfile};

use crate::actor::Actor;

const CAPTIONS: &str = "study/captions";
const MARKERS: &str = "visualization_msgs/msg/MarkerArray";
/// What Ostend answered, if it runs, and in which scene, so that `eval --recorded` can score it.
const ANSWERS: [Topic; 5] = [Topic::SceneDetails, Topic::SceneGraph, Topic::Referent, Topic::Command, Topic::Response];

#[derive(clap::Args)]
pub struct Args {
    /// A new folder for the recording; its labels go to NAME.labels.jsonl beside it
    out: PathBuf,
    /// How many requests
    #[arg(long, default_value_t = 20, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    trials: u16,
    /// The participant's code, for the labels' notes [default: the recording's name]
    #[arg(long, value_name = "CODE")]
    person: Option<String>,
}

pub struct StudyNode {
    actor: Actor<Study>,
    trials: u16,
    /// For virtual rooms.
    objects: Option<PublisherUntyped>,
    captions: PublisherUntyped,
    writer: Writer,
    labels_path: PathBuf,
    labels_saved: usize,
    last_news: String,
}

impl StudyNode {
    pub fn new(mut ros: r2r::Node, config: &Config, venue: Venue, seed: u64, args: &Args) -> Result<Self> {
        let labels_path = ostend_wire::bag::labels_path(&args.out);
        ensure!(!labels_path.exists(), "{}: it exists already; choose another name", labels_path.display());
        let is_virtual = matches!(venue, Venue::Rooms(_));
        let mut advertise = |name: &str| ros.create_publisher_untyped(name, MARKERS, QosProfile::default());
        let objects = if is_virtual { Some(advertise(&config.topics.objects)?) } else { None };
        let captions = advertise(CAPTIONS)?;
        let is_read = |topic: &Topic| topic.is_input() && !(is_virtual && *topic == Topic::Objects);
        let reads: Vec<_> = Topic::ALL.iter().copied().filter(is_read).chain(ANSWERS).collect();
        let plan = Plan { venue, seed, trials: args.trials.into(), person: args.person.clone().unwrap_or_default() };
        let actor = Actor::new(ros, config, Study::new(plan, config)?, &reads, &[])?;
        let mut writer = Writer::create(&args.out, &config.world_frame, &config.topics)?;
        writer.keep_settings(config.to_keep()).inspect_err(|_| writer.discard())?;
        let last_news = String::new();
        Ok(Self { actor, trials: args.trials, objects, captions, writer, labels_path, labels_saved: 0, last_news })
    }

    /// Returns whether the study goes on.
    pub fn spin_once(&mut self) -> Result<bool> {
        let round = self.actor.spin_once()?;
        round.heard.iter().for_each(|event| self.writer.write(round.now, event));
        for event in &round.emitted {
            match event {
                Event::Problem(problem) => self.actor.log.problem(problem),
                _ => self.show(round.now, event)?,
            }
        }
        Ok(!self.actor.stage.is_over())
    }

    fn show(&mut self, now: Seconds, event: &Event) -> Result<()> {
        let (target, trials) = (self.actor.stage.prompt().cloned(), self.trials);
        let (id, trial) = (target.as_ref().map(|target| target.id.as_str()), self.actor.stage.finished() + 1);
        let prompt = format!("Trial {trial} of {trials}: ask for this one");
        let captions = match event {
            Event::Objects(room) => {
                self.writer.write_plain(now, event);
                let shown = room.objects.iter().find(|object| Some(object.id.as_str()) == id);
                self.actor.codec.encode_captions(room, shown, &prompt)
            }
            Event::SceneGraph(table) => self.actor.codec.encode_table(table, id, &prompt),
            _ => return Ok(()),
        };
        self.save()?;
        if let (Some(objects), Some((.., markers))) = (&self.objects, self.actor.codec.encode_plain(event)) {
            objects.publish_raw(&markers)?;
        }
        self.captions.publish_raw(&captions)?;
        let news = match &target {
            Some(target) => {
                let name = if target.name.is_empty() { "object" } else { target.name.as_str() };
                format!("trial {trial} of {trials}: the target is the {name} [{}]", target.id)
            }
            None if self.actor.stage.lacks_target() => "waiting until the scene has a thing to prompt".to_owned(),
            None => return Ok(()),
        };
        if news != self.last_news {
            self.actor.log.info(&news);
            self.last_news = news;
        }
        Ok(())
    }

    /// The scene is shown every second and after each request, so a crash loses no finished trial.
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
            Ok(()) => self.actor.log.info(&format!("recorded {} trials", self.actor.stage.finished())),
            Err(error) => {
                self.actor.log.problem(&error.to_string());
                if self.actor.stage.labels().is_empty() {
                    self.writer.discard();
                }
            }
        }
    }
}
