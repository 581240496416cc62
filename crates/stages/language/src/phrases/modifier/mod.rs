//! Joins prepositions to their noun phrases as modifiers: steps that are still to be hung on something.

mod cursor;
mod place;
mod rank;
mod relation;
mod view;

use std::collections::VecDeque;
use std::ops::Range;

use ostend_core::{Concept, Perspective, Phrase, Quantifier, Step, StepKind, TextSpan};

use crate::phrases::nominal::{Chunk, Head, Nominal, step};
use crate::terms::Term;
use crate::words::sense::{Class, Function};

pub(crate) use place::side_relation;
pub(crate) use relation::converse;

/// A noun phrase that modifiers can hang on.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub phrase: usize,
    pub nominal: Box<Nominal>,
}

/// What a modifier can hang on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A noun: "closest to me", "that is on the plate".
    Describes,
    /// A noun or, as a destination, a verb: "on the plate".
    Either,
    /// A verb, if that can move things: "onto the plate".
    Goal,
}

#[derive(Clone, Debug)]
pub(crate) struct Modifier {
    /// What it can mean: each a list of steps.
    pub meanings: Vec<Vec<Step>>,
    pub role: Role,
    /// The things that it mentions.
    pub landmarks: Vec<Mention>,
    pub tokens: Range<usize>,
    pub span: TextSpan,
    /// Whether "and" joins it to the one before.
    pub coordinated: bool,
    /// The reader's probability that it is a part of the place, and not of the thing.
    pub of_place: Option<f64>,
}

impl Modifier {
    /// Whether the reader has it for a part of the place.
    pub fn is_place(&self) -> bool {
        self.of_place.is_some_and(|probability| probability > 0.5)
    }

    /// A noun phrase that says something of another, with no preposition.
    pub fn describing(steps: Vec<Step>, words: &Nominal) -> Self {
        let (tokens, span) = (words.tokens.clone(), words.span.clone());
        Self {
            meanings: vec![steps],
            role: Role::Describes,
            landmarks: Vec::new(),
            tokens,
            span,
            coordinated: false,
            of_place: None,
        }
    }
}

pub(crate) enum Piece {
    Mention(Mention),
    Modifier(Modifier),
    /// "From your point of view".
    Viewpoint(Perspective),
    Word(Term),
    SentenceEnd,
}

struct Reader<'a> {
    chunks: VecDeque<Chunk>,
    phrases: &'a mut Vec<Phrase>,
    /// The words taken for the piece being read.
    extent: Option<(Range<usize>, TextSpan)>,
    landmarks: Vec<Mention>,
    /// Whether a noun phrase has just ended, so that a bare "closest" modifies it.
    after_noun: bool,
    /// Whether the last verb moves things, so that "to" is its own.
    moving: bool,
    /// Whether a verb still waits for its theme.
    after_verb: bool,
    /// Whether the last piece was a superlative with no noun: "the largest".
    after_superlative: bool,
    /// Whether an earlier verb opens something, which a bare "inside" then means.
    has_opened: bool,
}

/// What came before a span.
#[derive(Clone, Copy, Default)]
pub(crate) struct Setting {
    pub after_noun: bool,
    pub after_verb: bool,
    pub moving: bool,
    pub has_opened: bool,
}

pub(crate) fn pieces(chunks: Vec<Chunk>, phrases: &mut Vec<Phrase>, setting: Setting) -> Vec<Piece> {
    let (chunks, landmarks, Setting { after_noun, after_verb, moving, has_opened }) =
        (chunks.into(), Vec::new(), setting);
    let mut reader = Reader {
        chunks,
        phrases,
        extent: None,
        landmarks,
        after_noun,
        moving,
        after_verb,
        after_superlative: false,
        has_opened,
    };
    let mut pieces = Vec::new();
    while !reader.chunks.is_empty() {
        reader.read(&mut pieces);
        let last = pieces.last();
        reader.after_superlative = matches!(last, Some(Piece::Mention(last)) if last.nominal.head == Head::Missing && !last.nominal.ranks.is_empty());
        reader.after_verb = match last {
            Some(Piece::Word(term)) => term.class == Class::Verb,
            Some(Piece::Mention(recipient)) => reader.after_verb && recipient.nominal.head == Head::Anchor,
            _ => false,
        };
        match last {
            Some(Piece::Mention(mention)) => reader.after_noun |= mention.nominal.describes_thing(),
            Some(Piece::SentenceEnd) => (reader.after_noun, reader.moving) = (false, false),
            Some(Piece::Word(term)) if term.class == Class::Verb => reader.after_noun = false,
            _ => {}
        }
    }
    pieces
}

