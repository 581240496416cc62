//! Ranks the ways of hanging each modifier on a noun or a verb. The reader gives the odds of a place and the parser
//! those of each noun; grammar rules some out.

use std::ops::Range;

use ostend_core::{Concept, Step, StepKind};

use crate::description::Segment;
use crate::phrases::modifier::{Mention, Modifier, Role};
use crate::phrases::nominal::Head;
use crate::tokens::syntax::Syntax;
use crate::words::grammar::Takes;

/// Readings kept. It bounds the resolver's work however long the sentence is.
const BEAM: usize = 10;
/// Readings this much less likely than the best, in log probability, are dropped.
const WIDEST_GAP: f64 = 6.0;
/// Added to each attachment's probability: the parser has not seen the scene, so it should not be too sure.
const DOUBT: f64 = 0.12;
/// The same for where the reader has a place begin.
const PLACE_DOUBT: f64 = 0.01;
/// The odds that "take the book on the table" asks for it to be taken there, before the scene is looked at.
const TAKE_TO: f64 = 0.03;
/// The odds of "put the cup on the plate" naming no destination, and of "onto" describing a noun.
const UNGRAMMATICAL: f64 = 1e-4;
/// The odds of a modifier's second meaning.
const SECOND_MEANING: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Host {
    Phrase(usize),
    /// The verb, as its destination.
    Verb,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Attachment {
    pub host: Host,
    pub meaning: usize,
}

/// An attachment for every modifier: by segment, the fronted ones and then the rest.
#[derive(Clone, Default)]
pub(crate) struct Choice {
    pub score: f64,
    pub attachments: Vec<Attachment>,
    /// What is still open to attachment, outermost first, each with the words that stand for it.
    open: Vec<(Host, Vec<Range<usize>>)>,
    destination: Destination,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Destination {
    #[default]
    None,
    /// A region or the table, which another phrase may narrow down.
    Loose,
    ByObject,
}

/// Best first, and never empty.
pub(crate) fn best_choices(segments: &[Segment], syntax: &Syntax) -> Vec<Choice> {
    let mut beam = vec![Choice::default()];
    for segment in segments {
        let theme =
            segment.theme.as_ref().map(|theme| (Host::Phrase(theme.phrase), vec![theme.nominal.tokens.clone()]));
        let moves =
            !segment.is_context && matches!(segment.action.takes, Takes::Destination | Takes::Either | Takes::Unknown);
        let verb = (moves || theme.is_none()).then(|| (Host::Verb, vec![segment.verb.clone()]));
        beam.iter_mut().for_each(|choice| choice.destination = Destination::None);
        for modifiers in [&segment.fronted, &segment.modifiers] {
            beam.iter_mut().for_each(|choice| choice.open = verb.iter().chain(&theme).cloned().collect());
            for modifier in modifiers {
                beam = beam.iter().flat_map(|choice| choice.extended(segment, modifier, syntax)).collect();
                prune(&mut beam, BEAM * 2);
            }
        }
        if moves && segment.action.takes == Takes::Destination && !segment.action.returns
            || !segment.verb.is_empty() && segment.modifiers.iter().any(Modifier::is_place)
        {
            let aimless = beam.iter_mut().filter(|choice| choice.destination == Destination::None);
            aimless.for_each(|choice| choice.score += UNGRAMMATICAL.ln());
        }
    }
    prune(&mut beam, BEAM);
    let best = beam[0].score;
    beam.retain(|choice| choice.score > best - WIDEST_GAP);
    let total: f64 = beam.iter().map(|choice| (choice.score - best).exp()).sum();
    beam.iter_mut().for_each(|choice| choice.score -= best + total.ln());
    beam
}

fn prune(beam: &mut Vec<Choice>, keep: usize) {
    beam.sort_by(|a, b| b.score.total_cmp(&a.score));
    beam.truncate(keep);
}

impl Choice {
    fn extended(&self, segment: &Segment, modifier: &Modifier, syntax: &Syntax) -> Vec<Self> {
        let pull = |words: &[Range<usize>]| -> f64 {
            let heads = || words.iter().flat_map(Clone::clone).filter(|head| !modifier.tokens.contains(head));
            modifier
                .tokens
                .clone()
                .map(|token| heads().map(|head| syntax.head_probability(token, head)).sum::<f64>())
                .sum()
        };
        let mut pulls: Vec<f64> = self.open.iter().map(|(_, words)| pull(words).min(1.0) + DOUBT).collect();
        if let ([verb, nouns @ ..], Some(of_place)) = (&mut pulls[..], modifier.of_place)
            && self.open[0].0 == Host::Verb
            && self.destination == Destination::None
            && (segment.action.takes == Takes::Destination || modifier.is_place())
            && !nouns.is_empty()
        {
            // A verb between the thing and its place leaves no doubt.
            let doubt = if segment.verb.start > segment.theme.as_ref().map_or(0, |theme| theme.nominal.tokens.start)
                && modifier.is_place()
            {
                0.0
            } else if segment.verb.is_empty() {
                1.0
            } else {
                PLACE_DOUBT
            };
            *verb = nouns.iter().sum::<f64>() * (of_place + doubt) / (1.0 - of_place + doubt).max(UNGRAMMATICAL);
        }
        let total: f64 = pulls.iter().sum();
        let mut choices = Vec::new();
        for (depth, pull) in pulls.into_iter().enumerate() {
            for (meaning, steps) in modifier.meanings.iter().enumerate() {
                let odds = self.odds(segment, modifier, steps, depth) * if meaning == 0 { 1.0 } else { SECOND_MEANING };
                let mut choice = self.clone();
                choice.score += (odds * pull / total).ln();
                choice.hang(modifier, meaning, depth);
                choices.push(choice);
            }
        }
        choices
    }

    /// What grammar has against hanging `modifier` on the host at `depth`: one for nothing.
    fn odds(&self, segment: &Segment, modifier: &Modifier, steps: &[Step], depth: usize) -> f64 {
        let is_innermost = depth + 1 == self.open.len();
        let Some(step) = steps.first() else { return 1.0 };
        let places =
            matches!(step.kind, StepKind::Relation | StepKind::Region | StepKind::Offset | StepKind::Demonstrative);
        let has_verb = self.open[0].0 == Host::Verb && !segment.has_recipient;
        let is_free = self.destination == Destination::None;
        let allowed = |holds: bool| if holds { 1.0 } else { UNGRAMMATICAL };
        match self.open[depth].0 {
            Host::Verb if segment.theme.is_none() => 1.0,
            Host::Verb if modifier.role == Role::Describes || !places || !has_verb => UNGRAMMATICAL * UNGRAMMATICAL,
            Host::Verb if self.destination == Destination::ByObject => allowed(modifier.coordinated),
            Host::Verb
                if segment.action.takes == Takes::Destination || modifier.role == Role::Goal || modifier.is_place() =>
            {
                1.0
            }
            Host::Verb
                if segment.action.name == "bring"
                    && step.kind == StepKind::Relation
                    && step.concept != Concept::From =>
            {
                TAKE_TO
            }
            Host::Verb => {
                TAKE_TO
                    * allowed(
                        step.kind == StepKind::Relation
                            && matches!(step.concept, Concept::On | Concept::In | Concept::Near | Concept::Beside),
                    )
            }
            Host::Phrase(phrase) => {
                let is_theme = segment.theme.as_ref().is_some_and(|theme| theme.phrase == phrase);
                let is_bare = is_theme && segment.theme.as_ref().is_some_and(is_bare);
                let wants_verb = has_verb && is_free && modifier.role != Role::Describes;
                allowed(
                    !(wants_verb
                        && (modifier.role == Role::Goal || is_bare && segment.action.takes == Takes::Destination)),
                ) * allowed(!(modifier.coordinated && is_innermost && !is_theme))
            }
        }
    }

    fn hang(&mut self, modifier: &Modifier, meaning: usize, depth: usize) {
        self.open.truncate(depth + 1);
        let (host, words) = &mut self.open[depth];
        self.attachments.push(Attachment { host: *host, meaning });
        if *host == Host::Verb {
            let narrows = if modifier.landmarks.is_empty() { Destination::Loose } else { Destination::ByObject };
            self.destination = self.destination.max(narrows);
        }
        // A parser that hangs the next phrase on "closest" or "table" means whatever that describes.
        let landmark = modifier.landmarks.last().filter(|landmark| !is_bare(landmark));
        let cut = landmark.map_or(modifier.tokens.end, |landmark| landmark.nominal.tokens.start);
        words.push(modifier.tokens.start..cut);
        let own_words = cut..modifier.tokens.end;
        self.open.extend(landmark.map(|landmark| (Host::Phrase(landmark.phrase), vec![own_words])));
    }
}

/// "It" and a bare "this" take no description.
fn is_bare(mention: &Mention) -> bool {
    mention.nominal.head == Head::Pronoun || mention.nominal.content.is_none()
}
