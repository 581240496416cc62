//! A node around one stage that is not Ostend's own.

use std::time::Duration;

use anyhow::Result;
use futures_util::FutureExt;
use ostend_core::{Event, Mute, Seconds, Stage};
use ostend_pipeline::Config;
use ostend_ros::{Inputs, Log, Outputs, now};
use ostend_wire::{Codec, Topic, encode_camera};

/// How often it looks for new publishers and for Ctrl-C.
const IDLE_PERIOD: Seconds = 0.1;
/// Keeps a paused simulated clock from making the loop spin.
const SHORTEST_WAIT: Seconds = 0.001;

pub struct Actor<S> {
    pub stage: S,
    pub codec: Codec,
    pub log: Log,
    ros: r2r::Node,
    idle_timer: r2r::Timer,
    inputs: Inputs,
    outputs: Outputs,
    mute: Mute,
}

/// What one spin brought.
pub struct Round {
    pub now: Seconds,
    pub heard: Vec<Event>,
    pub emitted: Vec<Event>,
}

impl<S: Stage> Actor<S> {
    pub fn new(mut ros: r2r::Node, config: &Config, stage: S, reads: &[Topic], writes: &[Topic]) -> Result<Self> {
        Ok(Self {
            stage,
            codec: Codec::new(&config.world_frame, &config.topics),
            log: Log::new(ros.logger()),
            idle_timer: ros.create_wall_timer(Duration::from_secs_f64(IDLE_PERIOD))?,
            inputs: Inputs::new(&mut ros, reads.iter().copied(), &config.topics)?,
            outputs: Outputs::new(&mut ros, writes.iter().copied(), &config.topics)?,
            mute: Mute::default(),
            ros,
        })
    }

    /// Waits for a message or the stage's deadline, and publishes what follows.
    pub fn spin_once(&mut self) -> Result<Round> {
        let wait = self.stage.deadline().unwrap_or(Seconds::INFINITY) - now(&self.ros)?;
        self.ros.spin_once(Duration::from_secs_f64(wait.clamp(SHORTEST_WAIT, IDLE_PERIOD)));

        let now = now(&self.ros)?;
        let arrived = std::iter::from_fn(|| self.inputs.take(&mut self.codec, now, &mut self.log));
        // A study records all that it hears.
        let heard: Vec<_> = arrived.filter(|event| !self.mute.silences(now, event)).collect();
        let mut emitted = Vec::new();
        for event in heard.iter().chain([&Event::Timeout]) {
            self.stage.handle(now, event, &mut emitted);
        }
        let encode = |event: &Event| match event {
            Event::Camera(message) => encode_camera(message).into_iter().collect(),
            _ => self.codec.encode(event),
        };
        self.outputs.publish(emitted.iter().flat_map(encode), &mut self.log);
        if self.idle_timer.tick().now_or_never().is_some() {
            self.inputs.follow_publishers(&mut self.ros, &mut self.log);
        }
        Ok(Round { now, heard, emitted })
    }
}
