//! The message types that report objects, as changes to the scene. The scene stage checks the values.

mod detections;
mod moveit;
pub(crate) mod yolo;
pub(crate) mod zed;

use std::collections::BTreeMap;

use ostend_core::{Hypothesis, Invalid, Observation, Observations, ObservedColor, Seconds, SourceKind, Vector};

use crate::TopicsConfig;
use crate::codec::convert::{Wire, attributes};
use crate::codec::standard::{ColorRGBA, Header, Marker, PlainTail, Point, Pose};
use crate::codec::standard::{TexturedTail, marker};
use crate::codec::{cdr, msg, unframed};
use crate::topic::{COLLISION_OBJECT, DETECTIONS, MARKERS, OLD_ZED_OBJECTS, PLANNING_SCENE};
use crate::topic::{OLD_YOLO_DETECTIONS, SPATIAL_DETECTIONS, YOLO_DETECTIONS, ZED_OBJECTS};

/// The key of an `ObjectArray`'s extras that says what sort of source it is from.
const KIND: &str = "kind";

/// Markers that last no longer than this are a detector's, which draws them anew for every picture.
const FLEETING: Seconds = 1.0;

/// Reads one topic of objects. Some of their messages remove objects without naming them, so it remembers ids.
#[derive(Clone, Debug, Default)]
pub struct ObjectReader {
    /// For messages that name none.
    source: String,
    is_y_up: bool,
    detection_frame: String,
    planning_scene: moveit::World,
    /// Whether each message is all that its source sees.
    is_complete: bool,
    /// The ids of the markers in the scene, by namespace, each with when it expires.
    markers: BTreeMap<String, BTreeMap<String, Seconds>>,
}

impl ObjectReader {
    pub fn new(source: String, topics: &TopicsConfig) -> Self {
        let (is_complete, is_y_up) = (topics.objects_complete, topics.objects_y_up);
        Self { source, is_complete, is_y_up, detection_frame: topics.detection_frame.clone(), ..Self::default() }
    }

    pub fn read(&mut self, type_name: &str, bytes: &[u8], arrived: Seconds) -> Result<Observations, Invalid> {
        let mut change = match type_name {
            DETECTIONS => detections::read(bytes, self.is_y_up, arrived),
            SPATIAL_DETECTIONS => detections::read_spatial(bytes, self.is_y_up, arrived),
            YOLO_DETECTIONS | OLD_YOLO_DETECTIONS => yolo::read(bytes, arrived),
            ZED_OBJECTS | OLD_ZED_OBJECTS => zed::read(bytes, arrived),
            PLANNING_SCENE => self.planning_scene.read_scene(bytes, arrived),
            COLLISION_OBJECT => self.planning_scene.read_object(bytes, arrived),
            MARKERS => self.read_markers(bytes, arrived),
            _ => cdr::decode::<msg::ObjectArray>(bytes)?.read(arrived),
        }?;
        if change.kind == SourceKind::Detector {
            unframed::fill(change.objects.iter_mut().map(|object| &mut object.frame), &self.detection_frame)?;
        }
        change.check_words().map(|()| self.as_own(change))
    }

    /// The reply of MoveIt's `get_planning_scene`.
    pub fn read_reply(&mut self, reply: &serde_json::Value, arrived: Seconds) -> Result<Observations, Invalid> {
        self.planning_scene.read_reply(reply, arrived).map(|scene| self.as_own(scene))
    }

    fn as_own(&self, mut change: Observations) -> Observations {
        // A world model says for itself which of its messages are whole.
        change.clear |= self.is_complete && change.kind != SourceKind::WorldModel;
        if change.source.is_empty() {
            change.source.clone_from(&self.source);
        }
        change
    }

