//! Tries a gate from each point of view that may be meant.

use ostend_core::Perspective;

use crate::geometry::entity::Entity;
use crate::geometry::fronts::open_side;
use crate::geometry::view::{Axes, View};
use crate::learned::tape::Node;
use crate::learned::weights::Gate;
use crate::machine::Machine;

/// The odds that someone who asks to be given a thing describes it from the robot's side.
const ROBOTS_VIEW: f64 = 0.5;

/// The views that a step may be meant from, each with its odds against the likeliest; `None` for even odds.
/// `prior` is the gate whose gate is the chance that the speaker's own view is meant.
fn views_meant(machine: &mut Machine, perspective: Perspective, prior: Gate) -> Vec<(View, Option<Node>)> {
    let (viewpoints, center) = (machine.viewpoints, machine.layout.stage.center);
    if let Some(view) = viewpoints.stated.or(viewpoints.party(perspective)) {
        return vec![(view, None)];
    }
    if let Some(view) = viewpoints.party(machine.situation.habit).filter(|_| is_by_habit(prior)) {
        return vec![(view, None)];
    }
    if let Some(view) = viewpoints.speaker.filter(|_| machine.situation.is_for_speaker && prior == Gate::ViewDistance) {
        return vec![(view, None)];
    }
    match (viewpoints.speaker, viewpoints.robot) {
        // The lean to the robot's view was learnt of people who only told it what to lift.
        (Some(speaker), Some(robot)) if viewpoints.parties_differ(&center) && machine.situation.is_for_speaker => {
            vec![(speaker, None), (robot, Some(machine.tape.constant([ROBOTS_VIEW])))]
        }
        (Some(speaker), Some(robot)) if viewpoints.parties_differ(&center) => {
            let own = machine.tape.gate(prior, [[viewpoints.says_you, viewpoints.says_me].map(f64::from)]);
            let other = machine.tape.not(own);
            let likeliest = machine.tape.peak(own).max(machine.tape.peak(other));
            let mut odds = |chance: Node| Some(machine.tape.affine(chance, 1.0 / likeliest, 0.0));
            vec![(speaker, odds(own)), (robot, odds(other))]
        }
        (Some(view), _) | (_, Some(view)) if perspective == Perspective::Unstated => vec![(view, None)],
        // Nobody knows where the one who was named stands: beside the other, or opposite.
        (Some(view), _) | (_, Some(view)) => vec![(view, None), (view.opposite(&center), None)],
        // In a room, people describe things as seen from its middle.
        (None, None) => vec![(View { position: center, forward: None }, None)],
    }
}

/// Whether people differ in whose view they mean by such a word. "Above" and "far" are the speaker's own.
fn is_by_habit(prior: Gate) -> bool {
    matches!(prior, Gate::ViewLateral | Gate::ViewDepth)
}

/// The view that a place is worked out from. Among things the scene tells which is meant, but any spot can be, so
/// where the two parties differ it is noted as a guess.
pub(crate) fn view_of_place(machine: &mut Machine, perspective: Perspective, prior: Gate) -> View {
    let is_open = is_by_habit(prior) && views_meant(machine, perspective, prior).iter().all(|(_, odds)| odds.is_some());
    machine.doubts.side |= is_open;
    likeliest_view(machine, perspective, prior)
}

/// The best of `gate` over the views that a step may be meant from.
pub(crate) fn over_views(
    machine: &mut Machine,
    perspective: Perspective,
    prior: Gate,
    mut gate: impl FnMut(&mut Machine, &View) -> Node,
) -> Node {
    let mut best = None;
    for (view, odds) in views_meant(machine, perspective, prior) {
        let seen = gate(machine, &view);
        let seen = odds.map_or(seen, |odds| machine.tape.product(seen, odds));
        best = Some(best.map_or(seen, |best| machine.tape.either(best, seen)));
    }
    best.expect("there is always a view")
}

pub(crate) fn likeliest_view(machine: &mut Machine, perspective: Perspective, prior: Gate) -> View {
    let views = views_meant(machine, perspective, prior);
    let odds = |(_, odds): &&(View, Option<Node>)| odds.map_or(1.0, |odds| machine.tape.peak(odds));
    views.iter().rev().max_by(|a, b| odds(a).total_cmp(&odds(b))).expect("there is always a view").0
}

/// Ahead and to the left for someone who looks at a thing. With no view known, they stand square before it.
pub(crate) fn axes_towards(machine: &Machine, view: &View, thing: &Entity) -> Axes {
    let roams = machine.viewpoints.speaker.or(machine.viewpoints.robot).is_none();
    let square = || open_side(machine.setting(), thing).filter(|_| roams).map(|side| -side);
    View { forward: view.forward.or_else(square), ..*view }.axes(&thing.center)
}

/// Some people say "in front of" for the far side, as if things faced the way that they do.
pub(crate) fn or_reversed(machine: &mut Machine, usual: Node, reversed: Node) -> Node {
    or_rarely(machine, usual, reversed, Gate::Reversed)
}

/// `usual`, or `rare` at the odds that the gate of `concept` gives.
pub(crate) fn or_rarely(machine: &mut Machine, usual: Node, rare: Node, gate: Gate) -> Node {
    let odds = machine.tape.gate(gate, [[]]);
    let rare = machine.tape.product(rare, odds);
    machine.tape.either(usual, rare)
}
