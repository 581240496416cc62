//! Holds each utterance until the scene and the gestures that it needs have arrived, since topics race.

use std::collections::VecDeque;
use std::sync::Arc;

use ostend_core::{Event, Intent, Reading, Readings, SceneGraph, Seconds, Utterance, UtteranceKind};

use crate::ResolverConfig;
use crate::gestures::{mend, spoken, window};
use crate::people::{People, Person, Speaker};
use crate::request::{Request, awaits_rest};
use crate::speaker::RobotPoses;

/// Utterances that may wait at once. One more, and the oldest is answered with what there is.
const MAX_WAITING: usize = 16;
/// Messages of different topics are never handled further out of order than this.
const REORDERING: Seconds = 0.5;

/// Events in, requests out.
pub struct Listener {
    /// The latest scene.
    pub scene: Arc<SceneGraph>,
    config: ResolverConfig,
    pub(crate) people: People,
    robot: RobotPoses,
    now: Seconds,
    /// In order of arrival.
    waiting: VecDeque<Waiting>,
    is_enabled: bool,
}

struct Waiting {
    readings: Readings,
    /// When it waits no longer.
    deadline: Seconds,
    is_overtaken: bool,
}

impl Listener {
    /// A listener that has seen and heard nothing yet.
    pub fn new(config: ResolverConfig) -> Self {
        let (scene, people, robot, waiting) = Default::default();
        Self { scene, config, people, robot, now: Seconds::NEG_INFINITY, waiting, is_enabled: true }
    }

    /// Takes note of an event.
    pub fn take(&mut self, now: Seconds, event: &Event) {
        // After the clock was set back, as when a bag loops, what was seen lies in the future.
        if now < std::mem::replace(&mut self.now, now) - REORDERING {
            (self.people.all, self.robot) = Default::default();
        }
        match event {
            Event::SceneGraph(scene) => {
                self.robot.record(now, scene);
                self.scene = Arc::clone(scene);
            }
            Event::Enable(is_enabled) => self.is_enabled = *is_enabled,
            Event::Readings(readings) => self.queue(now, readings.clone()),
            _ => self.people.take(now, event),
        }
        for Person { gestures, .. } in &mut self.people.all {
            // A ray from before localisation jumped and an object from after it are in different worlds.
            self.scene.jumped_at.into_iter().for_each(|jump| gestures.forget_before(jump));
            if !self.is_enabled {
                gestures.forget_points_before(Seconds::INFINITY);
            }
        }
    }

    /// The time whose poses count for words that ended at `time`.
    fn since_jump(&self, time: Seconds) -> Seconds {
        if self.scene.jumped_at.is_some_and(|jump| jump >= time) { self.now } else { time }
    }

    fn request(&self, readings: Readings, speaker: Speaker, time: Seconds, has_history: bool) -> Request {
        let Speaker { person_id, body_id, viewpoint, bystanders, gestures, is_contested, all_gestures, .. } = speaker;
        let request = Request::new(readings, gestures, viewpoint, has_history);
        Request { robot: self.robot.at(time), person_id, body_id, bystanders, is_contested, all_gestures, ..request }
    }

    fn queue(&mut self, now: Seconds, mut readings: Readings) {
        let is_stop = says_stop(&readings);
        // What has lain in a queue for longer than its command would last is not acted on; "stop" is.
        if now - readings.utterance.stamp > self.config.command_lifetime {
            readings
                .readings
                .iter_mut()
                .for_each(|reading| reading.clauses.retain(|clause| clause.intent == Intent::Cancel));
        }
        if is_stop {
            self.waiting.iter_mut().for_each(|earlier| (earlier.deadline, earlier.is_overtaken) = (now, true));
        }
        let wait = if awaits_rest(&readings) { self.config.rest_wait } else { self.config.gesture_wait };
        let deadline = if is_stop { now } else { now + wait };
        self.waiting.push_back(Waiting { readings, deadline, is_overtaken: false });
    }

