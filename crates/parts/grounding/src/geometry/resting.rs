//! Where a thing can come to rest.

use std::sync::LazyLock;

use ostend_core::{Object, Point, Step, Unit};

use crate::geometry::entity::{Entity, Flat};
use crate::geometry::layout::Layout;
use crate::geometry::setting::Setting;
use crate::geometry::support::{LEVEL_NOISE, Level, is_large, table};

/// Nothing is put on top of what is taller than this.
pub(crate) const HIGHEST_TOP: f64 = 1.3;
/// A mark lower than this above the floor is at the foot of its thing.
const FOOT: f64 = 0.15;
/// How many of its own widths a thing may be moved aside to find room, and in how many steps it is moved one.
const SEARCH_WIDTHS: i32 = 6;
const STEPS_TO_A_WIDTH: i32 = 3;
/// Every such move in widths, the shortest first.
static SEARCH_STEPS: LazyLock<Vec<Flat>> = LazyLock::new(|| {
    let along = || {
        let most = SEARCH_WIDTHS * STEPS_TO_A_WIDTH;
        (-most..=most).map(|step| f64::from(step) / f64::from(STEPS_TO_A_WIDTH))
    };
    let mut steps: Vec<Flat> = along().flat_map(|x| along().map(move |y| Flat::new(x, y))).collect();
    steps.sort_by(|a, b| a.norm_squared().total_cmp(&b.norm_squared()));
    steps
});
/// Boxes that share less of the smaller one's footprint only brush.
pub(crate) const BRUSHING: f64 = 0.01;

/// Where `theme` rests on or in a holder of unknown size. In a room such a holder may be marked by its foot, and
/// then no height is known at all.
pub(crate) fn on_sizeless(setting: Setting, holder: &Entity, is_on: bool, theme: &Entity) -> Option<Point> {
    let is_room = setting.layout.is_unboxed_room || setting.scene.is_floor_plan();
    if is_room && holder.center.z < FOOT {
        return None;
    }
    let stacked = setting.layout.cover(holder).filter(|cover| !theme.members.contains(cover));
    let level = stacked.map_or(holder.top(), |cover| setting.layout.boxes[cover].top());
    Some(if is_on { Point::new(holder.center.x, holder.center.y, level + theme.half.z) } else { holder.center })
}

/// The distance that a step states; on a grid, one cell if it states none. With no grid, a step is one `width`.
pub(crate) fn distance_said(setting: Setting, step: &Step, width: f64) -> Option<f64> {
    let cell = unit_length(setting, Unit::Cell);
    match step.amount {
        Some(metres) if step.unit == Some(Unit::Metre) => Some(metres),
        Some(steps) => Some(steps * cell.unwrap_or(width)),
        None => cell,
    }
}

/// On a grid a cell is exact, and things stack in it. Elsewhere there is room to move aside.
pub(crate) fn settled(setting: Setting, spot: Flat, level: &Level, theme: &Entity) -> Point {
    match unit_length(setting, Unit::Cell) {
        Some(_) => dropped_at(setting.layout, on_grid(setting, spot), level, theme),
        None => beside_others(setting, spot, level, theme),
    }
}

/// Where `theme` comes to rest if it is lowered at `spot`, on `level` or on what stands there.
pub(crate) fn dropped_at(layout: &Layout, spot: Flat, level: &Level, theme: &Entity) -> Point {
    let moved = level.bearing(theme, spot);
    let others = layout.overlapping(&moved).filter(|(index, _)| !layout.is_shell[*index]).map(|(_, other)| other);
    let beneath = others.filter(|other| !other.shares_member(theme) && other.footprint_overlap(&moved) > 0.3);
    let mut tops: Vec<&Entity> = beneath.filter(|other| !encloses(layout, other, level.height)).collect();
    tops.sort_by(|a, b| a.bottom().total_cmp(&b.bottom()));
    // A lamp or a shelf overhead is no support.
    let height = tops.into_iter().fold(level.height, |height, other| {
        let is_overhead = other.bottom() > height + 2.0 * theme.half.z + HIGHEST_TOP / 2.0;
        if is_overhead { height } else { height.max(other.top()) }
    });
    Point::from(spot.push(height + theme.half.z))
}

/// The free position on `level` that is nearest to `spot`. With none it is that of `spot`, which no command goes out for.
pub(crate) fn beside_others(setting: Setting, spot: Flat, level: &Level, theme: &Entity) -> Point {
    free_near(setting, spot, level, theme, |_| true).unwrap_or(level.bearing(theme, spot).center)
}

