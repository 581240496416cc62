//! The network's dimensions and its model file, which training and running share.

use crate::parser::vocabulary::{RELATIONS, TAGS, Vocabulary};

/// The version of the model file's layout.
pub const FORMAT: u32 = 1;
/// Rows in the table that affixes are hashed into: about one for each affix seen more than a few times.
pub const AFFIX_ROWS: usize = 4096;
/// Of a word's state.
pub const WIDTH: usize = 128;
/// Together these let a word see sixteen words either way.
pub const DILATIONS: [usize; 5] = [1, 2, 4, 8, 1];
/// Of the vectors whose product scores an attachment.
pub const ARC_WIDTH: usize = 64;
/// Heads farther off than this share one distance score.
const REACH: usize = 15;
pub(crate) const DISTANCES: usize = 2 * REACH + 1;

/// Which distance score is for `other`, as seen from `word`.
pub fn distance(word: usize, other: usize) -> usize {
    (other + REACH).saturating_sub(word).min(2 * REACH)
}

/// The weights of one linear layer. A matrix is inputs by outputs; a bias has one row.
pub fn linear_shapes(name: &str, inputs: usize, outputs: usize) -> [(String, [usize; 2]); 2] {
    [(format!("{name}.weight"), [inputs, outputs]), (format!("{name}.bias"), [1, outputs])]
}

/// The name and shape of every weight.
pub fn weight_shapes(vocabulary: &Vocabulary) -> Vec<(String, [usize; 2])> {
    let mut shapes = vec![
        ("words.table".to_owned(), [vocabulary.words().len() + 1, WIDTH / 2]),
        ("affixes.table".to_owned(), [AFFIX_ROWS, WIDTH / 2]),
    ];
    let mut linear = |name: &str, inputs: usize, outputs: usize| shapes.extend(linear_shapes(name, inputs, outputs));
    for layer in 0..DILATIONS.len() {
        linear(&format!("layer{layer}"), 3 * WIDTH, WIDTH);
    }
    linear("tags", WIDTH, TAGS.len());
    linear("dependent", WIDTH, ARC_WIDTH);
    linear("head", WIDTH, ARC_WIDTH);
    linear("dependent_distance", WIDTH, DISTANCES);
    linear("head_distance", WIDTH, DISTANCES);
    linear("pair", 2 * WIDTH, WIDTH);
    linear("relations", WIDTH, RELATIONS.len());
    shapes
}
