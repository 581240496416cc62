//! How well things lie in sight of someone who faces the way that the words say.

use ostend_core::{Concept, Step};

use crate::geometry::direction::how_far_past;
use crate::geometry::entity::Entity;
use crate::geometry::field::{Field, RIVAL};
use crate::geometry::fronts::is_a;
use crate::geometry::view::View;
use crate::learned::tape::Node;
use crate::learned::weights::Gate;
use crate::machine::{Attention, Machine};
use crate::numbers::least;

/// How far from a thing one stands who is at it, in metres.
pub(crate) const A_STEP: f64 = 0.5;

/// Someone who says which way to face means something that is then in sight, and likely one of those by what they
/// face. But a view is stated to choose between things, so the two that are best placed lose little.
pub(crate) fn in_sight(machine: &mut Machine, step: &Step, field: &Field, faced: &Attention) -> Option<Node> {
    let View { position, forward } = machine.viewpoints.stated?;
    let (forward, reach) = (forward?, machine.layout.stage.reach(&forward?).max(1e-3));
    let behind = |entity: &Entity| (-(entity.center - position).xy().dot(&forward) / reach).clamp(0.0, 1.0);
    let (mass, peak) = (machine.tape.value(faced.mass), machine.tape.peak(faced.mass));
    let likely = || faced.entities.iter().zip(mass).filter(|(_, mass)| **mass >= RIVAL * peak);
    let runner_up = |measure: &dyn Fn(&Entity) -> f64| second_least(&field.rivals().map(measure).collect::<Vec<_>>());
    let gap = |entity: &Entity| least(likely().map(|(faced, _)| entity.gap(faced)));
    let is_about_it = match &step.concept {
        Concept::Facing | Concept::At => true,
        // From a bed, "the pillow on your left" is one of its own.
        Concept::From => runner_up(&gap).is_some_and(|gap| gap < A_STEP),
        _ => false,
    };
    let is_about_it = is_about_it && !is_a(machine.setting(), &faced.entities[0], "door");
    let apart = |entity: &Entity| if is_about_it { gap(entity) } else { 0.0 };
    let (usual_depth, usual_gap) = (runner_up(&behind).unwrap_or(1.0), runner_up(&apart).unwrap_or(f64::MAX));
    let rows = field.entities.iter().map(|entity| {
        [
            behind(entity),
            (behind(entity) - usual_depth).max(0.0),
            how_far_past(machine.layout, apart(entity), usual_gap),
        ]
    });
    let rows: Vec<_> = rows.collect();
    Some(machine.tape.gate(Gate::InSight, rows))
}

/// The only one, if there is just one.
pub(crate) fn second_least(values: &[f64]) -> Option<f64> {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    values.get(1).or(values.first()).copied()
}
