//! The network's input, dimensions and model file, which training and running share.

use ostend_core::{UtteranceKind, WordPart};
use ostend_parser::Vocabulary;
use ostend_parser::shape::{AFFIX_ROWS, DILATIONS, linear_shapes};
use strum::VariantArray;

/// The version of the model file's layout.
pub const FORMAT: u32 = 1;
/// Of a word's state.
pub const WIDTH: usize = 64;
/// Of a word's vector in the lexicon.
pub const VECTOR_WIDTH: usize = 128;
/// In the order of their outputs.
pub const KINDS: &[UtteranceKind] = UtteranceKind::VARIANTS;
/// In the order of their outputs.
pub const PARTS: &[WordPart] = WordPart::VARIANTS;
/// The last cue of a word for a thing, in the singular and the plural.
pub const THING: [&str; 2] = ["#thing", "#things"];
/// The same where the scene has such a thing.
pub const HERE: [&str; 2] = ["#here", "#here_plural"];
/// That of a word which no dictionary has.
pub const STRANGE: &str = "#strange";

/// What the network is told of one word.
#[derive(Clone, Debug)]
pub struct Word {
    /// In lower case.
    pub form: String,
    /// What the parser, the grammar and the lexicon make of it. They share the forms' table, so each starts with `#`.
    pub cues: [String; 3],
    /// The lexicon's vector for its meaning, which is what tells of words that training never had.
    pub vector: Option<[f32; VECTOR_WIDTH]>,
}

/// The name and shape of every weight.
pub fn weight_shapes(vocabulary: &Vocabulary) -> Vec<(String, [usize; 2])> {
    let tables = [("words.table", vocabulary.words().len() + 1), ("affixes.table", AFFIX_ROWS)];
    let mut shapes = tables.map(|(name, rows)| (name.to_owned(), [rows, WIDTH])).to_vec();
    shapes.extend(linear_shapes("vector", VECTOR_WIDTH, WIDTH));
    shapes.extend((0..DILATIONS.len()).flat_map(|layer| linear_shapes(&format!("layer{layer}"), 3 * WIDTH, WIDTH)));
    shapes.extend(linear_shapes("parts", WIDTH, PARTS.len()));
    shapes.extend(linear_shapes("evidence", WIDTH, WIDTH));
    shapes.extend(linear_shapes("kinds", WIDTH, KINDS.len()));
    shapes
}
