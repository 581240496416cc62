//! Says a place of several parts again in plain prepositions, joined by "and", which modifiers are then read from.
//!
//! "Down until its top left corner touches the red tile" becomes "down and below right the red tile".

use std::collections::VecDeque;
use std::ops::Range;

use ostend_core::{Concept, Perspective, Qualifier, StepKind};

use crate::commands::Command;
use crate::phrases::modifier::{converse, side_relation};
use crate::phrases::nominal::{Chunk, Head, Nominal};
use crate::terms::{SceneNames, Term};
use crate::words::sense::{Class, Function};

/// The relations that hold of a thing's place as a whole, and never describe the landmark before them.
const OF_PLACE: [Concept; 4] = [Concept::Aligned, Concept::Row, Concept::Column, Concept::Diagonal];
const CONTACTS: [Concept; 7] =
    [Concept::Touching, Concept::Aligned, Concept::Near, Concept::Beside, Concept::At, Concept::To, Concept::On];

pub(crate) struct Simplified {
    pub chunks: Vec<Chunk>,
    /// The tokens that it has read, and that no chunk stands for any longer.
    pub spent: Vec<Range<usize>>,
}

pub(crate) fn simplify(chunks: Vec<Chunk>, command: &Command, names: &SceneNames) -> Simplified {
    let is_place = |chunk: &Chunk| tokens(chunk).is_some_and(|tokens| command.arranges(tokens.start));
    let start = chunks.iter().position(is_place).unwrap_or(chunks.len());
    let mut done = chunks;
    let rest: VecDeque<Chunk> = done.split_off(start).into();
    let theme =
        done.iter().find_map(|chunk| if let Chunk::Nominal(theme) = chunk { Some(theme.clone()) } else { None });
    let mut place = Place { rest, done, start, spent: Vec::new(), theme, names, has_landmark: false };
    while let Some(next) = place.rest.front() {
        // The terms of a rewritten length all have the same tokens.
        let is_new = |next: &Range<usize>| place.done.last().and_then(tokens).as_ref() != Some(next);
        let starts = |next: Range<usize>| command.places.iter().any(|place| place.words.start == next.start);
        let begins = tokens(next).filter(is_new).is_some_and(starts);
        if !is_place(next) && tokens(next).is_some() || !place.read(begins) {
            place.keep();
        }
    }
    Simplified { chunks: place.done, spent: place.spent }
}

fn tokens(chunk: &Chunk) -> Option<Range<usize>> {
    match chunk {
        Chunk::Nominal(nominal) => Some(nominal.tokens.clone()),
        Chunk::Word(term) => Some(term.tokens.clone()),
        Chunk::SentenceEnd => None,
    }
}

fn is_measure(chunk: Option<&Chunk>) -> bool {
    matches!(chunk, Some(Chunk::Nominal(length)) if length.head == Head::Measure)
}

struct Place<'a> {
    rest: VecDeque<Chunk>,
    done: Vec<Chunk>,
    /// Where in `done` the place starts.
    start: usize,
    spent: Vec<Range<usize>>,
    theme: Option<Box<Nominal>>,
    names: &'a SceneNames,
    has_landmark: bool,
}

/// Words for one direction, as the relation that they would be.
struct Way {
    relation: Concept,
    /// The chunk after them.
    end: usize,
    /// Whether a landmark can follow with no "of".
    is_preposition: bool,
}

