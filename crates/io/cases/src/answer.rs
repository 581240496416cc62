//! All that came of one utterance, as `--json` prints it.

use ostend_core::{Candidate, Destination, Frame, Point, Referent, Response, Seconds, Status, StepTrace};
use serde::{Serialize, Serializer};

use crate::{Element, LabelledFrame};

/// How many objects a step lists: enough to see what it did, in a scene of any size.
const TOP_PER_STEP: usize = 5;

/// The answer to one utterance. Other programs rely on these fields: add to them, but rename none.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Answer {
    /// The case's id, or the recording's or scene file's name.
    pub case: String,
    /// Its place in the dialogue, from zero.
    pub turn: usize,
    /// When the speech arrived.
    pub stamp: Seconds,
    /// The words.
    pub text: String,
    /// How the first command that names an object came out.
    #[serde(serialize_with = "status_name")]
    pub status: Status,
    /// Why, as a code, a colon and a sentence; `None` if resolved.
    pub reason: Option<String>,
    /// The words that were passed over.
    pub ignored: Vec<String>,
    /// That command's action.
    pub action: Option<String>,
    /// Its object; `None` unless resolved.
    pub referent: Option<String>,
    /// The probability that the best guess is right.
    pub confidence: f64,
    /// The best guesses, best first.
    pub candidates: Vec<Guess>,
    /// Where that object should go.
    pub destination: Option<AnswerDestination>,
    /// Every command, in order.
    pub commands: Vec<AnswerCommand>,
    /// The ids of the commands withdrawn.
    pub cancels: Vec<String>,
    /// Every frame of the utterance, in order.
    pub frames: Vec<LabelledFrame>,
    /// The reasoning of every command.
    pub steps: Vec<AnswerStep>,
    /// What the robot says; empty for silence.
    pub say: String,
    /// The id of the object that it points at.
    pub point_at: Option<String>,
}

/// An object with the probability that it is the one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Guess {
    /// The object's id.
    pub id: String,
    /// The probability.
    pub p: f64,
}

/// Where a thing should go.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct AnswerDestination {
    /// The landmark's id.
    pub object: Option<String>,
    /// How the place relates to the landmark.
    pub relation: String,
    /// Where the referent's centre should end up.
    pub position: Option<Point>,
}

/// One command of an utterance.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AnswerCommand {
    /// What `cancels` calls it.
    pub id: String,
    /// How it came out.
    #[serde(serialize_with = "status_name")]
    pub status: Status,
    /// What to do.
    pub action: String,
    /// What to do it to; empty unless resolved.
    pub referents: Vec<String>,
    /// Where to.
    pub destination: Option<AnswerDestination>,
}

/// One reasoning step.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AnswerStep {
    /// Its word.
    pub word: String,
    /// Its type.
    #[serde(rename = "type")]
    pub kind: &'static str,
    /// How well anything fits so far, from 0 to 1.
    pub fit: f64,
    /// The likeliest objects after it.
    pub top: Vec<Guess>,
}

fn status_name<S: Serializer>(status: &Status, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(status.into())
}

impl Answer {
    /// Sums up one utterance's referents and the response to it.
    pub fn new(case: &str, turn: usize, referents: &[Referent], response: &Response) -> Self {
        let names_object = |referent: &Referent| !matches!(referent.status, Status::NoReference | Status::Cancelled);
        let leading = referents.iter().position(names_object);
        let leading = leading.or(referents.iter().position(|referent| referent.status == Status::Cancelled));
        let from_leading = &referents[leading.unwrap_or(0)..];
        let nothing = Referent::default();
        let first = from_leading.first().unwrap_or(&nothing);

        // In "pick up X and put it on Y", the second command says where X goes.
        let same_object = from_leading.iter().filter(|referent| best_guess(referent) == best_guess(first));
        let destination = same_object.filter_map(|referent| referent.destination.as_ref()).next();
        let is_command = |referent: &&Referent| !referent.command_id.is_empty() && referent.status != Status::Cancelled;
        Self {
            case: case.to_owned(),
            turn,
            stamp: response.stamp,
            text: first.text.clone(),
            status: first.status,
            reason: Some(first.reason.clone()).filter(|reason| !reason.is_empty()),
            ignored: ignored(referents),
            action: Some(first.action.clone()).filter(|action| !action.is_empty()),
            referent: targets(first).next(),
            confidence: first.confidence,
            candidates: first.candidates.iter().map(Guess::from).collect(),
            destination: destination.map(AnswerDestination::from),
            commands: referents.iter().filter(is_command).map(AnswerCommand::from).collect(),
            cancels: referents.iter().flat_map(|referent| referent.cancels.clone()).collect(),
            frames: frames(referents),
            steps: referents.iter().flat_map(|referent| &referent.steps).map(AnswerStep::from).collect(),
            say: response.text.clone(),
            point_at: response.point_at.as_ref().map(|(id, _)| id.clone()),
        }
    }
}

/// "Take the cup and the plate" is two commands, each with the frame, but it is said only once.
fn frames(referents: &[Referent]) -> Vec<LabelledFrame> {
    let mut frames: Vec<_> =
        referents.iter().flat_map(|referent| referent.frames.iter().map(|frame| (frame, &referent.text))).collect();
    frames.dedup_by(|(later, said), (earlier, _)| {
        let texts = |frame: &Frame| frame.elements.iter().map(|element| element.text.clone()).collect::<Vec<_>>();
        later.name == earlier.name
            && texts(later) == texts(earlier)
            && texts(later).iter().any(|text| said.matches(text).count() == 1)
    });
    frames.into_iter().map(|(frame, _)| frame.into()).collect()
}

/// Each command lists the words that none of them used.
fn ignored(referents: &[Referent]) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for referent in referents {
        let new: Vec<String> = referent.ignored.iter().filter(|word| !words.contains(word)).cloned().collect();
        words.extend(new);
    }
    words
}

/// The ids that may be acted on.
fn targets(referent: &Referent) -> impl Iterator<Item = String> {
    referent.targets.iter().filter(|_| referent.status == Status::Resolved).map(|target| target.id.clone())
}

fn best_guess(referent: &Referent) -> Option<&String> {
    referent.targets.first().map(|target| &target.id).or(referent.candidates.first().map(|candidate| &candidate.id))
}

impl From<&Candidate> for Guess {
    fn from(candidate: &Candidate) -> Self {
        Self { id: candidate.id.clone(), p: candidate.p }
    }
}

impl From<&Destination> for AnswerDestination {
    fn from(Destination { object, relation, position }: &Destination) -> Self {
        Self { object: object.clone(), relation: relation.clone(), position: *position }
    }
}

impl From<&Referent> for AnswerCommand {
    fn from(referent: &Referent) -> Self {
        Self {
            id: referent.command_id.clone(),
            status: referent.status,
            action: referent.action.clone(),
            referents: targets(referent).collect(),
            destination: referent.destination.as_ref().map(AnswerDestination::from),
        }
    }
}

impl From<&StepTrace> for AnswerStep {
    fn from(step: &StepTrace) -> Self {
        let top = step.distribution.iter().take(TOP_PER_STEP).map(Guess::from).collect();
        Self { word: step.word.clone(), kind: step.kind.into(), fit: step.fit, top }
    }
}

impl From<&Frame> for LabelledFrame {
    fn from(frame: &Frame) -> Self {
        let elements = frame.elements.iter().cloned();
        let elements = elements.map(|element| Element {
            role: element.role,
            text: element.text,
            entity: element.entity,
            ..Element::default()
        });
        Self { name: frame.name.clone(), elements: elements.collect(), trigger: None }
    }
}
