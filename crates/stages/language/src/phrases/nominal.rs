//! Groups terms into noun phrases, short of anything attached to them.

use std::ops::Range;

use ostend_core::{Concept, Perspective, Phrase, Qualifier, Quantifier, Step, StepKind, TextSpan};

use crate::terms::Term;
use crate::words::sense::{Class, Function};

/// What a noun phrase is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Head {
    /// Nothing said: "the closest", "the red".
    #[default]
    Missing,
    Thing,
    /// "It", "them".
    Pronoun,
    /// "The far left corner".
    Place,
    /// The speaker, the robot or the surface.
    Anchor,
    /// "Two squares".
    Measure,
    /// "Your point of view".
    Viewpoint,
    /// Nothing that could be in a scene: "the way".
    Abstract,
    /// "Your left hand".
    Limb,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Nominal {
    pub head: Head,
    pub tokens: Range<usize>,
    /// Its words, determiner included.
    pub span: TextSpan,
    /// Its words without the determiner.
    pub content: Option<TextSpan>,
    pub determiner: Option<Term>,
    pub number: Option<f64>,
    pub plural: bool,
    /// "One of the cups".
    pub is_one_of: bool,
    /// "Two of the cups".
    pub is_some_of: bool,
    /// "Two cups", where any two will do.
    pub is_any_count: bool,
    /// Steps for its adjectives and nouns.
    pub steps: Vec<Step>,
    pub sides: Vec<Term>,
    /// Its superlatives, each with the ordinal before it.
    pub ranks: Vec<Ranking>,
    /// The concept of an anchor or a unit.
    pub concept: Concept,
}

/// "Second closest", "leftmost" or just "third".
#[derive(Clone, Debug)]
pub(crate) struct Ranking {
    pub term: Term,
    pub place: f64,
}

pub(crate) enum Chunk {
    Nominal(Box<Nominal>),
    Word(Term),
    SentenceEnd,
}

pub(crate) fn step(kind: StepKind, term: &Term) -> Step {
    Step { word: term.form.clone(), span: term.span.clone(), kind, concept: term.concept.clone(), ..Step::default() }
}

pub(crate) fn chunks(terms: &[Term], adjectives_follow: bool) -> Vec<Chunk> {
    let mut chunks = Vec::new();
    for mut rest in terms.chunk_by(|_, next| !next.starts_sentence) {
        while let Some(first) = rest.first() {
            let (nominal, length) = Nominal::read(rest, adjectives_follow);
            chunks.push(if length == 0 { Chunk::Word(first.clone()) } else { Chunk::Nominal(Box::new(nominal)) });
            rest = &rest[length.max(1)..];
        }
        chunks.push(Chunk::SentenceEnd);
    }
    for index in (2..chunks.len()).rev() {
        let Some([Chunk::Nominal(owner), Chunk::Word(link), Chunk::Nominal(owned)]) = chunks.get_mut(index - 2..=index)
        else {
            continue;
        };
        if link.is(Function::Possessive) && owned.head == Head::Thing {
            owned.give_to(owner, link);
            chunks.drain(index - 2..index);
        } else if link.is(Function::Possessive) {
            // "The cup's left" is "the left of the cup".
            link.class = Class::Function(Function::Of);
            std::mem::swap(owner, owned);
        }
    }
    chunks
}

impl Nominal {
    /// The noun phrase at the start of `terms`, and how many of them it takes.
    fn read(terms: &[Term], adjectives_follow: bool) -> (Self, usize) {
        let (mut nominal, mut length) = (Self::default(), 0);
        while length < terms.len()
            && nominal.take(&terms[..length], &terms[length], &terms[length + 1..], adjectives_follow)
        {
            length += 1;
        }
        if length > 0 {
            let (first, last) = (&terms[0], &terms[length - 1]);
            nominal.tokens = first.tokens.start..last.tokens.end;
            nominal.span = first.span.start..last.span.end;
            let content = terms[..length].iter().find(|term| !term.class.is_determiner());
            nominal.content = content.map(|content| content.span.start..last.span.end);
            nominal.is_any_count = nominal.determiner.is_none() && nominal.is_any_of_count(&terms[..length]);
            nominal.settle_head();
        }
        (nominal, length)
    }