impl Place<'_> {
    /// Returns whether it took any chunk.
    fn read(&mut self, begins: bool) -> bool {
        let before = self.rest.len();
        let is_linked = self.lead_in(begins);
        let is_apart = self.relation_at(0).is_some_and(|relation| OF_PLACE.contains(relation))
            || self.class_at(0) == Some(Class::Heading) && !is_measure(self.done.last())
            || is_measure(self.rest.front()) && self.class_at(1) == Some(Class::Heading)
            || self.relation_at(0) == Some(&Concept::Touching) && self.has_sole_landmark();
        if self.has_landmark && (is_apart || begins) {
            self.join();
        }
        let rewritten = self.bare_contact().or_else(|| self.contact()).or_else(|| self.diagonal());
        let rewritten = rewritten.or_else(|| self.side_and_contact()).or_else(|| self.bare_side());
        if rewritten.or_else(|| self.side_beside()).is_none() && is_linked {
            self.seen_from_other().or_else(|| self.resting_against());
        }
        self.rest.len() < before
    }

    /// Takes "and then slide it" or "until it is". Returns whether that had an "until" or a "so that".
    fn lead_in(&mut self, begins: bool) -> bool {
        use Function::{And, But, Is, Then, Until, Which};
        let links =
            |class: Class| class.is_verb() || matches!(class, Class::Comma | Class::Function(Until | And | Then | But));
        let is_sentence_end =
            |at: usize| matches!(self.rest.get(at), Some(Chunk::SentenceEnd)) && self.rest.len() > at + 1;
        let (mut end, mut is_linked, mut has_subject) = (0, false, begins);
        loop {
            match self.class_at(end) {
                Some(class) if links(class) => {
                    is_linked |= class == Class::Function(Until);
                    has_subject |= !matches!(class, Class::Comma | Class::Function(And));
                }
                Some(Class::Function(Is | Which) | Class::Past) if has_subject => {}
                _ if is_sentence_end(end) => has_subject = true,
                None if (has_subject || end > 0 && self.is_pronoun_at(end)) && self.is_theme_at(end) => {
                    has_subject = true
                }
                _ => break,
            }
            end += 1;
        }
        // "Between the cup and the plate", "left of the cup, which is red".
        let goes_on =
            self.is_thing_at(end) || matches!(self.class_at(end), Some(Class::Function(Which | Is | Function::Not)));
        if end > 0 && (has_subject || !goes_on) {
            self.drop(end);
            self.join();
        }
        is_linked
    }

    /// "Lined up", "with the corners touching": a place is that anyway.
    fn bare_contact(&mut self) -> Option<()> {
        let with = usize::from(self.class_at(0) == Some(Class::Function(Function::With)));
        // "They", "the two tiles" and "their sides" are the thing and its landmark.
        let is_both = |both: &Nominal| {
            both.plural && both.steps.iter().all(|step| matches!(step.kind, StepKind::Name | StepKind::Anaphor))
        };
        let has_subject = self.part_at(with).is_some() || self.nominal_at(with).is_some_and(is_both);
        let at = with + usize::from(has_subject && (with > 0 || self.has_landmark));
        let at = self.past_copula(at);
        let relation =
            self.relation_at(at).filter(|relation| matches!(*relation, Concept::Aligned | Concept::Touching))?;
        let has_object =
            self.nominal_at(at + 1).is_some_and(|next| next.describes_thing() || next.head == Head::Anchor)
                || *relation == Concept::Touching
                    && self.part_at(at + 1).is_some()
                    && self.landmark_after(at + 2, false).is_some();
        let has_part = at > 0 && self.part_at(at + 1).is_some();
        (!has_object && !has_part).then(|| self.drop(at + 1))
    }

    /// "Its left side touches the right side of the cup", "against the top corner of the box", "its corner on the box".
    fn contact(&mut self) -> Option<()> {
        let mut at = usize::from(self.class_at(0) == Some(Class::Function(Function::With)));
        let is_its = self.nominal_at(at).is_some_and(Nominal::is_its);
        let is_themes = self.class_at(at + 1) == Some(Class::Function(Function::Of)) && self.is_theme_at(at + 2);
        let is_subject = self.nominal_at(at).is_some_and(|part| part.determiner.is_some())
            && (self.past_copula(at + 1) > at + 1 || self.relation_at(at + 1) == Some(&Concept::Touching));
        let own = self.part_at(at).filter(|_| is_its || is_themes || is_subject);
        at = if own.is_some() { self.past_copula(at + if is_themes { 3 } else { 1 }) } else { 0 };
        let word = self.relation_at(at)?;
        let is_contact =
            *word == Concept::Touching || own.is_some() && (CONTACTS.contains(word) || self.way_at(at).is_some());
        let other = self.part_at(at + 1);
        let landmark =
            self.landmark_after(at + 1 + usize::from(other.is_some()), other.is_none()).filter(|_| is_contact)?;
        let relation = match (own.filter(|own| !own.is_empty()), other.filter(|other| !other.is_empty())) {
            (Some(own), Some(other)) => {
                // Its top left corner at another's top right one is level with it, and to the right.
                let opposed: Concept = other.parts().filter(|side| converse(&own).has(side)).collect();
                match opposed.is_empty() {
                    true if own == other && !own.contains(' ') => {
                        if matches!(own, Concept::Left | Concept::Right) {
                            Concept::Column
                        } else {
                            Concept::Row
                        }
                    }
                    true => return None,
                    false => opposed,
                }
            }
            (Some(own), None) => converse(&own),
            (None, Some(other)) => other,
            (None, None) => return None,
        };
        self.relate(&relation, landmark)
    }

    /// "Above and to the left of the cup".
    fn diagonal(&mut self) -> Option<()> {
        let first = self.way_at(0)?;
        let joins = |at: &usize| matches!(self.class_at(*at), Some(Class::Comma | Class::Function(Function::And)));
        let has_of = self.class_at(first.end) == Some(Class::Function(Function::Of)) && joins(&(first.end + 1));
        let end = first.end + usize::from(has_of);
        let next = end + (end..).take_while(joins).count();
        let has_and = (end..next).any(|at| self.class_at(at) != Some(Class::Comma));
        let second = self.way_at(next).filter(|_| has_and || first.is_preposition)?;
        let landmark = self.landmark_after(second.end, second.is_preposition)?;
        let is_lateral =
            |way: &Way| matches!(way.relation, Concept::Left | Concept::Right | Concept::East | Concept::West);
        let is_crosswise = is_lateral(&first) != is_lateral(&second) && !second.relation.contains(' ');
        is_crosswise.then(|| self.relate(&[first.relation, second.relation].into_iter().collect(), landmark))?
    }

    /// "Above and in line with the cup", "beside and below the cup", "touching on the left of the cup".
    fn side_and_contact(&mut self) -> Option<()> {
        let is_contact = |at: usize| {
            matches!(self.relation_at(at), Some(Concept::Aligned | Concept::Touching | Concept::Beside | Concept::Near))
        };
        let past_and = |at: usize| at + usize::from(self.class_at(at) == Some(Class::Function(Function::And)));
        let (way, landmark) = match self.way_at(0) {
            Some(way) => {
                let contact =
                    past_and(way.end + usize::from(self.class_at(way.end) == Some(Class::Function(Function::Of))));
                let is_move = self.class_at(0) == Some(Class::Heading) || self.has_moved() && !way.is_preposition;
                (way, Some(contact + 1).filter(|&at| is_contact(contact) && self.is_thing_at(at) && !is_move)?)
            }
            None => {
                let way = self.way_at(past_and(1)).filter(|_| is_contact(0))?;
                let landmark = self.landmark_after(way.end, way.is_preposition)?;
                (way, landmark)
            }
        };
        self.relate(&way.relation, landmark)
    }

    /// The "above" of "in line with the cup, above" has that for its landmark, as "to the left" would.
    fn bare_side(&mut self) -> Option<()> {
        let heading = match self.relation_at(0).filter(|_| self.has_landmark && self.nominal_at(1).is_none())? {
            Concept::Above => Concept::Up,
            Concept::Under => Concept::Down,
            _ => return None,
        };
        let Some(Chunk::Word(word)) = self.rest.pop_front() else { return None };
        if !is_measure(self.done.last()) {
            self.join();
        }
        self.done.push(Chunk::Word(Term { class: Class::Heading, concept: heading, ..word }));
        Some(())
    }

    fn has_moved(&self) -> bool {
        self.done[self.start..].iter().any(|chunk| matches!(chunk, Chunk::Word(word) if word.class == Class::Heading))
    }

    /// "Next to the cup, on the left" says which side, where there is no other cup that it could tell this one from.
    fn side_beside(&mut self) -> Option<()> {
        self.relation_at(0).filter(|relation| {
            matches!(*relation, Concept::Near | Concept::Beside | Concept::Touching | Concept::Diagonal)
        })?;
        self.nominal_at(1).filter(|landmark| self.is_sole(landmark))?;
        let way = self.way_at(2 + usize::from(self.class_at(2) == Some(Class::Comma)))?;
        let is_bare = self.landmark_after(way.end, way.is_preposition).is_none()
            && self.class_at(way.end - 1) != Some(Class::Heading);
        is_bare.then(|| {
            self.relate(&way.relation, 1);
            self.drop(way.end - 2)
        })
    }

    /// "So that the cup is to the left of it".
    fn seen_from_other(&mut self) -> Option<()> {
        let way = self.way_at(self.past_copula(1)).filter(|_| self.is_thing_at(0))?;
        let of_theme = self.landmark_after(way.end, way.is_preposition).filter(|&at| self.is_theme_at(at));
        let end =
            of_theme.map(|at| at + 1).or(self.nominal_at(way.end - 1).filter(|side| side.is_its()).map(|_| way.end))?;
        self.relate(&converse(&way.relation), 0);
        self.drop(end - 1);
        Some(())
    }

    /// What slides "until it is on" a thing has come up against it.
    fn resting_against(&mut self) -> Option<()> {
        (self.has_moved() && self.relation_at(0) == Some(&Concept::On) && self.is_thing_at(1))
            .then(|| self.relate(&Concept::Above, 1))?
    }

    /// Puts one preposition in place of all the chunks before the landmark.
    fn relate(&mut self, relation: &Concept, landmark: usize) -> Option<()> {
        let (first, own) = (self.rest.front()?, self.nominal_at(landmark)?);
        let (from, start) = match first {
            Chunk::Nominal(nominal) => (nominal.tokens.start, nominal.span.start),
            Chunk::Word(term) => (term.tokens.start, term.span.start),
            Chunk::SentenceEnd => return None,
        };
        let (tokens, span) = (from..own.tokens.start.max(from), start..own.span.start.max(start));
        let (concept, form) = (relation.clone(), relation.to_string());
        if self.has_landmark {
            self.join();
        }
        self.drop(landmark);
        self.done.push(Chunk::Word(Term {
            class: Class::Relation,
            concept,
            form,
            tokens,
            span,
            starts_sentence: false,
        }));
        self.keep();
        Some(())
    }

    fn way_at(&self, at: usize) -> Option<Way> {
        if let Some(Chunk::Word(word)) = self.rest.get(at) {
            let relation = match (word.class, &word.concept) {
                (Class::Relation, Concept::To | Concept::On | Concept::At | Concept::In) => {
                    return self.way_at(at + 1).filter(|way| way.end == at + 2 && self.part_at(at + 1).is_some());
                }
                (Class::Relation, relation @ (Concept::Above | Concept::Under | Concept::Front | Concept::Behind)) => {
                    relation.clone()
                }
                (Class::Heading, Concept::Up) => Concept::Above,
                (Class::Heading, Concept::Down) => Concept::Under,
                _ => return None,
            };
            return Some(Way { relation, end: at + 1, is_preposition: word.class == Class::Relation });
        }
        Some(Way { relation: self.part_at(at).filter(|part| !part.is_empty())?, end: at + 1, is_preposition: false })
    }

    /// The relation of what lies at the side or the corner that this chunk names; empty for one that says not which.
    fn part_at(&self, at: usize) -> Option<Concept> {
        let part =
            self.nominal_at(at).filter(|part| part.head == Head::Place && part.owner() == Perspective::Unstated)?;
        let sides = part.sides.iter().flat_map(|side| side.concept.parts());
        let sides: Vec<Concept> =
            sides.filter(|side| !matches!(*side, Concept::Side | Concept::Edge | Concept::Corner)).collect();
        match &sides[..] {
            [] => Some(Concept::Unsaid),
            [Concept::Top] => Some(Concept::Above),
            _ => side_relation(&sides),
        }
    }

    /// Where the thing is that comes at this chunk, after an "of" unless it `may_be_bare`.
    fn landmark_after(&self, at: usize, may_be_bare: bool) -> Option<usize> {
        let is_of = self.class_at(at) == Some(Class::Function(Function::Of))
            || matches!(self.relation_at(at), Some(Concept::From | Concept::To));
        Some(at + usize::from(is_of)).filter(|&at| (is_of || may_be_bare) && self.is_thing_at(at))
    }

    fn past_copula(&self, at: usize) -> usize {
        let is_copula =
            |at: &usize| matches!(self.class_at(*at), Some(Class::Function(Function::Is | Function::Which)));
        at + (at..).take_while(is_copula).count()
    }

    fn is_sole(&self, thing: &Nominal) -> bool {
        thing
            .steps
            .iter()
            .any(|step| step.is(Qualifier::Marking) || step.kind == StepKind::Name && self.names.is_sole(&step.concept))
    }

    fn has_sole_landmark(&self) -> bool {
        matches!(self.done.last(), Some(Chunk::Nominal(last)) if self.is_sole(last))
    }

    /// Whether it is "it", or has the very words or the number of the theme.
    fn is_theme_at(&self, at: usize) -> bool {
        let words = |thing: &Nominal| {
            let steps = thing.steps.iter().map(|step| &step.concept);
            let words: Vec<String> = steps.flat_map(|concept| concept.split(' ')).map(str::to_owned).collect();
            words.iter().find(|word| word.parse::<u32>().is_ok()).map_or(words.clone(), |number| vec![number.clone()])
        };
        let is_same = |thing: &Nominal| {
            thing.head == Head::Thing && self.theme.as_ref().is_some_and(|theme| words(theme) == words(thing))
        };
        self.is_pronoun_at(at) || self.nominal_at(at).is_some_and(is_same)
    }

    fn is_pronoun_at(&self, at: usize) -> bool {
        self.nominal_at(at).is_some_and(|thing| thing.head == Head::Pronoun && !thing.plural)
    }

    fn is_thing_at(&self, at: usize) -> bool {
        self.nominal_at(at).is_some_and(|thing| thing.describes_thing() || thing.head == Head::Anchor)
    }

    fn nominal_at(&self, at: usize) -> Option<&Nominal> {
        if let Chunk::Nominal(nominal) = self.rest.get(at)? { Some(nominal) } else { None }
    }

    fn class_at(&self, at: usize) -> Option<Class> {
        if let Chunk::Word(term) = self.rest.get(at)? { Some(term.class) } else { None }
    }

    fn relation_at(&self, at: usize) -> Option<&Concept> {
        match self.rest.get(at)? {
            Chunk::Word(term) if term.class == Class::Relation => Some(&term.concept),
            _ => None,
        }
    }

    /// Adds an "and", if a part of the place has been read and no "and" follows it yet.
    fn join(&mut self) {
        let (end, byte) = match self.done[self.start..].last() {
            Some(Chunk::Word(last)) if !last.is(Function::And) && !last.is(Function::Or) => {
                (last.tokens.end, last.span.end)
            }
            Some(Chunk::Nominal(last)) => (last.tokens.end, last.span.end),
            _ => return,
        };
        let (class, concept, form) = (Class::Function(Function::And), Concept::Unsaid, String::new());
        self.done.push(Chunk::Word(Term {
            class,
            concept,
            form,
            tokens: end..end,
            span: byte..byte,
            starts_sentence: false,
        }));
    }

    fn keep(&mut self) {
        self.has_landmark |= self.is_thing_at(0);
        self.done.extend(self.rest.pop_front());
    }

    fn drop(&mut self, count: usize) {
        self.spent.extend(self.rest.drain(..count).filter_map(|chunk| tokens(&chunk)));
    }
}
