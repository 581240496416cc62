//! Reads the words of each span as descriptions: a theme and its modifiers, or several sentences of those.

pub(crate) mod anaphora;
pub(crate) mod discourse;

use std::ops::Range;

use ostend_core::{Concept, Intent, Perspective, Phrase, StepKind, TextSpan};
use ostend_networks::reader::{Act, Part};

use crate::commands::{Command, Group};
use crate::heard::Heard;
use crate::judgement::meaning;
use crate::phrases::arranging;
use crate::phrases::modifier::{self, Mention, Modifier, Piece, Role, Setting};
use crate::phrases::nominal::{self, Head};
use crate::terms::Term;
use crate::words::grammar::{Action, Grammar, Takes};
use crate::words::sense::{Class, Function};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// A description with no verb: "the red one".
    #[default]
    Fragment,
    /// The thing of a command, or of a "find ..." that leads up to one.
    Imperative,
    /// "There are ...".
    Existential,
    /// "It is ...".
    Statement,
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
    /// Whether it comes after the commands that are said later.
    pub is_postponed: bool,
    /// Whether its theme goes to the speaker unless a place is named.
    pub is_wanted: bool,
    /// Whether its verb is inside a description, and so asks for nothing itself.
    pub leads_up: bool,
}

#[derive(Default)]
pub(crate) struct Discourse {
    pub segments: Vec<Segment>,
    /// Whose left and right, where the utterance says so once for all.
    pub perspective: Perspective,
    /// Those of all the spans.
    pub terms: Vec<Term>,
    /// How many of them were of no use.
    pub unused: usize,
    /// Words that have done their work and left no step: verbs that only say that a thing is the one meant, and links.
    pub wishes: Vec<Range<usize>>,
    /// The first "or" between things or places.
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
}

struct Splitter<'a> {
    grammar: &'a Grammar,
    discourse: Discourse,
    current: Segment,
    pending: Pending,
}

/// The descriptions in each group. Their phrases are added to `phrases`.
pub(crate) fn describe(heard: &Heard, groups: &[Group], phrases: &mut Vec<Phrase>) -> Discourse {
    let (discourse, current, pending) = Default::default();
    let (mut splitter, mut setting) =
        (Splitter { grammar: heard.lookup.grammar, discourse, current, pending }, Setting::default());
    let mut last_thing = None;
    for group in groups {
        let runs = match group {
            Group::Command(command) => {
                (setting.after_noun, setting.after_verb) = (false, true);
                setting.moving = command.action.takes == Takes::Destination;
                splitter.command(command, heard);
                last_thing = Some(command.thing.end);
                let mut runs = heard.terms_of(command);
                meaning::join_use(heard, command, &mut runs[0]);
                runs
            }
            Group::About(words) => {
                let goes_on = |end: usize| {
                    end <= words.start && !heard.tokens[end..=words.start].iter().any(|token| token.starts_sentence)
                };
                (setting.after_noun, setting.after_verb, setting.moving) =
                    (last_thing.is_some_and(goes_on), false, false);
                vec![heard.terms_about(words)]
            }
        };
        if matches!(group, Group::About(_)) && splitter.take_count(&runs[0], phrases).is_some() {
            continue;
        }
        let mut chunks = Vec::new();
        for terms in runs.into_iter().filter(|terms| !terms.is_empty()) {
            // The end of a run is no end of a sentence.
            chunks.pop();
            chunks.extend(nominal::chunks(&terms, heard.lookup.grammar.adjectives_follow));
            splitter.discourse.terms.extend(terms);
        }
        if let Group::Command(command) = group {
            let read = arranging::simplify(chunks, command, heard.lookup.names);
            chunks = read.chunks;
            splitter.discourse.wishes.extend(read.spent);
        }
        for piece in modifier::pieces(chunks, phrases, setting) {
            match piece {
                Piece::Mention(mention) => splitter.mention(mention),
                Piece::Modifier(modifier) => {
                    splitter.modifier(Modifier { of_place: heard.of_place(&modifier), ..modifier })
                }
                Piece::Viewpoint(perspective) => splitter.discourse.perspective = perspective,
                Piece::Word(term) => splitter.word(&term),
                Piece::SentenceEnd => splitter.end_sentence(),
            }
        }
        splitter.end_sentence();
        setting.has_opened |= matches!(group, Group::Command(command) if command.act == Act::Open);
    }
    splitter.discourse
}