    /// Adds `term` if it belongs to this phrase.
    fn take(&mut self, taken: &[Term], term: &Term, after: &[Term], adjectives_follow: bool) -> bool {
        let last = taken.last().map(|last| last.class);
        let next = after.first().map(|next| next.class);
        let is_adjective = |class: Class| {
            matches!(class, Class::Color | Class::Shape | Class::Size | Class::Adjective | Class::Property)
        };
        let trails = is_adjective(term.class)
            || matches!(term.class, Class::Comma | Class::Function(Function::And))
            || term.class == Class::Side && last != Some(Class::Side);
        let open = self.head == Head::Missing || adjectives_follow && self.head == Head::Thing && trails;
        let only_place = !self.sides.is_empty() && self.steps.is_empty();
        // "The corner" ends where "red" begins, unless that describes a noun to come: "the left red block".
        let place_ended = only_place && (self.owner() != Perspective::Unstated || self.sides.iter().any(is_area));
        match term.class {
            _ if term.class.is_determiner() => {
                if taken.is_empty()
                    || taken.len() == 1 && self.determiner.is_some() && (self.is_all() || !term.is(Function::This))
                {
                    self.plural |= term.is(Function::These);
                    self.is_one_of = self.is_indefinite();
                    // "La mia sinistra", but "all the cups".
                    if !self.is_all() {
                        self.determiner = Some(term.clone());
                    }
                    return true;
                }
                // "Both the cups", "two of the cups".
                return open && self.number.is_some() && (taken.len() == 1 || self.is_some_of);
            }
            Class::Function(Function::It | Function::Them)
                if taken.is_empty() || (self.is_all() || self.is_indefinite() || self.is_some_of) && open =>
            {
                self.is_one_of = self.is_indefinite();
                (self.head, self.plural) = (Head::Pronoun, term.is(Function::Them));
                self.steps.push(Step { concept: Concept::It, ..step(StepKind::Anaphor, term) });
            }
            Class::Anchor
                if open
                    && (term.concept == Concept::Surface
                        || taken.is_empty()
                        || term.concept == Concept::Robot && self.is_bare_article(taken)) =>
            {
                (self.head, self.concept) = (Head::Anchor, term.concept.clone());
                self.steps = vec![step(StepKind::Anchor, term)];
            }
            Class::Unit if open && self.number.is_some() => {
                (self.head, self.concept) = (Head::Measure, term.concept.clone())
            }
            Class::Function(Function::Viewpoint) if open => self.head = Head::Viewpoint,
            // "The left hand side", "the right hand stool".
            Class::Function(Function::Limb)
                if only_place
                    && next.is_some_and(|next| {
                        next == Class::Side || continues(next) && self.owner() == Perspective::Unstated
                    }) => {}
            Class::Function(Function::Limb) if open => self.head = Head::Limb,
            Class::Number if open && !only_place => {
                self.number = term.concept.parse().ok();
                self.plural |= self.number.is_some_and(|number| number > 1.0);
            }
            Class::Ordinal if open && !only_place => {
                self.ranks.push(Ranking { term: term.clone(), place: term.concept.parse().unwrap_or(1.0) });
            }
            Class::Rank | Class::Extreme if open && !only_place => {
                let ordinal = self.ranks.pop_if(|rank| rank.term.class == Class::Ordinal);
                self.ranks.push(Ranking { term: term.clone(), place: ordinal.map_or(1.0, |ordinal| ordinal.place) });
            }
            // "Farthest away", "higher up".
            Class::Heading if matches!(last, Some(Class::Rank | Class::Extreme)) => {}
            // "Move 11 left of 8".
            Class::Side if last == Some(Class::Marking) && next == Some(Class::Function(Function::Of)) => return false,
            Class::Side if open && (!taken.is_empty() || term.concept != Concept::Side) => {
                self.sides.push(term.clone())
            }
            Class::Color
                if open && !place_ended || last == Some(Class::Function(Function::Of)) && self.head == Head::Thing =>
            {
                self.steps.push(step(StepKind::Color, term));
                self.plural |= self.number.is_some_and(|number| number > 1.0);
            }
            Class::Marking if open && !place_ended || self.head == Head::Thing => {
                self.steps.push(Step { qualifier: Some(Qualifier::Marking), ..step(StepKind::Property, term) });
            }
            Class::Purpose | Class::Function(Function::Either) if taken.is_empty() => {
                (self.head, self.number) = (Head::Thing, Some(1.0));
                self.steps.push(step(StepKind::Name, term));
            }
            Class::Shape if open && !place_ended => self.steps.push(step(StepKind::Shape, term)),
            Class::Size if open && !place_ended => self.steps.push(step(StepKind::Size, term)),
            Class::Property | Class::Adjective
                if open && !place_ended && (!taken.is_empty() || next.is_some_and(continues)) =>
            {
                self.steps.push(step(StepKind::Property, term));
            }
            Class::Function(Function::Other) if open => {
                self.steps.push(Step { concept: Concept::Other, ..step(StepKind::Anaphor, term) });
            }
            // "Red and green", "small, red".
            Class::Comma | Class::Function(Function::And) => {
                let joins = |class: Option<Class>| matches!(class, Some(Class::Color | Class::Size | Class::Adjective));
                return open && joins(last) && joins(next);
            }
            // "Quella di vino": the wine one.
            Class::Function(Function::Of) | Class::Relation
                if adjectives_follow
                    && taken.len() == 1
                    && self.demonstrative().is_some()
                    && (term.is(Function::Of) || term.concept == Concept::From) =>
            {
                return matches!(next, Some(Class::Noun { .. }));
            }
            Class::Function(Function::Of)
                if taken.len() == 1
                    && self.number.is_some_and(|number| number > 1.0)
                    && matches!(next, Some(Class::Function(Function::Them | Function::The))) =>
            {
                self.is_some_of = true
            }
            // "A stack of two reds", "a can of soup": one phrase.
            Class::Function(Function::Of) if self.head == Head::Thing => {
                let bare = next.is_some_and(|next| continues(next) || next == Class::Number);
                if last == Some(Class::Group) && bare {
                    self.head = Head::Missing;
                    return true;
                }
                // "The tube of red", "a reel of white thread".
                let is_colored = next == Some(Class::Color)
                    && !after.get(1).is_some_and(|next| matches!(next.class, Class::Noun { plural: true, .. }));
                return self.name().is_some()
                    && (is_colored || matches!(next, Some(Class::Noun { plural: false, .. })));
            }
            Class::Function(Function::One | Function::Ones) if open && !place_ended => {
                (self.head, self.plural) = (Head::Thing, term.is(Function::Ones));
                self.steps.push(step(StepKind::Name, term));
            }
            // "The shaker thing".
            Class::Function(Function::One)
                if matches!(last, Some(Class::Noun { is_thing: true, .. })) && after.is_empty() => {}
            Class::Group if open && term.concept == Concept::Row && only_place => {
                self.sides.push(Term { concept: Concept::Side, ..term.clone() })
            }
            Class::Group if open || matches!(last, Some(Class::Noun { .. })) => {
                self.head = Head::Thing;
                // "The red and blue combination tower".
                self.steps.retain(|step| {
                    step.kind != StepKind::Name || !matches!(last, Some(Class::Noun { is_thing: false, .. }))
                });
                self.number =
                    if term.concept == Concept::Pair { Some(2.0) } else { self.number.filter(|&number| number > 1.0) };
                self.steps.push(step(StepKind::Group, term));
            }
            // "The two parallel green blocks": what comes before a colour and its noun describes that noun.
            Class::Noun { .. }
                if open
                    && !taken.is_empty()
                    && next == Some(Class::Color)
                    && after.get(1).is_some_and(|term| term.class.is_head()) =>
            {
                self.steps.push(step(StepKind::Property, term));
            }
            Class::Noun { plural, is_thing } if open => {
                (self.head, self.plural) = (if is_thing { Head::Thing } else { Head::Abstract }, plural);
                self.steps.push(step(StepKind::Name, term));
            }
            Class::Noun { plural, is_thing } => return self.compound(taken, term, plural, is_thing),
            _ => return false,
        }
        true
    }

