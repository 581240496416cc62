//! Splits text into lower-case words.

pub(crate) mod artefacts;
pub(crate) mod numbers;
pub(crate) mod syntax;

use crate::Unreadable;
use ostend_core::TextSpan;
use unicode_normalization::char::is_combining_mark;

use crate::words::grammar::{APOSTROPHES, Grammar, normal_form};
use crate::words::sense::Class;
use crate::words::sense::Function::{And, Any, Filler, Limb, Of, The, Which, With};

const BRACKETS: [(char, char); 7] =
    [('[', ']'), ('(', ')'), ('<', '>'), ('{', '}'), ('*', '*'), ('♪', '♪'), ('（', '）')];

/// A word or a comma.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Token {
    pub form: String,
    pub span: TextSpan,
    pub starts_sentence: bool,
    /// Whether it was split off a verb, and so is a pronoun and no article.
    pub is_clitic: bool,
    /// Whether it stands for a word that sounds like it.
    pub is_replaced: bool,
}

/// The most words that an utterance may have: about a minute of speech.
pub const MAX_WORDS: usize = 150;
/// The most bytes that an utterance may have.
pub const MAX_BYTES: usize = 4000;

/// Drops other punctuation, and the sounds that recognisers name in brackets: "[BLANK_AUDIO]", "(coughs)".
pub(crate) fn split(text: &str, grammar: &Grammar) -> Result<Vec<Token>, Unreadable> {
    if text.len() > MAX_BYTES {
        return Err(Unreadable::Bytes(text.len()));
    }
    let mut tokens: Vec<Token> = Vec::new();
    let (mut at, mut starts_sentence, mut words) = (0, true, 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        // Corpora write a suffix apart: "there 's".
        let is_suffix = || grammar.suffixes.contains(&normal_form(&rest[..word_length(rest)]));
        let starts_word = first.is_alphanumeric() || APOSTROPHES.contains(&first) && is_suffix();
        let length = match first {
            _ if let Some(length) = sound_length(rest, grammar) => length,
            _ if starts_word => word_length(rest),
            _ => first.len_utf8(),
        };
        let (span, follows_word) =
            (at..at + length, !starts_sentence && tokens.last().is_some_and(|last| last.form != ","));
        if starts_word {
            let first = tokens.len();
            push_parts(text, span, grammar, &mut tokens);
            if let Some(first) = tokens.get_mut(first) {
                first.starts_sentence = std::mem::take(&mut starts_sentence);
            }
            words += 1;
        } else if matches!(first, ',' | ':' | '(' | ')') && length == 1 && follows_word {
            tokens.push(Token { form: ",".into(), span, starts_sentence, ..Token::default() });
        } else if matches!(first, '.' | '!' | '?' | ';') {
            starts_sentence = true;
        }
        at += length;
    }
    if words > MAX_WORDS { Err(Unreadable::Words(words)) } else { Ok(tokens) }
}

/// The length of the sound that `text` starts with, if it does. People type asides in round brackets and between
/// stars too, and those have words that no sound has: "(on your left)", "*not*".
fn sound_length(text: &str, grammar: &Grammar) -> Option<usize> {
    let (open, close) = BRACKETS.into_iter().find(|(open, _)| text.starts_with(*open))?;
    let (inside, _) = text[open.len_utf8()..].split_once(close)?;
    let is_spoken = |(index, word): (usize, &str)| {
        word.contains(|letter: char| letter.is_ascii_digit())
            || grammar.senses(&normal_form(word)).iter().any(|sense| match sense.class {
                Class::Relation => index == 0,
                Class::Verb | Class::Size | Class::Past | Class::Anchor | Class::Heading | Class::Group => false,
                Class::Function(function) => !matches!(function, The | Any | Of | And | Which | Filler | Limb | With),
                _ => true,
            })
    };
    let words = inside.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_speech = matches!(open, '(' | '*') && words.enumerate().any(is_spoken);
    (!is_speech).then_some(open.len_utf8() + inside.len() + close.len_utf8())
}

