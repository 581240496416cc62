//! What each source has reported, and for how long it holds.

use std::collections::BTreeMap;

use nalgebra::Isometry3;
use ostend_core::tf::{FrameError, Frames, measured};
use ostend_core::{Object, Seconds};

use crate::entry::Entry;
use crate::ids::Ids;
use crate::nearest;
use crate::view::View;

/// The most objects that a scene holds. A scanned flat has a few hundred.
pub const MAX_OBJECTS: usize = 5000;
/// Transforms lag a camera's images by tens of milliseconds; after this long they are not merely late.
pub(crate) const TRANSFORM_WAIT: Seconds = 1.0;
/// Detectors miss a thing for a few frames, so a detection is gone only after this long.
const FLICKER: Seconds = 0.5;
/// A thing within this many metres of one that was reported before is the same, whatever its id or label.
pub(crate) const SAME_PLACE: f64 = 0.05;

/// How much of what its source sees a message has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// It may be one piece of a scene. Only objects with no id are missed if it lacks them.
    Part,
    /// It is of things that were reported before, so it is another look at them, and has all that was detected.
    Picture,
    Whole,
}

/// A frame and stamp that some objects are waiting on.
#[derive(Debug)]
struct Wait {
    frame: String,
    stamp: Seconds,
    /// Whether its objects have a place for the time being.
    is_placed: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Store {
    /// By the id in the graph.
    entries: BTreeMap<String, Entry>,
    /// Kept apart from the entries so that a tf message costs nothing per object.
    waits: Vec<Wait>,
    /// Why some objects have no place, if so.
    pub unplaced: Option<FrameError>,
    /// In the order in which they were first heard.
    sources: Vec<String>,
    pub ids: Ids,
}

impl Store {
    /// The graph's id for a source's own: that one, unless another source had it first.
    pub fn key(&self, source: &str, id: &str) -> String {
        if self.sources.iter().all(|known| known == source) {
            return id.to_owned();
        }
        let qualified = format!("{source}/{id}");
        let source_of = |key: &str| self.entries.get(key).map(|entry| entry.source.as_str());
        let is_taken = source_of(id).is_some_and(|owner| owner != source);
        if is_taken || source_of(&qualified) == Some(source) { qualified } else { id.to_owned() }
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.entries.get(id)
    }

    pub fn remove(&mut self, id: &str) -> Option<Entry> {
        self.entries.remove(id)
    }

    /// Puts back one that was removed.
    pub fn insert(&mut self, entry: Entry) {
        self.note_source(&entry.source);
        self.entries.insert(entry.object.id.clone(), entry);
    }

    /// Those of a source that have a place.
    pub fn of_source(&self, source: &str) -> impl Iterator<Item = &Entry> {
        self.entries.values().filter(move |entry| entry.is_placed && entry.source == source)
    }

    /// Removes a source's detections, for a tracker to take over.
    pub fn drain_detections(&mut self, source: &str) -> Vec<Entry> {
        let drained = self.entries.extract_if(.., |_, entry| entry.is_detection && entry.source == source);
        drained.map(|(_, entry)| entry).filter(|entry| entry.is_placed).collect()
    }

    /// Puts a tracker's entries in place of its earlier ones. False if some were refused because the scene is full.
    pub fn show_tracks(&mut self, source: &str, mut tracks: Vec<Entry>) -> bool {
        tracks.iter_mut().for_each(|entry| entry.object.id = self.key(source, &entry.own_id));
        self.entries.retain(|_, entry| entry.belief.is_none() || entry.source != source);
        self.note_source(source);
        self.add(tracks.into_iter().map(|entry| (entry.object.id.clone(), entry)))
    }

    fn add(&mut self, fresh: impl ExactSizeIterator<Item = (String, Entry)>) -> bool {
        let room = MAX_OBJECTS.saturating_sub(self.entries.len());
        let has_room = fresh.len() <= room;
        self.entries.extend(fresh.take(room));
        has_room
    }

    fn note_source(&mut self, source: &str) {
        if !self.sources.iter().any(|known| known == source) {
            self.sources.retain(|known| self.entries.values().any(|entry| entry.source == *known));
            self.sources.push(source.to_owned());
        }
    }

    /// Takes all the objects of one message. False if some were refused because the scene is full.
    pub fn report(&mut self, now: Seconds, source: &str, mut entries: Vec<Entry>, scope: Scope, view: View) -> bool {
        for entry in &mut entries {
            if !entry.is_nameless {
                entry.object.id = self.key(source, &entry.object.id);
            }
        }
        self.name(now, source, &mut entries, view.config.tracking_radius);
        let mut fresh: BTreeMap<_, _> = entries.into_iter().map(|entry| (entry.object.id.clone(), entry)).collect();
        let is_expected = |entry: &Entry| {
            entry.is_nameless || scope == Scope::Picture && entry.is_detection && !entry.has_own_lifetime
        };
        self.entries.retain(|id, entry| {
            if let Some(new) = fresh.remove(id) {
                let earlier = if nearest::is_alike(&entry.object, &new.object) { entry.reports } else { 0 };
                *entry = Entry { reports: earlier.saturating_add(1), ..new };
            } else if entry.source == source && entry.belief.is_none() && (scope == Scope::Whole || is_expected(entry))
            {
                entry.grace = match entry.is_placed {
                    true if view.is_out_of_sight(&entry.frame, entry.object.position, entry.in_camera) => {
                        view.config.memory_time
                    }
                    true if is_expected(entry) => FLICKER,
                    _ => return false,
                };
            }
            entry.expiry() > now
        });
        let has_room = self.add(fresh.into_iter());
        self.note_source(source);
        self.place(now, view);
        has_room
    }

