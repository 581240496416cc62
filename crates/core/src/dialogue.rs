//! What the resolver wants said, and the words and gesture chosen for it.

use crate::{Candidate, Destination, Inquiry, Invalid, Point, Reason, Seconds, Viewpoint};

/// What the robot's turn is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum ActKind {
    /// Says that it understood.
    Confirm,
    /// Asks which of the candidates is meant.
    AskWhich,
    /// Asks whether the first candidate is meant.
    AskWhether,
    /// Asks where the thing should go.
    AskWhere,
    /// Asks whether to carry out a command that it has understood.
    AskConfirm,
    /// Says that the command is one that it is set to refuse.
    Decline,
    /// Says that nothing fits.
    NotFound,
    /// Says that it will not, or no longer, do something.
    Withdraw,
    /// Says that the utterance is past a limit.
    Refuse,
    /// Says nothing.
    #[default]
    Silence,
}

/// The resolver's decision on what to say. There is one for every utterance, and one for a command that fails.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DialogueAct {
    /// When the speech arrived.
    pub stamp: Seconds,
    /// The utterance that it answers; empty if it tells of a failure.
    pub utterance_id: String,
    /// The command that it is about, if any.
    pub command_id: String,
    /// The scene revision that its ids belong to.
    pub scene_revision: u64,
    /// The language to answer in; `None` means the configured one.
    pub language: Option<String>,
    /// What it is for.
    pub kind: ActKind,
    /// The command's action.
    pub action: String,
    /// The speaker's own words for the thing at issue, such as `red block`; empty if they named none.
    pub about: String,
    /// The objects at issue, best first.
    pub candidates: Vec<Candidate>,
    /// The command's destination.
    pub destination: Option<Destination>,
    /// Where the speaker stood.
    pub speaker: Option<Viewpoint>,
    /// The command's objects that are already settled.
    pub object_ids: Vec<String>,
    /// The object and action of each earlier command, oldest first, as grounding takes them.
    pub history: Vec<(String, String)>,
    /// Why it asks, declines or refuses, where that changes the wording. `about` then has the words at issue.
    pub reason: Option<Reason>,
    /// The question that it answers. For [`Inquiry::Abilities`] and a welcome, `about` has the actions.
    pub inquiry: Option<Inquiry>,
    /// Whom it is for, if that is known.
    pub person_id: String,
}

/// The face that goes with a response.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Expression {
    /// None in particular.
    #[default]
    Neutral,
    /// On understanding.
    Pleased,
    /// With a question, or when nothing fits.
    Confused,
}

/// The means by which an object is referred to.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::EnumString, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Modality {
    /// Words alone.
    Speech,
    /// A gesture alone.
    Pointing,
    /// Words with a gesture.
    Both,
}

/// What the robot says and shows. There is one for every dialogue act.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Response {
    /// When the speech arrived.
    pub stamp: Seconds,
    /// The utterance that it answers; empty if it tells of a failure.
    pub utterance_id: String,
    /// The words; empty for silence.
    pub text: String,
    /// The id and centre of the object to point at. This is for showing, never a grasp goal.
    pub point_at: Option<(String, Point)>,
    /// Where to look.
    pub gaze: Option<Point>,
    /// The face.
    pub expression: Expression,
    /// The command that it is about, if any.
    pub command_id: String,
    /// Whom it is for, if that is known.
    pub person_id: String,
}

/// A prompt for the language model that is set as the speaker. It never leaves the process as a message.
#[derive(Clone, Debug, PartialEq)]
pub struct SpeakerQuery {
    /// Its answer carries the same.
    pub id: u64,
    /// The whole prompt.
    pub prompt: String,
}

/// What came of a query.
#[derive(Clone, Debug, PartialEq)]
pub struct SpeakerAnswer {
    /// The query's.
    pub id: u64,
    /// The model's text, unchecked, or what went wrong.
    pub text: Result<String, Invalid>,
}
