//! What a destination phrase can mean for each thing that might be moved.

use std::rc::Rc;

use ostend_core::{Concept, Destination, Quantifier, Step, StepKind, TextSpan};

use crate::gates::between::party_beside;
use crate::geometry::entity::Entity;
use crate::geometry::resting::{is_pointed, is_topped_by_point, within_reach};
use crate::machine::{Attention, Machine, Origin};
use crate::numbers::greatest;
use crate::phrase::attend::{Purpose, attend, run_landmark};
use crate::phrase::heads::kind_of;
use crate::phrase::salience::weigh_by_attention;
use crate::placing::{Outcome, Tie, by_landmark, free_places};

/// The odds of putting something on a thing whose top is taken or pointed, or that is in the gripper.
const UNSUITABLE: f64 = 0.02;
/// The odds of asking for a thing to be put where it already is.
const ALREADY_THERE: f64 = 0.01;
/// Landmarks past this many have too little mass to be chosen.
const MOST_LANDMARKS: usize = 16;
/// No question is asked of which a further landmark is, so it must be this clear.
const CLEAR: f64 = 0.8;

/// A destination phrase with its landmarks found.
pub(crate) struct Goal<'a> {
    steps: &'a [Step],
    /// The step that gives the place by an object, with that object's attention and any second one's.
    pub by_object: Option<(&'a Step, Vec<Rc<Attention>>)>,
    /// Its other steps, each with the attention of any objects that it has.
    pub others: Vec<(&'a Step, Vec<Rc<Attention>>)>,
    pub landmark_words: TextSpan,
    /// "On a red cube": any that fits will do.
    pub takes_any: bool,
}

pub(crate) fn run_goal<'a>(machine: &mut Machine<'a>, phrase: usize) -> Goal<'a> {
    let steps = &machine.phrase(phrase).steps[..];
    let has_things =
        |step: &&Step| matches!(machine.origin(step), Origin::Things(_)) || machine.party_and_things(step).is_some();
    let step = steps.iter().find(has_things);
    let landmark_words = machine.phrase(phrase).span.clone();
    let mut goal = Goal { steps, by_object: None, others: Vec::new(), landmark_words, takes_any: false };
    let Some(step) = step else { return goal };
    for other in steps.iter().filter(|other| !std::ptr::eq(*other, step)) {
        let things: Vec<usize> = things_of(machine, other);
        goal.others.push((other, things.into_iter().map(|phrase| run_landmark(machine, phrase, false)).collect()));
    }
    let prior = landmark_prior(machine, step);
    let things = things_of(machine, step);
    let attentions = things.iter().map(|&phrase| {
        let mut attention = attend(machine, phrase, Purpose { prior: Some(&prior), ..Purpose::default() });
        weigh_by_attention(machine, &mut attention, machine.phrase(phrase), true);
        Rc::new(attention)
    });
    goal.by_object = Some((step, attentions.collect()));
    let landmark = machine.phrase(things[0]);
    (goal.landmark_words, goal.takes_any) = (landmark.span.clone(), landmark.quantifier == Quantifier::Any);
    goal
}

/// Those of a step's landmarks that are objects.
fn things_of(machine: &Machine, step: &Step) -> Vec<usize> {
    step.landmarks.iter().copied().filter(|&phrase| matches!(machine.origin_of(phrase), Origin::Things(_))).collect()
}

/// What can bear the theme, and what an answer has already said.
fn landmark_prior(machine: &Machine, step: &Step) -> Vec<f64> {
    let bears = matches!(step.concept, Concept::On | Concept::Above | Concept::To);
    let is_group = step.landmarks.first().is_some_and(|&phrase| kind_of(machine.phrase(phrase)).is_some());
    let known = machine.situation.landmarks;
    let prior = machine.situation.scene.objects.iter().zip(&machine.layout.boxes).map(|(object, entity)| {
        let answered = known
            .iter()
            .find(|candidate| candidate.id == object.id)
            .map_or(f64::from(known.is_empty()), |candidate| candidate.p);
        let is_unsuitable = object.held
            || bears && !is_group && (is_pointed(machine.setting(), object) || machine.layout.cover(entity).is_some());
        answered.max(1e-6) * if is_unsuitable { UNSUITABLE } else { 1.0 }
    });
    prior.collect()
}

