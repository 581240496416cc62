//! The calibrated chance that the best guess is right, on which the decision to act rests.

use ostend_core::{Reading, StepKind};

use crate::clause::run::Run;
use crate::learned::network::Net;
use crate::learned::tape::Node;
use crate::learned::weights::Gate;
use crate::machine::{Attention, Machine};
use crate::phrase::salience::{levelling_factors, sight_of};

const BARELY_LESS: f64 = 0.98;
/// With this, words that favour one thing 7 to 3 leave the decision to the fitted network.
const BOLDNESS: f64 = 1.7;

/// The chance that the best guess is right, and its parts.
pub struct Trust {
    /// By the `trust` gate alone.
    pub plain: Node,
    /// What the network tilts that by.
    pub odds: Node,
    pub(crate) chance: Node,
}

/// The same for the theme, and for the destination's landmark if there is one.
pub struct Trusts {
    /// The theme's.
    pub theme: Trust,
    /// The landmark's.
    pub landmark: Option<Trust>,
}

/// The likeliest entity of a phrase, and how far ahead of the others it is.
pub(crate) struct Choice<'c> {
    pub attention: &'c Attention,
    pub entity: usize,
    /// Over all readings, with attention held to what it may settle.
    pub probability: f64,
    /// The same among the things that fit the name and are as much in view. No trust goes beyond this.
    pub ceiling: f64,
    levelling: Vec<Option<f64>>,
}

impl Choice<'_> {
    /// Levels the probability of each object in the same way, so that a question takes equals for equals.
    /// The chosen one stays first.
    pub fn level(&self, probabilities: &mut [f64]) {
        let best = probabilities[self.attention.entities[self.entity].members[0]];
        for (entity, factor) in self.attention.entities.iter().zip(&self.levelling) {
            if let (&[object], Some(factor)) = (&entity.members[..], factor.filter(|factor| *factor != 1.0)) {
                probabilities[object] = (probabilities[object] * factor).min(BARELY_LESS * best);
            }
        }
    }
}

/// `object` as the choice by `mass`, where all readings together give it `probability`.
pub(crate) fn choose<'c>(
    machine: &Machine,
    attention: &'c Attention,
    mass: Node,
    object: usize,
    probability: f64,
) -> Choice<'c> {
    let masses = machine.tape.value(mass).to_vec();
    let holding = (0..masses.len()).filter(|&entity| attention.entities[entity].members.contains(&object));
    let entity = holding.max_by(|&a, &b| masses[a].total_cmp(&masses[b]));
    let entity = entity.unwrap_or_else(|| machine.best(attention));
    let levelling = levelling_factors(machine, attention, entity);
    let (mut levelled, mut among_equals) = (0.0, 0.0);
    for (index, (mass, factor)) in masses.iter().zip(&levelling).enumerate() {
        let is_named = index == entity || attention.name_strength[attention.entities[index].members[0]] > 0.0;
        // With a cup and a bowl side by side, "the cup" is the cup, however often people mix them up.
        levelled += if is_named || factor.is_none() { mass * factor.unwrap_or(1.0) } else { 0.0 };
        among_equals += mass * factor.filter(|_| is_named).unwrap_or(0.0);
    }
    let share = |total: f64| (probability * (masses.iter().sum::<f64>() / total.max(f64::MIN_POSITIVE))).min(1.0);
    // A lean that may come only of whose left is usually meant says nothing of this speaker.
    let is_sided = machine.viewpoints.parties_differ(&machine.layout.stage.center);
    let ceiling = if is_sided { share(among_equals) } else { emboldened(share(among_equals)) };
    Choice { attention, entity, probability: share(levelled), ceiling, levelling }
}

/// Words that lean to one thing are right more often than their lean says. Equals stay equal.
fn emboldened(share: f64) -> f64 {
    share.max(share.powf(BOLDNESS) / (share.powf(BOLDNESS) + (1.0 - share).powf(BOLDNESS)))
}

/// The chance that a choice of this run, of a theme or of a place, is right.
pub(crate) fn trust_in(machine: &mut Machine, choice: &Choice, is_place: bool, run: &Run, reading: &Reading) -> Trust {
    let &Choice { attention: theme, entity, probability, ceiling, .. } = choice;
    let probability = probability.clamp(1e-4, 1.0 - 1e-3);
    let odds = (probability / (1.0 - probability)).ln();
    let misfit = -machine.tape.value(theme.worded)[entity].max(1e-3).ln();
    let is_spatial = |kind: StepKind| matches!(kind, StepKind::Relation | StepKind::Region | StepKind::Member);
    let steps = reading.phrases.iter().flat_map(|phrase| &phrase.steps).filter(|step| is_spatial(step.kind));
    let (steps, unused) = ((steps.count() as f64).ln_1p(), 1.0 - reading.coverage);
    let plain = machine.tape.gate(Gate::Trust, [[odds, misfit, steps, unused]]);

    let share = |mass: Node| (machine.tape.value(mass)[entity] / machine.tape.value(mass).sum()).max(1e-3);
    let favoured = (share(theme.mass) / share(theme.worded)).ln();
    let chosen = &theme.entities[entity];
    // Only where attention had a say, since nobody need look at the only hammer to mean it.
    let sight = sight_of(machine, chosen).filter(|_| favoured > 0.1);
    let features = [
        0.5 * odds,
        0.5 * misfit,
        steps,
        3.0 * unused,
        2.0 * (1.0 - theme.name_strength[chosen.members[0]]),
        favoured,
        (theme.unseen.len() as f64).min(2.0),
        f64::from(machine.layout.is_held(chosen)),
        sight.map_or(0.0, |sight| (sight.distance - 0.8).clamp(0.0, 1.5) + sight.angle.min(1.5)),
        f64::from(machine.viewpoints.parties_differ(&machine.layout.stage.center)) * steps.min(1.0),
        f64::from(machine.layout.is_unboxed_room),
        1.0 - run.weight,
        4.0 * (ceiling - probability),
        f64::from(is_place),
        f64::from(machine.layout.room.is_some() && machine.viewpoints.speaker.is_none()),
    ];
    let odds = machine.tape.network(Net::Decision, [features], Vec::new());
    Trust { plain, odds, chance: machine.tape.tilted(plain, odds) }
}
