//! Runs the stages over a case or a recording.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use ostend_cases::Case;
use ostend_core::{Event, Seconds};
use ostend_pipeline::{Config, Models, Pipeline};
use ostend_train::paper::Paper;
use ostend_web::llm::Client;
use ostend_wire::bag::{Reader, Writer};

use crate::dialogue::{Dialogue, Recorder, Reply};
use crate::output::{note, progress};
use crate::report::Picture;
use crate::reports::Reports;

/// The time between recorded cases: enough for any gesture or track of the one before to be forgotten.
const GAP_BETWEEN_CASES: Seconds = 10.0;

/// The settings and the loaded models.
#[derive(Clone)]
pub struct Engine {
    pub config: Config,
    pub models: Models,
    /// The baseline, if it is to answer in place of the later stages.
    pub paper: Option<Paper>,
    ignores_points: bool,
    recorder: Option<Recorder>,
}

/// Switches that take a part of the method away.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Ablation {
    /// Ignore every gesture and point, and go by the words alone
    #[arg(long)]
    no_pointing: bool,
}

impl Engine {
    /// For cases and recordings, which neither know nor add to what the robot was taught.
    pub fn load(mut config: Config, ablation: Ablation) -> Result<Self> {
        config.resolver.memory.clear();
        Self::load_for_talk(config, ablation)
    }

    /// For a dialogue with a person.
    pub fn load_for_talk(mut config: Config, ablation: Ablation) -> Result<Self> {
        if ablation.no_pointing {
            // No arm is this long, so none points, while the head still gives the viewpoint.
            config.pointing.min_reach = f64::MAX;
        }
        let models = Models::load(&config)?;
        models.warnings(&config).iter().for_each(|warning| note(format!("warning: {warning}")));
        Ok(Self { models, config, paper: None, ignores_points: ablation.no_pointing, recorder: None })
    }

    /// What gives the answers, in words.
    pub fn method(&self) -> String {
        let whose = if self.paper.is_some() { "the paper's" } else { "Ostend's" };
        format!("{whose} method{}", if self.ignores_points { ", without pointing" } else { "" })
    }

    /// Does `work` with an engine that records into a new folder. A failure leaves nothing there.
    pub fn recording<T>(&self, folder: &Path, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let mut writer = Writer::create_whole(folder, &self.config.world_frame, &self.config.topics)?;
        writer.keep_settings(self.config.to_keep())?;
        let recorder = Recorder::new(writer);
        let outcome = work(&Self { recorder: Some(recorder.clone()), ..self.clone() })?;
        recorder.writer().finish()?;
        Ok(outcome)
    }

    /// Begins a dialogue of given turns, with fresh stages.
    pub fn begin(&self, name: &str) -> Dialogue {
        // Every point belongs to a turn, and no robot is there to report.
        let mut config = self.config.clone();
        (config.resolver.point_wait, config.resolver.await_results) = (0.0, false);
        Dialogue::new(self.pipeline(&config), name, self.ignores_points, self.recorder.clone())
    }

    fn pipeline(&self, config: &Config) -> Pipeline {
        let mut pipeline = match &self.paper {
            Some(paper) => paper.pipeline(config, !self.ignores_points),
            None => Pipeline::new(config, &self.models),
        };
        if let Some(client) = Client::new(&self.config.response.model_url, self.config.response.model_timeout) {
            pipeline = pipeline.with_stage(client);
        }
        pipeline
    }

    /// One reply for each turn. A case that is being recorded is moved in time to follow the one before.
    pub fn run_case(&self, case: &Case) -> Result<Vec<Reply>> {
        let mut dialogue = self.begin(&case.id);
        let start = self.recorder.as_ref().map(|recorder| recorder.writer().latest().ceil() + GAP_BETWEEN_CASES);
        let mut replies: Vec<_> = case.timeline(start).flat_map(|(now, event)| dialogue.feed(now, &event)).collect();
        replies.extend(dialogue.wait()?);
        let picture = Picture::of(case).map(Arc::new);
        replies.iter_mut().for_each(|reply| reply.evidence.picture.clone_from(&picture));
        Ok(replies)
    }

    /// A reply for each utterance, and when commands were reported done.
    pub fn replies_to_recording(&self, path: &Path) -> Result<(Vec<Reply>, HashMap<String, Seconds>)> {
        let mut replies = Vec::new();
        let finished = self.run_recording(path, |reply| {
            replies.push(reply);
            Ok(())
        })?;
        Ok((replies, finished))
    }

    /// Hands over a reply for each utterance, as soon as it is known. Returns when commands were reported done.
    pub fn run_recording(
        &self,
        path: &Path,
        mut each: impl FnMut(Reply) -> Result<()>,
    ) -> Result<HashMap<String, Seconds>> {
        let pipeline = self.pipeline(&self.config).with_stage(self.models.eyes.sight(&self.config));
        let mut dialogue = Dialogue::new(pipeline, &name_of(path), self.ignores_points, self.recorder.clone());
        let mut reports = Reports::default();
        read_recording(path, &self.config, false, |now, mut event| {
            if let Event::CommandResult(report) = event {
                // The command may still be waiting for its deadline.
                dialogue.feed(now, &Event::Timeout).into_iter().try_for_each(&mut each)?;
                reports.expect(&dialogue.emitted);
                event = Event::CommandResult(reports.translate(now, report));
            }
            let replies = dialogue.feed(now, &event);
            reports.expect(&dialogue.emitted);
            replies.into_iter().try_for_each(&mut each)
        })?;
        dialogue.wait()?.into_iter().try_for_each(each).map(|()| reports.finished)
    }
}

/// Hands over a recording's inputs, and its recorded `answers` if asked to, while a bar shows the progress.
pub fn read_recording(
    path: &Path,
    config: &Config,
    answers: bool,
    each: impl FnMut(Seconds, Event) -> Result<()>,
) -> Result<()> {
    let Config { world_frame, topics, .. } = config;
    Reader { world_frame, topics, answers, progress: &progress(&name_of(path)) }.read(path, each)
}

/// Whether an input is a recording, and not cases.
pub fn is_recording(path: &Path) -> bool {
    ostend_wire::bag::is_recording(path) && !ostend_cases::is_huric(path)
}

/// What an input is called in the output.
pub fn name_of(path: &Path) -> String {
    ostend_wire::bag::name(path)
}
