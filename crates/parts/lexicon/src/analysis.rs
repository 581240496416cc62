//! Takes a name apart into its head and modifiers.

use std::sync::Arc;

use crate::english::English;
use crate::phrase::Phrase;
use crate::text::{MAX_WORDS, is_tag, normalize, without_accents};

/// WordNet's everyday compounds are no longer than "chest of drawers".
const MAX_COMPOUND_WORDS: usize = 3;

impl English {
    pub(crate) fn analyse(&self, text: &str) -> Phrase {
        let text = without_accents(normalize(text));
        let mut words: Vec<_> = text.split_whitespace().rev().take(MAX_WORDS).collect();
        words.reverse();
        let is_in = |list: &[String], word: &str| list.contains(&self.base_form(word));
        let link = (1..words.len().saturating_sub(1)).find(|&at| is_in(&self.words.linking, words[at]));
        match link {
            Some(link) if is_in(&self.words.portions, words[link - 1]) => drop(words.drain(link - 1..=link)),
            _ if self.known_spelling(&words).is_some() => {}
            Some(link) => {
                words.remove(link);
                words.rotate_left(link);
            }
            None => {
                // "Paracetamol 500 mg" is paracetamol.
                let has_unit =
                    matches!(words[..], [_, .., number, unit] if is_tag(number) && self.unit(unit).is_some());
                let before_unit = &words[..words.len() - usize::from(has_unit)];
                let tags =
                    usize::from(has_unit) + before_unit.iter().skip(1).rev().take_while(|word| is_tag(word)).count();
                words.rotate_right(tags);
            }
        }
        self.phrase_of(&words, true)
    }

    fn phrase_of(&self, written: &[&str], with_contents: bool) -> Phrase {
        let Some((head, before)) = written.split_last() else { return Phrase::default() };
        let words: Vec<_> = written.iter().map(|word| self.base_form(word)).collect();
        let (term_words, term) = (1..=written.len().min(MAX_COMPOUND_WORDS))
            .rev()
            .find_map(|count| Some((count, self.known_spelling(&written[written.len() - count..])?)))
            .unwrap_or_else(|| (1, self.base_form(head)));
        let is_package = with_contents && !before.is_empty() && self.words.packages.contains(&self.base_form(head));
        Phrase {
            text: written.join(" "),
            spelling: words.concat(),
            term: self.kinds.term(&term, &self.dictionary),
            term_words,
            parts: words.iter().map(|word| self.kinds.term(word, &self.dictionary)).collect(),
            contents: is_package.then(|| Box::new(self.phrase_of(before, false))),
            as_plural_of: self.stem_of_plural(head).filter(|_| self.singular(head).is_none()),
            words,
            ..Phrase::default()
        }
    }

    /// The spelling under which these words name a thing: singular or as they are, apart or joined.
    fn known_spelling(&self, words: &[&str]) -> Option<String> {
        let (head, before) = words.split_last()?;
        let singular = self.base_form(head);
        let spellings = [singular.as_str(), head]
            .into_iter()
            .flat_map(|head| [" ", ""].map(|gap| [before, &[head]].concat().join(gap)));
        let spellings: Vec<_> = spellings.collect();
        let listed = spellings.iter().find(|spelling| self.kinds.is_listed(spelling));
        listed.or_else(|| spellings.iter().find(|spelling| self.dictionary.senses(spelling).next().is_some())).cloned()
    }

    pub fn phrase(&self, text: &str) -> Arc<Phrase> {
        self.phrases.get_or_insert(text, || Arc::new(self.analyse(text)))
    }
}
