//! Scenes and speech in standard messages, for programs that lack ours, such as RViz.

use ostend_core::{Event, Object, Observation, Observations, ObservedColor, Point, SceneGraph, Seconds, Vector};

use crate::Topic;
use crate::codec::convert::Wire;
use crate::codec::standard::{ColorRGBA, Marker, Pose, TexturedTail, marker};
use crate::codec::{Codec, cdr};
use crate::topic::{MARKERS, STRING};

/// The height of a caption's letters, in metres: legible across a large room.
const LETTER_HEIGHT: f64 = 0.25;
/// The same over a table, and the extent of a thing there whose size is unknown.
const TABLE_SCALE: f64 = 0.05;
const CAPTION_COLOR: ColorRGBA = ColorRGBA { r: 1.0, g: 1.0, b: 1.0, a: 1.0 };
const PROMPT_COLOR: ColorRGBA = ColorRGBA { r: 0.2, g: 1.0, b: 0.2, a: 1.0 };

type Drawn = Marker<TexturedTail>;

impl Codec {
    /// Speech as a String, or a whole scene as a MarkerArray, with its type. Ids must have a marker's form, `ns/id`.
    pub fn encode_plain(&self, event: &Event) -> Option<(Topic, &'static str, Vec<u8>)> {
        match event {
            Event::Speech(utterance) => Some((Topic::Speech, STRING, cdr::encode(&utterance.text))),
            Event::Objects(scene) if scene.clear => {
                let solids = scene.objects.iter().map(solid).collect::<Option<_>>()?;
                Some((Topic::Objects, MARKERS, self.drawing(scene.stamp, solids)))
            }
            _ => None,
        }
    }

    /// A MarkerArray that writes each object's name above it, and `prompt` above the name of the `target`.
    pub fn encode_captions(&self, scene: &Observations, target: Option<&Observation>, prompt: &str) -> Vec<u8> {
        let names = scene.objects.iter().map(|object| (object, name(object), 1.0, CAPTION_COLOR));
        let lines = names.chain(target.map(|object| (object, prompt.to_owned(), 2.0, PROMPT_COLOR)));
        let captions = (0..).zip(lines).map(|(id, (object, text, line, color))| {
            let above = object.size.unwrap_or_default().z / 2.0 + line * LETTER_HEIGHT;
            let (kind, scale) = (marker::TEXT_VIEW_FACING, Vector::z() * LETTER_HEIGHT);
            Marker {
                ns: "captions".into(),
                id,
                kind,
                color,
                scale: scale.to_wire(),
                ..placed(object.pose.position, above, text)
            }
        });
        self.drawing(scene.stamp, captions.collect())
    }

    /// A MarkerArray with a box for each object, in green and under `prompt` for the `target`. It has no names, which
    /// would put words in a participant's mouth.
    pub fn encode_table(&self, scene: &SceneGraph, target: Option<&str>, prompt: &str) -> Vec<u8> {
        let size = |object: &Object| object.size.unwrap_or(Vector::repeat(TABLE_SCALE));
        let boxes = scene.objects.iter().map(|object| {
            let color = if target == Some(object.id.as_str()) { PROMPT_COLOR } else { CAPTION_COLOR };
            let mut drawn = placed(object.position, 0.0, String::new());
            drawn.pose.orientation = object.orientation.map_or(drawn.pose.orientation, |turn| turn.coords.into());
            Marker { kind: marker::CUBE, color, scale: size(object).to_wire(), ..drawn }
        });
        let caption = target.and_then(|id| scene.object(id)).map(|object| {
            let drawn = placed(object.position, size(object).z / 2.0 + TABLE_SCALE, prompt.to_owned());
            let scale = (Vector::z() * TABLE_SCALE).to_wire();
            Marker { kind: marker::TEXT_VIEW_FACING, color: PROMPT_COLOR, scale, ..drawn }
        });
        let markers = (0..).zip(boxes.chain(caption)).map(|(id, drawn)| Marker { ns: "table".into(), id, ..drawn });
        self.drawing(scene.stamp, markers.collect())
    }

    /// These markers, in place of all earlier ones.
    fn drawing(&self, stamp: Seconds, mut markers: Vec<Drawn>) -> Vec<u8> {
        markers.insert(0, Marker { action: marker::DELETE_ALL, ..Marker::default() });
        markers.iter_mut().for_each(|marker| marker.header = self.header(stamp));
        cdr::encode(&markers)
    }
}

fn name(object: &Observation) -> String {
    object.names.first().map(|name| name.label.clone()).unwrap_or_default()
}

fn placed(place: Point, above: f64, text: String) -> Drawn {
    let position = (place + Vector::z() * above).to_wire();
    let (pose, tail) = (Pose { position, orientation: [0.0, 0.0, 0.0, 1.0] }, TexturedTail::default());
    Marker { pose, tail: TexturedTail { text, ..tail }, ..Marker::default() }
}

fn solid(object: &Observation) -> Option<Drawn> {
    let (namespace, id) = object.id.rsplit_once('/')?;
    Some(Marker {
        ns: namespace.to_owned(),
        id: id.parse().ok()?,
        kind: match object.shape.as_deref() {
            Some("sphere") => marker::SPHERE,
            Some("cylinder") => marker::CYLINDER,
            _ => marker::CUBE,
        },
        scale: object.size.unwrap_or_default().to_wire(),
        color: match object.color {
            Some(ObservedColor::Rgb([r, g, b])) => ColorRGBA { r, g, b, a: 1.0 },
            _ => ColorRGBA::default(),
        },
        ..placed(object.pose.position, 0.0, name(object))
    })
}
