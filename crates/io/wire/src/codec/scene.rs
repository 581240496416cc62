//! The scene graph, which travels as a `SceneGraph` and, where it has more to tell, its `SceneDetails`.

use std::collections::VecDeque;

use ostend_core::{Invalid, Object, Pose, SceneGraph, Seconds};

use crate::codec::convert::{Wire, mirror};
use crate::codec::msg;

/// The key of the extra by which a graph says that it has details.
const HAS_DETAILS: &str = "details";
/// As many as a subscription queues, since one topic may be read ahead of the other.
const MOST_WAITING: usize = 100;

mirror! {
    Hypothesis { label, p }
    Viewpoint { position, yaw }
    Surface { center, size, cell }
}

pub fn write(graph: &SceneGraph) -> (msg::SceneGraph, Option<msg::SceneDetails>) {
    let tracked = graph
        .objects
        .iter()
        .filter(|object| object.existence.is_some() || object.former_place.is_some() || object.look.is_some());
    let detail = |object: &Object| msg::ObjectDetails {
        id: object.id.clone(),
        existence: object.existence.to_wire(),
        former_place: object.former_place.to_wire(),
        look: object.look.to_wire(),
    };
    let details = msg::SceneDetails {
        header: graph.stamp.to_wire(),
        revision: graph.revision,
        objects: tracked.map(detail).collect(),
        silent_sources: graph.silent_sources.clone(),
    };
    let details = (!details.objects.is_empty() || !details.silent_sources.is_empty()).then_some(details);
    let wire = msg::SceneGraph {
        header: graph.stamp.to_wire(),
        revision: graph.revision,
        objects: graph.objects.to_wire(),
        surface: graph.surface.to_wire(),
        speaker: graph.speaker.to_wire(),
        robot: graph.robot.to_wire(),
        jumped_at: graph.jumped_at.to_wire(),
        extras: details.iter().map(|_| msg::Extra { key: HAS_DETAILS.into(), value: String::new() }).collect(),
    };
    (wire, details)
}

/// Joins each graph to its details, whichever comes first. Without them a doubtful object would pass for a sure one.
#[derive(Clone, Debug, Default)]
pub struct SceneReader {
    graph: Option<SceneGraph>,
    details: VecDeque<Details>,
}

#[derive(Clone, Debug)]
struct Details {
    /// The graph's stamp and revision: a node that restarts counts revisions anew.
    of: (Seconds, u64),
    /// With nothing but their ids, existence, former places and looks.
    objects: Vec<Object>,
    silent_sources: Vec<String>,
}

impl SceneReader {
    pub fn read_graph(&mut self, wire: msg::SceneGraph) -> Result<Option<SceneGraph>, Invalid> {
        let graph = SceneGraph {
            stamp: wire.header.stamp.seconds(),
            revision: wire.revision,
            objects: Wire::from_wire(wire.objects)?,
            silent_sources: Vec::new(),
            surface: Wire::from_wire(wire.surface)?,
            speaker: Wire::from_wire(wire.speaker)?,
            robot: Wire::from_wire(wire.robot)?,
            jumped_at: Wire::from_wire(wire.jumped_at)?,
        };
        self.graph = Some(graph);
        Ok(if wire.extras.iter().any(|extra| extra.key == HAS_DETAILS) { self.join() } else { self.graph.take() })
    }

    pub fn read_details(&mut self, wire: msg::SceneDetails) -> Result<Option<SceneGraph>, Invalid> {
        let object = |wire: msg::ObjectDetails| -> Result<Object, Invalid> {
            let existence = Option::<f64>::from_wire(wire.existence)?.map(|p| p.clamp(0.0, 1.0));
            Ok(Object {
                id: wire.id,
                existence,
                former_place: Wire::from_wire(wire.former_place)?,
                look: Wire::from_wire(wire.look)?,
                ..Object::default()
            })
        };
        let mut objects: Vec<_> = wire.objects.into_iter().map(object).collect::<Result<_, _>>()?;
        objects.sort_by(|a, b| a.id.cmp(&b.id));
        let of = (wire.header.stamp.seconds(), wire.revision);
        self.details.push_back(Details { of, objects, silent_sources: wire.silent_sources });
        self.details.drain(..self.details.len().saturating_sub(MOST_WAITING));
        Ok(self.join())
    }

    fn join(&mut self) -> Option<SceneGraph> {
        let wanted = self.graph.as_ref().map(|graph| (graph.stamp, graph.revision))?;
        let at = self.details.iter().position(|details| details.of == wanted)?;
        let (mut graph, details) = (self.graph.take()?, self.details.drain(..=at).next_back()?);
        for object in &mut graph.objects {
            if let Ok(at) = details.objects.binary_search_by(|own| own.id.cmp(&object.id)) {
                let Object { existence, former_place, ref look, .. } = details.objects[at];
                (object.existence, object.former_place, object.look) = (existence, former_place, look.clone());
            }
        }
        Some(SceneGraph { silent_sources: details.silent_sources, ..graph })
    }
}

impl Wire<msg::SceneObject> for Object {
    fn to_wire(&self) -> msg::SceneObject {
        let (pose, has_orientation) = Pose { position: self.position, orientation: self.orientation }.to_wire();
        msg::SceneObject {
            id: self.id.clone(),
            names: self.names.to_wire(),
            aliases: self.aliases.clone(),
            colors: self.colors.to_wire(),
            shapes: self.shapes.to_wire(),
            sizes: self.sizes.to_wire(),
            pose,
            has_orientation,
            size: self.size.to_wire(),
            held: self.held,
            container: self.container,
            last_seen: self.last_seen.to_wire(),
            extras: self.attributes.to_wire(),
            ..Default::default()
        }
    }

    fn from_wire(wire: msg::SceneObject) -> Result<Self, Invalid> {
        let Pose { position, orientation } = Wire::from_wire((wire.pose, wire.has_orientation))?;
        Ok(Self {
            id: wire.id,
            names: Wire::from_wire(wire.names)?,
            aliases: wire.aliases,
            colors: Wire::from_wire(wire.colors)?,
            shapes: Wire::from_wire(wire.shapes)?,
            sizes: Wire::from_wire(wire.sizes)?,
            position,
            orientation,
            size: Wire::from_wire(wire.size)?,
            held: wire.held,
            container: wire.container,
            last_seen: wire.last_seen.seconds(),
            attributes: Wire::from_wire(wire.extras)?,
            ..Self::default()
        })
    }
}