    /// Gives each entry with no id that of the like thing that was there before, or else a new one.
    fn name(&mut self, now: Seconds, source: &str, entries: &mut [Entry], radius: f64) {
        let mut new: Vec<&mut Entry> = entries.iter_mut().filter(|entry| entry.is_nameless).collect();
        if new.is_empty() {
            return;
        }
        new.sort_by_key(|entry| !entry.is_placed);
        let known = self.of_source(source).filter(|entry| entry.is_nameless && entry.belief.is_none());
        let known: Vec<&Object> = known.map(|entry| &entry.object).collect();
        let placed: Vec<&Object> = new.iter().filter(|entry| entry.is_placed).map(|entry| &entry.object).collect();
        let mut pairs = nearest::pair(&placed, &known, |_| radius);
        // A label may flicker before there are tracks.
        let (mut are_new, mut are_missed) = (vec![true; placed.len()], vec![true; known.len()]);
        pairs.iter().for_each(|&(at, was)| (are_new[at], are_missed[was]) = (false, false));
        let is_relabelled = |at: usize, was: usize| {
            are_new[at] && are_missed[was] && new[at].is_detection && now - known[was].last_seen <= FLICKER
        };
        pairs.extend(nearest::pair_if(&placed, &known, |_| SAME_PLACE, is_relabelled));
        for (at, was) in pairs {
            new[at].object.id.clone_from(&known[was].id);
        }
        for Entry { object, own_id, .. } in new {
            if object.id.is_empty() {
                object.id = self.ids.make(now, object);
            }
            own_id.clone_from(&object.id);
        }
    }

    /// The objects that have a place, of each source that `counts`.
    pub fn objects(&self, counts: impl Fn(&str) -> bool) -> Vec<Vec<&Object>> {
        let sources = self.sources.iter().filter(|source| counts(source));
        sources.map(|source| self.of_source(source).map(|entry| &entry.object).collect()).collect()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Places again all that a transform could still move. True if anything did.
    fn place(&mut self, now: Seconds, view: View) -> bool {
        (self.waits, self.unplaced) = (Vec::new(), None);
        let mut has_moved = false;
        for entry in self.entries.values_mut() {
            // Otherwise an object whose stamp lies in the future would ride along with its camera.
            entry.observed.take_if(|_| entry.is_placed && (now - entry.object.last_seen).abs() > TRANSFORM_WAIT);
            match entry.place(view) {
                Ok(moved) => has_moved |= moved,
                Err(error) => self.unplaced = Some(error).filter(|_| !entry.is_placed).or(self.unplaced.take()),
            }
            let Some((stamp, _)) = entry.observed else { continue };
            let is_same = |wait: &Wait| wait.frame == entry.frame && (wait.stamp == stamp || !wait.is_placed);
            if !self.waits.iter().any(is_same) {
                self.waits.push(Wait { frame: entry.frame.clone(), stamp, is_placed: entry.is_placed });
            }
        }
        has_moved
    }

    /// Places again what was waiting for transforms that have now come. True if anything moved.
    pub fn place_waiting(&mut self, now: Seconds, view: View) -> bool {
        let has_news = self.waits.iter().filter(|wait| view.frames.contains(&wait.frame)).any(|wait| {
            let located = view.frames.locate(&view.config.world_frame, &wait.frame, measured(wait.stamp));
            located.is_ok_and(|located| located.pose.orientation.is_some() && (located.is_settled || !wait.is_placed))
        });
        has_news && self.place(now, view)
    }

    /// Moves what was seen from below `frame`, so that it stays where it was for the robot.
    pub fn shift(&mut self, frames: &Frames, frame: &str, motion: &Isometry3<f64>) {
        let below = self.entries.values_mut().filter(|entry| frames.joints_below(frame, &entry.frame).is_some());
        below.for_each(|entry| entry.shift(motion));
    }

    /// Forgets what has outlived its time, and says when the next will have.
    pub fn expire(&mut self, now: Seconds) -> Seconds {
        self.entries.retain(|_, entry| {
            // After the clock was set back, a lifetime counts from now.
            entry.object.last_seen = entry.object.last_seen.min(now);
            entry.expiry() > now
        });
        self.entries.values().map(Entry::expiry).fold(Seconds::INFINITY, f64::min)
    }
}
