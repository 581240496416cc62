//! Finds the clauses that say from where a scene is seen: "if you were lying in", "as you walk in".

use ostend_core::Concept;
use std::ops::Range;

use crate::terms::Found;
use crate::terms::Lookup;
use crate::tokens::Token;
use crate::words::sense::{Class, Function, Sense};

/// The most words in a verb of posture: "standing directly in front of".
const LONGEST_POSTURE: usize = 6;

impl Lookup<'_> {
    /// Makes one phrase of each verb of posture and what leads up to it.
    pub(crate) fn join_views(&self, tokens: &[Token], found: &mut Vec<Found>) {
        let (mut index, mut has_view) = (0, false);
        while index < found.len() {
            if let Some((phrases, posture)) = self.view_at(tokens, found, index, has_view) {
                let words = found[phrases.start].tokens.start..found[phrases.end - 1].tokens.end;
                let form = tokens[words.clone()].iter().map(|token| token.form.as_str()).collect::<Vec<_>>();
                let sense = Sense { class: Class::Function(posture), concept: Concept::Unsaid };
                has_view = true;
                found.splice(phrases, [Found { tokens: words, form: form.join(" "), senses: vec![sense] }]);
            }
            index += 1;
        }
    }

    /// The phrases from this one that state a view, and its kind. It `goes_on` from an earlier one, or does not.
    fn view_at(
        &self,
        tokens: &[Token],
        found: &[Found],
        index: usize,
        goes_on: bool,
    ) -> Option<(Range<usize>, Function)> {
        let (views, start) = (&self.grammar.views, found[index].tokens.start);
        let sentence =
            &tokens[start..][..1 + tokens[start + 1..].iter().take_while(|next| !next.starts_sentence).count()];
        let leads = sentence.iter().take_while(|token| views.leads.contains(&token.form)).count();
        let before =
            start.checked_sub(1).filter(|_| index > 0 && !tokens[start].starts_sentence).map(|before| &tokens[before]);
        // With no "if" or "you" before it, "sitting at" describes the noun that it follows.
        let is_joined = |before: &Token| {
            self.grammar.senses(&before.form).iter().any(|sense| sense.class == Class::Function(Function::And))
        };
        if before.is_some_and(|before| !(goes_on && is_joined(before))) && !views.openers.contains(&sentence[0].form) {
            return None;
        }
        (1..=LONGEST_POSTURE.min(sentence.len() - leads)).rev().find_map(|length| {
            let verb: Vec<&str> = sentence[leads..leads + length].iter().map(|token| token.form.as_str()).collect();
            let posture = *views.postures.get(&verb.join(" "))?;
            let last = index + found[index..].iter().position(|found| found.tokens.end == start + leads + length)?;
            // A plain "look at the bed" may only name what is asked about.
            let is_command =
                leads == 0 && !goes_on && found[last].senses.iter().any(|sense| sense.class == Class::Verb);
            (!is_command).then_some((index..last + 1, posture))
        })
    }
}
