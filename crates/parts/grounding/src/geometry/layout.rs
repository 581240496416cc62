//! The scene's geometry: boxes, the usual distance between things, and what rests on what.

use std::cell::OnceCell;

use ostend_core::{Point, SceneGraph, Vector};

use crate::geometry::entity::Entity;
use crate::geometry::index::Index;
use crate::geometry::room::Room;
use crate::numbers::least;

/// Medians are taken over at most this many objects, which keeps large scenes linear.
const SAMPLE: usize = 32;
/// A thing this many usual distances from any other is somewhere else, and has no say in what is near.
const REMOTE: f64 = 10.0;
/// Things whose heights differ by more than this, in metres, are not all on one table.
const TABLE_HEIGHT: f64 = 0.6;
/// The labels of what encloses a room. Everything is near these, so they are nobody's neighbours.
const WALL: &str = "wall";
const SHELL: [&str; 3] = [WALL, "floor", "ceiling"];

pub(crate) struct Layout {
    /// One for each object of the scene.
    pub boxes: Vec<Entity>,
    /// The usual distance from one thing to the next, which is what "near" is measured in.
    pub spacing: f64,
    /// The box around all objects.
    pub all_things: Entity,
    /// The table, or else the box round all things: what has corners and a middle.
    pub stage: Entity,
    /// The height of the table or floor.
    pub ground: f64,
    /// Whether it is a room whose things are mostly bare points, in which geometry says little.
    pub is_unboxed_room: bool,
    /// `None` for a table, and for things with no boxes.
    pub room: Option<Room>,
    /// For each object, whether it is a wall, the floor or the ceiling.
    pub is_shell: Vec<bool>,
    held: Vec<bool>,
    index: Index,
    is_flat: OnceCell<bool>,
}

impl Layout {
    pub fn of(scene: &SceneGraph) -> Self {
        let boxes: Vec<Entity> =
            scene.objects.iter().enumerate().map(|(index, object)| Entity::of(index, object)).collect();
        let held: Vec<bool> = scene.objects.iter().map(|object| object.held).collect();
        let standing = boxes.iter().zip(&held).filter(|(_, held)| !**held).map(|(entity, _)| entity);
        let all_things =
            Entity::around(standing).or_else(|| Entity::around(&boxes)).unwrap_or_else(|| Entity::at(Point::origin()));
        let stage = scene.surface.map_or_else(
            || Entity { members: Vec::new(), ..all_things.clone() },
            |surface| Entity {
                half: Vector::new(surface.size[0], surface.size[1], 0.0) / 2.0,
                ..Entity::at(surface.center)
            },
        );
        let label = |index: usize| scene.objects[index].name();
        let is_shell: Vec<bool> = (0..boxes.len()).map(|index| SHELL.contains(&label(index))).collect();
        let is_inside = |entity: &&Entity| !is_shell[entity.members[0]];
        let to_neighbour = |entity: &Entity| {
            let apart = boxes.iter().filter(is_inside).map(|other| (other.center - entity.center).xy().norm());
            // What is in the same stack is no neighbour.
            Some(least(apart.filter(|&distance| distance > entity.radius()))).filter(|distance| distance.is_finite())
        };
        let mut distances: Vec<f64> = sample(&boxes)
            .filter(is_inside)
            .map(|entity| to_neighbour(entity).unwrap_or(4.0 * entity.radius()))
            .collect();
        distances.sort_by(f64::total_cmp);
        let median = |sorted: &[f64]| sorted.get(sorted.len() / 2).copied().unwrap_or(1.0);
        let spacing = median(&distances[..distances.partition_point(|apart| *apart <= REMOTE * median(&distances))]);
        let index = Index::of(boxes.iter());
        let sizeless = scene.objects.iter().filter(|object| object.size.is_none()).count();
        let is_unboxed_room =
            2 * sizeless > boxes.len() && scene.surface.is_none() && 2.0 * all_things.half.z > TABLE_HEIGHT;
        let walls = boxes.iter().filter(|entity| label(entity.members[0]) == WALL);
        let may_be_room = scene.surface.is_none() && 2 * sizeless <= boxes.len();
        Self {
            room: may_be_room.then(|| Room::of(&all_things, &boxes, walls)).flatten(),
            is_shell,
            is_unboxed_room,
            spacing,
            ground: stage.bottom(),
            boxes,
            all_things,
            stage,
            held,
            index,
            is_flat: OnceCell::new(),
        }
    }

