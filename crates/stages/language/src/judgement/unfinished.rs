//! Notices a sentence that a recogniser cut at a pause, and keeps it to be read again with its rest.

use ostend_core::{Intent, Reading, Seconds, Utterance, UtteranceKind};
use ostend_networks::reader::{Kind, Part};

use crate::description::{Discourse, Form, Segment};
use crate::heard::Heard;
use crate::judgement::account::moves_robot;
use crate::terms::Term;
use crate::words::sense::{Class, Function};

/// Unhurried speech: 170 words a minute.
const WORD_DURATION: Seconds = 0.35;
/// The longest pause within a sentence. A "don't" that is older was said of something else.
const LONGEST_PAUSE: Seconds = 2.5;
/// Time for the robot to say that it missed the end, and for the person to begin it.
const TIME_TO_FINISH: Seconds = 10.0;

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

pub(crate) fn lack(heard: &Heard, discourse: &Discourse, unused: &[&Term]) -> Option<Lack> {
    let last = heard.terms.iter().rfind(|term| term.class != Class::Comma)?;
    // Whatever else a bare "don't" may be, what follows at once is forbidden.
    if last.is(Function::Not) && heard.terms.iter().all(|term| matches!(term.class, Class::Function(_) | Class::Comma))
    {
        return Some(Lack::Forbidden);
    }
    let asks = |segment: &Segment| {
        segment.theme.is_some() || moves_robot(segment) || segment.has_recipient && segment.action.name != "bring"
    };
    let has_clause = discourse.segments.iter().any(asks);
    let is_last = |term: &&&Term| term.tokens.end == last.tokens.end;
    // "Nella" is no pronoun, and "the one that it is next to" is whole.
    let is_fused = matches!(&heard.tokens[..last.tokens.end], [.., a, b] if a.span == b.span && !b.is_clitic)
        && last.is(Function::It);
    let is_stranded = heard.part_of(last.tokens.start) == Part::About
        || discourse.terms.iter().any(|term| term.is(Function::Which) || term.is(Function::Is));
    let lacks_theme =
        discourse.segments.last().is_some_and(|last| last.form == Form::Imperative && !last.is_context && !asks(last));
    let puts = |verb: &Term| heard.lookup.grammar.action(&verb.concept).name == "place";
    let lacks_place = heard.terms.iter().rfind(|term| term.class == Class::Verb).is_some_and(puts)
        && discourse.segments.last().is_some_and(|last| last.modifiers.is_empty());
    match last.class {
        _ if !matches!(heard.kind, Kind::Request | Kind::Correction | Kind::Prohibition) => None,
        _ if last.tokens.end < heard.tokens.len() && has_clause
            || heard.marks.words[last.tokens.start].essential > 0.5
                && heard.has_reader
                && heard.part_of(last.tokens.start) == Part::Thing =>
        {
            None
        }
        _ if !has_clause && heard.spans.iter().any(|span| span.part == Part::When) => Some(Lack::Command),
        Class::Function(Function::And | Function::But) if has_clause => Some(Lack::Command),
        Class::Function(Function::The | Function::Any | Function::Not | Function::Or)
            if heard.part_of(last.tokens.start) != Part::When =>
        {
            Some(Lack::Thing)
        }
        Class::Relation | Class::Function(Function::With | Function::Without)
            if unused.iter().any(|term| is_last(&term)) && !is_stranded =>
        {
            Some(Lack::Thing)
        }
        Class::Function(Function::Of) if heard.part_of(last.tokens.start) != Part::Aside => Some(Lack::Thing),
        Class::Relation if lacks_place && heard.part_of(last.tokens.start) == Part::Aside => Some(Lack::Thing),
        _ if is_fused => Some(Lack::Thing),
        Class::Verb | Class::Anchor if lacks_theme => Some(Lack::Thing),
        _ => None,
    }
}

pub(crate) struct Unfinished {
    pub utterance: Utterance,
    /// Its text, with blanks for the wake word.
    pub text: String,
    pub lack: Lack,
}

impl Unfinished {
    /// Whether an utterance with this reading, taken alone, goes on with the sentence and does not start afresh.
    pub fn is_continued_by(&self, rest: &Utterance, alone: &Reading) -> bool {
        let length = WORD_DURATION * rest.text.split_whitespace().count() as f64;
        let pause = match self.utterance.spoken.zip(rest.spoken) {
            Some(((_, end), (start, _))) => start - end,
            None => rest.stamp - length - self.utterance.stamp,
        };
        let has_verb = !alone.judgement.is_verbless
            && alone.clauses.first().is_some_and(|first| first.intent == Intent::Command && first.action != "select");
        let withdraws = alone.judgement.kind == UtteranceKind::Stop
            || alone.clauses.iter().any(|clause| matches!(clause.intent, Intent::Cancel | Intent::No));
        rest.stamp >= self.utterance.stamp
            && !withdraws
            && match self.lack {
                Lack::Forbidden => pause <= LONGEST_PAUSE,
                Lack::Command => pause <= TIME_TO_FINISH,
                Lack::Thing => pause <= TIME_TO_FINISH && !has_verb,
            }
    }

    /// The whole sentence, and its text as it is to be read. `rest_text` is that of the rest.
    pub fn joined(&self, rest: &Utterance, rest_text: &str) -> (Utterance, String) {
        // A recogniser may end every piece with a full stop.
        let end = self.utterance.text.trim_end_matches(|letter: char| !letter.is_alphanumeric()).len();
        (self.utterance.up_to(end, rest), format!("{} {rest_text}", &self.text[..end]))
    }
}
