//! Simulated rooms as a scan gives them: noisy boxes, some of the walls, and nobody's pose or any thing's facing.

use fastrand::Rng;
use nalgebra::Vector2;
use ostend_core::{Point, Vector};
use serde_json::{Value, json};

use super::scenes::{between, pick};

pub(super) type Flat = Vector2<f64>;

const HEIGHT: f64 = 2.6;
/// The most that a box's centre or extent is off, in metres.
const SCAN_NOISE: f64 = 0.04;
/// Things that stand in rows, each with its depth, width and height.
const IN_ROWS: [(&str, [f64; 3]); 5] = [
    ("chair", [0.5, 0.5, 0.9]),
    ("cabinet", [0.55, 0.6, 0.9]),
    ("washing machine", [0.7, 0.7, 1.0]),
    ("trash can", [0.35, 0.35, 0.5]),
    ("bookshelf", [0.35, 0.85, 1.8]),
];
/// Things on walls, each with its size and the height of its underside.
const HUNG: [(&str, [f64; 3], f64); 6] = [
    ("picture", [0.04, 0.6, 0.5], 1.4),
    ("picture", [0.04, 0.6, 0.5], 1.4),
    ("window", [0.12, 1.1, 1.1], 1.15),
    ("window", [0.12, 1.1, 1.1], 1.15),
    ("whiteboard", [0.05, 1.6, 1.0], 1.15),
    ("clock", [0.05, 0.3, 0.3], 1.9),
];

/// What the simulated person knows of a thing.
#[derive(Clone)]
pub(super) struct Piece {
    pub name: &'static str,
    pub center: Point,
    pub size: Vector,
    pub front: Flat,
    /// The wall that it is at, by the way that this faces.
    pub wall: Option<Flat>,
    /// The first piece of the arrangement that it belongs to: a pillow's bed, or a chair's row.
    pub set: usize,
}

impl Piece {
    pub fn place(&self) -> Flat {
        self.center.xy().coords
    }

    pub fn gaps(&self, other: &Self) -> Vector {
        (self.center - other.center).abs() - (self.size + other.size) / 2.0
    }

    pub fn gap(&self, other: &Self) -> f64 {
        self.gaps(other).map(|gap| gap.max(0.0)).norm()
    }
}

pub(super) struct Room {
    pub pieces: Vec<Piece>,
    pub half: Flat,
}

