//! Runs the steps of a phrase, and of its landmarks first.

use std::rc::Rc;

use ostend_core::{Concept, Phrase, Quantifier, Step, StepKind};

use crate::gates::between::{between, party_beside};
use crate::gates::edges::along_edges;
use crate::gates::groups::groups_meant;
use crate::gates::in_sight::in_sight;
use crate::gates::membership::{group_of, membership};
use crate::gates::order::rank_from_objects;
use crate::gates::own::own_gate;
use crate::gates::region::region_of;
use crate::gates::relation::relation;
use crate::geometry::entity::Entity;
use crate::geometry::field::{Field, RIVAL};
use crate::learned::tape::Node;
use crate::learned::weights::Gate;
use crate::machine::{ABSENT, Attention, Machine, Origin, Visit};
use crate::numbers::greatest;
use crate::phrase::attributes::{attributes_of, pointed_at};
use crate::phrase::heads::{kind_of, noun_of};
use crate::phrase::parts::parts_of;
use crate::phrase::salience::narrow_to_sight;

/// Objects that fit a phrase's own words less than this, against the best, get no edges.
const PRUNED: f64 = 0.01;
/// In a larger scene, steps are shown over the candidates alone: edges from every object would cost too much.
const MOST_SHOWN: usize = 100;
/// The effort for each object of one step of a phrase.
const JUDGING: usize = 20;

/// What a phrase is wanted for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Purpose<'p> {
    /// Take a plural's things one at a time.
    pub singly: bool,
    /// What the action makes of each object, beside what the words say.
    pub prior: Option<&'p [f64]>,
    /// Whether a gesture that no word asked for is about this phrase.
    pub takes_spare_gesture: bool,
    /// What a group is made of where its own words do not say: jars, in "the middle jar in the row".
    pub members: Option<&'p [f64]>,
}

pub(crate) fn run_landmark(machine: &mut Machine, phrase: usize, singly: bool) -> Rc<Attention> {
    if let Some(known) = machine.landmarks.get(&(phrase, singly)) {
        return Rc::clone(known);
    }
    let mut attention = match part_of_landmark(machine, phrase) {
        Some(part) => return Rc::clone(machine.landmarks.entry((phrase, singly)).or_insert(Rc::new(part))),
        None => attend(machine, phrase, Purpose { singly, ..Purpose::default() }),
    };
    // "The cup" promises one cup; "a cup" and "the cups" do not.
    if machine.phrase(phrase).quantifier == Quantifier::The && !attention.is_absent {
        attention.clarity *= machine.tape.share_of_best(attention.mass);
    }
    let attention = Rc::new(attention);
    machine.landmarks.insert((phrase, singly), Rc::clone(&attention));
    attention
}

