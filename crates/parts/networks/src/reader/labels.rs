//! What the reader can say. `models/talk/README.md` explains each label, and a model's outputs are in their order.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

/// What the speaker is doing with an utterance as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    /// Asks for a deed, or singles a thing or a place out.
    Request,
    /// Takes back the last request, and says what is wanted instead.
    Correction,
    /// Only forbids.
    Prohibition,
    /// Halts the robot, or withdraws the last request.
    Stop,
    /// Agrees.
    Yes,
    /// Disagrees.
    No,
    /// "Try again."
    Again,
    /// "Same again."
    OneMore,
    /// "A bit more."
    Further,
    /// "Carry on."
    Resume,
    /// "What do you see?"
    AskSight,
    /// "What are you holding?"
    AskLoad,
    /// "What can you do?"
    AskAbilities,
    /// "Where is the cup?"
    AskPlace,
    /// "How many cups are there?"
    AskCount,
    /// Any other question to the robot.
    Question,
    /// Teaches a fact about a thing.
    Statement,
    /// Anything else.
    Talk,
}

/// What a word belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Part {
    /// No span: a verb, courtesy, a reason, or what was retracted.
    Aside,
    /// The description of a thing that is acted on.
    Thing,
    /// The verb of a command that has no thing.
    Deed,
    /// What the thing goes into.
    In,
    /// What it goes onto.
    On,
    /// Who or what it is taken to.
    To,
    /// Any other place, direction or distance.
    At,
    /// More about which thing is meant.
    About,
    /// A later time, or a condition.
    When,
    /// Something else that must be obeyed, such as a tool or a grip.
    Demand,
    /// What a statement says of the thing.
    Fact,
    /// The name that a statement gives it.
    Name,
}

/// What is to be done with a thing. All but the last three are named for the documented actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs)]
pub enum Act {
    Bring,
    Pick,
    Place,
    PutBack,
    Push,
    Release,
    Discard,
    PutAway,
    Clean,
    Open,
    Close,
    SwitchOn,
    SwitchOff,
    Turn,
    Touch,
    Reach,
    Point,
    Inspect,
    Look,
    Find,
    Go,
    Follow,
    Select,
    /// What its verb says.
    Other,
    /// What was done with the thing before.
    Same,
    /// Nothing: it is ruled out.
    Not,
}

impl Part {
    /// Whether it says where a thing goes.
    pub fn is_place(self) -> bool {
        matches!(self, Self::In | Self::On | Self::To | Self::At)
    }
}
