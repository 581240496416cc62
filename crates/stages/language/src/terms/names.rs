//! Keeps the name of something in the scene whole, though a part of it is a word of the grammar or is split off.

use ostend_core::Concept;
use ostend_lexicon::Basis;

use super::{Lookup, Term};
use crate::tokens::Token;
use crate::words::sense::{Class, Function, Sense};

impl Lookup<'_> {
    /// The noun that two words are together, if the scene has such a thing: "white board", "end table", "arm chairs".
    pub(super) fn broken_name(&self, first: &Token, second: &Token) -> Option<Sense> {
        let is_here = |word: &str, least: Basis| {
            let noun = self.noun(word);
            (noun.is_thing() && self.fits_scene(&noun.concept, least)).then_some(noun)
        };
        let senses = self.listed(&first.form);
        let joins = |sense: &Sense| match sense.class {
            Class::Side => matches!(sense.concept, Concept::End | Concept::Side | Concept::Edge),
            class => class == Class::Function(Function::Limb),
        };
        let is_spaced = !senses.is_empty() && senses.iter().all(joins);
        let spaced = is_spaced.then(|| is_here(&format!("{} {}", first.form, second.form), Basis::Kind)).flatten();
        let may_fuse = senses.iter().all(|sense| joins(sense) || sense.class == Class::Color) && first.form.len() > 2;
        let fused = format!("{}{}", first.form, second.form);
        spaced.or_else(|| (may_fuse && self.lexicon.knows(&fused)).then(|| is_here(&fused, Basis::Synonym)).flatten())
    }

    /// In "the black rolling chair" and "the mesh back chair", what leads up to the scene's noun only describes it.
    pub(super) fn join_modifiers(&self, terms: &mut [Term]) {
        let is_here =
            |term: &Term| matches!(term.class, Class::Noun { .. }) && self.fits_scene(&term.concept, Basis::Kind);
        let may_describe =
            |term: &Term| matches!(term.class, Class::Noun { .. } | Class::OtherVerb | Class::Unknown | Class::Side);
        for head in 2..terms.len() {
            let lead = (0..head).rev().take_while(|&at| may_describe(&terms[at]) && !terms[at + 1].starts_sentence);
            let Some(start) = lead.last().filter(|&start| start > 0 && !terms[start].starts_sentence) else { continue };
            let is_opened = terms[start - 1].class.is_determiner() || terms[start - 1].class.is_attribute();
            let breaks = |at: usize| match terms[at].class {
                Class::Noun { plural, .. } => plural,
                Class::Side => at > start && terms[at - 1].class != Class::Side,
                _ => true,
            };
            if is_opened
                && terms[start].class != Class::Side
                && (start..head).any(breaks)
                && is_here(&terms[head])
                && !terms[start..head].iter().any(is_here)
            {
                terms[start..head]
                    .iter_mut()
                    .for_each(|term| (term.class, term.concept) = (Class::Adjective, term.form.as_str().into()));
            }
        }
    }
}
