//! Holds each utterance until the scene and the gestures that it needs have arrived, since topics race.

use std::collections::VecDeque;
use std::sync::Arc;

use ostend_core::{Event, Gesture, Intent, Reading, Readings, SceneGraph, Seconds, Utterance, UtteranceKind};
use ostend_tf::DeviceClock;

use crate::ResolverConfig;
use crate::coverage::Coverage;
use crate::gestures::{GestureLog, mend, spoken, window};
use crate::request::{Request, awaits_rest};
use crate::speaker::Viewpoints;

/// Utterances that may wait at once. One more, and the oldest is answered with what there is.
const MAX_WAITING: usize = 16;
/// Messages of different topics are never handled further out of order than this.
const REORDERING: Seconds = 0.5;
/// No network is this late, so stamps that stay further off are on another computer's clock.
const MAX_DELAY: Seconds = 1.0;

/// Events in, requests out.
pub struct Listener {
    /// The latest scene.
    pub scene: Arc<SceneGraph>,
    config: ResolverConfig,
    gestures: GestureLog,
    viewpoints: Viewpoints,
    coverage: Coverage,
    body_clock: DeviceClock,
    pointing_clock: DeviceClock,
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
        let (scene, gestures, viewpoints, coverage, body_clock, pointing_clock, waiting) = Default::default();
        let now = Seconds::NEG_INFINITY;
        Self {
            scene,
            config,
            gestures,
            viewpoints,
            coverage,
            body_clock,
            pointing_clock,
            now,
            waiting,
            is_enabled: true,
        }
    }

    /// Takes note of an event.
    pub fn take(&mut self, now: Seconds, event: &Event) {
        // After the clock was set back, as when a bag loops, what was seen lies in the future.
        if now < std::mem::replace(&mut self.now, now) - REORDERING {
            (self.gestures, self.viewpoints, self.coverage) = Default::default();
        }
        match event {
            Event::SceneGraph(scene) => {
                self.viewpoints.record_scene(now, scene);
                self.scene = Arc::clone(scene);
                self.forget_displaced_gestures();
            }
            Event::Pointing(pointing) => {
                let stamp = pointing.seen_until;
                let on_our_clock = self.pointing_clock.convert(now, stamp, MAX_DELAY).unwrap_or(stamp);
                self.gestures.record(pointing, on_our_clock - stamp);
                self.forget_displaced_gestures();
            }
            Event::Body(body) => {
                let stamp = self.body_clock.convert(now, body.stamp, MAX_DELAY).unwrap_or(now);
                self.viewpoints.record_body(stamp, body);
                self.coverage.record(stamp, body);
            }
            Event::Enable(is_enabled) => self.is_enabled = *is_enabled,
            Event::Readings(readings) => self.queue(now, readings.clone()),
            _ => {}
        }
        if !self.is_enabled {
            self.gestures.forget_points_before(Seconds::INFINITY);
        }
    }

    /// A ray from before localisation jumped and an object from after it are in different worlds.
    fn forget_displaced_gestures(&mut self) {
        if let Some(jumped_at) = self.scene.jumped_at {
            self.gestures.forget_before(jumped_at);
        }
    }

    /// The request, seen from where the two stood at `time`.
    fn request(&self, readings: Readings, gestures: Vec<Gesture>, time: Seconds, has_history: bool) -> Request {
        let time = if self.scene.jumped_at.is_some_and(|jump| jump >= time) { self.now } else { time };
        let speaker = self.viewpoints.speaker_at(time, self.scene.speaker);
        Request { robot: self.viewpoints.robot_at(time), ..Request::new(readings, gestures, speaker, has_history) }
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
            false => {
                self.scene.revision >= readings.scene_revision && self.gestures.has_settled(readings, &self.config)
            }
        };
        if !is_due && self.waiting.len() <= MAX_WAITING && !is_ready() {
            return None;
        }
        let Waiting { readings, is_overtaken, .. } = self.waiting.pop_front()?;
        let (_, spoken_until) = spoken(&readings, &self.config);
        // The gestures are left for the whole sentence.
        if awaits_rest(&readings) {
            return Some(Request {
                is_overtaken,
                is_continued,
                ..self.request(readings, Vec::new(), spoken_until, false)
            });
        }
        // The robot's own voice must not use up the person's gesture.
        let mut gestures =
            if readings.readings.is_empty() { Vec::new() } else { self.gestures.claim(&readings, &self.config) };
        // Points that were left over when someone spoke are not to act later.
        if !readings.readings.is_empty() && self.waiting.is_empty() {
            self.gestures.forget_points_before(if says_stop(&readings) { Seconds::INFINITY } else { spoken_until });
        }
        let window = window(&readings, &self.config);
        let may_have_missed =
            self.coverage.has_hole(window) || self.scene.jumped_at.is_some_and(|jump| jump > window.0);
        if may_have_missed {
            mend(&mut gestures, &readings);
        }
        // A "that" whose gesture may have been missed does not mean what was talked about last.
        let has_history = has_history && !(may_have_missed && gestures.is_empty());
        Some(Request { is_overtaken, ..self.request(readings, gestures, spoken_until, has_history) })
    }

    /// Deliberate points for which no words have come, as an utterance with no text.
    fn lone_points(&mut self, now: Seconds) -> Option<Request> {
        let due = self.points_deadline().filter(|deadline| now >= *deadline)?;
        let points = self.gestures.claim_lone_points();
        let readings = Readings {
            utterance_id: format!("{:x}-point", (now * 1e6) as u64),
            utterance: Utterance { stamp: now, ..Utterance::default() },
            readings: vec![Reading::default()],
            ..Readings::default()
        };
        (now - due <= self.config.command_lifetime)
            .then(|| self.request(readings, points, due - self.config.point_wait, false))
    }

    fn points_deadline(&self) -> Option<Seconds> {
        self.gestures.last_lone_point().filter(|_| self.config.point_wait > 0.0).map(|end| end + self.config.point_wait)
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
