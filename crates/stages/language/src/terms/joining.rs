//! Joins terms that are one word in all but spelling.

use super::{Lookup, Term};
use crate::words::sense::{Class, Function};

impl Lookup<'_> {
    /// "Scatola di cracker" is one noun, whose head comes first.
    pub(super) fn join_head_first(&self, terms: &mut Vec<Term>) {
        // With an article, "la scatola del sale" is one noun only where the scene has such a thing.
        for index in (3..terms.len()).rev() {
            if let [head, link, article, kind] = &terms[index - 3..=index]
                && link.is(Function::Of)
                && article.is(Function::The)
                && self.lexicon.is_thing(&head.form)
                && self.names_whole(&format!("{} {} {}", head.form, link.form, kind.form), &head.concept)
            {
                terms.remove(index - 1);
            }
        }
        for index in (2..terms.len()).rev() {
            if let Some([head, link, kind]) = terms.get_mut(index - 2..=index)
                && matches!((head.class, kind.class), (Class::Noun { is_thing: true, .. }, Class::Noun { .. }))
                && link.is(Function::Of)
                && !link.starts_sentence
                && !kind.starts_sentence
            {
                let singular = self.lexicon.singular(&head.form).unwrap_or_else(|| head.form.clone());
                head.concept = self.lexicon.concept(&format!("{singular} {} {}", link.form, kind.form)).into();
                head.form = format!("{} {} {}", head.form, link.form, kind.form);
                (head.tokens.end, head.span.end) = (kind.tokens.end, kind.span.end);
                terms.drain(index - 1..=index);
            }
        }
    }

    /// Whether a compound fits some label better than its head does alone.
    fn names_whole(&self, compound: &str, head: &str) -> bool {
        let concept = self.lexicon.concept(compound);
        let strength = |said: &str, label: &str| self.lexicon.fit(said, label).strength;
        self.names.labels.iter().any(|label| strength(&concept, label) > strength(head, label).max(0.5))
    }

    /// "Something to cut the bread with" is something to cut with, but "to eat the olives with" is not "to eat".
    pub(super) fn join_purpose(&self, terms: &mut Vec<Term>) {
        let [purpose, rest @ ..] = &mut terms[..] else { return };
        let Some(last) = rest
            .last()
            .filter(|_| purpose.class == Class::Purpose && rest.iter().all(|term| term.class != Class::Marking))
        else {
            return;
        };
        let with_ending = self.grammar.senses(&format!("{} {}", purpose.form, last.form)).first();
        if let Some(concept) =
            with_ending.map(|sense| &sense.concept).or(last.class.ends_object().then_some(&purpose.concept)).cloned()
        {
            (purpose.concept, purpose.tokens.end, purpose.span.end) = (concept, last.tokens.end, last.span.end);
            terms.truncate(1);
        }
    }

    /// "Pick it up" has the verb "pick up".
    pub(super) fn join_particles(&self, terms: &mut Vec<Term>) {
        let is_verb = |term: &Term| term.class.is_verb();
        for index in (1..terms.len()).rev() {
            let next = terms.get(index + 1).filter(|next| !next.starts_sentence).map(|next| next.class);
            let has_object = next.is_some_and(|next| {
                next.is_determiner()
                    || next.is_attribute()
                    || next.is_head()
                    || matches!(
                        next,
                        Class::Side | Class::Anchor | Class::Number | Class::Function(Function::It | Function::Them)
                    )
            });
            if !matches!(terms[index].class, Class::Heading | Class::Relation | Class::Side | Class::Unknown)
                || has_object
                || terms[index - 1].class == Class::Unit
                || terms[index].class == Class::Side && !terms[index - 1].class.ends_object()
            {
                continue;
            }
            let Some(verb) = terms[..index].iter().rposition(|term| is_verb(term) || term.starts_sentence) else {
                continue;
            };
            let senses = self.grammar.senses(&format!("{} {}", terms[verb].form, terms[index].form));
            if let Some(joined) = senses.iter().find(|sense| sense.class == Class::Verb && is_verb(&terms[verb])) {
                (terms[verb].class, terms[verb].concept) = (Class::Verb, joined.concept.clone());
                terms.remove(index);
            }
        }
    }
}