    /// Markers take effect in order, as in RViz.
    fn read_markers(&mut self, bytes: &[u8], arrived: Seconds) -> Result<Observations, Invalid> {
        // Nothing in a message says which layout it has.
        match cdr::decode::<Vec<Marker<TexturedTail>>>(bytes) {
            Ok(markers) => Ok(self.apply(&markers, |tail| &tail.text, arrived)),
            Err(error) => {
                let markers: Vec<Marker<PlainTail>> = cdr::decode(bytes).map_err(|_| error)?;
                Ok(self.apply(&markers, |tail| &tail.text, arrived))
            }
        }
    }

    fn apply<Tail>(&mut self, markers: &[Marker<Tail>], text: fn(&Tail) -> &String, arrived: Seconds) -> Observations {
        let stamp = markers.iter().filter_map(|marker| marker.header.stamp.known()).reduce(f64::max);
        let mut change = Observations { stamp: stamp.unwrap_or(arrived), ..Default::default() };
        // An id's reports are kept together, so that the scene stage sees one that is reported twice.
        let mut added = BTreeMap::<String, Vec<Observation>>::new();
        self.markers.retain(|_, ids| {
            ids.retain(|_, expiry| *expiry > arrived);
            !ids.is_empty()
        });
        for marker in markers {
            let id = format!("{}/{}", marker.ns, marker.id);
            let gone = match marker.action {
                marker::DELETE_ALL if marker.ns.is_empty() => {
                    change.clear = true;
                    std::mem::take(&mut self.markers).into_values().flatten().collect()
                }
                marker::DELETE_ALL => self.markers.remove(&marker.ns).unwrap_or_default(),
                marker::DELETE => {
                    self.markers.get_mut(&marker.ns).map(|ids| ids.remove(&id));
                    BTreeMap::from([(id, arrived)])
                }
                _ => {
                    if let Some(object) = marked(marker, &id, text(&marker.tail)) {
                        let expiry = arrived + object.lifetime.unwrap_or(Seconds::INFINITY);
                        self.markers.entry(marker.ns.clone()).or_default().insert(id.clone(), expiry);
                        added.entry(id).or_default().push(object);
                    }
                    continue;
                }
            };
            for id in gone.into_keys() {
                added.remove(&id);
                change.removed.push(id);
            }
        }
        change.objects = added.into_values().flatten().collect();
        if change.objects.iter().any(|object| object.lifetime.is_some_and(|lifetime| lifetime <= FLEETING)) {
            change.kind = SourceKind::Detector;
        }
        change
    }
}

fn detector_report(header: &Header, objects: impl Iterator<Item = Observation>, arrived: Seconds) -> Observations {
    let stamp = header.stamp.known().unwrap_or(arrived);
    Observations { stamp, kind: SourceKind::Detector, objects: objects.collect(), ..Default::default() }
}

/// A pose whose orientation is unknown.
fn unturned(position: Point) -> Pose {
    Pose { position, orientation: [0.0; 4] }
}

fn observation(id: String, frame: &str, pose: &Pose) -> Observation {
    Observation { id, frame: frame.to_owned(), pose: pose.into(), ..Observation::default() }
}

fn certain(name: &str) -> Vec<Hypothesis> {
    if name.is_empty() { Vec::new() } else { vec![Hypothesis { label: name.to_owned(), p: 1.0 }] }
}

fn known_size(size: &Point) -> Option<Vector> {
    (*size != Point::default()).then(|| size.unchecked())
}

fn known_color(color: &ColorRGBA) -> Option<ObservedColor> {
    (*color != ColorRGBA::default()).then_some(ObservedColor::Rgb([color.r, color.g, color.b]))
}

/// None for a drawing with no name, such as an arrow or a line.
fn marked<Tail>(marker: &Marker<Tail>, id: &str, text: &str) -> Option<Observation> {
    use marker::*;
    let is_solid = matches!(marker.kind, CUBE | SPHERE | CYLINDER | MESH_RESOURCE);
    // For these two the scale is a font's height and a factor.
    let is_sized = !matches!(marker.kind, TEXT_VIEW_FACING | MESH_RESOURCE);
    (is_solid || !text.is_empty()).then(|| Observation {
        names: certain(text),
        color: known_color(&marker.color),
        // A cube is usually just the bounding box.
        shape: match marker.kind {
            SPHERE => Some("sphere".to_owned()),
            CYLINDER => Some("cylinder".to_owned()),
            _ => None,
        },
        size: known_size(&marker.scale).filter(|_| is_sized),
        lifetime: marker.lifetime.known().filter(|lifetime| *lifetime > 0.0),
        ..observation(id.to_owned(), &marker.header.frame_id, &marker.pose)
    })
}

