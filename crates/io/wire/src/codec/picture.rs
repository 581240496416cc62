//! What the resolver sees and believes, as markers for RViz and Foxglove.

use std::sync::Arc;

use ostend_core::{Aim, DirectionDensity, Event, Gesture, Object, Point, Pose, Referent, SceneGraph, Seconds};
use ostend_core::{Status, Vector};

use crate::codec::cdr;
use crate::codec::convert::Wire;
use crate::codec::standard::{ColorRGBA, Header, Marker, TexturedTail, marker};

type Drawing = Marker<TexturedTail>;

/// A gesture stays in the picture until the words that go with it have been answered.
const GESTURE_SHOWN: Seconds = 4.0;
/// Both hands, and the gesture before of each.
const GESTURES_KEPT: usize = 4;
/// In metres: the box of an object of unknown size, the letters, and a ray that meets nothing.
const UNKNOWN_EXTENT: f64 = 0.1;
const LETTER_HEIGHT: f64 = 0.06;
const OPEN_RANGE: f64 = 3.0;
/// The density is sampled this many times either side of its mode, half a kernel's scale apart.
const DENSITY_STEPS: i32 = 6;

/// Okabe and Ito's colours, which people with any colour vision can tell apart.
const GREY: [f32; 3] = [0.6, 0.6, 0.6];
const ORANGE: [f32; 3] = [0.9, 0.62, 0.0];
const GREEN: [f32; 3] = [0.0, 0.62, 0.45];
const BLUE: [f32; 3] = [0.34, 0.71, 0.91];
const WHITE: [f32; 3] = [1.0; 3];

/// The objects with their probabilities in the latest answer, and the recent gestures with their densities.
#[derive(Debug, Default)]
pub struct Picture {
    world_frame: String,
    scene: Arc<SceneGraph>,
    /// Each with when it was last reported.
    gestures: Vec<(Gesture, Seconds)>,
    answer: Referent,
}

impl Picture {
    /// An empty picture in `world_frame`.
    pub fn new(world_frame: &str) -> Self {
        Self { world_frame: world_frame.to_owned(), ..Self::default() }
    }

    /// Takes note of an event. True if the picture changed.
    pub fn take(&mut self, now: Seconds, event: &Event) -> bool {
        match event {
            Event::SceneGraph(scene) => self.scene = Arc::clone(scene),
            Event::Pointing(_, pointing) if !pointing.gestures.is_empty() => {
                self.gestures.retain(|(known, _)| pointing.gestures.iter().all(|gesture| gesture.id != known.id));
                self.gestures.extend(pointing.gestures.iter().map(|gesture| (gesture.clone(), now)));
                self.gestures.retain(|(gesture, _)| !gesture.is_withdrawn());
                self.gestures.drain(..self.gestures.len().saturating_sub(GESTURES_KEPT));
            }
            // Chat and the robot's own voice leave the last answer in view.
            Event::Referent(referent) if referent.index == 0 && referent.status != Status::NoReference => {
                self.answer.clone_from(referent);
            }
            _ => return false,
        }
        true
    }

    /// A `MarkerArray` that replaces the one before.
    pub fn draw(&self, now: Seconds) -> Vec<u8> {
        let mut drawings = vec![Drawing { action: marker::DELETE_ALL, ..Drawing::default() }];
        drawings.extend(self.scene.objects.iter().flat_map(|object| self.object(object)));
        let recent = self.gestures.iter().filter(|(_, seen)| (now - seen).abs() < GESTURE_SHOWN);
        drawings.extend(recent.flat_map(|(gesture, _)| self.gesture(gesture)));
        let goal = self.answer.destination.as_ref().and_then(|destination| destination.position);
        drawings.extend(goal.map(|goal| dot("destination", goal, self.answer_color())));
        for (drawing, id) in drawings.iter_mut().zip(0..) {
            // A zero stamp has viewers use the latest transform.
            (drawing.id, drawing.header) = (id, Header { frame_id: self.world_frame.clone(), ..Header::default() });
        }
        cdr::encode(&drawings)
    }

    fn answer_color(&self) -> [f32; 3] {
        if self.answer.status == Status::Resolved { GREEN } else { ORANGE }
    }

