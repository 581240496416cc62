//! Decides whether a command whose objects are known may go out, needs a yes, or is declined.

use ostend_core::{Concept, Object, Quantifier, Reason, Referent, StepKind, TextSpan};
use ostend_grounding::{Interpretation, Unchecked};

use super::Turn;
use crate::account::Account;
use crate::config::Confirm;
use crate::history::LONGEST_ERRAND;
use crate::request::{Request, phrases_under};
use crate::task::Task;
use crate::wordless::{AIMED, is_at};

/// What is left of the confidence in a guess that could as well be wrong.
pub(super) const COIN_TOSS: f64 = 0.5;

/// How a plural stands with the things that were found for it.
#[derive(PartialEq, Eq)]
pub(super) enum Plural {
    /// It is one thing, or just those that were asked for.
    Bounded,
    /// They may be more than were meant.
    Wide,
    /// The words give no hint of which are meant: "these", with no gesture.
    Open,
}

pub(super) fn unchecked(turn: &Turn, task: &Task, found: &Interpretation) -> Vec<Unchecked> {
    turn.grounder.unchecked(
        &task.request.readings.readings[found.reading],
        task.clause,
        found,
        turn.situation(&task.request),
    )
}

/// Why the robot will not do this at all, if it will not. `deeds` are as [`Task::deeds`] or [`effects`] has them.
pub(super) fn refusal(turn: &Turn, action: &str, deeds: &[&str], involved: &[&Object]) -> Option<Reason> {
    let rules = turn.rules;
    // Singling a thing out takes no ability.
    if !rules.abilities.is_empty() && action != "select" && !rules.cover(&rules.abilities, &[action], &[]) {
        return Some(Reason::Unable);
    }
    rules.cover(&rules.refuse, deeds, involved).then_some(Reason::Refused)
}

/// Whether "it" goes back to something that was talked of long ago, and is not in the gripper.
fn recalls_long_ago(turn: &Turn, task: &Task, things: &[&Object]) -> bool {
    let is_it = task.theme_steps().iter().any(|step| step.kind == StepKind::Anaphor && step.concept == Concept::It);
    let history = &turn.dialogue.history;
    is_it
        && task.theme_gesture().is_none()
        && turn.act.stamp - history.talked_of > LONGEST_ERRAND
        && !history.ends_with_pick()
        && !things.first().is_some_and(|thing| thing.held)
}

/// Whether someone else, who may as well have spoken, would have meant something else.
fn depends_on_speaker(turn: &Turn, task: &Task) -> bool {
    let steps = || task.theme_steps().iter().chain(task.destination_steps());
    if task.request.is_contested && steps().any(|step| step.kind == StepKind::Demonstrative) {
        return true;
    }
    let meaning = |speaker| {
        let Interpretation { targets, destination, .. } =
            turn.interpret(&Task { request: Request { speaker, ..task.request.clone() }, ..task.clone() });
        (targets, destination)
    };
    let own = std::cell::LazyCell::new(|| meaning(task.request.speaker));
    task.clause().theme.is_some() && task.request.bystanders.iter().any(|other| meaning(Some(*other)) != *own)
}

/// Why it needs a yes, if it does, with the words at issue.
pub(super) fn objection(
    turn: &Turn,
    task: &Task,
    referent: &Referent,
    involved: &[&Object],
    (account, plural): (&Account, &Plural),
    guesses_place: bool,
    needs_yes: bool,
) -> Option<(Reason, String)> {
    let threshold = turn.config.act_threshold;
    let reason = match () {
        () if task.has_consent => return None,
        () if account.certainty < threshold || account.certainty == 0.0 => return Some(account.hitch.clone()),
        () if *plural != Plural::Bounded => Reason::TooMany,
        () if guesses_place => Reason::WhichPlace,
        () if referent.confidence < threshold => Reason::WhichThing,
        () if points_wide(task, involved) || recalls_long_ago(turn, task, involved) => Reason::WhichThing,
        () if task.is_doubted || rests_on_a_guess(task, involved) => Reason::Guessed,
        () if depends_on_speaker(turn, task) => Reason::WhoSpoke,
        () if turn.config.confirm == Confirm::Always || needs_yes => Reason::NeedsConsent,
        () => return None,
    };
    Some((reason, String::new()))
}

