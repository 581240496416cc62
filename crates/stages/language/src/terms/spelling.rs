//! Repairs slips of the finger.

use ostend_core::TextSpan;

use super::Lookup;
use crate::tokens::Token;

impl Lookup<'_> {
    /// Replaces what is no word with a word of the scene or the grammar that is a slip of the finger away.
    /// Returns the spans of those that now start otherwise, since they may as well be words that no list has.
    pub fn repair_spelling(&self, tokens: &mut [Token]) -> Vec<TextSpan> {
        let mut guesses = Vec::new();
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
                let is_swapped = || word.chars().next() == form.chars().nth(1);
                let starts_alike = word.chars().next() == form.chars().next() || is_swapped();
                guesses.extend((!starts_alike).then(|| token.span.clone()));
                token.form = word.to_owned();
            }
        }
        guesses
    }
}
