//! Simulated scenes: things strewn on a floor or a table, stacks on a board, and furnished rooms.

use fastrand::Rng;
use ostend_core::{Point, Vector};
use serde_json::{Value, json};

const COLORS: [&str; 6] = ["red", "green", "blue", "yellow", "white", "black"];
const SMALL_THINGS: [&str; 10] = ["cup", "bowl", "ball", "bottle", "book", "sponge", "hammer", "apple", "jar", "pen"];
/// Each with its depth, width and height, and whether it stands against a wall.
const FURNITURE: [(&str, [f64; 3], bool); 9] = [
    ("chair", [0.5, 0.5, 0.9], false),
    ("chair", [0.5, 0.5, 0.9], false),
    ("desk", [0.7, 1.4, 0.75], true),
    ("couch", [0.9, 2.0, 0.85], true),
    ("cabinet", [0.5, 0.9, 1.1], true),
    ("bed", [2.0, 1.5, 0.6], true),
    ("door", [0.1, 0.9, 2.0], true),
    ("plant", [0.4, 0.4, 1.0], false),
    ("basket", [0.35, 0.35, 0.4], false),
];

#[derive(Clone)]
pub(super) struct Thing {
    pub name: &'static str,
    pub color: Option<&'static str>,
    pub center: Point,
    pub size: Vector,
    /// The index of the thing that it rests on or hangs over.
    pub over: Option<usize>,
    pub hangs: bool,
}

#[derive(Default)]
pub(super) struct Scene {
    pub things: Vec<Thing>,
    /// The speaker's position; they look along +x.
    pub speaker: Option<Point>,
    /// The table's extent, centred on the origin.
    pub table: Option<[f64; 2]>,
    pub cell: Option<f64>,
    /// How far apart things were laid out, where they were.
    pub pitch: Option<f64>,
    /// Things that were set out in a row, in order.
    pub row: Vec<usize>,
}

pub(super) fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.f64()
}

pub(super) fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

impl Thing {
    fn standing(name: &'static str, color: Option<&'static str>, [x, y, level]: [f64; 3], size: Vector) -> Self {
        Self { name, color, center: Point::new(x, y, level + size.z / 2.0), size, over: None, hangs: false }
    }

    pub fn top(&self) -> f64 {
        self.center.z + self.size.z / 2.0
    }

    /// The horizontal space between two things.
    pub fn gap(&self, other: &Self) -> f64 {
        ((self.center - other.center).abs() - (self.size + other.size) / 2.0).xy().map(|gap| gap.max(0.0)).norm()
    }
}

impl Scene {
    pub fn random(rng: &mut Rng) -> Self {
        match rng.u8(..5) {
            4 => Self::laid_out(rng),
            0 => Self::strewn(rng, [3.0, 4.0], false),
            1 => Self::strewn(rng, [0.8, 1.2], true),
            2 => Self::board(rng),
            _ => Self::room(rng),
        }
    }

    fn add_if_free(&mut self, thing: Thing, clearance: f64) {
        let is_clear = |other: &Thing| {
            other.gap(&thing) > clearance
                || (other.center.z - thing.center.z).abs() >= (other.size.z + thing.size.z) / 2.0 - 1e-6
        };
        if self.things.iter().all(is_clear) {
            self.things.push(thing);
        }
    }

    fn strewn(rng: &mut Rng, extent: [f64; 2], is_table: bool) -> Self {
        let speaker = Some(Point::new(-extent[0] / 2.0 - 0.6, 0.0, 1.0));
        let mut scene = Self { speaker, table: is_table.then_some(extent), ..Self::default() };
        let kinds: Vec<&str> = (0..rng.usize(3..7)).map(|_| pick(rng, &SMALL_THINGS)).collect();
        if rng.bool() {
            let (name, color, size) = (kinds[0], Some(pick(rng, &COLORS[..4])), Vector::repeat(0.06));
            let (start, heading) =
                (extent.map(|extent| between(rng, -0.2, 0.2) * extent), between(rng, 0.0, std::f64::consts::TAU));
            for place in [-1.0, 0.0, 1.0] {
                let (along, skew) = (place * between(rng, 0.1, 0.13), between(rng, -0.15, 0.15));
                let spot = [start[0] + along * (heading + skew).cos(), start[1] + along * (heading + skew).sin(), 0.0];
                scene.row.push(scene.things.len());
                scene.things.push(Thing::standing(name, color, spot, size));
            }
        }
        for _ in 0..rng.usize(5..15) {
            let size = Vector::new(1.0, 1.0, between(rng, 0.7, 1.8)) * between(rng, 0.05, 0.13);
            let [x, y] = extent.map(|extent| between(rng, -0.45, 0.45) * extent);
            scene.add_if_free(
                Thing::standing(pick(rng, &kinds), Some(pick(rng, &COLORS[..4])), [x, y, 0.0], size),
                0.01,
            );
        }
        scene
    }

