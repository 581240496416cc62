//! Gives each token the reader's marks.

pub(crate) mod judge;
pub(crate) mod tree;

use crate::Unreadable;
use crate::words::grammar::Grammar;
use std::borrow::Cow;

use ostend_networks::reader::{Act, Kind, Marks, Part, Reader, Span, WordMarks, words};

use crate::terms::Term;
use crate::tokens::Token;
use crate::words::sense::{Class, Function};

/// The marks of words that need no network: "stop", "yes", "no" or "don't", and nothing else.
pub(crate) fn bare_reply(tokens: &[Token], terms: &[Term]) -> Option<Marks> {
    let replies = [(Function::Cancel, Kind::Stop), (Function::Yes, Kind::Yes), (Function::No, Kind::No)];
    let is_whole = |function: Function| {
        let covers = |index: usize| terms.iter().any(|term| term.is(function) && term.tokens.contains(&index));
        tokens.iter().enumerate().all(|(index, token)| token.form == "," || covers(index))
    };
    // "Don't" is two tokens, of which the first is a filler.
    let is_denial =
        matches!(terms, [only] if only.is(Function::Not) && only.tokens.end == tokens.len() && tokens.len() <= 2);
    let kind = if tokens.is_empty() {
        Kind::Talk
    } else if is_denial {
        Kind::Prohibition
    } else {
        replies.into_iter().find(|reply| is_whole(reply.0))?.1
    };
    Some(Marks::sure(kind, tokens.len()))
}

/// A "stop" that comes first, stands apart or ends a command halts the robot whatever the reader says, and only what follows it can be
/// asked for. A "never mind" in that place takes back one command.
pub(crate) fn heed_withdrawals(grammar: &Grammar, tokens: &[Token], terms: &[Term], marks: &mut Marks) {
    let breaks_before = |at: usize| tokens.get(at).is_none_or(|token| token.starts_sentence || token.form == ",");
    for (index, word) in terms.iter().enumerate().filter(|(_, term)| term.is(Function::Cancel)) {
        let (at, spans) = (word.tokens.start, marks.spans());
        let asks = marks.of_kinds(&[Kind::Request, Kind::Correction, Kind::Stop]) > 0.5;
        let stands_apart = (breaks_before(at) || tokens[at - 1].form == ",") && breaks_before(word.tokens.end);
        let ends_before =
            |span: &Span| span.words.end <= at && tokens[span.words.end..at].iter().all(|token| token.form == ",");
        let next = terms[index + 1..].iter().find(|next| next.class != Class::Comma);
        let ends_command = asks && spans.iter().any(ends_before) && next.is_none_or(|next| next.class == Class::Verb);
        let follows_thing = next.is_none_or(|next| next.class == Class::Verb)
            && terms[..index].last().is_some_and(|before| before.class.ends_object());
        let heads: Vec<&Span> = spans.iter().filter(|span| matches!(span.part, Part::Thing | Part::Deed)).collect();
        let withdrawn = match heads.iter().rfind(|head| head.words.end <= at) {
            _ if grammar.ear.is_halt(&word.form)
                && (index == 0 || stands_apart || ends_command || asks && follows_thing) =>
            {
                0..if asks { at + 1 } else { tokens.len() }
            }
            Some(last) if ends_command && heads.len() > 1 => {
                marks.words[last.words.start..word.tokens.end].fill(WordMarks::sure(Part::Aside, Act::Other));
                continue;
            }
            Some(_) if ends_command => 0..word.tokens.end,
            _ => continue,
        };
        let stop = Marks::sure(Kind::Stop, withdrawn.len());
        marks.kinds = stop.kinds;
        marks.words.splice(withdrawn, stop.words);
    }
}

/// The reader's marks. It is not shown a "never mind" that ends a run of commands, since it cannot count them.
pub(crate) fn marks_by(
    grammar: &Grammar,
    reader: &Reader,
    text: &str,
    tokens: &[Token],
    terms: &[Term],
) -> Result<Marks, Unreadable> {
    let is_run = terms.iter().filter(|term| term.class == Class::Verb).count() > 1;
    let end = match terms {
        [.., thing, last] if is_run && thing.class.ends_object() && last.is(Function::Cancel) => last.tokens.start,
        _ => tokens.len(),
    };
    let mut marks = read_tokens(grammar, reader, text, &tokens[..end])?;
    marks.words.resize(tokens.len(), WordMarks::sure(Part::Aside, Act::Other));
    Ok(marks)
}

/// The reader sees the text as it was heard, less what tokens have dropped and with what they have replaced.
fn read_tokens(grammar: &Grammar, reader: &Reader, text: &str, tokens: &[Token]) -> Result<Marks, Unreadable> {
    let (mut shown, mut places): (Vec<Cow<str>>, _) = (Vec::new(), vec![None; tokens.len()]);
    for (word, bytes) in words(text) {
        let first = tokens.partition_point(|token| token.span.end <= bytes.start);
        let own = first..first + tokens[first..].iter().take_while(|token| token.span.start < bytes.end).count();
        if own.is_empty() {
            let is_pause = word == "." && tokens.get(first).is_some_and(|next| !next.starts_sentence);
            let is_accent = word == "'" && first > 0 && tokens[first - 1].span.end == bytes.start;
            let is_idle = is_accent
                || is_pause
                || word == ","
                || word.starts_with(char::is_alphanumeric)
                || first == 0 && word != "\"";
            shown.extend((!is_idle).then_some(word.into()));
        } else if tokens[own.clone()].iter().any(|token| stand_in(grammar, token).is_some()) {
            for index in own {
                if places[index].is_none() {
                    places[index] = Some(shown.len());
                    let form = stand_in(grammar, &tokens[index]).unwrap_or(&tokens[index].form);
                    shown.extend(words(form).into_iter().map(|(word, _)| word.into()));
                }
            }
        } else {
            // In "mettilo" only the pronoun is the thing.
            let has_clitic = tokens[own.clone()].iter().any(|token| token.is_clitic);
            for index in own.filter(|&index| tokens[index].is_clitic || !has_clitic) {
                places[index].get_or_insert(shown.len());
            }
            shown.push(word.into());
        }
    }
    let read = reader.read(&shown)?;
    let mut marks = Marks { kinds: read.kinds, ..Marks::sure(Kind::Talk, tokens.len()) };
    for (index, place) in places.iter().enumerate() {
        if let Some(word) = place.and_then(|place| read.words.get(place)) {
            let goes_on = index > 0 && places[index - 1] == *place;
            marks.words[index] = WordMarks { begins: if goes_on { 0.0 } else { word.begins }, ..word.clone() };
        }
    }
    Ok(marks)
}

/// The word that the reader is shown in place of one that was misheard, or of a verb that the user has added.
fn stand_in<'a>(grammar: &'a Grammar, token: &'a Token) -> Option<&'a str> {
    grammar.usual_verb_for(&token.form).or(token.is_replaced.then_some(&token.form))
}
