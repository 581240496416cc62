//! Gives tokens the roles that hearing goes by, and applies its repairs.

use std::ops::Range;

use crate::hearing::{Entry, Word};
use ostend_core::Role;
use ostend_core::{Concept, TextSpan};
use ostend_lexicon::Basis;

use crate::terms::{Found, Lookup};
use crate::words::grammar::Grammar;
use crate::words::sense::{Class, Function, Sense};

use crate::tokens::Token;

/// More self-repairs than this in one utterance are left as they were said.
const MAX_SLIPS: usize = 4;

impl Lookup<'_> {
    /// Replaces slips of the finger and sound-alikes, and drops what the speaker took back. Returns the phrases that are left, and the spans of
    /// the words that are guesses.
    pub fn repair(&self, tokens: &mut Vec<Token>) -> (Vec<Found>, Vec<TextSpan>) {
        let (ear, mut guesses) = (&self.grammar.ear, self.repair_spelling(tokens));
        let (mut words, mut places, mut found) = self.heard(tokens);
        let of_scene = std::cell::LazyCell::new(|| self.scene_entries());
        let mut repairs = ear.repairs(&words, self.grammar.adjectives_follow, || {
            of_scene.iter().chain(self.grammar.entries()).collect()
        });
        // "Track it down" is no slip for "drag it down".
        repairs.retain(|repair| {
            !(self.grammar.is_verb(&repair.form) && self.has_plain_meaning(&tokens[places[repair.words.start].start..]))
        });
        for repair in repairs.iter().rev() {
            let replaced = places[repair.words.start].start..places[repair.words.end - 1].end;
            let old = tokens[replaced.clone()].to_vec();
            let span = old[0].span.start..old[old.len() - 1].span.end;
            let forms: Vec<&str> = repair.form.split(' ').collect();
            let new = forms.iter().enumerate().map(|(index, form)| Token {
                form: (*form).to_owned(),
                span: if forms.len() == old.len() { old[index].span.clone() } else { span.clone() },
                starts_sentence: index == 0 && old[0].starts_sentence,
                is_clitic: false,
                is_replaced: true,
            });
            tokens.splice(replaced, new);
            guesses.extend(repair.is_guess.then_some(span));
        }
        if !repairs.is_empty() {
            (words, places, found) = self.heard(tokens);
        }
        for _ in 0..MAX_SLIPS {
            let Some(slip) = ear.slip(&words) else { break };
            let (from, to) = (places[slip.start].start, places[slip.end].start);
            tokens[to].starts_sentence = tokens[from].starts_sentence;
            if let Some((noun, at)) = self.noun_to_keep(&words, &slip) {
                let place =
                    if words[at].role == Role::Dummy { places[at].clone() } else { places[at].start..places[at].start };
                let span = tokens[places[at].start].span.clone();
                let kept: Vec<Token> = tokens[places[noun].clone()]
                    .iter()
                    .map(|token| Token {
                        span: span.clone(),
                        starts_sentence: false,
                        is_replaced: true,
                        ..token.clone()
                    })
                    .collect();
                tokens.splice(place, kept);
            }
            tokens.drain(from..to);
            (words, places, found) = self.heard(tokens);
        }
        (found, guesses)
    }

    /// "The red mug, no, the blue one" is still about a mug: the slip's noun, and the word whose place it takes.
    fn noun_to_keep(&self, words: &[Word], slip: &Range<usize>) -> Option<(usize, usize)> {
        let noun = slip.clone().rfind(|&at| words[at].role == Role::Thing)?;
        let roles: Vec<Role> = words[slip.end..].iter().map(|word| word.role).take(3).collect();
        match roles[..] {
            [Role::Article, Role::Attribute, Role::Dummy] => Some((noun, slip.end + 2)),
            [Role::Demonstrative, Role::Attribute, ..]
                if self.grammar.adjectives_follow && !roles.contains(&Role::Thing) =>
            {
                Some((noun, slip.end + 1))
            }
            _ => None,
        }
    }

    /// The words, the tokens of each, and the phrases that they came from. A sentence's end is a word with no tokens.
    pub fn heard(&self, tokens: &[Token]) -> (Vec<Word>, Vec<Range<usize>>, Vec<Found>) {
        let (mut words, mut places, found) = (Vec::<Word>::new(), Vec::new(), self.found(tokens));
        for Found { tokens: place, form, senses } in &found {
            let at = place.start;
            if at > 0 && tokens[at].starts_sentence {
                words.push(Word { form: String::new(), role: Role::Pause });
                places.push(at..at);
            }
            let in_phrase =
                words.last().is_some_and(|last| matches!(last.role, Role::Article | Role::Owner | Role::Attribute));
            let is_noun = |sense: &Sense| matches!(sense.class, Class::Noun { .. });
            let listed = role_of(senses, tokens[at].is_clitic);
            let role = match listed {
                Some(Role::Verb | Role::Other) if in_phrase && senses.iter().any(is_noun) && self.is_here(form) => {
                    Role::Thing
                }
                Some(role) => role,
                None if self.is_here(form) => Role::Thing,
                None if self.grammar.common.contains(form) => Role::Other,
                None if self.lexicon.is_material(form) && found.iter().any(|next| next.tokens.start == place.end) => {
                    Role::Attribute
                }
                None if self.lexicon.is_thing(&self.lexicon.singular(form).unwrap_or_else(|| form.clone())) => {
                    Role::Absent
                }
                None => Role::Stray,
            };
            words.push(Word { form: form.clone(), role });
            places.push(place.clone());
        }
        (words, places, found)
    }

    pub fn is_here(&self, noun: &str) -> bool {
        let concept = self.lexicon.concept(&self.lexicon.singular(noun).unwrap_or_else(|| noun.to_owned()));
        let mut labels = self.names.labels.iter();
        labels.any(|label| {
            label.split(' ').any(|word| word == noun) || self.lexicon.fit(&concept, label).basis >= Basis::Kind
        })
    }

    /// What the scene's things and colours are called in this language.
    fn scene_entries(&self) -> Vec<Entry> {
        let names = self.names.labels.iter().filter_map(|label| self.lexicon.translate(label));
        // "Tennis ball" is as often just "ball".
        let head = |name: &str| {
            let mut words = name.split(' ');
            if self.grammar.adjectives_follow { words.next() } else { words.next_back() }.map(str::to_owned)
        };
        let things =
            names.flat_map(|name| [head(&name), Some(name)]).flatten().map(|form| Word { form, role: Role::Thing });
        let colors = self.names.colors.iter().filter_map(|color| self.lexicon.color_word(color));
        let words = things.chain(colors.map(|color| Word { form: color.to_owned(), role: Role::Attribute }));
        words.map(|word| self.grammar.ear.entry(word)).collect()
    }
}

