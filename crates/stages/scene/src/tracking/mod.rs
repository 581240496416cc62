//! Makes lasting objects of one detector's stream of reports.

mod assignment;
mod coverage;
mod existence;
mod filter;
mod recognition;
mod track;
mod votes;
mod watch;

use std::collections::VecDeque;

use nalgebra::Isometry3;
use ostend_core::boxes::ByX;
use ostend_core::tf::{FrameError, measured};
use ostend_core::{Object, Point, Seconds};

use self::existence::Existence;
use self::filter::USUAL_NOISE;
use self::recognition::{Verdict, are_one, recognise};
use self::track::{State, Track};
use self::watch::Watch;
use crate::doubles::{self, Extent};
use crate::entry::Entry;
use crate::ids::Ids;
use crate::store::MAX_OBJECTS;
use crate::view::View;

/// A report waits this long for the transforms of its moment: placed by older ones, things swing as the camera turns.
const TRANSFORM_DELAY: Seconds = 0.25;
/// More reports than any camera gives in that time.
const MAX_WAITING: usize = 64;
/// How long a thing out of view is remembered unless the settings say: a trip to another room and back.
const USUAL_MEMORY: Seconds = 300.0;
/// How long a lost thing keeps its id, and how many do.
const LOST_TIME: Seconds = 120.0;
const MAX_LOST: usize = 128;
/// The share of one track's noise in the source's, at each sighting.
const NOISE_GAIN: f64 = 0.02;

/// The detections of one message.
#[derive(Debug)]
pub(crate) struct Report {
    pub arrived: Seconds,
    pub stamp: Seconds,
    pub detections: Vec<Entry>,
    /// The detector's ids of things that it says are gone.
    pub removed: Vec<String>,
    /// Whether even a thing whose lifetime lasts is missed if it is left out.
    pub is_whole: bool,
}

#[derive(Debug)]
pub(crate) struct Tracker {
    tracks: Vec<Track>,
    waiting: VecDeque<Report>,
    watch: Watch,
    /// When the last report arrived, and its stamp.
    last: (Seconds, Seconds),
    /// What a new track takes its noise to be.
    noise: f64,
    /// Why detections had to be dropped, until that has been reported.
    pub unplaced: Option<FrameError>,
}

impl Tracker {
    /// Takes over the objects that a source's first reports gave, with their ids.
    pub fn new(now: Seconds, stamp: Seconds, mut known: Vec<Entry>, ids: &mut Ids, view: View) -> Self {
        let (mut tracks, mut watch) = (Vec::<Track>::new(), Watch::default());
        let evidence = |entry: &Entry| entry.score * f64::from(entry.reports);
        known.sort_by(|a, b| evidence(b).total_cmp(&evidence(a)));
        for mut entry in known {
            // A flicker of its label or id has made two of it.
            let is_double = |track: &Track| {
                let is_near = (track.object().position - entry.object.position).norm() <= track.gate(now) / 2.0;
                let are_both_seen = track.object().last_seen == now && entry.object.last_seen == now;
                is_near && (!are_both_seen || track.overlaps(&entry.object))
            };
            if !tracks.iter().any(is_double) {
                ids.claim(&entry.own_id);
                (entry.observed, entry.grace) = (None, Seconds::INFINITY);
                let existence = Existence::after(entry.reports);
                let mut track = Track::new(entry, USUAL_NOISE);
                (track.state, track.existence) = (State::Shown, existence);
                // The camera may have turned since the report that last had it.
                watch.begin(measured(stamp).map(|stamp| stamp - (now - track.object().last_seen)));
                watch.saw(&mut track, view);
                tracks.push(track);
            }
        }
        Self { tracks, waiting: VecDeque::new(), watch, last: (now, stamp), noise: USUAL_NOISE, unplaced: None }
    }

    /// After its source has been silent, a thing that was in view is old news until it is seen again.
    pub fn resume(&mut self) {
        let is_old = |track: &&mut Track| track.state == State::Shown && track.is_in_view;
        self.tracks.iter_mut().filter(is_old).for_each(|track| track.existence.doubt());
    }

    pub fn queue(&mut self, report: Report) {
        self.waiting.push_back(report);
    }

    /// When a report waits no longer.
    pub fn deadline(&self) -> Option<Seconds> {
        self.waiting.front().map(|report| report.arrived + TRANSFORM_DELAY)
    }

