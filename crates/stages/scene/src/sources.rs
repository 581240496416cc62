//! Sends each source's reports to the store or to a tracker, and keeps watch on whether they still come.

use std::collections::BTreeMap;

use nalgebra::Isometry3;
use ostend_core::tf::FrameError;
use ostend_core::{Object, Observations, Point, Seconds, SourceKind};

use crate::entry::{Entry, Sight};
use crate::intake::Taken;
use crate::nearest;
use crate::rhythm::{Beat, Rhythm};
use crate::store::{SAME_PLACE, Scope, Store};
use crate::tracking::{Report, Tracker};
use crate::view::View;

/// More sources than a robot has. Past this many, those that have nothing in the scene are forgotten.
const MAX_SOURCES: usize = 64;
/// An exact source's word on a thing at rest varies by less than this.
const UNMOVED: f64 = 0.03;
/// How long a detector must keep reporting to be regular, and an exact source, which may only be making sure it is heard.
const DETECTOR_TRIAL: Seconds = 1.0;
const EXACT_TRIAL: Seconds = 3.0;
/// A source has passed a thing over if it has reported this long after it last had it.
const PASSED_OVER: Seconds = 0.3;

#[derive(Debug, Default)]
struct Source {
    rhythm: Rhythm,
    /// Once its detections have turned out to be a stream.
    tracker: Option<Tracker>,
    /// Whether it has ever said that a thing is held, so that it can be left to.
    knows_gripper: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Sources {
    pub store: Store,
    by_name: BTreeMap<String, Source>,
    /// Whether objects were refused because the scene is full, until that has been reported.
    pub is_full: bool,
}

impl Sources {
    /// Takes a message with what is left of its objects. False if all of it has gone to a tracker.
    pub fn report(
        &mut self,
        now: Seconds,
        name: &str,
        message: &Observations,
        Taken { mut entries, dismissed }: Taken,
        view: View,
    ) -> bool {
        for id in message.removed.iter().chain(&dismissed) {
            let key = self.store.key(name, id);
            if self.store.get(&key).is_some_and(|entry| entry.belief.is_none()) {
                self.store.remove(&key);
            }
        }
        // What has no place yet is tried again, and reported, by the store or the tracker.
        entries.iter_mut().for_each(|entry| drop(entry.place(view)));
        let (stamp, is_whole) = (if message.stamp.is_finite() { message.stamp } else { 0.0 }, message.clear);
        let beat = self.beat(name, message, &entries, view);
        if self.by_name.len() >= MAX_SOURCES && !self.by_name.contains_key(name) {
            self.by_name.retain(|name, _| self.store.of_source(name).next().is_some());
        }
        let source = self.by_name.entry(name.to_owned()).or_default();
        let was_silent = source.rhythm.is_silent;
        source.rhythm.hear(now, Beat { stamp, ..beat }, source.tracker.is_none());
        source.knows_gripper |= entries.iter().any(|entry| entry.object.held);
        let has_detections = entries.iter().any(|entry| entry.is_detection);
        let tracker = source.tracker.as_mut().filter(|_| has_detections || entries.is_empty());
        let is_news = tracker.is_none() || entries.iter().any(|entry| !entry.is_detection);
        if let Some(tracker) = tracker {
            if was_silent && !source.rhythm.is_silent {
                tracker.resume();
                self.store.show_tracks(name, tracker.shown(view));
            }
            let detections = entries.extract_if(.., |entry| entry.is_detection).collect();
            tracker.queue(Report { arrived: now, stamp, detections, removed: message.removed.clone(), is_whole });
        }
        let scope = match () {
            () if is_whole => Scope::Whole,
            () if beat.is_repeat && message.removed.is_empty() => Scope::Picture,
            () => Scope::Part,
        };
        self.is_full |= !self.store.report(now, name, entries, scope, view);
        if source.tracker.is_none() && has_detections && source.rhythm.is_stream() {
            let tracker = Tracker::new(now, stamp, self.store.drain_detections(name), &mut self.store.ids, view);
            self.store.show_tracks(name, source.tracker.insert(tracker).shown(view));
        }
        is_news
    }

    fn beat(&self, name: &str, message: &Observations, entries: &[Entry], view: View) -> Beat {
        let is_detector = message.kind == SourceKind::Detector || entries.iter().any(|entry| entry.is_detection);
        let own_lifetimes = entries.iter().filter(|entry| entry.has_own_lifetime).map(|entry| entry.lifetime);
        let lifetime = own_lifetimes.fold(0.0, f64::max);
        let trial = match () {
            () if message.kind == SourceKind::WorldModel => Seconds::INFINITY,
            () if is_detector && lifetime > 0.0 => 0.0,
            () if is_detector => DETECTOR_TRIAL,
            () => EXACT_TRIAL,
        };
        let source = self.by_name.get(name);
        let is_repeat = source.is_some_and(|source| source.tracker.is_some() || source.rhythm.is_regular)
            || self.repeats(name, entries, is_detector, view.config.tracking_radius);
        Beat { stamp: message.stamp, is_repeat, trial, lifetime }
    }

    fn repeats(&self, name: &str, entries: &[Entry], is_detector: bool, radius: f64) -> bool {
        let is_within = |entry: &Entry, reach: f64| {
            let known = self.store.get(&self.store.key(name, &entry.own_id));
            known.is_some_and(|known| (known.object.position - entry.object.position).norm() <= reach)
        };
        if !is_detector {
            // An exact source that only follows a thing while it moves has not stopped when that comes to rest.
            return entries.iter().any(|entry| is_within(entry, UNMOVED));
        }
        let placed = entries.iter().filter(|entry| entry.is_placed);
        let (kept, others): (Vec<_>, Vec<_>) = placed.partition(|entry| is_within(entry, radius));
        let others: Vec<&Object> = others.into_iter().map(|entry| &entry.object).collect();
        let known: Vec<&Object> = self.store.of_source(name).map(|entry| &entry.object).collect();
        let reach = |object: &Object| if object.id.is_empty() { radius } else { SAME_PLACE };
        2 * (kept.len() + nearest::pair(&others, &known, reach).len()) >= entries.len()
    }

