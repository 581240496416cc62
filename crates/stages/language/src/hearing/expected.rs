//! What a recogniser should expect to hear in a scene.

use std::collections::BTreeSet;

use ostend_core::SceneGraph;
use ostend_core::{Expected, Role};
use ostend_lexicon::Basis;

use crate::hearing::mend::role_of;
use crate::language::Language;
use crate::terms::SceneNames;
use crate::words::sense::{Class, Function};

/// Where a language lists none, this many of its shortest negations stand in.
const MOST_FORBIDDERS: usize = 4;

/// The scene's names and colours in this language, and the grammar's words.
pub fn expected(language: &Language, scene: &SceneGraph) -> Expected {
    let (grammar, lexicon, SceneNames { labels, colors, .. }) =
        (&language.grammar, &language.lexicon, SceneNames::of(scene));
    let nouns: BTreeSet<_> = lexicon.listed_things().filter_map(|thing| lexicon.translate(thing)).collect();
    let is_here =
        |noun: &&String| labels.iter().any(|label| lexicon.fit(&lexicon.concept(noun), label).basis >= Basis::Synonym);
    let mut synonyms: Vec<_> = nouns.iter().filter(is_here).cloned().collect();
    let things: Vec<_> = labels.iter().map(|label| lexicon.translate(label).unwrap_or(label.clone())).collect();
    synonyms.retain(|synonym| !things.contains(synonym));
    let plurals: Vec<_> = things.iter().chain(&synonyms).map(|thing| lexicon.plural_or_same(thing)).collect();
    let colors = colors.iter().filter_map(|color| lexicon.color_word(color)).map(str::to_owned);
    let cancels =
        |phrase: &&str| grammar.senses(phrase).iter().any(|sense| sense.class == Class::Function(Function::Cancel));

    let names = colors.chain(things).chain(synonyms).collect();
    let mut expected = Expected {
        language: language.code().to_owned(),
        example: grammar.ear.example.clone(),
        names,
        ..Expected::default()
    };
    // A thing or a colour that is not here must not be bent into one that is.
    let all_colors = lexicon.listed_colors().filter_map(|color| lexicon.color_word(color));
    expected.words = grammar.words().chain(all_colors).map(str::to_owned).chain(nouns).chain(plurals).collect();
    expected.words.extend(grammar.common.iter().cloned());
    let words = expected.words.iter().chain(&expected.names).filter(|word| !word.contains(' '));
    expected.senses = words.filter_map(|word| Some((word.clone(), sense_of(language, word)?))).collect();
    expected.words.extend(fused_words(language));
    expected.stops = grammar.phrases().filter(cancels).map(str::to_owned).collect();
    expected.stops.sort();
    expected.forbidders.clone_from(&grammar.ear.forbidders);
    if expected.forbidders.is_empty() {
        let negations = expected.senses.iter().filter(|(_, (role, _))| *role == Role::Not);
        expected.forbidders = negations.map(|(word, _)| word.clone()).collect();
        expected.forbidders.sort_by_key(String::len);
        expected.forbidders.truncate(MOST_FORBIDDERS);
    }
    expected
}

/// Words as they are written, where the grammar lists their parts: "don't", "sulla", "portami".
fn fused_words(language: &Language) -> Vec<String> {
    let grammar = &language.grammar;
    let hosts: BTreeSet<&str> = grammar.words().collect();
    let negates = |suffix: &&String| role_of(grammar.senses(suffix), false) == Some(Role::Not);
    let negations: Vec<&String> = grammar.suffixes.iter().filter(negates).collect();
    let mut fused: Vec<String> = grammar.contractions.keys().chain(&grammar.suffixes).cloned().collect();
    for host in hosts {
        fused.extend(negations.iter().map(|suffix| format!("{host}{suffix}")));
        if grammar.is_verb(host) {
            fused.extend(grammar.clitics.keys().map(|clitic| format!("{host}{clitic}")));
        }
    }
    fused
}

fn sense_of(language: &Language, word: &str) -> Option<(Role, String)> {
    let senses = language.grammar.senses(word);
    match (language.lexicon.color(word), role_of(senses, false)) {
        (Some(color), _) => Some((Role::Attribute, color.to_owned())),
        (_, Some(role)) => {
            Some((role, senses.iter().map(|sense| format!("{} {};", sense.class, sense.concept)).collect()))
        }
        _ => language
            .lexicon
            .is_thing(language.lexicon.singular(word).as_deref().unwrap_or(word))
            .then(|| (Role::Thing, word.to_owned())),
    }
}