impl Splitter<'_> {
    fn command(&mut self, command: &Command, heard: &Heard) {
        let words = command.verb.iter().map(|verb| verb.tokens.clone()).chain([command.thing.clone()]);
        let words =
            words.chain(command.places.iter().map(|place| place.words.clone())).filter(|words| !words.is_empty());
        let first = words.map(|words| words.start).min().unwrap_or(command.thing.start.saturating_sub(1));
        let earlier_verb = self.discourse.segments.last().filter(|_| command.shares_verb).map(|last| last.verb.clone());
        let is_speaker = |term: &Term| term.class == Class::Anchor && term.concept == Concept::Speaker;
        let says_me = heard
            .terms
            .iter()
            .any(|term| is_speaker(term) && heard.marks.words[term.tokens.start].part() == Part::Aside);
        let is_wanted = command.act == Act::Bring && command.places.is_empty();
        self.current = Segment {
            form: Form::Imperative,
            intent: match command.act {
                Act::Not => Intent::Prohibition,
                // An action has no name in "polishes" or "polishing".
                _ if command.action.takes == Takes::Unknown
                    && heard.lookup.lexicon.is_inflected_verb(&command.action.name) =>
                {
                    Intent::Remark
                }
                _ => Intent::Command,
            },
            action: command.action.clone(),
            verb: command.verb.as_ref().map(|verb| verb.tokens.clone()).or(earlier_verb).unwrap_or_default(),
            span: heard.tokens[first].span.clone(),
            has_recipient: says_me && (is_wanted || command.thing.is_empty() && command.places.is_empty()),
            shares_verb: command.shares_verb,
            is_postponed: command.is_postponed,
            is_wanted,
            leads_up: command.leads_up,
            ..Segment::default()
        };
    }

    /// "The tomatoes, both of them": words that only count the thing before.
    fn take_count(&mut self, terms: &[Term], phrases: &mut [Phrase]) -> Option<()> {
        use Function::{All, Of, The, Them, These};
        let only_counts =
            |term: &Term| matches!(term.class, Class::Number | Class::Function(All | Of | The | Them | These));
        let theme = self.discourse.segments.last()?.theme.as_ref().filter(|theme| theme.nominal.plural)?;
        let count: f64 = terms.iter().find(|term| term.class == Class::Number)?.concept.parse().ok()?;
        terms.iter().all(only_counts).then(|| {
            phrases[theme.phrase].count = Some(count as u32);
        })
    }

    fn word(&mut self, term: &Term) {
        let mid_clause = self.current.theme.is_some();
        match term.class {
            Class::Verb => {
                let action = self.grammar.action(&term.concept);
                let only_shows =
                    matches!(action.name.as_str(), "bring" | "select" | "pick") || action.takes == Takes::Search;
                // "The one you want", "that you need".
                if self.pending.subject && mid_clause
                    || !only_shows
                    || self.current.form == Form::Imperative && !mid_clause
                {
                    self.discourse.wishes.extend(only_shows.then(|| term.tokens.clone()));
                    self.pending = Pending { not: self.pending.not, ..Pending::default() };
                } else {
                    let (not, searches) = (self.pending.not, action.takes == Takes::Search);
                    self.open(if searches { Form::Imperative } else { Form::Fragment }, term);
                    (self.current.action, self.pending.not) =
                        (if searches { action } else { Action::named("select") }, not);
                    self.current.leads_up = true;
                }
            }
            Class::Function(Function::ThereIs) => self.open(Form::Existential, term),
            Class::Function(Function::Is) if self.pending.awaits_copula => self.pending.awaits_copula = false,
            Class::Function(Function::Is) if self.current.form == Form::Fragment && mid_clause => {
                self.current.form = Form::Statement
            }
            Class::Function(Function::Is) => self.pending.relative = true,
            Class::Function(Function::Which) => (self.pending.relative, self.pending.awaits_copula) = (true, true),
            Class::Function(Function::And | Function::Then) => self.pending.and = true,
            Class::Function(Function::Or) => (self.pending.and, self.pending.or) = (true, Some(term.span.clone())),
            Class::Function(Function::But) => (self.pending.and, self.pending.but) = (true, true),
            Class::Function(Function::Not | Function::Without | Function::No) => self.pending.not = true,
            Class::Viewpoint => self.discourse.perspective = term.concept.parse().unwrap_or_default(),
            Class::Comma => {}
            _ => self.discourse.unused += 1,
        }
    }

    fn open(&mut self, form: Form, term: &Term) {
        self.begin(form, term.span.clone());
        self.current.verb = term.tokens.clone();
    }

    /// Starts a clause. Modifiers that found no theme wait for the next one.
    fn begin(&mut self, form: Form, span: TextSpan) {
        let waiting = self.current.theme.is_none() && (self.current.form == Form::Fragment || self.current.leads_up);
        let fronted = if waiting { std::mem::take(&mut self.current.fronted) } else { Vec::new() };
        self.close();
        self.current = Segment { form, span, fronted, action: Action::named("select"), ..Segment::default() };
        self.pending = Pending::default();
    }

    fn close(&mut self) {
        let mut segment = std::mem::take(&mut self.current);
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
        self.pending = Pending::default();
    }

    fn mention(&mut self, mention: Mention) {
        let nominal = &mention.nominal;
        let wants_theme = self.current.theme.is_none() && self.current.form == Form::Imperative;
        let is_party = nominal.head == Head::Anchor && !nominal.is_surface();
        if is_party {
            self.current.has_recipient |= wants_theme && nominal.concept == Concept::Speaker;
            self.pending.subject = true;
        } else if nominal.head == Head::Place {
            // "Look at the left side. Take ...".
            self.modifier(Modifier::describing(nominal.region().into_iter().collect(), nominal));
        } else if nominal.describes_thing()
            || wants_theme && !self.current.leads_up && (nominal.is_surface() || nominal.head == Head::Abstract)
        {
            self.thing(mention);
        } else {
            self.pending.subject = true;
            self.discourse.unused += 1;
        }
    }

    fn thing(&mut self, mention: Mention) {
        let span = mention.nominal.span.clone();
        let last = self.current.modifiers.last().filter(|last| last.landmarks.len() == 1);
        if self.current.theme.is_some() && last.is_none_or(Modifier::is_place) {
            self.discourse.choice = self.discourse.choice.take().or(self.pending.or.clone());
        }
        let is_pronoun = mention.nominal.head == Head::Pronoun;
        if self.current.theme.is_none() {
            if self.current.form == Form::Fragment {
                self.current.action = Action::named("select");
                self.current.span = span.clone();
            }
            if self.pending.not {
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
            let (before, excluded) = (self.current.clone(), self.pending.not);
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
            } else if excluded {
                self.current.intent = Intent::Prohibition;
            } else if before.form == Form::Statement {
                (self.current.form, self.current.is_predicate) = (Form::Statement, true);
            }
        }
        self.current.span.end = self.current.span.end.max(span.end);
        self.current.theme = Some(mention);
        self.pending = Pending::default();
    }

    fn modifier(&mut self, mut modifier: Modifier) {
        if self.current.action.takes == Takes::Destination && (modifier.is_place() || modifier.of_place.is_none()) {
            self.discourse.choice = self.discourse.choice.take().or(self.pending.or.clone());
        }
        let Pending { not, and, relative, .. } = self.pending;
        if self.current.form == Form::Fragment && self.current.theme.is_none() && self.current.fronted.is_empty() {
            self.current.span = modifier.span.clone();
            self.current.action = Action::named("select");
        }
        modifier.meanings.iter_mut().flatten().for_each(|step| step.negated ^= not);
        modifier.coordinated = and;
        if relative || not || self.current.form == Form::Statement {
            modifier.role = Role::Describes;
        }
        self.current.span.end = self.current.span.end.max(modifier.span.end);
        let sets_view = modifier.meanings[0].iter().any(|step| step.kind == StepKind::Facing);
        let list = if self.current.theme.is_none() || sets_view {
            &mut self.current.fronted
        } else {
            &mut self.current.modifiers
        };
        list.push(modifier);
        self.pending = Pending::default();
    }
}
