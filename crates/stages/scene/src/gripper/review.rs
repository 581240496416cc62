//! Holds what the sources say of a thing against what the robot is doing with it.

use ostend_core::{Object, Point, Seconds};

use super::errands::{Deed, Errands};
use super::load::{Basis, CARRYING_REACH, Carrier, Load};
use crate::entry::{Entry, Sight};
use crate::identities::Identities;
use crate::nearest::is_alike;
use crate::sources::Sources;
use crate::whereabouts::Whereabouts;

/// A thing within this many metres of where it lay has not been lifted.
const UNLIFTED: f64 = 0.08;
/// A thing within this many metres of a place, or of a gripper, is at it.
pub(super) const AT: f64 = 0.25;
/// A base takes things from this far, and leaves behind what it has carried from twice as far.
const REACH: f64 = 1.5;
/// No robot has a thing in its gripper sooner after being told.
const QUICKEST_GRASP: Seconds = 2.0;
/// A detector's picture, and its track of a thing, are at most this much older than the robot's report.
const DETECTOR_LAG: Seconds = 1.5;
/// A track's name has settled this long after it appeared.
const NEWCOMER_TIME: Seconds = 2.0;
/// A thing that has gone unseen for two reports may be the one that has turned up elsewhere.
const ABSENCE: Seconds = 0.15;
/// Two sightings of one thing differ in their diagonals by less than this ratio.
const SIZE_RATIO: f64 = 1.6;

/// The scene as the sources have it now.
pub(crate) struct Review<'a> {
    pub now: Seconds,
    /// In order of id.
    pub objects: Vec<Object>,
    pub sources: &'a mut Sources,
    pub identities: &'a mut Identities,
    pub whereabouts: &'a Whereabouts,
    pub carrier: Carrier<'a>,
}