/// More than one thing moves only for "all", a count, or a plural that names its kind; and only if wholly checked.
pub(super) fn plural(task: &Task, found: &Interpretation, unchecked: &[Unchecked]) -> Plural {
    let reading = task.reading();
    let Some(theme) = task.clause().theme.filter(|_| !task.theme_steps().is_empty()) else { return Plural::Bounded };
    let (phrase, mut own) = (&reading.phrases[theme], reading.phrases[theme].steps.iter().collect::<Vec<_>>());
    let members = phrase.steps.iter().filter(|step| step.kind == StepKind::Member).flat_map(|step| &step.landmarks);
    own.extend(members.flat_map(|&earlier| reading.steps_of(earlier)));
    let has_gesture = |start: usize| task.request.gestures.iter().any(|(word, _)| *word == start);
    let says_which = own.iter().any(|step| match step.kind {
        StepKind::Name => !step.concept.is_empty(),
        StepKind::Demonstrative => has_gesture(step.span.start),
        kind => matches!(kind, StepKind::Group | StepKind::Anaphor),
    });
    let lacks_gesture = own.iter().any(|step| step.kind == StepKind::Demonstrative && !has_gesture(step.span.start));
    let is_loose = lacks_gesture || unchecked.iter().any(|check| own.iter().any(|step| step.span == check.span));
    let is_narrowed =
        own.iter().any(|step| !matches!(step.kind, StepKind::Name | StepKind::Demonstrative | StepKind::Property));
    let is_counted = phrase.quantifier == Quantifier::All || phrase.count.is_some();
    match () {
        // "Anything", "one of these".
        () if found.targets.len() < 2
            && phrase.quantifier == Quantifier::Any
            && !says_which
            && !is_narrowed
            && (is_loose || task.themes.is_empty()) =>
        {
            Plural::Open
        }
        () if found.targets.len() < 2 => Plural::Bounded,
        () if !is_loose && (says_which || is_counted) => Plural::Bounded,
        () if is_loose && !says_which && !is_narrowed => Plural::Open,
        () => Plural::Wide,
    }
}

/// Whether the gesture at its theme or its landmark is at none of the objects. It is then more likely at a thing that
/// the detector has missed than at a neighbour.
pub(super) fn points_wide(task: &Task, objects: &[&Object]) -> bool {
    let (reading, goal) = (task.reading(), task.destination_steps().first());
    let phrases = task.clause().theme.into_iter().chain(goal.and_then(|goal| goal.landmarks.first().copied()));
    phrases.map(|phrase| &reading.phrases[phrase].steps).any(|steps| {
        let is_named = steps
            .iter()
            .any(|step| step.kind == StepKind::Color || step.kind == StepKind::Name && !step.concept.is_empty());
        let mut own =
            task.request.gestures.iter().filter(|(word, _)| steps.iter().any(|step| step.span.start == *word));
        !objects.is_empty() && own.any(|(_, gesture)| !objects.iter().any(|object| is_at(gesture, object, is_named)))
    })
}

/// Whether a word that still counts was guessed by its sound, with no gesture at one of the objects to back it.
pub(super) fn rests_on_a_guess(task: &Task, objects: &[&Object]) -> bool {
    let (reading, clause) = (task.reading(), task.clause());
    let is_guessed =
        |span: &TextSpan| reading.guesses.iter().any(|guess| guess.start < span.end && span.start < guess.end);
    let is_aimed = |word: usize| {
        let mut gestures = task.request.gestures.iter().filter(|(start, _)| *start == word);
        gestures
            .any(|(_, gesture)| objects.iter().any(|at| gesture.likelihood(&at.position, at.size.as_ref()) >= AIMED))
    };
    let phrases = phrases_under(reading, clause.theme.into_iter().chain(clause.destination));
    phrases.into_iter().map(|phrase| &phrase.steps).any(|steps| {
        steps.iter().any(|step| is_guessed(&step.span))
            && !steps.iter().any(|step| step.kind == StepKind::Demonstrative && is_aimed(step.span.start))
    })
}
