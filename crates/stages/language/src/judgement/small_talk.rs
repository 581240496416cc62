//! Finds greetings, thanks and the questions that the reader has no kind for.

use ostend_core::{FollowUp, Inquiry, Judgement};
use ostend_networks::reader::{Act, Kind, Marks, Part, Remark, SmallTalk, WordMarks};

use crate::terms::Term;
use crate::tokens::Token;
use crate::words::grammar::Grammar;
use crate::words::sense::{Class, Function};

/// The probability from which a remark counts. One that sets the robot moving must be surer.
const SURE: f32 = 0.5;
const SURE_TO_MOVE: f32 = 0.85;
const SURE_TO_CHOOSE: f32 = 0.7;
/// The reader's kinds of question, and the least that it must give them.
const ASKING: [Kind; 4] = [Kind::Question, Kind::AskSight, Kind::AskAbilities, Kind::AskPlace];
const MAYBE: f64 = 0.2;
/// Small talk is short.
const MOST_TOKENS: usize = 24;

/// What the words are, if they are small talk; [`Remark::Other`] for what only may mean that a thing is taken. `marks`
/// are made to agree.
pub(crate) fn remark(
    head: &SmallTalk,
    grammar: &Grammar,
    (text, tokens, terms): (&str, &[Token], &[Term]),
    marks: &mut Marks,
) -> Option<Remark> {
    let (kind, spans) = super::kinds::decide(marks);
    let lets_go =
        || marks.words.iter().any(|word| word.part() != Part::Aside && word.acts[Act::Release as usize] > 0.5);
    let is_plain = match kind {
        Kind::Request => !spans.is_empty() && marks.of_kinds(&[Kind::Request]) > f64::from(SURE_TO_MOVE) && !lets_go(),
        // "I've got it" may also mean "never mind".
        Kind::Stop => terms.iter().any(|term| term.is(Function::Cancel)),
        kind => matches!(kind, Kind::Correction | Kind::Prohibition | Kind::AskCount | Kind::AskPlace | Kind::AskLoad),
    };
    if is_plain || tokens.len() > MOST_TOKENS {
        return None;
    }
    let (remark, chance) = head.remark(text)?;
    let is_hedged = terms.iter().any(|term| term.is(Function::Not)) || spans.iter().any(|span| span.part == Part::When);
    let may_point =
        |term: &Term| grammar.senses(&term.form).iter().any(|sense| sense.class == Class::Function(Function::This));
    let described = match remark {
        _ if chance < SURE => return None,
        Remark::Other => return None,
        // The reader has seen far more talk, so it must allow that a question is one.
        Remark::Identity | Remark::Presence | Remark::Which | Remark::Help
            if marks.of_kinds(&ASKING) < MAYBE && chance < SURE_TO_MOVE =>
        {
            return None;
        }
        Remark::Thanks | Remark::Farewell | Remark::Greeting if kind == Kind::Request && chance < SURE_TO_MOVE => {
            return Some(remark);
        }
        // The reader knows its own kinds better, unless the head is as sure.
        _ if chance < SURE_TO_CHOOSE && matches!(kind, Kind::Resume | Kind::AskSight | Kind::Stop) => return None,
        Remark::Taken if is_hedged || kind == Kind::No => return None,
        Remark::Taken if chance < SURE_TO_MOVE => return Some(Remark::Other),
        Remark::FreeChoice if chance < SURE_TO_CHOOSE => return None,
        // These mean what the reader says, unless the dialogue is waiting for them.
        Remark::Taken | Remark::FreeChoice => return Some(remark),
        // "No, thanks" and "yes, thanks" are answers.
        Remark::Thanks | Remark::Farewell | Remark::Greeting if matches!(kind, Kind::Yes | Kind::No | Kind::Stop) => {
            return Some(remark);
        }
        Remark::Identity => {
            terms.iter().find(|term| term.is(Function::It) || may_point(term)).map(|term| term.tokens.clone())
        }
        Remark::Presence => {
            Some(marks.some_spans().iter().find(|span| span.part == Part::Thing)?.words.start..tokens.len())
        }
        Remark::Which => {
            let asks = tokens.iter().position(|token| grammar.question_words.contains(&token.form))?;
            let is_lead = |term: &&Term| {
                term.tokens.start <= asks
                    || grammar.question_words.contains(&term.form)
                    || matches!(term.class, Class::Function(Function::Is | Function::There))
            };
            Some(terms.iter().find(|term| !is_lead(term))?.tokens.start..tokens.len())
        }
        _ => None,
    };
    if kind == Kind::Stop {
        return None;
    }
    let is_question = matches!(remark, Remark::Identity | Remark::Presence | Remark::Which | Remark::Help);
    *marks = Marks::sure(if is_question { Kind::Question } else { Kind::Talk }, tokens.len());
    marks.words[described.unwrap_or_default()].fill(WordMarks::sure(Part::Thing, Act::Select));
    Some(remark)
}

pub(crate) fn heed(remark: Remark, judgement: &mut Judgement) {
    let inquiry = match remark {
        Remark::Taken => return judgement.follow_up = Some(FollowUp::Taken),
        Remark::FreeChoice => return judgement.follow_up = Some(FollowUp::AnyOne),
        Remark::Other => Inquiry::Handover,
        Remark::Greeting => Inquiry::Greeting,
        Remark::Farewell => Inquiry::Farewell,
        Remark::Thanks => Inquiry::Thanks,
        Remark::Repeat => Inquiry::Repeat,
        Remark::Identity => Inquiry::Identity,
        Remark::Presence => Inquiry::Presence,
        Remark::Which => Inquiry::Which,
        Remark::Help => Inquiry::Abilities,
    };
    judgement.inquiry = Some(inquiry);
}
