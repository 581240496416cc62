//! What a word can be.

use ostend_core::Concept;
use serde::Deserialize;

/// A word with a part in the grammar and no content of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Function {
    The,
    Any,
    All,
    This,
    These,
    Other,
    One,
    Ones,
    It,
    Them,
    There,
    ThereIs,
    Is,
    Which,
    With,
    Without,
    Of,
    Possessive,
    Than,
    And,
    Or,
    Before,
    After,
    But,
    Then,
    Not,
    Facing,
    StandingAt,
    BackTo,
    SeatedOn,
    Entering,
    Viewpoint,
    Limb,
    Cancel,
    Yes,
    No,
    Filler,
    Likewise,
    Again,
    More,
    Bit,
    Both,
    Call,
    Stay,
    Until,
    Leaving,
    Gap,
    Width,
    Half,
    Apart,
    Logo,
    Either,
}

/// A word's class. Its concept goes beside it.
///
/// Role models and judges have learned weights for these names, and for those of [`Function`], so a test pins them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
pub(crate) enum Class {
    #[strum(to_string = "Function({0})")]
    Function(Function),
    Verb,
    Past,
    Relation,
    Side,
    Extreme,
    Rank,
    Size,
    Property,
    Group,
    Anchor,
    Owner,
    Viewpoint,
    Heading,
    Number,
    Ordinal,
    Unit,
    /// A number, measure or code that a label must bear.
    Marking,
    /// "Something to cut with".
    Purpose,
    Color,
    Shape,
    /// `is_thing` is false for "way" or "time", which name nothing that could be in a scene.
    #[strum(to_string = "Noun {{ plural: {plural}, is_thing: {is_thing} }}")]
    Noun {
        plural: bool,
        is_thing: bool,
    },
    /// An adjective that no word file lists.
    Adjective,
    /// A verb that no word file lists.
    OtherVerb,
    Comma,
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sense {
    pub class: Class,
    pub concept: Concept,
}

impl Class {
    /// The parser's tags that speak for this class where a word has several.
    pub fn tags(self) -> &'static [&'static str] {
        match self {
            Self::Verb
            | Self::Past
            | Self::OtherVerb
            | Self::Function(Function::With | Function::Facing | Function::StandingAt) => &["VERB"],
            Self::Relation | Self::Function(Function::Of) => &["ADP", "SCONJ"],
            Self::Side => &["ADJ", "NOUN", "ADV"],
            Self::Extreme | Self::Rank | Self::Size | Self::Property | Self::Color | Self::Shape | Self::Adjective => {
                &["ADJ"]
            }
            Self::Group | Self::Anchor | Self::Unit | Self::Noun { .. } | Self::Function(Function::Limb) => {
                &["NOUN", "PROPN"]
            }
            Self::Function(Function::Filler | Function::Then | Function::Bit) | Self::Heading => {
                &["ADV", "AUX", "INTJ"]
            }
            _ => &[],
        }
    }

    /// Whether it can only come at the start of a noun phrase.
    pub fn is_determiner(self) -> bool {
        use Function::{All, Any, The, These, This};
        matches!(self, Self::Owner | Self::Function(The | Any | All | This | These))
    }

    /// Whether it describes a noun that is still to come.
    pub fn is_attribute(self) -> bool {
        use Class::*;
        matches!(self, Color | Shape | Size | Adjective | Ordinal | Extreme | Marking | Function(self::Function::Other))
    }

    /// Whether it is a verb that can ask for something, listed or not.
    pub fn is_verb(self) -> bool {
        matches!(self, Self::Verb | Self::OtherVerb)
    }

    /// Whether it is "it" or "them".
    pub fn is_pronoun(self) -> bool {
        matches!(self, Self::Function(Function::It | Function::Them))
    }

    /// Whether the grammar reads on as if it were not there.
    pub fn is_filler(self) -> bool {
        matches!(
            self,
            Self::Function(Function::Filler | Function::Likewise | Function::Again | Function::More | Function::Bit)
        )
    }

    /// Whether it only joins, orders or answers, so that nothing is lost where no step stands for it.
    pub fn only_connects(self) -> bool {
        use Function::*;
        match self {
            Self::Function(function) => matches!(
                function,
                The | Any
                    | And
                    | Or
                    | But
                    | Then
                    | Before
                    | After
                    | Is
                    | ThereIs
                    | Which
                    | Of
                    | Possessive
                    | Yes
                    | No
                    | Cancel
                    | Stay
                    | Viewpoint
            ),
            class => matches!(class, Self::Comma | Self::Owner | Self::Viewpoint),
        }
    }

    /// Whether a verb's object can end in it.
    pub fn ends_object(self) -> bool {
        use Function::{It, Them, These, This};
        self.is_head() || matches!(self, Self::Marking | Self::Function(It | Them | This | These))
    }

    /// Whether it can be the head of a noun phrase about things.
    pub fn is_head(self) -> bool {
        matches!(self, Self::Noun { .. } | Self::Group | Self::Function(Function::One | Function::Ones))
    }
}

impl Sense {
    pub fn is_thing(&self) -> bool {
        matches!(self.class, Class::Noun { is_thing: true, .. })
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::words::grammar::Takes;

    #[test]
    fn the_names_that_stored_models_know_are_kept() {
        let known = "The Any All This These Other One Ones It Them There ThereIs Is Which With Without Of Possessive \
            Than And Or Before After But Then Not Facing StandingAt BackTo SeatedOn Entering Viewpoint Limb \
            Cancel Yes No Filler Likewise Again More Bit Both Call Stay Until Leaving Gap Width Half Apart \
            Logo Either \
            Verb Past Relation Side Extreme Rank Size Property Group Anchor Owner Viewpoint Heading Number Ordinal Unit \
            Marking Purpose Color Shape Adjective OtherVerb Comma Unknown ThemeOnly Destination Search Forbid";
        let names = [Function::VARIANTS, Class::VARIANTS, Takes::VARIANTS].concat();
        known.split(' ').for_each(|name| assert!(names.contains(&name), "{name}"));
        assert_eq!(Class::Function(Function::ThereIs).to_string(), "Function(ThereIs)");
        assert_eq!(Class::Noun { plural: false, is_thing: true }.to_string(), "Noun { plural: false, is_thing: true }");
    }
}
