//! Finds the gestures with known targets in cases and recordings.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use ostend_cases::{Case, match_labels, read_labels};
use ostend_core::{Body, Event, Point, Seconds};
use ostend_pipeline::{Config, Models, Pipeline, StageKind};
use ostend_pointing::Example;

use crate::engine::{Ablation, Engine, read_recording};
use crate::marking::located;

/// The poses kept before an utterance: longer than any hold and the recogniser's delay together.
const LOOK_BACK: Seconds = 20.0;
/// Answers round their stamps to less than this.
const SAME_STAMP: Seconds = 0.002;

/// Pairs each utterance's target with the last gesture before it.
struct Collector<'a> {
    config: &'a Config,
    tracker: Pipeline,
    /// By person.
    bodies: BTreeMap<String, Vec<Body>>,
    examples: Vec<Example>,
}

impl<'a> Collector<'a> {
    fn new(config: &'a Config, models: &Models) -> Self {
        Self { config, tracker: Pipeline::new(config, models), bodies: BTreeMap::new(), examples: Vec::new() }
    }

    /// `target` is asked only for speech.
    fn take(&mut self, now: Seconds, event: &Event, target: impl FnOnce() -> Option<Point>) {
        let mut out = Vec::new();
        self.tracker.handle(now, event, &mut out);
        for event in out {
            let Event::Body(person_id, body) = event else { continue };
            let bodies = self.bodies.entry(person_id).or_default();
            bodies.push(body);
            if now - bodies[0].stamp > 2.0 * LOOK_BACK {
                bodies.retain(|body| now - body.stamp <= LOOK_BACK);
            }
        }
        if let Event::Speech(_) = event {
            let (people, target) = (std::mem::take(&mut self.bodies), target());
            let example = |bodies: &Vec<Body>| Example::from_last_gesture(bodies, &target?, &self.config.pointing);
            let examples: Vec<_> = people.values().filter_map(example).collect();
            // With two people pointing, it would be a guess which is being calibrated.
            if examples.len() == 1 {
                self.examples.extend(examples);
            }
        }
    }
}

/// Each turn's last gesture, as one at its `expect.referent`.
pub fn of_cases<'a>(cases: impl IntoIterator<Item = &'a Case>, config: &Config) -> Result<Vec<Example>> {
    let (models, mut examples) = (Models::load_for(config, &[StageKind::Vive])?, Vec::new());
    for case in cases {
        let (mut collector, mut turns) = (Collector::new(config, &models), case.turns.iter());
        for (now, event) in case.events() {
            collector.take(now, &event, || Some(case.scene.object(turns.next()?.expect.referent.as_ref()?)?.position));
        }
        examples.append(&mut collector.examples);
    }
    Ok(examples)
}

/// Each utterance's last gesture, as one at its labelled referent or, with no labels, at what its words alone resolve to.
pub fn of_recording(path: &Path, config: &Config) -> Result<Vec<Example>> {
    let mut words_alone = config.clone();
    (words_alone.pointing.min_reach, words_alone.pointing.along_controller) = (f64::MAX, false);
    words_alone.response.model_url.clear();
    let (replies, _) = Engine::load(words_alone, Ablation::default())?.replies_to_recording(path)?;
    let stamps: Vec<_> = replies.iter().map(|reply| reply.answer.stamp).collect();
    let labels_path = ostend_wire::bag::labels_path(path);
    let ids: Vec<_> = if labels_path.exists() {
        let labels = match_labels(read_labels(&labels_path)?, &stamps).0;
        labels.into_iter().zip(&replies).map(|(label, reply)| located(label?.expect, reply).referent).collect()
    } else {
        replies.iter().map(|reply| reply.answer.referent.clone()).collect()
    };
    let target_at = |now: Seconds| {
        let turn = stamps.iter().position(|stamp| (stamp - now).abs() < SAME_STAMP)?;
        let object = replies[turn].scene.objects.iter().find(|object| Some(&object.id) == ids[turn].as_ref());
        object.map(|object| object.position)
    };
    let mut collector = Collector::new(config, &Models::load_for(config, &[StageKind::Vive])?);
    read_recording(path, config, false, |now, event| {
        collector.take(now, &event, || target_at(now));
        Ok(())
    })?;
    Ok(collector.examples)
}