/// The places that `goal` can mean for `theme`, likeliest first. None where it does not say where.
pub(crate) fn outcomes_for(machine: &mut Machine, goal: &Goal, theme: &Entity) -> Vec<Outcome> {
    let Some((step, attentions)) = &goal.by_object else { return free_places(machine, goal.steps, theme) };
    let first = &attentions[0];
    let mass = machine.tape.value(first.mass).clone();
    let mut likely: Vec<usize> =
        (0..mass.len()).filter(|&index| mass[index] >= 1e-3 * greatest(mass.iter().copied())).collect();
    likely.sort_by(|&a, &b| mass[b].total_cmp(&mass[a]));
    let party = match machine.party_and_things(step).map(|(party, _)| party_beside(machine, party, first)) {
        Some(None) => return Vec::new(),
        party => party.flatten().map(|party| within_reach(machine.setting(), &party.entities[0], theme)),
    };
    let second = attentions
        .get(1)
        .map(|second| (&second.entities[machine.best(second)], machine.tape.share_of_best(second.mass)));
    let second = second.or(party.as_ref().map(|party| (party, 1.0)));
    let mut things = goal.others.iter().flat_map(|(_, things)| things);
    let is_unclear = things.any(|things| machine.tape.share_of_best(things.mass) < CLEAR);
    let best = |things: &Rc<Attention>| things.entities[machine.best(things)].clone();
    let others = goal.others.iter().map(|(step, things)| Tie { step, landmarks: things.iter().map(best).collect() });
    // "On the table" adds nothing to "left of the cup".
    let others: Vec<Tie> = others.filter(|tie| !matches!(machine.origin(tie.step), Origin::Surface)).collect();
    let mut outcomes: Vec<Outcome> = Vec::new();
    for index in likely.into_iter().take(MOST_LANDMARKS) {
        let rest = first.entities[index].members.iter().filter(|member| !theme.members.contains(member));
        let Some(landmark) = Entity::around(rest.map(|&member| &machine.layout.boxes[member])) else { continue };
        let landmarks = [&landmark].into_iter().chain(second.map(|(entity, _)| entity)).cloned().collect();
        let destination = by_landmark(machine, &[&[Tie { step, landmarks }], &others[..]].concat(), theme);
        let mut doubts = std::mem::take(&mut machine.doubts);
        doubts.sense |= is_unclear;
        // The middle of some scattered things is not where any of them is.
        let is_compact = theme
            .members
            .iter()
            .all(|&member| (machine.layout.boxes[member].center - theme.center).xy().norm() <= theme.half.min());
        let stays = is_compact
            && destination.position.is_some_and(|position| (position - theme.center).norm() < 0.5 * theme.half.min());
        let is_there = stays
            || destination.relation == "on"
                && theme.rests_on(&landmark) > 0.5
                && goal.steps.len() == 1
                && step.kind == StepKind::Relation;
        let is_blocked = destination.relation == "on" && is_topped_by_point(machine.setting(), &landmark, theme);
        // What the gripper hides may still have the place where it lay.
        let odds = if is_there && !machine.layout.is_held(theme) {
            ALREADY_THERE
        } else if is_blocked && landmark.members.len() > 1 {
            UNSUITABLE
        } else {
            1.0
        };
        let mass = mass[index] * odds * second.map_or(1.0, |(_, share)| share);
        // Two cubes of one stack are one place.
        match outcomes.iter_mut().find(|known| same_place(&known.destination, &destination)) {
            Some(known) => known.mass = known.mass.max(mass),
            None => outcomes.push(Outcome { destination, mass, doubts }),
        }
    }
    outcomes.sort_by(|a, b| b.mass.total_cmp(&a.mass));
    if goal.takes_any {
        outcomes.truncate(1);
    }
    outcomes
}

pub(crate) fn same_place(a: &Destination, b: &Destination) -> bool {
    match (a.position, b.position) {
        (Some(a), Some(b)) => (a - b).norm() < 0.01,
        _ => a == b,
    }
}
