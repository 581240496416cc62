//! Everything that the resolver and the response stage write.

use ostend_core::{Command, Destination, Inquiry, Invalid, Point, Referent, Response, Status, Target, Vector};

use crate::codec::convert::{Wire, mirror};
use crate::codec::{msg, standard};

mirror! {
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

/// An object, and what was done to it.
impl Wire<msg::Mention> for (String, String) {
    fn to_wire(&self) -> msg::Mention {
        msg::Mention { object_ids: vec![self.0.clone()], action: self.1.clone(), ..Default::default() }
    }

    fn from_wire(wire: msg::Mention) -> Result<Self, Invalid> {
        Ok((wire.object_ids.into_iter().next().unwrap_or_default(), wire.action))
    }
}

impl Wire<msg::Target> for Target {
    fn to_wire(&self) -> msg::Target {
        let (pose, has_orientation) = self.pose.to_wire();
        let (name, size) = (self.name.clone(), self.size.unwrap_or_default().to_wire());
        msg::Target { id: self.id.clone(), pose, has_orientation, name, size, ..Default::default() }
    }

    fn from_wire(wire: msg::Target) -> Result<Self, Invalid> {
        let size = Vector::from_wire(wire.size).ok().filter(|size| size.norm() > 0.0);
        Ok(Self { id: wire.id, pose: Wire::from_wire((wire.pose, wire.has_orientation))?, name: wire.name, size })
    }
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

    fn from_wire(wire: Vec<msg::Extra>) -> Result<Self, Invalid> {
        Ok(values(&wire, INQUIRY).first().and_then(|name| name.parse().ok()))
    }
}

impl Wire<msg::Command> for Command {
    fn to_wire(&self) -> msg::Command {
        msg::Command {
            header: self.stamp.to_wire(),
            command_id: self.command_id.clone(),
            action: self.action.clone(),
            targets: self.targets.to_wire(),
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

    fn from_wire(wire: msg::Command) -> Result<Self, Invalid> {
        Ok(Self {
            stamp: wire.header.stamp.seconds(),
            command_id: wire.command_id,
            action: wire.action,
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

    fn from_wire(wire: msg::Destination) -> Result<Self, Invalid> {
        let (object, position) = (Wire::from_wire(wire.object_id)?, Point::from_wire(wire.position).ok());
        Ok(wire.given.then_some(Destination { object, relation: wire.relation, position }))
    }
}

impl Wire<msg::Ray> for (Point, Vector) {
    fn to_wire(&self) -> msg::Ray {
        msg::Ray { origin: self.0.to_wire(), direction: self.1.to_wire() }
    }

    fn from_wire(wire: msg::Ray) -> Result<Self, Invalid> {
        Ok((Wire::from_wire(wire.origin)?, Wire::from_wire(wire.direction)?))
    }
}

impl Wire<msg::Referent> for Referent {
    fn to_wire(&self) -> msg::Referent {
        // A careless subscriber must find nothing to act on in a guess.
        let targets: Vec<msg::Target> = if self.status == Status::Resolved { self.targets.to_wire() } else { vec![] };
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

    fn from_wire(wire: msg::Referent) -> Result<Self, Invalid> {
        Ok(Self {
            stamp: wire.header.stamp.seconds(),
            utterance_id: wire.utterance_id,
            text: wire.text,
            command_id: wire.command_id,
            index: wire.index,
            count: wire.count,
            status: Wire::from_wire(wire.status)?,
            action: wire.action,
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

    fn from_wire(wire: msg::Response) -> Result<Self, Invalid> {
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
