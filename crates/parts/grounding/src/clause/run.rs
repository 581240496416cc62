//! Runs one reading of a clause: its theme, and where that would go.

use std::rc::Rc;

use ostend_core::{Clause, Concept, Intent, Reading, Step, StepKind};

use crate::clause::destination::{outcomes_for, run_goal};
use crate::geometry::field::RIVAL;
use crate::geometry::fronts::is_a;
use crate::geometry::support::is_fixture;
use crate::learned::tape::Node;
use crate::machine::{Attention, Machine};
use crate::numbers::greatest;
use crate::phrase::attend::{Purpose, attend, run_landmark};
use crate::phrase::heads::{means_each, noun_of};
use crate::phrase::salience::weigh_by_attention;
use crate::phrase::stance::start;
use crate::placing::Outcome;
use crate::verdict::possible::touches;

/// The mass of "none of these". A description that fits no better than this is as likely about something unseen.
pub(crate) const NONE_OF_THESE: f64 = 0.02;
/// The odds of being asked to move a thing that has another on top, or one thing while holding another that fits.
pub(crate) const AWKWARD: f64 = 0.02;
/// The odds of a reading whose theme or destination is told by a thing that the scene lacks.
const UNSEEN: f64 = 0.1;
/// How much likelier a side of a piece of furniture is meant to be on it than beside it, against other things.
const ROOMY: f64 = 15.0;
const ROOMY_KINDS: [&str; 3] = ["furniture", "plumbing fixture", "white goods"];
/// The odds that "thing" means a person or a piece of furniture.
const NO_THING: f64 = 1e-4;
/// Destinations are worked out for this many of the likeliest themes.
const MOST_THEMES: usize = 6;

/// One reading's result.
pub(crate) struct Run {
    pub theme: Attention,
    /// The theme's mass, less what has nowhere to go.
    pub mass: Node,
    /// For the likeliest entities, the places that they would go.
    pub outcomes: Vec<(usize, Vec<Outcome>)>,
    pub landmarks: Vec<Rc<Attention>>,
    pub landmark_words: ostend_core::TextSpan,
    /// "In a drawer": any that fits will do.
    pub takes_any_place: bool,
    pub weight: f64,
}

pub(crate) fn best_run(runs: &[Run]) -> usize {
    (0..runs.len()).rev().max_by(|&a, &b| runs[a].weight.total_cmp(&runs[b].weight)).unwrap_or(0)
}

pub(crate) fn run_theme<'a>(machine: &mut Machine<'a>, reading: &'a Reading, clause: &Clause) -> Option<Attention> {
    let theme = clause.theme?;
    start(machine, reading, theme);
    let prior = theme_prior(machine, reading, clause);
    let singly = means_each(machine.phrase(theme));
    let purpose = Purpose { singly, prior: Some(&prior), takes_spare_gesture: true, ..Purpose::default() };
    let mut attention = attend(machine, theme, purpose);
    // Without its tray, "the cups on the tray" would be every cup.
    if singly || machine.phrase(theme).count.is_some() {
        attention.missing = attention.missing.or_else(|| attention.unseen.first().cloned());
    }
    weigh_by_attention(machine, &mut attention, machine.phrase(theme), false);
    Some(attention)
}