    /// Takes the reports that have their transforms, or have waited long enough. True if there were any.
    pub fn work(&mut self, now: Seconds, ids: &mut Ids, view: View) -> bool {
        let count = self.waiting.len();
        while let Some(Report { arrived, stamp, detections, .. }) = self.waiting.front() {
            let is_settled = |run: &[Entry]| {
                let located = view.frames.locate(&view.config.world_frame, &run[0].frame, measured(*stamp));
                located.is_ok_and(|located| located.is_settled)
            };
            let is_due = !(*arrived..arrived + TRANSFORM_DELAY).contains(&now) || self.waiting.len() > MAX_WAITING;
            if !is_due && !detections.chunk_by(|a, b| a.frame == b.frame).all(is_settled) {
                break;
            }
            let Some(report) = self.waiting.pop_front() else { break };
            self.take_report(report, ids, view);
        }
        self.waiting.len() < count
    }

    fn take_report(&mut self, report: Report, ids: &mut Ids, view: View) {
        let Report { arrived: now, stamp, mut detections, removed, is_whole } = report;
        // Stamps are the steadier, where the source has them: a busy link delivers in bursts.
        let period = if stamp > self.last.1 { stamp - self.last.1 } else { (now - self.last.0).max(0.0) };
        self.last = (now, stamp);
        detections.retain_mut(|entry| {
            self.unplaced = entry.place(view).err().or(self.unplaced.take());
            entry.observed = None;
            entry.is_placed
        });
        // New tracks are numbered by where they are, in whatever order a detector lists them.
        detections.sort_by(|a, b| a.object.position.x.total_cmp(&b.object.position.x));
        let assigned = self.associate(now, &detections, view.config.tracking_radius);
        self.watch.begin(measured(stamp));
        self.tracks.iter_mut().for_each(|track| track.seen_in <<= 1);
        for (entry, track) in detections.into_iter().zip(assigned) {
            let index = track.unwrap_or(self.tracks.len());
            match track {
                Some(index) => self.tracks[index].update(entry, period),
                None if index < 2 * MAX_OBJECTS => self.tracks.push(Track::new(entry, self.noise)),
                None => continue,
            }
            self.watch.saw(&mut self.tracks[index], view);
            self.noise += NOISE_GAIN * (self.tracks[index].filter.noise - self.noise);
        }
        self.count_misses(period, is_whole, view);
        self.confirm(now, ids, view.config.tracking_radius);
        self.drop_doubles(now);
        self.drop_second_boxes();
        self.retire(now, &removed, memory(view));
    }

    /// The track of each of `detections`.
    fn associate(&self, now: Seconds, detections: &[Entry], radius: f64) -> Vec<Option<usize>> {
        let mut candidates = vec![Vec::new(); detections.len()];
        let by_x = ByX::new(detections.iter().map(|entry| entry.object.position.x));
        for (index, track) in self.tracks.iter().enumerate() {
            let x = track.object().position.x;
            let reach = track.gate(now).max(radius + (track.filter.heading_for().x - x).abs());
            for at in by_x.within(x - reach..=x + reach) {
                candidates[at].extend(track.affinity(now, &detections[at], radius).map(|odds| (index, odds)));
            }
        }
        assignment::assign(candidates, self.tracks.len())
    }

    fn count_misses(&mut self, period: Seconds, is_whole: bool, view: View) {
        let shown = || self.tracks.iter().enumerate().filter(|(_, track)| track.state == State::Shown);
        let seen: Vec<&Object> =
            shown().filter(|(_, track)| track.seen_in & 0b11 != 0).map(|(_, track)| track.object()).collect();
        let missed = shown().filter(|(_, track)| track.seen_in & 1 == 0);
        let in_view: Vec<_> = missed.map(|(index, track)| (index, self.watch.should_see(track, &seen, view))).collect();
        in_view.into_iter().for_each(|(index, is_in_view)| self.tracks[index].is_in_view = is_in_view);
        for track in self.tracks.iter_mut().filter(|track| track.seen_in & 1 == 0 && track.is_in_view) {
            // A source that gives a lifetime answers for the thing that long.
            if is_whole || !track.entry.has_own_lifetime || track.state != State::Shown {
                track.existence.miss(period, track.brought_from.is_some());
            }
        }
    }

    fn confirm(&mut self, now: Seconds, ids: &mut Ids, radius: f64) {
        for index in (0..self.tracks.len()).rev() {
            let young = &self.tracks[index];
            if young.state != State::Tentative || !young.existence.is_confirmed() {
                continue;
            }
            match recognise(now, young, &self.tracks, radius) {
                Verdict::Double => drop(self.tracks.remove(index)),
                Verdict::Found(old) => {
                    let found = self.tracks.remove(index);
                    self.tracks[old - usize::from(old > index)].continue_as(found);
                }
                Verdict::New => {
                    let own = &young.detector_id;
                    let is_free =
                        self.tracks.iter().all(|old| old.state == State::Tentative || old.entry.own_id != *own);
                    let id = if is_free && ids.claim(own) { own.clone() } else { ids.make(now, young.object()) };
                    (self.tracks[index].entry.own_id, self.tracks[index].state) = (id, State::Shown);
                }
            }
        }
    }

