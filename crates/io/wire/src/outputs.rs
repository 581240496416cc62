//! The scene graph and everything that the resolver and the response stage write.

use std::collections::BTreeMap;

use ostend_core::{
    Command, Destination, Inquiry, Object, Outline, Point, Pose, Referent, Response, SceneGraph, Status, Target, Vector,
};

use crate::convert::{Wire, attributes, extras, mirror};
use crate::{msg, standard};

mirror! {
    Hypothesis { label, p }
    Viewpoint { position, yaw }
    Surface { center, size, cell }
    Candidate { id, p }
    StepTrace { word, kind: r#type, fit, distribution }
    CommandResult { stamp: header, command_id, done, reason }
    DialogueAct {
        stamp: header, utterance_id, command_id, scene_revision, language, kind, action, about, candidates,
        destination, speaker, object_ids, history, reason, inquiry: extras, person_id,
    }
}

/// The keys of a referent's extras.
const IGNORED: &str = "ignored";
const POINTED_AT: &str = "pointed_at";
/// The key of a dialogue act's.
const INQUIRY: &str = "inquiry";
/// The keys of a scene graph's extras. The first two are followed by an object's id.
const EXISTENCE: &str = "existence/";
const FORMER_PLACE: &str = "former_place/";
const SILENT_SOURCE: &str = "silent_source";

/// An object, and what was done to it.
impl Wire<msg::Mention> for (String, String) {
    fn to_wire(&self) -> msg::Mention {
        msg::Mention { object_ids: vec![self.0.clone()], action: self.1.clone(), ..Default::default() }
    }

    fn from_wire(wire: msg::Mention) -> Result<Self, String> {
        Ok((wire.object_ids.into_iter().next().unwrap_or_default(), wire.action))
    }
}

impl Wire<msg::SceneGraph> for SceneGraph {
    fn to_wire(&self) -> msg::SceneGraph {
        let object =
            |object: &Object| msg::SceneObject { extras: extras(self.attributes.get(&object.id)), ..object.to_wire() };
        let existence = self.existence.iter().map(|(id, p)| (format!("{EXISTENCE}{id}"), p.to_string()));
        let places = self.former_places.iter();
        let places = places.map(|(id, at)| (format!("{FORMER_PLACE}{id}"), format!("{} {} {}", at.x, at.y, at.z)));
        let silent = self.silent_sources.iter().map(|source| (SILENT_SOURCE.to_owned(), source.clone()));
        msg::SceneGraph {
            header: self.stamp.to_wire(),
            revision: self.revision,
            objects: self.objects.iter().map(object).collect(),
            surface: self.surface.to_wire(),
            speaker: self.speaker.to_wire(),
            robot: self.robot.to_wire(),
            jumped_at: self.jumped_at.to_wire(),
            extras: existence.chain(places).chain(silent).map(|(key, value)| msg::Extra { key, value }).collect(),
        }
    }

    fn from_wire(wire: msg::SceneGraph) -> Result<Self, String> {
        Ok(Self {
            stamp: wire.header.stamp.seconds(),
            revision: wire.revision,
            existence: numbers_by_id(&wire.extras, EXISTENCE, |[p]| p.clamp(0.0, 1.0))?,
            former_places: numbers_by_id(&wire.extras, FORMER_PLACE, Point::from)?,
            silent_sources: values(&wire.extras, SILENT_SOURCE),
            attributes: wire
                .objects
                .iter()
                .filter_map(|object| Some((object.id.clone(), attributes(&object.extras)?)))
                .collect(),
            objects: Wire::from_wire(wire.objects)?,
            surface: Wire::from_wire(wire.surface)?,
            speaker: Wire::from_wire(wire.speaker)?,
            robot: Wire::from_wire(wire.robot)?,
            jumped_at: Wire::from_wire(wire.jumped_at)?,
        })
    }
}

/// The extras whose keys are `prefix` and an id, each with `N` numbers.
fn numbers_by_id<T, const N: usize>(
    extras: &[msg::Extra],
    prefix: &str,
    convert: impl Fn([f64; N]) -> T,
) -> Result<BTreeMap<String, T>, String> {
    let read = |msg::Extra { key, value }: &msg::Extra| {
        let numbers: Option<Vec<f64>> =
            value.split_whitespace().map(|word| word.parse().ok().filter(|number: &f64| number.is_finite())).collect();
        let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
        let numbers = numbers.ok_or_else(|| format!("the extra {key:?} needs {N} finite numbers, not {value:?}"))?;
        Ok((key[prefix.len()..].to_owned(), convert(numbers)))
    };
    extras.iter().filter(|extra| extra.key.starts_with(prefix)).map(read).collect()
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
            ..Default::default()
        }
    }

    fn from_wire(wire: msg::SceneObject) -> Result<Self, String> {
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
        })
    }
}

