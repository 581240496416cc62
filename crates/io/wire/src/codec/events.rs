//! Which message carries which event.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use ostend_core::{
    BodyPart, CommandResult, Event, Identity, Invalid, Seconds, SourceKind, Utterance, invalid, speakable,
};
use serde::de::DeserializeOwned;

use crate::codec::convert::Wire;
use crate::codec::objects::ObjectReader;
use crate::codec::scene::{self, SceneReader};
use crate::codec::speech::{SpeechReader, Voices};
use crate::codec::standard::{Header, Joy, PointStamped, PoseStamped, TfMessage};
use crate::codec::{camera, cdr, msg, readings, sightings, skeletons, unframed};
use crate::topic::VOICE_ID;
use crate::{PLANNING_SCENE, Topic, TopicsConfig};

/// ROS4HRI's id for whoever speaks, where voices are not told apart.
const ANONYMOUS_VOICE: &str = "anonymous_speaker";

/// Why a message cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("cannot use a {type_name} on the {topic} topic: {cause}")]
pub struct WireError {
    topic: Topic,
    type_name: String,
    cause: Invalid,
}

/// Converts between serialised messages and events. Use one for each recording or node: it remembers what it has read.
#[derive(Clone, Debug)]
pub struct Codec {
    world_frame: String,
    detection_frame: String,
    /// For `objects`, then for each of `more_objects`.
    objects: Vec<ObjectReader>,
    scenes: SceneReader,
    speech: SpeechReader,
    voices: Voices,
}

impl Codec {
    /// A codec that labels what it writes with `world_frame`.
    pub fn new(world_frame: &str, topics: &TopicsConfig) -> Self {
        let sources = [String::new()].into_iter().chain(topics.more_objects.iter().cloned());
        let objects = sources.map(|source| ObjectReader::new(source, topics)).collect();
        Self {
            world_frame: world_frame.to_owned(),
            detection_frame: topics.detection_frame.clone(),
            objects,
            scenes: SceneReader::default(),
            speech: SpeechReader::default(),
            voices: Voices::default(),
        }
    }

    /// The event in a message, if it has one: a partial or repeated transcript has none, and nor has what is only written.
    ///
    /// `arrived` is the stamp of speech, and of any input whose own stamp is zero.
    pub fn decode(
        &mut self,
        topic: Topic,
        type_name: &str,
        bytes: &[u8],
        arrived: Seconds,
    ) -> Result<Option<Event>, WireError> {
        let event = match topic.find_type(type_name) {
            Some(type_name) => self.read(topic, type_name, bytes, arrived),
            None => Err(invalid!("expected {}", topic.types().join(" or "))),
        };
        event.map_err(|cause| WireError { topic, type_name: type_name.to_owned(), cause })
    }

    /// The same for the topic at `index` in `more_objects`.
    pub fn decode_more_objects(
        &mut self,
        index: usize,
        type_name: &str,
        bytes: &[u8],
        arrived: Seconds,
    ) -> Result<Option<Event>, WireError> {
        let change = self.objects[index + 1].read(type_name, bytes, arrived);
        let error = |cause| WireError { topic: Topic::Objects, type_name: type_name.to_owned(), cause };
        change.map(|change| Some(Event::Objects(change))).map_err(error)
    }

    /// The same for one of the topics that `more_speech` names. `voice` is any number that stands for it alone.
    pub fn decode_more_speech(
        &mut self,
        voice: usize,
        type_name: &str,
        bytes: &[u8],
        arrived: Seconds,
    ) -> Result<Option<Event>, WireError> {
        let utterance = self.voices.reader(voice).read(type_name, bytes, arrived);
        let error = |cause| WireError { topic: Topic::Speech, type_name: type_name.to_owned(), cause };
        utterance.map(|utterance| utterance.map(Event::Speech)).map_err(error)
    }