impl Reader<'_> {
    fn read(&mut self, pieces: &mut Vec<Piece>) {
        self.extent = None;
        if let Some((meanings, role)) = self.modifier() {
            let (meanings, role) = self.with_later_measure(meanings, role);
            pieces.push(self.finish(meanings, role));
            return;
        }
        if self.extent.is_some() {
            return;
        }
        if self.relation_at(0) == Some(&Concept::From)
            && self.nominal_at(1).is_some_and(|next| next.head == Head::Viewpoint)
        {
            self.word();
        }
        if self.is_one_of_several(0) {
            self.make_thing(0);
        }
        match self.chunks.pop_front() {
            Some(Chunk::Nominal(nominal)) if nominal.head == Head::Viewpoint => {
                pieces.push(Piece::Viewpoint(nominal.owner()))
            }
            Some(Chunk::Nominal(nominal)) => self.mention_with_origin(nominal, pieces),
            Some(Chunk::Word(term)) => pieces.push(Piece::Word(term)),
            _ => pieces.push(Piece::SentenceEnd),
        }
    }

    fn finish(&mut self, meanings: Vec<Vec<Step>>, role: Role) -> Piece {
        let (tokens, span) = self.extent.take().unwrap_or_default();
        let landmarks = std::mem::take(&mut self.landmarks);
        Piece::Modifier(Modifier { meanings, role, landmarks, tokens, span, coordinated: false, of_place: None })
    }

    fn modifier(&mut self) -> Option<(Vec<Vec<Step>>, Role)> {
        let describes = |step: Step| Some((vec![vec![step]], Role::Describes));
        if let Some(step) = self.stranded_relation() {
            return describes(step);
        }
        if let Some(nominal) = self.nominal_at(0) {
            let is_bare_rank = matches!(nominal.head, Head::Missing | Head::Place)
                && !nominal.ranks.is_empty()
                && nominal.steps.is_empty();
            return match nominal.head {
                Head::Measure => self.measured(),
                _ if is_bare_rank && self.after_noun => {
                    let nominal = self.nominal()?;
                    Some((vec![self.ranks_of(&nominal)], Role::Describes))
                }
                Head::Place if !self.after_noun && self.is_one_of_several(0) => None,
                Head::Place if self.after_noun || self.function_at(1) == Some(Function::Of) => self.place(None),
                Head::Thing if self.after_noun && self.counts_things_between() => self.measured(),
                Head::Anchor if self.term_at(1).is_some_and(|next| next.class == Class::Past) => {
                    self.nominal();
                    describes(step(StepKind::Anaphor, &self.word()?))
                }
                _ => None,
            };
        }
        let next = self.nominal_at(1);
        match self.term_at(0)?.class {
            Class::Relation => self.preposition(),
            Class::Property => describes(step(StepKind::Property, &self.word()?)),
            Class::Heading => self.heading(),
            Class::Function(Function::There) => {
                Some((vec![vec![step(StepKind::Demonstrative, &self.word()?)]], Role::Either))
            }
            // "Closer to the door than the other": the comparison adds nothing.
            Class::Function(Function::Than) if next.is_some() => {
                self.word();
                self.nominal();
                None
            }
            Class::Function(Function::With)
                if matches!(self.function_at(1), Some(Function::No | Function::Not))
                    && self.nominal_at(2)?.describes_thing() =>
            {
                self.chunks.remove(1);
                self.possession(true)
            }
            Class::Function(Function::Without) if next?.describes_thing() => self.possession(true),
            Class::Function(
                posture @ (Function::Facing
                | Function::StandingAt
                | Function::BackTo
                | Function::SeatedOn
                | Function::Entering),
            ) => describes(self.stance(posture)?),
            Class::Function(Function::With) if next?.describes_thing() => match self.bearing() {
                Some(stance) => describes(stance),
                None => self.possession(false),
            },
            Class::Past if self.after_noun => describes(step(StepKind::Anaphor, &self.word()?)),
            // "Portami del vino": some of it.
            Class::Function(Function::Of) if self.after_verb => {
                self.word();
                None
            }
            Class::Function(Function::Of)
                if next?.is_several() || self.after_superlative && next?.describes_thing() =>
            {
                describes(self.towards(StepKind::Member, Concept::Unsaid)?)
            }
            Class::Function(Function::Of) if next?.describes_thing() => {
                describes(self.towards(StepKind::Relation, Concept::Near)?)
            }
            _ => None,
        }
    }

    /// A step for the next word, with the noun phrase after it as its landmark.
    fn towards(&mut self, kind: StepKind, concept: Concept) -> Option<Step> {
        let word = self.word()?;
        let landmarks = vec![self.landmark()?];
        Some(Step { concept, landmarks, ..step(kind, &word) })
    }

    /// Takes the next noun phrase and returns its phrase.
    fn landmark(&mut self) -> Option<usize> {
        let mut nominal = self.nominal()?;
        if nominal.head == Head::Place {
            self.skip_surface();
            if let Some(part) = self.part(&nominal) {
                return Some(part);
            }
        }
        // The origin of "the closest cup to you" comes next, so no other modifier is in the way.
        let rank = self.displaced_rank(&mut nominal);
        let phrase = self.mention(nominal);
        if let Some(rank) = rank {
            let step = self.rank(&rank);
            self.phrases[phrase].steps.push(step);
        }
        Some(phrase)
    }

    /// The phrase for "the left end", if "of the couch" comes next.
    fn part(&mut self, place: &Nominal) -> Option<usize> {
        let is_one_thing = |whole: &Nominal| whole.head == Head::Thing && !whole.is_several();
        let is_part = self.function_at(0) == Some(Function::Of) && self.nominal_at(1).is_some_and(is_one_thing);
        let mut region = place.region().filter(|_| is_part && place.ranks.is_empty())?;
        self.word();
        region.landmarks = vec![self.landmark()?];
        self.phrases.push(Phrase { span: region.span.clone(), steps: vec![region], ..Phrase::default() });
        Some(self.phrases.len() - 1)
    }

    fn mention(&mut self, nominal: Box<Nominal>) -> usize {
        let phrase = nominal.add_to(self.phrases);
        // As a landmark, "all the blocks" are one group.
        if self.phrases[phrase].quantifier == Quantifier::All {
            self.phrases[phrase].quantifier = Quantifier::Several;
        }
        if nominal.describes_thing() {
            self.landmarks.push(Mention { phrase, nominal });
        }
        phrase
    }
}
