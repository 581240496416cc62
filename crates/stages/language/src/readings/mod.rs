//! Builds a reading from each choice of attachments.

pub(crate) mod attach;
pub(crate) mod evidence;
pub(crate) mod frames;

use ostend_core::{Clause, Concept, Intent, Perspective, Phrase, Quantifier, Reading, Step, StepKind};

use crate::description::{Discourse, Form, Segment};
use crate::heard::Heard;
use crate::readings::attach::{Choice, Host};
use crate::readings::frames::{Framer, Placed};
use crate::words::grammar::Takes;

/// The log odds that one margin of the role model's score is worth.
const ROLE_WEIGHT: f64 = 3.0;
/// The most, in log odds, that its frames can count against a reading.
const MOST_AGAINST: f64 = 9.0;

/// Best first. Where the map tells the role model something, the readings whose frames it prefers gain by that.
pub(crate) fn all(
    heard: &Heard,
    discourse: &Discourse,
    choices: &[Choice],
    phrases: &[Phrase],
    mut framer: Framer,
) -> Vec<Reading> {
    let framed = |choice| {
        let (mut reading, placed) = build(heard, discourse, choice, phrases);
        let score = framer.add_frames(&mut reading, &placed);
        let is_postponed =
            |clause: &Clause| discourse.segments.iter().any(|own| own.is_postponed && own.span == clause.span);
        reading.clauses.sort_by_key(is_postponed);
        (reading, score)
    };
    let (mut readings, scores): (Vec<Reading>, Vec<f64>) = choices.iter().map(framed).unzip();
    let best = scores.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    if framer.knows_map && best.is_finite() {
        for (reading, score) in readings.iter_mut().zip(scores) {
            reading.score -= (ROLE_WEIGHT * (best - score)).min(MOST_AGAINST);
        }
        let total = readings.iter().map(|reading| reading.score.exp()).sum::<f64>().ln();
        readings.iter_mut().for_each(|reading| reading.score -= total);
        readings.sort_by(|a, b| b.score.total_cmp(&a.score));
    }
    readings
}

fn build(
    Heard { text, guesses, .. }: &Heard,
    discourse: &Discourse,
    choice: &Choice,
    phrases: &[Phrase],
) -> (Reading, Vec<Placed>) {
    let mut phrases = phrases.to_vec();
    let mut attachments = choice.attachments.iter();
    let (mut clauses, mut in_list): (Vec<Clause>, usize) = (Vec::new(), 0);
    let mut placed: Vec<Placed> = discourse.segments.iter().map(|_| Placed::default()).collect();
    for (segment, placed) in discourse.segments.iter().zip(&mut placed) {
        let mut goal: Option<Phrase> = None;
        for (modifier, attachment) in segment.fronted.iter().chain(&segment.modifiers).zip(&mut attachments) {
            let host = match attachment.host {
                Host::Phrase(phrase) => &mut phrases[phrase],
                Host::Verb => goal
                    .get_or_insert_with(|| Phrase { span: modifier.span.start..segment.span.end, ..Phrase::default() }),
            };
            host.steps.extend_from_slice(&modifier.meanings[attachment.meaning]);
            placed.destination =
                placed.destination.or((attachment.host == Host::Verb).then_some(modifier.tokens.start));
        }
        if segment.is_context {
            continue;
        }
        if let Some(theme) =
            segment.theme.as_ref().filter(|theme| theme.nominal.is_any_count && segment.form == Form::Imperative)
        {
            phrases[theme.phrase].quantifier = Quantifier::Any;
        }
        let destination = goal.or_else(|| to_speaker(segment)).or_else(|| to_former_place(segment)).map(|goal| {
            phrases.push(goal);
            phrases.len() - 1
        });
        let mut clause = clause(segment, destination);
        placed.clause = Some(clauses.len());
        // "Put the cup and the plate on the tray".
        if segment.shares_verb {
            let listed = clauses.iter_mut().rev().take(in_list).filter(|before| before.intent == clause.intent);
            let is_open = |before: &&mut Clause| before.destination.is_none_or(|goal| phrases[goal].span.is_empty());
            for before in listed.take_while(is_open) {
                (before.destination, before.action) = (clause.destination, clause.action.clone());
            }
            clause.destination = clause.destination.or(clauses.last().and_then(|before| before.destination));
        }
        in_list = if segment.shares_verb || segment.intent != Intent::Command { in_list + 1 } else { 1 };
        clauses.push(clause);
    }
    for phrase in &mut phrases {
        phrase.steps.sort_by_key(reasoning_order);
        for step in &mut phrase.steps {
            if step.perspective == Perspective::Unstated {
                step.perspective = discourse.perspective;
            }
            if step.word.is_empty() {
                step.word = text[step.span.clone()].to_lowercase();
            }
        }
    }
    for goal in clauses.iter().filter_map(|clause| clause.destination) {
        lead_with_last_landmark(&mut phrases[goal].steps);
    }
    let coverage = 1.0 - discourse.unused as f64 / (discourse.terms.len() + discourse.segments.len()).max(1) as f64;
    (
        Reading { score: choice.score, coverage, clauses, phrases, guesses: guesses.clone(), ..Reading::default() },
        placed,
    )
}