/// Runs a phrase over a scene that has at least one object.
pub(crate) fn attend(machine: &mut Machine, index: usize, purpose: Purpose) -> Attention {
    let phrase = machine.phrase(index);
    machine.effort.spend(JUDGING * (phrase.steps.len() + 1) * machine.layout.boxes.len());
    let group = kind_of(phrase).filter(|_| !purpose.singly);
    let mut attributes = attributes_of(machine, phrase, kind_of(phrase).is_some());
    if let Some(members) = purpose.members {
        attributes.fit.iter_mut().zip(members).for_each(|(fit, member)| *fit *= member);
    }
    // "Both", as an answer, are the two that were asked about.
    let known = machine.situation.themes;
    if purpose.takes_spare_gesture && group.is_some() && known.len() > 1 {
        for (fit, object) in attributes.fit.iter_mut().zip(&machine.situation.scene.objects) {
            *fit *= known
                .iter()
                .find(|candidate| candidate.id == object.id)
                .map_or(0.0, |candidate| candidate.p)
                .max(ABSENT);
        }
    }
    let mut is_absent = greatest(attributes.fit.iter().copied()) < ABSENT;
    // One thing that is to be acted on is worth a guess, which will be asked about.
    if purpose.prior.is_some() && !purpose.singly && group.is_none() {
        attributes.fit = std::mem::take(&mut attributes.lenient);
        is_absent &= !attributes.lacks_name || greatest(attributes.fit.iter().copied()) < ABSENT;
    }
    let peak = greatest(attributes.fit.iter().copied());
    let grouped =
        group.map(|kind| groups_meant(machine, phrase, kind, &attributes)).filter(|(groups, _)| !groups.is_empty());
    let keeps_all = machine.shows_all && machine.layout.boxes.len() <= MOST_SHOWN;
    let (entities, grouping) = match grouped {
        // "That group" is one of the groups that the words before could mean.
        Some(_) if let Some(mentioned) = mentioned_groups(machine, phrase) => (mentioned.entities.clone(), None),
        Some((groups, gate)) => (groups, Some(gate)),
        None => {
            let kept =
                machine.layout.boxes.iter().zip(&attributes.fit).filter(|(_, fit)| keeps_all || **fit >= PRUNED * peak);
            (kept.map(|(entity, _)| entity.clone()).collect(), None)
        }
    };
    let mean = |values: &[f64], entity: &Entity| {
        entity.members.iter().map(|&member| values[member]).sum::<f64>() / entity.members.len() as f64
    };
    let fit: Vec<f64> = entities.iter().map(|entity| mean(&attributes.fit, entity)).collect();
    let mut mass = machine.tape.constant(fit.iter().copied());
    if let Some(grouping) = grouping {
        mass = machine.tape.product(mass, grouping);
    }
    if let Some(prior) = purpose.prior {
        // A prior only chooses among what the words leave; it does not make them fit less.
        let prior: Vec<f64> = entities.iter().map(|entity| mean(prior, entity)).collect();
        let best = greatest(prior.iter().zip(&fit).map(|(prior, fit)| prior * fit)) / greatest(fit.iter().copied());
        mass = machine.tape.scaled(mass, prior.iter().map(|prior| (prior / best.max(1e-9)).min(1.0)));
    }

    let is_anchor = phrase.steps.iter().any(|step| step.kind == StepKind::Anchor);
    let is_recalled = phrase.steps.iter().any(|step| step.kind == StepKind::Anaphor);
    let missing = (is_absent || is_anchor).then(|| if is_recalled { 0..0 } else { phrase.span.clone() });
    let mut attention = Attention {
        entities,
        mass,
        worded: mass,
        unseen: Vec::new(),
        is_unseen: is_absent && attributes.lacks_name,
        name_strength: std::mem::take(&mut attributes.name_strength),
        is_absent: missing.is_some(),
        clarity: 1.0,
        missing,
        is_guess: attributes.is_guess,
        trail: Vec::new(),
    };
    lend_members(machine, phrase, &attributes.fit);
    let mut shown = machine.tape.constant(vec![1.0; fit.len()]);
    // Relations do not see each other, and nor do superlatives: "nearest to you on your right" is one choice.
    let (mut context, mut context_kind) = (Vec::new(), None);
    let chooses =
        |step: &&Step| matches!(step.kind, StepKind::Relation | StepKind::Region | StepKind::Rank | StepKind::Size);
    let is_sole = phrase.steps.iter().filter(chooses).count() == 1;
    if let Some(gesture) = machine.situation.spare_gesture.filter(|_| purpose.takes_spare_gesture) {
        let pointed = pointed_at(machine, gesture, &attention.entities, &claims(machine, mass), false);
        attention.mass = machine.tape.product(attention.mass, pointed);
    }
    let effort = machine.effort;
    for (step, attribute) in phrase.steps.iter().zip(&attributes.gates).take_while(|_| !effort.is_spent()) {
        if context_kind.replace(step.kind) != Some(step.kind) {
            context = claims(machine, attention.mass);
            narrow_to_sight(machine, step, &attention.entities, &mut context);
        }
        let field = Field { entities: &attention.entities, context: &context, is_sole };
        let mut landmarks = Vec::new();
        let gate = match attribute {
            Some(_) => None,
            None => step_gate(machine, step, phrase, &field, &mut landmarks),
        };
        // What is not there tells nothing of which is meant.
        let gate =
            gate.filter(|_| step.kind == StepKind::Member || landmarks.iter().all(|landmark| !landmark.is_absent));
        if let Some(gate) = gate {
            attention.mass = machine.tape.product(attention.mass, gate);
        }
        for landmark in landmarks.iter().filter(|_| !step.negated) {
            if landmark.is_unseen && only_says_where(machine, step) {
                attention.unseen.extend(landmark.missing.clone());
            } else {
                attention.missing = attention.missing.or_else(|| landmark.missing.clone());
            }
            attention.unseen.extend_from_slice(&landmark.unseen);
            attention.is_guess |= landmark.is_guess;
            attention.clarity *= landmark.clarity;
        }
        if machine.shows_all {
            let own = attribute
                .as_ref()
                .map(|fits| machine.tape.constant(attention.entities.iter().map(|entity| mean(fits, entity))));
            let own = own.or(gate).or(grouping.filter(|_| step.kind == StepKind::Group));
            shown = own.map_or(shown, |own| machine.tape.product(shown, own));
            attention.trail.push(Visit { step: step.clone(), landmarks, mass: shown });
        }
    }
    attention.worded = attention.mass;
    attention
}