    /// Lets the trackers take what they can by now. True if any did.
    pub fn track(&mut self, now: Seconds, view: View) -> bool {
        let mut has_changed = false;
        for (name, source) in &mut self.by_name {
            if let Some(tracker) = &mut source.tracker
                && tracker.work(now, &mut self.store.ids, view)
            {
                self.is_full |= !self.store.show_tracks(name, tracker.shown(view));
                has_changed = true;
            }
        }
        has_changed
    }

    /// Why a tracker has had to drop detections, if one has since this was last asked.
    pub fn take_unplaced(&mut self) -> Option<FrameError> {
        self.by_name.values_mut().find_map(|source| source.tracker.as_mut()?.unplaced.take())
    }

    /// The sources that have just turned out to have stopped, each with how long it has been silent.
    pub fn notice_silence(&mut self, now: Seconds, limit: Seconds) -> Vec<(&str, Seconds)> {
        let mut stopped = Vec::new();
        for (name, Source { rhythm, .. }) in &mut self.by_name {
            // After the clock was set back, silence counts from now.
            rhythm.last = rhythm.last.min(now);
            if rhythm.deadline(limit).is_some_and(|deadline| deadline <= now) {
                rhythm.is_silent = true;
                stopped.push((name.as_str(), now - rhythm.last));
            }
        }
        stopped
    }

    pub fn silent(&self) -> Vec<String> {
        self.by_name.iter().filter(|(_, source)| source.rhythm.is_silent).map(|(name, _)| name.clone()).collect()
    }

    pub fn deadline(&self, limit: Seconds) -> Option<Seconds> {
        let deadlines =
            |source: &Source| [source.rhythm.deadline(limit), source.tracker.as_ref().and_then(Tracker::deadline)];
        self.by_name.values().flat_map(deadlines).flatten().reduce(f64::min)
    }

    /// The objects of each source that has not stopped.
    pub fn objects(&self) -> Vec<Vec<&Object>> {
        self.store.objects(|name| self.by_name.get(name).is_none_or(|source| !source.rhythm.is_silent))
    }

    /// How an entry, which may have left the store, stands with its source; `None` unless that keeps reporting.
    pub fn sight(&self, entry: &Entry, is_listed: bool) -> Option<Sight> {
        let Source { rhythm, tracker, .. } = self.by_name.get(&entry.source)?;
        if rhythm.is_silent || !rhythm.is_regular && tracker.is_none() {
            return None;
        }
        match is_listed {
            true => Some(entry.belief.map_or(Sight::Seen, |belief| belief.sight)),
            false => (rhythm.last - entry.object.last_seen >= PASSED_OVER).then_some(Sight::Vanished),
        }
    }

    /// Whether an entry's source says what is held.
    pub fn knows_gripper(&self, entry: &Entry) -> bool {
        self.by_name.get(&entry.source).is_some_and(|source| source.knows_gripper)
    }

    /// Whether an entry's source will itself say just where the robot has put it.
    pub fn follows_robot(&self, entry: &Entry) -> bool {
        let is_regular = |source: &Source| source.rhythm.is_regular && !source.rhythm.is_silent;
        entry.belief.is_none() && self.by_name.get(&entry.source).is_some_and(is_regular)
    }

    /// Whether an object is in the store, or may come back to it.
    pub fn remembers(&self, id: &str) -> bool {
        let mut trackers = self.by_name.values().filter_map(|source| source.tracker.as_ref());
        self.store.get(id).is_some() || trackers.any(|tracker| tracker.remembers(id))
    }

    /// Removes an object, and any track of it.
    pub fn remove(&mut self, id: &str) {
        let entry = self.store.remove(id);
        let own = self.by_name.iter_mut().filter(|(name, _)| entry.as_ref().is_none_or(|entry| entry.source == **name));
        for tracker in own.filter_map(|(_, source)| source.tracker.as_mut()) {
            tracker.forget(entry.as_ref().map_or(id, |entry| &entry.own_id));
        }
    }

    /// Gives an object that the robot has brought from `origin` back to its source, under its id in the graph.
    pub fn put(&mut self, now: Seconds, mut entry: Entry, origin: Point, view: View) {
        (entry.object.last_seen, entry.object.held) = (now, false);
        (entry.observed, entry.in_camera, entry.grace) = (None, None, Seconds::INFINITY);
        let name = entry.source.clone();
        match self.by_name.get_mut(&name).and_then(|source| source.tracker.as_mut()).filter(|_| entry.is_detection) {
            Some(tracker) => {
                entry.own_id.clone_from(&entry.object.id);
                // The lifetime of its last sighting has run out in the gripper.
                if std::mem::take(&mut entry.has_own_lifetime) {
                    entry.lifetime = Seconds::INFINITY;
                }
                tracker.expect(entry, origin);
                self.store.show_tracks(&name, tracker.shown(view));
            }
            None => self.store.insert(entry),
        }
    }

    /// Moves what was seen from below `frame`, so that it stays where it was for the robot.
    pub fn shift(&mut self, view: View, frame: &str, motion: &Isometry3<f64>) {
        self.store.shift(view.frames, frame, motion);
        let trackers = self.by_name.values_mut().filter_map(|source| source.tracker.as_mut());
        trackers.for_each(|tracker| tracker.shift(view, frame, motion));
    }
}
