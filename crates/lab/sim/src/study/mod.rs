//! The trials of a study with a real participant: a prompted target, and their request for it.

mod request;
mod table;

use std::sync::Arc;

use ostend_cases::{Expect, Label};
use ostend_core::{Event, Observations, Point, Readings, SceneGraph, Seconds, Stage, Status};
use ostend_pipeline::{Config, LoadError, Models, Pipeline, StageKind};
use serde_json::json;

use crate::chance::Chance;
use crate::room::{Room, Task};
use crate::study::request::is_request;
use crate::study::table::Table;

/// From a request to the next prompt: time for the answer, and for the arm to come down.
const PAUSE: Seconds = 3.0;
/// How long the next prompt waits for the participant to answer the robot's question.
const QUESTION_PAUSE: Seconds = 15.0;
/// The room is shown again this often, for viewers and nodes that start late.
const SHOW_PERIOD: Seconds = 1.0;

/// Where a study's targets come from.
#[derive(Clone, Debug)]
pub enum Venue {
    /// A new virtual room for each trial.
    Rooms(Task),
    /// The live scene: the things with these names or ids or, if none is given, all that a hand could take.
    Table(Vec<String>),
}

/// What a study is to do. Every participant with the same rooms and seed gets the same targets.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Where the targets come from.
    pub venue: Venue,
    /// It settles their order.
    pub seed: u64,
    /// How many requests to collect.
    pub trials: usize,
    /// The participant's code for the labels' notes; may be empty.
    pub person: String,
}

/// What the participant is to ask for.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompted {
    /// Its id.
    pub id: String,
    /// Its likeliest name; may be empty.
    pub name: String,
    /// Where it was last seen.
    pub position: Point,
}

enum Site {
    Rooms(Task, Option<Room>),
    Table(Table),
}

/// Reads Ostend's inputs and answers. Every second it gives a virtual room as `Objects`, or the table as a
/// `SceneGraph`. The first request after each prompt gets its target as a label.
pub struct Study {
    site: Site,
    chance: Chance,
    trials: usize,
    person: String,
    /// A scene stage and a language stage of its own, which know just what is recorded.
    senses: Pipeline,
    scene: Arc<SceneGraph>,
    target: Option<Prompted>,
    labels: Vec<Label>,
    finished: usize,
    /// When the next trial begins, once this one has had its request.
    change: Option<Seconds>,
    /// `None` once the study is over.
    next_show: Option<Seconds>,
}

impl Study {
    /// Fails if a file that the settings name cannot be loaded.
    pub fn new(Plan { venue, seed, trials, person }: Plan, config: &Config) -> Result<Self, LoadError> {
        let models = Models::load_for(config, &[StageKind::Scene, StageKind::Language])?;
        Ok(Self {
            site: match venue {
                Venue::Rooms(task) => Site::Rooms(task, None),
                Venue::Table(only) => Site::Table(Table::new(&only)),
            },
            chance: Chance::new(seed),
            trials,
            person,
            senses: Pipeline::new(config, &models),
            scene: Arc::default(),
            target: None,
            labels: Vec::new(),
            finished: 0,
            change: None,
            next_show: Some(0.0),
        })
    }

    /// What the participant should now ask for, if anything.
    pub fn prompt(&self) -> Option<&Prompted> {
        self.target.as_ref()
    }

    /// Whether a trial is due, but the table has nothing to ask for.
    pub fn lacks_target(&self) -> bool {
        self.target.is_none() && self.change.is_none()
    }

    /// One for each request so far, and one that expects nothing for each utterance that was passed over.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// How many trials have had their request.
    pub fn finished(&self) -> usize {
        self.finished
    }

    /// Whether the last trial has ended.
    pub fn is_over(&self) -> bool {
        self.next_show.is_none()
    }

    fn sense(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        let mut sensed = Vec::new();
        self.senses.handle(now, event, &mut sensed);
        for event in sensed {
            match event {
                Event::SceneGraph(scene) => self.scene = scene,
                Event::Readings(readings) => self.hear(now, &readings, out),
                Event::Problem(_) => out.push(event),
                _ => {}
            }
        }
    }

    fn hear(&mut self, now: Seconds, readings: &Readings, out: &mut Vec<Event>) {
        let text = readings.utterance.text.clone();
        let Some(target) = self.target.as_ref().filter(|_| !text.trim().is_empty()) else { return };
        let mut expect = match self.site {
            Site::Rooms(..) => Expect { referent: Some(target.id.clone()), ..Expect::default() },
            Site::Table(_) => table::label(target, &self.scene),
        };
        let mut notes = json!({"trial": self.finished + 1, "target": target.name});
        if !self.person.is_empty() {
            notes["person"] = self.person.as_str().into();
        }
        if is_request(readings, &target.name) {
            (self.target, self.change, self.finished) = (None, Some(now + PAUSE), self.finished + 1);
        } else {
            // The experimenter may know better, and then needs the target.
            notes["passed_over"] = json!(std::mem::take(&mut expect));
        }
        self.labels.push(Label { stamp: now, text, expect, notes: serde_json::value::to_raw_value(&notes).ok() });
        self.show(now, out);
    }

    fn show(&mut self, now: Seconds, out: &mut Vec<Event>) {
        if self.change.is_some_and(|change| now >= change) {
            if self.finished >= self.trials {
                self.next_show = None;
                return out.push(match self.site {
                    Site::Rooms(..) => Event::Objects(Observations { stamp: now, clear: true, ..Default::default() }),
                    Site::Table(_) => Event::SceneGraph(Arc::default()),
                });
            }
            self.change = None;
        }
        self.next_show = Some(now + SHOW_PERIOD);
        match &mut self.site {
            Site::Rooms(task, room) => {
                if self.change.is_none() && self.target.is_none() {
                    let room = room.insert(Room::new(task, &mut self.chance));
                    let thing = self.chance.one_of(&room.things);
                    let (id, name) = (thing.id.clone(), thing.kind.name.clone());
                    self.target = Some(Prompted { id, name, position: thing.position });
                }
                if let Some(shown) = room.as_ref().map(|room| Event::Objects(room.observations(now))) {
                    self.sense(now, &shown, out);
                    out.push(shown);
                }
            }
            Site::Table(table) => {
                if self.change.is_none() {
                    self.target = table.follow(now, self.target.take(), &self.scene, &mut self.chance);
                }
                out.push(Event::SceneGraph(Arc::clone(&self.scene)));
            }
        }
    }
}

impl Stage for Study {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        match event {
            // The answer to a question must not be taken for the next request.
            Event::Referent(referent) if self.change.is_some() => {
                let pause = if referent.status == Status::Ambiguous { QUESTION_PAUSE } else { PAUSE };
                let is_aside = referent.status == Status::NoReference;
                self.change = if is_aside { self.change } else { Some(now + pause) };
            }
            // These are the live nodes' own.
            Event::Referent(_) | Event::SceneGraph(_) => {}
            _ => self.sense(now, event, out),
        }
        if matches!(event, Event::Timeout) && self.next_show.is_some_and(|next| now >= next) {
            self.show(now, out);
        }
    }

    fn deadline(&self) -> Option<Seconds> {
        self.next_show
    }
}