    fn object(&self, object: &Object) -> [Drawing; 2] {
        let Referent { candidates, steps, .. } = &self.answer;
        let believed = candidates.iter().find(|candidate| candidate.id == object.id);
        let p = believed.map_or(0.0, |candidate| candidate.p) as f32;
        let hue = std::array::from_fn(|channel| GREY[channel] + p * (self.answer_color()[channel] - GREY[channel]));
        let size = object.size.unwrap_or(Vector::repeat(UNKNOWN_EXTENT));
        let pose = Pose { position: object.position, orientation: object.orientation }.to_wire().0;
        let solid =
            Drawing { pose, ..drawing("objects", marker::CUBE, object.position, size, color(hue, 0.4 + 0.6 * p)) };

        let name = object.names.first().map_or(&object.id, |name| &name.label);
        let text =
            if candidates.is_empty() && steps.is_empty() { name.clone() } else { format!("{name}\n{:.0}%", 100.0 * p) };
        let (above, letters) =
            (object.position + Vector::z() * (size.z / 2.0 + 1.5 * LETTER_HEIGHT), Vector::z() * LETTER_HEIGHT);
        let label = drawing("probabilities", marker::TEXT_VIEW_FACING, above, letters, color(WHITE, 1.0));
        [solid, Drawing { tail: TexturedTail { text, ..Default::default() }, ..label }]
    }

    fn gesture(&self, gesture: &Gesture) -> Vec<Drawing> {
        let density = match &gesture.aim {
            Aim::Place(place) => return vec![dot("ray", *place, BLUE)],
            Aim::Ray(density) => density,
        };
        // The ray ends at the object that it favours, or else on the floor.
        let liked = self
            .scene
            .objects
            .iter()
            .map(|object| (gesture.likelihood(&object.position, object.size.as_ref()), object));
        let best = liked.filter(|(likelihood, _)| *likelihood > 1.0).max_by(|a, b| a.0.total_cmp(&b.0));
        let end = best.map(|(_, object)| object.position).or_else(|| gesture.place(0.0));
        let range = end.map_or(OPEN_RANGE, |end| (end - density.origin).norm());
        let points = [density.origin, density.origin + density.mode * range].to_vec().to_wire();
        let arrow = drawing("ray", marker::ARROW, Point::origin(), Vector::new(0.01, 0.03, 0.05), color(BLUE, 1.0));
        vec![Drawing { points, ..arrow }, cloud(gesture, density, range)]
    }
}

/// A grid of dots across the ray at `range`, each as opaque as the density there is high.
fn cloud(gesture: &Gesture, density: &DirectionDensity, range: f64) -> Drawing {
    let left = Vector::z().cross(&density.mode).try_normalize(f64::EPSILON).unwrap_or_else(Vector::y);
    let (across, up) = (left * density.scale[0] / 2.0, density.mode.cross(&left) * density.scale[1] / 2.0);
    let steps = || (-DENSITY_STEPS..=DENSITY_STEPS).map(f64::from);
    let directions = steps().flat_map(|column| steps().map(move |row| density.mode + across * column + up * row));
    let places: Vec<Point> = directions.map(|direction| density.origin + direction.normalize() * range).collect();
    let height = |place: &Point| gesture.likelihood(place, Some(&Vector::zeros()));
    let peak = places.iter().map(height).fold(0.0, f64::max);
    let colors = places.iter().map(|place| color(BLUE, (height(place) / peak) as f32)).collect();
    let size = Vector::repeat(range * across.norm().min(up.norm()) / 2.0);
    let dots = drawing("density", marker::SPHERE_LIST, Point::origin(), size, color(BLUE, 1.0));
    Drawing { points: places.to_wire(), colors, ..dots }
}

fn dot(namespace: &str, place: Point, hue: [f32; 3]) -> Drawing {
    drawing(namespace, marker::SPHERE, place, Vector::repeat(UNKNOWN_EXTENT / 2.0), color(hue, 1.0))
}

fn drawing(namespace: &str, kind: i32, position: Point, scale: Vector, color: ColorRGBA) -> Drawing {
    let pose = Pose { position, orientation: None }.to_wire().0;
    Drawing { ns: namespace.to_owned(), kind, pose, scale: scale.to_wire(), color, ..Drawing::default() }
}

fn color([r, g, b]: [f32; 3], a: f32) -> ColorRGBA {
    ColorRGBA { r, g, b, a }
}
