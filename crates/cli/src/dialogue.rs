//! A dialogue, with what the command adds to each answer: the scene, times, evidence and a recording.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::report::{Evidence, EvidenceLog};
use anyhow::{Context, Result};
use ostend_cases::{Answer, TimedEvent};
use ostend_core::{Event, SceneGraph, Seconds};
use ostend_pipeline::Pipeline;
use ostend_wire::bag::Writer;

use crate::output::note;

/// Takes all that goes into and comes out of the stages.
#[derive(Clone)]
pub struct Recorder(Arc<Mutex<Writer>>);

impl Recorder {
    pub fn new(writer: Writer) -> Self {
        Self(Arc::new(Mutex::new(writer)))
    }

    pub fn writer(&self) -> MutexGuard<'_, Writer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An answer, with the scene that its ids belong to.
pub struct Reply {
    pub answer: Answer,
    pub scene: Arc<SceneGraph>,
    /// When speaking began (for bare text, when it arrived), and when the robot responded.
    pub times: (Seconds, Seconds),
    pub evidence: Evidence,
    /// How long the stages took over the utterance, if they ran.
    pub computing: Option<Duration>,
}

/// One run of the stages.
pub struct Dialogue {
    stages: ostend_pipeline::Dialogue,
    name: String,
    ignores_points: bool,
    recorder: Option<Recorder>,
    /// All that the stages gave out in the latest call.
    pub emitted: Vec<Event>,
    scene: Arc<SceneGraph>,
    /// When each utterance began that has had no response yet.
    began: HashMap<String, Seconds>,
    evidence_log: EvidenceLog,
    /// The time spent on speech since the last reply.
    computing: Duration,
    last_problem: String,
}

impl Dialogue {
    pub fn new(pipeline: Pipeline, name: &str, ignores_points: bool, recorder: Option<Recorder>) -> Self {
        let (emitted, scene, began, evidence_log, computing, last_problem) = Default::default();
        Self {
            stages: ostend_pipeline::Dialogue::new(pipeline),
            name: name.to_owned(),
            ignores_points,
            recorder,
            emitted,
            scene,
            began,
            evidence_log,
            computing,
            last_problem,
        }
    }

    /// Takes one input, and returns the replies that are complete by now.
    pub fn feed(&mut self, now: Seconds, event: &Event) -> Vec<Reply> {
        self.emitted.clear();
        if self.ignores_points && matches!(event, Event::Pointing(..)) {
            return Vec::new();
        }
        let started = Instant::now();
        let (mut answers, mut emitted) = (Vec::new(), Vec::new());
        // What falls due before the event happens at its own time, however long it is until the event.
        while let Some(due) = self.stages.deadline().filter(|due| *due <= now) {
            answers.extend(self.stages.advance(due));
            let (time, events) = (self.stages.now().min(now), self.stages.take_emitted());
            if let Some(recorder) = &self.recorder {
                let latest = recorder.writer().latest();
                let time = if latest > 0.0 { due.max(latest).min(now) } else { now };
                events.iter().for_each(|(_, event)| recorder.writer().write(time, event));
            }
            emitted.extend(events.into_iter().map(|(_, event)| (time, event)));
        }
        if let Some(recorder) = &self.recorder {
            recorder.writer().write(now, event);
        }
        answers.extend(self.stages.handle(now, event));
        emitted.extend(self.record());
        self.evidence_log.see(event);
        self.replies(answers, emitted, started)
    }

    /// Lets time pass until every utterance is answered, and no longer, so that a question stays open.
    pub fn wait(&mut self) -> Result<Vec<Reply>> {
        let started = Instant::now();
        let answers = self.stages.wait().with_context(|| self.name.clone())?;
        let emitted = self.record();
        Ok(self.replies(answers, emitted, started))
    }

    fn record(&mut self) -> Vec<TimedEvent> {
        let emitted = self.stages.take_emitted();
        if let Some(recorder) = &self.recorder {
            emitted.iter().for_each(|(time, event)| recorder.writer().write(*time, event));
        }
        emitted
    }

    fn replies(&mut self, answers: Vec<Answer>, emitted: Vec<TimedEvent>, started: Instant) -> Vec<Reply> {
        if emitted.iter().any(|(_, event)| matches!(event, Event::Readings(_) | Event::Response(_))) {
            self.computing += started.elapsed();
        }
        let mut answers = answers.into_iter();
        let mut replies = Vec::new();
        for &(now, ref event) in &emitted {
            self.evidence_log.see(event);
            match event {
                // One fault may come with every message of a topic.
                Event::Problem(problem) if *problem != self.last_problem => {
                    note(format!("warning: {}: {problem}", self.name));
                    self.last_problem.clone_from(problem);
                }
                Event::SceneGraph(scene) => self.scene = scene.clone(),
                Event::Readings(readings) => {
                    let began = readings.utterance.spoken.map_or(readings.utterance.stamp, |(start, _)| start);
                    self.began.insert(readings.utterance_id.clone(), began);
                }
                Event::Response(response) if !response.utterance_id.is_empty() => {
                    replies.extend(answers.next().map(|answer| Reply {
                        answer: Answer { case: self.name.clone(), ..answer },
                        scene: self.scene.clone(),
                        times: (self.began.remove(&response.utterance_id).unwrap_or(now), now),
                        evidence: self.evidence_log.take(&response.utterance_id),
                        computing: Some(std::mem::take(&mut self.computing)),
                    }))
                }
                _ => {}
            }
        }
        self.emitted = emitted.into_iter().map(|(_, event)| event).collect();
        replies
    }
}