impl Review<'_> {
    pub(super) fn find(&self, id: &str) -> Option<&Object> {
        Some(&self.objects[self.objects.binary_search_by(|object| object.id.as_str().cmp(id)).ok()?])
    }

    pub(super) fn entry<'e>(&'e self, id: &'e str) -> Option<&'e Entry> {
        self.identities.entries(self.sources, id).max_by_key(|entry| entry.object.held)
    }

    /// Lists the objects again, after a change to the sources.
    pub(super) fn relist(&mut self) {
        self.objects = self.identities.objects(self.sources, self.carrier.view.config.merge_radius);
    }

    /// Takes a thing from the sources, which no longer see it, to be carried by the robot alone.
    pub(super) fn stow(&mut self, load: &mut Load) {
        let id = load.entry.object.id.clone();
        let is_stated = |entry: &Entry| entry.object.held && entry.belief.is_none();
        if !is_stated(&load.entry) {
            load.stow(self.carrier);
            return self.remove(&id);
        }
        // The source that says that it is held still answers for it.
        let others = self.identities.entries(self.sources, &id).filter(|entry| !is_stated(entry));
        let others: Vec<_> = others.map(|entry| entry.object.id.clone()).collect();
        self.identities.rename(&id, &id);
        others.iter().for_each(|own| self.sources.remove(own));
        self.relist();
    }

    pub(super) fn remove(&mut self, id: &str) {
        self.identities.remove(self.sources, id);
        self.relist();
    }

    pub(super) fn follow(&mut self, load: &mut Load, errands: &mut Errands) {
        let id = load.entry.object.id.clone();
        load.was_reached |= self.carrier.distance(load.origin).is_none_or(|distance| distance <= REACH);
        let errand = errands.of(&id).map(|errand| (errand.deed, errand.given));
        if let Some(found) = self.newcomer(load, errand.and_then(|(deed, _)| deed.place()), errands) {
            self.identities.rename(&found, &id);
            self.remove(&id);
        }
        let listed = self.find(&id).zip(self.entry(&id));
        let sight = match listed {
            Some((object, entry)) if entry.belief.is_none() && !is_alike(object, &load.entry.object) => {
                // Its id has passed to another thing.
                *load = Load::new(Entry { object: object.clone(), ..entry.clone() });
                return errands.close(&id);
            }
            Some((object, entry)) => {
                load.refresh(entry, object, self.carrier);
                self.identities.sight(self.sources, &id)
            }
            None => self.sources.sight(&load.entry, false),
        };
        let (is_listed, is_unseen) = (listed.is_some(), sight.is_some_and(|sight| sight < Sight::Seen));
        let was_out_of_view = std::mem::replace(&mut load.is_out_of_view, sight == Some(Sight::OutOfView));
        match load.basis {
            _ if is_listed && load.entry.object.held => load.hold(Basis::Stated, self.carrier),
            // An exact source has said that it is set down, or gone.
            Some(Basis::Stated) if is_listed => load.basis = None,
            Some(Basis::Stated) if self.is_withdrawn(&load.entry, sight) => {
                errands.close(&id);
                self.hand_back(load, errand.and_then(|(deed, _)| deed.place()));
            }
            Some(_) if is_listed && !is_unseen => self.check_grip(load, errands),
            Some(_) => {}
            // A thing that comes back into view is where it is seen, not where it was remembered.
            None if was_out_of_view && sight == Some(Sight::Seen) => load.origin = load.entry.object.position,
            None if let Some(((deed, given), sight)) = errand.zip(sight)
                && self.seems_taken(load, deed, sight, !errands.are_reported && self.now - given >= QUICKEST_GRASP) =>
            {
                load.hold(Basis::Inferred, self.carrier);
                if !is_listed {
                    load.stow(self.carrier);
                }
            }
            None => {}
        }
        if load.basis.is_some() && is_listed && is_unseen {
            self.stow(load);
        }
    }

    /// Whether an exact source has dropped an entry, and has not just fallen silent or let it expire.
    fn is_withdrawn(&self, entry: &Entry, sight: Option<Sight>) -> bool {
        let is_kept = self.sources.store.of_source(&entry.source).any(|own| own.own_id == entry.own_id);
        entry.belief.is_none() && (sight.is_some() || !is_kept && entry.expiry() > self.now)
    }

    /// Lets go of a thing, for the detector that had it before to expect at `place` or under the gripper.
    fn hand_back(&mut self, load: &mut Load, place: Option<Point>) {
        load.basis = None;
        let Some(mut sighting) = load.sighting.take() else { return };
        let (held, origin) = (load.carried(self.carrier), sighting.object.position);
        sighting.object.position = place.unwrap_or(held.position.xy().coords.push(origin.z).into());
        sighting.object.id = held.id;
        self.sources.put(self.now, sighting.clone(), origin, self.carrier.view);
        load.entry = sighting;
        self.relist();
    }

    /// Whether a thing that was sent for is in the gripper by now. `may_guess` says that no report will tell.
    fn seems_taken(&self, load: &Load, deed: Deed, sight: Sight, may_guess: bool) -> bool {
        let has_left = match sight {
            Sight::Vanished => true,
            Sight::OutOfView => may_guess,
            Sight::Seen => !is_unlifted(load) && !deed.place().is_some_and(|place| is_at(&load.entry.object, place)),
        };
        let is_within_reach = load.was_reached || !self.carrier.is_mobile && sight != Sight::OutOfView;
        has_left && is_within_reach && !matches!(deed, Deed::Push(_)) && !self.sources.knows_gripper(&load.entry)
    }

    /// Lets go of a thing that is seen to be lying after all.
    fn check_grip(&self, load: &mut Load, errands: &mut Errands) {
        let object = &load.entry.object;
        let is_late = matches!(load.basis, Some(Basis::Reported(time)) if object.last_seen < time + DETECTOR_LAG);
        let is_far = self.carrier.is_mobile && self.carrier.distance(object.position) > Some(2.0 * REACH);
        let has_arrived = !errands.are_reported
            && matches!(errands.of(&object.id).map(|errand| errand.deed),
                Some(Deed::Put(place)) if place.is_none_or(|place| is_at(object, place)));
        if has_arrived {
            errands.close(&object.id);
        }
        if has_arrived || !is_late && (is_unlifted(load) || is_far && object.last_seen == self.now) {
            load.basis = None;
        }
    }

    fn is_new(&self, id: &str, since: Seconds) -> bool {
        self.whereabouts.appeared(id).is_none_or(|time| time > since && self.now - time < NEWCOMER_TIME)
    }

    /// An object that has turned up under another id where this one should be: in the gripper, at the place that it
    /// is bound for, or where it lay.
    fn newcomer(&self, load: &Load, place: Option<Point>, errands: &Errands) -> Option<String> {
        let own = &load.entry.object;
        let last_seen = self.find(&own.id).unwrap_or(own).last_seen;
        let is_missing = self.now - last_seen >= ABSENCE && (load.basis.is_some() || load.entry.is_detection);
        let carried = load.carried(self.carrier).position;
        let is_in_gripper = |object: &Object| match self.carrier.gripper() {
            Some(gripper) => (object.position.coords - gripper.translation.vector).norm() <= AT,
            None => {
                object.position.z > load.origin.z + UNLIFTED && (object.position - carried).norm() <= CARRYING_REACH
            }
        };
        let is_where_it_should_be = |object: &Object| {
            is_at(object, load.origin) || place.is_some_and(|place| is_at(object, place)) || is_in_gripper(object)
        };
        let fits = |object: &&Object| {
            // To an exact source, two ids are two things.
            let may_be_it = |entry: &Entry| entry.is_detection || entry.source != load.entry.source;
            object.id != own.id
                && (object.held && load.basis != Some(Basis::Stated) || is_missing && is_where_it_should_be(object))
                && self.is_new(&object.id, last_seen.min(self.now - ABSENCE))
                && is_twin(own, object)
                && self.entry(&object.id).is_some_and(may_be_it)
                && errands.ids().all(|id| *id != object.id)
        };
        let distance = |object: &&Object| (object.position - place.unwrap_or(carried)).norm();
        self.objects.iter().filter(fits).min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|it| it.id.clone())
    }

    /// Makes one object of a thing that a source has just said is held and a track of it at the same place.
    /// Gives the track's id and entry.
    pub(super) fn join_twin(&mut self, id: &str) -> Option<(String, Entry)> {
        let (held, source) = (self.find(id)?, &self.entry(id)?.source);
        let is_other_view = |entry: &Entry| entry.is_detection && entry.source != *source;
        let distance = |object: &&Object| (object.position - held.position).norm();
        let twins =
            self.objects.iter().filter(|object| !object.held && distance(object) <= AT && is_twin(held, object));
        let twins = twins.filter(|object| self.entry(&object.id).is_some_and(is_other_view));
        let twin = twins.min_by(|a, b| distance(a).total_cmp(&distance(b)))?.id.clone();
        let sighting = self.entry(&twin)?.clone();
        self.identities.rename(id, &twin);
        self.remove(&twin);
        Some((twin, sighting))
    }
}

pub(super) fn is_at(object: &Object, place: Point) -> bool {
    // A place that was pointed at is on the surface, and the thing's centre above it.
    let half_height = object.size.map_or(0.0, |size| size.z / 2.0);
    (object.position - place).xy().norm() <= AT && (object.position.z - place.z).abs() <= AT + half_height
}

pub(super) fn is_unlifted(load: &Load) -> bool {
    (load.entry.object.position - load.origin).norm() <= UNLIFTED
}

fn is_twin(a: &Object, b: &Object) -> bool {
    let ratio = a.size.zip(b.size).map(|(a, b)| a.norm() / b.norm());
    is_alike(a, b) && ratio.is_none_or(|ratio| ratio.max(1.0 / ratio) <= SIZE_RATIO)
}
