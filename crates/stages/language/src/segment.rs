//! Cuts an utterance into clauses, each with its verb, its theme and its modifiers.

use std::ops::Range;

use ostend_core::{Intent, Perspective, StepKind, TextSpan};

use crate::grammar::{Action, Grammar, Takes};
use crate::modifier::{Mention, Modifier, Piece, Role};
use crate::nominal::Head;
use crate::sense::{Class, Function};
use crate::terms::Term;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// A description with no verb: "the red one".
    #[default]
    Fragment,
    /// "Take ...".
    Imperative,
    /// "There are ...".
    Existential,
    /// "It is ...".
    Statement,
    /// "Yes", "no", "stop".
    Reply,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Segment {
    pub form: Form,
    pub intent: Intent,
    pub action: Action,
    pub verb: Range<usize>,
    pub span: TextSpan,
    pub theme: Option<Mention>,
    /// Modifiers said before the theme: "on your left, take ...".
    pub fronted: Vec<Modifier>,
    pub modifiers: Vec<Modifier>,
    /// "Bring me".
    pub has_recipient: bool,
    /// Whether it only describes, for a later clause to refer to.
    pub is_context: bool,
    /// Whether it is joined to the clause before as in "the cup and the plate".
    pub shares_verb: bool,
    /// Whether its theme comes after "is": "it is the red one".
    pub is_predicate: bool,
    /// Whether it moves the robot's own hand.
    pub is_about_limb: bool,
}

impl Segment {
    /// In "give the nurse the knife and the fork", the nurse starts none.
    fn may_start_list(&self) -> bool {
        self.form == Form::Imperative
            && self.modifiers.is_empty()
            && self.theme.as_ref().is_some_and(|theme| theme.nominal.head == Head::Thing)
            && (self.has_recipient || self.action.name != "bring")
    }

    /// Whether it may already have said where its theme goes.
    pub fn has_goal(&self) -> bool {
        self.modifiers.iter().any(|modifier| self.action.could_lead_to(modifier.role))
    }
}

impl Action {
    /// Whether a modifier of this role is likely to be its destination.
    pub fn could_lead_to(&self, role: Role) -> bool {
        match self.takes {
            Takes::Destination => role != Role::Describes,
            takes => matches!(takes, Takes::Either | Takes::Unknown) && role == Role::Goal,
        }
    }
}

#[derive(Default)]
pub(crate) struct Discourse {
    pub segments: Vec<Segment>,
    /// Whose left and right, where the utterance says so once for all.
    pub perspective: Perspective,
    /// How many terms were of no use.
    pub unused: usize,
    /// The verbs that only say that a thing is the one meant.
    pub wishes: Vec<Range<usize>>,
    /// The first "or" between things, places or deeds.
    pub choice: Option<TextSpan>,
}

/// The function words since the last content.
#[derive(Default)]
struct Pending {
    not: bool,
    and: bool,
    or: Option<TextSpan>,
    but: bool,
    /// "That is", "placed": what follows describes a noun.
    relative: bool,
    /// A relative pronoun still waiting for its "is".
    awaits_copula: bool,
    /// "I", "you" or another noun phrase that is no theme.
    subject: bool,
    /// Whether that was the speaker.
    speaker: bool,
}

struct Splitter<'a> {
    grammar: &'a Grammar,
    is_inflected: &'a dyn Fn(&Term) -> bool,
    discourse: Discourse,
    current: Segment,
    pending: Pending,
    /// Once a sentence forbids, it goes on forbidding until "but".
    forbidding: bool,
    /// Whether this sentence tells of something: "the cup fell". Its descriptions then ask for nothing.
    narrating: bool,
}

pub(crate) fn split(pieces: Vec<Piece>, grammar: &Grammar, is_inflected: &dyn Fn(&Term) -> bool) -> Discourse {
    let (discourse, current, pending) = Default::default();
    let mut splitter =
        Splitter { grammar, is_inflected, discourse, current, pending, forbidding: false, narrating: false };
    let mut pieces = pieces.into_iter();
    while let Some(piece) = pieces.next() {
        match piece {
            Piece::Mention(mention) => {
                let has_place =
                    matches!(pieces.as_slice(), [Piece::Modifier(next), ..] if next.role != Role::Describes);
                splitter.pending.and |= splitter.current.may_start_list() && ends_list(pieces.as_slice());
                splitter.mention(mention, has_place)
            }
            Piece::Modifier(modifier) => splitter.modifier(modifier),
            Piece::Viewpoint(perspective) => splitter.discourse.perspective = perspective,
            Piece::Word(term) => splitter.word(&term),
            Piece::SentenceEnd => splitter.end_sentence(),
        }
    }
    splitter.discourse
}

