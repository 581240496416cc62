//! The box around a collision object's shapes.

use nalgebra::Isometry3;
use ostend_core::{Point, RawPose, Rotation, Vector};

use super::messages::{CollisionObject, Mesh, Pose, SolidPrimitive};

/// One shape, by the opposite corners of its own box.
#[derive(Clone, Debug)]
struct Part {
    object_from_part: Isometry3<f64>,
    corners: [Vector; 2],
    shape: Option<&'static str>,
}

/// An object's shapes, and where they are.
#[derive(Clone, Debug)]
pub struct Solid {
    frame_from_object: Isometry3<f64>,
    /// Never empty.
    parts: Vec<Part>,
}

impl Solid {
    /// None for an object with no extent, such as one that is only a plane.
    pub fn new(object: &CollisionObject) -> Option<Self> {
        let part = |shape: Option<([Vector; 2], _)>, pose: Option<&Pose>| {
            let (corners, shape) = shape?;
            Some(Part { object_from_part: pose.map(isometry).unwrap_or_default(), corners, shape })
        };
        let primitives = object.primitives.iter().enumerate();
        let primitives = primitives.map(|(at, shape)| part(primitive(shape), object.primitive_poses.get(at)));
        let meshes = object.meshes.iter().enumerate().map(|(at, shape)| part(mesh(shape), object.mesh_poses.get(at)));
        let mut parts: Vec<_> = primitives.chain(meshes).flatten().collect();
        let mut frame_from_object = isometry(&object.pose);
        // As in MoveIt, a lone shape's pose stands in for that of an object which has none.
        if let [only] = &mut parts[..]
            && frame_from_object == Isometry3::identity()
        {
            std::mem::swap(&mut frame_from_object, &mut only.object_from_part);
        }
        (!parts.is_empty()).then_some(Self { frame_from_object, parts })
    }

    /// Takes in the shapes of another solid in the same frame.
    pub fn append(&mut self, other: Self) {
        let own_from_other = self.frame_from_object.inv_mul(&other.frame_from_object);
        let moved = |part: Part| Part { object_from_part: own_from_other * part.object_from_part, ..part };
        self.parts.extend(other.parts.into_iter().map(moved));
    }

    /// Takes the poses of a `MOVE`, which has one for every shape or for none.
    pub fn move_to(&mut self, object: &CollisionObject) {
        self.frame_from_object = isometry(&object.pose);
        for (part, pose) in self.parts.iter_mut().zip(object.primitive_poses.iter().chain(&object.mesh_poses)) {
            part.object_from_part = isometry(pose);
        }
    }

    /// The centre and the extent of the box, which is turned as the first shape is.
    pub fn bounds(&self) -> (RawPose, Vector) {
        let object_from_box = self.parts[0].object_from_part;
        let corners = self.parts.iter().flat_map(|part| {
            let box_from_part = object_from_box.inv_mul(&part.object_from_part);
            let corner = |bits: usize| Point::from(Vector::from_fn(|axis, _| part.corners[bits >> axis & 1][axis]));
            (0..8).map(move |bits| (box_from_part * corner(bits)).coords)
        });
        let [low, high] = around(corners).unwrap_or_default();
        let frame_from_box = self.frame_from_object * object_from_box;
        let position = frame_from_box * Point::from((low + high) / 2.0);
        (RawPose { position, orientation: frame_from_box.rotation.coords.into() }, high - low)
    }

    /// Its shape as a word, if it is just one round one. A box is usually only a stand-in.
    pub fn shape(&self) -> Option<&'static str> {
        self.parts[0].shape.filter(|_| self.parts.len() == 1)
    }
}

/// A zero quaternion is no turn, as in MoveIt.
fn isometry(Pose { position, orientation: turn }: &Pose) -> Isometry3<f64> {
    let rotation = Rotation::try_new([turn.x, turn.y, turn.z, turn.w].into(), f64::EPSILON).unwrap_or_default();
    Isometry3::from_parts(position.unchecked().into(), rotation)
}

fn primitive(solid: &SolidPrimitive) -> Option<([Vector; 2], Option<&'static str>)> {
    let centred = |x, y, z| [Vector::new(x, y, z) / -2.0, Vector::new(x, y, z) / 2.0];
    Some(match (solid.kind, &solid.dimensions[..]) {
        (SolidPrimitive::BOX, &[x, y, z]) => (centred(x, y, z), None),
        (SolidPrimitive::SPHERE, &[radius, ..]) => (centred(2.0 * radius, 2.0 * radius, 2.0 * radius), Some("sphere")),
        (SolidPrimitive::CYLINDER, &[height, radius, ..]) => {
            (centred(2.0 * radius, 2.0 * radius, height), Some("cylinder"))
        }
        (SolidPrimitive::CONE, &[height, radius, ..]) => (centred(2.0 * radius, 2.0 * radius, height), Some("cone")),
        (SolidPrimitive::PRISM, &[height, ..]) => {
            let ends = solid.polygon.points.iter().flat_map(|point| {
                [-height / 2.0, height / 2.0].map(|z| Vector::new(point.x.into(), point.y.into(), z))
            });
            (around(ends)?, None)
        }
        _ => return None,
    })
}

fn mesh(mesh: &Mesh) -> Option<([Vector; 2], Option<&'static str>)> {
    Some((around(mesh.vertices.iter().map(|vertex| vertex.unchecked()))?, None))
}

fn around(points: impl Iterator<Item = Vector>) -> Option<[Vector; 2]> {
    points.map(|point| [point; 2]).reduce(|[low, high], [point, _]| [low.inf(&point), high.sup(&point)])
}