    /// "Anna's mug": the owner is a property that only a label can confirm.
    fn give_to(&mut self, owner: &Self, link: &Term) {
        let name = owner.steps.iter().map(|step| step.word.as_str()).collect::<Vec<_>>().join(" ");
        let span = owner.content.as_ref().unwrap_or(&owner.span).start..link.span.end;
        let word = format!("{name}{}", link.form);
        self.steps.push(Step {
            word,
            span: span.clone(),
            kind: StepKind::Property,
            concept: name.into(),
            qualifier: Some(Qualifier::Owner),
            ..Step::default()
        });
        (self.tokens.start, self.span.start) = (owner.tokens.start, owner.span.start);
        self.content = Some(span.start..self.span.end);
    }

    /// Joins a noun to the one before: "tennis ball", and "bottle of water" as "water bottle".
    fn compound(&mut self, taken: &[Term], term: &Term, plural: bool, is_thing: bool) -> bool {
        let last =
            taken.iter().rfind(|last| last.class != Class::Color).filter(|last| last.is(Function::Of)).or(taken.last());
        let (Some(last), Some(name)) = (last, self.steps.iter_mut().rfind(|step| step.kind == StepKind::Name)) else {
            return false;
        };
        if last.is(Function::Of) {
            name.concept = format!("{} {}", term.concept, name.concept).into();
            name.word = format!("{} {} {}", name.word, last.form, term.form);
        } else if matches!(last.class, Class::Noun { plural: false, .. }) && (is_thing || self.head == Head::Abstract) {
            name.concept = format!("{} {}", name.concept, term.concept).into();
            name.word = format!("{} {}", name.word, term.form);
            (self.head, self.plural) = (if is_thing { Head::Thing } else { Head::Abstract }, plural);
        } else {
            return false;
        }
        name.span.end = term.span.end;
        true
    }

