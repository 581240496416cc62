//! The words of an utterance that ask for nothing, because they forbid or were taken back. They evoke no frames.

use std::ops::Range;

use ostend_core::Intent;

use crate::segment::{Form, Segment};
use crate::sense::{Class, Function};
use crate::terms::Term;
use crate::tokens::Token;

/// What is left of an utterance.
pub(crate) struct Standing {
    /// The indices of the tokens that stand.
    pub tokens: Vec<usize>,
    /// Each segment's verb. After "take the cup, no, the plate" it is that of the clause corrected.
    pub verbs: Vec<Range<usize>>,
}

pub(crate) fn standing(tokens: &[Token], terms: &[Term], segments: &[Segment]) -> Standing {
    let token_at = |byte: usize| tokens.partition_point(|token| token.span.start < byte);
    let start = |index: usize| segments.get(index).map_or(tokens.len(), |segment| token_at(segment.span.start));
    let mut verbs: Vec<Range<usize>> = segments.iter().map(|segment| segment.verb.clone()).collect();
    let mut gone: Vec<Range<usize>> = Vec::new();
    for (index, segment) in segments.iter().enumerate() {
        let is_cancelled = segments[index..].iter().any(|later| later.intent == Intent::Cancel);
        if segment.intent == Intent::Prohibition || is_cancelled && segment.is_context {
            let not = terms.iter().find(|term| term.is(Function::Not) && term.tokens.end == start(index));
            gone.push(not.map_or(start(index), |not| not.tokens.start)..start(index + 1));
        }
        // A clause that "no" corrected has left no segment, but its words come before this one's.
        let since = index.checked_sub(1).map_or(0, |before| token_at(segments[before].span.end));
        let unclaimed = || terms.iter().filter(|term| (since..start(index)).contains(&term.tokens.start));
        let verb = unclaimed().find(|term| matches!(term.class, Class::Verb | Class::OtherVerb));
        if let Some(verb) = verb.filter(|_| unclaimed().any(|term| term.is(Function::No))) {
            let takes_verb = segment.form == Form::Imperative && segment.verb.is_empty();
            let recipient =
                unclaimed().find(|term| term.tokens.start == verb.tokens.end && term.class == Class::Anchor);
            gone.push(if takes_verb { recipient.unwrap_or(verb).tokens.end } else { verb.tokens.start }..start(index));
            if takes_verb {
                verbs[index] = verb.tokens.clone();
            }
        }
    }
    let stands = |token: &usize| !gone.iter().any(|gone| gone.contains(token));
    // Recognisers give no commas, and no element can begin at the article in "sul", so the model sees neither.
    let is_fused = |token: usize| {
        let is_article = |term: &Term| term.tokens.start == token && term.is(Function::The);
        token > 0 && tokens[token - 1].span == tokens[token].span && terms.iter().any(is_article)
    };
    let is_seen = |&token: &usize| tokens[token].form != "," && !is_fused(token);
    Standing { tokens: (0..tokens.len()).filter(stands).filter(is_seen).collect(), verbs }
}
