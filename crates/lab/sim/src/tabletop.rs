//! A depth camera over a table with a few things, and someone who points at each in turn.

use std::sync::Arc;

use fastrand::Rng;
use nalgebra::{Isometry3, Rotation3};
use ostend_core::{Camera, CameraMessage, Event, Image, Layout, Point, Seconds, Stage, Utterance, Vector};
use ostend_sight::Frame;

use crate::render::{Solid, arm, draw};

/// A RealSense D435's colour camera.
const SIZE: [u32; 2] = [640, 480];
const LENS: Camera = Camera { fx: 610.0, fy: 610.0, cx: 319.5, cy: 239.5 };
const OPTICAL_FRAME: &str = "camera_color_optical_frame";
const PERIOD: Seconds = 0.1;
/// Its height over the table in metres, and how far it looks down in radians.
const HEIGHT: f64 = 0.7;
const TILT: f64 = 0.8;
/// The greatest error of a depth at one metre.
const NOISE: f32 = 0.002;
/// The arm is away, and then points, for so long. The words are said this far into the pointing.
const AWAY: Seconds = 2.0;
const POINTING: Seconds = 6.0;
const SPOKEN: (Seconds, Seconds) = (0.5, 1.5);
/// It comes from this shoulder, and stops so far short of the thing.
const SHOULDER: Point = Point::new(0.45, -0.85, 0.5);
const SHORT: f64 = 0.17;

const TABLE: (Solid, [u8; 3]) =
    (Solid::Block(Point::new(0.75, 0.0, -0.02), Vector::new(0.9, 1.2, 0.04), 0.0), [225, 215, 195]);
const FLOOR: (Solid, [u8; 3]) =
    (Solid::Block(Point::new(2.0, 0.0, -0.8), Vector::new(6.0, 6.0, 0.1), 0.0), [120, 120, 125]);

/// Gives [`Event::Camera`], and the person's [`Event::Speech`] unless they are silent. The world's origin is on the
/// table beneath the camera.
pub struct Tabletop {
    still: Frame,
    speaks: bool,
    rng: Rng,
    began: Option<Seconds>,
    next_frame: Seconds,
    turns_spoken: usize,
}

impl Tabletop {
    /// From left to right, as the camera has them: a red box, a green mug, a yellow block on a white box, an orange
    /// ball and a blue can.
    pub const THINGS: [(Solid, [u8; 3]); 6] = [
        (Solid::Block(Point::new(0.85, 0.3, 0.08), Vector::new(0.06, 0.13, 0.16), 0.4), [210, 35, 35]),
        (Solid::Mug(Point::new(0.55, 0.17, 0.045), 0.045, 0.09), [40, 160, 70]),
        (Solid::Block(Point::new(0.8, 0.03, 0.08), Vector::new(0.05, 0.05, 0.04), -0.3), [240, 210, 30]),
        (Solid::Block(Point::new(0.8, 0.01, 0.03), Vector::new(0.12, 0.16, 0.06), 0.0), [250, 250, 250]),
        (Solid::Capsule([Point::new(0.52, -0.1, 0.035); 2], 0.035), [245, 130, 20]),
        (Solid::Can(Point::new(0.9, -0.24, 0.06), 0.035, 0.12), [30, 70, 200]),
    ];

    /// The seed is for the noise.
    pub fn new(seed: u64, speaks: bool) -> Self {
        Self {
            still: Self::with(&Self::THINGS),
            speaks,
            rng: Rng::with_seed(seed),
            began: None,
            next_frame: 0.0,
            turns_spoken: 0,
        }
    }

    /// The pose of the camera's optical frame.
    pub fn camera() -> Isometry3<f64> {
        let ahead = Vector::new(TILT.cos(), 0.0, -TILT.sin());
        let turn = Rotation3::from_basis_unchecked(&[-Vector::y(), ahead.cross(&-Vector::y()), ahead]);
        Isometry3::from_parts((HEIGHT * Vector::z()).into(), turn.into())
    }

    /// The table with these solids on it, without noise.
    pub fn with(solids: &[(Solid, [u8; 3])]) -> Frame {
        let pixels = (SIZE[0] * SIZE[1]) as usize;
        let blank =
            Frame::new(SIZE[0], SIZE[1], vec![0; 3 * pixels], vec![0.0; pixels], LENS).expect("the sizes agree");
        draw(&blank, &Self::camera(), &[&[TABLE, FLOOR], solids].concat())
    }

    /// The arm that points at one of [`Self::THINGS`].
    pub fn arm_at(target: usize) -> Vec<(Solid, [u8; 3])> {
        let (middle, _) = Self::THINGS[target].0.bounds();
        let direction = (middle - SHOULDER).normalize();
        arm(middle - direction * SHORT, direction)
    }

    /// A frame as a driver sends it, with noise.
    pub fn messages(&mut self, stamp: Seconds, frame: &Frame) -> [Event; 3] {
        let ((color, depth, lens), size) = (frame.parts(), frame.size());
        let noisy = depth
            .iter()
            .map(|depth| (1e3 * depth * (1.0 + NOISE * depth * (self.rng.f32() - self.rng.f32()))).round() as u16);
        let depth = noisy.flat_map(u16::to_le_bytes).collect();
        let image = |encoding: &str, bytes: u32, data| {
            let layout = Some(Layout { size, step: bytes * size[0], is_big_endian: false });
            Image { stamp, frame: OPTICAL_FRAME.into(), encoding: encoding.into(), layout, data }
        };
        [
            CameraMessage::Lens(size, lens),
            CameraMessage::Color(image("rgb8", 3, color.to_vec())),
            CameraMessage::Depth(image("16UC1", 2, depth)),
        ]
        .map(|message| Event::Camera(Arc::new(message)))
    }
}

impl Stage for Tabletop {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        if *event != Event::Timeout || now < self.next_frame {
            return;
        }
        self.next_frame = now + PERIOD;
        let elapsed = now - *self.began.get_or_insert(now);
        let (turn, pointed) = ((elapsed / (AWAY + POINTING)) as usize, elapsed % (AWAY + POINTING) - AWAY);
        // The two that are stacked are too close to be told apart by pointing.
        let target = [5, 1, 4, 0][turn % 4];
        let frame = draw(&self.still, &Self::camera(), &if pointed >= 0.0 { Self::arm_at(target) } else { Vec::new() });
        out.extend(self.messages(now, &frame));
        if self.speaks && pointed >= SPOKEN.1 && self.turns_spoken <= turn {
            self.turns_spoken = turn + 1;
            let spoken = Some((now - (SPOKEN.1 - SPOKEN.0), now));
            out.push(Event::Speech(Utterance {
                stamp: now,
                text: "give me that thing".into(),
                spoken,
                ..Utterance::default()
            }));
        }
    }

    fn deadline(&self) -> Option<Seconds> {
        Some(self.next_frame)
    }
}
