//! Reads what a statement tells of a thing: "this is my mug", "the blue mug is dirty", "call this the widget".

use crate::terms::Lookup;
use ostend_core::{Attributes, Concept, attribute};

use crate::terms::Term;
use crate::words::sense::{Class, Function};

/// What these words say of a thing, or the name that they give it.
pub(crate) fn facts(lookup: &Lookup, predicate: &[Term], is_naming: bool) -> Attributes {
    let (mut facts, mut name, mut holds) = (Attributes::new(), Vec::new(), true);
    let mut in_name = is_naming;
    for (index, term) in predicate.iter().enumerate() {
        let (before, next) = (predicate[..index].last(), predicate.get(index + 1));
        let english = lookup.lexicon.meanings(&term.form).pop().unwrap_or_else(|| term.form.clone());
        let follows_of = before.is_some_and(|before| before.is(Function::Of) || before.class == Class::Relation);
        let is_owner = next.is_some_and(|next| lookup.grammar.is_possessive(&next.form))
            || follows_of && !lookup.lexicon.is_material(&english);
        let mut tell = |key: &str, value: &str| drop(facts.insert(key.to_owned(), value.to_owned()));
        match term.class {
            _ if index > 0 && term.starts_sentence => break,
            Class::Function(Function::Not) => holds = false,
            Class::Function(Function::And | Function::But) => (holds, in_name) = (true, false),
            Class::Relation if term.concept != Concept::To => break,
            // "It is not mine" does not say whose it is.
            Class::Owner | Class::Anchor if holds && term.concept == Concept::Speaker => {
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