/// A piece of an arrangement: its name, its place ahead, to the left and up from the arrangement's origin, its depth,
/// width and height, and the way that it faces there.
type Part = (&'static str, [f64; 3], [f64; 3], [f64; 2]);
const AHEAD: [f64; 2] = [1.0, 0.0];

pub(super) fn left_of(forward: &Flat) -> Flat {
    Flat::new(-forward.y, forward.x)
}

impl Room {
    pub fn random(rng: &mut Rng) -> Self {
        let mut room = Self { pieces: Vec::new(), half: Flat::new(between(rng, 1.9, 3.5), between(rng, 1.9, 3.5)) };
        room.try_at_wall(&[("door", [0.0; 3], [0.12, 0.9, 2.0], AHEAD)], rng);
        if rng.f64() < 0.4 {
            let origin = room.half.map(|half| between(rng, -0.15, 0.15) * half);
            room.try_add(&dining_set(rng), origin, pick(rng, &[Flat::x(), Flat::y()]), false, rng);
        }
        for _ in 0..rng.usize(8..14) {
            room.try_at_wall(&arrangement(rng), rng);
        }
        for _ in 0..rng.usize(3..8) {
            let (name, size, level) = pick(rng, &HUNG);
            room.try_at_wall(&[(name, [0.0, 0.0, level], size, AHEAD)], rng);
        }
        room
    }

    fn try_at_wall(&mut self, parts: &[Part], rng: &mut Rng) {
        let front = pick(rng, &[Flat::x(), -Flat::x(), Flat::y(), -Flat::y()]);
        let origin = (left_of(&front) * between(rng, -0.9, 0.9) - front).component_mul(&self.half);
        self.try_add(parts, origin, front, true, rng);
    }

    fn try_add(&mut self, parts: &[Part], origin: Flat, front: Flat, is_at_wall: bool, rng: &mut Rng) {
        let (left, set, scale) = (left_of(&front), self.pieces.len(), between(rng, 0.9, 1.1));
        let piece = |&(name, [ahead, aside, level], [depth, width, height], [x, y]): &Part| Piece {
            name,
            center: (origin + (front * ahead + left * aside) * scale).push((level + height / 2.0) * scale).into(),
            size: (front.abs() * depth + left.abs() * width).push(height) * scale,
            front: front * x + left * y,
            wall: is_at_wall.then_some(front),
            set,
        };
        let pieces: Vec<Piece> = parts.iter().map(piece).collect();
        let fits = |piece: &Piece| {
            let past_wall = piece.place().abs() + piece.size.xy() / 2.0 - self.half;
            past_wall.max() < 0.1 && self.pieces.iter().all(|other| other.gaps(piece).max() > 0.05)
        };
        if pieces.iter().all(fits) {
            self.pieces.extend(pieces);
        }
    }

    /// The pieces come first, in order.
    pub fn scanned(&self, rng: &mut Rng) -> Value {
        let mut boxes: Vec<(&str, Point, Vector)> =
            self.pieces.iter().map(|piece| (piece.name, piece.center, piece.size)).collect();
        let seen = pick(rng, &[0.0, 0.7, 1.0]);
        for out in [Flat::x(), -Flat::x(), Flat::y(), -Flat::y()].into_iter().filter(|_| rng.f64() < seen) {
            let size = left_of(&out).abs().component_mul(&self.half) * 2.0 + out.abs() * 0.15;
            boxes.push((
                "wall",
                (out.component_mul(&self.half) + out * 0.07).push(HEIGHT / 2.0).into(),
                size.push(HEIGHT),
            ));
        }
        boxes.extend((seen > 0.0).then(|| ("floor", Point::origin(), (self.half * 2.0).push(0.1))));
        let mut noise = || Vector::from_fn(|_, _| between(rng, -SCAN_NOISE, SCAN_NOISE));
        let object = |(index, (name, center, size)): (usize, (&str, Point, Vector))| json!({"id": format!("o{index}"), "name": name, "position": center + noise(), "size": size + noise().abs()});
        json!({"objects": boxes.into_iter().enumerate().map(object).collect::<Vec<_>>()})
    }
}

/// Something that stands against a wall, with what belongs to it.
fn arrangement(rng: &mut Rng) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    let sides = [1.0, -1.0];
    match rng.u8(..7) {
        0 => {
            parts.push(("bed", [1.05, 0.0, 0.0], [2.05, 1.6, 0.8], AHEAD));
            for side in sides {
                parts.push(("pillow", [0.3, 0.4 * side, 0.6], [0.35, 0.6, 0.3], AHEAD));
                parts.extend(rng.bool().then_some(("pillow", [0.62, 0.4 * side, 0.58], [0.25, 0.45, 0.3], AHEAD)));
                parts.push(("nightstand", [0.27, 1.15 * side, 0.0], [0.45, 0.5, 0.6], AHEAD));
                parts.extend(rng.bool().then_some(("lamp", [0.25, 1.15 * side, 0.6], [0.28, 0.28, 0.5], AHEAD)));
            }
            parts.extend((rng.f64() < 0.3).then_some(("pillow", [1.8, 0.1, 0.6], [0.35, 0.45, 0.2], AHEAD)));
        }
        1 => {
            parts.push(("desk", [0.38, 0.0, 0.0], [0.72, 1.5, 0.75], AHEAD));
            parts.push(("chair", [between(rng, 0.75, 1.1), 0.1, 0.0], [0.55, 0.55, 0.95], [-1.0, 0.0]));
            let monitors = sides.into_iter().take(rng.usize(1..3));
            parts.extend(monitors.map(|side| ("monitor", [0.22, 0.3 * side, 0.75], [0.16, 0.52, 0.42], AHEAD)));
            parts.extend(rng.bool().then_some(("box", [0.35, -0.5, 0.0], [0.35, 0.35, 0.3], AHEAD)));
        }
        2 => {
            parts.push(("couch", [0.5, 0.0, 0.0], [0.9, 2.1, 0.85], AHEAD));
            let seats = [0.7, -0.7, 0.0].into_iter().take(rng.usize(2..4));
            parts.extend(seats.map(|aside| ("pillow", [0.4, aside, 0.45], [0.25, 0.42, 0.4], AHEAD)));
        }
        3 => {
            parts.push(("bookshelf", [0.2, 0.0, 0.0], [0.35, 0.9, 1.8], AHEAD));
            parts.extend([0.15, 1.45].map(|level| ("box", [0.2, 0.1, level], [0.28, 0.35, 0.22], AHEAD)));
        }
        4 => parts.push((pick(rng, &["dresser", "refrigerator", "plant"]), [0.32, 0.0, 0.0], [0.55, 0.8, 1.1], AHEAD)),
        _ => {
            let (name, size) = pick(rng, &IN_ROWS);
            let (pitch, count) = (size[1] + between(rng, 0.03, 0.2), pick(rng, &[1, 1, 2, 3, 4, 5]));
            let aside = |place: i32| (f64::from(place) - f64::from(count - 1) / 2.0) * pitch;
            parts.extend((0..count).map(|place| (name, [size[0] / 2.0 + 0.06, aside(place), 0.0], size, AHEAD)));
        }
    }
    parts
}

/// A table in the open, with chairs along it and perhaps one at its head.
fn dining_set(rng: &mut Rng) -> Vec<Part> {
    let mut parts: Vec<Part> = vec![("table", [0.0; 3], [0.9, 1.6, 0.75], AHEAD)];
    for (side, aside) in [(1.0, 0.4), (1.0, -0.4), (-1.0, 0.4), (-1.0, -0.4)] {
        let chair = ("chair", [side * between(rng, 0.5, 0.8), aside, 0.0], [0.48, 0.48, 0.9], [-side, 0.0]);
        parts.extend((rng.f64() < 0.8).then_some(chair));
    }
    parts.extend(rng.bool().then_some(("chair", [0.0, 1.05, 0.0], [0.48, 0.48, 0.9], [0.0, -1.0])));
    parts
}
