//! When each object first appeared, and where it lay before it was last moved.

use std::collections::HashMap;

use ostend_core::{Object, Point, Seconds};

use crate::store::MAX_OBJECTS;

/// A thing has been moved once it is this many metres from where it lay: more than two views of it differ.
const MOVED: f64 = 0.08;
/// It has lain in a place if it was there this long, and not just passing.
const RESTING: Seconds = 1.0;
/// What has been out of the scene this long is forgotten.
const KEPT: Seconds = 120.0;

#[derive(Debug)]
struct Record {
    name: Option<String>,
    appeared: Seconds,
    /// When it was last in the scene.
    listed: Seconds,
    /// `None` while it is held.
    rest: Option<Rest>,
    former: Option<Point>,
}

/// A stay in one place.
#[derive(Clone, Copy, Debug)]
struct Rest {
    since: Seconds,
    /// Where it began, perhaps while the thing was still sliding.
    arrival: Point,
    /// Where the thing settled.
    place: Point,
}

#[derive(Debug, Default)]
pub(crate) struct Whereabouts {
    records: HashMap<String, Record>,
    swept: Seconds,
}

impl Whereabouts {
    /// `None` for an id that has not been in a graph.
    pub fn appeared(&self, id: &str) -> Option<Seconds> {
        self.records.get(id).map(|record| record.appeared)
    }

    /// Takes note of a graph's objects, and gives them their former places. `is_blind` says that others may still be there.
    pub fn follow(&mut self, now: Seconds, objects: &mut [Object], is_blind: bool) {
        for object in objects {
            let name = object.names.first().map(|name| name.label.clone());
            let first = || Record { name: None, appeared: now, listed: now, rest: None, former: None };
            let record = self.records.entry(object.id.clone()).or_insert_with(first);
            if record.name != name {
                (record.name, record.rest, record.former) = (name, None, None);
            }
            let (here, has_settled) = (object.position, |rest: &Rest| now - rest.since >= RESTING);
            let start = |rest: &Rest| if has_settled(rest) { rest.place } else { rest.arrival };
            let left = record.rest.take_if(|rest| object.held || (here - start(rest)).norm() > MOVED);
            record.former = left.filter(has_settled).map(|rest| rest.place).or(record.former);
            let rest = record.rest.filter(has_settled).or(record.rest.map(|rest| Rest { place: here, ..rest }));
            record.rest = rest.or((!object.held).then_some(Rest { since: now, arrival: here, place: here }));
            record.listed = now;
            object.former_place = record.former;
        }
        let is_crowded = self.records.len() > 2 * MAX_OBJECTS;
        if is_crowded || !is_blind && (now - self.swept).abs() > KEPT {
            self.records.retain(|_, record| record.listed == now || !is_crowded && now - record.listed < KEPT);
            self.swept = now;
        }
    }

    /// After localisation has jumped, the old places are no longer true, and nothing has been moved.
    pub fn forget_places(&mut self) {
        self.records.values_mut().for_each(|record| (record.rest, record.former) = (None, None));
    }
}
