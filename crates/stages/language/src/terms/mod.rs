//! Looks words up, and settles which sense each has in this sentence.

mod choice;
mod joining;
mod lengths;
mod lists;
mod markings;
mod names;
mod possessive;
mod sets;
mod spelling;
pub(crate) mod verbs;
pub(crate) mod views;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use ostend_core::{Concept, SceneGraph, TextSpan};
use ostend_lexicon::{Basis, Lexicon};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::tokens::Token;
use crate::tokens::syntax::Syntax;
use crate::words::grammar::Grammar;
use crate::words::sense::{Class, Function, Sense};

/// The longest phrase that is looked up as one term.
const MAX_PHRASE_WORDS: usize = 8;

/// A phrase before its sense is settled.
pub(crate) struct Found {
    pub tokens: Range<usize>,
    pub form: String,
    pub senses: Vec<Sense>,
}

/// One or more words with a single sense.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Term {
    pub class: Class,
    pub concept: Concept,
    pub form: String,
    pub tokens: Range<usize>,
    pub span: TextSpan,
    pub starts_sentence: bool,
}

impl Term {
    /// The concept of a two that is all there are. It reads as the number too.
    pub const BOTH: &str = "+2";

    pub fn is(&self, function: Function) -> bool {
        self.class == Class::Function(function)
    }
}

/// What the things in the scene are called, and their colours.
#[derive(Default)]
pub(crate) struct SceneNames {
    pub labels: BTreeSet<String>,
    pub colors: BTreeSet<String>,
    /// In any one label.
    most_spaces: usize,
    has_surface: bool,
    /// Whether any label has a digit.
    has_numbers: bool,
    /// The labels that just one object has.
    sole: BTreeSet<String>,
    /// Of a set of things that differ in a name, the label that each such name stands for, by its letters alone.
    members: BTreeMap<String, String>,
}

fn spaces(text: &str) -> usize {
    text.bytes().filter(|byte| *byte == b' ').count()
}

impl SceneNames {
    pub fn of(scene: &SceneGraph) -> Self {
        let distinct = |all: FxHashSet<&String>| all.into_iter().cloned().collect::<BTreeSet<_>>();
        let labels = scene.objects.iter().flat_map(|object| object.labels());
        let colors = scene.objects.iter().flat_map(|object| &object.colors).map(|color| &color.label);
        let (labels, colors) = (distinct(labels.collect()), distinct(colors.collect()));
        let most_spaces = labels.iter().map(|label| spaces(label)).max().unwrap_or(0);
        let has_numbers = labels.iter().any(|label| label.contains(|letter: char| letter.is_ascii_digit()));
        let mut counts: FxHashMap<&String, usize> = FxHashMap::default();
        scene
            .objects
            .iter()
            .filter_map(|object| object.names.first())
            .for_each(|name| *counts.entry(&name.label).or_default() += 1);
        let sole = counts.into_iter().filter(|(_, count)| *count == 1).map(|(label, _)| label.clone()).collect();
        let members = sets::members(&labels);
        Self { labels, colors, most_spaces, has_surface: scene.surface.is_some(), has_numbers, sole, members }
    }

    pub fn is_sole(&self, label: &str) -> bool {
        self.sole.contains(label)
    }

    /// Whether this number or letter tells a thing from others of its name.
    fn has_tag(&self, tag: &str) -> bool {
        self.labels.iter().any(|label| label.rsplit_once(' ').is_some_and(|(_, last)| last == tag))
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.labels.iter().chain(&self.colors).flat_map(|label| label.split(' '))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Lookup<'a> {
    pub grammar: &'a Grammar,
    pub lexicon: &'a Lexicon,
    pub names: &'a SceneNames,
    /// Whether the words say where a thing goes.
    pub is_place: bool,
}

/// What a word's neighbours could be.
struct Context<'a> {
    before: Option<Class>,
    /// Whether the term before is the recipient of a verb, as in "bring me".
    after_recipient: bool,
    /// Whether the sentence has had a verb.
    after_verb: bool,
    next: &'a [Sense],
    /// Whether the sentence ends here; `next` is also empty for a word of no list.
    is_last: bool,
    is_clitic: bool,
}