    /// The objects that are not in the gripper, with their indices.
    pub fn standing(&self) -> impl Iterator<Item = (usize, &Entity)> {
        self.boxes.iter().enumerate().filter(|(index, _)| !self.held[*index])
    }

    /// Those of them whose footprints meet this one's.
    pub fn overlapping<'s>(&'s self, entity: &'s Entity) -> impl Iterator<Item = (usize, &'s Entity)> {
        let strip = self.index.strip(entity).map(|index| (index, &self.boxes[index]));
        strip.filter(|(index, other)| {
            (other.center.y - entity.center.y).abs() < other.half.y + entity.half.y && !self.held[*index]
        })
    }

    /// The least `distance` from `entity` to an object that `counts`; infinite to none. It is at least their boxes' gap.
    pub fn nearest(
        &self,
        entity: &Entity,
        distance: impl Fn(&Entity, &Entity) -> f64,
        counts: impl Fn(&Entity) -> bool,
    ) -> f64 {
        let counts = |other: &Entity| !self.is_shell[other.members[0]] && counts(other);
        self.index.nearest(|index| &self.boxes[index], entity, distance, counts)
    }

    pub fn is_held(&self, entity: &Entity) -> bool {
        entity.members.iter().any(|&member| self.held[member])
    }

    /// The object that takes up this one's top. A cup does not cover a table.
    pub fn cover(&self, entity: &Entity) -> Option<usize> {
        let covers = |other: &Entity| other.rests_on(entity) > 0.5 && other.footprint() > 0.4 * entity.footprint();
        self.overlapping(entity)
            .filter(|(index, other)| !self.is_shell[*index] && covers(other))
            .map(|(index, _)| index)
            .min()
    }

    /// The object that this one rests on.
    pub fn support(&self, entity: &Entity) -> Option<usize> {
        let bears = |(index, other): &(usize, &Entity)| !self.is_shell[*index] && entity.rests_on(other) > 0.5;
        self.overlapping(entity).filter(bears).map(|(index, _)| index).min()
    }

    /// Whether nothing is over anything else, so that "above" can only mean "beyond".
    pub fn is_flat(&self) -> bool {
        let is_over_another = |entity: &Entity| self.overlapping(entity).any(|(_, other)| entity.over(other) > 0.5);
        *self.is_flat.get_or_init(|| !sample(&self.boxes).any(is_over_another))
    }

    /// The mean of the objects' centres.
    pub fn centroid(&self, members: impl ExactSizeIterator<Item = usize>) -> Point {
        let count = members.len().max(1) as f64;
        Point::from(members.map(|member| self.boxes[member].center.coords).sum::<Vector>() / count)
    }
}

fn sample(boxes: &[Entity]) -> impl Iterator<Item = &Entity> {
    boxes.iter().step_by(boxes.len().div_ceil(SAMPLE).max(1))
}

#[cfg(test)]
mod tests {
    use ostend_core::Object;

    use super::*;

    #[test]
    fn the_index_finds_what_a_look_at_every_object_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut vector = |scale: f64| Vector::from_fn(|_, _| scale * rng.f64().powi(2));
        let object = |index: usize| Object {
            id: index.to_string(),
            position: vector(5.0).into(),
            size: Some(vector(0.8)),
            ..Object::default()
        };
        let layout = Layout::of(&SceneGraph { objects: (0..120).map(object).collect(), ..SceneGraph::default() });
        for entity in &layout.boxes {
            let others = || layout.boxes.iter().filter(|other| *other != entity);
            for distance in [Entity::distance, Entity::gap] {
                let nearest = layout.nearest(entity, distance, |other| other != entity);
                assert_eq!(nearest, least(others().map(|other| distance(other, entity))));
            }
            let meeting = others().filter(|other| other.footprint_overlap(entity) > 0.0).count();
            let found = layout.overlapping(entity).filter(|(_, other)| other.footprint_overlap(entity) > 0.0);
            assert_eq!(found.count(), meeting + 1);
        }
    }
}
