//! Draws simple solids into a depth camera's frame, by marching along each pixel's ray.

use nalgebra::Isometry3;
use ostend_core::{Camera, Point, Rotation, Vector};
use ostend_sight::Frame;

/// In metres: a ray this near a solid has hit it.
const CONTACT: f64 = 2e-4;
const MOST_STEPS: usize = 48;
/// The wall of a mug.
const WALL: f64 = 0.005;
const SKIN: [u8; 3] = [205, 150, 120];
const SLEEVE: [u8; 3] = [60, 80, 110];

/// Each is given by its middle, or by its ends.
#[derive(Clone, Copy, Debug)]
pub enum Solid {
    /// With its size and its yaw.
    Block(Point, Vector, f64),
    /// Upright, with its radius and its height.
    Can(Point, f64, f64),
    /// The same, but open.
    Mug(Point, f64, f64),
    /// All within a radius of a line: a limb, or a ball.
    Capsule([Point; 2], f64),
}

impl Solid {
    /// The middle and the radius of a ball around it.
    pub fn bounds(&self) -> (Point, f64) {
        match *self {
            Self::Block(middle, size, _) => (middle, size.norm() / 2.0),
            Self::Can(middle, radius, height) | Self::Mug(middle, radius, height) => {
                (middle, radius.hypot(height / 2.0))
            }
            Self::Capsule([from, to], radius) => (from.lerp(&to, 0.5), (to - from).norm() / 2.0 + radius),
        }
    }

    /// It is negative inside.
    fn distance(&self, point: Point) -> f64 {
        let outside = |beyond: Vector| beyond.sup(&Vector::zeros()).norm() + beyond.max().min(0.0);
        match *self {
            Self::Block(middle, size, yaw) => {
                outside((Rotation::new(-yaw * Vector::z()) * (point - middle)).abs() - size / 2.0)
            }
            Self::Can(middle, radius, height) => {
                let offset = point - middle;
                outside(Vector::new(offset.xy().norm() - radius, -1.0, offset.z.abs() - height / 2.0))
            }
            Self::Mug(middle, radius, height) => {
                let hollow = Self::Can(middle + 2.0 * WALL * Vector::z(), radius - WALL, height);
                Self::Can(middle, radius, height).distance(point).max(-hollow.distance(point))
            }
            Self::Capsule([from, to], radius) => {
                let along = ((point - from).dot(&(to - from)) / (to - from).norm_squared().max(1e-12)).clamp(0.0, 1.0);
                (point - from.lerp(&to, along)).norm() - radius
            }
        }
    }

    /// How far along a unit ray it is met.
    fn hit(&self, origin: Point, ray: Vector, (middle, radius): (Point, f64)) -> Option<f64> {
        let nearest = (middle - origin).dot(&ray);
        let half = (radius * radius - (middle - origin).norm_squared() + nearest * nearest).sqrt();
        let mut range = Some((nearest - half).max(0.0)).filter(|_| half > 0.0)?;
        for _ in 0..MOST_STEPS {
            match self.distance(origin + ray * range) {
                ..CONTACT => return Some(range),
                _ if range > nearest + half => return None,
                distance => range += distance,
            }
        }
        None
    }
}

/// A straight arm in a sleeve, with its finger out. `direction` is a unit vector.
pub fn arm(fingertip: Point, direction: Vector) -> Vec<(Solid, [u8; 3])> {
    let limb = |from: f64, to: f64, radius| Solid::Capsule([from, to].map(|back| fingertip - direction * back), radius);
    vec![
        (limb(0.009, 0.09, 0.009), SKIN),
        (limb(0.115, 0.15, 0.036), SKIN),
        (limb(0.17, 0.26, 0.028), SKIN),
        (limb(0.3, 0.75, 0.044), SLEEVE),
    ]
}

/// `frame` with these solids in it, wherever they are in front of what it shows.
pub fn draw(frame: &Frame, from_camera: &Isometry3<f64>, solids: &[(Solid, [u8; 3])]) -> Frame {
    let ((color, depth, camera), [width, height]) = (frame.parts(), frame.size());
    let (mut color, mut depth, Camera { fx, fy, cx, cy }) = (color.to_vec(), depth.to_vec(), camera);
    let (origin, light) = (Point::from(from_camera.translation.vector), Vector::new(-0.5, 0.3, 0.8).normalize());
    let bounds: Vec<_> = solids.iter().map(|(solid, _)| solid.bounds()).collect();
    for ((pixel, depth), at) in color.as_chunks_mut::<3>().0.iter_mut().zip(&mut depth).zip(0..) {
        let ahead = Vector::new((f64::from(at % width) - cx) / fx, (f64::from(at / width) - cy) / fy, 1.0).normalize();
        let ray = from_camera * ahead;
        for ((solid, rgb), bounds) in solids.iter().zip(&bounds) {
            let Some(range) = solid.hit(origin, ray, *bounds) else { continue };
            let (own, point) = ((range * ahead.z) as f32, origin + ray * range);
            if *depth == 0.0 || own < *depth {
                let facing = (solid.distance(point + light * 1e-3) - solid.distance(point)) / 1e-3;
                (*depth, *pixel) = (own, rgb.map(|channel| (f64::from(channel) * (0.8 + 0.2 * facing)) as u8));
            }
        }
    }
    Frame::new(width, height, color, depth, camera).expect("it is as large as before")
}
