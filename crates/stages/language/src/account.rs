//! Accounts for every word of an utterance: whether a reading uses it, and what it would cost to pass over it.

use std::ops::Range;

use ostend_core::{Intent, Judgement, Reading, UtteranceKind, WordAccount, WordPart};

use crate::grammar::Takes;
use crate::segment::{Discourse, Form, Segment};
use crate::sense::{Class, Function};
use crate::terms::Term;
use crate::utterance::Heard;

/// To pass over a "not" may do the very thing that was forbidden, so it counts as this many doubtful words.
const NEGATION_WEIGHT: i32 = 4;

/// What an utterance that breaks off still lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lack {
    /// "Put the cup on the".
    Thing,
    /// "Take the cup and", "when it boils".
    Command,
    /// "Don't".
    Forbidden,
}

pub(crate) fn judgement(heard: &Heard, discourse: &Discourse, best: &Reading) -> (Judgement, Option<Lack>) {
    let Heard { tokens, opinion, .. } = heard;
    let mut is_used: Vec<bool> = heard.is_set_aside.iter().map(|is_set_aside| !is_set_aside).collect();
    let unused = unused_terms(heard, discourse, best);
    unused.iter().for_each(|term| is_used[term.tokens.clone()].fill(false));
    let negates =
        |index: usize| heard.every_term().iter().any(|term| term.is(Function::Not) && term.tokens.contains(&index));
    let account = |index: usize| {
        let mut word = WordAccount::new(tokens[index].span.clone(), opinion.part(index));
        word.is_used = is_used[index];
        word.harmless = opinion.of_parts(index, &[WordPart::Aside, WordPart::Look]).into();
        if !word.is_used && negates(index) {
            word.harmless = if governs_command(heard, index) { 0.0 } else { word.harmless.powi(NEGATION_WEIGHT) };
        }
        word.demanding = opinion.of_parts(index, &[WordPart::When, WordPart::Other]).into();
        word
    };
    let mut judgement = Judgement::default();
    judgement.kind = opinion.kind();
    // "Wait, the other one" is both.
    let cancels = best.clauses.iter().any(|clause| clause.intent == Intent::Cancel);
    let as_stop = if cancels { opinion.of_kind(UtteranceKind::Stop) } else { 0.0 };
    judgement.doubt = (1.0 - opinion.of_kind(UtteranceKind::Request) - as_stop).max(0.0);
    judgement.words = (0..tokens.len()).filter(|&index| tokens[index].form != ",").map(account).collect();
    judgement.choice.clone_from(&discourse.choice);
    let lack = lack(heard, discourse, &unused, &judgement);
    judgement.is_unfinished = lack.is_some();
    (judgement, lack)
}

/// Whether the words that were set aside from this token on lead into the command, as "I didn't ask you to" does.
fn governs_command(heard: &Heard, token: usize) -> bool {
    let kept = (token..heard.tokens.len()).find(|&index| !heard.is_set_aside[index]);
    kept.is_some_and(|kept| {
        let is_verb = heard.terms.iter().any(|term| term.tokens.start == kept && term.class == Class::Verb);
        kept > token + 1 && is_verb && matches!(heard.syntax.tag(kept - 1), "PART" | "ADP")
    })
}

fn unused_terms<'a>(heard: &'a Heard, discourse: &Discourse, best: &Reading) -> Vec<&'a Term> {
    let terms = &heard.terms;
    let phrases = reachable(best);
    let counts = |segment: &&Segment| match &segment.theme {
        Some(theme) => phrases[theme.phrase],
        // "Go get the cup".
        None if segment.action.name == "go" && segment.modifiers.is_empty() => true,
        None => !segment.is_context && (segment.intent != Intent::Command || moves_robot(segment)),
    };
    let mut covered = discourse.wishes.clone();
    let mut vague: Vec<Range<usize>> = Vec::new();
    for segment in discourse.segments.iter().filter(counts) {
        let modifiers = segment.fronted.iter().chain(&segment.modifiers).map(|modifier| modifier.tokens.clone());
        covered.extend(modifiers.chain([segment.verb.clone()]));
        covered.extend(segment.theme.iter().map(|theme| theme.nominal.tokens.clone()));
        // "Some apples" does not say how many.
        let several =
            segment.theme.iter().map(|theme| &theme.nominal).filter(|theme| theme.plural && theme.number.is_none());
        vague.extend(
            several.filter_map(|theme| {
                Some(theme.determiner.as_ref().filter(|word| word.is(Function::Any))?.tokens.clone())
            }),
        );
    }
    let steps =
        || best.phrases.iter().zip(&phrases).filter(|(_, counts)| **counts).flat_map(|(phrase, _)| &phrase.steps);
    let is_covered = |term: &Term| {
        covered.iter().any(|range| range.contains(&term.tokens.start))
            || steps().any(|step| step.span.contains(&term.span.start))
    };
    // What was taken back is no longer asked for.
    let taken_back = terms.iter().rposition(|term| term.is(Function::Cancel) || term.is(Function::No)).unwrap_or(0);
    let is_used = |index: usize| {
        let (term, after) = (&terms[index], &terms[index + 1..]);
        match term.class {
            _ if vague.contains(&term.tokens) => false,
            // "Give her the knife", "dagli il coltello": no step stands for a third person.
            Class::Owner if term.concept == "someone" => false,
            Class::Function(Function::The) => !heard.tokens[term.tokens.start].is_clitic,
            _ if is_covered(term) => true,
            Class::Function(Function::Not) => after.iter().any(is_covered),
            // "It is the one on the left".
            Class::Function(Function::It | Function::Them)
                if after.first().is_some_and(|next| next.is(Function::Is)) =>
            {
                true
            }
            Class::Anchor => term.concept != "surface",
            // "Over to the sink".
            Class::Relation if after.first().is_some_and(|next| next.class == Class::Relation && is_covered(next)) => {
                true
            }
            Class::Relation => after.iter().take(2).any(|next| next.is(Function::Viewpoint)),
            class => class.only_connects(),
        }
    };
    (taken_back..terms.len()).filter(|&index| !is_used(index)).map(|index| &terms[index]).collect()
}