/// The role that a word has by the word files, if they list it.
pub(crate) fn role_of(senses: &[Sense], is_clitic: bool) -> Option<Role> {
    use Function::*;
    let role = |sense: &Sense| match sense.class {
        Class::Function(It | Them) if is_clitic => Some((0, Role::Pronoun)),
        Class::Function(Not | Without) => Some((0, Role::Not)),
        Class::Function(Cancel) => Some((1, Role::Stop)),
        Class::Function(Yes | No) => Some((2, Role::Reply)),
        Class::Function(This | These) => Some((3, Role::Demonstrative)),
        Class::Function(The | Any | All) => Some((4, Role::Article)),
        Class::Owner => Some((5, Role::Owner)),
        Class::Function(It | Them) => Some((6, Role::Pronoun)),
        Class::Function(There) => Some((7, Role::Place)),
        Class::Function(One | Ones) => Some((8, Role::Dummy)),
        Class::Verb => Some((9, Role::Verb)),
        Class::Relation => Some((10, Role::Relation)),
        Class::Side | Class::Rank => Some((11, Role::Attribute)),
        class if class.is_attribute() => Some((11, Role::Attribute)),
        Class::Anchor if sense.concept == Concept::Surface => Some((12, Role::Thing)),
        Class::Anchor => Some((12, Role::Party)),
        Class::Comma => Some((13, Role::Pause)),
        Class::Noun { .. } => None,
        _ => Some((14, Role::Other)),
    };
    senses.iter().filter_map(role).min_by_key(|(precedence, _)| *precedence).map(|(_, role)| role)
}

impl Grammar {
    /// The grammar's words with their sounds. Most utterances never need them.
    fn entries(&self) -> &[Entry] {
        self.entries.get_or_init(|| {
            let words = self
                .phrases()
                .filter(|phrase| !phrase.is_empty() && phrase.split(' ').count() <= 2)
                .filter_map(|phrase| {
                    let senses = self.senses(phrase);
                    // Of attributes only the sides, since any adjective may be meant as it was heard.
                    let is_wanted = |role: &Role| match role {
                        Role::Attribute => senses.iter().any(|sense| sense.class == Class::Side),
                        Role::Thing | Role::Other => false,
                        _ => true,
                    };
                    Some(Word { form: phrase.to_owned(), role: role_of(senses, false).filter(is_wanted)? })
                });
            words.map(|word| self.ear.entry(word)).collect()
        })
    }
}
