//! The interface that every stage has.

use std::sync::Arc;

use crate::{
    Body, Buttons, CameraMessage, Command, CommandResult, DevicePose, DialogueAct, Forearm, Identity, Observations,
    Pointing, PointingFeedback, Readings, Referent, Response, SceneGraph, Seconds, Skeleton, SpeakerAnswer,
    SpeakerQuery, Transform, Utterance,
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
    /// `/body`, with the person's id, which may be empty.
    Body(String, Body),
    /// `/pointing`, likewise.
    Pointing(String, Pointing),
    /// `/pointing_feedback`.
    PointingFeedback(PointingFeedback),
    /// From `/objects` or `/sightings`.
    Objects(Observations),
    /// From a depth camera's topics.
    Camera(Arc<CameraMessage>),
    /// `/forearm`.
    Forearm(Forearm),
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
