//! Reads what a short reply says beside its yes or no.

use ostend_core::Perspective;

use crate::heard::Heard;
use crate::words::sense::{Class, Function};

/// "No, from my point of view, not yours" is about as long as such a reply gets.
const LONGEST_REPLY: usize = 10;

/// Whose side the words name, if they name nothing else: "mine", "your left", "as I see it", "not yours".
pub(crate) fn side_named(heard: &Heard) -> Perspective {
    let (mut side, mut is_denied) = (Perspective::Unstated, false);
    for term in &heard.terms {
        let senses = heard.lookup.grammar.senses(&term.form);
        let is_party = |class| matches!(class, Class::Owner | Class::Viewpoint | Class::Anchor);
        let party = senses.iter().filter(|sense| is_party(sense.class)).find_map(|sense| sense.concept.parse().ok());
        match (party, term.class) {
            // In "I mean your left", "I" is only who means it.
            (Some(_), Class::Anchor)
                if heard.terms.iter().any(|other| is_party(other.class) && other.class != Class::Anchor) => {}
            (Some(party), _) if side == Perspective::Unstated => side = if is_denied { other(party) } else { party },
            (Some(_), _) => {}
            (_, Class::Function(Function::Not)) => is_denied = true,
            (_, Class::Side | Class::Relation | Class::Function(Function::It | Function::Limb | Function::This)) => {}
            (_, Class::Verb) if heard.lookup.grammar.action(&term.concept).name == "select" => {}
            (_, Class::Noun { .. }) if senses.iter().any(|sense| sense.class == Class::Side) => {}
            (_, class) if class.only_connects() => {}
            _ => return Perspective::Unstated,
        }
    }
    if heard.tokens.len() <= LONGEST_REPLY { side } else { Perspective::Unstated }
}

fn other(party: Perspective) -> Perspective {
    if party == Perspective::Speaker { Perspective::Robot } else { Perspective::Speaker }
}

/// Whether all its words are ones with which people only show that they are listening.
pub(crate) fn is_offhand(heard: &Heard) -> bool {
    heard.tokens.iter().all(|token| token.form == "," || heard.lookup.grammar.offhand.contains(&token.form))
}