    fn settle_head(&mut self) {
        if self.is_one_of && self.plural {
            (self.plural, self.number) = (false, Some(1.0));
        }
        let is_marked = self.steps.iter().any(|step| step.is(Qualifier::Marking));
        let is_group = self.steps.iter().any(|step| step.kind == StepKind::Group);
        let is_place =
            !self.sides.is_empty() && !is_marked && self.steps.iter().all(|step| step.kind == StepKind::Property);
        if self.head == Head::Missing && is_place {
            self.head = Head::Place;
        } else if self.head == Head::Missing
            && (is_group || is_marked || self.demonstrative().is_some() || self.number.is_some())
        {
            self.head = Head::Thing;
        } else if self.head == Head::Abstract
            && (is_marked || self.steps.iter().any(|step| step.kind == StepKind::Color))
        {
            // What has a colour is a thing, whatever the dictionary thinks.
            self.head = Head::Thing;
        }
    }

    fn is_all(&self) -> bool {
        self.determiner.as_ref().is_some_and(|term| term.is(Function::All))
    }

    pub fn is_indefinite(&self) -> bool {
        self.determiner.as_ref().is_some_and(|term| term.is(Function::Any))
    }

    fn is_any_of_count(&self, taken: &[Term]) -> bool {
        self.number.is_some_and(|number| number > 1.0) && taken.iter().all(|term| term.concept.name() != Term::BOTH)
    }

    fn is_bare_article(&self, taken: &[Term]) -> bool {
        taken.len() == 1 && self.determiner.as_ref().is_some_and(|term| term.is(Function::The))
    }

    fn name(&self) -> Option<&Step> {
        self.steps.iter().find(|step| step.kind == StepKind::Name)
    }

    fn demonstrative(&self) -> Option<&Term> {
        self.determiner.as_ref().filter(|term| term.is(Function::This) || term.is(Function::These))
    }