    /// The same for the topic `name`, of which [`TopicsConfig::of_someone`] has given `whose`.
    pub fn decode_of_someone(
        &mut self,
        name: &str,
        (topic, id): (Topic, &str),
        type_name: &str,
        bytes: &[u8],
        arrived: Seconds,
    ) -> Result<Option<Event>, WireError> {
        if topic == Topic::Persons {
            let error = |cause| WireError { topic, type_name: type_name.to_owned(), cause };
            let own: String = cdr::decode(bytes).map_err(error)?;
            return Ok(Some(Event::Identity(Identity::new(id, name.ends_with(VOICE_ID), &own))));
        }
        let voice = BuildHasherDefault::<DefaultHasher>::new().hash_one(name) as usize;
        Ok(self.decode_more_speech(voice, type_name, bytes, arrived)?.map(|event| match event {
            Event::Speech(speech) if speech.person_id.is_empty() && id != ANONYMOUS_VOICE => {
                Event::Speech(Utterance { person_id: id.to_owned(), ..speech })
            }
            other => other,
        }))
    }

    /// The reply of MoveIt's `get_planning_scene`, as from `objects` or from the topic at `index` in `more_objects`.
    pub fn decode_planning_scene(
        &mut self,
        index: Option<usize>,
        reply: &serde_json::Value,
        arrived: Seconds,
    ) -> Result<Event, WireError> {
        let scene = self.objects[index.map_or(0, |index| index + 1)].read_reply(reply, arrived);
        let error = |cause| WireError { topic: Topic::Objects, type_name: PLANNING_SCENE.to_owned(), cause };
        scene.map(Event::Objects).map_err(error)
    }

    fn read(
        &mut self,
        topic: Topic,
        type_name: &str,
        bytes: &[u8],
        arrived: Seconds,
    ) -> Result<Option<Event>, Invalid> {
        let whole_scene = |graph| Event::SceneGraph(Arc::new(graph));
        let pose = |part| cdr::decode::<PoseStamped>(bytes).map(|pose| Event::DevicePose(pose.read(part, arrived)));
        let buttons = |hand| cdr::decode::<Joy>(bytes).map(|joy| Event::Buttons(joy.read(hand, arrived)));
        Ok(Some(match topic {
            Topic::Tf | Topic::TfStatic => {
                Event::Transforms(cdr::decode::<TfMessage>(bytes)?.read(topic == Topic::TfStatic, arrived))
            }
            Topic::Head => pose(BodyPart::Head)?,
            Topic::LeftHand => pose(BodyPart::LeftHand)?,
            Topic::RightHand => pose(BodyPart::RightHand)?,
            Topic::Joy => buttons(None)?,
            Topic::LeftJoy => buttons(Some(BodyPart::LeftHand))?,
            Topic::RightJoy => buttons(Some(BodyPart::RightHand))?,
            Topic::Objects => self.objects[0].read(type_name, bytes, arrived).map(Event::Objects)?,
            Topic::CameraInfo | Topic::Boxes | Topic::Color | Topic::Depth => {
                Event::Camera(Arc::new(camera::read(topic, type_name, bytes, arrived)?))
            }
            Topic::Sightings => Event::Objects(cdr::decode::<msg::Sightings>(bytes)?.read(arrived)?),
            Topic::Forearm => Event::Forearm(cdr::decode::<msg::Forearm>(bytes)?.read(arrived)?),
            Topic::Speech => return Ok(self.speech.read(type_name, bytes, arrived)?.map(Event::Speech)),
            Topic::CommandResult => {
                let wire: msg::CommandResult = cdr::decode(bytes)?;
                let stamp = wire.header.stamp.known().unwrap_or(arrived);
                Event::CommandResult(CommandResult { stamp, ..Wire::from_wire(wire)? })
            }
            Topic::Speaking => Event::Speaking(cdr::decode(bytes)?),
            Topic::Enable => Event::Enable(cdr::decode(bytes)?),
            Topic::Skeletons => {
                let mut people = skeletons::read(type_name, bytes, arrived)?;
                unframed::fill(people.iter_mut().map(|person| &mut person.frame), &self.detection_frame)?;
                Event::Skeletons(people)
            }
            Topic::Body => {
                let wire: msg::Body = cdr::decode(bytes)?;
                Event::Body(wire.person_id.clone(), Wire::from_wire(wire)?)
            }
            Topic::Pointing => {
                let wire: msg::Pointing = cdr::decode(bytes)?;
                Event::Pointing(wire.person_id.clone(), Wire::from_wire(wire)?)
            }
            Topic::PointingFeedback => Event::PointingFeedback(read(bytes)?),
            Topic::SceneGraph => return Ok(self.scenes.read_graph(cdr::decode(bytes)?)?.map(whole_scene)),
            Topic::SceneDetails => return Ok(self.scenes.read_details(cdr::decode(bytes)?)?.map(whole_scene)),
            Topic::JudgedReadings => Event::Readings(readings::read(cdr::decode(bytes)?)?),
            Topic::Referent => Event::Referent(Box::new(read(bytes)?)),
            Topic::Command => Event::Command(read(bytes)?),
            Topic::DialogueAct => Event::DialogueAct(read(bytes)?),
            Topic::Response => Event::Response(read(bytes)?),
            Topic::Persons
            | Topic::Readings
            | Topic::Say
            | Topic::PointAt
            | Topic::ReferentPose
            | Topic::Intents
            | Topic::Markers
            | Topic::Diagnostics => {
                return Ok(None);
            }
        }))
    }

