//! All the evidence on one thing.

use std::f64::consts::TAU;

use nalgebra::Isometry3;
use ostend_core::{Hypothesis, Object, Point, Seconds};

use super::existence::Existence;
use super::filter::Filter;
use super::votes::Votes;
use crate::attributes::leading;
use crate::doubles::{Extent, SIZE_RATIO};
use crate::entry::{Belief, Entry, Sight};

/// A detection further from a thing at rest than this many deviations is not of it.
const GATE: f64 = 5.0;
/// New things in a cubic metre of a report. The odds below are natural logarithms, against the detection's being one.
const BIRTHS: f64 = 0.1;
/// That a thing whose speed is unknown has moved within the tracking radius.
const MOVED: f64 = 2.5;
/// That a track which may be a phantom, or gone, has the detection and not one that is surely there.
const UNSURE: f64 = -2.0;
/// For the same id and for another. Trackers keep an id from most reports to the next.
const SAME_ID: (f64, f64) = (3.0, -1.0);
/// The chance of a label that the thing has never had, and of any one label for a new thing.
const STRAY_LABEL: f64 = 0.02;
const ANY_LABEL: f64 = 0.1;
/// There are fewer colours than names, and light changes them.
const COLOR_WEIGHT: f64 = 0.5;
/// The deviation of the log of a box's diagonal, and the least odds that any size gives: a thing may be half hidden.
const SIZE_ERROR: f64 = 0.25;
const WRONG_SIZE: f64 = -5.0;
/// The share of a new box in a track's size, once it has many.
const SIZE_GAIN: f64 = 0.1;
/// With this share of a track's votes, a label is one that the thing goes by.
const USUAL_LABEL: f64 = 0.2;
/// It takes this many sightings to tell motion from noise.
const SETTLING: u32 = 4;
/// A thing that was in one of the last eight reports is still being followed.
const LATELY: u32 = 0xFF;
/// A robot sets a thing down within a few centimetres of where it was told to.
const PLACING_ERROR: f64 = 0.03;
/// The share of a new score in a track's, once it has many.
const SCORE_GAIN: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    /// It may be a phantom, and has no id yet.
    Tentative,
    Shown,
    /// It is kept for a while, in case it comes back.
    Lost,
}

#[derive(Clone, Debug)]
pub(super) struct Track {
    /// The latest sighting with its likeliest label, with the track's id, position and size.
    pub entry: Entry,
    pub state: State,
    pub filter: Filter,
    pub existence: Existence,
    pub detector_id: String,
    names: Votes,
    colors: Votes,
    pub sightings: u32,
    /// Which of the last reports had it: the latest is the lowest bit.
    pub seen_in: u32,
    /// When and where it was first seen.
    pub birth: (Seconds, Point),
    /// The greatest distance from which it has been seen.
    pub range: f64,
    pub is_in_view: bool,
    /// For a thing that the robot has set down and that has not been seen since, where the robot took it from.
    pub brought_from: Option<Point>,
}

impl Track {
    pub fn new(entry: Entry, noise: f64) -> Self {
        let (mut names, mut colors, object) = (Votes::default(), Votes::default(), &entry.object);
        let weight = entry.score * f64::from(entry.reports.min(SETTLING));
        names.add(&object.names, weight, 0.0);
        colors.add(&object.colors, weight, 0.0);
        Self {
            state: State::Tentative,
            filter: Filter::new(object.position, noise, noise),
            existence: Existence::NEW,
            detector_id: if entry.is_nameless { String::new() } else { entry.own_id.clone() },
            names,
            colors,
            sightings: 1,
            seen_in: 1,
            birth: (object.last_seen, object.position),
            range: 0.0,
            is_in_view: true,
            brought_from: None,
            entry,
        }
    }

    /// A thing that the robot says it has put there.
    pub fn expected(entry: Entry, origin: Point, noise: f64) -> Self {
        Self {
            state: State::Shown,
            filter: Filter::new(entry.object.position, PLACING_ERROR.powi(2), noise),
            existence: Existence::SURE,
            sightings: SETTLING,
            seen_in: 0,
            brought_from: Some(origin),
            ..Self::new(entry, noise)
        }
    }

