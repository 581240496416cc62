//! The words of the word files that inflection treats apart.

use rustc_hash::FxHashSet;

use crate::words::WordFile;

pub(crate) struct Inflection {
    pub function_words: FxHashSet<String>,
    /// The single words of everything that the word files name.
    pub listed: FxHashSet<String>,
}

impl Inflection {
    pub fn new(words: &WordFile) -> Self {
        let lists =
            [&words.synonyms, &words.kinds, &words.loosely, &words.shades, &words.qualities].into_iter().flatten();
        let colors = words.colors.iter().map(|(name, color)| (name, &color.words));
        let shapes = words.shapes.iter().map(|(name, shape)| (name, &shape.words));
        let phrases = lists.chain(colors).chain(shapes).flat_map(|(name, list)| list.iter().chain([name]));
        let phrases = phrases.chain(words.alike.iter().flatten()).chain(&words.always_plural);
        Self {
            function_words: words.function_words.iter().cloned().collect(),
            listed: phrases.flat_map(|phrase| phrase.split(' ')).map(str::to_owned).collect(),
        }
    }
}
