//! Gives each number or letter of a list the noun that they share: "boxes 1 and 3" is "box 1 and box 3".

use super::{Lookup, Term};
use crate::words::sense::{Class, Function};

impl Lookup<'_> {
    pub(super) fn share_nouns(&self, terms: &mut Vec<Term>) {
        let mut at = 0;
        while at < terms.len() {
            let Some((noun, mut next)) = self.listed_noun(terms, at) else {
                at += 1;
                continue;
            };
            while let Some(tag) = self.next_tag(terms, next) {
                let Term { tokens, span, .. } = terms[tag].clone();
                let noun = Term {
                    tokens: tokens.start..tokens.start,
                    span: span.start..span.start,
                    starts_sentence: false,
                    ..noun.clone()
                };
                let and = Term { class: Class::Function(Function::And), form: String::new(), ..noun.clone() };
                let marking = self.as_marking(&terms[tag]);
                terms.splice(next..=tag, [and, noun, marking]);
                next += 3;
            }
            at = next;
        }
    }

    /// The singular of the noun at `at`, if a tag goes with it, and where the term after that tag is.
    fn listed_noun(&self, terms: &mut [Term], at: usize) -> Option<(Term, usize)> {
        let Class::Noun { plural, .. } = terms[at].class else { return None };
        let singular = |concept: &str| Term {
            class: Class::Noun { plural: false, is_thing: true },
            concept: concept.into(),
            form: concept.to_owned(),
            ..terms[at].clone()
        };
        if let Some((name, _)) =
            terms[at].form.rsplit_once(' ').filter(|(_, tag)| is_tag(tag) && self.names.has_tag(tag))
        {
            return Some((singular(&self.lexicon.concept(name)), at + 1));
        }
        let noun = singular(&terms[at].concept);
        let is_followed = self.is_tag_at(terms, at + 1) && self.next_tag(terms, at + 2).is_some();
        let is_last = plural && terms.len() == at + 2 && self.is_tag_at(terms, at + 1);
        (is_followed || is_last).then(|| {
            (terms[at].class, terms[at + 1]) = (noun.class, self.as_marking(&terms[at + 1]));
            (noun, at + 2)
        })
    }

    /// Where the tag is that the commas and "and" at `from` lead to.
    fn next_tag(&self, terms: &[Term], from: usize) -> Option<usize> {
        let joins = |term: &&Term| term.class == Class::Comma || term.is(Function::And);
        let tag = from + terms.get(from..)?.iter().take_while(joins).count();
        // Recognisers leave the commas out of "boxes 1 3 and 4".
        let is_joined = tag > from || terms.get(tag + 1).is_some_and(|next| joins(&next));
        (is_joined && self.is_tag_at(terms, tag)).then_some(tag)
    }

    /// Whether it is a number or a letter that counts and measures nothing. One that no label has is then not found.
    fn is_tag_at(&self, terms: &[Term], at: usize) -> bool {
        let Some(term) = terms.get(at).filter(|term| !term.starts_sentence) else { return false };
        let counts = terms.get(at + 1).is_some_and(|next| {
            next.class.is_head()
                || next.class.is_attribute()
                || matches!(
                    next.class,
                    Class::Unit | Class::Heading | Class::Function(Function::Gap | Function::Width | Function::Of)
                )
        });
        let is_number = self.digits(term).is_some() && self.names.has_numbers;
        !counts && (is_number || is_tag(&term.form) && self.names.has_tag(&term.form))
    }

    fn as_marking(&self, term: &Term) -> Term {
        Term {
            class: Class::Marking,
            concept: self.digits(term).unwrap_or_else(|| term.form.clone()).into(),
            ..term.clone()
        }
    }
}

fn is_tag(word: &str) -> bool {
    word.len() == 1 && word != "," || word.bytes().all(|byte| byte.is_ascii_digit())
}
