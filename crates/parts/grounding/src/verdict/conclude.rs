//! Draws one answer, and how sure it is, from the runs of all readings.

use std::rc::Rc;

use ostend_core::{Candidate, Concept, Destination, Phrase, Quantifier, Reading, Step, StepKind};

use crate::clause::destination::same_place;
use crate::clause::run::{NONE_OF_THESE, Run, best_run};
use crate::geometry::entity::Entity;
use crate::geometry::resting::settled;
use crate::geometry::support::level_of;
use crate::learned::tape::Node;
use crate::machine::Machine;
use crate::phrase::heads::means_each;
use crate::situation::Interpretation;
use crate::verdict::decision::{Trusts, choose, trust_in};
use crate::verdict::explain::listed_candidates;

/// A holder is singled out, and a thing is in it, from this probability.
const SURE: f64 = 0.7;

/// The answer, and the chances that it is right.
pub(crate) fn conclude<'a>(
    machine: &mut Machine<'a>,
    readings: &'a [Reading],
    clause: usize,
    runs: &[Run],
    posterior: Node,
) -> (Interpretation, Trusts) {
    let objects = &machine.situation.scene.objects;
    let probabilities = machine.tape.value(posterior) / machine.tape.value(posterior).sum().max(f64::MIN_POSITIVE);
    let object = (0..objects.len()).rev().max_by(|&a, &b| probabilities[a].total_cmp(&probabilities[b])).unwrap_or(0);

    // Readings agree if they move the same object to the same place.
    let mut verdicts: Vec<(usize, Option<&Destination>, f64)> = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        let mass = machine.tape.value(run.mass);
        let holding = (0..mass.len()).filter(|&entity| run.theme.entities[entity].members.contains(&object));
        let Some(entity) = holding.max_by(|&a, &b| mass[a].total_cmp(&mass[b])) else { continue };
        let weight = run.weight * mass[entity] / mass.sum().max(f64::MIN_POSITIVE);
        let outcomes =
            run.outcomes.iter().find(|(known, _)| *known == entity).map_or(&[][..], |(_, outcomes)| outcomes);
        let total = outcomes.iter().map(|outcome| outcome.mass).sum::<f64>().max(f64::MIN_POSITIVE);
        verdicts
            .extend(outcomes.iter().map(|outcome| (index, Some(&outcome.destination), weight * outcome.mass / total)));
        verdicts.extend(outcomes.is_empty().then_some((index, None, weight)));
    }
    let agree = |a: Option<&Destination>, b: Option<&Destination>| {
        a.zip(b).map_or(a.is_none() && b.is_none(), |(a, b)| same_place(a, b))
    };
    let support = |destination: Option<&Destination>| {
        verdicts.iter().filter(|other| agree(destination, other.1)).map(|other| other.2).sum::<f64>()
    };
    let verdict = verdicts
        .iter()
        .rev()
        .max_by(|a, b| (support(a.1), a.2).partial_cmp(&(support(b.1), b.2)).unwrap_or(std::cmp::Ordering::Equal));
    let (index, destination) = verdict.map_or((best_run(runs), None), |verdict| (verdict.0, verdict.1));
    let (run, reading) = (&runs[index], &readings[index]);
    let total: f64 = verdicts.iter().map(|verdict| verdict.2).sum();
    let lacks_place = reading.clauses[clause].destination.is_some() && destination.is_none();
    let landmark = destination.and_then(|destination| destination.object.as_ref());
    let landmark = landmark.and_then(|id| objects.iter().position(|object| object.id == *id));
    let place_probability = if lacks_place || total <= 0.0 { 0.0 } else { support(destination) / total };
    let place = run.landmarks.first().zip(landmark).filter(|_| !run.takes_any_place);
    let place = place.map(|(things, landmark)| choose(machine, things, things.mass, landmark, place_probability));
    let place_trust = place.as_ref().map(|place| trust_in(machine, place, true, run, reading));
    let place_confidence = place.zip(place_trust.as_ref()).map_or(place_probability, |(place, trust)| {
        machine.tape.peak(trust.chance).max(place.probability).min(place.ceiling)
    });

    let mut choice = choose(machine, &run.theme, run.mass, object, probabilities[object]);
    let mut probabilities = probabilities.to_vec();
    choice.level(&mut probabilities);
    let (members, probability) = targets_of(machine, reading, clause, run, object, choice.probability);
    // A set, or any one of a kind, has a probability of its own.
    let ceiling = if probability == choice.probability { choice.ceiling } else { probability };
    (choice.probability, choice.ceiling) = (probability, ceiling);
    let trust = trust_in(machine, &choice, false, run, reading);
    let guesses_theme = run.theme.is_guess || run.theme.name_strength[object] == 0.0;
    let guesses_place = run.landmarks.iter().any(|things| things.is_guess)
        || run.landmarks.first().zip(landmark).is_some_and(|(things, index)| things.name_strength[index] == 0.0);
    // Among bare points true relations often seem not to hold, and it is for `trust` to say how much that matters.
    let leniency = if machine.layout.is_unboxed_room { 0.5 } else { 1.0 };
    let fits = |mass: f64| mass.powf(leniency) / (mass.powf(leniency) + NONE_OF_THESE);
    let theme_fit = machine.tape.value(run.theme.worded)[choice.entity]
        .min(machine.tape.peak(run.mass).max(if run.outcomes.is_empty() { 0.0 } else { 1.0 }));
    let theme_confidence = machine.tape.peak(trust.chance).min(ceiling).min(fits(theme_fit));
    let confidence = (theme_confidence * place_confidence).min(fits(machine.tape.peak(run.mass)));

    let mut landmarks: Vec<Candidate> = Vec::new();
    for (id, mass) in verdicts
        .iter()
        .filter_map(|verdict| Some((verdict.1?.object.as_ref()?, verdict.2 / total.max(f64::MIN_POSITIVE))))
    {
        match landmarks.iter_mut().find(|known| known.id == *id) {
            Some(known) => known.p += mass,
            None => landmarks.push(Candidate { id: id.clone(), p: mass }),
        }
    }
    landmarks.sort_by(|a, b| b.p.total_cmp(&a.p));
    let target = &machine.layout.boxes[object];
    let is_let_go = reading.clauses[clause].action == "release" && objects[object].held;
    let let_go = || {
        let (setting, spot) = (machine.setting(), target.center.xy().coords);
        let level = level_of(setting, target);
        let spot = if level.reaches(&spot) { spot } else { level.nearest(spot, target) };
        Destination { object: None, relation: "down".into(), position: Some(settled(setting, spot, &level, target)) }
    };
    let outcomes = run.outcomes.iter().flat_map(|(_, outcomes)| outcomes);
    let chosen = outcomes.filter(|outcome| destination.is_some_and(|own| std::ptr::eq(own, &outcome.destination)));
    let doubts = chosen.map(|outcome| outcome.doubts).next().unwrap_or_default();
    // A landmark that is not there gives no place, not that of whatever fits least badly.
    let is_there = run.landmarks.iter().all(|landmark| !landmark.is_absent);
    let attentions = || std::iter::once(&run.theme).chain(run.landmarks.iter().map(Rc::as_ref));
    let interpretation = Interpretation {
        reading: index,
        candidates: listed_candidates(machine, probabilities.iter().copied()),
        targets: members.into_iter().map(|member| objects[member].id.clone()).collect(),
        theme_confidence,
        confidence,
        destination: destination.filter(|_| is_there).cloned().or_else(|| is_let_go.then(let_go)),
        landmarks,
        landmark_words: run.landmark_words.clone(),
        missing: attentions().find_map(|attention| attention.missing.clone()),
        unseen: attentions().flat_map(|attention| attention.unseen.clone()).collect(),
        is_guess: guesses_theme || guesses_place,
        guesses_theme,
        guesses_place: doubts.sense,
        lacks_side: doubts.side,
        is_past_limit: false,
        steps: Vec::new(),
    };
    (interpretation, Trusts { theme: trust, landmark: place_trust })
}

