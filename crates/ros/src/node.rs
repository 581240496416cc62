//! One node: messages in, through the stages, and out.

use std::time::Duration;

use anyhow::Result;
use futures_util::FutureExt;
use ostend_core::{Event, Meanings, Seconds};
use ostend_pipeline::{Config, Models, StageKind, TurnLog};
use ostend_web::llm::{Background, Client};
use ostend_wire::{Codec, Topic};

use crate::health::{Health, diagnostics};
use crate::parameter_services::ParameterServices;
use crate::parameters::Parameters;
use crate::queries::Queries;
use crate::stages::Stages;
use crate::views::Views;
use crate::{Inputs, Log, Outputs, now};

/// How often it looks for new publishers and for Ctrl-C: too soon for a person to notice, too seldom to cost.
const IDLE_PERIOD: Duration = Duration::from_millis(100);
/// That of `diagnostic_updater`.
const DIAGNOSTICS_PERIOD: Duration = Duration::from_secs(1);
/// Keeps a paused simulated clock, just short of a deadline, from making the loop spin.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);

/// Some of the stages, with their topics, services and parameters.
pub struct Node {
    ros: r2r::Node,
    idle_timer: r2r::Timer,
    diagnostics_timer: r2r::Timer,
    inputs: Inputs,
    outputs: Outputs,
    codec: Codec,
    kinds: Vec<StageKind>,
    stages: Stages,
    parameters: ParameterServices,
    /// These two go with the resolver stage.
    views: Option<Views>,
    queries: Option<Queries>,
    /// The language model, if one is set and this node has the response stage.
    speaker: Option<Background>,
    /// With the resolver stage, until the first object that has a look.
    meanings: Option<Meanings>,
    health: Health,
    turn_log: TurnLog,
    log: Log,
}

impl Node {
    /// Checks the settings, loads what the stages need, and joins the graph.
    pub fn new(mut ros: r2r::Node, config: Config, kinds: Vec<StageKind>) -> Result<Self> {
        let (models, mut log) = (Models::load_for(&config, &kinds)?, Log::new(ros.logger()));
        models.warnings(&config).iter().for_each(|warning| log.problem(warning));
        let stages = Stages::new(&config, &models, &kinds);
        let speaker = Client::new(&config.response.model_url, config.response.model_timeout)
            .filter(|_| kinds.contains(&StageKind::Response));

        let written: Vec<Topic> = kinds.iter().flat_map(|stage| stage.writes()).copied().collect();
        let outputs = Outputs::new(&mut ros, written.iter().copied().chain([Topic::Diagnostics]), &config.topics)?;
        let meanings = kinds.contains(&StageKind::Resolver).then(|| models.eyes.meanings());
        let (mut views, mut queries) = (None, None);
        if kinds.contains(&StageKind::Resolver) {
            views = Some(Views::new(&mut ros, &config, &log)?);
            queries = Some(Queries::new(&mut ros, &config, (kinds == StageKind::ALL).then_some(models))?);
        }
        let is_read = |topic: &Topic| kinds.iter().any(|stage| stage.reads().contains(topic));
        let read = Topic::ALL.iter().copied().filter(|topic| is_read(topic) && !written.contains(topic));
        let inputs = Inputs::new(&mut ros, read, &config.topics)?;
        let parameters = Parameters::new(&ros, &config)?;
        let node = Self {
            parameters: ParameterServices::new(&mut ros, parameters)?,
            idle_timer: ros.create_wall_timer(IDLE_PERIOD)?,
            diagnostics_timer: ros.create_wall_timer(DIAGNOSTICS_PERIOD)?,
            codec: Codec::new(&config.world_frame, &config.topics),
            speaker: speaker.map(Background::new),
            health: Health::new(ros.fully_qualified_name()?, &kinds),
            turn_log: TurnLog::new(&config),
            ros,
            inputs,
            outputs,
            kinds,
            stages,
            views,
            queries,
            meanings,
            log,
        };
        node.log.info("ready");
        Ok(node)
    }

    /// Waits for a message, a call, a deadline or a timer, and does what follows.
    pub fn spin_once(&mut self) -> Result<()> {
        let until_deadline = self.stages.deadline().unwrap_or(Seconds::INFINITY) - now(&self.ros)?;
        let wait = until_deadline.clamp(SHORTEST_WAIT.as_secs_f64(), IDLE_PERIOD.as_secs_f64());
        self.ros.spin_once(Duration::from_secs_f64(wait));

        let now = now(&self.ros)?;
        // r2r drops messages when a subscription's short channel is full, so empty them all after every spin.
        while let Some(event) = self.inputs.take(&mut self.codec, now, &mut self.log) {
            self.run(now, Some(&event));
        }
        while let Some(answer) = self.speaker.as_ref().and_then(Background::take) {
            self.run(now, Some(&answer));
        }
        self.run(now, None);
        self.serve(now);

        if self.idle_timer.tick().now_or_never().is_some() {
            self.inputs.follow_publishers(&mut self.ros, &mut self.log);
            if let Some(views) = &mut self.views {
                views.refresh(now, &mut self.log);
            }
        }
        if self.diagnostics_timer.tick().now_or_never().is_some() {
            self.publish_diagnostics(now)?;
        }
        Ok(())
    }

    fn run(&mut self, now: Seconds, event: Option<&Event>) {
        let mut note = |event: &Event, log: &mut Log| {
            self.health.take(event);
            // The model is then loaded before anyone waits for it.
            let has_looks =
                matches!(event, Event::SceneGraph(scene) if scene.objects.iter().any(|object| object.look.is_some()));
            if let Some(meanings) = self.meanings.take_if(|_| has_looks) {
                std::thread::spawn(move || meanings("thing"));
            }
            if let Some((views, queries)) = self.views.as_mut().zip(self.queries.as_mut()) {
                views.take(now, event, log);
                queries.take(now, event);
                self.turn_log.take(event).iter().for_each(|line| log.info(line));
            }
        };
        event.into_iter().for_each(|event| note(event, &mut self.log));
        self.stages.run(now, event, |event| {
            if let Event::Problem(problem) = event {
                self.log.problem(problem);
            }
            if let Some(speaker) = &self.speaker {
                speaker.offer(event);
            }
            if self.outputs.is_wanted(event) {
                self.outputs.publish(self.codec.encode(event), &mut self.log);
            }
            note(event, &mut self.log);
        });
    }

    fn serve(&mut self, now: Seconds) {
        let (mut restarted, mut warnings) = (Vec::new(), Vec::new());
        self.parameters.serve(&self.kinds, &mut self.log, |config, kinds| {
            warnings.extend(self.stages.restart(now, config, kinds)?);
            self.queries.iter_mut().for_each(|queries| queries.reconfigure(config));
            restarted.extend_from_slice(kinds);
            Ok(())
        });
        warnings.iter().for_each(|warning| self.log.problem(warning));
        restarted
            .iter()
            .for_each(|kind| self.log.info(&format!("the {kind} stage has started afresh with new settings")));
        if let Some(queries) = &mut self.queries {
            queries.serve(now, &mut self.log);
        }
    }

    fn publish_diagnostics(&mut self, now: Seconds) -> Result<()> {
        let status = self.health.status(&self.ros, &self.inputs, &self.log, now > 0.0);
        self.outputs.publish([diagnostics(status, now)?], &mut self.log);
        Ok(())
    }
}
