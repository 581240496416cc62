//! Groups the spans of an utterance into commands, each with its verb, its action and its places.

mod action;
mod joining;

use std::ops::Range;

use ostend_core::{Concept, TextSpan};
use ostend_networks::reader::{Act, Part, Span, WordMarks};

use crate::heard::Heard;
use crate::terms::Term;
use crate::words::grammar::Action;
use crate::words::sense::{Class, Function};

pub(crate) use joining::join_descriptions;

/// The acts that can take a thing to a place.
const MOVES: [Act; 7] = [Act::Bring, Act::Pick, Act::Place, Act::PutBack, Act::Release, Act::Push, Act::Same];
/// The most terms between an "or" and the other thing or place: "or else just grab".
const LONGEST_ALTERNATIVE: usize = 3;

/// Words that are read together, in this order.
pub(crate) enum Group {
    Command(Box<Command>),
    /// More about a thing.
    About(Range<usize>),
}

impl Group {
    pub fn command(&self) -> Option<&Command> {
        if let Self::Command(command) = self { Some(command) } else { None }
    }
}

pub(crate) struct Command {
    pub act: Act,
    pub action: Action,
    /// The tokens of its thing; none for "go left", or for a place that answers a question.
    pub thing: Range<usize>,
    pub places: Vec<Span>,
    /// None where no verb is said, or where it shares that of the command before.
    pub verb: Option<Term>,
    pub shares_verb: bool,
    pub is_postponed: bool,
    /// Whether it only finds what a later command is about: "find the hammer, and take the can next to it".
    pub leads_up: bool,
    head: Span,
}

/// In the order of the words.
pub(crate) fn groups(heard: &Heard) -> Vec<Group> {
    let spans = &heard.spans;
    let heads = spans.iter().filter(|span| matches!(span.part, Part::Thing | Part::Deed));
    let mut commands: Vec<Command> = heads.map(Command::of).collect();
    for place in spans.iter().filter(|span| span.part.is_place()) {
        match owner(heard, &commands, place) {
            Some(owner) => commands[owner].places.push(place.clone()),
            None => commands.insert(0, Command::answer(place)),
        }
    }
    // One goes to a thing or to the speaker, and in a direction.
    for command in
        commands.iter_mut().filter(|command| matches!(command.act, Act::Go | Act::Follow) && command.thing.is_empty())
    {
        let is_speaker =
            |place: &Span| heard.terms_in(place.words.clone()).last().is_some_and(|last| last.class == Class::Anchor);
        if let Some(goal) = command.places.pop_if(|place| place.part == Part::To || is_speaker(place)) {
            command.thing = goal.words;
        }
    }
    let is_free = |term: &&Term| {
        let span = spans.iter().find(|span| span.words.contains(&term.tokens.start));
        span.is_none_or(|span| span.part == Part::Deed)
    };
    let free: Vec<&Term> = heard.terms.iter().filter(is_free).collect();
    let mut since = 0;
    for index in 0..commands.len() {
        let until = commands.get(index + 1).map_or(usize::MAX, |next| next.head.words.start);
        let (before, [command, after @ ..]) = commands.split_at_mut(index) else { continue };
        let sets_scene = |next: &Command| match command.act {
            Act::Find | Act::Reach => next.act != command.act && !matches!(next.act, Act::Not | Act::Go),
            act => act == Act::Look && next.act == Act::Select,
        };
        command.leads_up = after.first().is_some_and(sets_scene);
        let around: Vec<&Term> =
            free.iter().copied().filter(|term| (since..until).contains(&term.tokens.start)).collect();
        command.verb = command.find_verb(&around, until == usize::MAX, heard.lookup.grammar).cloned();
        since = command.head.words.end.max(command.verb.as_ref().map_or(0, |verb| verb.tokens.end));
        let listed_with =
            before.iter().rfind(|before| before.act != Act::Not).filter(|before| before.act == command.act);
        command.shares_verb = command.verb.is_none() && listed_with.is_some();
        command.action = match listed_with.filter(|_| command.shares_verb) {
            Some(first) => first.action.clone(),
            None => command.find_action(&around, heard),
        };
    }
    join_legs(&mut commands, heard);
    let abouts = spans.iter().filter(|span| span.part == Part::About).map(|span| Group::About(span.words.clone()));
    let mut groups: Vec<Group> = commands.into_iter().map(Box::new).map(Group::Command).chain(abouts).collect();
    groups.sort_by_key(|group| match group {
        Group::Command(command) => command.head.words.start,
        Group::About(words) => words.start,
    });
    groups
}