impl msg::ObjectArray {
    /// An array has one frame: that of the first object.
    pub fn new(change: &Observations) -> Self {
        let frame_id = change.objects.first().map(|object| object.frame.clone()).unwrap_or_default();
        let kind = msg::Extra { key: KIND.into(), value: change.kind.to_string() };
        Self {
            header: Header { stamp: change.stamp.to_wire(), frame_id },
            objects: change.objects.iter().map(msg::Object::new).collect(),
            removed: change.removed.clone(),
            source: change.source.clone(),
            clear: change.clear,
            surface: change.surface.to_wire(),
            speaker: change.speaker.to_wire(),
            robot: change.robot.to_wire(),
            extras: (change.kind != SourceKind::Exact).then_some(kind).into_iter().collect(),
        }
    }

    pub fn read(self, arrived: Seconds) -> Result<Observations, Invalid> {
        // The extras are free for other uses, so a value that is none of ours is no fault.
        let kind = self.extras.iter().filter(|extra| extra.key == KIND).find_map(|extra| extra.value.parse().ok());
        Ok(Observations {
            stamp: self.header.stamp.known().unwrap_or(arrived),
            kind: kind.unwrap_or_default(),
            source: self.source,
            clear: self.clear,
            removed: self.removed,
            objects: self.objects.into_iter().map(|object| object.read(&self.header.frame_id)).collect(),
            surface: Wire::from_wire(self.surface)?,
            speaker: Wire::from_wire(self.speaker)?,
            robot: Wire::from_wire(self.robot)?,
        })
    }
}

impl msg::Object {
    fn new(object: &Observation) -> Self {
        let (color, rgb) = match object.color.clone() {
            Some(ObservedColor::Word(word)) => (word, ColorRGBA::default()),
            Some(ObservedColor::Rgb([r, g, b])) => (String::new(), ColorRGBA { r, g, b, a: 1.0 }),
            Some(ObservedColor::Mixed(_)) | None => Default::default(),
        };
        Self {
            id: object.id.clone(),
            pose: (&object.pose).into(),
            size: object.size.unwrap_or_default().to_wire(),
            names: object.names.to_wire(),
            aliases: object.aliases.clone(),
            color,
            rgb,
            shape: object.shape.to_wire(),
            lifetime: object.lifetime.unwrap_or_default().to_wire(),
            held: object.held,
            extras: object.attributes.to_wire(),
            container: match object.container {
                None => Self::CONTAINER_UNKNOWN,
                Some(true) => Self::CONTAINER_YES,
                Some(false) => Self::CONTAINER_NO,
            },
            ..Default::default()
        }
    }

    fn read(self, frame: &str) -> Observation {
        let scored: Vec<_> = self.names.into_iter().map(|name| Hypothesis { label: name.label, p: name.p }).collect();
        Observation {
            names: if scored.is_empty() { certain(&self.name) } else { scored },
            aliases: self.aliases,
            color: if self.color.is_empty() { known_color(&self.rgb) } else { Some(ObservedColor::Word(self.color)) },
            shape: Some(self.shape).filter(|shape| !shape.is_empty()),
            size: known_size(&self.size),
            lifetime: self.lifetime.known(),
            held: self.held,
            attributes: attributes(&self.extras),
            container: match self.container {
                Self::CONTAINER_YES => Some(true),
                Self::CONTAINER_NO => Some(false),
                _ => None,
            },
            ..observation(self.id, frame, &self.pose)
        }
    }
}

#[cfg(test)]
mod tests;