/// A place is named, and asked about, by its first step. Of several that lie on one level, the last side said is that.
fn lead_with_last_landmark(steps: &mut [Step]) {
    let is_level = |step: &Step| {
        step.kind == StepKind::Relation
            && !matches!(step.concept, Concept::On | Concept::In | Concept::To | Concept::At)
    };
    let is_side = |step: &Step| {
        !matches!(
            step.concept,
            Concept::Aligned | Concept::Row | Concept::Column | Concept::Near | Concept::Beside | Concept::Touching
        )
    };
    let tied = || (0..steps.len()).filter(|&at| !steps[at].landmarks.is_empty());
    if let Some(last) = tied().max_by_key(|&at| is_side(&steps[at])).filter(|_| tied().all(|at| is_level(&steps[at]))) {
        steps[..=last].rotate_right(1);
    }
}

/// "Follow me", "come to me", "give me the cup".
fn to_speaker(segment: &Segment) -> Option<Phrase> {
    let travels = matches!(segment.action.name.as_str(), "go" | "follow");
    let leads_there = if segment.theme.is_some() { segment.action.takes == Takes::Either } else { travels };
    (leads_there && (segment.has_recipient || segment.is_wanted)).then(|| {
        let span = if travels { segment.span.clone() } else { segment.span.start..segment.span.start };
        let speaker = Step { span: span.clone(), kind: StepKind::Anchor, concept: Concept::Speaker, ..Step::default() };
        Phrase { span, steps: vec![speaker], ..Phrase::default() }
    })
}

/// "Put it back".
fn to_former_place(segment: &Segment) -> Option<Phrase> {
    (segment.action.returns && segment.theme.is_some()).then(|| {
        let span = segment.span.start..segment.span.start;
        let back =
            Step { span: span.clone(), kind: StepKind::Anchor, concept: Concept::FORMER_PLACE, ..Step::default() };
        Phrase { span, steps: vec![back], ..Phrase::default() }
    })
}

fn clause(segment: &Segment, destination: Option<usize>) -> Clause {
    let theme = segment.theme.as_ref().map(|theme| theme.phrase);
    let brings =
        segment.action.takes == Takes::Either && (destination.is_some() && theme.is_some() || segment.has_recipient);
    let action = match segment.action.name.as_str() {
        _ if brings => "bring",
        "select" if theme.is_some() && destination.is_some() => "place",
        name => name,
    };
    let (intent, span) = (segment.intent, segment.span.clone());
    Clause { intent, action: action.to_owned(), span, theme, destination, frames: Vec::new() }
}

/// Attention comes in along relations, is narrowed by what the thing is, and ends with choices among what is left.
fn reasoning_order(step: &Step) -> u8 {
    match step.kind {
        StepKind::Facing | StepKind::Anchor => 0,
        StepKind::Member | StepKind::Anaphor => 1,
        StepKind::Relation | StepKind::Offset => 2,
        StepKind::Demonstrative => 3,
        StepKind::Color | StepKind::Shape | StepKind::Property => 4,
        StepKind::Name => 5,
        StepKind::Group => 6,
        StepKind::Region => 7,
        StepKind::Size | StepKind::Rank => 8,
    }
}
