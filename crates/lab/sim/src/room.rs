//! Objects scattered on a floor around a person, who stands at the origin.

use std::f64::consts::TAU;

use ostend_cases::{Scene, SceneObject};
use ostend_core::{Invalid, Observations, ObservedColor, Point, Seconds, invalid};

use crate::catalogue::{Kind, ObjectSet};
use crate::chance::Chance;

/// The paper's count.
const OBJECTS: usize = 10;
/// The paper's least distance between two objects, in metres. The person is given the same room.
const SPACING: f64 = 1.5;
/// Nine objects and the person keep free less than a circle of this radius, so there is always a place for a tenth.
const SMALLEST_RADIUS: f64 = 5.0;
/// Farther than any tracked room.
const LARGEST_RADIUS: f64 = 100.0;
/// With it, an id is also that of a marker.
const NAMESPACE: &str = "floor";

/// How rooms are drawn. The default is the paper's.
#[derive(Clone, Copy, Debug, PartialEq, clap::Args)]
pub struct Task {
    /// What the ten objects are drawn from, with replacement.
    #[arg(long, value_name = "SET", value_enum, ignore_case = true, default_value_t = Task::default().objects)]
    pub objects: ObjectSet,
    /// How far from the person they lie at most, from 5 to 100.
    #[arg(long, value_name = "METRES", value_parser = radius, default_value_t = Task::default().radius)]
    pub radius: f64,
}

impl Default for Task {
    fn default() -> Self {
        Self { objects: ObjectSet::Household, radius: 10.0 }
    }
}

fn radius(text: &str) -> Result<f64, Invalid> {
    let radius = text.parse().ok().filter(|radius| (SMALLEST_RADIUS..=LARGEST_RADIUS).contains(radius));
    radius.ok_or_else(|| invalid!("expected a number from {SMALLEST_RADIUS} to {LARGEST_RADIUS}"))
}

#[derive(Clone, Debug)]
pub(crate) struct Thing {
    pub id: String,
    pub kind: &'static Kind,
    pub position: Point,
    pub held: bool,
}

impl Thing {
    /// Where its centre is when it lies on the floor under `place`.
    pub fn lying_at(&self, place: Point) -> Point {
        Point::new(place.x, place.y, self.kind.size[2] / 2.0)
    }

    fn object(&self) -> SceneObject {
        let Kind { name, color, size, shape, .. } = self.kind;
        SceneObject {
            id: self.id.clone(),
            name: name.clone(),
            position: self.position,
            size: Some((*size).into()),
            color: Some(color.clone()),
            shape: shape.clone(),
            held: self.held,
            ..SceneObject::default()
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Room {
    pub things: Vec<Thing>,
    radius: f64,
}

impl Room {
    pub fn new(task: &Task, chance: &mut Chance) -> Self {
        let radius = if task.radius > SMALLEST_RADIUS { task.radius.min(LARGEST_RADIUS) } else { SMALLEST_RADIUS };
        let mut room = Self { things: Vec::new(), radius };
        for number in 0..OBJECTS {
            let kind = chance.one_of(task.objects.kinds());
            let thing = Thing { id: format!("{NAMESPACE}/{number}"), kind, position: Point::origin(), held: false };
            room.things.push(Thing { position: thing.lying_at(room.free_place(chance)), ..thing });
        }
        room
    }

    /// A place on the floor, to the centimetre, that is clear of the person and of all that lies there.
    pub fn free_place(&self, chance: &mut Chance) -> Point {
        loop {
            let (distance, bearing) = (self.radius * chance.between(0.0, 1.0).sqrt(), chance.between(0.0, TAU));
            let place = Point::new(distance * bearing.cos(), distance * bearing.sin(), 0.0);
            let place = place.map(|part| (part * 100.0).trunc() / 100.0);
            let mut taken = self.lying().map(|thing| thing.position).chain([Point::origin()]);
            if taken.all(|other| (other - place).xy().norm() >= SPACING) {
                return place;
            }
        }
    }

    pub fn lying(&self) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(|thing| !thing.held)
    }

    pub fn scene(&self) -> Scene {
        Scene { objects: self.things.iter().map(Thing::object).collect(), ..Scene::default() }
    }

    /// As a camera would report it, with colours as numbers.
    pub fn observations(&self, stamp: Seconds) -> Observations {
        let mut seen = self.scene().observations(stamp);
        for (object, thing) in seen.objects.iter_mut().zip(&self.things) {
            object.color = Some(ObservedColor::Rgb(thing.kind.rgb()));
        }
        seen
    }
}