/// "Put the tile left of the red one, then slide it down to the blue one" is one move, to where it ends.
fn join_legs(commands: &mut Vec<Command>, heard: &Heard) {
    let words = |command: &Command| -> Vec<&str> {
        let terms = heard
            .terms_in(command.thing.clone())
            .filter(|term| !term.class.is_determiner() && !term.class.is_pronoun());
        terms.map(|term| term.form.as_str()).collect()
    };
    let is_leg = |command: &Command| {
        let is_pointed = |place: &Span| {
            heard.terms_in(place.words.clone()).any(|term| term.is(Function::There) || term.is(Function::This))
        };
        (matches!(command.act, Act::Place | Act::Push | Act::Pick)
            || command.act == Act::Go
                && command.thing.is_empty()
                && command.verb.as_ref().is_some_and(|verb| verb.concept != Concept::Go))
            && !command.is_postponed
            && !command.places.is_empty()
            && command.places.iter().all(|place| place.part == Part::At && !is_pointed(place))
    };
    commands.dedup_by(|next, first| {
        let is_it = heard.terms_in(next.thing.clone()).next().is_some_and(|term| term.is(Function::It));
        let is_same = is_it || next.thing.is_empty() || !words(next).is_empty() && words(next) == words(first);
        let goes_on = is_leg(first) && is_leg(next) && !first.thing.is_empty() && is_same;
        if goes_on {
            first.places.append(&mut next.places);
        }
        goes_on
    });
}

/// The command that a place is for: the one before it, unless that cannot have it and a later one can.
fn owner(heard: &Heard, commands: &[Command], place: &Span) -> Option<usize> {
    let (before, after): (Vec<usize>, Vec<usize>) = (0..commands.len())
        .filter(|&index| commands[index].act != Act::Not)
        .partition(|&index| commands[index].head.words.start < place.words.start);
    let moves = |index: &usize| MOVES.contains(&commands[*index].act) && commands[*index].act != Act::Pick;
    let is_open = |index: &&usize| {
        let command = &commands[**index];
        let goes_on =
            |last: &Span| heard.terms_in(last.words.end..place.words.start).all(|term| term.class.only_connects());
        command.places.last().map_or(moves(index) || command.thing.is_empty(), |last| {
            goes_on(last) && !heard.tokens[place.words.start].starts_sentence
        })
    };
    let next_is_near = |index: &&usize| {
        heard
            .terms_in(place.words.end..commands[**index].head.words.start)
            .all(|term| !term.is(Function::And) && !term.is(Function::Then))
    };
    let next = after.first().filter(|index| moves(index)).filter(next_is_near);
    let is_recipient =
        place.part == Part::To && next.is_some_and(|next| commands[*next].head.words.start == place.words.end);
    before.last().filter(is_open).filter(|_| !is_recipient).or(next).or(before.last()).or(after.first()).copied()
}

impl Command {
    fn of(head: &Span) -> Self {
        let thing = if head.part == Part::Thing { head.words.clone() } else { head.words.end..head.words.end };
        let (act, is_postponed, head) = (head.act(), head.postponed > 0.5, head.clone());
        Self {
            act,
            action: Action::default(),
            thing,
            places: Vec::new(),
            verb: None,
            shares_verb: false,
            is_postponed,
            leads_up: false,
            head,
        }
    }

    /// Whether this token says where its thing goes, and not what that goes on, in or to.
    pub fn arranges(&self, token: usize) -> bool {
        !matches!(self.act, Act::Go | Act::Follow | Act::Turn)
            && self.places.iter().any(|place| place.part == Part::At && place.words.contains(&token))
    }

    /// A place alone.
    fn answer(place: &Span) -> Self {
        let acts = WordMarks::sure(Part::Deed, Act::Select).acts;
        let head = Span { part: Part::Deed, words: place.words.start..place.words.start, acts, postponed: 0.0 };
        Self { places: vec![place.clone()], ..Self::of(&head) }
    }
}

/// The first "or" between two things or two places.
pub(crate) fn choice(heard: &Heard) -> Option<TextSpan> {
    let is_option = |span: &&Span| span.part.is_place() || span.part == Part::Thing && span.act() != Act::Not;
    let options: Vec<&Span> = heard.spans.iter().filter(is_option).collect();
    options.windows(2).find_map(|pair| {
        let between: Vec<&Term> = heard.terms_in(pair[0].words.end - 1..pair[1].words.start + 1).collect();
        between.iter().rev().take(LONGEST_ALTERNATIVE + 2).find(|term| term.is(Function::Or)).map(|or| or.span.clone())
    })
}
