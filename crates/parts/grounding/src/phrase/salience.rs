//! Attention as a bounded prior: what is held, near the speaker, in their view or lately handled is likelier meant.

use ostend_core::{Phrase, Point, Step, StepKind};

use crate::geometry::entity::Entity;
use crate::geometry::field::RIVAL;
use crate::learned::network::Net;
use crate::machine::{Attention, Machine, Origin};
use crate::phrase::heads::{kind_of, means_each};

/// In metres. Nearer than the first is no nearer, and past the second everything is just far.
const DISTANCES: [f64; 2] = [0.4, 2.5];
/// What one sees with no turn of the head, to either side, in radians.
const AHEAD: f64 = 0.55;
/// The far side of a table that one stands at, in metres.
const AT_HAND: f64 = 1.1;
/// A thing this many times as far as another is in the background.
const MUCH_FARTHER: f64 = 1.6;
/// Things that differ less in height than this, in metres, are on one table or shelf.
const ONE_LEVEL: f64 = 0.3;
/// Words that fit one thing this many times as well as another of its name are about that thing, wherever one looks.
const CLEARLY_BETTER: f64 = 3.0;
/// The claim to be "the left one" that is left to a thing behind the speaker's back.
const BEHIND: f64 = 0.1;

/// Where a thing is for the speaker.
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    /// Along the floor.
    pub distance: f64,
    /// From the way that they face, to either side; zero if that is not known.
    pub angle: f64,
    pub below_eyes: f64,
}

impl Sight {
    /// What is in the gripper is as much in mind as what one stands before.
    const HELD: Self = Self { distance: 0.6, angle: 0.0, below_eyes: 0.6 };
}

/// `None` where nobody knows where the speaker is.
pub(crate) fn sight_of(machine: &Machine, entity: &Entity) -> Option<Sight> {
    let speaker = machine.viewpoints.speaker?;
    if machine.layout.is_held(entity) {
        return Some(Sight::HELD);
    }
    let offset = attended_place(machine, entity) - speaker.position;
    let angle = speaker.forward.map_or(0.0, |forward| forward.angle(&offset.xy()));
    Some(Sight { distance: offset.xy().norm(), angle, below_eyes: -offset.z })
}

/// People who work at a table attend to all of it.
fn attended_place(machine: &Machine, entity: &Entity) -> Point {
    let is_on_table =
        machine.situation.scene.surface.is_some() && entity.gaps(&machine.layout.stage).xy().norm() == 0.0;
    if is_on_table { machine.layout.stage.center } else { entity.center }
}

/// Shifts mass among the things that a phrase's words leave. The best keeps as much as the best had.
pub(crate) fn weigh_by_attention(machine: &mut Machine, attention: &mut Attention, phrase: &Phrase, is_place: bool) {
    let has_cue = machine.viewpoints.speaker.is_some()
        || !machine.situation.history.is_empty()
        || attention.entities.iter().any(|entity| machine.layout.is_held(entity));
    if !machine.attends || !has_cue || attention.entities.len() < 2 || !leaves_choice(machine, phrase, is_place) {
        return;
    }
    let peak = machine.tape.peak(attention.worded).max(f64::MIN_POSITIVE);
    let recent: Vec<&String> = machine.situation.history.iter().rev().map(|(id, _)| id).collect();
    let rows = attention.entities.iter().zip(machine.tape.value(attention.worded)).map(|(entity, mass)| {
        let id = &machine.situation.scene.objects[entity.members[0]].id;
        let handled = recent.iter().position(|other| *other == id).map_or(0.0, |age| 1.0 / (1.0 + age as f64));
        let sight = sight_of(machine, entity);
        let [seen, distance, angle, aside, below_eyes] = sight.map_or([0.0; 5], |sight| {
            let (distance, angle) = (sight.distance.clamp(DISTANCES[0], DISTANCES[1]), sight.angle.min(2.0));
            let aside = (distance * angle.min(1.5).sin()).min(1.0);
            [1.0, 2.0 * distance.ln(), 2.0 * angle, 3.0 * aside, 2.0 * (sight.below_eyes.clamp(-0.6, 1.6) - 0.6)]
        });
        let (held, ruled_out) = (f64::from(machine.layout.is_held(entity)), -0.5 * (mass / peak).max(1e-3).ln());
        [seen, distance, angle, aside, below_eyes, held, handled, ruled_out, f64::from(is_place)]
    });
    let rows: Vec<_> = rows.collect();
    let odds = machine.tape.network(Net::Attention, rows, Vec::new());
    let weighed = machine.tape.product(attention.worded, odds);
    let [before, after] = [attention.worded, weighed].map(|mass| machine.tape.best_of(mass, attention.entities.len()));
    let scale = machine.tape.quotient(before, after);
    attention.mass = machine.tape.product(weighed, scale);
}

