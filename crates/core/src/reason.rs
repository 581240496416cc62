//! Why an answer is not `resolved`.

use strum::EnumMessage;

/// It displays as its code. The text beside each is the sentence that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display, EnumMessage, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// It was not listened to.
    NotHeard,
    /// It is past a limit, or in a language that is not set up.
    Unreadable,
    /// It asks nothing of the robot.
    NotARequest,
    /// It is a question, and asks for no deed.
    Question,
    /// It told a fact, which is remembered.
    Remembered,
    /// It forbids something.
    Prohibition,
    /// The person withdrew something.
    Cancelled,
    /// The sentence breaks off.
    Unfinished,
    /// It may not be a request to the robot.
    MaybeNotARequest,
    /// It is for later, or on a condition.
    NotNow,
    /// Some words were not understood.
    NotUnderstood,
    /// The scene cannot confirm some words.
    Unchecked,
    /// It leaves a choice.
    Choice,
    /// It may mean more things than were meant.
    TooMany,
    /// It rests on a guess at what was said.
    Guessed,
    /// The settings call for a yes.
    NeedsConsent,
    /// It is not clear enough which thing is meant.
    WhichThing,
    /// It is not clear enough where to.
    WhichPlace,
    /// It does not say how far.
    NoDistance,
    /// Nothing in the scene fits.
    NotFound,
    /// A command before it has not gone out.
    Waiting,
    /// The robot has not declared this action.
    Unable,
    /// The settings refuse it.
    Refused,
    /// The command went out, and names no object.
    NoObject,
    /// A source of objects has stopped, so the robot cannot see.
    CannotSee,
    /// It depends on who spoke, and that is not known.
    WhoSpoke,
    /// The robot has reported that it failed.
    Failed,
    /// No command is left to go on with.
    NothingLeft,
    /// It would take too long to work out among so many things.
    TooComplex,
    /// The robot touches no person or animal, and puts nothing on one.
    Living,
    /// The thing cannot rest there.
    NoRoom,
    /// It depends on whose left and right are meant.
    WhoseSide,
    /// A colour was named, and the thing's is not known.
    NoColors,
    /// The answer to a question was late, or was no clear yes.
    UnclearAnswer,
    /// The thing will be held out until the person says that they have it.
    HeldOut,
}

impl Reason {
    /// The code and the sentence, with the speaker's `words` if there are any at issue:
    /// `not_now: It is for later, or on a condition ("after lunch").`
    pub fn explained(self, words: &str) -> String {
        let sentence = self.get_documentation().unwrap_or_default();
        match words {
            "" => format!("{self}: {sentence}"),
            _ => format!("{self}: {} (\"{words}\").", sentence.trim_end_matches('.')),
        }
    }
}