/// For each phrase, whether some clause depends on it.
fn reachable(reading: &Reading) -> Vec<bool> {
    let mut is_reached = vec![false; reading.phrases.len()];
    let mut open: Vec<usize> =
        reading.clauses.iter().flat_map(|clause| clause.theme.into_iter().chain(clause.destination)).collect();
    while let Some(phrase) = open.pop() {
        if !std::mem::replace(&mut is_reached[phrase], true) {
            open.extend(reading.phrases[phrase].steps.iter().flat_map(|step| &step.landmarks));
        }
    }
    is_reached
}

/// Whether a clause with no theme can be a whole command or answer: "go left", "let go", "on the plate".
fn moves_robot(segment: &Segment) -> bool {
    !segment.modifiers.is_empty() || matches!(segment.action.name.as_str(), "release" | "go" | "follow")
}

fn lack(heard: &Heard, discourse: &Discourse, unused: &[&Term], judgement: &Judgement) -> Option<Lack> {
    let last = heard.terms.iter().rfind(|term| term.class != Class::Comma);
    if !matches!(judgement.kind, UtteranceKind::Request | UtteranceKind::Prohibition) {
        // Whatever else a bare "don't" may be, what follows at once is forbidden.
        let is_bare = heard.terms.iter().all(|term| matches!(term.class, Class::Function(_) | Class::Comma));
        return (is_bare && last?.is(Function::Not)).then_some(Lack::Forbidden);
    }
    let asks = |segment: &Segment| segment.theme.is_some() || moves_robot(segment) || segment.form == Form::Reply;
    let has_clause = discourse.segments.iter().any(asks);
    if !has_clause
        && judgement.kind == UtteranceKind::Request
        && judgement.words.iter().any(|word| word.part == WordPart::When)
    {
        return Some(Lack::Command);
    }
    let last = last?;
    let tokens = &heard.tokens[..last.tokens.end];
    // "Nella" is no pronoun, and "the one that it is next to" is whole.
    let is_fused = matches!(tokens, [.., a, b] if a.span == b.span && !b.is_clitic) && last.is(Function::It);
    let is_stranded = heard.terms.iter().any(|term| term.is(Function::Which) || term.is(Function::Is));
    let lacks_theme = discourse.segments.last().is_some_and(|last| {
        let seeks_person = last.has_recipient && last.action.takes == Takes::Search;
        last.form == Form::Imperative && !last.is_context && !asks(last) && !seeks_person
    });
    match last.class {
        _ if heard.is_set_aside[last.tokens.end..].contains(&true) && has_clause => None,
        Class::Function(Function::Not) if !has_clause => Some(Lack::Forbidden),
        Class::Function(Function::And | Function::But | Function::Before | Function::After) if has_clause => {
            Some(Lack::Command)
        }
        Class::Function(Function::The | Function::Any | Function::Not | Function::Or | Function::Of) => {
            Some(Lack::Thing)
        }
        Class::Relation | Class::Function(Function::With | Function::Without)
            if unused.contains(&last) && !is_stranded =>
        {
            Some(Lack::Thing)
        }
        _ if is_fused => Some(Lack::Thing),
        Class::Verb | Class::Anchor if lacks_theme => Some(Lack::Thing),
        _ => None,
    }
}