impl Wire<msg::Target> for Target {
    fn to_wire(&self) -> msg::Target {
        let (pose, has_orientation) = self.pose.to_wire();
        msg::Target { id: self.id.clone(), pose, has_orientation, ..Default::default() }
    }

    fn from_wire(wire: msg::Target) -> Result<Self, String> {
        Ok(Self { id: wire.id, pose: Wire::from_wire((wire.pose, wire.has_orientation))? })
    }
}

fn outlined(targets: &[Target], outlines: &[Outline]) -> Vec<msg::Target> {
    let mut wire: Vec<msg::Target> = targets.iter().map(Target::to_wire).collect();
    for (target, Outline { name, size, .. }) in wire.iter_mut().zip(outlines) {
        (target.name, target.size) = (name.clone(), size.unwrap_or_default().to_wire());
    }
    wire
}

fn outlines(targets: &[msg::Target]) -> Vec<Outline> {
    let size = |target: &msg::Target| Vector::from_wire(target.size.clone()).ok().filter(|size| size.norm() > 0.0);
    targets.iter().map(|target| Outline::new(target.name.clone(), size(target))).collect()
}

fn under(key: &str, values: &[String]) -> impl Iterator<Item = msg::Extra> {
    values.iter().map(|value| msg::Extra { key: key.to_owned(), value: value.clone() })
}

fn values(extras: &[msg::Extra], key: &str) -> Vec<String> {
    extras.iter().filter(|extra| extra.key == key).map(|extra| extra.value.clone()).collect()
}

impl Wire<Vec<msg::Extra>> for Option<Inquiry> {
    fn to_wire(&self) -> Vec<msg::Extra> {
        under(INQUIRY, self.map(|inquiry| inquiry.to_string()).as_slice()).collect()
    }

    fn from_wire(wire: Vec<msg::Extra>) -> Result<Self, String> {
        Ok(values(&wire, INQUIRY).first().and_then(|name| name.parse().ok()))
    }
}

impl Wire<msg::Command> for Command {
    fn to_wire(&self) -> msg::Command {
        msg::Command {
            header: self.stamp.to_wire(),
            command_id: self.command_id.clone(),
            action: self.action.clone(),
            targets: outlined(&self.targets, &self.outlines),
            destination: self.destination.to_wire(),
            frames: self.frames.to_wire(),
            cancels: self.cancels.clone(),
            valid_until: self.valid_until.to_wire(),
            utterance_id: self.utterance_id.clone(),
            text: self.text.clone(),
            person_id: self.person_id.clone(),
            confidence: self.confidence,
            ..Default::default()
        }
    }

    fn from_wire(wire: msg::Command) -> Result<Self, String> {
        Ok(Self {
            stamp: wire.header.stamp.seconds(),
            command_id: wire.command_id,
            action: wire.action,
            outlines: outlines(&wire.targets),
            targets: Wire::from_wire(wire.targets)?,
            destination: Wire::from_wire(wire.destination)?,
            frames: Wire::from_wire(wire.frames)?,
            cancels: wire.cancels,
            valid_until: wire.valid_until.seconds(),
            utterance_id: wire.utterance_id,
            text: wire.text,
            person_id: wire.person_id,
            confidence: wire.confidence,
        })
    }
}

impl Wire<msg::Destination> for Option<Destination> {
    fn to_wire(&self) -> msg::Destination {
        let Destination { object, relation, position } = self.clone().unwrap_or_default();
        msg::Destination {
            given: self.is_some(),
            object_id: object.unwrap_or_default(),
            relation,
            position: position.map_or(standard::Point::NAN, |position| position.to_wire()),
            ..Default::default()
        }
    }

