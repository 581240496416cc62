//! What each source has reported, and for how long it holds.

use std::collections::BTreeMap;

use nalgebra::Isometry3;
use ostend_core::{Attributes, Object, Point, Pose, Seconds};
use ostend_frames::{FrameError, Frames, frame_name, measured};

use crate::view::View;
use crate::{merge, nearest};

/// The most objects that a scene holds. A scanned flat has a few hundred.
pub const MAX_OBJECTS: usize = 5000;
/// Transforms lag a camera's images by tens of milliseconds; after this long they are not merely late.
pub(crate) const TRANSFORM_WAIT: Seconds = 1.0;
/// A correction smaller than a detector's error is not worth a new revision.
const NOTICEABLE_SHIFT: f64 = 0.002;
/// Detectors miss a thing for a few frames, so one with no id is gone only after this long.
const FLICKER: Seconds = 0.5;

/// One source's latest word on one object.
#[derive(Debug)]
pub(crate) struct Entry {
    pub object: Object,
    pub attributes: Attributes,
    source: String,
    frame: String,
    /// False until some transform has put it in the world.
    is_placed: bool,
    /// The stamp and the pose as observed, for as long as a transform to come may change the place.
    observed: Option<(Seconds, Pose)>,
    /// Where its camera saw it.
    in_camera: Option<Point>,
    /// Whether its id was made up here.
    is_tracked: bool,
    /// How long after `last_seen` it is gone.
    lifetime: Seconds,
    /// The same, once its source has left it out.
    grace: Seconds,
}

impl Entry {
    pub fn new(object: Object, source: &str, frame: &str, observed: (Seconds, Pose), lifetime: Seconds) -> Self {
        let (source, frame, is_tracked) = (source.to_owned(), frame.to_owned(), object.id.is_empty());
        let grace = Seconds::INFINITY;
        Self {
            object,
            attributes: Attributes::new(),
            source,
            frame,
            is_placed: false,
            observed: Some(observed),
            in_camera: None,
            is_tracked,
            lifetime,
            grace,
        }
    }

    /// Places it, by the newest transform if the right one has not come yet. True if it moved.
    fn place(&mut self, view: View) -> Result<bool, FrameError> {
        let Some((stamp, observed)) = self.observed else { return Ok(false) };
        let located = view.frames.locate(&view.config.world_frame, &self.frame, measured(stamp))?;
        let pose =
            located.carry(&observed).ok_or_else(|| FrameError::Unoriented(frame_name(&self.frame).to_owned()))?;
        let has_moved = !self.is_placed || (pose.position - self.object.position).norm() > NOTICEABLE_SHIFT;
        (self.object.position, self.object.orientation, self.is_placed) = (pose.position, pose.orientation, true);
        self.in_camera = view.in_camera(&self.frame, pose.position);
        self.observed.take_if(|_| located.is_settled);
        Ok(has_moved)
    }

    fn expiry(&self) -> Seconds {
        self.object.last_seen + self.lifetime.min(self.grace)
    }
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
    last_track: u64,
}

impl Store {
    /// The graph's id for a source's own: that one, unless another source had it first.
    fn key(&self, source: &str, id: &str) -> String {
        if self.sources.iter().all(|known| known == source) {
            return id.to_owned();
        }
        let qualified = format!("{source}/{id}");
        let source_of = |key: &str| self.entries.get(key).map(|entry| entry.source.as_str());
        let is_taken = source_of(id).is_some_and(|owner| owner != source);
        if is_taken || source_of(&qualified) == Some(source) { qualified } else { id.to_owned() }
    }

    pub fn remove(&mut self, source: &str, id: &str) {
        self.entries.remove(&self.key(source, id));
    }

    /// Takes all the objects of one message. If `is_whole`, the source has no others in view; that is always so for
    /// those with no id. False if some were refused because the scene is full.
    pub fn report(&mut self, now: Seconds, source: &str, mut entries: Vec<Entry>, is_whole: bool, view: View) -> bool {
        for entry in &mut entries {
            // What has no place yet is tried again, and reported, by `place`.
            let _unplaced = entry.place(view);
            if !entry.is_tracked {
                entry.object.id = self.key(source, &entry.object.id);
            }
        }
        self.track(now, source, &mut entries, view.config.tracking_radius);
        let mut fresh: BTreeMap<_, _> = entries.into_iter().map(|entry| (entry.object.id.clone(), entry)).collect();
        self.entries.retain(|id, entry| {
            if let Some(new) = fresh.remove(id) {
                *entry = new;
            } else if entry.source == source && (is_whole || entry.is_tracked) {
                entry.grace = match entry.is_placed {
                    true if view.is_out_of_sight(&entry.frame, entry.object.position, entry.in_camera) => {
                        view.config.memory_time
                    }
                    true if entry.is_tracked => FLICKER,
                    _ => return false,
                };
            }
            entry.expiry() > now
        });
        let room = MAX_OBJECTS.saturating_sub(self.entries.len());
        let has_room = fresh.len() <= room;
        self.entries.extend(fresh.into_iter().take(room));
        if !self.sources.iter().any(|known| known == source) {
            self.sources.retain(|known| self.entries.values().any(|entry| entry.source == *known));
            self.sources.push(source.to_owned());
        }
        self.place(now, view);
        has_room
    }

    /// Gives each entry with no id that of the like thing that was there before, or else a new one.
    fn track(&mut self, now: Seconds, source: &str, entries: &mut [Entry], radius: f64) {
        let mut new: Vec<&mut Entry> = entries.iter_mut().filter(|entry| entry.is_tracked).collect();
        if new.is_empty() {
            return;
        }
        new.sort_by_key(|entry| !entry.is_placed);
        let known = self.entries.values().filter(|entry| entry.is_tracked && entry.is_placed && entry.source == source);
        let known: Vec<&Object> = known.map(|entry| &entry.object).collect();
        let placed: Vec<&Object> = new.iter().filter(|entry| entry.is_placed).map(|entry| &entry.object).collect();
        for (at, was) in nearest::pair(&placed, &known, |_| radius) {
            new[at].object.id.clone_from(&known[was].id);
        }
        for Entry { object, .. } in new.into_iter().filter(|entry| entry.object.id.is_empty()) {
            // Counting from the time keeps a restarted stage from passing an id on to another thing.
            self.last_track = self.last_track.saturating_add(1).max((now * 1e3) as u64);
            let name = object.names.first().map_or("object", |name| &name.label).replace(' ', "_");
            object.id = format!("{name}_{:x}", self.last_track);
        }
    }

    /// The objects that have a place, in order of id.
    pub fn objects(&self, merge_radius: f64) -> Vec<Object> {
        let of_source = |source: &String| {
            let entries = self.entries.values().filter(|entry| entry.is_placed && entry.source == *source);
            entries.map(|entry| &entry.object).collect()
        };
        merge::merge(self.sources.iter().map(of_source).collect(), merge_radius)
    }

    /// The attributes of those of `objects` that have any.
    pub fn attributes(&self, objects: &[Object]) -> BTreeMap<String, Attributes> {
        let entries = objects.iter().filter_map(|object| self.entries.get_key_value(&object.id));
        entries
            .filter(|(_, entry)| !entry.attributes.is_empty())
            .map(|(id, entry)| (id.clone(), entry.attributes.clone()))
            .collect()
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
        for Entry { object, .. } in
            self.entries.values_mut().filter(|entry| frames.joints_below(frame, &entry.frame).is_some())
        {
            object.position = motion * object.position;
            object.orientation = object.orientation.map(|own| motion.rotation * own);
        }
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