    /// Two tracks in one place would share a thing's detections for ever, each taking those with its own label.
    fn drop_doubles(&mut self, now: Seconds) {
        let known = (0..self.tracks.len()).filter(|&index| self.tracks[index].state != State::Tentative);
        let (seen, missed): (Vec<_>, Vec<_>) = known.partition(|&index| self.tracks[index].seen_in & 1 == 1);
        let mut pairs = missed.iter().flat_map(|&one| seen.iter().map(move |&other| (one.min(other), one.max(other))));
        let Some((older, younger)) = pairs.find(|&(a, b)| are_one(now, &self.tracks[a], &self.tracks[b])) else {
            return;
        };
        let mut young = self.tracks.remove(younger);
        let old = &mut self.tracks[older];
        if young.seen_in.count_ones() > old.seen_in.count_ones() {
            if old.state == State::Shown && old.looks_like(&young) {
                young.entry.own_id = std::mem::take(&mut old.entry.own_id);
            }
            *old = young;
        }
    }

    /// Jitter parts two boxes on one thing in some reports, and each may get a track. Their mean places show them to be one.
    fn drop_second_boxes(&mut self) {
        let is_seen = |track: &Track| track.state == State::Shown && track.seen_in & 1 == 1;
        let seen: Vec<usize> = (0..self.tracks.len()).filter(|&index| is_seen(&self.tracks[index])).collect();
        let scored = |&index: &usize| (Extent::of(self.tracks[index].object()), self.tracks[index].entry.score);
        let leaders = doubles::leaders(&seen.iter().map(scored).collect::<Vec<_>>(), |_, _| true);
        for (index, _) in seen.into_iter().zip(leaders).rev().filter(|(_, leader)| leader.is_some()) {
            self.tracks.remove(index);
        }
    }

    fn retire(&mut self, now: Seconds, removed: &[String], memory: Seconds) {
        let mut lost = 0;
        // The newest first, so that it is the oldest that go when too many are lost.
        self.tracks.reverse();
        self.tracks.retain_mut(|track| {
            // After the clock was set back, time counts from now.
            track.entry.object.last_seen = track.object().last_seen.min(now);
            let unseen = now - track.object().last_seen;
            let is_over = unseen >= track.entry.lifetime || !track.is_in_view && unseen >= memory;
            let is_removed = track.seen_in & 1 == 0 && removed.contains(&track.detector_id);
            if track.state == State::Shown && (is_over || is_removed || track.existence.is_hidden()) {
                track.state = State::Lost;
            }
            lost += usize::from(track.state == State::Lost);
            match track.state {
                State::Tentative => !track.existence.is_hopeless() && track.seen_in != 0,
                State::Shown => true,
                State::Lost => unseen < LOST_TIME && lost <= MAX_LOST,
            }
        });
        self.tracks.reverse();
    }

    /// The things that are likely enough to be there.
    pub fn shown(&self, view: View) -> Vec<Entry> {
        self.tracks.iter().filter(|track| track.state == State::Shown).map(|track| track.shown(memory(view))).collect()
    }

    pub fn remembers(&self, id: &str) -> bool {
        self.tracks.iter().any(|track| track.state != State::Tentative && track.entry.own_id == id)
    }

    pub fn forget(&mut self, id: &str) {
        self.tracks.retain(|track| track.state == State::Tentative || track.entry.own_id != id);
    }

    /// Looks out for a thing that the robot has brought from `origin`.
    pub fn expect(&mut self, entry: Entry, origin: Point) {
        self.forget(&entry.own_id);
        self.tracks.push(Track::expected(entry, origin, self.noise));
    }

    /// Moves what was seen from below `frame`, so that it stays where it was for the robot.
    pub fn shift(&mut self, view: View, frame: &str, motion: &Isometry3<f64>) {
        let is_below = |track: &&mut Track| view.frames.joints_below(frame, &track.entry.frame).is_some();
        self.tracks.iter_mut().filter(is_below).for_each(|track| track.shift(motion));
    }
}

fn memory(view: View) -> Seconds {
    Some(view.config.memory_time).filter(|time| *time > 0.0).unwrap_or(USUAL_MEMORY)
}
