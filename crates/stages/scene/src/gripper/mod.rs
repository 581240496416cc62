//! Keeps what the robot picks up in the scene, seen or not, and expects it where the robot puts it.

mod errands;
mod load;
mod review;

use std::collections::BTreeMap;

use nalgebra::Isometry3;
use ostend_core::{Attributes, Command, CommandResult, Object, Point, Seconds};

use self::errands::{Deed, Errand, Errands, Outcome};
pub(crate) use self::load::Carrier;
use self::load::{Basis, Load};
pub(crate) use self::review::Review;
use self::review::{is_at, is_unlifted};
use crate::entry::Entry;
use crate::identities::Identities;
use crate::sources::Sources;
use crate::view::View;

/// A held thing that has moved less than this many metres is not worth a new revision.
const STEP: f64 = 0.05;
/// More than a robot with a tray carries.
const MAX_LOADS: usize = 128;

#[derive(Debug, Default)]
pub(crate) struct Gripper {
    errands: Errands,
    /// The things that are held or on an errand, by id.
    loads: BTreeMap<String, Load>,
    /// Where the last graph had those that are held.
    shown: Vec<Point>,
}

impl Gripper {
    /// `awaits_results` says that the robot reports on its commands. Otherwise its first report does.
    pub fn new(awaits_results: bool) -> Self {
        let mut gripper = Self::default();
        gripper.errands.are_reported = awaits_results;
        gripper
    }

    fn held(&self) -> impl Iterator<Item = (&String, &Load)> {
        self.loads.iter().filter(|(_, load)| load.basis.is_some())
    }

    /// True if the scene may have changed.
    pub fn take_command(
        &mut self,
        now: Seconds,
        command: &Command,
        sources: &Sources,
        identities: &Identities,
    ) -> bool {
        self.errands.give(now, command, self.held().map(|(id, _)| id.clone()).collect());
        for target in command.targets.iter().take(MAX_LOADS) {
            if self.loads.get(&target.id).is_none_or(|load| load.basis.is_none())
                && let Some(entry) = identities.entries(sources, &target.id).next()
            {
                let object = Object { id: target.id.clone(), ..entry.object.clone() };
                self.loads.insert(target.id.clone(), Load::new(Entry { object, ..entry.clone() }));
            }
            self.loads.get_mut(&target.id).into_iter().for_each(|load| load.said = command.stamp);
        }
        self.has_news()
    }

    /// Likewise.
    pub fn take_result(&mut self, result: &CommandResult) -> bool {
        self.errands.report(result);
        self.has_news()
    }

    fn has_news(&mut self) -> bool {
        let is_held = |id: &String| self.loads.get(id).is_some_and(|load| load.basis.is_some());
        self.errands.ended.retain(|(errand, outcome)| *outcome == Outcome::Done || is_held(&errand.id));
        self.forget_finished();
        !self.errands.ended.is_empty()
    }

    fn forget_finished(&mut self) {
        self.loads.retain(|id, load| load.basis.is_some() || self.errands.ids().any(|own| own == id));
    }