    /// The messages that carry an event, each of its topic's first type. Timeouts and problems have none.
    pub fn encode(&self, event: &Event) -> Vec<(Topic, Vec<u8>)> {
        macro_rules! in_world {
            ($name:ident, $value:expr, $stamp:expr $(, $person_id:expr)?) => {{
                let header = self.header($stamp);
                (Topic::$name, cdr::encode(&msg::$name { header, $(person_id: $person_id.clone(),)? ..$value.to_wire() }))
            }};
        }
        let message = match event {
            Event::Timeout | Event::SpeakerQuery(_) | Event::SpeakerAnswer(_) | Event::Problem(_) => return Vec::new(),
            // Its topic is the person's own.
            Event::Identity(_) => return Vec::new(),
            // Pictures of people are never recorded.
            Event::Camera(_) => return Vec::new(),
            Event::Forearm(arm) => (Topic::Forearm, cdr::encode(&msg::Forearm::new(self.header(arm.stamp), arm))),
            Event::Skeletons(people) => (Topic::Skeletons, skeletons::write(people)),
            Event::Body(person_id, body) => in_world!(Body, body, body.stamp, person_id),
            Event::Pointing(person_id, pointing) => in_world!(Pointing, pointing, pointing.seen_until, person_id),
            Event::Transforms(transforms) => {
                return [(Topic::TfStatic, true), (Topic::Tf, false)]
                    .map(|(topic, kind)| (topic, TfMessage::new(transforms.iter().filter(|tf| tf.is_static == kind))))
                    .into_iter()
                    .filter(|(_, message)| !message.transforms.is_empty())
                    .map(|(topic, message)| (topic, cdr::encode(&message)))
                    .collect();
            }
            Event::DevicePose(pose) => {
                let topic = match pose.part {
                    BodyPart::Head => Topic::Head,
                    BodyPart::LeftHand => Topic::LeftHand,
                    BodyPart::RightHand => Topic::RightHand,
                };
                (topic, cdr::encode(&PoseStamped::new(pose)))
            }
            Event::Buttons(buttons) => {
                let topic = match buttons.hand {
                    Some(BodyPart::LeftHand) => Topic::LeftJoy,
                    Some(BodyPart::RightHand) => Topic::RightJoy,
                    _ => Topic::Joy,
                };
                (topic, cdr::encode(&Joy::new(buttons)))
            }
            Event::Objects(change) => {
                let mut array = msg::ObjectArray::new(change);
                // A detector's must name its frame to be read again.
                if change.kind == SourceKind::Detector && array.header.frame_id.is_empty() {
                    array.header.frame_id.clone_from(&self.world_frame);
                }
                match sightings::is_of_camera(change) {
                    true => (Topic::Sightings, cdr::encode(&msg::Sightings::new(array, change))),
                    false => (Topic::Objects, cdr::encode(&array)),
                }
            }
            Event::Speech(utterance) => (Topic::Speech, cdr::encode(&utterance.to_wire())),
            Event::Speaking(is_on) => (Topic::Speaking, cdr::encode(is_on)),
            Event::Enable(is_on) => (Topic::Enable, cdr::encode(is_on)),
            Event::CommandResult(result) => in_world!(CommandResult, result, result.stamp),
            Event::PointingFeedback(feedback) => in_world!(PointingFeedback, feedback, feedback.stamp),
            Event::SceneGraph(graph) => {
                let ((wire, details), header) = (scene::write(graph), || self.header(graph.stamp));
                let details = details.map(|details| cdr::encode(&msg::SceneDetails { header: header(), ..details }));
                let wire = (Topic::SceneGraph, cdr::encode(&msg::SceneGraph { header: header(), ..wire }));
                return details.map(|details| (Topic::SceneDetails, details)).into_iter().chain([wire]).collect();
            }
            Event::Readings(readings) => {
                let wire = readings::write(readings, self.header(readings.utterance.stamp));
                return vec![
                    (Topic::JudgedReadings, cdr::encode(&wire)),
                    (Topic::Readings, cdr::encode(&wire.readings)),
                ];
            }
            Event::Referent(referent) => in_world!(Referent, referent, referent.stamp),
            Event::Command(command) => in_world!(Command, command, command.stamp),
            Event::DialogueAct(act) => in_world!(DialogueAct, act, act.stamp),
            Event::Response(response) => {
                let words = speakable(&response.text);
                let say = (!words.is_empty()).then(|| (Topic::Say, cdr::encode(&words)));
                let point_at = response.point_at.as_ref().map(|(_, place)| {
                    let point = PointStamped { header: self.header(response.stamp), point: place.to_wire() };
                    (Topic::PointAt, cdr::encode(&point))
                });
                return [Some(in_world!(Response, response, response.stamp)), say, point_at]
                    .into_iter()
                    .flatten()
                    .collect();
            }
        };
        vec![message]
    }