    fn from_wire(wire: msg::Destination) -> Result<Self, String> {
        let (object, position) = (Wire::from_wire(wire.object_id)?, Point::from_wire(wire.position).ok());
        Ok(wire.given.then_some(Destination { object, relation: wire.relation, position }))
    }
}

impl Wire<msg::Ray> for (Point, Vector) {
    fn to_wire(&self) -> msg::Ray {
        msg::Ray { origin: self.0.to_wire(), direction: self.1.to_wire() }
    }

    fn from_wire(wire: msg::Ray) -> Result<Self, String> {
        Ok((Wire::from_wire(wire.origin)?, Wire::from_wire(wire.direction)?))
    }
}

impl Wire<msg::Referent> for Referent {
    fn to_wire(&self) -> msg::Referent {
        // A careless subscriber must find nothing to act on in a guess.
        let targets: Vec<msg::Target> =
            if self.status == Status::Resolved { outlined(&self.targets, &self.outlines) } else { vec![] };
        let nowhere = standard::Pose { position: standard::Point::NAN, orientation: [f64::NAN; 4] };
        msg::Referent {
            header: self.stamp.to_wire(),
            command_id: self.command_id.clone(),
            status: self.status.to_wire(),
            action: self.action.clone(),
            object_id: targets.first().map(|target| target.id.clone()).unwrap_or_default(),
            pose: targets.first().map_or(nowhere, |target| target.pose.clone()),
            targets,
            confidence: self.confidence,
            candidates: self.candidates.to_wire(),
            destination: self.destination.to_wire(),
            frames: self.frames.to_wire(),
            steps: self.steps.to_wire(),
            ray: self.ray.to_wire(),
            cancels: self.cancels.clone(),
            valid_until: self.valid_until.to_wire(),
            utterance_id: self.utterance_id.clone(),
            text: self.text.clone(),
            index: self.index,
            count: self.count,
            reason: self.reason.clone(),
            person_id: self.person_id.clone(),
            extras: under(IGNORED, &self.ignored).chain(under(POINTED_AT, &self.pointed_at)).collect(),
            ..Default::default()
        }
    }

    fn from_wire(wire: msg::Referent) -> Result<Self, String> {
        Ok(Self {
            stamp: wire.header.stamp.seconds(),
            utterance_id: wire.utterance_id,
            text: wire.text,
            command_id: wire.command_id,
            index: wire.index,
            count: wire.count,
            status: Wire::from_wire(wire.status)?,
            action: wire.action,
            outlines: outlines(&wire.targets),
            targets: Wire::from_wire(wire.targets)?,
            confidence: wire.confidence,
            candidates: Wire::from_wire(wire.candidates)?,
            destination: Wire::from_wire(wire.destination)?,
            frames: Wire::from_wire(wire.frames)?,
            steps: Wire::from_wire(wire.steps)?,
            cancels: wire.cancels,
            ray: Wire::from_wire(wire.ray)?,
            valid_until: wire.valid_until.seconds(),
            reason: wire.reason,
            ignored: values(&wire.extras, IGNORED),
            pointed_at: values(&wire.extras, POINTED_AT),
            person_id: wire.person_id,
        })
    }
}

impl Wire<msg::Response> for Response {
    fn to_wire(&self) -> msg::Response {
        let (id, place) = self.point_at.clone().unzip();
        msg::Response {
            header: self.stamp.to_wire(),
            utterance_id: self.utterance_id.clone(),
            text: self.text.clone(),
            point_at_id: id.unwrap_or_default(),
            point_at: place.to_wire(),
            gaze: self.gaze.to_wire(),
            expression: self.expression.to_wire(),
            command_id: self.command_id.clone(),
            person_id: self.person_id.clone(),
            ..Default::default()
        }
    }

    fn from_wire(wire: msg::Response) -> Result<Self, String> {
        let place: Option<Point> = Wire::from_wire(wire.point_at)?;
        Ok(Self {
            stamp: wire.header.stamp.seconds(),
            utterance_id: wire.utterance_id,
            text: wire.text,
            point_at: place.map(|place| (wire.point_at_id, place)),
            gaze: Wire::from_wire(wire.gaze)?,
            expression: Wire::from_wire(wire.expression)?,
            command_id: wire.command_id,
            person_id: wire.person_id,
        })
    }
}