/// Whether a step can be done without if its landmark is not in the scene: no detector knows every stove and
/// windowsill. A time, a person, or what a thing is filled with says more than where it is.
fn only_says_where(machine: &Machine, step: &Step) -> bool {
    let is_filling = matches!(step.concept, Concept::With | Concept::Contains);
    let is_fixture = |noun: &str| {
        let (noun, is_person) =
            (machine.lexicon.likeness(noun, noun), machine.lexicon.fit(&Concept::Person, noun).strength > 0.5);
        noun.is_thing && !is_person && !(is_filling && noun.is_contents)
    };
    step.kind != StepKind::Member
        && !matches!(step.concept, Concept::Far | Concept::To)
        && step.landmarks.iter().filter_map(|&landmark| noun_of(machine.phrase(landmark))).all(is_fixture)
}

fn claims(machine: &Machine, mass: Node) -> Vec<f64> {
    let peak = machine.tape.peak(mass).max(f64::MIN_POSITIVE);
    machine.tape.value(mass).iter().map(|mass| mass / peak).collect()
}

/// What a step that is no plain attribute leaves of each candidate; `None` where it cannot be judged.
fn step_gate(
    machine: &mut Machine,
    step: &Step,
    phrase: &Phrase,
    field: &Field,
    landmarks: &mut Vec<Rc<Attention>>,
) -> Option<Node> {
    let mut run_first = |machine: &mut Machine, phrase: usize, singly: bool| {
        let landmark = run_landmark(machine, phrase, singly);
        landmarks.push(Rc::clone(&landmark));
        let [candidates, ends] = [field.entities, &landmark.entities].map(count_members);
        machine.effort.spend(effort_of(step, candidates * ends)).then_some(landmark)
    };
    let gate = match (step.kind, machine.origin(step)) {
        (StepKind::Demonstrative | StepKind::Anaphor, _) => {
            let gesture = machine.situation.gesture_for(&step.span)?;
            pointed_at(machine, gesture, field.entities, field.context, true)
        }
        (StepKind::Facing, Origin::Things(faced)) => {
            let faced = run_first(machine, faced, false)?;
            in_sight(machine, step, field, &faced)?
        }
        (StepKind::Member, Origin::Things(group)) => {
            let group = run_first(machine, group, false)?;
            membership(machine, step, field, &group)
        }
        (StepKind::Relation, _) if let Some((party, things)) = machine.party_and_things(step) => {
            let things = run_first(machine, things, false)?;
            let party = party_beside(machine, party, &things)?;
            between(machine, Gate::Between, field, &party, &things)
        }
        (StepKind::Relation, Origin::Things(first))
            if matches!(step.concept, Concept::Between | Concept::Surrounded) =>
        {
            let gate = if step.concept == Concept::Between { Gate::Between } else { Gate::Surrounded };
            let second =
                step.landmarks.get(1).copied().filter(|&second| matches!(machine.origin_of(second), Origin::Things(_)));
            let first = run_first(machine, first, second.is_none())?;
            let second = second.map_or_else(|| Some(Rc::clone(&first)), |second| run_first(machine, second, false))?;
            between(machine, gate, field, &first, &second)
        }
        (StepKind::Relation | StepKind::Region | StepKind::Rank, Origin::Things(things)) => {
            let things = run_first(machine, things, false)?;
            if things.is_absent {
                return None;
            }
            along_edges(machine, field, &things, |machine, edges| match step.kind {
                StepKind::Relation => relation(machine, step, edges),
                StepKind::Region => region_of(machine, step, edges),
                _ => rank_from_objects(machine, step, edges),
            })
        }
        (StepKind::Region, _) if group_of(machine, phrase).is_some() => {
            let group = run_landmark(machine, group_of(machine, phrase)?, false);
            let within = along_edges(machine, field, &group, |machine, edges| region_of(machine, step, edges));
            machine.tape.affine(within, 1.0 / machine.tape.peak(group.mass).max(1e-9), 0.0)
        }
        (_, origin) => {
            let gate = own_gate(machine, step, origin, field)?;
            machine.allowing_slips(gate)
        }
    };
    if !step.negated {
        return Some(gate);
    }
    // The best fit to "next to the cup" is what "not next to the cup" rules out, unless it fits poorly.
    let gate = machine.tape.affine(gate, -1.0 / machine.tape.peak(gate).max(0.5), 1.0);
    Some(machine.allowing_slips(gate))
}

