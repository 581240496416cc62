//! Speech, and its readings as trees of reasoning steps.

use std::ops::Range;

use crate::{Concept, Judgement, Utterance};

/// A stretch of an utterance's text, in UTF-8 bytes.
pub type TextSpan = Range<usize>;

/// The few best readings of one utterance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readings {
    /// Names this utterance in everything that follows from it.
    pub utterance_id: String,
    /// What was heard.
    pub utterance: Utterance,
    /// The scene revision whose names were known when it was read.
    pub scene_revision: u64,
    /// Best first; none if the utterance was refused.
    pub readings: Vec<Reading>,
    /// Why the utterance was refused, such as for its length.
    pub refusal: Option<String>,
}

/// One way to understand an utterance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// The log probability of its attachments.
    pub score: f64,
    /// The share of the words that matter which it makes use of, from 0 to 1.
    pub coverage: f64,
    /// What the speaker is doing, in order.
    pub clauses: Vec<Clause>,
    /// Every description in it. Clauses and steps refer to these by index, and never in a cycle.
    pub phrases: Vec<Phrase>,
    /// Words taken for others that sound like them, where the speaker may well have meant what was heard.
    pub guesses: Vec<TextSpan>,
    /// What kind of utterance it is, and what became of each word.
    pub judgement: Judgement,
}

/// What a clause does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Intent {
    /// Asks for an action, or indicates a thing.
    #[default]
    Command,
    /// Forbids an action.
    Prohibition,
    /// Withdraws what was said before.
    Cancel,
    /// Agrees.
    Yes,
    /// Disagrees.
    No,
    /// Mentions a thing and asks for nothing that was understood.
    Remark,
}

/// One thing that the speaker asks for, forbids or answers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clause {
    /// What it does.
    pub intent: Intent,
    /// The action, such as `pick`, `place` or `select`.
    pub action: String,
    /// Its words.
    pub span: TextSpan,
    /// The phrase for the thing acted on.
    pub theme: Option<usize>,
    /// The phrase whose steps describe where that should go.
    pub destination: Option<usize>,
    /// Its semantic frames, with no entities filled in.
    pub frames: Vec<Frame>,
}

/// How many things a phrase is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Quantifier {
    /// One particular thing, or with a count that many.
    #[default]
    The,
    /// Any one that fits.
    Any,
    /// Several together.
    Several,
    /// Every one that fits.
    All,
}

/// A description of a thing, of several things or of a place.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase {
    /// Its words, without the phrases attached to it and without its determiner.
    pub span: TextSpan,
    /// How many things it is about.
    pub quantifier: Quantifier,
    /// The number said, as in "the two cups".
    pub count: Option<u32>,
    /// What narrows it down, in the order of reasoning.
    pub steps: Vec<Step>,
}

/// The type of a reasoning step, which says what its concept is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum StepKind {
    /// A noun; empty for "thing" or "one".
    #[default]
    Name,
    /// A colour.
    Color,
    /// A shape.
    Shape,
    /// A size, such as `large` or `tall`.
    Size,
    /// Another property, such as `alone` or `wooden`.
    Property,
    /// "This" or "that": takes a gesture.
    Demonstrative,
    /// A relation to the landmarks.
    Relation,
    /// A part of the table, the room or the landmark, such as `back left corner`.
    Region,
    /// A place in an order, such as `nearest` to the landmark; `amount` is the rank.
    Rank,
    /// Things taken together as a `row`, `stack` or `group`.
    Group,
    /// One of the things that the landmark describes.
    Member,
    /// A party to the scene: `speaker`, `robot` or `surface`.
    Anchor,
    /// Something mentioned before: `it` or `other`.
    Anaphor,
    /// A move in a direction by `amount`.
    Offset,
    /// Says from where the scene is seen, as in "facing the window".
    Facing,
}

/// Whose left and right.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::Display,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Perspective {
    /// Nobody's was named.
    #[default]
    Unstated,
    /// "My".
    Speaker,
    /// "Your".
    Robot,
}