    /// The oldest utterance, once it has what it needs or has waited long enough.
    pub fn next_request(&mut self, now: Seconds, has_history: bool) -> Option<Request> {
        let Some(Waiting { readings, deadline, .. }) = self.waiting.front() else { return self.lone_points(now) };
        // A deadline far ahead means that the clock has jumped back.
        let is_due = now >= *deadline || *deadline - now > 2.0 * self.config.gesture_wait.max(self.config.rest_wait);
        let is_continued = self.waiting.len() > 1;
        let is_ready = || match awaits_rest(readings) {
            true => is_continued,
            false => self.scene.revision >= readings.scene_revision && self.people.have_settled(readings, &self.config),
        };
        if !is_due && self.waiting.len() <= MAX_WAITING && !is_ready() {
            return None;
        }
        let Waiting { readings, is_overtaken, .. } = self.waiting.pop_front()?;
        let (_, spoken_until) = spoken(&readings, &self.config);
        let time = self.since_jump(spoken_until);
        // The gestures are left for the whole sentence, and the robot's own voice must not use them up.
        let uses_gestures = !awaits_rest(&readings) && !readings.readings.is_empty();
        let mut speaker = self.people.speaker(&readings.utterance.person_id, time, &self.scene, |person| {
            if uses_gestures { person.gestures.claim(&readings, &self.config) } else { Vec::new() }
        });
        if awaits_rest(&readings) {
            return Some(Request { is_overtaken, is_continued, ..self.request(readings, speaker, time, false) });
        }
        // Points that were left over when someone spoke are not to act later.
        if uses_gestures && self.waiting.is_empty() {
            let until = if says_stop(&readings) { Seconds::INFINITY } else { spoken_until };
            self.people.all.iter_mut().for_each(|person| person.gestures.forget_points_before(until));
        }
        let window = window(&readings, &self.config);
        let may_have_missed = speaker.is_contested
            || self.people.has_hole(&speaker, window)
            || self.scene.jumped_at.is_some_and(|jump| jump > window.0);
        if may_have_missed {
            mend(&mut speaker.gestures, &readings);
        }
        // A "that" whose gesture may have been missed does not mean what was talked about last.
        let has_history = has_history && !(may_have_missed && speaker.gestures.is_empty());
        Some(Request { is_overtaken, ..self.request(readings, speaker, time, has_history) })
    }

    /// Deliberate points for which no words have come, as an utterance with no text.
    fn lone_points(&mut self, now: Seconds) -> Option<Request> {
        let due = self.points_deadline().filter(|deadline| now >= *deadline)?;
        let time = self.since_jump(due - self.config.point_wait);
        let speaker = self.people.speaker("", time, &self.scene, |person| person.gestures.claim_lone_points());
        let readings = Readings {
            utterance_id: format!("{:x}-point", (now * 1e6) as u64),
            utterance: Utterance { stamp: now, ..Utterance::default() },
            readings: vec![Reading::default()],
            ..Readings::default()
        };
        (now - due <= self.config.command_lifetime).then(|| self.request(readings, speaker, time, false))
    }

    fn points_deadline(&self) -> Option<Seconds> {
        self.people
            .all
            .iter()
            .filter_map(|person| person.gestures.last_lone_point())
            .reduce(f64::max)
            .filter(|_| self.config.point_wait > 0.0)
            .map(|end| end + self.config.point_wait)
    }

    pub(crate) fn deadline(&self) -> Option<Seconds> {
        self.waiting.front().map(|first| first.deadline).or_else(|| self.points_deadline())
    }
}

fn says_stop(readings: &Readings) -> bool {
    readings.readings.iter().any(|reading| {
        reading.judgement.kind == UtteranceKind::Stop
            || reading.clauses.iter().any(|clause| clause.intent == Intent::Cancel)
    })
}
