//! A node's pipeline, whose stages can start afresh with other settings.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::Result;
use ostend_core::{Event, Seconds, Transform};
use ostend_pipeline::{Config, Models, Pipeline, StageKind};

/// As many as the tf tree holds.
const MAX_STATIC_FRAMES: usize = 10_000;

/// A panic is a bug, but the robot is better off with the next message handled than with the node gone.
pub fn guarded(step: impl FnOnce()) -> Option<Event> {
    let failure = catch_unwind(AssertUnwindSafe(step)).err();
    failure.map(|_| Event::Problem("a stage failed on a message, which is a bug; carrying on".to_owned()))
}

pub struct Stages {
    kinds: Vec<StageKind>,
    pipeline: Pipeline,
    /// What is sent just once, and so must be told to a fresh stage.
    scene: Option<Event>,
    enable: Option<Event>,
    static_transforms: BTreeMap<String, Transform>,
}

impl Stages {
    pub fn new(config: &Config, models: &Models, kinds: &[StageKind]) -> Self {
        let (kinds, pipeline) = (kinds.to_vec(), Pipeline::new(config, models));
        Self { kinds, pipeline, scene: None, enable: None, static_transforms: BTreeMap::new() }
    }

    pub fn deadline(&self) -> Option<Seconds> {
        self.pipeline.deadline()
    }

    /// Runs the deadlines that are due, then the event if there is one. `each` gets all that follows as soon as it
    /// is known: a referent before the response is worded.
    pub fn run(&mut self, now: Seconds, event: Option<&Event>, mut each: impl FnMut(&Event)) {
        let mut emitted = Vec::new();
        guarded(|| self.pipeline.run(now, event, &mut emitted, &mut each)).iter().for_each(each);
        event.into_iter().chain(&emitted).for_each(|event| self.remember(event));
    }

    fn remember(&mut self, event: &Event) {
        match event {
            Event::SceneGraph(_) => self.scene = Some(event.clone()),
            Event::Enable(_) => self.enable = Some(event.clone()),
            Event::Transforms(transforms) => {
                for transform in transforms.iter().filter(|transform| transform.is_static) {
                    if self.static_transforms.len() < MAX_STATIC_FRAMES {
                        self.static_transforms.insert(transform.child.clone(), transform.clone());
                    }
                }
            }
            _ => {}
        }
    }

    /// Replaces some stages with fresh ones, or none if the settings are bad. Returns the warnings about them.
    pub fn restart(&mut self, now: Seconds, config: &Config, kinds: &[StageKind]) -> Result<Vec<String>> {
        let models = Models::load_for(config, kinds)?;
        let transforms = Event::Transforms(self.static_transforms.values().cloned().collect());
        for (index, kind) in self.kinds.iter().enumerate().filter(|(_, kind)| kinds.contains(kind)) {
            let mut fresh = Pipeline::new(config, &models.only(&[*kind]));
            for event in self.scene.iter().chain(&self.enable).chain([&transforms]) {
                fresh.handle(now, event, &mut Vec::new());
            }
            self.pipeline.replace(index, fresh);
        }
        Ok(models.warnings(config))
    }
}