    fn owner_concept(&self) -> Option<&Concept> {
        self.determiner.as_ref().filter(|term| term.class == Class::Owner).map(|term| &term.concept)
    }

    /// Whose it is, if that is the speaker or the robot.
    pub fn owner(&self) -> Perspective {
        self.owner_concept().and_then(|owner| owner.parse().ok()).unwrap_or_default()
    }

    /// "Its left".
    pub fn is_its(&self) -> bool {
        self.owner_concept() == Some(&Concept::It)
    }

    pub fn is_surface(&self) -> bool {
        self.head == Head::Anchor && self.concept == Concept::Surface
    }

    /// Whether it is about more than one thing.
    pub fn is_several(&self) -> bool {
        self.plural || self.steps.iter().any(|step| step.kind == StepKind::Group)
    }

    /// Whether it says anything that could pick an object out.
    pub fn describes_thing(&self) -> bool {
        match self.head {
            Head::Thing | Head::Pronoun => true,
            Head::Missing => !self.ranks.is_empty() || self.steps.iter().any(|step| step.kind != StepKind::Property),
            _ => false,
        }
    }

    /// Its sides as one step, such as `back left corner`.
    pub fn region(&self) -> Option<Step> {
        let (first, last) = (self.sides.first()?, self.sides.last()?);
        Some(Step {
            word: self.sides.iter().map(|side| &*side.form).collect::<Vec<_>>().join(" "),
            span: first.span.start..last.span.end,
            kind: StepKind::Region,
            concept: self.sides.iter().map(|side| side.concept.clone()).collect(),
            perspective: self.owner(),
            ..Step::default()
        })
    }

    /// Adds its phrase, and those that its superlatives need, and returns its index.
    pub fn add_to(&self, phrases: &mut Vec<Phrase>) -> usize {
        let mut steps = self.steps.clone();
        steps.extend(self.demonstrative().map(|term| step(StepKind::Demonstrative, term)));
        let owner = self.determiner.as_ref().filter(|_| self.owner() == Perspective::Speaker && self.name().is_some());
        steps.extend(owner.map(|term| Step { qualifier: Some(Qualifier::Owner), ..step(StepKind::Property, term) }));
        steps.extend(self.region());
        if self.head != Head::Place {
            let rank_steps: Vec<Step> = self.ranks.iter().map(|rank| rank.step(phrases)).collect();
            steps.extend(rank_steps);
        }
        let quantifier = match (self.is_all(), self.plural) {
            (true, _) => Quantifier::All,
            (_, true) => Quantifier::Several,
            _ if self.is_indefinite() || self.number == Some(1.0) => Quantifier::Any,
            _ => Quantifier::The,
        };
        let count = self.number.filter(|&number| number > 1.0).map(|number| number as u32);
        let span = self.content.clone().unwrap_or(self.span.end..self.span.end);
        phrases.push(Phrase { span, quantifier, count, steps });
        phrases.len() - 1
    }
}

impl Ranking {
    pub fn step(&self, phrases: &mut Vec<Phrase>) -> Step {
        let mut rank = Step { amount: Some(self.place), ..step(StepKind::Rank, &self.term) };
        match self.term.class {
            Class::Extreme => {
                phrases.push(Phrase { steps: vec![step(StepKind::Region, &self.term)], ..Phrase::default() });
                (rank.concept, rank.landmarks) = (Concept::Nearest, vec![phrases.len() - 1]);
            }
            Class::Ordinal => rank.concept = Concept::First,
            _ => {}
        }
        rank
    }

    /// Whether "to you" or "from the left" can complete it.
    pub fn takes_origin(&self) -> bool {
        self.term.class == Class::Ordinal
            || matches!(self.term.concept, Concept::Nearest | Concept::Farthest | Concept::Last)
    }
}

fn continues(class: Class) -> bool {
    class.is_head() || class.is_attribute()
}

/// Whether a side is a noun that closes its phrase, as "corner" does and "left" does not.
fn is_area(side: &Term) -> bool {
    matches!(side.concept, Concept::Side | Concept::Edge)
}