/// Whether the phrase names one thing, and no gesture, answer or earlier command has already said which.
fn leaves_choice(machine: &Machine, phrase: &Phrase, is_place: bool) -> bool {
    let situation = &machine.situation;
    let names = |step: &Step| matches!(step.kind, StepKind::Name | StepKind::Member) && !step.concept.is_empty();
    let is_settled = |step: &Step| step.kind == StepKind::Anaphor || situation.gesture_for(&step.span).is_some();
    let is_known = if is_place {
        !situation.landmarks.is_empty()
    } else {
        !situation.themes.is_empty() || situation.spare_gesture.is_some()
    };
    let is_one = kind_of(phrase).is_none() && !means_each(phrase);
    is_one && !is_known && phrase.steps.iter().any(names) && !phrase.steps.iter().any(is_settled)
}

/// For each entity that attention may not tell from the chosen one, what undoes the difference that it made.
/// Between two cups that are both before the speaker only words decide, and attention never overrules them.
pub(crate) fn levelling_factors(machine: &Machine, attention: &Attention, chosen: usize) -> Vec<Option<f64>> {
    let (weighed, worded) = (machine.tape.value(attention.mass), machine.tape.value(attention.worded));
    let favour = |index: usize| weighed[index].max(f64::MIN_POSITIVE) / worded[index].max(f64::MIN_POSITIVE);
    let named = |index: usize| attention.name_strength[attention.entities[index].members[0]];
    let factors = attention.entities.iter().enumerate().map(|(index, entity)| {
        let is_better_described = named(index) <= named(chosen) && worded[index] > CLEARLY_BETTER * worded[chosen];
        let is_equal = attention.mass == attention.worded
            || is_better_described
            || is_as_much_in_view(machine, entity, &attention.entities[chosen]);
        is_equal.then(|| favour(chosen) / favour(index))
    });
    factors.collect()
}

fn is_as_much_in_view(machine: &Machine, rival: &Entity, chosen: &Entity) -> bool {
    if machine.layout.is_held(rival) != machine.layout.is_held(chosen) {
        return false;
    }
    let Some((rival, chosen)) = sight_of(machine, rival).zip(sight_of(machine, chosen)) else { return true };
    let is_ahead = rival.angle <= AHEAD.max(chosen.angle + AHEAD / 3.0);
    let is_near = rival.distance <= AT_HAND.max(MUCH_FARTHER * chosen.distance);
    // Someone who faces neither of two things has not chosen between them.
    chosen.angle > 2.0 * AHEAD || is_ahead && is_near && (rival.below_eyes - chosen.below_eyes).abs() < ONE_LEVEL
}

/// "The left one" and "the nearest" choose among what the speaker can see, if that is anything.
pub(crate) fn narrow_to_sight(machine: &Machine, step: &Step, entities: &[Entity], context: &mut [f64]) {
    let is_of_view = matches!(step.kind, StepKind::Region | StepKind::Rank)
        && !matches!(machine.origin(step), Origin::Things(_))
        && step.perspective != ostend_core::Perspective::Robot;
    let is_behind = |entity: &Entity| sight_of(machine, entity).is_some_and(|sight| sight.angle > 3.0 * AHEAD);
    if is_of_view && entities.iter().zip(&*context).any(|(entity, claim)| *claim >= RIVAL && !is_behind(entity)) {
        entities.iter().zip(context).filter(|(entity, _)| is_behind(entity)).for_each(|(_, claim)| *claim *= BEHIND);
    }
}
