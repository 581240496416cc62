//! Names for the members of a set. Among a lisbon card, an oslo card and more, "Oslo" and "the Oslo logo" are that card.

use std::collections::{BTreeMap, BTreeSet};

use super::Lookup;
use crate::tokens::Token;
use crate::words::sense::{Class, Function, Sense};

/// So many labels with one last word are a set, if they are most of the scene's.
const A_SET: usize = 5;
const LONGEST_NAME: usize = 4;

/// Each member by the letters of its name, and by those of its first words where no other has the same.
pub(super) fn members(labels: &BTreeSet<String>) -> BTreeMap<String, String> {
    let mut by_head: BTreeMap<&str, Vec<(&str, &String)>> = BTreeMap::new();
    for (label, (name, head)) in labels.iter().filter_map(|label| Some((label, label.rsplit_once(' ')?))) {
        by_head.entry(head).or_default().push((name, label));
    }
    let set = by_head.into_values().find(|set| set.len() >= A_SET && 2 * set.len() > labels.len());
    let mut members: BTreeMap<String, Vec<&String>> = BTreeMap::new();
    for (name, label) in set.unwrap_or_default() {
        let ends = name.match_indices(' ').map(|(end, _)| end).chain([name.len()]);
        ends.for_each(|end| members.entry(letters(&name[..end])).or_default().push(label));
    }
    members.retain(|name, own| own.len() == 1 && name.starts_with(char::is_alphabetic) && name.len() > 1);
    members.into_iter().map(|(name, own)| (name, own[0].clone())).collect()
}

fn letters(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphanumeric()).collect()
}

impl Lookup<'_> {
    /// The member that the first tokens name, with any noun after them that only says what all are.
    pub(super) fn member_at(&self, tokens: &[Token]) -> Option<(usize, String, Vec<Sense>)> {
        if self.names.members.is_empty() || !self.listed(&tokens[0].form).iter().all(|sense| sense.class == Class::Verb)
        {
            return None;
        }
        let text = |length: usize| tokens[..length].iter().map(|token| &*token.form).collect::<Vec<_>>().join(" ");
        let label_of = |length: usize| {
            let name = letters(&text(length));
            let label = self.names.members.get(&name).or_else(|| self.names.members.get(&(name + "s")))?;
            (tokens[length - 1].form != ",").then_some((length, label))
        };
        let (mut length, label) = (1..=LONGEST_NAME.min(tokens.len())).rev().find_map(label_of)?;
        let head = label.rsplit(' ').next()?;
        let is_general = |word: &str| {
            let stands_in = |sense: &Sense| matches!(sense.class, Class::Function(Function::Logo | Function::One));
            word == head
                || self.lexicon.fit(word, head).strength > 0.0
                || self.grammar.senses(word).iter().any(stands_in)
        };
        let is_possessive = tokens.get(length).is_some_and(|next| self.grammar.is_possessive(&next.form));
        let next = tokens.get(length + usize::from(is_possessive)).filter(|next| !next.starts_sentence);
        match next.map(|next| &*next.form) {
            Some(word) if is_general(word) => length += 1 + usize::from(is_possessive),
            // "The tomato knife" is no tomato can.
            Some(word)
                if self.listed(word).is_empty()
                    && self.noun(word).is_thing()
                    && self.lexicon.deeds(word).kinds.is_empty() =>
            {
                return None;
            }
            _ => {}
        }
        Some((length, label.clone(), vec![self.noun(label)]))
    }
}
