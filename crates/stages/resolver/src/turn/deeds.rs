//! What a command gets done, whichever verb asked for it. The settings' lists are held against that.

use ostend_core::{Object, Point, Referent};
use ostend_grounding::touches;

use super::Turn;
use super::commands;
use crate::task::Task;

/// What ends up this near a person along the floor, in metres, is within their reach.
const REACH: f64 = 0.65;

/// The command's own action, and every other that it comes to or takes in.
pub(super) fn effects<'r>(turn: &Turn, task: &Task, referent: &'r Referent, things: &[&Object]) -> Vec<&'r str> {
    let (action, place) = (referent.action.as_str(), referent.destination.as_ref());
    let mut effects = task.deeds(action);
    if things.is_empty() || !touches(action) {
        return effects;
    }
    let lexicon = turn.grounder.lexicon();
    let landmark = place.and_then(|place| commands::object(turn, place.object.as_ref()?));
    let is = |test: &dyn Fn(&Object, &str) -> bool| {
        landmark.is_some_and(|object| object.names.first().is_some_and(|name| test(object, &name.label)))
    };
    let comes_within_reach = |end: Point| {
        let from_speaker = |at: &Point| task.request.speaker.map(|speaker| (at - speaker.position).xy().norm());
        let (before, after) = (from_speaker(&things[0].position), from_speaker(&end));
        before.zip(after).is_some_and(|(before, after)| after <= REACH && before > REACH)
    };
    let is_handed = is(&|object, label| lexicon.is_living(label, object.size.as_ref()))
        || place.is_some_and(|place| place.relation == "speaker" || place.position.is_some_and(comes_within_reach));
    let is_moved = place.is_some() || matches!(action, "bring" | "discard" | "put_away");
    let is_binned = is(&|_, label| lexicon.fit("trash can", label).strength > 0.5);
    let implied = [
        ("touch", true),
        ("pick", is_moved && !matches!(action, "push" | "release") || action == "turn"),
        ("place", is_moved),
        ("bring", is_handed),
        ("discard", is_binned),
    ];
    effects.extend(implied.into_iter().filter_map(|(effect, holds)| holds.then_some(effect)));
    effects
}
