//! The resolver's answers in standard messages, for stacks without ours.

use ostend_core::{Event, Pose, Referent, Seconds, Status};

use crate::codec::cdr;
use crate::codec::convert::Wire;
use crate::codec::standard::{Header, Intent, PoseStamped, TfMessage, TransformStamped};
use crate::{Topic, TopicsConfig};

/// Writes a resolved referent as a pose and as a tf frame, and a command as an intent. Any of these could move an
/// arm, so a guess gives none.
#[derive(Debug)]
pub struct Relay {
    world_frame: String,
    referent_frame: String,
    /// Those of the latest utterance, which come before its commands.
    referents: Vec<Referent>,
    /// The pose that the tf frame is at, and until when.
    framed: Option<(Pose, Seconds)>,
}

impl Relay {
    /// A relay that labels what it writes with `world_frame`.
    pub fn new(world_frame: &str, topics: &TopicsConfig) -> Self {
        let (world_frame, referent_frame) = (world_frame.to_owned(), topics.referent_frame.clone());
        Self { world_frame, referent_frame, referents: Vec::new(), framed: None }
    }

    /// The messages that follow from one of the resolver's events.
    pub fn take(&mut self, now: Seconds, event: &Event) -> Vec<(Topic, Vec<u8>)> {
        match event {
            Event::Referent(referent) => self.take_referent(now, referent),
            Event::Command(command) => {
                let own = self.referents.iter().find(|referent| referent.command_id == command.command_id);
                let confidence = own.map_or(1.0, |referent| referent.confidence);
                let is_spoken = self.referents.iter().all(|referent| !referent.text.is_empty());
                vec![(Topic::Intents, cdr::encode(&Intent::new(command, &self.world_frame, confidence, is_spoken)))]
            }
            _ => Vec::new(),
        }
    }

    fn take_referent(&mut self, now: Seconds, referent: &Referent) -> Vec<(Topic, Vec<u8>)> {
        self.referents.truncate(referent.index as usize);
        let is_first = self.referents.iter().all(|earlier| earlier.status != Status::Resolved);
        self.referents.push(referent.clone());
        if referent.status == Status::Cancelled || !referent.cancels.is_empty() {
            self.framed = None;
        }
        let Some(target) = referent.targets.first().filter(|_| referent.status == Status::Resolved) else {
            return Vec::new();
        };
        if is_first {
            self.framed = Some((target.pose, referent.valid_until));
        }
        let pose = PoseStamped { header: self.header(referent.stamp), pose: target.pose.to_wire().0 };
        self.frame(now).into_iter().chain([(Topic::ReferentPose, cdr::encode(&pose))]).collect()
    }

    /// The tf frame of the latest utterance that resolved, unless that has expired or been withdrawn. tf needs it
    /// sent again and again.
    pub fn frame(&mut self, now: Seconds) -> Option<(Topic, Vec<u8>)> {
        self.framed.take_if(|(_, until)| now > *until);
        let (pose, _) = self.framed.filter(|_| !self.referent_frame.is_empty())?;
        let (header, child_frame_id) = (self.header(now), self.referent_frame.clone());
        let transforms = vec![TransformStamped { header, child_frame_id, transform: pose.to_wire().0 }];
        Some((Topic::Tf, cdr::encode(&TfMessage { transforms })))
    }

    fn header(&self, stamp: Seconds) -> Header {
        Header { stamp: stamp.to_wire(), frame_id: self.world_frame.clone() }
    }
}

#[cfg(test)]
mod tests {
    use ostend_core::{Command, Destination, Point, Target};
    use serde_json::{Value, json};

    use super::*;

    fn targets() -> Vec<Target> {
        vec![Target {
            id: "mug".into(),
            pose: Pose { position: Point::new(1.0, 2.0, 3.0), orientation: None },
            ..Target::default()
        }]
    }

    fn topics(relay: &mut Relay, status: Status) -> Vec<Topic> {
        let referent = Referent { status, targets: targets(), valid_until: 10.0, ..Default::default() };
        relay.take(1.0, &Event::Referent(Box::new(referent))).into_iter().map(|(topic, _)| topic).collect()
    }

    #[test]
    fn only_a_resolved_referent_has_a_pose_and_its_frame_ends_with_it() {
        let mut relay = Relay::new("map", &TopicsConfig::default());
        assert_eq!((topics(&mut relay, Status::Ambiguous), relay.frame(1.0)), (vec![], None));
        assert_eq!(topics(&mut relay, Status::Resolved), [Topic::Tf, Topic::ReferentPose]);
        assert!(relay.frame(9.0).is_some() && relay.frame(11.0).is_none());
        topics(&mut relay, Status::Resolved);
        assert_eq!((topics(&mut relay, Status::Cancelled), relay.frame(1.0)), (vec![], None));
    }

    #[test]
    fn an_intent_has_the_roles_that_its_name_requires() {
        for (action, landmark, name, roles) in [
            ("pick", None, "__intent_grab_object__", json!({"object": "mug"})),
            ("place", Some("tray"), "__intent_place_object__", json!({"object": "mug", "recipient": "tray"})),
            ("bring", None, "__intent_bring_object__", json!({"object": "mug", "recipient": "__unknown_agent__"})),
            ("go", None, "__intent_move_to__", json!({"goal": "mug"})),
            ("look", None, "look", json!({"object": "mug"})),
            ("cancel", None, "__intent_stop_activity__", json!({})),
        ] {
            let destination = landmark.map(|id: &str| Destination { object: Some(id.into()), ..Default::default() });
            let command = Command { action: action.into(), targets: targets(), destination, ..Default::default() };
            let intent = Intent::new(&command, "map", 0.9, true);
            let mut data: Value = serde_json::from_str(&intent.data).unwrap();
            let other = data.as_object_mut().unwrap().remove("other_data").unwrap();
            assert_eq!((&*intent.intent, data), (name, roles));
            assert_eq!(other["targets"][0]["position"], json!([1.0, 2.0, 3.0]));
        }
    }
}
