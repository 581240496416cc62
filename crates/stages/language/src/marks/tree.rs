//! Finds the commands of a language that has no reader. The dependency tree then decides where a place begins.

use crate::words::grammar::Grammar;
use ostend_networks::reader::{Act, Kind, Marks, Part, WordMarks};

use crate::terms::Term;
use crate::tokens::Token;
use crate::words::grammar::Takes;
use crate::words::sense::{Class, Function};

/// Each verb heads a command, and the words after it are its thing. Words before the first verb are not understood.
pub(crate) fn marks_from_tree(grammar: &Grammar, tokens: &[Token], terms: &[Term]) -> Marks {
    let (asked, length) = grammar.set_phrase_at(tokens).unwrap_or((Kind::Request, 0));
    let terms = &terms[terms.partition_point(|term| term.tokens.start < length)..];
    let sentences = || terms.chunk_by(|_, next| !next.starts_sentence);
    let kind = match () {
        () if terms.iter().any(|term| term.is(Function::Cancel)) => return Marks::sure(Kind::Stop, tokens.len()),
        () if sentences().any(|sentence| forbids(grammar, sentence)) => Kind::Prohibition,
        () if terms.first().is_some_and(|first| first.is(Function::No)) => Kind::Correction,
        () => asked,
    };
    let mut marks = Marks::sure(kind, tokens.len());
    for sentence in sentences() {
        let has_verb = sentence.iter().any(|term| term.class.is_verb());
        for clause in sentence.chunk_by(|_, next| !next.class.is_verb()) {
            let (verb, rest) = clause.split_at(usize::from(clause[0].class.is_verb()));
            let matters = |term: &&Term| !term.class.only_connects() || term.class.is_determiner();
            let (part, first, last) = match (verb, rest.iter().find(matters).zip(rest.iter().rfind(matters))) {
                ([], Some((first, last))) if has_verb => (Part::Demand, first, last),
                (_, Some((first, last))) => (Part::Thing, first, last),
                ([verb], None) => (Part::Deed, verb, verb),
                _ => continue,
            };
            let word = WordMarks::sure(part, if has_verb { Act::Other } else { Act::Select });
            marks.words[first.tokens.start..last.tokens.end].fill(WordMarks { essential: 1.0, ..word });
            marks.words[first.tokens.start].begins = 1.0;
        }
    }
    marks
}

/// Whether a sentence has a word that may negate it: any "not" outside a relative clause, or a "no" that runs on.
fn forbids(grammar: &Grammar, sentence: &[Term]) -> bool {
    let main = sentence.split(|term| term.is(Function::Which)).next().unwrap_or_default();
    main.iter().enumerate().any(|(index, term)| {
        let runs_on = sentence.get(index + 1).is_some_and(|next| next.class != Class::Comma);
        let may_be_not = grammar.senses(&term.form).iter().any(|sense| sense.class == Class::Function(Function::Not));
        match term.class {
            Class::Function(Function::No) => runs_on || may_be_not && index > 0,
            Class::Verb => grammar.action(&term.concept).takes == Takes::Forbid,
            _ => may_be_not,
        }
    }) || sentence[main.len()..].iter().skip_while(|term| !term.is(Function::Not)).any(|term| term.class.is_verb())
}
