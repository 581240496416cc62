//! All that the lexicon can measure of a name and a label, for a model that learns which names people use.

/// How a name that was said stands to a label, both in English.
#[derive(Debug, Default)]
pub struct Likeness {
    /// The name, in base form.
    pub said: String,
    /// The label, in base form.
    pub label: String,
    /// One for each of [`Likeness::MEASURES`], about 0 to 1.
    pub measures: [f64; Self::MEASURES.len()],
    /// Whether the two are varieties of one thing that rule each other out, or a word file says that nobody says so.
    pub is_contrary: bool,
    /// Whether the name is the label's first part: "salt" of a salt shaker.
    pub is_in_label: bool,
    /// Whether the name, or a synonym of it, is a part of the label: "tub" of a bathtub basin.
    pub shares_word: bool,
    /// Whether the dictionary lacks either of them, and so cannot say that they are different things.
    pub is_jargon: bool,
    /// Whether the name has a common physical sense.
    pub is_thing: bool,
    /// Whether it is of something that packages hold.
    pub is_contents: bool,
    /// Where the name is of a package with its contents, the one of the two that the label is.
    pub half: Option<Half>,
}

/// A half of a name such as "glass of water".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    /// The glass.
    Package,
    /// The water.
    Contents,
}

impl Likeness {
    /// What is measured.
    pub const MEASURES: [&str; 20] = [
        "fit",
        "is_kind",
        "fit_of_heads",
        "fit_to_modifier",
        "fit_of_modifier",
        "spelled_within",
        "contrary",
        "cosine",
        "cosine_of_heads",
        "cosine_past_neighbours",
        "kinship",
        "said_unknown",
        "said_compound",
        "said_contents",
        "said_furniture",
        "label_compound",
        "label_container",
        "label_furniture",
        "holds_what_is_said",
        "part_of_label",
    ];
}
