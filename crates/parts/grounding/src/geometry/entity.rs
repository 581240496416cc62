//! What a phrase can be about: an object or a group of them, as an upright box.

use nalgebra::Vector2;
use ostend_core::{Object, Point, Rotation, Vector, boxes};

/// A horizontal direction or offset.
pub(crate) type Flat = Vector2<f64>;

/// Even a sheet of paper has this much, so that ratios of sizes stay finite.
const LEAST_HALF_SIZE: f64 = 0.001;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entity {
    /// Indices into the scene's objects; none for a person.
    pub members: Vec<usize>,
    pub center: Point,
    /// Of the box around it that is aligned with the world.
    pub half: Vector,
    /// Its own box, if it has an orientation.
    pub turned: Option<Turned>,
}

/// A box that is turned about the vertical.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turned {
    /// Its x axis, of unit length: the way that it faces, if it has a front.
    pub heading: Flat,
    half: Vector,
}

impl Turned {
    /// Half its extents along the axes of a box that has this heading.
    fn half_along(&self, heading: &Flat) -> Vector {
        let (cos, sin) = (self.heading.dot(heading).abs(), self.heading.perp(heading).abs());
        Vector::new(cos * self.half.x + sin * self.half.y, sin * self.half.x + cos * self.half.y, self.half.z)
    }
}

impl Entity {
    pub fn of(index: usize, object: &Object) -> Self {
        let around = |rotation| boxes::half_extents(object, rotation).map(|extent| extent.max(LEAST_HALF_SIZE));
        let turned = object.orientation.map(|rotation| {
            // Of a box that stands on its x axis, the y axis is level.
            let level = |axis: Vector| (rotation * axis).xy().try_normalize(0.5);
            let heading = level(Vector::x()).or_else(|| level(Vector::y())).unwrap_or_else(Flat::x);
            let back = Rotation::from_axis_angle(&Vector::z_axis(), -heading.y.atan2(heading.x));
            Turned { heading, half: around(back * rotation) }
        });
        Self {
            members: vec![index],
            center: object.position,
            half: around(object.orientation.unwrap_or_default()),
            turned,
        }
    }

    pub fn at(center: Point) -> Self {
        Self { members: Vec::new(), center, half: Vector::repeat(LEAST_HALF_SIZE), turned: None }
    }

