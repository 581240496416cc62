//! The robot with a camera in place of the truth, and whoever speaks to it.

use std::f64::consts::TAU;
use std::sync::Arc;

use ostend_core::{Candidate, Command, Event, Observations, Referent, SceneGraph, Seconds, Stage, Target};

use crate::caller::{Caller, Errand};
use crate::detector::{Camera, Detector};
use crate::robot::{self, Robot};
use crate::{Person, Task};

/// The gripper takes a thing that is within this many metres of where it was sent.
const GRASP_TOLERANCE: f64 = 0.05;
/// How far the robot turns between pictures while it looks round: a thing is then in ten of them.
const GLANCE: f64 = 0.15;

/// Reads `Command`, `SceneGraph`, `Referent` and `DialogueAct`. Gives `Transforms`, a detector's `Objects`, a
/// `CommandResult` for every command, and what the speaker does. The robot looks round once before anyone speaks.
pub struct World {
    robot: Robot,
    camera: Camera,
    person: Option<Person>,
    caller: Option<Caller>,
    /// The last picture, whose detections take until the next.
    picture: Option<Observations>,
    scene: Arc<SceneGraph>,
    /// How far the robot has yet to look round.
    unseen: f64,
    /// Ostend's id and the room's for the thing that the robot was last sent for.
    fetched: Option<(String, String)>,
}

impl World {
    /// In a room drawn from `seed`, with nobody speaking.
    pub fn new(task: &Task, seed: u64, world_frame: &str, detector: Detector) -> Self {
        let (robot, camera) = (Robot::new(task, seed, world_frame), Camera::new(detector, seed));
        let scene = Arc::default();
        Self { robot, camera, person: None, caller: None, picture: None, scene, unseen: TAU, fetched: None }
    }

    /// With a person who points and speaks, and who was given the same task and seed.
    pub fn with_person(self, person: Person) -> Self {
        Self { person: Some(person), caller: None, ..self }
    }

    /// With someone who asks for `count` turns of fetching and carrying, in words alone.
    pub fn with_errands(self, count: usize, seed: u64) -> Self {
        Self { person: None, caller: Some(Caller::new(count, seed)), ..self }
    }

    /// The turns that have ended.
    pub fn errands(&self) -> &[Errand] {
        self.caller.as_ref().map_or(&[], |caller| &caller.errands)
    }

    /// Whether the last of them has.
    pub fn is_over(&self) -> bool {
        self.caller.as_ref().is_some_and(|caller| caller.errands.len() >= caller.count)
    }

    /// The room's id for what the robot would take if it were sent for one of Ostend's objects; empty for nothing.
    fn true_id(&self, id: &str) -> String {
        let room = self.robot.room();
        let is_held = |true_id: &String| room.things.iter().any(|thing| thing.held && thing.id == *true_id);
        if let Some((_, true_id)) = self.fetched.as_ref().filter(|(own, true_id)| own == id && is_held(true_id)) {
            return true_id.clone();
        }
        let Some(object) = self.scene.objects.iter().find(|object| object.id == id) else { return String::new() };
        let distances = room.lying().map(|thing| ((thing.position - object.position).norm(), &thing.id));
        let nearest = distances.filter(|(distance, _)| *distance <= GRASP_TOLERANCE).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, id)| id.clone()).unwrap_or_default()
    }

    fn true_targets(&self, targets: &[Target]) -> Vec<Target> {
        targets.iter().map(|target| Target { id: self.true_id(&target.id), ..target.clone() }).collect()
    }

    /// The event as the room's own ids have it, if it is one that the robot or the speaker hears.
    fn translate(&self, event: &Event) -> Option<Event> {
        Some(match event {
            Event::Command(command) => {
                Event::Command(Command { targets: self.true_targets(&command.targets), ..command.clone() })
            }
            Event::Referent(answer) => {
                let mut answer = Referent { targets: self.true_targets(&answer.targets), ..*answer.clone() };
                let landmark = answer.destination.as_mut().and_then(|destination| destination.object.as_mut());
                landmark.into_iter().for_each(|id| *id = self.true_id(id));
                Event::Referent(answer.into())
            }
            Event::DialogueAct(act) => {
                let mut act = act.clone();
                act.candidates.iter_mut().for_each(|Candidate { id, .. }| *id = self.true_id(id));
                Event::DialogueAct(act)
            }
            Event::Timeout => Event::Timeout,
            _ => return None,
        })
    }

    fn take_picture(&mut self, now: Seconds, out: &mut Vec<Event>) {
        let picture = self.camera.picture(now, self.robot.room(), self.robot.pose());
        out.push(match self.picture.replace(picture) {
            Some(last) => Event::Objects(last),
            None => Event::Transforms(vec![Camera::mounting(robot::FRAME, now)]),
        });
        if self.unseen > 0.0 {
            self.robot.turn(GLANCE);
            // Until Ostend has an object, it may not be listening yet.
            self.unseen -= if self.scene.objects.is_empty() { 0.0 } else { GLANCE };
        }
    }

    fn tell_speaker(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        if self.unseen > 0.0 && matches!(event, Event::Objects(_)) {
            return;
        }
        self.person.iter_mut().for_each(|person| person.handle(now, event, out));
        match (&mut self.caller, event) {
            (Some(caller), Event::Timeout) if self.unseen <= 0.0 => caller.act(now, self.robot.room(), out),
            (Some(caller), Event::Referent(answer)) => caller.check(now, answer, out),
            (Some(caller), Event::CommandResult(result)) => caller.take_result(now, result, out),
            _ => {}
        }
    }
}

impl Stage for World {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        if let Event::SceneGraph(scene) = event {
            self.scene = Arc::clone(scene);
        }
        let Some(translated) = self.translate(event) else { return };
        if let (Event::Command(said), Event::Command(meant)) = (event, &translated)
            && let ([target], [thing]) = (&said.targets[..], &meant.targets[..])
            && self.robot.room().things.iter().all(|thing| !thing.held || said.action == "pick")
        {
            self.fetched = Some((target.id.clone(), thing.id.clone()));
        }
        let mut done = Vec::new();
        self.robot.handle(now, &translated, &mut done);
        self.tell_speaker(now, &translated, out);
        for event in done {
            self.tell_speaker(now, &event, out);
            match event {
                // The truth is for the speaker's eyes alone.
                Event::Objects(_) => {}
                Event::Transforms(_) => {
                    out.push(event);
                    self.take_picture(now, out);
                }
                _ => out.push(event),
            }
        }
    }

    fn deadline(&self) -> Option<Seconds> {
        self.robot.deadline().into_iter().chain(self.person.as_ref().and_then(Person::deadline)).reduce(f64::min)
    }
}
