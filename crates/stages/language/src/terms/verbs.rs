//! Reads verbs by what the lexicon says that they mean, whether or not the grammar lists them.

use ostend_core::Concept;
use ostend_lexicon::Deeds;
use ostend_lexicon::format::OTHER_DEED;
use ostend_networks::roles::{Part, Word};

use crate::terms::{Lookup, Term};
use crate::tokens::Token;
use crate::words::grammar::PLACING;
use crate::words::sense::{Class, Function};

const GOALS: [Concept; 3] = [Concept::To, Concept::Into, Concept::In];
const GO: &str = "go";
const PUT: &str = "put";
const TURN: &str = "turn";
const CONNECT: &str = "connect";
/// The grammar's action for each deed that a verb can plainly ask for.
#[rustfmt::skip]
const ACTIONS: [(&str, &str); 16] = [
    ("take", "pick"), ("hold", "pick"), ("carry", "bring"), ("give", "bring"), ("push", "push"), (PUT, "place"),
    ("drop", "release"), (GO, GO), ("follow", "follow"), ("find", "find"), ("look", "look"), ("inspect", "inspect"),
    ("open", "open"), ("close", "close"), ("start", "switch_on"), ("stop", "switch_off"),
];

impl Lookup<'_> {
    /// Where a command can begin, a word with a deed and something to do it to is a verb, whatever the parser makes of
    /// it. If its meaning is plain it is the grammar's verb of that meaning; else it keeps its own name.
    pub(crate) fn read_unlisted_verbs(&self, terms: &mut Vec<Term>) {
        for index in (0..terms.len()).rev() {
            let may_be_verb = matches!(
                terms[index].class,
                Class::OtherVerb | Class::Noun { .. } | Class::Adjective | Class::Unknown | Class::Unit
            );
            if !may_be_verb || !opens_command(terms, index) {
                continue;
            }
            let (verb, rest) = (&terms[index], clause_after(terms, index));
            let (particle, deeds) = match self.with_particle(verb, rest) {
                Some((at, deeds)) => (Some(at), deeds),
                None => (None, self.lexicon.deeds(&verb.form)),
            };
            // In "walk in the garden" the second word is the garden's.
            let particle = particle.filter(|&at| {
                deeds.plain.is_some()
                    || deeds.kinds == [CONNECT]
                    || matches!(rest[at].class, Class::Heading | Class::Unknown)
                        && rest.get(at + 1).is_some_and(starts_object)
                        && deeds.kinds != [OTHER_DEED]
            });
            let after = &rest[usize::from(particle == Some(0))..];
            if !self.is_verb(verb, &deeds, after.first()) {
                continue;
            }
            let (class, concept) = sense(verb, &deeds, after);
            // As in "go to", the place gone to is the verb's object.
            let leads_to = |next: &Term| next.class == Class::Relation && GOALS.contains(&next.concept);
            let reflexive = usize::from(after.first().is_some_and(is_robot));
            let has_goal = class == Class::Verb && concept == Concept::Go && after.get(reflexive).is_some_and(leads_to);
            (terms[index].class, terms[index].concept) = (class, concept);
            for at in particle.into_iter().chain(std::iter::repeat_n(0, if has_goal { reflexive + 1 } else { 0 })) {
                let joined = terms.remove(index + 1 + at);
                if at == 0 {
                    (terms[index].tokens.end, terms[index].span.end) = (joined.tokens.end, joined.span.end);
                }
            }
        }
    }

    /// Whether the first of these is an unlisted verb whose meaning is plain, alone or with a particle.
    pub(crate) fn has_plain_meaning(&self, tokens: &[Token]) -> bool {
        let [verb, rest @ ..] = tokens else { return false };
        let rest = rest.split(|token| token.starts_sentence).next().unwrap_or_default();
        let phrasal = rest.first().into_iter().chain(rest.last()).map(|end| format!("{} {}", verb.form, end.form));
        self.grammar.senses(&verb.form).is_empty()
            && phrasal.chain([verb.form.clone()]).any(|form| self.lexicon.deeds(&form).plain.is_some())
    }

    fn is_verb(&self, word: &Term, deeds: &Deeds, next: Option<&Term>) -> bool {
        let has_frame = deeds.kinds.iter().any(|deed| *deed != OTHER_DEED);
        let travels = deeds.kinds.iter().any(|deed| [GO, TURN].contains(deed));
        let by_next = |next: &Term| match next.class {
            // With a bin in the room, it would be a guess that "bin" is no name.
            _ if deeds.plain.is_none() && self.is_here(&word.form) => false,
            _ if starts_object(next) => has_frame || word.starts_sentence && !deeds.kinds.is_empty(),
            _ if !word.starts_sentence || self.is_here(&word.form) => false,
            Class::Relation | Class::Heading | Class::Side if travels => true,
            // In English it may as well describe what follows: "dim lamp".
            _ => has_frame && self.grammar.adjectives_follow && !self.lexicon.is_thing(&word.form),
        };
        word.class == Class::OtherVerb || next.is_some_and(by_next)
    }

    /// The place in `rest` of the particle that the verb has a meaning with, and that meaning: "track it down".
    fn with_particle(&self, verb: &Term, rest: &[Term]) -> Option<(usize, Deeds)> {
        let places = [0, rest.len().checked_sub(1)?].into_iter();
        let mut phrasal = places.map(|at| (at, self.lexicon.deeds(&format!("{} {}", verb.form, rest[at].form))));
        phrasal.find(|(_, deeds)| !deeds.kinds.is_empty())
    }
}

