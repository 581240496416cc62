//! Joins the spans of one description, where the reader has cut it in two.

use std::ops::Range;

use ostend_networks::reader::{Act, Part, Span};

use crate::terms::Term;
use crate::words::sense::Class;
use crate::words::sense::Function::{And, Is, Not, Of, Or, Then, These, This, Which, With};

pub(crate) fn join_descriptions(spans: &[Span], terms: &[Term]) -> Vec<Span> {
    let among = |words: Range<usize>| terms.iter().filter(move |term| words.contains(&term.tokens.start));
    let mut joined: Vec<Span> = Vec::new();
    for (index, mut span) in spans.iter().cloned().enumerate() {
        let next = spans.get(index + 1).map(|next| next.words.start);
        let since = joined.last().map_or(0, |last| last.words.end);
        // The "has" of "the desk has a lamp on it".
        let link = among(since..span.words.start).next_back().filter(|link| link.is(With) || link.is(Not));
        if let Some(link) = link.filter(|_| span.part == Part::About) {
            span.words.start = link.tokens.start;
        }
        // "Portamela" is a verb and a thing at once.
        if span.part == Part::Deed && among(span.words.clone()).any(|term| term.class.is_pronoun()) {
            span.part = Part::Thing;
        }
        // A number or a code after a name is a part of it.
        let marking = |term: &&Term| term.class == Class::Marking && term.tokens.start == span.words.end;
        if let Some(marking) = terms
            .iter()
            .find(marking)
            .filter(|_| span.part == Part::Thing && next.is_none_or(|next| next > span.words.end))
        {
            span.words.end = marking.tokens.end.min(next.unwrap_or(usize::MAX));
        }
        let parts = |term: &Term| term.class.is_verb() || matches!(term.class, Class::Function(And | Or | Then));
        let may_go_on = |last: &&mut Span| {
            span.part == Part::Thing
                && ![span.act(), last.act()].contains(&Act::Not)
                && !among(since..span.words.start + 1).any(parts)
        };
        if let Some(last) = joined.last_mut().filter(may_go_on) {
            let opens = |first: &Term| first.starts_sentence || first.class.is_determiner() || first.class.is_pronoun();
            let hangs = |end: &Term| {
                end.class.is_determiner() && !end.is(This)
                    || matches!(end.class, Class::Relation | Class::Function(Not | Is | Of))
            };
            let head = || among(span.words.clone()).take_while(|term| term.class != Class::Relation && !term.is(Which));
            // "Quello nero" is the black one.
            let points =
                head().any(|term| term.is(This) || term.is(These)) && !head().any(|term| term.class.is_attribute());
            let has_noun = points
                || head()
                    .any(|term| matches!(term.class, Class::Noun { .. } | Class::Marking) || term.class.is_pronoun());
            let runs_on = among(span.words.clone()).next().is_some_and(|first| !opens(first))
                && (last.part == Part::Thing || last.part.is_place() && !has_noun);
            if since == span.words.start && (runs_on || among(last.words.clone()).next_back().is_some_and(hangs)) {
                last.words.end = span.words.end;
                continue;
            }
            // "The yarn, the grey one".
            if last.part == Part::Thing && !has_noun {
                span.part = Part::About;
            }
        }
        joined.push(span);
    }
    joined
}
