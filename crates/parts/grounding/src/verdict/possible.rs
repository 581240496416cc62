//! The last check before a command goes out: whether it can be done, and done with no harm to anything alive.

use ostend_core::{Concept, Destination, Reason, SceneGraph};

use crate::geometry::entity::Entity;
use crate::geometry::fronts::is_furniture;
use crate::geometry::layout::Layout;
use crate::geometry::resting::{BRUSHING, in_the_way};
use crate::geometry::setting::Setting;
use crate::geometry::support::{LEVEL_NOISE, floor, level_of, table};
use crate::grounder::Grounder;
use crate::placing::{has_room_under, is_container};
use crate::situation::Situation;

/// The actions that are done to a thing from a distance. Any other may touch it.
const CONTACTLESS: [&str; 22] = [
    "select",
    "find",
    "look",
    "point",
    "go",
    "follow",
    "inspect",
    "greet",
    "welcome",
    "meet",
    "guide",
    "lead",
    "escort",
    "accompany",
    "wave",
    "count",
    "ask",
    "tell",
    "answer",
    "call",
    "describe",
    "photograph",
];
/// Detectors' boxes are loose, so two that share less of the smaller footprint may well stand side by side.
const OVERLAP: f64 = 0.1;
/// A thing may be this many times as wide as a container's box, since it can be tilted, or stand out of it.
const SQUEEZE: f64 = 1.3;

/// Whether an action of this name may touch its thing.
pub fn touches(action: &str) -> bool {
    !CONTACTLESS.contains(&action)
}

impl Grounder {
    /// [`Reason::Living`] or [`Reason::NoRoom`], if either stands in the way of doing this to the objects `ids`.
    pub fn hindrance(
        &self,
        action: &str,
        ids: &[String],
        destination: Option<&Destination>,
        situation: Situation,
    ) -> Option<Reason> {
        let (scene, layout) = (situation.scene, Layout::of(situation.scene));
        let setting = self.setting(scene, &layout, situation.bound_for);
        let themes: Vec<usize> = indices(scene, ids).filter(|_| touches(action)).collect();
        if themes.iter().any(|&theme| setting.is_living(theme)) {
            return Some(Reason::Living);
        }
        let (theme, destination) = (setting.solid(&layout.boxes[*themes.first()?]), destination?);
        let landmark = indices(scene, destination.object.as_slice()).next();
        let relation = Concept::from(&*destination.relation);
        if matches!(relation, Concept::On | Concept::In | Concept::Under)
            && landmark.is_some_and(|at| setting.is_living(at))
        {
            return Some(Reason::Living);
        }
        let moved = Entity { center: destination.position?, members: themes, ..theme };
        let is_borne_by_living = |(index, other): (usize, &Entity)| {
            moved.rests_on(other) > 0.0 && other.top() < moved.center.z && setting.is_living(index)
        };
        if layout.overlapping(&moved).any(is_borne_by_living) {
            return Some(Reason::Living);
        }
        (!has_room(setting, &moved, &relation, landmark)).then_some(Reason::NoRoom)
    }

    /// The ids of what lies on or in these objects, and so goes where they go.
    pub fn load_of(&self, ids: &[String], scene: &SceneGraph) -> Vec<String> {
        let layout = Layout::of(scene);
        let borne = indices(scene, ids).map(|index| &layout.boxes[index]).flat_map(|holder| {
            let is_borne = move |other: &Entity| other.rests_on(holder).max(other.inside(holder)) > 0.5;
            layout.overlapping(holder).filter(move |(_, other)| is_borne(other))
        });
        borne.map(|(index, _)| scene.objects[index].id.clone()).collect()
    }
}

fn indices<'a>(scene: &'a SceneGraph, ids: &'a [String]) -> impl Iterator<Item = usize> + 'a {
    ids.iter().filter_map(|id| scene.objects.iter().position(|object| object.id == *id))
}

fn has_room(setting: Setting, moved: &Entity, relation: &Concept, landmark: Option<usize>) -> bool {
    let is_boxed = |index: &usize| setting.scene.objects[*index].size.is_some();
    let is_leaving = |index: usize| setting.bound_for.iter().any(|(id, _)| *id == setting.scene.objects[index].id);
    let is_clear = |but: Option<usize>| {
        // A place that was worked out need not be as loose as one where a thing was seen.
        let share = if *relation == Concept::On { BRUSHING } else { OVERLAP };
        in_the_way(setting, moved, share).filter(is_boxed).all(|index| Some(index) == but || is_leaving(index))
    };
    match (relation, landmark) {
        (Concept::In, Some(holder)) => holds(setting, holder, moved),
        (Concept::On, Some(holder)) => !is_boxed(&holder) || is_clear(landmark),
        (Concept::Under, Some(cover)) => {
            has_room_under(setting, &setting.layout.boxes[cover], moved) && is_clear(landmark)
        }
        // What is handed over or lifted is held, and what was pointed at or lain on before is there.
        (Concept::Speaker | Concept::Robot | Concept::Up | Concept::At, None) => is_clear(None),
        (Concept::Near, Some(person)) if setting.is_living(person) => is_clear(None),
        (&Concept::FORMER_PLACE, _) => is_clear(container_at(setting, moved)),
        _ => is_clear(None) && (setting.layout.is_unboxed_room || is_supported(setting, moved, landmark)),
    }
}

fn container_at(setting: Setting, moved: &Entity) -> Option<usize> {
    in_the_way(setting, moved, OVERLAP).find(|&index| is_container(setting, index))
}

/// Whether it goes into the object at this index. What is not known to be hollow must at least be the larger.
fn holds(setting: Setting, index: usize, theme: &Entity) -> bool {
    let (object, holder) = (&setting.scene.objects[index], &setting.layout.boxes[index]);
    let mut own: [f64; 3] = theme.own_half().into();
    own.sort_by(f64::total_cmp);
    let is_hollow = is_container(setting, index) || is_furniture(setting, holder);
    let is_solid = object.container == Some(false)
        || object.names.first().is_some_and(|name| setting.lexicon.fit("food", &name.label).strength > 0.5);
    match object.size {
        _ if is_solid && !is_hollow => false,
        None => true,
        Some(_) if is_hollow => own[1] <= SQUEEZE * holder.own_half().xy().max(),
        Some(_) => own[1] <= holder.own_half().xy().min(),
    }
}

fn is_supported(setting: Setting, moved: &Entity, landmark: Option<usize>) -> bool {
    let (layout, spot) = (setting.layout, moved.center.xy().coords);
    let is_at = |height: f64| (moved.bottom() - height).abs() <= LEVEL_NOISE;
    let bears = |(_, other): (usize, &Entity)| {
        !other.shares_member(moved) && is_at(other.top()) && other.footprint_overlap(moved) > 0.3
    };
    let neighbours = landmark.iter().chain(&moved.members[..1]).map(|&index| level_of(setting, &layout.boxes[index]));
    layout.overlapping(moved).any(bears)
        || neighbours
            .chain(table(setting))
            .chain(floor(setting))
            .any(|level| is_at(level.height) && level.reaches(&spot))
}
