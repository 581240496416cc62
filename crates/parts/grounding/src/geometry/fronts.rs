//! Which way things face. A detector seldom says, but in a room their place and shape do.

use ostend_lexicon::Basis;

use crate::geometry::entity::{Entity, Flat, half_extent};
use crate::geometry::place::Place;
use crate::geometry::room::Wall;
use crate::geometry::setting::Setting;
use crate::learned::naming::Naming;

/// A chair within this of a table, in metres, is drawn up to it.
const DRAWN_UP: f64 = 0.45;
/// What is this many times as long as it is deep is looked at from its long side.
const ELONGATED: f64 = 1.5;

/// Whether its first member is of this kind.
pub(crate) fn is_a(setting: Setting, entity: &Entity, kind: &str) -> bool {
    let name = entity.members.first().and_then(|&member| setting.scene.objects[member].names.first());
    name.is_some_and(|name| setting.lexicon.fit(kind, &name.label).basis >= Basis::Kind)
}

/// The way that a piece of furniture is said to face. Sources that do not know give all things one orientation.
pub(crate) fn facing_of(setting: Setting, entity: &Entity) -> Option<Flat> {
    let heading = entity.turned.filter(|_| is_furniture(setting, entity))?.heading;
    let differs = |other: &Entity| other.turned.map(|turned| turned.heading) != Some(heading);
    // A table has no front.
    let is_table = {
        let namings = setting.scene.objects[entity.members[0]]
            .labels()
            .map(|label| setting.weights.naming(setting.lexicon, "table", label));
        Naming::best_of(namings).fit.basis == Basis::Name
    };
    (!is_table && setting.layout.boxes.iter().any(differs)).then_some(heading)
}

/// The way that it faces, or that someone faces who sits or lies on it.
pub(crate) fn front_of(setting: Setting, entity: &Entity) -> Option<Flat> {
    facing_of(setting, entity).or_else(|| table_ahead(setting, entity)).or_else(|| open_side(setting, entity))
}

/// From a thing, or from several, towards where one stands to look at it in a room.
pub(crate) fn open_side(setting: Setting, entity: &Entity) -> Option<Flat> {
    let room = setting.layout.room.as_ref()?;
    // A pillow is looked at as its bed is.
    let entity = bearer(setting, entity).unwrap_or(entity);
    let (half, place) = (entity.own_half().xy(), entity.center.xy().coords);
    let long_side = || (half.max() > ELONGATED * half.min()).then(|| room.inward(entity.short_axis(), &place));
    let known = facing_of(setting, entity).or_else(|| foot_of(setting, entity));
    known.or_else(|| Some(wall_behind(setting, entity)?.inward)).or_else(long_side)
}

/// The wall that it is at, itself or by the furniture that it is on. Several things must share theirs.
pub(crate) fn wall_behind(setting: Setting, entity: &Entity) -> Option<Wall> {
    let room = setting.layout.room.as_ref()?;
    let entity = bearer(setting, entity).unwrap_or(entity);
    let wall = room.wall_behind(entity, entity.members.len() == 1 && is_a(setting, entity, "bed"))?;
    let back = |part: &Entity| part.center.xy().coords.dot(&wall.inward) - half_extent(part, &wall.inward);
    let mut parts = entity.members.iter().map(|&member| &setting.layout.boxes[member]);
    parts.all(|part| back(part) - back(entity) < DRAWN_UP).then_some(wall)
}

/// From the head of a bed to its foot: away from its pillows, or else from the wall.
fn foot_of(setting: Setting, bed: &Entity) -> Option<Flat> {
    if bed.members.len() != 1 || !is_a(setting, bed, "bed") {
        return None;
    }
    let pillows = setting.layout.overlapping(bed).filter(|(_, other)| is_a(setting, other, "pillow"));
    let lean: Flat = pillows.map(|(_, pillow)| (bed.center - pillow.center).xy()).sum();
    let (short, half) = (bed.short_axis(), bed.own_half().xy());
    let long = Flat::new(-short.y, short.x);
    // A double bed is all but square.
    let is_crosswise = half.max() < 1.2 * half.min() && lean.dot(&short).abs() > lean.dot(&long).abs();
    let axis = if is_crosswise { short } else { long };
    let by_pillows = (lean.dot(&axis).abs() > 0.4 * half.min()).then(|| axis * lean.dot(&axis).signum());
    let by_place = || Some(setting.layout.room.as_ref()?.inward(axis, &bed.center.xy().coords));
    facing_of(setting, bed).or(by_pillows).or_else(|| Some(wall_behind(setting, bed)?.inward)).or_else(by_place)
}

/// The larger thing that it is on or in.
fn bearer<'a>(setting: Setting<'a>, entity: &Entity) -> Option<&'a Entity> {
    let bears = |(index, other): &(usize, &Entity)| {
        let is_raised = entity.bottom() > other.bottom() + 0.3 * other.half.z;
        let is_held_up = entity.rests_on(other).max(entity.inside(other)) > 0.5;
        !setting.layout.is_shell[*index] && other.footprint() > entity.footprint() && is_raised && is_held_up
    };
    let bearers = setting.layout.overlapping(entity).filter(bears).map(|(index, _)| &setting.layout.boxes[index]);
    bearers.max_by(|a, b| a.footprint().total_cmp(&b.footprint()))
}

/// Square on to the table that a chair is drawn up to.
fn table_ahead(setting: Setting, chair: &Entity) -> Option<Flat> {
    setting.layout.room.as_ref().filter(|_| chair.members.len() == 1 && is_a(setting, chair, "chair"))?;
    let is_higher = |table: &Entity| table.half.z > 0.6 * chair.half.z;
    let tables = setting.layout.boxes.iter().filter(|other| other.gap(chair) < DRAWN_UP && is_higher(other));
    let tables = tables.filter(|other| is_a(setting, other, "table") || is_a(setting, other, "desk"));
    let table = tables.min_by(|a, b| a.distance(chair).total_cmp(&b.distance(chair)))?;
    let (offset, short) = ((table.center - chair.center).xy(), table.short_axis());
    let outside = |axis: &Flat| offset.dot(axis).abs() - half_extent(table, axis);
    let axis = [short, Flat::new(-short.y, short.x)].into_iter().max_by(|a, b| outside(a).total_cmp(&outside(b)))?;
    Some(axis * offset.dot(&axis).signum())
}

pub(crate) fn is_furniture(setting: Setting, entity: &Entity) -> bool {
    is_a(setting, entity, "furniture")
}

/// The head, the foot or either end of one thing, if that is what a place names. A bed's end is its foot.
pub(crate) fn ends_of(setting: Setting, place: &Place, whole: &Entity) -> Option<Vec<Entity>> {
    let is_lengthwise = place.lengthwise != 0.0 || place.is_end && place.forward == 0.0 && place.left == 0.0;
    if !is_lengthwise || whole.members.len() != 1 {
        return None;
    }
    let short = whole.short_axis();
    Some(match foot_of(setting, whole) {
        Some(foot) => vec![whole.end(&if place.lengthwise > 0.0 { -foot } else { foot })],
        None => vec![whole.tip(&Flat::new(-short.y, short.x)), whole.tip(&Flat::new(short.y, -short.x))],
    })
}