pub(crate) fn run_reading<'a>(machine: &mut Machine<'a>, reading: &'a Reading, clause: usize) -> Option<Run> {
    let clause = reading.clauses.get(clause)?;
    let theme = run_theme(machine, reading, clause)?;
    let mut run = Run {
        mass: theme.mass,
        theme,
        outcomes: Vec::new(),
        landmarks: Vec::new(),
        landmark_words: 0..0,
        takes_any_place: false,
        weight: 0.0,
    };
    exclude_forbidden(machine, reading, clause, &mut run);
    let mut clarity = 1.0;
    if let Some(phrase) = clause.destination {
        let goal = run_goal(machine, phrase);
        let mass = machine.tape.value(run.mass).clone();
        let mut likely: Vec<usize> = (0..mass.len()).collect();
        likely.sort_by(|&a, &b| mass[b].total_cmp(&mass[a]));
        likely.retain(|&index| mass[index] >= 1e-3 * machine.tape.peak(run.mass));
        run.outcomes = likely
            .into_iter()
            .take(MOST_THEMES)
            .map(|index| (index, outcomes_for(machine, &goal, &run.theme.entities[index])))
            .collect();
        let best_place = |outcomes: &[Outcome]| greatest(outcomes.iter().map(|outcome| outcome.mass));
        // Where the words name no place yet, the theme is judged alone.
        let nowhere = if goal.by_object.is_some() { 1e-4 } else { 1.0 };
        let usual = greatest(run.outcomes.iter().map(|(_, outcomes)| best_place(outcomes))).max(nowhere);
        let fit = |index: usize| {
            run.outcomes
                .iter()
                .find(|(known, _)| *known == index)
                .map_or(usual, |(_, outcomes)| best_place(outcomes).max(nowhere))
        };
        let is_unseen = goal.by_object.iter().flat_map(|(_, things)| things).any(|things| things.is_unseen);
        run.mass = machine.tape.scaled(run.mass, (0..mass.len()).map(|index| if is_unseen { 1.0 } else { fit(index) }));
        if let Some((_, outcomes)) = run.outcomes.first().filter(|(_, outcomes)| !outcomes.is_empty()) {
            clarity =
                best_place(outcomes) / outcomes.iter().map(|outcome| outcome.mass).sum::<f64>().max(f64::MIN_POSITIVE);
        }
        run.takes_any_place = goal.takes_any;
        (run.landmarks, run.landmark_words) =
            (goal.by_object.map(|(_, attentions)| attentions).unwrap_or_default(), goal.landmark_words);
        run.landmarks.extend(goal.others.into_iter().flat_map(|(_, things)| things));
    }
    // People say what singles a thing out, so a reading under which it does is the likelier.
    clarity *= machine.tape.share_of_best(run.mass) * run.theme.clarity;
    run.weight = reading.score.exp() * machine.tape.peak(run.mass) * clarity;
    // "On the left side of the couch" is on it, since a couch has room.
    let goal = clause.destination.and_then(|goal| machine.phrase(goal).steps.first());
    if goal.is_some_and(|step| step.kind == StepKind::Region)
        && run.landmarks.first().is_some_and(|whole| {
            ROOMY_KINDS.iter().any(|kind| is_a(machine.setting(), &whole.entities[machine.best(whole)], kind))
        })
    {
        run.weight *= ROOMY;
    }
    // What is not there must not turn "put the cup in the sink" into a command about "the cup in the sink".
    if run.landmarks.iter().any(|landmark| landmark.is_unseen) {
        let theme = &run.theme;
        let clarity = machine.tape.share_of_best(theme.mass) * theme.clarity;
        run.weight = reading.score.exp() * machine.tape.peak(theme.mass) * clarity * UNSEEN;
    } else if !run.theme.unseen.is_empty() {
        run.weight *= UNSEEN;
    }
    Some(run)
}