    /// Small things in rough rows, well apart, as on a counter or a bench.
    fn laid_out(rng: &mut Rng) -> Self {
        let (counts, pitch) = ([rng.i32(2..5), rng.i32(3..6)], between(rng, 0.16, 0.3));
        let pitches = [pitch, pitch * between(rng, 0.75, 1.4)];
        let extent = [0, 1].map(|axis| f64::from(counts[axis]) * pitches[axis]);
        let speaker = Some(Point::new(-extent[0] / 2.0 - 0.6, 0.0, 1.0));
        let mut scene =
            Self { speaker, table: Some(extent), pitch: Some(pitches[0].max(pitches[1])), ..Self::default() };
        for cell in (0..counts[0]).flat_map(|row| (0..counts[1]).map(move |column| [row, column])) {
            let [x, y] = [0, 1]
                .map(|axis| (f64::from(cell[axis]) + between(rng, 0.4, 0.6)) * pitches[axis] - extent[axis] / 2.0);
            let size = Vector::new(1.0, 1.0, between(rng, 0.7, 1.8)) * between(rng, 0.04, 0.11);
            let thing = Thing::standing(pick(rng, &SMALL_THINGS), Some(pick(rng, &COLORS)), [x, y, 0.0], size);
            scene.things.extend((rng.f64() < 0.85).then_some(thing));
        }
        scene
    }

    fn board(rng: &mut Rng) -> Self {
        let (cells, cell) = (rng.i32(5..10), between(rng, 0.04, 0.3));
        let extent = f64::from(cells) * cell;
        let speaker = Some(Point::new(-1.5 * extent, 0.0, extent));
        let mut scene = Self { speaker, table: Some([extent; 2]), cell: Some(cell), ..Self::default() };
        for _ in 0..rng.usize(5..13) {
            // Corners and edges fill first, as they do on a pallet.
            let mut coordinate = || (f64::from(rng.i32(-1..=cells).clamp(0, cells - 1)) + 0.5) * cell - extent / 2.0;
            let (x, y) = (coordinate(), coordinate());
            let mut color = pick(rng, &COLORS);
            for _ in 0..pick(rng, &[1, 1, 2, 2, 3, 4]) {
                let below = scene.things.iter().rposition(|thing| thing.center.x == x && thing.center.y == y);
                let level = below.map_or(0.0, |below| scene.things[below].top());
                scene.things.push(Thing {
                    over: below,
                    ..Thing::standing("crate", Some(color), [x, y, level], Vector::repeat(cell))
                });
                color = if rng.bool() { color } else { pick(rng, &COLORS) };
            }
        }
        scene
    }

    fn room(rng: &mut Rng) -> Self {
        let (mut scene, half) = (Self::default(), [between(rng, 2.0, 3.5), between(rng, 2.0, 3.5)]);
        for _ in 0..rng.usize(12..22) {
            let (name, size, is_at_wall) = pick(rng, &FURNITURE);
            let mut size = Vector::from(size) * between(rng, 0.8, 1.2);
            let mut spot = half.map(|half| between(rng, -0.8, 0.8) * half);
            let (axis, side) = (rng.usize(..2), pick(rng, &[-1.0, 1.0]));
            if is_at_wall {
                spot[axis] = side * (half[axis] - size.x / 2.0);
                size.swap_rows(0, axis);
            }
            let index = scene.things.len();
            scene.add_if_free(Thing::standing(name, None, [spot[0], spot[1], 0.0], size), 0.03);
            if scene.things.len() == index || !is_at_wall || name == "door" {
                continue;
            }
            let (name, extent, sunk) = match name {
                "bed" | "couch" => ("pillow", Vector::new(0.4, 0.4, 0.25), 0.2),
                _ => pick(
                    rng,
                    &[("monitor", Vector::new(0.35, 0.35, 0.4), 0.0), ("lamp", Vector::new(0.2, 0.2, 0.5), 0.0)],
                ),
            };
            if rng.bool() {
                let (x, y) = (spot[0] + between(rng, -0.2, 0.2) * size.x, spot[1] + between(rng, -0.2, 0.2) * size.y);
                let level = size.z - sunk + between(rng, -0.02, 0.02);
                scene.things.push(Thing { over: Some(index), ..Thing::standing(name, None, [x, y, level], extent) });
            }
            if rng.bool() {
                let (name, mut extent) = pick(
                    rng,
                    &[
                        ("picture", Vector::new(0.04, 0.6, 0.5)),
                        ("window", Vector::new(0.1, 1.0, 0.9)),
                        ("shelf", Vector::new(0.25, 0.9, 0.05)),
                    ],
                );
                spot[axis] = side * (half[axis] + between(rng, 0.0, 0.1));
                extent.swap_rows(0, axis);
                let hung = Thing::standing(name, None, [spot[0], spot[1], size.z + between(rng, 0.3, 0.9)], extent);
                scene.things.push(Thing { over: Some(index), hangs: true, ..hung });
            }
        }
        scene
    }

    pub fn to_json(&self) -> Value {
        let object = |(index, thing): (usize, &Thing)| json!({"id": format!("o{index}"), "name": thing.name, "color": thing.color, "position": thing.center, "size": thing.size});
        let pose = self.speaker.map(|position| json!({"position": position, "yaw": 0.0}));
        let surface = self.table.map(|size| json!({"center": [0.0, 0.0, 0.0], "size": size, "cell": self.cell}));
        json!({"objects": self.things.iter().enumerate().map(object).collect::<Vec<_>>(), "speaker": pose, "robot": pose, "surface": surface})
    }
}
