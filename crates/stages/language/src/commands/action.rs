//! Finds a command's verb, and settles its action between what the reader and the word files say.

use ostend_networks::reader::{Act, Part};

use super::{Command, MOVES};
use crate::heard::Heard;
use crate::terms::{Lookup, Term};
use crate::words::grammar::{Action, Grammar, Takes};
use crate::words::sense::Class;

/// Acts that come to the same, or that the dialogue tells apart, so that to mistake one for another does no harm.
const ALIKE: [&[Act]; 4] = [
    &[Act::Bring, Act::Pick, Act::Select, Act::Same, Act::Find, Act::Reach, Act::Point, Act::Look],
    &[Act::Place, Act::PutBack, Act::Release, Act::Push],
    &[Act::Discard, Act::PutAway],
    &[Act::Go, Act::Follow, Act::Find, Act::Look, Act::Reach, Act::Select],
];
/// From this probability, a verb that no file lists is an action of its own.
const MAY_SAY_MORE: f64 = 0.15;
/// From this probability, a thing and a place with no verb may be one description.
const MAY_DESCRIBE: f64 = 0.05;

impl Command {
    /// Of the words `around` it, the verb that best says what is done: in "take the cup and put it down", the last.
    pub(super) fn find_verb<'t>(&self, around: &[&'t Term], is_last: bool, grammar: &Grammar) -> Option<&'t Term> {
        let verbs = around.iter().copied().filter(|term| term.class.is_verb());
        let (before, mut after): (Vec<&Term>, Vec<&Term>) =
            verbs.partition(|verb| verb.tokens.start < self.head.words.end);
        let last_place = self.places.last().map_or(0, |place| place.words.start);
        let leads_to_place = |verb: &&&Term| verb.tokens.start < last_place;
        let has_pronoun = |verb: &&&Term| {
            let next = around.iter().skip_while(|term| term.tokens.start <= verb.tokens.start);
            next.take(2).any(|term| term.class.is_pronoun())
        };
        // Any other verb after the thing is the next command's.
        after.retain(|verb| leads_to_place(&verb) || has_pronoun(&verb) || is_last && before.is_empty());
        let suits = |verb: &&&Term| {
            let action = grammar.action(&verb.concept);
            action.name == <&str>::from(self.act) || action.takes == Takes::Destination && self.moves_to_place()
        };
        let suited = after.iter().rfind(suits).or(after.iter().rfind(leads_to_place)).or(before.last().filter(suits));
        let resumes = after.first().filter(has_pronoun).filter(|_| self.act != Act::Pick);
        suited.or(resumes).or(before.last()).or(after.first()).copied()
    }

    pub(super) fn find_action(&self, around: &[&Term], heard: &Heard) -> Action {
        let verb = self.verb.as_ref().map(|verb| (verb, heard.lookup.grammar.action(&verb.concept)));
        if let Some((_, action)) = verb.clone().filter(|(verb, action)| self.goes_by(verb, action, heard)) {
            return action;
        }
        let has_place = !self.places.is_empty() && !self.thing.is_empty();
        let (name, takes) = match self.act {
            Act::Other => {
                let may_be_verb =
                    |term: &Term| !term.form.contains(' ') && !matches!(term.class, Class::Heading | Class::Relation);
                let is_lead = |term: &&&Term| {
                    term.tokens.start < self.head.words.end && !term.class.only_connects() && may_be_verb(term)
                };
                let word = self.verb.as_ref().or(around.iter().rfind(is_lead).copied());
                word.map_or(("select", Takes::ThemeOnly), |word| (&word.form, Takes::Unknown))
            }
            // "The spoon in the bowl" may say where it goes or where it is. The scene decides.
            Act::Place | Act::Select if has_place && verb.is_none() && self.of_acts(&[Act::Select]) >= MAY_DESCRIBE => {
                ("select", Takes::Unknown)
            }
            Act::Pick | Act::Same if has_place && self.of_acts(&[Act::Place]) >= self.of_acts(&[Act::Bring]) => {
                ("place", Takes::Destination)
            }
            Act::Select | Act::Same | Act::Not => ("select", Takes::ThemeOnly),
            Act::Pick if !has_place && verb.is_none_or(|(_, action)| action.takes != Takes::Either) => {
                ("pick", Takes::ThemeOnly)
            }
            Act::Pick | Act::Bring => (self.act.into(), Takes::Either),
            Act::PutBack => ("place", Takes::Destination),
            Act::Place | Act::Push | Act::Release => (self.act.into(), Takes::Destination),
            Act::Find | Act::Look | Act::Reach | Act::Go => (self.act.into(), Takes::Search),
            act => (act.into(), if has_place { Takes::Unknown } else { Takes::ThemeOnly }),
        };
        Action { takes, returns: self.act == Act::PutBack, ..Action::named(name) }
    }

    /// Whether its action is this one, which the word files give for its verb, and not the reader's.
    fn goes_by(&self, verb: &Term, action: &Action, heard: &Heard) -> bool {
        let Lookup { grammar, lexicon, .. } = heard.lookup;
        let (is_known, is_listed) = (verb.class == Class::Verb, grammar.is_verb(&verb.form));
        let is_strange = !verb.form.contains(' ') && !lexicon.knows(&verb.form);
        match self.act {
            Act::Not => false,
            _ if !heard.has_reader || grammar.is_own_verb(&verb.form) => true,
            Act::Select | Act::Same => is_known && action.name == "find",
            _ if is_known && self.head.part == Part::Deed => true,
            Act::Pick if is_known && action.name == "pick" && action.takes == Takes::ThemeOnly => true,
            _ if is_known && self.moves_to_place() && matches!(action.takes, Takes::Either | Takes::Destination) => {
                true
            }
            // Whatever the verb, a thing that the speaker wants is brought.
            Act::Bring if self.places.is_empty() => false,
            // To take a thing apart is not to take it.
            act if is_listed => act == Act::Other && action.takes == Takes::ThemeOnly,
            _ => is_known || is_strange || self.of_acts(&[Act::Other]) >= MAY_SAY_MORE,
        }
    }

    /// The probability that its action is right, or as good.
    pub fn sureness(&self, grammar: &Grammar) -> f64 {
        if self.verb.as_ref().is_some_and(|verb| grammar.action(&verb.concept).name == self.action.name) {
            return 1.0 - self.of_acts(&[Act::Not]);
        }
        let alike = ALIKE.into_iter().chain(self.moves_to_place().then_some(&MOVES[..]));
        alike
            .filter(|acts| acts.contains(&self.act))
            .map(|acts| self.of_acts(acts))
            .fold(self.of_acts(&[self.act]), f64::max)
    }

    /// The probability that it has its right place in the order of commands.
    pub fn sureness_of_order(&self) -> f64 {
        self.head.postponed.max(1.0 - self.head.postponed).into()
    }

    fn moves_to_place(&self) -> bool {
        MOVES.contains(&self.act) && !self.places.is_empty()
    }

    fn of_acts(&self, acts: &[Act]) -> f64 {
        acts.iter().map(|act| f64::from(self.head.acts[*act as usize])).sum()
    }
}
