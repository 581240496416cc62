//! Finds the boxes that are on one thing, as when a detector keeps one for each class.

use ostend_core::boxes::ByX;
use ostend_core::tf::check_pose;
use ostend_core::{Object, Observation, Point, Rotation, Vector};

/// Two boxes are on one thing if their centres are within this share of its sides, and their diagonals within this ratio.
const SIDE_SHARE: f64 = 0.4;
pub(crate) const SIZE_RATIO: f64 = 1.3;
/// A depth camera's error. Boxes this close are on one thing if it is long and thin, or if its size is unknown.
const SLACK: f64 = 0.015;
/// Small things lie closer than that, so theirs is this share of their length.
const LENGTH_SHARE: f64 = 0.1;

#[derive(Clone, Copy)]
pub(crate) struct Extent {
    center: Point,
    orientation: Option<Rotation>,
    size: Option<Vector>,
}

impl Extent {
    pub fn of(object: &Object) -> Self {
        Self { center: object.position, orientation: object.orientation, size: object.size }
    }

    fn observed(observation: &Observation) -> Option<Self> {
        let pose = check_pose(&observation.pose).ok()?;
        let size = observation.size.filter(|size| size.norm().is_normal());
        Some(Self { center: pose.position, orientation: pose.orientation, size })
    }

    pub fn is_on_same_thing(self, other: Self) -> bool {
        self.may_be_on_same_thing(other, 0.0)
    }

    /// The same, if the centres may be wrong by `error`.
    pub fn may_be_on_same_thing(self, other: Self, error: f64) -> bool {
        let offset = self.orientation.unwrap_or_default().inverse_transform_vector(&(other.center - self.center));
        let Some((size, other_size)) = self.size.zip(other.size) else { return offset.norm() <= SLACK + error };
        let slack = (LENGTH_SHARE * size.norm()).min(SLACK);
        (1.0 / SIZE_RATIO..=SIZE_RATIO).contains(&(size.norm() / other_size.norm()))
            && offset.iter().zip(&size).all(|(by, side)| by.abs() <= slack.max(SIDE_SHARE * side) + error)
    }

    fn reach(self) -> f64 {
        SLACK + SIDE_SHARE * self.size.map_or(0.0, |size| size.norm())
    }
}

/// For each box, the one with a better score that is on the same thing, if there is one that `fits`.
pub(crate) fn leaders(boxes: &[(Extent, f64)], fits: impl Fn(usize, usize) -> bool) -> Vec<Option<usize>> {
    let by_x = ByX::new(boxes.iter().map(|(extent, _)| extent.center.x));
    let mut order: Vec<usize> = (0..boxes.len()).collect();
    order.sort_by(|&a, &b| boxes[b].1.total_cmp(&boxes[a].1));
    let (mut leaders, mut has_led) = (vec![None; boxes.len()], vec![false; boxes.len()]);
    for own in order {
        if leaders[own].is_some() {
            continue;
        }
        has_led[own] = true;
        let (extent, _) = boxes[own];
        for other in by_x.within(extent.center.x - extent.reach()..=extent.center.x + extent.reach()) {
            if !has_led[other] && extent.is_on_same_thing(boxes[other].0) && fits(own, other) {
                leaders[other].get_or_insert(own);
            }
        }
    }
    leaders
}

/// The same for the detections of one message, of which only those with a score take part.
pub(crate) fn leaders_in(objects: &[Observation], scores: impl Iterator<Item = Option<f64>>) -> Vec<Option<usize>> {
    let scored = objects.iter().zip(scores).enumerate();
    let (indices, boxes): (Vec<_>, Vec<_>) =
        scored.filter_map(|(index, (object, score))| Some((index, (Extent::observed(object)?, score?)))).unzip();
    let mut all = vec![None; objects.len()];
    let fits = |a: usize, b: usize| objects[indices[a]].frame == objects[indices[b]].frame;
    for (index, leader) in indices.iter().zip(leaders(&boxes, fits)) {
        all[*index] = leader.map(|leader| indices[leader]);
    }
    all
}
