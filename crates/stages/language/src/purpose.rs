//! Makes a reading's clauses agree with the kind of utterance, and puts its commands in the order that was meant.

use ostend_core::{Clause, Intent, Reading, UtteranceKind};

use crate::language::Language;
use crate::sense::{Class, Function};
use crate::terms::Term;
use crate::utterance::Heard;

/// "Wait" and "never mind" cancel unless this is the probability that they are only talk.
const SURE_TALK: f64 = 0.95;
/// The judge needs no help with an answer of more words than this.
pub(crate) const LONGEST_ANSWER: usize = 6;

impl Language {
    /// Only a request has commands, or what may be an answer. The clauses of other talk stay, as remarks, for their frames and their things.
    pub(crate) fn heed_kind(&self, Heard { text, terms, opinion, .. }: &Heard, reading: &mut Reading) {
        let whole = |intent| Clause { intent, action: "select".into(), span: 0..text.len(), ..Clause::default() };
        let is_halt = |index: usize| {
            let is_negated = index > 0 && terms[index - 1].is(Function::Not) && !terms[index].starts_sentence;
            terms[index].is(Function::Cancel) && self.grammar.ear.is_halt(&terms[index].form) && !is_negated
        };
        let chat = [UtteranceKind::Talk, UtteranceKind::Question, UtteranceKind::Statement];
        let may_cancel =
            (0..terms.len()).any(is_halt) || chat.map(|kind| opinion.of_kind(kind)).iter().sum::<f64>() < SURE_TALK;
        // A yes that the grammar lists needs no second opinion.
        if !terms.is_empty() && terms.iter().all(|term| term.is(Function::Yes)) && opinion.kind() == UtteranceKind::Stop
        {
            reading.judgement.kind = UtteranceKind::Yes;
        }
        let kind = reading.judgement.kind;
        if is_plain_answer(reading) && !matches!(kind, UtteranceKind::Question | UtteranceKind::Statement) {
            // "Yes, that one" agrees and describes at once. Whether a bare "that" is talk, only the dialogue can tell.
            let answers = [UtteranceKind::Request, UtteranceKind::Yes, UtteranceKind::No, UtteranceKind::Stop];
            let doubt = (1.0 - answers.map(|kind| opinion.of_kind(kind)).iter().sum::<f64>()).max(0.0);
            if kind != UtteranceKind::Stop || reading.clauses.iter().any(|clause| clause.intent == Intent::No) {
                reading.judgement.kind = if doubt < 0.5 { UtteranceKind::Request } else { UtteranceKind::Talk };
                reading.judgement.doubt = doubt;
                return;
            }
        }
        // "Put it on the list" is talk, and "put it on the table" may be. Only the robot's hand can tell.
        if kind == UtteranceKind::Talk && is_plain_order(terms, reading) {
            return;
        }
        for clause in &mut reading.clauses {
            clause.intent = match (kind, clause.intent) {
                (_, Intent::Cancel) if may_cancel => Intent::Cancel,
                (UtteranceKind::Request, intent)
                | (UtteranceKind::Prohibition | UtteranceKind::Stop, intent @ (Intent::Prohibition | Intent::No)) => {
                    intent
                }
                (UtteranceKind::Prohibition, Intent::Command) => Intent::Prohibition,
                _ => Intent::Remark,
            };
        }
        let implied = match kind {
            UtteranceKind::Yes => Intent::Yes,
            UtteranceKind::No => Intent::No,
            UtteranceKind::Prohibition => Intent::Prohibition,
            _ => return,
        };
        if reading.clauses.iter().all(|clause| clause.intent != implied) {
            reading.clauses.push(whole(implied));
        }
    }
}

/// Whether it is a few words that do nothing but describe, perhaps with a yes or a no.
fn is_plain_answer(Reading { clauses, judgement, .. }: &Reading) -> bool {
    let describes = |clause: &Clause| clause.intent == Intent::Command && clause.action == "select";
    judgement.words.len() <= LONGEST_ANSWER
        && judgement.words.iter().all(|word| word.is_used)
        && clauses.iter().any(describes)
        && clauses.iter().all(|clause| describes(clause) || matches!(clause.intent, Intent::Yes | Intent::No))
}

/// Whether it is an imperative that does nothing but send a thing somewhere.
fn is_plain_order(terms: &[Term], Reading { clauses, judgement, .. }: &Reading) -> bool {
    let only_leads = |term: &&Term| term.class.is_filler() || term.class.only_connects();
    matches!(&clauses[..], [only] if only.intent == Intent::Command && only.theme.and(only.destination).is_some())
        && terms.iter().find(|term| !only_leads(term)).is_some_and(|first| first.class == Class::Verb)
        && judgement.words.iter().all(|word| word.is_used)
}

/// "Before you bring X, put Y away" and "bring X after you put Y away" both start with Y.
pub(crate) fn put_in_order(terms: &[Term], clauses: &mut [Clause]) {
    for (index, term) in terms.iter().enumerate() {
        let Some(own) = clauses.iter().position(|clause| clause.span.start >= term.span.end) else { return };
        let before = terms[..index].iter().rfind(|before| before.class != Class::Comma);
        let leads = own == 0
            || term.starts_sentence
            || before.is_none_or(|before| before.is(Function::And) || before.is(Function::Then));
        if term.is(Function::Before) && leads {
            clauses[own..].rotate_left(1);
        } else if term.is(Function::After) && !leads {
            clauses[own - 1..].rotate_left(1);
        }
    }
}
