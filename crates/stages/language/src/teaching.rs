//! Reads what a statement tells of a thing: "this is my mug", "the blue mug is dirty", "call this the widget".

use ostend_core::{Attributes, Clause, Intent, Reading, attribute};

use crate::language::Language;
use crate::nominal;
use crate::nominal::Chunk;
use crate::sense::{Class, Function};
use crate::terms::Term;

impl Language {
    /// Puts a remark about the subject first among the clauses, and what is said of it in the judgement.
    pub(crate) fn add_taught_attributes(&self, terms: &[Term], reading: &mut Reading) {
        let Some((subject, predicate, is_naming)) = self.split_statement(terms) else { return };
        let facts = self.facts(predicate, is_naming);
        let mut nominals =
            nominal::chunks(subject, self.grammar.adjectives_follow).into_iter().filter_map(|chunk| match chunk {
                Chunk::Nominal(nominal) if nominal.describes_thing() => Some(nominal),
                _ => None,
            });
        let Some(nominal) = nominals.next().filter(|_| !facts.is_empty()) else { return };
        // The reading's own phrase for it has its modifiers: "the mug on the left".
        let is_read = |phrase: &ostend_core::Phrase| Some(&phrase.span) == nominal.content.as_ref();
        let theme = match reading.phrases.iter().position(is_read) {
            Some(theme) => theme,
            None => nominal.add_to(&mut reading.phrases),
        };
        let remark = Clause { intent: Intent::Remark, span: nominal.span, theme: Some(theme), ..Clause::default() };
        reading.clauses.insert(0, remark);
        reading.judgement.facts = facts;
    }

    /// The words for the thing, those said of it, and whether they name it.
    fn split_statement<'a>(&self, terms: &'a [Term]) -> Option<(&'a [Term], &'a [Term], bool)> {
        if let Some(call) = terms.iter().position(|term| term.is(Function::Call)) {
            let rest = &terms[call + 1..];
            let article = rest.iter().skip(1).rposition(|term| term.class.is_determiner()).map(|at| at + 1);
            let (subject, name) = rest.split_at(article.unwrap_or(rest.len().saturating_sub(1)));
            return Some((subject, name, true));
        }
        let links = |term: &Term| match term.class {
            Class::Function(Function::Is | Function::With) => true,
            Class::Verb => self.grammar.action(&term.concept).name == "go",
            _ => false,
        };
        let link = terms.iter().position(|term| term.is(Function::Is)).or_else(|| terms.iter().position(links))?;
        Some((&terms[..link], &terms[link + 1..], false))
    }

    fn facts(&self, predicate: &[Term], is_naming: bool) -> Attributes {
        let (mut facts, mut name, mut holds) = (Attributes::new(), Vec::new(), true);
        let mut in_name = is_naming;
        for (index, term) in predicate.iter().enumerate() {
            let (before, next) = (predicate[..index].last(), predicate.get(index + 1));
            let english = self.lexicon.meanings(&term.form).pop().unwrap_or_else(|| term.form.clone());
            let follows_of = before.is_some_and(|before| before.is(Function::Of) || before.class == Class::Relation);
            let is_owner = next.is_some_and(|next| self.grammar.is_possessive(&next.form))
                || follows_of && !self.lexicon.is_material(&english);
            let mut tell = |key: &str, value: &str| drop(facts.insert(key.to_owned(), value.to_owned()));
            match term.class {
                _ if index > 0 && term.starts_sentence => break,
                Class::Function(Function::Not) => holds = false,
                Class::Function(Function::And | Function::But) => (holds, in_name) = (true, false),
                Class::Relation if term.concept != "to" => break,
                // "It is not mine" does not say whose it is.
                Class::Owner | Class::Anchor if holds && term.concept == attribute::SPEAKER => {
                    tell(attribute::OWNER, attribute::SPEAKER);
                    in_name = true;
                }
                class if class.is_determiner() => in_name = true,
                Class::Function(_) | Class::Relation | Class::Comma | Class::Anchor => {}
                _ if is_owner && holds => {
                    tell(attribute::OWNER, &term.form);
                    in_name = true;
                }
                _ if is_owner => {}
                _ if is_naming || in_name && matches!(term.class, Class::Noun { .. }) => {
                    name.extend(holds.then_some(english))
                }
                _ => tell(&english, &holds.to_string()),
            }
        }
        facts.extend((!name.is_empty()).then(|| (attribute::NAME.to_owned(), name.join(" "))));
        facts
    }
}