/// One reasoning step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    /// The word as it is shown.
    pub word: String,
    /// Where it was said.
    pub span: TextSpan,
    /// Its type.
    pub kind: StepKind,
    /// What it means, in terms that are the same for every language.
    pub concept: Concept,
    /// The phrases that it is relative to.
    pub landmarks: Vec<usize>,
    /// Whether it must not hold.
    pub negated: bool,
    /// Whose left and right it means.
    pub perspective: Perspective,
    /// A rank, or a distance in `unit`.
    pub amount: Option<f64>,
    /// What a distance is counted in.
    pub unit: Option<Unit>,
    /// A narrower sense of its kind.
    pub qualifier: Option<Qualifier>,
}

/// What a distance is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Unit {
    /// Metres.
    Metre,
    /// Steps of the surface's grid, or widths of a thing.
    Cell,
    /// Things, as in "two blocks behind the cup".
    Object,
}

/// A narrower sense of a step's kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Qualifier {
    /// A property that a label must bear exactly, such as "10 mm" or "M8".
    Marking,
    /// A property that says whose a thing is.
    Owner,
    /// A region that is said to be of the whole table or room.
    Whole,
    /// A demonstrative for the speaker's own place.
    Here,
}

/// A semantic frame, such as `Bringing`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// Its name.
    pub name: String,
    /// Its filled roles.
    pub elements: Vec<FrameElement>,
}

/// One role of a frame and what fills it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrameElement {
    /// The role, such as `Theme`.
    pub role: String,
    /// Its span of the utterance, preposition included.
    pub text: String,
    /// The phrase of the reading that describes the filler.
    pub phrase: Option<usize>,
    /// The filler's id, once grounded.
    pub entity: Option<String>,
}

impl Clause {
    /// Makes "the red one, please" only single its theme out, where it would have it brought to the speaker.
    pub fn make_answer(&mut self, phrases: &[Phrase]) {
        if matches!(self.action.as_str(), "bring" | "pick")
            && self.destination.is_none_or(|goal| phrases[goal].span.is_empty())
        {
            (self.action, self.destination) = ("select".into(), None);
        }
    }
}

impl Step {
    /// Whether it has this qualifier.
    pub fn is(&self, qualifier: Qualifier) -> bool {
        self.qualifier == Some(qualifier)
    }

    /// Whether it is a relation with one of these concepts.
    pub fn relates(&self, concepts: &[Concept]) -> bool {
        self.kind == StepKind::Relation && concepts.contains(&self.concept)
    }

    /// Whether it says which way to move, but neither how far nor to what.
    pub fn is_direction(&self) -> bool {
        let is_side =
            matches!(self.concept, Concept::Left | Concept::Right | Concept::Back | Concept::Front | Concept::Far);
        self.amount.is_none()
            && self.landmarks.is_empty()
            && (self.kind == StepKind::Offset || self.kind == StepKind::Region && is_side)
    }

    /// Gives it a distance.
    pub fn measure(&mut self, amount: Option<f64>, unit: Option<Unit>) {
        (self.amount, self.unit, self.qualifier) = (amount, unit, None);
    }

    /// The name of its unit or its qualifier, which share one field in messages and JSON.
    pub fn unit_name(&self) -> &'static str {
        self.unit.map(Into::into).or(self.qualifier.map(Into::into)).unwrap_or_default()
    }
}

impl Reading {
    /// The steps of a phrase and of all that it depends on, in the order in which they are run.
    pub fn steps_of(&self, phrase: usize) -> Vec<&Step> {
        let mut steps = Vec::new();
        for step in self.phrases.get(phrase).map_or(&[][..], |phrase| &phrase.steps) {
            steps.extend(step.landmarks.iter().flat_map(|&landmark| self.steps_of(landmark)));
            steps.push(step);
        }
        steps
    }
}