fn count_members(entities: &[Entity]) -> usize {
    entities.iter().map(|entity| entity.members.len()).sum()
}

/// Of a step with this many pairs of a candidate and a landmark, beside what it puts on the tape.
fn effort_of(step: &Step, pairs: usize) -> usize {
    match step.kind {
        // Every candidate is ranked from every landmark.
        StepKind::Rank => 40 * pairs,
        // The index passes over most pairs, unless the things stand in one line.
        StepKind::Relation | StepKind::Member => pairs / 2,
        _ => 2 * pairs,
    }
}

fn mentioned_groups(machine: &mut Machine, phrase: &Phrase) -> Option<Rc<Attention>> {
    let link = phrase.steps.iter().find(|step| step.kind == StepKind::Member && step.concept == Concept::Mentioned)?;
    let Origin::Things(earlier) = machine.origin(link) else { return None };
    let is_same_number = phrase.count.is_none() || phrase.count == machine.phrase(earlier).count;
    (is_same_number && kind_of(machine.phrase(earlier)).is_some()).then(|| run_landmark(machine, earlier, false))
}

/// Runs the groups that a phrase picks one of, if they are made of whatever it names.
fn lend_members(machine: &mut Machine, phrase: &Phrase, fit: &[f64]) {
    let peak = greatest(fit.iter().copied());
    if fit.iter().filter(|fit| **fit > RIVAL * peak).count() < 3 {
        return;
    }
    for step in phrase.steps.iter().filter(|step| matches!(step.kind, StepKind::Member | StepKind::Region)) {
        let Origin::Things(group) = machine.origin(step) else { continue };
        let steps = &machine.phrase(group).steps;
        let is_unnamed =
            steps.iter().all(|step| !matches!(step.kind, StepKind::Color | StepKind::Name | StepKind::Member));
        if is_unnamed && kind_of(machine.phrase(group)).is_some_and(|kind| kind != Gate::Stack) {
            let attention = attend(machine, group, Purpose { members: Some(fit), ..Purpose::default() });
            machine.landmarks.insert((group, false), Rc::new(attention));
        }
    }
}

/// A phrase that names a part, with that part of each thing that its landmark may be.
fn part_of_landmark(machine: &mut Machine, phrase: usize) -> Option<Attention> {
    let [region] = &machine.phrase(phrase).steps[..] else { return None };
    let Origin::Things(whole) = machine.origin(region) else { return None };
    if region.kind != StepKind::Region {
        return None;
    }
    let whole = run_landmark(machine, whole, false);
    let parts = whole.entities.iter().enumerate().map(|(index, entity)| (index, parts_of(machine, region, entity)));
    let (wholes, entities): (Vec<usize>, Vec<Entity>) =
        parts.flat_map(|(index, parts)| parts.into_iter().map(move |part| (index, part))).unzip();
    let mass = machine.tape.gather(whole.mass, wholes);
    let mut attention = Attention {
        entities,
        mass,
        worded: mass,
        missing: whole.missing.clone(),
        unseen: whole.unseen.clone(),
        name_strength: whole.name_strength.clone(),
        trail: Vec::new(),
        ..*whole
    };
    if machine.shows_all {
        attention.trail.push(Visit { step: region.clone(), landmarks: vec![whole], mass });
    }
    Some(attention)
}