    pub fn object(&self) -> &Object {
        &self.entry.object
    }

    fn unseen_for(&self, now: Seconds) -> Seconds {
        (now - self.object().last_seen).max(0.0)
    }

    /// How far from its position a detection of it may be, if it lies still.
    pub fn gate(&self, now: Seconds) -> f64 {
        GATE * self.filter.spread(self.unseen_for(now)).sqrt()
    }

    /// The log odds that a detection is of this thing and not of a new one, where they are better than even.
    pub fn affinity(&self, now: Seconds, seen: &Entry, radius: f64) -> Option<f64> {
        let (object, is_followed) = (&seen.object, self.state != State::Lost && self.seen_in & LATELY != 0);
        let spread = self.filter.spread(self.unseen_for(now));
        let deviations = (object.position - self.object().position).norm_squared() / spread;
        let still = (deviations <= GATE * GATE).then(|| -deviations / 2.0 - 1.5 * (TAU * spread).ln() - BIRTHS.ln());
        // One bad depth must not move a thing at rest. If it has really moved, a new track finds it and takes its id.
        let may_move = is_followed && (self.sightings < SETTLING || self.filter.is_moving);
        let step = may_move.then(|| (object.position - self.filter.heading_for()).norm() / radius);
        let moved = step.filter(|step| *step <= 1.0).map(|step| MOVED - 2.0 * step * step);
        if still.is_none() && moved.is_none() {
            return None;
        }
        let share = |votes: &Votes, seen: &[Hypothesis]| votes.share(&seen.first()?.label);
        let (name, color) = (share(&self.names, &object.names), share(&self.colors, &object.colors));
        // Only a thing that stays under the eye is known by its place alone.
        let is_usual = name.is_none_or(|share| share >= USUAL_LABEL);
        let place = [still.filter(|_| is_usual || is_followed), moved.filter(|_| is_usual)];
        let label = |share: Option<f64>| share.map_or(0.0, |share| ((share + STRAY_LABEL) / ANY_LABEL).ln());
        let id = match seen.own_id.as_str() {
            own if own.is_empty() || self.detector_id.is_empty() => 0.0,
            own if own == self.detector_id => SAME_ID.0,
            _ => SAME_ID.1,
        };
        let size = size_ratio(self.object(), object).map(|ratio| 1.0 - (ratio.ln() / SIZE_ERROR).powi(2) / 2.0);
        let prior = if self.state == State::Shown { 0.0 } else { UNSURE };
        let looks = label(name) + COLOR_WEIGHT * label(color) + size.map_or(0.0, |odds| odds.max(WRONG_SIZE));
        Some(place.into_iter().flatten().reduce(f64::max)? + looks + id + prior).filter(|odds| *odds > 0.0)
    }

    /// Takes a detection of it, from a report that came `period` after the one before.
    pub fn update(&mut self, seen: Entry, period: Seconds) {
        self.filter.update(seen.object.position, self.unseen_for(seen.object.last_seen).max(period));
        self.existence.hit(period);
        if self.state == State::Lost {
            self.existence.restore();
            self.state = State::Shown;
        }
        self.detector_id.clone_from(&seen.own_id);
        (self.sightings, self.seen_in, self.brought_from) = (self.sightings.saturating_add(1), self.seen_in | 1, None);
        let gain = SIZE_GAIN.max(1.0 / f64::from(self.sightings));
        let size = match (self.object().size, seen.object.size) {
            (Some(known), Some(new)) => Some(known.lerp(&new, gain)),
            (known, new) => known.or(new),
        };
        self.names.add(&seen.object.names, seen.score, period);
        let (last_seen, held) = (seen.object.last_seen, seen.object.held);
        let Entry { lifetime, has_own_lifetime, .. } = seen;
        let score =
            self.entry.score + SCORE_GAIN.max(1.0 / f64::from(self.sightings)) * (seen.score - self.entry.score);
        // Shapes, aliases and colours may all come of a label, so a wrong label's do not count.
        if label(&seen.object) == self.names.best() {
            if label(self.object()) != self.names.best() {
                self.colors = Votes::default();
            }
            self.colors.add(&seen.object.colors, seen.score, period);
            self.entry = Entry { own_id: std::mem::take(&mut self.entry.own_id), ..seen };
        }
        (self.entry.lifetime, self.entry.has_own_lifetime, self.entry.score) = (lifetime, has_own_lifetime, score);
        let object = &mut self.entry.object;
        (object.position, object.size, object.last_seen, object.held) = (self.filter.position(), size, last_seen, held);
    }

