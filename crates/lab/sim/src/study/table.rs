//! Chooses a study's targets among real things, and keeps track of each while it is prompted.

use ostend_cases::Expect;
use ostend_core::{Object, Point, SceneGraph, Seconds};

use crate::chance::Chance;
use crate::study::Prompted;

/// A detector has found all that is on the table by this long after the first thing.
const SETTLING: Seconds = 2.0;
/// A target that is unseen for this long has been taken away, and is not just hidden by the pointing arm.
const LOST_AFTER: Seconds = 5.0;
/// How far a thing may seem to move as it gets a new id, in metres: less than the gap between two things' centres.
const SAME_PLACE: f64 = 0.05;
/// Anything longer than this many metres is furniture.
const LONGEST: f64 = 0.6;
/// A thing that is less sure to be there may be a detector's ghost.
const LEAST_EXISTENCE: f64 = 0.8;

pub(super) struct Table {
    only: Vec<String>,
    /// Since when there has been something to prompt.
    stocked: Option<Seconds>,
    target_seen: Seconds,
    /// Those of the trials so far, in order.
    prompted: Vec<Prompted>,
}

impl Table {
    pub fn new(only: &[String]) -> Self {
        let only = only.iter().map(|name| plain(name)).filter(|name| !name.is_empty()).collect();
        Self { only, stocked: None, target_seen: 0.0, prompted: Vec::new() }
    }

    /// The target as it is now, or a new one if there was none or it has gone.
    pub fn follow(
        &mut self,
        now: Seconds,
        target: Option<Prompted>,
        scene: &SceneGraph,
        chance: &mut Chance,
    ) -> Option<Prompted> {
        let seen = match target.as_ref().map(|target| find(target, scene)) {
            Some(Some(object)) => prompted(object),
            Some(None) if now - self.target_seen < LOST_AFTER => return target,
            _ => self.choose(now, scene, chance)?,
        };
        self.target_seen = now;
        Some(seen)
    }

    /// Every thing has a turn before any has another, and none has two in a row if there is a choice.
    fn choose(&mut self, now: Seconds, scene: &SceneGraph, chance: &mut Chance) -> Option<Prompted> {
        let mut things: Vec<_> = scene.objects.iter().filter(|object| self.may_prompt(object)).collect();
        self.stocked = self.stocked.or(Some(now)).filter(|_| !things.is_empty());
        if now - self.stocked? < SETTLING {
            return None;
        }
        let is = |earlier: &Prompted, thing: &Object| find(earlier, scene).is_some_and(|found| found.id == thing.id);
        let rank = |thing: &Object| {
            let turns = self.prompted.iter().filter(|earlier| is(earlier, thing)).count();
            (turns, self.prompted.last().is_some_and(|last| is(last, thing)))
        };
        let best = things.iter().map(|thing| rank(thing)).min()?;
        things.retain(|thing| rank(thing) == best);
        // Ids differ from one participant to the next, but the same seed should give the same order.
        things.sort_by(|a, b| a.name().cmp(b.name()).then(across(&a.position).total_cmp(&across(&b.position))));
        let target = prompted(chance.one_of::<&Object>(&things));
        self.prompted.push(target.clone());
        Some(target)
    }

    fn may_prompt(&self, object: &Object) -> bool {
        let is_wanted = if self.only.is_empty() {
            object.name() != "person" && object.size.is_none_or(|size| size.max() <= LONGEST)
        } else {
            object.first_labels(1).chain([&object.id]).any(|label| self.only.contains(&plain(label)))
        };
        is_wanted && !object.held && object.existence.is_none_or(|existence| existence >= LEAST_EXISTENCE)
    }
}

/// By its place, since ids need not be the same in a replay. The place of a target that is out of sight would mean
/// its neighbour, so that one keeps its id.
pub(super) fn label(target: &Prompted, scene: &SceneGraph) -> Expect {
    match find(target, scene) {
        Some(object) => {
            let place = object.position.map(|metres| (metres * 1e3).round() / 1e3);
            Expect { referent_position: Some(place), ..Expect::default() }
        }
        None => Expect { referent: Some(target.id.clone()), ..Expect::default() },
    }
}

fn find<'a>(target: &Prompted, scene: &'a SceneGraph) -> Option<&'a Object> {
    let distance = |object: &Object| (object.position - target.position).norm();
    let in_its_place = || {
        let near = scene.objects.iter().filter(|object| distance(object) <= SAME_PLACE);
        near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    };
    scene.object(&target.id).or_else(in_its_place)
}

fn prompted(object: &Object) -> Prompted {
    Prompted { id: object.id.clone(), name: object.name().to_owned(), position: object.position }
}

/// Along a slanting line, so that jitter does not reorder things that stand in a row.
fn across(place: &Point) -> f64 {
    place.x + 2.5 * place.y
}

/// As the scene has names.
fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace('_', " ")
}
