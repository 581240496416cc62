//! What kind of utterance a sentence is, and what became of each of its words.

use serde::Deserialize;

use crate::{Attributes, Concept, Perspective, TextSpan};

/// What the speaker is doing with an utterance as a whole.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray, strum::EnumString, strum::Display,
)]
#[strum(serialize_all = "snake_case")]
pub enum UtteranceKind {
    /// Asks the robot for a deed, or singles a thing out.
    #[default]
    Request,
    /// Only forbids.
    Prohibition,
    /// Wants the robot to stop: "hang on", "ouch".
    Stop,
    /// Agrees.
    Yes,
    /// Disagrees.
    No,
    /// Asks for information or permission.
    Question,
    /// Tells a fact about a thing.
    Statement,
    /// Anything else, such as talk between people.
    Talk,
}

/// What a word does in a request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::EnumString, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum WordPart {
    /// Says what to do, to what, or where to.
    #[default]
    Core,
    /// Courtesy, a filler or a reason.
    Aside,
    /// How a thing looks, or roughly where it is.
    Look,
    /// Which variety, size, dose, owner or state.
    Variety,
    /// When, or whether.
    When,
    /// Any other demand, such as a purpose, an instrument or a portion.
    Other,
}

/// How a request leans on the command before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum FollowUp {
    /// The same deed with another thing: "the glass too".
    Likewise,
    /// The same command: "try again".
    Again,
    /// The same deed with another thing of the same kind: "same again".
    OneMore,
    /// The same thing, a little further: "a bit more to the left".
    Further,
    /// What was stopped, or what was left after a failure: "continue".
    Resume,
    /// The person has hold of what was brought: "I've got it".
    Taken,
    /// Any of the things that were asked about will do: "you choose".
    AnyOne,
}

/// A question or a courtesy that the robot can answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::Display, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Inquiry {
    /// "What do you see?"
    Sight,
    /// "Where is the cup?"
    Place,
    /// "How many cups are there?"
    Count,
    /// "What are you holding?"
    Load,
    /// "What can you do?"
    Abilities,
    /// "What's this?"
    Identity,
    /// "Is there a banana?"
    Presence,
    /// "What's the biggest thing on the shelf?"
    Which,
    /// "Say that again."
    Repeat,
    /// "Hello."
    Greeting,
    /// The same, from someone who has just come. They are also told what the robot can do.
    Welcome,
    /// "Thank you."
    Thanks,
    /// "Goodbye."
    Farewell,
    /// Words that leave it unclear whether a thing that is held out may be let go.
    Handover,
}

/// One word, or several that are listed together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordAccount {
    /// Where it was said.
    pub span: TextSpan,
    /// Its likeliest part.
    pub part: WordPart,
    /// Whether a clause or a step stands for it.
    pub is_used: bool,
    /// The probability that passing over it leaves the request as it was meant.
    pub harmless: f64,
    /// The probability that it sets a time, a condition or another demand that no step can stand for.
    pub demanding: f64,
}

/// A label that a name or a use may mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Meaning {
    /// The concept of the name's step.
    pub said: Concept,
    /// As the scene has it.
    pub label: String,
    /// Whether it may be acted on. Otherwise it is offered.
    pub is_sure: bool,
    /// Whether it stands in place of the labels that a list of uses has.
    pub overrules: bool,
}

/// What is known of an utterance beside its clauses. The default is a sure request with nothing left over.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Judgement {
    /// Its likeliest kind.
    pub kind: UtteranceKind,
    /// The probability that it is no request.
    pub doubt: f64,
    /// Its words, in order.
    pub words: Vec<WordAccount>,
    /// The "or" of a request that leaves the robot a choice.
    pub choice: Option<TextSpan>,
    /// Whether it breaks off, as "put the cup on the" does.
    pub is_unfinished: bool,
    /// Whether its commands have no verb, so that they may as well answer a question.
    pub is_verbless: bool,
    /// How it leans on the command before, if it does.
    pub follow_up: Option<FollowUp>,
    /// What it asks to be told, if that can be answered. The theme of its first clause is what it asks about.
    pub inquiry: Option<Inquiry>,
    /// What a statement tells of the theme of its first clause.
    pub facts: Attributes,
    /// Whose side it names, if it does nothing else: "mine", "no, your left".
    pub side: Perspective,
    /// Whether its yes may only show that the speaker is listening: "yeah", "right".
    pub is_offhand: bool,
    /// What those of its names may mean that no word list relates to a label.
    pub meanings: Vec<Meaning>,
}

impl WordAccount {
    /// A word that plays `part` and is used, with both probabilities at zero.
    pub fn new(span: TextSpan, part: WordPart) -> Self {
        Self { span, part, is_used: true, ..Self::default() }
    }
}
