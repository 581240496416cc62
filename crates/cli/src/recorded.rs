//! The answers that the live nodes gave, as a recording has them.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use crate::report::Evidence;
use anyhow::Result;
use ostend_cases::Answer;
use ostend_core::{Event, Referent, Response, SceneGraph, Seconds};
use ostend_pipeline::{Config, Models, Pipeline, StageKind};

use crate::dialogue::Reply;
use crate::engine::{name_of, read_recording};
use crate::output::note;

/// All that was published about one utterance.
struct Heard {
    referents: Vec<Referent>,
    response: Response,
    scene: Arc<SceneGraph>,
    answered: Seconds,
}

/// A reply for each utterance that has a referent message, and when commands were reported done.
pub fn replies(path: &Path, config: &Config) -> Result<(Vec<Reply>, HashMap<String, Seconds>)> {
    // Labels that give a position need the scene. It is worked out again, unless the nodes' own was recorded.
    let models = Models::load_for(config, &[StageKind::Scene])?;
    let mut pipeline = Pipeline::new(config, &models).with_stage(models.eyes.sight(config));
    let (name, mut scene, mut finished) = (name_of(path), Arc::default(), HashMap::new());
    let (mut heard, mut index_of) = (Vec::<Heard>::new(), HashMap::new());
    let mut has_own_scene = false;
    read_recording(path, config, true, |now, event| {
        let mut events = Vec::new();
        pipeline.handle(now, &event, &mut events);
        for emitted in events {
            match emitted {
                Event::Problem(problem) => note(format!("warning: {name}: {problem}")),
                Event::SceneGraph(graph) if !has_own_scene => scene = graph,
                _ => {}
            }
        }
        match event {
            Event::SceneGraph(graph) => (scene, has_own_scene) = (graph, true),
            Event::Referent(referent) => {
                let index = *index_of.entry(referent.utterance_id.clone()).or_insert(heard.len());
                if index == heard.len() {
                    let response = Response { stamp: referent.stamp, ..Response::default() };
                    heard.push(Heard { referents: Vec::new(), response, scene: Arc::clone(&scene), answered: now });
                }
                heard[index].referents.push(*referent);
            }
            Event::Response(response) => {
                if let Some(&index) = index_of.get(&response.utterance_id) {
                    (heard[index].response, heard[index].answered) = (response, now);
                }
            }
            Event::CommandResult(report) if report.done => drop(finished.insert(report.command_id, now)),
            _ => {}
        }
        Ok(())
    })?;
    let replies = heard.into_iter().enumerate().map(|(turn, Heard { referents, response, scene, answered })| Reply {
        answer: Answer::new(&name, turn, &referents, &response),
        scene,
        times: (response.stamp, answered),
        evidence: Evidence { referents, ..Evidence::default() },
        computing: None,
    });
    Ok((replies.collect(), finished))
}