    pub(crate) fn header(&self, stamp: Seconds) -> Header {
        Header { stamp: stamp.to_wire(), frame_id: self.world_frame.clone() }
    }
}

fn read<T: Wire<W>, W: DeserializeOwned>(bytes: &[u8]) -> Result<T, Invalid> {
    T::from_wire(cdr::decode(bytes)?)
}

#[cfg(test)]
mod tests {
    use ostend_core::{Point, Pose, Referent, Status, Target};

    use super::*;

    fn codec() -> Codec {
        Codec::new("map", &TopicsConfig::default())
    }

    #[test]
    fn a_referent_has_an_object_and_a_pose_only_if_resolved() {
        let written = |status| -> msg::Referent {
            let pose = Pose { position: Point::new(1.0, 2.0, 3.0), orientation: None };
            let referent = Referent {
                status,
                targets: vec![Target { id: "a".into(), pose, ..Target::default() }],
                ..Default::default()
            };
            cdr::decode(&codec().encode(&Event::Referent(Box::new(referent)))[0].1).unwrap()
        };
        let resolved = written(Status::Resolved);
        assert_eq!((&*resolved.status, &*resolved.object_id), (msg::Referent::RESOLVED, "a"));
        assert_eq!((&*resolved.header.frame_id, resolved.pose.position.z), ("map", 3.0));
        assert_eq!(resolved.pose.orientation, [0.0, 0.0, 0.0, 1.0]);
        for (status, name) in [
            (Status::Ambiguous, msg::Referent::AMBIGUOUS),
            (Status::NotFound, msg::Referent::NOT_FOUND),
            (Status::Cancelled, msg::Referent::CANCELLED),
            (Status::NoReference, msg::Referent::NO_REFERENCE),
        ] {
            let guess = written(status);
            assert_eq!((&*guess.status, &*guess.object_id, guess.targets.len()), (name, "", 0));
            assert!(guess.pose.position.x.is_nan() && guess.pose.orientation[3].is_nan());
        }
    }
}
