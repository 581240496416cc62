//! Publishes what a depth camera sees.

use std::time::{Duration, Instant};

use anyhow::Result;
use ostend_core::{Event, Stage};
use ostend_pipeline::{Config, Models};
use ostend_sight::Sight;
use ostend_wire::Topic;

use crate::now;
use crate::shell::Shell;
use crate::stages::guarded;

/// A camera that has sent nothing for this long is not there.
const PATIENCE: Duration = Duration::from_secs(3);
/// The thread that names things gives way to every other, so that it delays no answer.
const NAMING_NICENESS: i32 = 15;

/// The node `sight`.
pub struct SightNode {
    pub(crate) shell: Shell,
    pub(crate) sight: Sight,
    color_topic: String,
    heard: Instant,
    seen: Instant,
    problem: Option<String>,
}

impl SightNode {
    /// It starts without a camera too, and waits for one.
    pub fn new(ros: r2r::Node, config: &Config) -> Result<Self> {
        let node = Self::writing(ros, config, &[Topic::Sightings, Topic::Forearm])?;
        node.shell.log.info("ready");
        Ok(node)
    }

    pub(crate) fn writing(ros: r2r::Node, config: &Config, writes: &[Topic]) -> Result<Self> {
        let shell = Shell::new(ros, config, &[&[Topic::TfStatic, Topic::Tf], Topic::CAMERA].concat(), writes)?;
        // On Linux, each thread has a niceness of its own.
        let give_way = |_| _ = rustix::process::nice(NAMING_NICENESS);
        let threads =
            rayon::ThreadPoolBuilder::new().num_threads(1).start_handler(give_way).panic_handler(drop).build()?;
        let sight = Models::load_for(config, &[])?.eyes.sight_with(config, Box::new(move |work| threads.spawn(work)));
        let color_topic = config.topics.color.clone();
        Ok(Self { shell, sight, color_topic, heard: Instant::now(), seen: Instant::now(), problem: None })
    }

    /// Waits a moment, and publishes what has been seen.
    pub fn spin_once(&mut self) -> Result<()> {
        let (events, mut found) = (self.shell.spin_once()?, Vec::new());
        let now = now(&self.shell.ros)?;
        for event in &events {
            if let Event::Camera(_) = event {
                self.heard = Instant::now();
            }
            let failure = guarded(|| self.sight.handle(now, event, &mut found));
            found.extend(failure);
        }
        for event in found {
            match event {
                Event::Problem(problem) => self.shell.log.problem(self.problem.insert(problem)),
                _ => {
                    (self.seen, self.problem) = (Instant::now(), None);
                    self.shell.publish(&event);
                }
            }
        }
        let silence = || format!("no picture on {}; is the camera's driver running?", self.color_topic);
        let fault = (self.heard.elapsed() > PATIENCE).then(silence);
        self.shell.set_fault(fault.or(self.problem.clone().filter(|_| self.seen.elapsed() > PATIENCE)));
        Ok(())
    }
}
