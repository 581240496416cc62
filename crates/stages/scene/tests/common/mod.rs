//! Shorthand for feeding the stage.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod rig;

use std::sync::Arc;

use ostend_core::{Event, Hypothesis, Observation, Observations, RawPose, SceneGraph, Stage, Transform};
use ostend_lexicon::Lexicon;
use ostend_scene::{SceneConfig, SceneStage};

pub fn at(position: [f64; 3]) -> RawPose {
    RawPose { position: position.into(), orientation: [0.0, 0.0, 0.0, 1.0] }
}

pub fn object(id: &str, label: &str) -> Observation {
    Observation {
        id: id.into(),
        names: vec![Hypothesis { label: label.into(), p: 0.9 }],
        pose: at([1.0, 0.0, 0.0]),
        ..Observation::default()
    }
}

pub fn edge(parent: &str, child: &str, stamp: f64, x: f64, yaw: f64) -> Event {
    let orientation = [0.0, 0.0, (yaw / 2.0).sin(), (yaw / 2.0).cos()];
    let (parent, child, parent_from_child) =
        (parent.into(), child.into(), RawPose { orientation, ..at([x, 0.0, 0.0]) });
    Event::Transforms(vec![Transform { stamp, parent, child, parent_from_child, is_static: false }])
}

pub fn ids(graph: &SceneGraph) -> Vec<&str> {
    graph.objects.iter().map(|object| object.id.as_str()).collect()
}

pub struct Scene {
    pub stage: SceneStage,
    pub problems: Vec<String>,
}

impl Default for Scene {
    fn default() -> Self {
        Self::new(SceneConfig::default())
    }
}

impl Scene {
    pub fn new(config: SceneConfig) -> Self {
        assert_eq!(config.validate(), Ok(()));
        Self { stage: SceneStage::new(config, Arc::new(Lexicon::builtin())), problems: Vec::new() }
    }

    /// The graph that the event gave, if any.
    pub fn send(&mut self, now: f64, event: Event) -> Option<Arc<SceneGraph>> {
        let (mut out, mut graph) = (Vec::new(), None);
        self.stage.handle(now, &event, &mut out);
        for event in out {
            match event {
                Event::SceneGraph(new) => graph = Some(new),
                Event::Problem(problem) => self.problems.push(problem),
                other => panic!("{other:?}"),
            }
        }
        graph
    }

    pub fn see(&mut self, now: f64, objects: impl IntoIterator<Item = Observation>) -> Arc<SceneGraph> {
        let objects = objects.into_iter().collect();
        self.send(now, Event::Objects(Observations { stamp: now, objects, ..Observations::default() })).unwrap()
    }
}