/// Whether all that a phrase says is what holds its thing, as in "an apple from the bowl", and the scene bears that out.
fn is_from_one_holder(machine: &Machine, phrase: &Phrase, run: &Run) -> bool {
    let says_holder = |step: &Step| {
        step.kind == StepKind::Relation && matches!(step.concept, Concept::On | Concept::In | Concept::From)
    };
    let mut placing = phrase.steps.iter().filter(|step| !step.landmarks.is_empty() || step.kind == StepKind::Region);
    let is_borne_out = run.theme.unseen.is_empty() && run.theme.clarity.min(machine.tape.peak(run.theme.worded)) > SURE;
    placing.all(|step| says_holder(step) && !step.negated) && is_borne_out && !machine.layout.is_unboxed_room
}

/// The objects that the theme is, `object` first, and the probability of just those.
fn targets_of(
    machine: &Machine,
    reading: &Reading,
    clause: usize,
    run: &Run,
    object: usize,
    probability: f64,
) -> (Vec<usize>, f64) {
    let Some(phrase) = reading.clauses[clause].theme.map(|theme| &reading.phrases[theme]) else {
        return (vec![object], probability);
    };
    let peak = machine.tape.peak(run.mass).max(f64::MIN_POSITIVE);
    let claims =
        || run.theme.entities.iter().zip(machine.tape.value(run.mass)).map(|(entity, mass)| (entity, mass / peak));
    let is_plain = phrase.steps.iter().all(|step| step.landmarks.is_empty() && step.kind != StepKind::Region);
    let (mut members, probability) = if means_each(phrase) {
        // Each object is in or out, and the set is only as sure as its most doubtful member.
        let sure = claims().map(|(_, claim)| claim.max(1.0 - claim)).fold(1.0, f64::min);
        (claims().filter(|(_, claim)| *claim >= 0.5).map(|(entity, _)| entity.members[0]).collect(), sure)
    } else {
        let holding =
            claims().filter(|(entity, _)| entity.members.contains(&object)).max_by(|a, b| a.1.total_cmp(&b.1));
        let any_will_do =
            phrase.quantifier == Quantifier::Any && (is_plain || is_from_one_holder(machine, phrase, run));
        // "The two cups" are two, or are in doubt.
        let has_count = |entity: &Entity| phrase.count.is_none_or(|count| entity.members.len() == count as usize);
        let counted: f64 = claims().filter(|(entity, _)| has_count(entity)).map(|(_, claim)| claim).sum();
        let probability = match holding {
            Some((entity, _)) if !has_count(entity) => 0.0,
            _ if any_will_do => 1.0,
            Some((entity, claim)) if entity.members.len() > 1 => claim / counted,
            _ => probability,
        };
        (holding.map_or(Vec::new(), |(entity, _)| entity.members.clone()), probability)
    };
    members.retain(|&member| member != object);
    members.insert(0, object);
    (members, probability)
}
