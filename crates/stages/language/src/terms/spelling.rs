//! Repairs slips of the finger.

use super::Lookup;
use crate::tokens::Token;

impl Lookup<'_> {
    /// Replaces what is no word with a word of the scene or the grammar that is a slip of the finger away.
    pub fn repair_spelling(&self, tokens: &mut [Token]) {
        for token in tokens {
            let form = token.form.as_str();
            let slips = match form.chars().count() {
                0..=2 => continue,
                3..=7 => 1,
                _ => 2,
            };
            let known = || self.names.words().chain(self.grammar.words());
            let is_word = self.lexicon.knows(form) || self.lexicon.is_unit(form);
            if !form.chars().all(char::is_alphabetic) || is_word || known().any(|word| word == form) {
                continue;
            }
            let in_scene = |word: &str| self.names.words().any(|name| name == word);
            let close = known().filter(|word| word.len().abs_diff(form.len()) <= slips && word.len() > 2);
            let ranked =
                close.map(|word| (strsim::osa_distance(word, form), word)).filter(|(slipped, _)| *slipped <= slips);
            if let Some((_, word)) =
                ranked.min_by_key(|&(slipped, word)| (slipped, !in_scene(word), word.len() != form.len(), word))
            {
                token.form = word.to_owned();
            }
        }
    }
}
