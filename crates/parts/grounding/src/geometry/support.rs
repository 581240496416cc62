//! What things stand on. Few detectors report a table, but the feet of what stands on it show where it is.

use ostend_core::{Point, Vector};

use crate::geometry::entity::{Entity, Flat};
use crate::geometry::fronts::is_furniture;
use crate::geometry::setting::Setting;

/// The feet of things on one table differ by this much in a detector's boxes, in metres.
pub(crate) const LEVEL_NOISE: f64 = 0.03;
/// The same for bare points, which are the centres of things of any height.
const POINT_NOISE: f64 = 0.15;
/// Things that are strewn farther than this both ways, in metres, lie on a floor.
const WIDEST_TABLE: f64 = 2.5;
/// What is larger than this, in metres, stands on the floor.
const LARGEST_ON_TABLE: f64 = 0.65;
/// How far a table is trusted to go on past the outermost thing on it, in metres.
const OVERHANG: f64 = 0.3;

/// A horizontal face that things can stand on.
#[derive(Clone)]
pub(crate) struct Level {
    pub height: f64,
    /// How far it reaches; `None` for a floor.
    pub extent: Option<Entity>,
    /// The part that it is known to have: all of it, or what lies among the things on it.
    pub core: Option<Entity>,
}

impl Level {
    pub fn top_of(holder: &Entity) -> Self {
        Self { height: holder.top(), extent: Some(holder.clone()), core: Some(holder.clone()) }
    }

    pub fn open(height: f64) -> Self {
        Self { height, extent: None, core: None }
    }

    fn among<'e>(height: f64, things: impl IntoIterator<Item = &'e Entity>) -> Self {
        let core = Entity::around(things).map(|core| Entity { turned: None, ..core });
        let widened = |core: &Entity| Entity { half: core.half + Vector::new(OVERHANG, OVERHANG, 0.0), ..core.clone() };
        Self { height, extent: core.as_ref().map(widened), core }
    }

    /// Whether a thing's centre at `spot` is over it.
    pub fn reaches(&self, spot: &Flat) -> bool {
        let point = Entity::at(Point::from(spot.push(self.height)));
        self.extent.as_ref().is_none_or(|extent| extent.gaps(&point).xy().norm() == 0.0)
    }

    /// The spot nearest to `spot` at which it is known to bear all of `theme`.
    pub fn nearest(&self, spot: Flat, theme: &Entity) -> Flat {
        let Some(core) = &self.core else { return spot };
        let (center, room) = (core.center.xy().coords, (core.half - theme.half).xy().map(|room| room.max(0.0)));
        center + (spot - center).zip_map(&room, |offset, room| offset.clamp(-room, room))
    }

    /// `theme`, standing on it at `spot`.
    pub fn bearing(&self, theme: &Entity, spot: Flat) -> Entity {
        Entity { center: Point::from(spot.push(self.height + theme.half.z)), ..theme.clone() }
    }
}

/// "The table": the scene's surface, or else what most of its small things stand on.
pub(crate) fn table(setting: Setting) -> Option<Level> {
    if setting.scene.surface.is_some() {
        return Some(declared(setting));
    }
    let mut feet: Vec<&Entity> = small_things(setting).collect();
    feet.sort_by(|a, b| a.bottom().total_cmp(&b.bottom()));
    let alike = |first: usize| {
        let highest = feet[first].bottom() + 2.0 * noise(setting, feet[first]);
        feet[first..].partition_point(|other| other.bottom() <= highest)
    };
    // Of two levels with as many things, the lower may be the floor.
    let first = (0..feet.len()).max_by_key(|&first| alike(first))?;
    let is_boxed = noise(setting, feet[first]) == LEVEL_NOISE;
    Some(level_of(setting, feet[first + if is_boxed { alike(first) / 2 } else { 0 }]))
}

/// The floor, if something stands on it that shows where it is.
pub(crate) fn floor(setting: Setting) -> Option<Level> {
    let lowest = setting.layout.all_things.bottom();
    let low =
        || setting.layout.standing().map(|(_, entity)| entity).filter(|entity| entity.bottom() < lowest + POINT_NOISE);
    let is_strewn = || {
        let boxed = low().filter(|entity| noise(setting, entity) == LEVEL_NOISE);
        setting.scene.surface.is_none()
            && Entity::around(boxed).is_some_and(|all| 2.0 * all.half.xy().min() > WIDEST_TABLE)
    };
    let is_shown = setting.scene.is_floor_plan() || low().any(is_large) || is_strewn();
    is_shown.then(|| Level::open(lowest))
}

/// What bears `entity`, or the stack that it is in. What is in the gripper is over the table.
pub(crate) fn level_of(setting: Setting, entity: &Entity) -> Level {
    let layout = setting.layout;
    if layout.is_held(entity)
        && let Some(table) = table(setting)
    {
        return table;
    }
    let support = |entity: &Entity| layout.support(entity).map(|index| &layout.boxes[index]);
    let in_stack = |entity: &&Entity| support(entity).filter(|below| below.footprint() < 4.0 * entity.footprint());
    let base = std::iter::successors(Some(entity), in_stack).last().unwrap_or(entity);
    // What lies on a plate is beside the things that stand on the table.
    if let Some(below) = support(base) {
        return if is_large(below) { Level::top_of(below) } else { level_of(setting, below) };
    }
    let (height, noise, surface) = (base.bottom(), noise(setting, base), declared(setting));
    if setting.scene.surface.is_some()
        && (height - surface.height).abs() <= POINT_NOISE
        && surface.reaches(&base.center.xy().coords)
    {
        return if noise == LEVEL_NOISE { surface } else { Level { height: height.max(surface.height), ..surface } };
    }
    match floor(setting) {
        Some(floor) if height < floor.height + POINT_NOISE => Level::open(height),
        _ => Level::among(
            height,
            small_things(setting).filter(|other| (other.bottom() - height).abs() <= 2.0 * noise).chain([base]),
        ),
    }
}

pub(crate) fn is_large(entity: &Entity) -> bool {
    2.0 * entity.own_half().max() > LARGEST_ON_TABLE
}

fn declared(setting: Setting) -> Level {
    Level { height: setting.layout.ground, ..Level::top_of(&setting.layout.stage) }
}

fn noise(setting: Setting, entity: &Entity) -> f64 {
    let is_boxed = entity.members.iter().any(|&member| setting.scene.objects[member].size.is_some());
    if is_boxed { LEVEL_NOISE } else { POINT_NOISE }
}

/// What stands about and could stand on a table.
fn small_things(setting: Setting<'_>) -> impl Iterator<Item = &Entity> {
    let is_small = move |&(index, entity): &(usize, &Entity)| !is_fixture(setting, entity) && !setting.is_living(index);
    setting.layout.standing().filter(is_small).map(|(_, entity)| entity)
}

/// Whether an object is too large for a table, or is furniture that is no doll's.
pub(crate) fn is_fixture(setting: Setting, entity: &Entity) -> bool {
    let is_small = noise(setting, entity) == LEVEL_NOISE && 2.0 * entity.own_half().max() < LARGEST_ON_TABLE / 2.0;
    is_large(entity) || !is_small && is_furniture(setting, entity)
}
