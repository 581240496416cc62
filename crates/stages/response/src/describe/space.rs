//! The little geometry that proposing needs. Grounding has the last word on what a relation means.

use ostend_core::boxes::{self, UNKNOWN_HALF_SIZE};
use ostend_core::{Point, SceneGraph, Vector, Viewpoint};

use crate::describe::plan::Form;

/// The spacing is a median over at most this many objects, which keeps large scenes linear.
const SAMPLE: usize = 32;
/// No spacing is less, so that margins stay finite where objects coincide.
const LEAST_SPACING: f64 = 0.005;

pub(crate) struct Space<'a> {
    pub scene: &'a SceneGraph,
    halves: Vec<Vector>,
    /// The usual distance from one thing to the next, which margins are measured in.
    pub spacing: f64,
}

/// Ahead of someone and to their left, as level unit vectors.
#[derive(Clone, Copy)]
pub(crate) struct Axes {
    pub forward: Vector,
    pub left: Vector,
}

impl Axes {
    /// Someone whose yaw is unknown faces what is talked about.
    pub fn of(viewer: Viewpoint, topic: &Point) -> Self {
        let towards = || level(topic - viewer.position).try_normalize(f64::EPSILON).unwrap_or_else(Vector::x);
        let forward = viewer.yaw.map_or_else(towards, |yaw| Vector::new(yaw.cos(), yaw.sin(), 0.0));
        Self { forward, left: Vector::z().cross(&forward) }
    }

    /// The four relations that depend on the viewpoint, each with its direction.
    pub fn directions(&self) -> [(Form, Vector); 4] {
        let Self { forward, left } = *self;
        [(Form::LeftOf, left), (Form::RightOf, -left), (Form::Behind, forward), (Form::InFrontOf, -forward)]
    }
}

pub(crate) fn level(offset: Vector) -> Vector {
    Vector::new(offset.x, offset.y, 0.0)
}

pub(crate) fn least(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::INFINITY, f64::min)
}

impl<'a> Space<'a> {
    pub fn of(scene: &'a SceneGraph) -> Self {
        let halves =
            scene.objects.iter().map(|object| boxes::half_extents(object, object.orientation.unwrap_or_default()));
        let mut space = Self { scene, halves: halves.collect(), spacing: 1.0 };
        let all = 0..scene.objects.len();
        let to_neighbour = |index: usize| {
            // What is in the same stack is no neighbour.
            let apart = all.clone().map(|other| level(space.offset(other, index)).norm());
            least(apart.filter(|&distance| distance > space.halves[index].xy().mean()))
        };
        let sample = all.clone().step_by(all.len().div_ceil(SAMPLE).max(1));
        let mut distances: Vec<f64> = sample.map(to_neighbour).filter(|distance| distance.is_finite()).collect();
        distances.sort_by(f64::total_cmp);
        space.spacing = distances.get(distances.len() / 2).unwrap_or(&UNKNOWN_HALF_SIZE).max(LEAST_SPACING);
        space
    }

    pub fn center(&self, index: usize) -> Point {
        self.scene.objects[index].position
    }

    pub fn half(&self, index: usize) -> Vector {
        self.halves[index]
    }

    pub fn offset(&self, object: usize, from: usize) -> Vector {
        self.center(object) - self.center(from)
    }

    pub fn distance(&self, a: usize, b: usize) -> f64 {
        boxes::distance(self.offset(a, b), self.halves[a], self.halves[b])
    }

    /// The nearest few objects that are not in the gripper, nearest first.
    pub fn neighbours(&self, index: usize, most: usize) -> Vec<usize> {
        let others = (0..self.halves.len()).filter(|&other| other != index && !self.scene.objects[other].held);
        let mut others: Vec<(f64, usize)> = others.map(|other| (self.distance(index, other), other)).collect();
        let nearer = |a: &(f64, usize), b: &(f64, usize)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1));
        if others.len() > most {
            others.select_nth_unstable_by(most, nearer);
            others.truncate(most);
        }
        others.sort_by(nearer);
        others.into_iter().map(|(_, other)| other).collect()
    }

    /// Whether one is within the other's footprint.
    pub fn is_aligned(&self, a: usize, b: usize) -> bool {
        let (offset, reach) = (self.offset(a, b).abs(), self.halves[a].sup(&self.halves[b]));
        offset.x < reach.x && offset.y < reach.y
    }

    /// On, in or under, if the object is one of these to the landmark.
    pub fn upright(&self, object: usize, landmark: usize) -> Option<Form> {
        let (rise, own, other) = (self.offset(object, landmark).z, self.halves[object], self.halves[landmark]);
        let touches = (rise.abs() - own.z - other.z).abs() < 0.5 * own.z.min(other.z) + LEAST_SPACING;
        let is_within = own.x < other.x && own.y < other.y && (rise - own.z).abs() <= other.z + LEAST_SPACING;
        match () {
            () if !self.is_aligned(object, landmark) => None,
            () if touches => Some(if rise > 0.0 { Form::On } else { Form::Under }),
            () => is_within.then_some(Form::In),
        }
    }
}
