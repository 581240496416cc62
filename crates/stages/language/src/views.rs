//! Finds the clauses that say from where a scene is seen: "if you were lying in", "as you walk in".

use std::ops::Range;

use ostend_core::WordPart;

use crate::grammar::Takes;
use crate::language::Language;
use crate::opinion::Opinion;
use crate::sense::{Class, Function, Sense};
use crate::terms::Found;
use crate::tokens::Token;

/// The most words in a verb of posture: "standing directly in front of".
const LONGEST_POSTURE: usize = 6;

impl Language {
    /// Makes one phrase of each verb of posture and what leads up to it. To the judge it may sound like a condition.
    /// Returns whether there is any.
    pub(crate) fn join_views(&self, tokens: &[Token], found: &mut Vec<Found>, opinion: &mut Opinion) -> bool {
        let senses = || found.iter().flat_map(|(.., senses)| senses);
        // Only these depend on the view.
        let needs_view = senses().any(|sense| match sense.class {
            Class::Relation => matches!(sense.concept.as_str(), "front" | "behind"),
            class => matches!(class, Class::Side | Class::Extreme | Class::Rank | Class::Ordinal | Class::Heading),
        });
        let (mut index, mut has_view) = (0, false);
        while needs_view && index < found.len() {
            if let Some((phrases, posture)) = self.view_at(tokens, found, index, has_view) {
                let words = found[phrases.start].0.start..found[phrases.end - 1].0.end;
                // "When you enter the room, close the door" says when.
                let says_when = opinion.part(words.start) == WordPart::When || !self.is_posture(&tokens[words.clone()]);
                if !(says_when && self.has_deed(found, &phrases)) {
                    let form = tokens[words.clone()].iter().map(|token| token.form.as_str()).collect::<Vec<_>>();
                    let sense = Sense { class: Class::Function(posture), concept: String::new() };
                    has_view = true;
                    found.splice(phrases, [(words.clone(), form.join(" "), vec![sense])]);
                    let goes_on = |&at: &usize| !tokens[at].starts_sentence && tokens[at].form != ",";
                    let is_its =
                        |&at: &usize| matches!(opinion.part(at), WordPart::When | WordPart::Aside | WordPart::Other);
                    let end = (words.end..tokens.len()).take_while(goes_on).take_while(is_its).last();
                    opinion.settle(words.start..end.map_or(words.end, |last| last + 1), WordPart::Look);
                }
            }
            index += 1;
        }
        has_view
    }

    /// The phrases from this one that state a view, and its kind. It `goes_on` from an earlier one, or does not.
    fn view_at(
        &self,
        tokens: &[Token],
        found: &[Found],
        index: usize,
        goes_on: bool,
    ) -> Option<(Range<usize>, Function)> {
        let (views, start) = (&self.grammar.views, found[index].0.start);
        let sentence =
            &tokens[start..][..1 + tokens[start + 1..].iter().take_while(|next| !next.starts_sentence).count()];
        let leads = sentence.iter().take_while(|token| views.leads.contains(&token.form)).count();
        let before = start.checked_sub(1).filter(|_| !tokens[start].starts_sentence).map(|before| &tokens[before]);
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
            let last = index + found[index..].iter().position(|(words, ..)| words.end == start + leads + length)?;
            // A plain "look at the bed" is a command.
            let is_command = leads == 0 && !goes_on && found[last].2.iter().any(|sense| sense.class == Class::Verb);
            (!is_command).then_some((index..last + 1, posture))
        })
    }

    /// Whether the words tell of a pose, unlike "stand at the door", which may ask for one.
    fn is_posture(&self, words: &[Token]) -> bool {
        self.grammar.views.leads.contains(&words[0].form) || self.lexicon.is_inflected_verb(&words[0].form)
    }

    /// Whether anything but these phrases asks for more than to single a thing out.
    pub(crate) fn has_deed(&self, found: &[Found], view: &Range<usize>) -> bool {
        let others = found[..view.start].iter().chain(&found[view.end..]);
        let verbs = others.filter(|(.., senses)| senses.iter().all(|sense| sense.class == Class::Verb));
        verbs.flat_map(|(.., senses)| senses).any(|verb| {
            let action = self.grammar.action(&verb.concept);
            action.takes != Takes::Search && action.name != "select"
        })
    }
}