    /// Goes on as the thing that `found` has been following.
    pub fn continue_as(&mut self, found: Self) {
        let Self { filter, detector_id, seen_in, range, entry, .. } = found;
        (self.filter, self.detector_id, self.seen_in) = (filter, detector_id, seen_in);
        (self.state, self.is_in_view, self.brought_from, self.range) = (State::Shown, true, None, range);
        (self.entry.frame, self.entry.in_camera, self.entry.score) = (entry.frame, entry.in_camera, entry.score);
        let (own, seen) = (&mut self.entry.object, entry.object);
        (own.position, own.orientation, own.last_seen) = (seen.position, seen.orientation, seen.last_seen);
        own.held = seen.held;
        self.existence = found.existence;
        self.existence.restore();
    }

    /// Whether a young track has shown this thing's name, colour and size.
    pub fn looks_like(&self, young: &Self) -> bool {
        let has_shown = |own: &Votes, young: &Votes| {
            let is_usual = |of: &Votes, to: &Votes| Some(to.share(of.best()?)? >= USUAL_LABEL);
            is_usual(own, young).unwrap_or(true) || is_usual(young, own).unwrap_or(true)
        };
        has_shown(&self.names, &young.names)
            && (self.names.best() != young.names.best() || has_shown(&self.colors, &young.colors))
            && size_ratio(self.object(), young.object()).is_none_or(|ratio| ratio.ln() <= 2.0 * SIZE_ERROR)
    }

    /// Unless both sizes are known, it may.
    pub fn has_size_of(&self, other: &Object) -> bool {
        size_ratio(self.object(), other).is_none_or(|ratio| ratio <= SIZE_RATIO)
    }

    /// Whether the two boxes are on one thing, as when a detector keeps one for each class.
    pub fn overlaps(&self, other: &Object) -> bool {
        Extent::of(self.object()).is_on_same_thing(Extent::of(other))
    }

    /// Whether it is a less likely label on the thing of `other`, as far as its few noisy sightings can tell.
    pub fn is_outscored_by(&self, other: &Self) -> bool {
        let error = self.filter.noise.sqrt();
        self.entry.score < other.entry.score
            && !other.looks_like(self)
            && Extent::of(other.object()).may_be_on_same_thing(Extent::of(self.object()), error)
    }

    pub fn shift(&mut self, motion: &Isometry3<f64>) {
        self.entry.shift(motion);
        self.filter.shift(motion);
        (self.birth.1, self.brought_from) = (motion * self.birth.1, self.brought_from.map(|origin| motion * origin));
    }

    /// What the scene is told of it. It is remembered for `memory` while out of view.
    pub fn shown(&self, memory: Seconds) -> Entry {
        let mut entry = self.entry.clone();
        (entry.object.names, entry.object.colors) = (leading(self.names.distribution()), self.colors.distribution());
        let sight = match () {
            () if !self.is_in_view || self.brought_from.is_some() => Sight::OutOfView,
            () if self.existence.is_missed() && !self.existence.is_confirmed() => Sight::Vanished,
            () => Sight::Seen,
        };
        (entry.belief, entry.reports) =
            (Some(Belief { existence: self.existence.probability(), sight }), self.sightings);
        entry.grace = if self.is_in_view { Seconds::INFINITY } else { memory };
        entry
    }
}

fn label(object: &Object) -> Option<&str> {
    object.names.first().map(|name| name.label.as_str())
}

/// The longer diagonal over the shorter.
fn size_ratio(a: &Object, b: &Object) -> Option<f64> {
    let ratio = a.size?.norm() / b.size?.norm();
    Some(ratio.max(1.0 / ratio))
}
