//! What lasts from frame to frame: a thing's names, and the things that an arm hides.

use nalgebra::Isometry3;
use ostend_core::Seconds;

use crate::Thing;
use crate::geometry::Survey;
use crate::geometry::cloud::{Place, noise};
use crate::geometry::part::Bounds;

/// In metres: how far a thing at rest seems to move, and its sides to change.
const JITTER: f64 = 0.025;
/// A thing is named once it has lain still for this long.
const SETTLING: Seconds = 0.25;
/// An arm hides a thing when it is in front of this share of it, or within so many cells of that.
const HIDDEN_SHARE: f32 = 0.05;
const SHADOW: isize = 4;
/// In metres. Nothing new is believed this near an arm.
const GRASP: f32 = 0.05;
/// A thing is gone once the camera sees through this share of it.
const GONE_SHARE: f32 = 0.4;

pub(super) struct Known {
    pub thing: Thing,
    /// It stays the same for as long as the thing lies still.
    pub serial: u64,
    pub since: Seconds,
    pub is_hidden: bool,
    /// Whether the networks have been asked about it.
    pub was_asked: bool,
}

impl Known {
    /// Whether it is time to name it.
    pub fn is_due(&self, now: Seconds) -> bool {
        !self.was_asked && !self.is_hidden && (now - self.since).abs() >= SETTLING
    }
}

#[derive(Default)]
pub(super) struct Memory {
    pub things: Vec<Known>,
    world_from_table: Isometry3<f64>,
    serials: u64,
}

impl Memory {
    pub fn update(&mut self, now: Seconds, seen: Vec<Thing>, survey: &Survey, world_from_table: Isometry3<f64>) {
        let motion = world_from_table.inv_mul(&std::mem::replace(&mut self.world_from_table, world_from_table));
        let is_first = self.serials == 0;
        let mut before = std::mem::take(&mut self.things);
        before.iter_mut().for_each(|known| known.thing.shift(&motion));
        let hidden = before.extract_if(.., |known| is_hidden(&known.thing, survey));
        self.things.extend(hidden.map(|known| Known { is_hidden: true, ..known }));
        for mut thing in seen {
            let bounds = Bounds(thing.pixels);
            let is_rest_of = |known: &Known| {
                let is_within = (known.thing.pose().inverse_transform_point(&thing.center).coords.abs()
                    - known.thing.size / 2.0)
                    .max()
                    < JITTER / 2.0;
                known.is_hidden && is_within && bounds.shared(Bounds(known.thing.pixels)) > 0.5 * bounds.area()
            };
            if self.things.iter().any(is_rest_of) {
                continue;
            }
            self.things.push(match before.iter().position(|known| is_same(&known.thing, &thing)) {
                Some(index) => {
                    let known = before.swap_remove(index);
                    (thing.names, thing.look) = (known.thing.names, known.thing.look);
                    Known { thing, is_hidden: false, ..known }
                }
                // It may be a hand, or held in one.
                None if !is_first && touches_arm(&thing, survey) => continue,
                None => {
                    self.serials += 1;
                    Known { thing, serial: self.serials, since: now, is_hidden: false, was_asked: false }
                }
            });
        }
    }
}

fn is_same(a: &Thing, b: &Thing) -> bool {
    (a.center - b.center).norm() < JITTER
        && (a.size.norm() - b.size.norm()).abs() < JITTER
        && a.palette.likeness(&b.palette) > 0.7
}

fn touches_arm(thing: &Thing, Survey { cloud, is_arm, .. }: &Survey) -> bool {
    let arm: Vec<Place> =
        cloud.cells().filter(|cell| is_arm[*cell]).step_by(7).map(|cell| cloud.points[cell]).collect();
    thing.samples.iter().any(|sample| arm.iter().any(|point| (point - sample).norm() < GRASP))
}

fn is_hidden(thing: &Thing, Survey { cloud, is_arm, .. }: &Survey) -> bool {
    let cells: Vec<(usize, f32)> = thing.samples.iter().filter_map(|sample| cloud.cell_at(*sample)).collect();
    let share = |holds: &dyn Fn(usize, f32) -> bool| {
        cells.iter().filter(|(cell, depth)| holds(*cell, *depth)).count() as f32 / thing.samples.len() as f32
    };
    let is_covered = |cell: usize, _| {
        let ways = [[0, 0], [SHADOW, 0], [-SHADOW, 0], [0, SHADOW], [0, -SHADOW]];
        ways.iter().filter_map(|way| cloud.beside(cell, *way)).any(|cell| is_arm[cell])
    };
    let is_seen_through = |cell: usize, depth: f32| cloud.depths[cell] > depth + 0.005 + 3.0 * noise(depth);
    share(&is_covered) > HIDDEN_SHARE && share(&is_seen_through) < GONE_SHARE
}