/// What the action makes of each object, and what an answer has already said.
fn theme_prior(machine: &Machine, reading: &Reading, clause: &Clause) -> Vec<f64> {
    let puts = matches!(clause.action.as_str(), "place" | "release");
    let lifts = puts || matches!(clause.action.as_str(), "pick" | "bring");
    let steps = clause.theme.map(|theme| &reading.phrases[theme].steps[..]).unwrap_or_default();
    let names_lower = steps.iter().any(|step| {
        matches!(
            step.concept,
            Concept::Under
                | Concept::Supports
                | Concept::With
                | Concept::Bottom
                | Concept::Low
                | Concept::Between
                | Concept::Middle
        )
    });
    let known = machine.situation.themes;
    let is_nameless = clause.theme.is_some_and(|theme| noun_of(&reading.phrases[theme]).is_none());
    let is_pointed = steps.iter().any(|step| machine.situation.gesture_for(&step.span).is_some());
    let is_recalled = steps.iter().any(|step| step.kind == StepKind::Anaphor || step.concept == Concept::Mentioned);
    // "The biggest thing" is something that can be handled. In a room, a thing that is only singled out may be any.
    let wants_small = is_nameless
        && known.is_empty()
        && !is_pointed
        && !is_recalled
        && (touches(&clause.action) || machine.layout.room.is_none() && !machine.layout.is_unboxed_room);
    let prior = machine.situation.scene.objects.iter().zip(&machine.layout.boxes).map(|(object, entity)| {
        if wants_small && (machine.setting().is_living(entity.members[0]) || is_fixture(machine.setting(), entity)) {
            return NO_THING;
        }
        let answered = known
            .iter()
            .find(|candidate| candidate.id == object.id)
            .map_or(f64::from(known.is_empty()), |candidate| candidate.p);
        let is_covered = lifts && !names_lower && !machine.layout.is_flat() && machine.layout.cover(entity).is_some();
        // "The one on the left" is not the wall.
        let is_covered = is_covered || is_nameless && machine.layout.is_shell[entity.members[0]];
        let is_wrong_hand = if puts { !object.held } else { object.held && clause.action == "pick" };
        let held_odds = if clause.action == "release" { AWKWARD * AWKWARD } else { AWKWARD };
        answered.max(1e-6) * if is_covered { AWKWARD } else { 1.0 } * if is_wrong_hand { held_odds } else { 1.0 }
    });
    prior.collect()
}

/// "Take the cup, not the red one."
fn exclude_forbidden(machine: &mut Machine, reading: &Reading, clause: &Clause, run: &mut Run) {
    let applies = |other: &&Clause| {
        other.intent == Intent::Prohibition
            && (other.action == clause.action || matches!(other.action.as_str(), "select" | "avoid" | "touch"))
    };
    for phrase in reading
        .clauses
        .iter()
        .filter(applies)
        .filter_map(|other| other.theme)
        .filter(|_| clause.intent == Intent::Command)
    {
        // In "every pot but the biggest" it is the biggest pot.
        let among = machine.over_objects(&run.theme, run.theme.worded);
        let among = machine.tape.value(among).to_vec();
        let is_rank = |step: &Step| matches!(step.kind, StepKind::Rank | StepKind::Size | StepKind::Region);
        let forbidden = match noun_of(machine.phrase(phrase)).is_none()
            && machine.phrase(phrase).steps.iter().any(is_rank)
        {
            true => {
                Rc::new(attend(machine, phrase, Purpose { singly: true, members: Some(&among), ..Purpose::default() }))
            }
            false => run_landmark(machine, phrase, true),
        };
        let mass = machine.over_objects(&forbidden, forbidden.mass);
        // A plain description forbids all that it fits; a longer one, the one thing that it is about.
        let is_plain =
            machine.phrase(phrase).steps.iter().all(|step| step.landmarks.is_empty() && step.kind != StepKind::Region);
        let whole = if is_plain { machine.tape.peak(mass) } else { machine.tape.value(mass).sum() };
        let (mass, peak) = (machine.tape.value(mass).clone(), whole.max(RIVAL));
        let allowed = run
            .theme
            .entities
            .iter()
            .map(|entity| 1.0 - 0.99 * greatest(entity.members.iter().map(|&member| mass[member] / peak)));
        run.mass = machine.tape.scaled(run.mass, allowed);
    }
}

/// Each object's share of `mass`, beside that of none of them, times `weight`.
pub(crate) fn weighted_shares(machine: &mut Machine, attention: &Attention, mass: Node, weight: f64) -> Node {
    let share = machine.tape.share(mass, NONE_OF_THESE);
    let by_object = machine.over_objects(attention, share);
    machine.tape.affine(by_object, weight, 0.0)
}