    /// The box around some entities; `None` around none.
    pub fn around<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        let (mut members, mut bounds, mut turned) = (Vec::new(), None::<(Point, Point)>, None);
        for part in parts {
            let (low, high) = (part.center - part.half, part.center + part.half);
            bounds = Some(bounds.map_or((low, high), |(least, most)| (least.inf(&low), most.sup(&high))));
            members.extend_from_slice(&part.members);
            turned = part.turned;
        }
        let turned = turned.filter(|_| members.len() == 1);
        bounds.map(|(low, high)| Self {
            members,
            center: nalgebra::center(&low, &high),
            half: (high - low) / 2.0,
            turned,
        })
    }

    fn own_box(&self) -> Turned {
        self.turned.unwrap_or(Turned { heading: Flat::x(), half: self.half })
    }

    /// Half its extents along its own axes.
    pub fn own_half(&self) -> Vector {
        self.own_box().half
    }

    /// The horizontal axis along which it is thinnest.
    pub fn short_axis(&self) -> Flat {
        let Turned { heading, half } = self.own_box();
        if half.x <= half.y { heading } else { Flat::new(-heading.y, heading.x) }
    }

    /// The quarter of it that lies farthest in a horizontal direction.
    pub fn end(&self, way: &Flat) -> Self {
        let (mut own, mut center) = (self.own_box(), self.center);
        let axes = [own.heading, Flat::new(-own.heading.y, own.heading.x)];
        for (index, axis) in axes.into_iter().enumerate().filter(|(_, axis)| axis.dot(way).abs() > 0.5) {
            center += (axis * axis.dot(way).signum() * 0.75 * own.half[index]).push(0.0);
            own.half[index] *= 0.25;
        }
        Self {
            members: self.members.clone(),
            center,
            half: own.half_along(&Flat::x()),
            turned: self.turned.and(Some(own)),
        }
    }

    /// The middle of the face that looks `way`: where the head of a table is, and its corners are not.
    pub fn tip(&self, way: &Flat) -> Self {
        let center = self.center + (way * half_extent(self, way)).push(0.0);
        let girth = 0.25 * self.own_half().xy().min();
        Self { members: self.members.clone(), center, half: Flat::repeat(girth).push(self.half.z), turned: None }
    }

    /// A horizontal direction or offset along its own axes.
    pub fn along_own_axes(&self, way: &Flat) -> Flat {
        self.turned.map_or(*way, |Turned { heading, .. }| Flat::new(heading.dot(way), heading.perp(way)))
    }

    /// How far apart the centres are, and both half extents, along the axes of the larger box.
    fn beside(&self, other: &Self) -> [Vector; 3] {
        let offset = self.center - other.center;
        if self.turned.is_none() && other.turned.is_none() {
            return [offset.abs(), self.half, other.half];
        }
        let larger = if self.footprint() >= other.footprint() { self } else { other };
        let [own, others] = [self, other].map(|entity| entity.own_box().half_along(&larger.own_box().heading));
        [larger.along_own_axes(&offset.xy()).push(offset.z).abs(), own, others]
    }

    pub fn bottom(&self) -> f64 {
        self.center.z - self.half.z
    }

    pub fn top(&self) -> f64 {
        self.center.z + self.half.z
    }

    /// The mean horizontal half extent.
    pub fn radius(&self) -> f64 {
        self.own_half().xy().mean()
    }

    /// Half its extent along a horizontal unit direction, taking its footprint for an ellipse.
    pub fn reach(&self, direction: &Flat) -> f64 {
        self.own_half().xy().component_mul(&self.along_own_axes(direction)).norm()
    }

    /// The space between two boxes along each axis of the larger.
    pub fn gaps(&self, other: &Self) -> Vector {
        let [apart, own, others] = self.beside(other);
        (apart - own - others).map(|gap| gap.max(0.0))
    }

    pub fn gap(&self, other: &Self) -> f64 {
        self.gaps(other).norm()
    }

    /// From this centre to the other's, less what a large box adds by its size alone.
    pub fn distance(&self, other: &Self) -> f64 {
        let [apart, own, others] = self.beside(other);
        boxes::distance(apart, own, others)
    }

    /// The share of the smaller extent that the two have in common along one axis.
    fn overlap(&self, other: &Self, axis: usize) -> f64 {
        let [apart, own, others] = self.beside(other).map(|along| along[axis]);
        ((own + others - apart) / (2.0 * own.min(others))).clamp(0.0, 1.0)
    }

    /// The share of the smaller footprint that the two have in common.
    pub fn footprint_overlap(&self, other: &Self) -> f64 {
        self.overlap(other, 0) * self.overlap(other, 1)
    }

    pub fn footprint(&self) -> f64 {
        4.0 * self.own_half().xy().product()
    }

    /// How surely it is straight over the other, at any height.
    pub fn over(&self, other: &Self) -> f64 {
        let is_higher = self.center.z > other.center.z && self.bottom() > other.bottom() + other.half.z * 0.5;
        if is_higher { (self.footprint_overlap(other) * 2.5 - 0.25).clamp(0.0, 1.0) } else { 0.0 }
    }

    /// How surely it rests on the other.
    pub fn rests_on(&self, other: &Self) -> f64 {
        // Detectors' boxes are off by a fraction of their size.
        let tolerance = 0.5 * self.half.z.min(other.half.z) + 0.03 * other.radius() + 0.005;
        self.over(other) * (2.0 - (self.bottom() - other.top()).abs() / tolerance).clamp(0.0, 1.0)
    }

    /// Whether it reaches in under the top of something larger that stands on the same floor, as a box under a desk.
    pub fn is_tucked_under(&self, other: &Self) -> bool {
        let is_low =
            self.bottom() < other.bottom() + 0.5 * other.half.z && self.center.z < other.center.z + 0.5 * other.half.z;
        is_low && self.footprint() < other.footprint() && self.footprint_overlap(other) > 0.25
    }

    /// How surely it is fixed to the other, which is an upright panel such as a wall or a door.
    pub fn hangs_on(&self, other: &Self) -> f64 {
        let half = other.own_half();
        let is_panel = half.xy().min() * 4.0 < half.z.min(half.xy().max()) && self.own_half().max() < half.max();
        if is_panel { (2.0 - self.gap(other) / (0.05 * other.half.z)).clamp(0.0, 1.0) } else { 0.0 }
    }

    /// How much of it is within the other's box, if it is the smaller.
    pub fn inside(&self, other: &Self) -> f64 {
        if self.footprint() >= other.footprint() {
            return 0.0;
        }
        self.footprint_overlap(other) * (self.overlap(other, 2) * 3.0 - 0.3).clamp(0.0, 1.0)
    }

    pub fn shares_member(&self, other: &Self) -> bool {
        self.members.iter().any(|member| other.members.contains(member))
    }
}

/// Half the extent of a box along a horizontal unit direction.
pub(crate) fn half_extent(whole: &Entity, axis: &Flat) -> f64 {
    whole.own_half().xy().dot(&whole.along_own_axes(axis).abs())
}
