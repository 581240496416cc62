//! The resolver's answers as other programs want them: a pose, a tf frame, an intent and markers.

use std::time::{Duration, Instant};

use anyhow::Result;
use ostend_core::{Event, Seconds};
use ostend_pipeline::Config;
use ostend_wire::{Picture, Relay, Topic};

use crate::{Log, Outputs};

/// An unchanged picture is sent this often, for a viewer that has just started.
const REDRAW_PERIOD: Duration = Duration::from_secs(1);

pub struct Views {
    outputs: Outputs,
    relay: Relay,
    picture: Picture,
    /// None once the picture has changed.
    drawn: Option<Instant>,
}

impl Views {
    pub fn new(ros: &mut r2r::Node, config: &Config, log: &Log) -> Result<Self> {
        let Config { world_frame, topics, .. } = config;
        let tf = (!topics.referent_frame.is_empty()).then_some(Topic::Tf);
        let mut outputs = Outputs::new(ros, [Topic::ReferentPose, Topic::Markers].into_iter().chain(tf), topics)?;
        if outputs.add(ros, Topic::Intents, topics).is_err() {
            log.info("not publishing intents: hri_actions_msgs was not there when Ostend was built");
        }
        Ok(Self { outputs, relay: Relay::new(world_frame, topics), picture: Picture::new(world_frame), drawn: None })
    }

    pub fn take(&mut self, now: Seconds, event: &Event, log: &mut Log) {
        // A command gives only an intent.
        if !matches!(event, Event::Command(_)) || self.outputs.is_heard(Topic::Intents) {
            self.outputs.publish(self.relay.take(now, event), log);
        }
        if self.picture.take(now, event) {
            self.drawn = None;
        }
    }

    /// Sends what has to be sent again and again.
    pub fn refresh(&mut self, now: Seconds, log: &mut Log) {
        self.outputs.publish(self.relay.frame(now), log);
        if self.drawn.is_none_or(|drawn| drawn.elapsed() >= REDRAW_PERIOD) && self.outputs.is_heard(Topic::Markers) {
            self.outputs.publish([(Topic::Markers, self.picture.draw(now))], log);
            self.drawn = Some(Instant::now());
        }
    }
}