/// Whether more things follow, the last of them after an "and": "the gin, the tonic and the lime".
fn ends_list(pieces: &[Piece]) -> bool {
    let is_item = |piece: &&Piece| matches!(piece, Piece::Mention(_) | Piece::Word(Term { class: Class::Comma, .. }));
    let after = &pieces[pieces.iter().take_while(is_item).count()..];
    matches!(after, [Piece::Word(and), Piece::Mention(_), ..] if and.is(Function::And))
}

impl Splitter<'_> {
    fn word(&mut self, term: &Term) {
        let mid_clause = self.current.theme.is_some();
        match term.class {
            // "The one you want", "that you need".
            Class::Verb if self.pending.subject && mid_clause && !self.pending.and && !self.pending.not => {
                if matches!(self.grammar.action(&term.concept).name.as_str(), "bring" | "select" | "find") {
                    self.discourse.wishes.push(term.tokens.clone());
                }
                self.pending = Pending::default()
            }
            Class::Verb => self.verb(term),
            // An imperative has no subject: "I like the cup" asks for nothing.
            Class::OtherVerb if (self.pending.subject || self.narrating) && !mid_clause => {
                self.forbidding |= self.pending.not;
                self.open(Form::Imperative, term);
                self.current.is_context = true;
            }
            // Nor is it inflected.
            Class::OtherVerb
                if (self.is_inflected)(term) && (!mid_clause || self.pending.and) && !self.pending.relative =>
            {
                self.forbidding |= self.pending.not || self.current.action.takes == Takes::Forbid;
                self.verb(term);
                self.current.is_context = self.current.intent == Intent::Command;
            }
            Class::OtherVerb if !mid_clause || self.pending.and && !self.pending.relative => self.verb(term),
            Class::Past if !mid_clause && self.current.form == Form::Fragment => self.narrating = true,
            Class::OtherVerb
                if self.current.form == Form::Fragment && !self.pending.relative && !self.pending.subject =>
            {
                self.narrating = true
            }
            Class::Function(Function::Stay) if mid_clause => self.current.intent = Intent::Prohibition,
            Class::Function(Function::ThereIs) => self.open(Form::Existential, term),
            Class::Function(Function::Is) if self.pending.awaits_copula => self.pending.awaits_copula = false,
            Class::Function(Function::Is) if self.current.form == Form::Fragment && mid_clause => {
                self.current.form = Form::Statement
            }
            Class::Function(Function::Is) => self.pending.relative = true,
            // "Che bella giornata" has nothing for a relative clause to describe.
            Class::Function(Function::Which)
                if self.current.form == Form::Fragment && !mid_clause && self.discourse.segments.is_empty() =>
            {
                self.discourse.unused += 1
            }
            Class::Function(Function::Which) => (self.pending.relative, self.pending.awaits_copula) = (true, true),
            Class::Function(Function::And | Function::Then | Function::Before | Function::After) => {
                self.pending.and = true
            }
            Class::Function(Function::Or) => (self.pending.and, self.pending.or) = (true, Some(term.span.clone())),
            Class::Function(Function::But) => {
                (self.pending.and, self.pending.but, self.forbidding) = (true, true, false)
            }
            Class::Function(Function::Not | Function::Without) => self.pending.not = true,
            Class::Function(Function::Cancel) => self.reply(Intent::Cancel, term),
            Class::Function(Function::Yes) => self.reply(Intent::Yes, term),
            // "Take no cups".
            Class::Function(Function::No)
                if self.current.form == Form::Imperative && !mid_clause && self.current.fronted.is_empty() =>
            {
                self.pending.not = true
            }
            Class::Function(Function::No) => self.reply(Intent::No, term),
            Class::Viewpoint => self.discourse.perspective = term.concept.parse().unwrap_or_default(),
            Class::Comma => {}
            _ => self.discourse.unused += 1,
        }
    }

    fn verb(&mut self, term: &Term) {
        let action = self.grammar.action(&term.concept);
        let has_subject = self.current.form == Form::Fragment && !self.pending.and && !self.pending.subject;
        if action.name == "go" && has_subject && self.current.theme.is_some() && self.current.intent == Intent::Command
        {
            return self.send_subject(term);
        }
        self.note_choice();
        // "Don't take the knife, take the apple": the same verb again, with no "and" or "or", says what to do instead.
        self.forbidding &=
            !(self.current.theme.is_some() && self.current.action.name == action.name && !self.pending.and);
        // "Avoid lifting", "stop lifting".
        let follows_stop = self
            .discourse
            .segments
            .last()
            .is_some_and(|last| last.intent == Intent::Cancel && last.verb.end == term.tokens.start);
        let follows_avoid = self.current.action.takes == Takes::Forbid && self.current.theme.is_none();
        self.forbidding |= self.pending.not || follows_avoid || follows_stop && term.class == Class::OtherVerb;
        // Italian may put its pronouns first: "me lo porti?".
        let is_lone_pronoun =
            self.current.form == Form::Fragment && self.current.modifiers.is_empty() && !self.pending.and;
        let theme = self.current.theme.take_if(|theme| is_lone_pronoun && theme.nominal.head == Head::Pronoun);
        self.forbidding |= theme.is_some() && self.current.intent == Intent::Prohibition;
        let has_recipient = self.pending.speaker && action.takes == Takes::Either;
        self.open(Form::Imperative, term);
        (self.current.theme, self.current.has_recipient) = (theme, has_recipient);
        if action.takes == Takes::Forbid {
            self.current.intent = Intent::Prohibition;
        }
        self.current.action = action;
    }

    /// "The glass goes in the sink."
    fn send_subject(&mut self, verb: &Term) {
        let current = &mut self.current;
        (current.form, current.action, current.verb) =
            (Form::Imperative, self.grammar.action("place"), verb.tokens.clone());
        current.modifiers.iter_mut().for_each(|modifier| modifier.role = Role::Describes);
        if std::mem::take(&mut self.pending).not {
            current.intent = Intent::Prohibition;
        }
    }

    /// What is forbidden with "or" is all forbidden, and leaves no choice.
    fn note_choice(&mut self) {
        if self.current.intent == Intent::Command && self.current.theme.is_some() && !self.pending.not {
            self.discourse.choice = self.discourse.choice.take().or(self.pending.or.clone());
        }
    }

    fn reply(&mut self, intent: Intent, term: &Term) {
        self.open(Form::Reply, term);
        self.current.intent = intent;
        self.close();
    }

    fn open(&mut self, form: Form, term: &Term) {
        self.begin(form, term.span.clone());
        self.current.verb = term.tokens.clone();
    }

    /// Starts a clause. Modifiers that found no theme wait for the next one.
    fn begin(&mut self, form: Form, span: TextSpan) {
        let waiting = self.current.theme.is_none()
            && (self.current.form == Form::Fragment || self.current.action.takes == Takes::Search);
        // In an unpunctuated "go there take the cup", "there" is not where the cup is.
        let only_points =
            |modifier: &Modifier| matches!(&modifier.meanings[0][..], [step] if step.kind == StepKind::Demonstrative);
        let describes =
            |modifier: &Modifier| modifier.role != Role::Goal && !(form == Form::Imperative && only_points(modifier));
        let fronted = if waiting {
            self.current.fronted.extract_if(.., |modifier| describes(modifier)).collect()
        } else {
            Vec::new()
        };
        self.close();
        let intent = if self.forbidding { Intent::Prohibition } else { Intent::Command };
        self.current = Segment { form, intent, span, fronted, action: Action::named("select"), ..Segment::default() };
        self.pending = Pending::default();
    }

    fn close(&mut self) {
        let mut segment = std::mem::take(&mut self.current);
        segment.is_context |= self.narrating && segment.form == Form::Fragment;
        if segment.theme.is_none() {
            segment.modifiers = std::mem::take(&mut segment.fronted);
        }
        // "Take the cup, not" or "the cup is not it": an unspent "not" must not leave a command standing.
        if self.pending.not && segment.form == Form::Statement {
            segment.intent = Intent::Prohibition;
        }
        if segment.form != Form::Fragment || segment.theme.is_some() || !segment.modifiers.is_empty() {
            self.discourse.segments.push(segment);
        }
    }

    fn end_sentence(&mut self) {
        self.close();
        (self.pending, self.forbidding, self.narrating) = (Pending::default(), false, false);
    }

    /// `has_place` says whether a place follows it.
    fn mention(&mut self, mention: Mention, has_place: bool) {
        let nominal = &mention.nominal;
        let wants_theme = self.current.theme.is_none() && self.current.form == Form::Imperative;
        let is_party = nominal.head == Head::Anchor && !nominal.is_surface();
        if is_party {
            self.current.has_recipient |= wants_theme && nominal.concept == "speaker";
            (self.pending.subject, self.pending.speaker) = (true, nominal.concept == "speaker");
        } else if nominal.head == Head::Limb {
            // "Raise your hand and move it over the table" says how to do something, not what.
            self.current.is_context |= wants_theme;
            self.current.is_about_limb |= wants_theme;
        } else if nominal.head == Head::Place {
            // "Look at the left side. Take ...".
            self.modifier(Modifier::describing(nominal.region().into_iter().collect(), nominal));
        } else if nominal.describes_thing()
            || wants_theme
                && self.current.action.takes != Takes::Search
                && (nominal.is_surface() || nominal.head == Head::Abstract)
        {
            self.thing(mention, has_place);
        } else {
            self.pending.subject = true;
            self.discourse.unused += 1;
        }
    }

    fn thing(&mut self, mention: Mention, has_place: bool) {
        let has_goal = self.current.has_goal();
        if has_goal || self.current.modifiers.is_empty() {
            self.note_choice();
        }
        let span = mention.nominal.span.clone();
        // In "put the nut in the bin and the washer on the tray" the washer is another theme.
        let last = self.current.modifiers.last().filter(|last| last.landmarks.len() == 1 && !(has_goal && has_place));
        let is_pronoun = mention.nominal.head == Head::Pronoun;
        if self.current.theme.is_none() {
            if self.current.form == Form::Fragment {
                self.current.action = Action::named("select");
                self.current.span = span.clone();
            }
            if self.pending.not || self.forbidding {
                self.current.intent = Intent::Prohibition;
            }
        } else if self.pending.relative && mention.nominal.head == Head::Missing {
            // "That is red".
            return self.modifier(Modifier::describing(mention.nominal.steps.clone(), &mention.nominal));
        } else if self.current.form == Form::Statement
            && self.current.modifiers.is_empty()
            && self.current.theme.as_ref().is_some_and(|it| it.nominal.head == Head::Pronoun)
        {
            // "It is the red one" is about the red one, and about whatever "it" was.
            self.current.is_predicate = true;
            if self.pending.not {
                self.current.intent = Intent::Prohibition;
            }
        } else if let Some(last) =
            last.filter(|_| self.pending.and && !self.pending.but && !self.pending.not && !is_pronoun)
        {
            // "Next to the cup and the plate": the same again, of another landmark.
            let mut again = Modifier { tokens: mention.nominal.tokens.clone(), span, ..last.clone() };
            again.meanings.iter_mut().flatten().for_each(|step| step.landmarks = vec![mention.phrase]);
            again.landmarks = vec![mention];
            return self.modifier(again);
        } else {
            let shares_verb =
                self.pending.and && !self.pending.not && !is_pronoun && self.current.form == Form::Imperative;
            let (mut before, excluded) = (self.current.clone(), self.pending.not);
            // "Don't take the red one but the blue one."
            if self.pending.but
                && shares_verb
                && before.intent == Intent::Prohibition
                && before.action.takes != Takes::Forbid
            {
                before.intent = Intent::Command;
            }
            self.pending.not = false;
            self.begin(Form::Fragment, span.clone());
            if shares_verb {
                self.current = Segment {
                    shares_verb,
                    span: span.clone(),
                    theme: None,
                    fronted: Vec::new(),
                    modifiers: Vec::new(),
                    ..before
                };
            } else if excluded || before.intent == Intent::Prohibition && before.form != Form::Fragment {
                self.current.intent = Intent::Prohibition;
            } else if before.form == Form::Statement {
                (self.current.form, self.current.is_predicate) = (Form::Statement, true);
            }
        }
        self.current.span.end = span.end;
        self.current.theme = Some(mention);
        self.pending = Pending::default();
    }

    fn modifier(&mut self, mut modifier: Modifier) {
        if self.current.has_goal() {
            self.note_choice();
        }
        let Pending { not, and, relative, .. } = self.pending;
        if self.current.form == Form::Fragment && self.current.theme.is_none() && self.current.fronted.is_empty() {
            self.current.span = modifier.span.clone();
            self.current.action = Action::named("select");
        }
        // Before its theme, "not" belongs to the verb to come: "don't ever from the shelf take ...".
        let negated = not && (self.current.theme.is_some() || self.current.form == Form::Fragment);
        modifier.meanings.iter_mut().flatten().for_each(|step| step.negated ^= negated);
        modifier.coordinated = and;
        if relative || negated || self.current.form == Form::Statement {
            modifier.role = Role::Describes;
        }
        self.current.span.end = modifier.span.end;
        let sets_view = modifier.meanings[0].iter().any(|step| step.kind == StepKind::Facing);
        let list = if self.current.theme.is_none() || sets_view {
            &mut self.current.fronted
        } else {
            &mut self.current.modifiers
        };
        list.push(modifier);
        self.pending = Pending { not: not && !negated, ..Pending::default() };
    }
}