impl Lookup<'_> {
    /// Cuts the tokens into the longest phrases that mean something.
    pub fn found(&self, tokens: &[Token]) -> Vec<Found> {
        self.found_in(tokens, 0..tokens.len())
    }

    /// The same for some of them.
    pub fn found_in(&self, tokens: &[Token], within: Range<usize>) -> Vec<Found> {
        let (mut found, mut at) = (Vec::new(), within.start);
        while at < within.end {
            let (length, form, senses) = self.longest(&tokens[at..within.end]);
            found.push(Found { tokens: at..at + length, form, senses });
            at += length;
        }
        found
    }

    /// The terms of a whole utterance, without its fillers.
    pub fn terms(&self, tokens: &[Token], found: &[Found], syntax: &Syntax) -> Vec<Term> {
        let mut terms = self.choose_all(tokens, found, syntax, None);
        self.join_particles(&mut terms);
        self.read_unlisted_verbs(&mut terms);
        self.join_names(&mut terms);
        terms
    }

    /// Those of a description, which may have gaps. `lead` is the class of what comes before it.
    pub fn terms_after(&self, lead: Option<Class>, tokens: &[Token], found: &[Found], syntax: &Syntax) -> Vec<Term> {
        let mut terms = self.choose_all(tokens, found, syntax, lead);
        self.join_purpose(&mut terms);
        self.mend_its(&mut terms);
        lengths::join(&mut terms);
        self.join_names(&mut terms);
        terms
    }

    fn join_names(&self, terms: &mut Vec<Term>) {
        if self.grammar.adjectives_follow {
            self.join_head_first(terms);
        } else {
            self.join_modifiers(terms);
        }
    }

    fn choose_all(&self, tokens: &[Token], found: &[Found], syntax: &Syntax, lead: Option<Class>) -> Vec<Term> {
        let mut terms: Vec<Term> = Vec::new();
        let mut starts_sentence = false;
        let opens = |index: usize| {
            let (start, before) = (found[index].tokens.start, found[..index].last());
            before.map_or(lead.is_none(), |before| before.tokens.end == start && tokens[start].starts_sentence)
        };
        for (index, Found { tokens: range, form, senses }) in found.iter().enumerate() {
            starts_sentence |= opens(index);
            let earlier = if starts_sentence { &[] } else { &terms[..] };
            let next = found.get(index + 1).filter(|_| !opens(index + 1));
            let context = Context {
                before: earlier.last().map(|term| term.class).or(lead.filter(|_| !starts_sentence)),
                after_recipient: matches!(earlier, [.., verb, who] if verb.class == Class::Verb && who.class == Class::Anchor),
                after_verb: lead.is_some() || earlier.iter().any(|term| term.class.is_verb()),
                next: next.map_or(&[], |next| &next.senses),
                is_last: next.is_none(),
                is_clitic: tokens[range.start].is_clitic,
            };
            let tagged = |tags: &[&str]| syntax.tag_probability(range.start, tags);
            let Sense { class, concept } = self.choose(form, senses, &context, &tagged);
            if !class.is_filler() {
                let span = tokens[range.start].span.start..tokens[range.end - 1].span.end;
                terms.push(Term { class, concept, form: form.clone(), tokens: range.clone(), span, starts_sentence });
                starts_sentence = false;
            }
        }
        self.share_nouns(&mut terms);
        self.join_markings(&mut terms);
        terms
    }

    /// The longest phrase at the start of `tokens` that means something: its length, its text and its senses.
    fn longest(&self, tokens: &[Token]) -> (usize, String, Vec<Sense>) {
        if let Some(member) = self.member_at(tokens) {
            return member;
        }
        let in_sentence =
            1 + tokens[1..].iter().take(MAX_PHRASE_WORDS - 1).take_while(|token| !token.starts_sentence).count();
        let mut phrase = tokens[..in_sentence].iter().map(|token| token.form.as_str()).collect::<Vec<_>>().join(" ");
        let is_plain = |token: &Token| {
            self.listed(&token.form).iter().all(|sense| matches!(sense.class, Class::Anchor | Class::Verb))
        };
        let may_open_compound = is_plain(&tokens[0]) && !self.grammar.is_verb(&tokens[0].form);
        for length in (2..=in_sentence).rev() {
            phrase.truncate(tokens[..length].iter().map(|token| token.form.len() + 1).sum::<usize>() - 1);
            let mut senses = self.listed(&phrase);
            // "That's right" agrees, but not in "the one that's right behind it".
            let goes_on = tokens.get(length).is_some_and(|next| !next.starts_sentence && next.form != ",");
            senses.retain(|sense| !goes_on || sense.class != Class::Function(Function::Yes));
            // "Yellow green" is two colours, unless something here has that one.
            let is_two_colors = || tokens[..length].iter().all(|token| self.lexicon.color(&token.form).is_some());
            senses.retain(|sense| !is_two_colors() || self.names.colors.contains(sense.concept.name()));
            let is_compound = || {
                senses.is_empty() && may_open_compound && is_plain(&tokens[length - 1]) && self.noun(&phrase).is_thing()
            };
            if self.is_label(&phrase) || is_compound() {
                senses = vec![self.noun(&phrase)];
            }
            if length == 2 && senses.is_empty() && !self.grammar.adjectives_follow {
                senses.extend(self.broken_name(&tokens[0], &tokens[1]));
            }
            if !senses.is_empty() {
                return (length, phrase, senses);
            }
        }
        let word = &tokens[0].form;
        let mut senses = self.listed(word);
        let noun = self.noun(word);
        if senses.is_empty() {
            let singular = self.lexicon.singular(word).unwrap_or_default();
            senses.extend(
                self.grammar
                    .senses(&singular)
                    .iter()
                    .filter(|sense| matches!(sense.class, Class::Group | Class::Side))
                    .cloned(),
            );
        }
        // "Table" is the surface that things stand on, unless the scene has one as an object. In a room, a desk will do.
        let is_object = |sense: &Sense| match sense.class {
            Class::Group => self.fits_scene(&noun.concept, Basis::Synonym),
            // Likewise "wall" is the room's edge, since few detectors report one.
            Class::Side if sense.concept == Concept::Edge => self.fits_scene(&noun.concept, Basis::Synonym),
            _ if sense.concept != Concept::Surface => false,
            _ if !self.names.has_surface
                && self.lexicon.fit(&Concept::Furniture, &noun.concept).basis == Basis::Kind =>
            {
                self.fits_scene(&noun.concept, Basis::Kind)
            }
            // And "the board" is a whiteboard.
            _ if !self.names.has_surface && self.names.labels.iter().any(|label| label.ends_with(word.as_str())) => {
                true
            }
            _ => self.fits_scene(&noun.concept, Basis::Synonym),
        };
        if self.is_label(word) || senses.iter().any(is_object) {
            // Some maps list the speaker and the robot as objects; "me" and "it" stay what they are.
            let is_person = |sense: &Sense| {
                sense.class == Class::Anchor && sense.concept != Concept::Surface
                    || sense.class == Class::Function(Function::It)
            };
            if !senses.iter().any(is_person) {
                senses.retain(|sense| {
                    !matches!(
                        sense.class,
                        Class::Anchor | Class::Group | Class::Function(Function::One | Function::Ones)
                    ) && sense.concept != Concept::Edge
                });
                senses.push(noun);
            }
        } else if noun.is_thing()
            && senses.iter().all(|sense| matches!(sense.class, Class::Verb | Class::Color | Class::Shape | Class::Unit))
        {
            senses.push(noun);
        }
        (1, word.clone(), senses)
    }

    fn listed(&self, phrase: &str) -> Vec<Sense> {
        if let Some(sense) = self.grammar.sense_in_place(phrase).filter(|_| self.is_place) {
            return vec![sense.clone()];
        }
        let sense = |class, concept: &str| Sense { class, concept: concept.into() };
        let mut senses = self.grammar.senses(phrase).to_vec();
        senses.extend(self.lexicon.color(phrase).map(|color| sense(Class::Color, color)));
        senses.extend(self.lexicon.shape(phrase).map(|shape| sense(Class::Shape, shape)));
        if phrase == "," {
            senses.push(sense(Class::Comma, ""));
        } else if phrase.starts_with(|c: char| c.is_ascii_digit()) && phrase.parse::<f64>().is_ok_and(f64::is_finite) {
            senses.push(sense(Class::Number, phrase));
        }
        senses
    }

    pub fn fits_scene(&self, concept: &str, least: Basis) -> bool {
        self.names.labels.iter().any(|label| self.lexicon.fit(concept, label).basis >= least)
    }

    fn is_label(&self, phrase: &str) -> bool {
        // A plural has as many words as its singular.
        self.names.labels.contains(phrase)
            || spaces(phrase) <= self.names.most_spaces
                && self.lexicon.singular(phrase).is_some_and(|one| self.names.labels.contains(&one))
    }

    fn noun(&self, word: &str) -> Sense {
        // "Scissors" is one thing where the scene calls it so.
        let singular = self.lexicon.singular(word).filter(|_| !self.names.labels.contains(word));
        let plural = singular.is_some();
        let noun = singular.unwrap_or_else(|| word.to_owned());
        let is_in_a_name = || self.names.words().any(|name| name == noun) && self.lexicon.color(&noun).is_none();
        let is_thing = self.lexicon.is_thing(&noun) || is_in_a_name() || self.is_label(word);
        let concept = self.lexicon.concept(&noun).into();
        Sense { class: Class::Noun { plural, is_thing }, concept }
    }
}
