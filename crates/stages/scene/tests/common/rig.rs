//! A detector that reports ten times a second, and a robot that is told things and reports on them.

use std::collections::BTreeSet;
use std::sync::Arc;

use ostend_core::*;
use ostend_scene::SceneConfig;

use super::{Scene, at, object};

pub const PERIOD: Seconds = 0.1;

/// A thing 10 cm across on a table, with no id.
pub fn thing(label: &str, x: f64, y: f64) -> Observation {
    Observation { pose: at([x, y, 0.8]), size: Some(Vector::repeat(0.1)), ..object("", label) }
}

pub fn with_id(id: &str, thing: Observation) -> Observation {
    Observation { id: id.into(), ..thing }
}

pub fn name(object: &Object) -> &str {
    &object.names[0].label
}

pub struct Rig {
    pub scene: Scene,
    pub now: Seconds,
    pub kind: SourceKind,
    /// The latest.
    pub graph: Arc<SceneGraph>,
    /// Every id that any graph has had.
    pub ids: BTreeSet<String>,
}

impl Default for Rig {
    fn default() -> Self {
        Self::new(SceneConfig::default())
    }
}

impl Rig {
    pub fn new(config: SceneConfig) -> Self {
        let (scene, kind) = (Scene::new(config), SourceKind::Detector);
        Self { scene, now: 100.0, kind, graph: Arc::default(), ids: BTreeSet::new() }
    }

    pub fn send(&mut self, event: Event) {
        if let Some(graph) = self.scene.send(self.now, event) {
            self.ids.extend(graph.objects.iter().map(|object| object.id.clone()));
            self.graph = graph;
        }
    }

    pub fn wait(&mut self, time: Seconds) {
        let until = self.now + time;
        while let Some(deadline) = self.scene.stage.deadline().filter(|deadline| *deadline <= until) {
            self.now = self.now.max(deadline);
            self.send(Event::Timeout);
            assert_ne!(self.scene.stage.deadline(), Some(deadline), "a deadline outlives its timeout");
        }
        self.now = until;
    }

    /// One report of a source, now. An exact one lists all that it has.
    pub fn report(&mut self, source: &str, kind: SourceKind, objects: Vec<Observation>) {
        let (stamp, source, clear) = (self.now, source.to_owned(), kind != SourceKind::Detector);
        self.send(Event::Objects(Observations { stamp, source, kind, clear, objects, ..Observations::default() }));
    }

    /// The main source's next report.
    pub fn picture(&mut self, objects: impl Into<Vec<Observation>>) {
        self.wait(PERIOD);
        self.report("", self.kind, objects.into());
    }

    pub fn watch(&mut self, time: Seconds, objects: &[Observation]) {
        (0..(time / PERIOD).round() as u32).for_each(|_| self.picture(objects));
    }

    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.graph.objects.iter().map(name).collect();
        names.sort_unstable();
        names
    }

    #[track_caller]
    pub fn get(&self, id: &str) -> &Object {
        self.graph
            .objects
            .iter()
            .find(|object| object.id == id)
            .unwrap_or_else(|| panic!("no {id}: {:?}", self.names()))
    }

    /// The id of the one object that is at a place, seen from above.
    #[track_caller]
    pub fn id_at(&self, x: f64, y: f64) -> String {
        let is_there = |object: &&Object| (object.position.x - x).hypot(object.position.y - y) < 0.025;
        let there: Vec<_> = self.graph.objects.iter().filter(is_there).collect();
        let places =
            || self.graph.objects.iter().map(|it| format!("{} {:.3?}; ", it.id, it.position)).collect::<String>();
        assert_eq!(there.len(), 1, "at {x}, {y} at {:.1} s: {}", self.now, places());
        there[0].id.clone()
    }

    pub fn held(&self) -> Vec<&str> {
        self.graph.objects.iter().filter(|object| object.held).map(|object| object.id.as_str()).collect()
    }

    /// Gives the command's id.
    pub fn tell(&mut self, action: &str, id: &str, place: Option<[f64; 2]>) -> String {
        let (stamp, command_id) = (self.now, format!("{action} at {}", self.now));
        let pose = Pose { position: self.get(id).position, orientation: None };
        let to = |[x, y]: [f64; 2]| Destination { position: Some(Point::new(x, y, 0.8)), ..Destination::default() };
        let (action, targets, destination) =
            (action.into(), vec![Target { id: id.into(), pose, ..Target::default() }], place.map(to));
        let command =
            Command { stamp, command_id: command_id.clone(), action, targets, destination, ..Command::default() };
        self.send(Event::Command(command));
        command_id
    }

    pub fn finish(&mut self, command_id: String, done: bool) {
        self.send(Event::CommandResult(CommandResult { stamp: self.now, command_id, done, ..Default::default() }));
    }
}