/// The same among the positions that `suit`.
pub(crate) fn free_near(
    setting: Setting,
    spot: Flat,
    level: &Level,
    theme: &Entity,
    suits: impl Fn(&Entity) -> bool,
) -> Option<Point> {
    let cell = unit_length(setting, Unit::Cell);
    let steps = SEARCH_STEPS.iter().filter(|step| cell.is_none() || step.map(f64::round) == **step);
    let pitch = cell.unwrap_or(2.2 * theme.half.xy().max());
    let is_borne = |moved: &Entity| level.extent.as_ref().is_none_or(|extent| extent.footprint_overlap(moved) > 0.9);
    let mut spots = steps.map(|step| level.bearing(theme, spot + step * pitch));
    spots.find(|moved| is_borne(moved) && suits(moved) && is_free(setting, moved)).map(|free| free.center)
}

/// Whether nothing stands where `moved` would, and nothing else is on its way there.
pub(crate) fn is_free(setting: Setting, moved: &Entity) -> bool {
    let is_taken = |(id, place): &(String, Point)| {
        let index = setting.scene.objects.iter().position(|object| object.id == *id);
        index.filter(|index| !moved.members.contains(index)).is_some_and(|index| {
            collide(&Entity { center: *place, ..setting.solid(&setting.layout.boxes[index]) }, moved, BRUSHING)
        })
    };
    in_the_way(setting, moved, BRUSHING).next().is_none() && !setting.bound_for.iter().any(is_taken)
}

/// The objects that have more than `share` of a footprint in common with `moved`, at its height.
pub(crate) fn in_the_way<'a>(setting: Setting<'a>, moved: &'a Entity, share: f64) -> impl Iterator<Item = usize> + 'a {
    let layout = setting.layout;
    let blocks = move |&(index, other): &(usize, &Entity)| {
        !other.shares_member(moved)
            && (!layout.is_shell[index] || other.half.z > moved.half.z)
            && collide(other, moved, share)
            && (setting.is_living(index) || !encloses(layout, other, moved.bottom()))
    };
    layout.overlapping(moved).filter(blocks).map(|(index, _)| index)
}

fn collide(other: &Entity, moved: &Entity, share: f64) -> bool {
    other.footprint_overlap(moved) > share
        && other.top() > moved.bottom() + (0.2 * moved.half.z).min(LEVEL_NOISE / 2.0)
        && other.bottom() < moved.top()
}

/// Whether it is the box around a shelf, a sofa or a laid table, within which things stand at this height.
fn encloses(layout: &Layout, holder: &Entity, height: f64) -> bool {
    let stands_within = |(_, thing): (usize, &Entity)| {
        !is_large(thing)
            && (thing.bottom() - height).abs() <= 2.0 * LEVEL_NOISE
            && thing.bottom() < holder.top() - 0.2 * thing.half.z
            && thing.footprint_overlap(holder) > 0.9
    };
    is_large(holder) && layout.overlapping(holder).any(stands_within)
}

/// The centre of the cell that `spot` is in, where there is a grid.
pub(crate) fn on_grid(setting: Setting, spot: Flat) -> Flat {
    let Some(cell) = unit_length(setting, Unit::Cell) else { return spot };
    let corner = (setting.layout.stage.center - setting.layout.stage.half).xy().coords;
    corner + (spot - corner).map(|along| ((along / cell).floor() + 0.5) * cell)
}

/// A person, taken to be at the nearest spot where `theme` can lie.
pub(crate) fn within_reach(setting: Setting, person: &Entity, theme: &Entity) -> Entity {
    let spot = person.center.xy().coords;
    let table = table(setting).filter(|_| setting.scene.surface.is_some());
    Entity::at(Point::from(table.map_or(spot, |table| table.nearest(spot, theme)).push(person.center.z)))
}

/// Whether nothing would stay on top of it.
pub(crate) fn is_pointed(setting: Setting, object: &Object) -> bool {
    ["triangular", "spherical"].iter().any(|shape| setting.lexicon.shape_fit(shape, &object.shapes) > 0.6)
}

/// Whether the stack that `landmark` is in has something other than the theme on top of it.
pub(crate) fn is_topped_by_point(setting: Setting, landmark: &Entity, theme: &Entity) -> bool {
    let is_top = |member: &&usize| setting.layout.boxes[**member].top() >= landmark.top() - 1e-6;
    let has_point =
        landmark.members.iter().filter(is_top).any(|&member| is_pointed(setting, &setting.scene.objects[member]));
    has_point || setting.layout.cover(landmark).is_some_and(|cover| !theme.members.contains(&cover))
}

pub(crate) fn unit_length(setting: Setting, unit: Unit) -> Option<f64> {
    match unit {
        Unit::Metre => Some(1.0),
        Unit::Cell => setting.scene.surface?.cell,
        Unit::Object => unit_length(setting, Unit::Cell).or(Some(setting.layout.spacing)),
    }
}
