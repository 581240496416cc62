//! The six stages, and the topics that connect them.

use ostend_wire::Topic;

/// One of the stages. It displays as its node's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum StageKind {
    /// Checks poses and brings them into the world frame.
    Vive,
    /// Finds gestures.
    Pointing,
    /// Keeps the scene graph.
    Scene,
    /// Parses speech.
    Language,
    /// Finds the object meant.
    Resolver,
    /// Chooses the robot's words and gesture.
    Response,
}

impl StageKind {
    /// Every stage, each after those that it reads from.
    pub const ALL: &[Self] = &[Self::Vive, Self::Pointing, Self::Scene, Self::Language, Self::Resolver, Self::Response];

    /// The topics that it needs.
    pub fn reads(self) -> &'static [Topic] {
        use Topic::*;
        match self {
            Self::Vive => &[TfStatic, Tf, Head, LeftHand, RightHand, Joy, LeftJoy, RightJoy, Skeletons, Forearm],
            Self::Pointing => &[Body, Forearm, PointingFeedback],
            Self::Scene => &[TfStatic, Tf, Objects, Sightings, Command, CommandResult],
            Self::Language => &[SceneDetails, SceneGraph, Response, Speaking, Enable, Speech],
            Self::Resolver => {
                &[Body, Pointing, SceneDetails, SceneGraph, CommandResult, Enable, Persons, JudgedReadings]
            }
            Self::Response => &[SceneDetails, SceneGraph, DialogueAct],
        }
    }

    /// The topics that it publishes.
    pub fn writes(self) -> &'static [Topic] {
        use Topic::*;
        match self {
            Self::Vive => &[Body],
            Self::Pointing => &[Pointing],
            Self::Scene => &[SceneDetails, SceneGraph],
            Self::Language => &[Readings, JudgedReadings],
            Self::Resolver => &[Referent, Command, DialogueAct, PointingFeedback],
            Self::Response => &[Response, Say, PointAt],
        }
    }
}
