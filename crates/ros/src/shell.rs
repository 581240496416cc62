//! What the nodes of devices have around their work: topics, a log and diagnostics.

use std::time::{Duration, Instant};

use anyhow::Result;
use ostend_core::Event;
use ostend_pipeline::Config;
use ostend_wire::{Codec, Topic};

use crate::health::{ERROR, WARN, diagnostics, summary};
use crate::{Inputs, Log, Outputs, now};

/// What another thread or program has done is noticed this soon.
const TICK: Duration = Duration::from_millis(20);
const SURVEY_PERIOD: Duration = Duration::from_millis(250);
const DIAGNOSTICS_PERIOD: Duration = Duration::from_secs(1);

pub struct Shell {
    pub ros: r2r::Node,
    pub log: Log,
    /// Whether it is time to look at the graph again, in this spin.
    pub is_surveying: bool,
    inputs: Inputs,
    outputs: Outputs,
    codec: Codec,
    /// `spin_once` does not wait unless there is something to wait for.
    _timer: r2r::Timer,
    surveyed: Instant,
    diagnosed: Instant,
    fault: Option<String>,
}

impl Shell {
    pub fn new(mut ros: r2r::Node, config: &Config, reads: &[Topic], writes: &[Topic]) -> Result<Self> {
        Ok(Self {
            log: Log::new(ros.logger()),
            is_surveying: false,
            inputs: Inputs::new(&mut ros, reads.iter().copied(), &config.topics)?,
            outputs: Outputs::new(&mut ros, writes.iter().copied().chain([Topic::Diagnostics]), &config.topics)?,
            codec: Codec::new(&config.world_frame, &config.topics),
            _timer: ros.create_wall_timer(Duration::from_secs(3600))?,
            surveyed: Instant::now(),
            diagnosed: Instant::now(),
            fault: None,
            ros,
        })
    }

    /// Waits a moment, and returns what has arrived.
    pub fn spin_once(&mut self) -> Result<Vec<Event>> {
        self.ros.spin_once(TICK);
        let now = now(&self.ros)?;
        self.is_surveying = self.surveyed.elapsed() >= SURVEY_PERIOD;
        if self.is_surveying {
            self.surveyed = Instant::now();
            self.inputs.follow_publishers(&mut self.ros, &mut self.log);
        }
        if self.diagnosed.elapsed() >= DIAGNOSTICS_PERIOD {
            self.diagnosed = Instant::now();
            let problems = self.log.recent().filter(|problem| Some(*problem) != self.fault.as_ref());
            let faults = self.fault.iter().map(|fault| (ERROR, fault.clone()));
            let faults: Vec<_> = faults.chain(problems.map(|problem| (WARN, problem.clone()))).collect();
            let message = diagnostics(summary(&self.ros.fully_qualified_name()?, &faults), now)?;
            self.outputs.publish([message], &mut self.log);
        }
        Ok(std::iter::from_fn(|| self.inputs.take(&mut self.codec, now, &mut self.log)).collect())
    }

    pub fn publish(&mut self, event: &Event) {
        self.outputs.publish(self.codec.encode(event), &mut self.log);
    }

    /// Why the node cannot do its work, if it cannot. A change is logged.
    pub fn set_fault(&mut self, fault: Option<String>) {
        match &fault {
            same if *same == self.fault => {}
            Some(fault) => self.log.problem(fault),
            None => self.log.info("working again"),
        }
        self.fault = fault;
    }
}