    /// Whether a held thing has moved since the last graph.
    pub fn has_moved(&self, carrier: Carrier) -> bool {
        self.held().zip(&self.shown).any(|((_, load), was)| (load.carried(carrier).position - was).norm() > STEP)
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    /// The sources' objects, in order of id, with what is held among them.
    pub fn complete(&mut self, mut review: Review) -> Vec<Object> {
        review.relist();
        self.errands.pass_time(review.now);
        self.loads.values_mut().for_each(|load| review.follow(load, &mut self.errands));
        self.notice_stated(&mut review);
        for (errand, outcome) in std::mem::take(&mut self.errands.ended) {
            self.finish(&errand, outcome, &mut review);
        }
        self.keep_latest(&mut review);
        self.forget_finished();

        let held: Vec<_> = self.held().map(|(_, load)| load.carried(review.carrier)).collect();
        self.shown = held.iter().map(|object| object.position).collect();
        let mut objects = review.objects;
        for object in held {
            match objects.binary_search_by(|other| other.id.cmp(&object.id)) {
                Ok(index) => objects[index] = object,
                Err(index) => objects.insert(index, object),
            }
        }
        objects
    }

    /// The attributes of a thing that no source has now.
    pub fn attributes(&self, id: &str) -> Option<&Attributes> {
        self.loads.get(id).map(|load| &load.entry.object.attributes)
    }

    /// Takes up the things that a source has begun to say are held.
    fn notice_stated(&mut self, review: &mut Review) {
        let is_news = |object: &&Object| object.held && !self.loads.contains_key(&object.id);
        let room = MAX_LOADS.saturating_sub(self.loads.len());
        let ids: Vec<_> = review.objects.iter().filter(is_news).take(room).map(|object| object.id.clone()).collect();
        for id in ids {
            let is_new = review.whereabouts.appeared(&id).is_none();
            let (twin, sighting) = is_new.then(|| review.join_twin(&id)).flatten().unzip();
            let id = twin.unwrap_or(id);
            if let Some((object, entry)) = review.find(&id).zip(review.entry(&id)) {
                let mut load = Load::new(Entry { object: object.clone(), ..entry.clone() });
                load.sighting =
                    sighting.or(review.identities.entries(review.sources, &id).find(|own| own.is_detection).cloned());
                load.hold(Basis::Stated, review.carrier);
                self.loads.insert(id, load);
            }
        }
    }

    fn finish(&mut self, errand: &Errand, outcome: Outcome, review: &mut Review) {
        let Some(load) = self.loads.get_mut(&errand.id) else { return };
        let is_listed = review.find(&errand.id).is_some();
        if is_listed && review.sources.knows_gripper(&load.entry) && (load.basis.is_some() || errand.deed != Deed::Pick)
        {
            return;
        }
        match (errand.deed, outcome) {
            (Deed::Pick, Outcome::Done) => {
                load.hold(Basis::Reported(review.now), review.carrier);
                // If it is still there, its source's next report says so.
                if is_unlifted(load) {
                    review.stow(load);
                }
            }
            (Deed::Pick, Outcome::Failed) if load.basis == Some(Basis::Inferred) => set_down(load, load.origin, review),
            (Deed::Pick, _) | (_, Outcome::Failed) => {}
            (_, Outcome::Presumed) if load.basis.is_none() => {}
            (Deed::Put(Some(place)) | Deed::Push(place), _) => set_down(load, place, review),
            (Deed::Put(None), _) => {
                let under_gripper = load.carried(review.carrier).position.xy().coords.push(load.origin.z);
                set_down(load, under_gripper.into(), review);
            }
        }
    }

    /// A robot has one gripper, unless a source says otherwise: it has let go of what an earlier utterance asked for.
    fn keep_latest(&mut self, review: &mut Review) {
        let is_known = |load: &Load| matches!(load.basis, Some(Basis::Reported(_)));
        let is_taken =
            |load: &Load| is_known(load) || load.basis == Some(Basis::Inferred) && !self.errands.are_reported;
        let latest = self.loads.values().filter(|load| is_taken(load)).map(|load| load.said).reduce(f64::max);
        for load in self.loads.values_mut().filter(|load| is_taken(load) && Some(load.said) < latest) {
            set_down(load, load.origin, review);
        }
    }

    /// Moves the places that were seen from below `frame`, so that they stay where they were for the robot.
    pub fn shift(&mut self, view: View, frame: &str, motion: &Isometry3<f64>) {
        let is_below = |load: &&mut Load| view.frames.joints_below(frame, &load.entry.frame).is_some();
        self.loads.values_mut().filter(is_below).for_each(|load| load.origin = motion * load.origin);
    }
}

/// Expects a thing at a place, unless its source has it there already or will say so itself.
fn set_down(load: &mut Load, place: Point, review: &mut Review) {
    let id = load.entry.object.id.clone();
    let has_arrived = |object: &Object| is_at(object, place) && (!is_unlifted(load) || place == load.origin);
    let is_known =
        review.find(&id).is_some_and(|object| has_arrived(object) || review.sources.follows_robot(&load.entry));
    if !is_known {
        review.remove(&id);
        load.entry.object.position = place;
        review.sources.put(review.now, load.entry.clone(), load.origin, review.carrier.view);
        review.relist();
    }
    (load.basis, load.origin) = (None, load.entry.object.position);
}
