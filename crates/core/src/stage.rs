//! The interface that every stage has.

use std::sync::Arc;

use crate::{
    Body, Buttons, Command, CommandResult, DevicePose, DialogueAct, Identity, Observations, Pointing, PointingFeedback,
    Readings, Referent, Response, SceneGraph, Seconds, Skeleton, SpeakerAnswer, SpeakerQuery, Transform, Utterance,
};

/// Everything that passes between stages, or between them and the outside.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A stage's deadline has come.
    Timeout,
    /// From `/tf` or `/tf_static`.
    Transforms(Vec<Transform>),
    /// From `/vive/head`, `/vive/left_hand` or `/vive/right_hand`.
    DevicePose(DevicePose),
    /// From a controller's `Joy` topic.
    Buttons(Buttons),
    /// `/body`.
    Body(Body),
    /// `/pointing`.
    Pointing(Pointing),
    /// `/pointing_feedback`.
    PointingFeedback(PointingFeedback),
    /// From `/objects`.
    Objects(Observations),
    /// `/scene_graph`.
    SceneGraph(Arc<SceneGraph>),
    /// From `/speech`.
    Speech(Utterance),
    /// From `/speaking`: whether the robot's loudspeaker is playing.
    Speaking(bool),
    /// From `/enable`: whether to listen.
    Enable(bool),
    /// `/readings`.
    Readings(Readings),
    /// From `/command_result`.
    CommandResult(CommandResult),
    /// `/referent`.
    Referent(Box<Referent>),
    /// `/command`.
    Command(Command),
    /// `/dialogue_act`.
    DialogueAct(DialogueAct),
    /// `/response`.
    Response(Response),
    /// For whoever runs the response stage to take to the language model.
    SpeakerQuery(SpeakerQuery),
    /// What they bring back.
    SpeakerAnswer(SpeakerAnswer),
    /// Input that a stage could not use, and why. Whoever runs the stage shows it to the user.
    Problem(String),
    /// From `/skeletons`: everyone in one picture.
    Skeletons(Vec<Skeleton>),
    /// From the topics under `/humans/persons`.
    Identity(Identity),
    /// `/body`, of the person with this id.
    BodyOf(String, Body),
    /// `/pointing`, of the person with this id.
    PointingOf(String, Pointing),
}

impl Event {
    /// The event for a body whose person may have no id.
    pub fn of_body(person_id: &str, body: Body) -> Self {
        if person_id.is_empty() { Self::Body(body) } else { Self::BodyOf(person_id.to_owned(), body) }
    }

    /// The event for gestures whose person may have no id.
    pub fn of_pointing(person_id: &str, pointing: Pointing) -> Self {
        if person_id.is_empty() { Self::Pointing(pointing) } else { Self::PointingOf(person_id.to_owned(), pointing) }
    }

    /// Its body, if it has one, with the person's id or an empty one.
    pub fn body(&self) -> Option<(&str, &Body)> {
        match self {
            Self::Body(body) => Some(("", body)),
            Self::BodyOf(person_id, body) => Some((person_id, body)),
            _ => None,
        }
    }

    /// Its gestures, if it has any, with the person's id or an empty one.
    pub fn pointing(&self) -> Option<(&str, &Pointing)> {
        match self {
            Self::Pointing(pointing) => Some(("", pointing)),
            Self::PointingOf(person_id, pointing) => Some((person_id, pointing)),
            _ => None,
        }
    }
}

/// A state machine with no I/O and no clock.
pub trait Stage {
    /// Takes one event at time `now` and appends what follows from it. Events that it has no use for are ignored.
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>);

    /// When it wants an [`Event::Timeout`], should nothing else arrive first.
    fn deadline(&self) -> Option<Seconds> {
        None
    }
}
