//! Undoes what recognisers and hesitation do to a sentence: full stops at pauses, repeats and a stray first word.

use crate::tokens::Token;
use crate::words::grammar::Grammar;
use crate::words::sense::{Class, Function};

/// The longest listed phrase that can leave a sentence hanging, or that a stray article can precede.
const LONGEST_PHRASE: usize = 3;

pub(crate) fn remove(tokens: &mut Vec<Token>, grammar: &Grammar) {
    join_at_pauses(tokens, grammar);
    while let Some(repeat) = first_repeat(tokens, grammar) {
        tokens[repeat.end].starts_sentence = tokens[repeat.start].starts_sentence;
        tokens.drain(repeat);
    }
    if starts_with_stray_article(tokens, grammar) {
        tokens.remove(0);
        tokens[0].starts_sentence = true;
    }
}

fn classes<'a>(tokens: &[Token], grammar: &'a Grammar) -> impl Iterator<Item = Class> + use<'a> {
    let phrase = tokens.iter().map(|token| token.form.as_str()).collect::<Vec<_>>().join(" ");
    grammar.senses(&phrase).iter().map(|sense| sense.class)
}

/// No sentence ends in "the", "don't" or "next to", or is a verb alone.
fn join_at_pauses(tokens: &mut [Token], grammar: &Grammar) {
    let mut start = 0;
    for at in 1..tokens.len() {
        if !tokens[at].starts_sentence {
            continue;
        }
        let (said, next) = (&tokens[start..at], &tokens[at..=at]);
        let opens_clause = classes(next, grammar).any(|class| class == Class::Verb);
        let hangs = |length: usize| {
            let is_whole = length == said.len();
            classes(&said[said.len() - length..], grammar).any(|class| match class {
                Class::Function(Function::Not | Function::And | Function::Or | Function::But) => true,
                Class::Function(Function::The | Function::Any | Function::Of | Function::With) | Class::Relation => {
                    !opens_clause && !said[said.len() - 1].is_clitic
                }
                Class::Verb => is_whole && !opens_clause,
                // "Bring me. The cup."
                Class::Anchor => said.len() == 2 && grammar.is_verb(&said[0].form) && !opens_clause,
                _ => false,
            })
        };
        if (1..=LONGEST_PHRASE.min(said.len())).any(hangs) {
            tokens[at].starts_sentence = false;
        } else {
            start = at;
        }
    }
}

/// The first words that are said again at once, with any comma between, unless saying them twice can mean something.
fn first_repeat(tokens: &[Token], grammar: &Grammar) -> Option<std::ops::Range<usize>> {
    (0..tokens.len()).find_map(|start| {
        let again = (start + 1..tokens.len()).filter(|&again| tokens[again].form == tokens[start].form);
        again.map(|again| start..again).find(|repeat| {
            let said = match &tokens[repeat.clone()] {
                [said @ .., comma] if comma.form == "," && !said.is_empty() => said,
                said => said,
            };
            let is_same = tokens[repeat.end..].get(..said.len()).is_some_and(|again| {
                said.iter().zip(again).all(|(a, b)| a.form == b.form && a.is_clitic == b.is_clitic)
            });
            let is_cry = tokens.iter().all(|token| token.form == said[0].form || token.form == ",");
            is_same && (is_cry || is_idle_twice(said, grammar))
        })
    })
}

/// Each "this" has its own gesture, "the cup on the cup on the tray" has two cups, and "red red blue" is a stack.
fn is_idle_twice(said: &[Token], grammar: &Grammar) -> bool {
    let has = |token: &Token, test: fn(Class) -> bool| classes(std::slice::from_ref(token), grammar).any(test);
    let points = |class| matches!(class, Class::Function(Function::This | Function::These | Function::There));
    let is_small = |token: &Token| {
        has(token, |class| matches!(class, Class::Function(_) | Class::Relation | Class::Anchor | Class::Owner))
            && !has(token, |class| matches!(class, Class::Number | Class::Function(Function::Not)))
    };
    let is_command = has(&said[0], |class| class == Class::Verb);
    (is_command || said.iter().all(is_small)) && (said.len() == 1 || !said.iter().any(|token| has(token, points)))
}

/// "The pick up the apple", "the stop"; but not "the stick on the left".
fn starts_with_stray_article(tokens: &[Token], grammar: &Grammar) -> bool {
    let Some((first, rest)) = tokens.split_at_checked(1) else { return false };
    let starts_object = |class: Class| class.is_determiner() || class.is_pronoun();
    let starts_clause = |length: usize| {
        let has_object = rest.get(length..=length).is_some_and(|next| {
            classes(next, grammar).any(starts_object)
                && !classes(next, grammar).any(|class| class == Class::Function(Function::Which))
        });
        classes(&rest[..length], grammar).any(|class| match class {
            Class::Verb => has_object,
            class => class == Class::Function(Function::Cancel) && length == rest.len(),
        })
    };
    classes(first, grammar).any(|class| matches!(class, Class::Function(Function::The | Function::Any)))
        && !classes(first, grammar).any(|class| class == Class::Function(Function::It))
        && (1..=LONGEST_PHRASE.min(rest.len())).any(starts_clause)
}