/// A word takes in accents typed after their letter, apostrophes, and a decimal point or comma.
fn word_length(text: &str) -> usize {
    let is_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let ends = |&(at, c): &(usize, char)| match c {
        '.' | ',' => !(text[..at].bytes().all(|byte| byte.is_ascii_digit()) && is_digit(&text[at + 1..])),
        _ => !c.is_alphanumeric() && !is_combining_mark(c) && !APOSTROPHES.contains(&c),
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

/// Appends the words that one written word stands for: "do n't", "l' arancia", "su il", "metti lo", "5 ml".
fn push_parts(text: &str, word: TextSpan, grammar: &Grammar, tokens: &mut Vec<Token>) {
    let mut push = |forms: &str, span: TextSpan, is_clitic: bool| {
        let token = |form: &str| Token { form: form.to_owned(), span: span.clone(), is_clitic, ..Token::default() };
        tokens.extend(forms.split_whitespace().map(token));
    };
    let form = normal_form(&text[word.clone()]);
    let digits = text[word.clone()].find(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').unwrap_or(word.len());
    if digits > 0 && grammar.senses(&form).is_empty() {
        let (number, unit) = (word.start..word.start + digits, word.start + digits..word.end);
        let is_thousands = text[number.clone()].split_once(',').is_some_and(|(_, rest)| rest.len() == 3);
        push(&text[number.clone()].replace(',', if is_thousands { "" } else { "." }), number, false);
        return push(&normal_form(&text[unit.clone()]), unit, false);
    }
    let is_listed = |form: &str| grammar.contractions.contains_key(form) || !grammar.senses(form).is_empty();
    if is_listed(&form) {
        return push(grammar.contractions.get(&form).unwrap_or(&form), word, false);
    }
    if form.contains('\'') || !grammar.clitics.is_empty() {
        for cut in text[word.clone()].char_indices().skip(1).map(|(at, _)| word.start + at) {
            let (stem, ending) = (normal_form(&text[word.start..cut]), normal_form(&text[cut..word.end]));
            if let Some(pronouns) = grammar.clitics.get(&ending).filter(|_| grammar.is_verb(&stem)) {
                push(&stem, word.start..cut, false);
                return push(pronouns, cut..word.end, true);
            }
            if grammar.suffixes.contains(&ending) || stem.ends_with('\'') && is_listed(&stem) {
                push(grammar.contractions.get(&stem).unwrap_or(&stem), word.start..cut, false);
                return push_parts(text, cut..word.end, grammar, tokens);
            }
        }
    }
    // A closing quotation mark, or an apostrophe typed for an accent.
    let bare = text[word.clone()].trim_end_matches(APOSTROPHES).len();
    push(
        if grammar.suffixes.contains(&form) { &form } else { form.trim_end_matches('\'') },
        word.start..word.start + bare,
        false,
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORDS: &str = r#"
        suffixes: ["n't"]
        contractions: {sul: su il, "dell'": "di l'"}
        clitics: {lo: lo, melo: me lo}
        actions: {bring: {words: porta}}"#;

    fn forms(text: &str) -> Result<String, Unreadable> {
        let grammar = Grammar::new(&[ostend_core::files::from_yaml(WORDS).unwrap()]);
        Ok(split(text, &grammar)?.into_iter().map(|token| token.form).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn words_come_out_the_same_however_they_are_typed() {
        let typed = "\u{feff}DON’T  move 'it'\t0.5 m, [NOISE] ｌｅｆｔ-hand caffe\u{300}\r\n";
        assert_eq!(forms(typed).unwrap(), "do n't move it 0.5 m , left hand caffè");
    }

    #[test]
    fn fused_words_come_apart_but_nouns_that_end_like_them_do_not() {
        assert_eq!(forms("portamelo sul tavolo dell'atrio").unwrap(), "porta me lo su il tavolo di l' atrio");
    }

    #[test]
    fn too_many_words_are_refused() {
        assert!(forms(&"go ".repeat(MAX_WORDS)).is_ok());
        assert!(forms(&"go ".repeat(MAX_WORDS + 1)).unwrap_err().to_string().contains("151 words"));
    }
}
