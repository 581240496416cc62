//! What the model is told of each word.

/// What is known of one word.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Word {
    /// In lower case.
    pub form: String,
    /// Its part in the grammar.
    pub part: Part,
    /// Its class in the grammar, by any stable name.
    pub class: String,
    /// Its concept in the grammar, or for a noun the kind of thing.
    pub sense: String,
    /// Whether it goes on from the word before as one term, like "up" in "pick up".
    pub continues: bool,
    /// The parser's tag.
    pub tag: &'static str,
    /// The word that it most likely depends on.
    pub head: Option<usize>,
    /// What the map says of the thing that it names.
    pub whereabouts: Whereabouts,
    /// Whether things can be put in what it names.
    pub is_container: bool,
    /// For a verb, the kinds of deed that it may ask for, by any stable names.
    pub deeds: Vec<&'static str>,
    /// For a verb, the nature of its object, by any stable name.
    pub object: &'static str,
}

/// The parts by which a sentence is measured out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    /// Begins a clause.
    Verb,
    /// Begins a modifier.
    Preposition,
    /// A noun or a pronoun.
    Noun,
    /// Anything else.
    #[default]
    Other,
}

/// Where the map has a thing, against the thing named before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Whereabouts {
    /// One of the two is not on the map.
    #[default]
    Unknown,
    /// They are together.
    Near,
    /// They are apart.
    Far,
}
