//! What the role model is told of each word: its grammar, its parse, and what the map says of the thing it names.

use crate::terms::Lookup;
use crate::terms::verbs;
use std::collections::BTreeMap;

use ostend_core::{Object, SceneGraph};
use ostend_lexicon::Basis;
use ostend_networks::roles::{Part, Whereabouts, Word};

use crate::heard::Heard;
use crate::terms::Term;
use crate::words::sense::{Class, Function};

/// The kinds of thing by which frames differ: one enters a room, follows a person and switches a device on.
const KINDS: [&str; 6] = ["room", "person", "door", "furniture", "appliance", "device"];
/// A name that fits less than this evokes nothing.
const LEAST_FIT: f64 = 0.3;
/// Of the objects that one noun evokes, this many are compared. It keeps large scenes linear.
const MOST_EVOKED: usize = 64;

/// One for each token.
pub(crate) fn evidence(heard: &Heard, scene: &SceneGraph) -> Vec<Word> {
    let Heard { tokens, syntax, terms, .. } = heard;
    let word = |index: usize| {
        let heads = (0..tokens.len()).map(|head| (head, syntax.head_probability(index, head)));
        let head = heads.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(head, _)| head).filter(|&head| head != index);
        Word { form: tokens[index].form.clone(), tag: syntax.tag(index), head, ..Word::default() }
    };
    let mut words: Vec<Word> = (0..tokens.len()).map(word).collect();
    for (term, before) in terms.iter().zip(std::iter::once(None).chain(terms.iter().map(Some))) {
        let (part, class, sense) = grammar_of(&heard.lookup, term);
        // "The dining room" begins no clause, whatever the parser makes of it.
        let is_described = part == Part::Verb && before.is_some_and(|before| before.is(Function::The));
        let part = if is_described { Part::Other } else { part };
        for index in term.tokens.clone() {
            let word = &mut words[index];
            (word.part, word.class, word.sense) = (part, class.clone(), sense.clone());
            word.continues = index > term.tokens.start;
        }
    }
    verbs::add_deeds(&heard.lookup, terms, &mut words);
    add_map(&heard.lookup, terms, scene, &mut words);
    words
}

fn grammar_of(lookup: &Lookup, term: &Term) -> (Part, String, String) {
    let named = |part, sense: &str| (part, term.class.to_string(), sense.to_owned());
    match term.class {
        // A user's verb behaves as the others of its frame do.
        Class::Verb => {
            let action = lookup.grammar.action(&term.concept);
            named(Part::Verb, &action.frame.map_or(action.name, |frame| format!("{frame} {}", action.takes)))
        }
        Class::OtherVerb => named(Part::Verb, ""),
        Class::Noun { is_thing, .. } => {
            let is_a = |kind: &&str| {
                let fit = lookup.lexicon.fit(kind, &term.concept);
                fit.basis >= Basis::Kind && fit.strength >= LEAST_FIT
            };
            let kind = KINDS.into_iter().find(is_a).unwrap_or(if is_thing { "thing" } else { "" });
            (Part::Noun, "Noun".into(), kind.into())
        }
        Class::Relation | Class::Function(Function::With) => named(Part::Preposition, &term.concept),
        Class::Anchor
        | Class::Group
        | Class::Function(Function::It | Function::Them | Function::One | Function::Ones) => {
            named(Part::Noun, &term.concept)
        }
        Class::Heading | Class::Owner | Class::Side => named(Part::Other, &term.concept),
        _ => named(Part::Other, ""),
    }
}

/// Compares each thing with the one named before it. Of a compound, the last noun is what is named.
fn add_map(lookup: &Lookup, terms: &[Term], scene: &SceneGraph, words: &mut [Word]) {
    let mut by_label: BTreeMap<&str, Vec<&Object>> = BTreeMap::new();
    for object in &scene.objects {
        object.first_labels(1).map(String::as_str).for_each(|label| by_label.entry(label).or_default().push(object));
    }
    let is_noun = |term: &Term| matches!(term.class, Class::Noun { .. });
    let compounds = terms.chunk_by(|a, b| is_noun(a) && is_noun(b));
    let mut before: Vec<&Object> = Vec::new();
    for noun in compounds.filter_map(<[Term]>::last).filter(|term| is_noun(term)) {
        let evoked = evoked(lookup, &noun.concept, &by_label);
        let is_with = |object: &&Object| before.iter().any(|earlier| object.is_with(earlier));
        let near: Vec<&Object> = evoked.iter().copied().filter(is_with).collect();
        let whereabouts = match near.is_empty() {
            _ if before.is_empty() || evoked.is_empty() => Whereabouts::Unknown,
            true => Whereabouts::Far,
            false => Whereabouts::Near,
        };
        let stated = evoked.iter().find_map(|object| object.container);
        let is_container = stated.unwrap_or_else(|| lookup.lexicon.is_container(&noun.concept));
        for word in &mut words[noun.tokens.clone()] {
            (word.whereabouts, word.is_container) = (whereabouts, is_container);
        }
        // After "the book on the table", it is that book's table that may be near the window.
        before = if near.is_empty() { evoked } else { near };
    }
}

/// The objects whose labels fit a noun best.
fn evoked<'s>(lookup: &Lookup, noun: &str, by_label: &BTreeMap<&str, Vec<&'s Object>>) -> Vec<&'s Object> {
    let fits: Vec<f64> = by_label.keys().map(|label| lookup.lexicon.fit(noun, label).strength).collect();
    let best = fits.iter().copied().fold(LEAST_FIT, f64::max);
    let fitting = by_label.values().zip(fits).filter(|(_, fit)| *fit >= best);
    fitting.flat_map(|(objects, _)| objects).copied().take(MOST_EVOKED).collect()
}