/// The class and concept of an unlisted verb, before the rest of its clause.
pub(crate) fn sense(verb: &Term, deeds: &Deeds, after: &[Term]) -> (Class, Concept) {
    // "Hurry the guest", "hurry, take it" and "ritirati" are not what those verbs plainly mean.
    let fits = |deed: &&str| match *deed {
        GO => after.first().is_some_and(|next| !starts_object(next) && next.class != Class::Comma),
        _ => after.first().is_some_and(|next| !is_robot(next)),
    };
    let action = deeds.plain.filter(fits).and_then(|plain| ACTIONS.iter().find(|(deed, _)| *deed == plain));
    let has_place = after.iter().skip(1).any(|term| term.class == Class::Relation && term.concept != Concept::From);
    match action {
        Some((_, action)) => (Class::Verb, (*action).into()),
        None if deeds.kinds == [PUT] && has_place => (Class::OtherVerb, format!("{}{PLACING}", verb.form).into()),
        None => (Class::OtherVerb, verb.form.as_str().into()),
    }
}

fn opens_command(terms: &[Term], index: usize) -> bool {
    terms[index].starts_sentence
        || terms[..index].last().is_none_or(|before| match before.class {
            Class::Anchor => is_robot(before),
            Class::Verb => before.concept == Concept::Go,
            class => joins_commands(class),
        })
}

fn is_robot(term: &Term) -> bool {
    term.class == Class::Anchor && term.concept == Concept::Robot
}

fn joins_commands(class: Class) -> bool {
    matches!(class, Class::Comma | Class::Function(Function::And | Function::But | Function::Not | Function::Then))
}

fn starts_object(term: &Term) -> bool {
    term.class.is_determiner()
        || term.class.is_pronoun()
        || term.class == Class::Anchor && term.concept == Concept::Speaker && term.form != "i"
}

/// The terms after a verb, up to the next verb or conjunction.
fn clause_after(terms: &[Term], verb: usize) -> &[Term] {
    let ends = |term: &Term| {
        term.starts_sentence
            || term.class.is_verb()
            || matches!(term.class, Class::Function(Function::And | Function::Then))
    };
    terms[verb + 1..].split(ends).next().unwrap_or_default()
}

