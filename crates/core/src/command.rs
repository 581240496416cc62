//! What the resolver concludes, and what it asks the robot to do.

use crate::{Frame, Object, Point, Pose, Seconds, StepKind, Vector};

/// How an utterance came out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    /// Every object of the command is known well enough to act.
    Resolved,
    /// A question was asked.
    Ambiguous,
    /// A named target or landmark is not there.
    NotFound,
    /// The person withdrew something.
    Cancelled,
    /// Noise, chat, a prohibition, or a command that names no object.
    #[default]
    NoReference,
}

/// An object with the probability that it is the one.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The object's id.
    pub id: String,
    /// The probability.
    pub p: f64,
}

/// An object that may be acted on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Target {
    /// Its id.
    pub id: String,
    /// The pose of its centre.
    pub pose: Pose,
    /// Its likeliest label; empty if it has none.
    pub name: String,
    /// Its box's extent along its own axes, if known.
    pub size: Option<Vector>,
}

impl From<&Object> for Target {
    fn from(object: &Object) -> Self {
        Self {
            id: object.id.clone(),
            pose: Pose { position: object.position, orientation: object.orientation },
            name: object.name().to_owned(),
            size: object.size,
        }
    }
}

/// Where a thing should go.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Destination {
    /// The landmark's id, if the place is given by an object.
    pub object: Option<String>,
    /// How the place relates to the landmark, such as `on` or `behind`.
    pub relation: String,
    /// Where the referent's centre should end up, if that can be told.
    pub position: Option<Point>,
}

/// The state machine's distribution after one step.
#[derive(Clone, Debug, PartialEq)]
pub struct StepTrace {
    /// The step's word.
    pub word: String,
    /// The step's type.
    pub kind: StepKind,
    /// The mass left, from 0 to 1: how well anything fits so far.
    pub fit: f64,
    /// Every object with a share of the probability, best first.
    pub distribution: Vec<Candidate>,
}

/// The outcome of one command, or of an utterance that has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Referent {
    /// When the speech arrived.
    pub stamp: Seconds,
    /// The utterance that it follows from.
    pub utterance_id: String,
    /// That utterance's text.
    pub text: String,
    /// Unique across restarts; empty if the utterance has no command.
    pub command_id: String,
    /// Its place among the utterance's referents, from zero.
    pub index: u32,
    /// How many referents the utterance has.
    pub count: u32,
    /// How it came out.
    pub status: Status,
    /// What to do, such as `pick`; empty if the utterance has no command.
    pub action: String,
    /// Empty unless resolved; more than one for a plural.
    pub targets: Vec<Target>,
    /// The probability that the best guess is right.
    pub confidence: f64,
    /// The best guesses, best first, whatever the status.
    pub candidates: Vec<Candidate>,
    /// The best guess at the destination, whatever the status.
    pub destination: Option<Destination>,
    /// The best guess at the frames, whatever the status.
    pub frames: Vec<Frame>,
    /// The reasoning.
    pub steps: Vec<StepTrace>,
    /// The commands that the utterance withdraws.
    pub cancels: Vec<String>,
    /// The origin and unit direction of the pointed ray, if there was one.
    pub ray: Option<(Point, Vector)>,
    /// It must not be acted on after this time.
    pub valid_until: Seconds,
    /// Why it is not resolved, as [`crate::Reason::explained`] puts it; empty if it is.
    pub reason: String,
    /// The words that were passed over.
    pub ignored: Vec<String>,
    /// Who asked; empty if people have no ids, or if that is not known.
    pub person_id: String,
    /// For each gesture during the words, the id of the object that it was aimed at, or an empty one.
    pub pointed_at: Vec<String>,
}

/// Something that may be executed, or, with the action `cancel`, a withdrawal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Command {
    /// When the speech arrived.
    pub stamp: Seconds,
    /// The same as its referent's.
    pub command_id: String,
    /// What to do.
    pub action: String,
    /// What to do it to; none for "go forward".
    pub targets: Vec<Target>,
    /// Where to.
    pub destination: Option<Destination>,
    /// Its frames, grounded.
    pub frames: Vec<Frame>,
    /// The commands to abandon. With the action `cancel`, none means all of them.
    pub cancels: Vec<String>,
    /// It must not be started after this time.
    pub valid_until: Seconds,
    /// The utterance that sent it, which may be the answer to a question.
    pub utterance_id: String,
    /// That utterance's text.
    pub text: String,
    /// Who asked; empty if people have no ids, or if that is not known.
    pub person_id: String,
    /// The probability that it is what was meant.
    pub confidence: f64,
}

/// The robot's report on a command.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CommandResult {
    /// When it finished.
    pub stamp: Seconds,
    /// Which command.
    pub command_id: String,
    /// Whether it was carried out.
    pub done: bool,
    /// Why it was not, in a few words that the robot can say.
    pub reason: String,
}

impl Command {
    /// Whether it withdraws the command with this id.
    pub fn withdraws(&self, command_id: &str) -> bool {
        self.action == "cancel" && self.cancels.is_empty() || self.cancels.iter().any(|id| id == command_id)
    }
}

/// Whether an action leaves every thing where it is.
pub fn moves_nothing(action: &str) -> bool {
    matches!(action, "select" | "find" | "look" | "point")
}