/// Splits the pronouns off a verb that only the lexicon has: "acciuffala".
pub(crate) fn split_pronouns(lookup: &Lookup, tokens: &mut Vec<Token>) {
    for index in (0..tokens.len()).rev() {
        let Token { form, span, .. } = &tokens[index];
        let is_verb = |(stem, pronouns): &(&str, &String)| {
            let deeds = lookup.lexicon.deeds(stem).kinds;
            let before = tokens[..index].last().filter(|_| !tokens[index].starts_sentence);
            let senses = before.map(|before| lookup.grammar.senses(&before.form));
            let after = |test: fn(Class) -> bool| senses.map(|all| all.iter().any(|sense| test(sense.class)));
            // "Affrettati" is a participle too, but not where a command begins.
            let moves_self = deeds.iter().any(|deed| [GO, TURN].contains(deed))
                && lookup.grammar.senses(pronouns).iter().any(|sense| sense.concept == Concept::Robot)
                && after(|class| class.is_filler() || joins_commands(class)).unwrap_or(true);
            !deeds.is_empty()
                && lookup.grammar.words().all(|word| word != form)
                && (moves_self || !lookup.lexicon.knows(form) && after(Class::is_determiner) != Some(true))
        };
        // Only a word written as it is read can be cut at the same place in the text.
        let clitics = lookup.grammar.clitics.iter().filter(|_| form.is_ascii() && form.len() == span.len());
        let mut cuts = clitics.filter_map(|(ending, pronouns)| Some((form.strip_suffix(ending)?, pronouns)));
        let Some((stem, pronouns)) = cuts.find(is_verb) else { continue };
        let cut = span.start + stem.len();
        let verb = Token { form: stem.to_owned(), span: span.start..cut, ..tokens[index].clone() };
        let pronoun =
            |form: &str| Token { form: form.to_owned(), span: cut..span.end, is_clitic: true, ..Token::default() };
        let parts: Vec<Token> = [verb].into_iter().chain(pronouns.split(' ').map(pronoun)).collect();
        tokens.splice(index..=index, parts);
    }
}

/// The tokens with the grammar's own verb for each unlisted one whose meaning is plain, if there is any. The parser
/// has met only the former.
pub(crate) fn in_plain_words(lookup: &Lookup, tokens: &[Token], terms: &[Term]) -> Option<Vec<Token>> {
    let mut plain = None;
    for verb in terms.iter().filter(|term| term.class == Class::Verb && lookup.grammar.senses(&term.form).is_empty()) {
        if let Some(word) = lookup.grammar.verb_for(&verb.concept) {
            word.clone_into(&mut plain.get_or_insert_with(|| tokens.to_vec())[verb.tokens.start].form);
        }
    }
    plain
}

/// Tells the role model what each verb may ask for, and of what sort of thing.
pub(crate) fn add_deeds(lookup: &Lookup, terms: &[Term], words: &mut [Word]) {
    for (index, verb) in terms.iter().enumerate() {
        let first = verb.tokens.start;
        if words[first].part != Part::Verb {
            continue;
        }
        let rest = clause_after(terms, index);
        let form = &words[first].form;
        let particles =
            words.get(first + 1).map(|next| &next.form).into_iter().chain(rest.last().map(|last| &last.form));
        let phrasal = particles.map(|particle| lookup.lexicon.deeds(&format!("{form} {particle}")));
        words[first].deeds = phrasal.fold(lookup.lexicon.deeds(form), Deeds::or).kinds;
        let is_noun = |term: &&Term| matches!(term.class, Class::Noun { .. });
        let object = rest.iter().take_while(|term| term.class != Class::Relation && !term.is(Function::It));
        let object = object.skip_while(|term| !is_noun(term)).take_while(is_noun).last();
        words[first].object = object.map_or("", |noun| lookup.lexicon.nature(&noun.concept));
    }
}
