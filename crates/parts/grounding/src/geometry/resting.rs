//! Where a thing can come to rest.

use std::sync::LazyLock;

use ostend_core::{Object, Point, Step};

use crate::geometry::entity::{Entity, Flat};
use crate::geometry::layout::Layout;
use crate::geometry::setting::Setting;

/// Nothing is put on top of what is taller than this.
pub(crate) const HIGHEST_TOP: f64 = 1.3;
/// A mark lower than this above the floor is at the foot of its thing.
const FOOT: f64 = 0.15;
/// How many of its own widths a thing may be moved aside to find room.
const SEARCH_RINGS: i32 = 6;
/// Every such move, the shortest first.
static SEARCH_STEPS: LazyLock<Vec<Flat>> = LazyLock::new(|| {
    let mut steps: Vec<Flat> = (-SEARCH_RINGS..=SEARCH_RINGS)
        .flat_map(|x| (-SEARCH_RINGS..=SEARCH_RINGS).map(move |y| Flat::new(x.into(), y.into())))
        .collect();
    steps.sort_by(|a, b| a.norm_squared().total_cmp(&b.norm_squared()));
    steps
});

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

/// The distance that a step states; on a grid, one cell if it states none.
pub(crate) fn distance_said(setting: Setting, step: &Step, theme: &Entity) -> Option<f64> {
    match step.amount {
        Some(amount) => Some(amount * unit_length(setting, &step.unit).unwrap_or(2.0 * theme.radius())),
        None => unit_length(setting, "cell"),
    }
}

/// The height of whatever bears `entity`, or the stack that it is in.
pub(crate) fn level_under(layout: &Layout, entity: &Entity) -> f64 {
    let below = |entity: &&Entity| {
        layout
            .support(entity)
            .map(|index| &layout.boxes[index])
            .filter(|below| below.footprint() < 4.0 * entity.footprint())
    };
    std::iter::successors(Some(entity), below).last().map_or(layout.ground, Entity::bottom)
}

/// On a grid a cell is exact, and things stack in it. Elsewhere there is room to move aside.
pub(crate) fn settled(setting: Setting, spot: Flat, level: f64, theme: &Entity) -> Point {
    match unit_length(setting, "cell") {
        Some(_) => dropped_at(setting.layout, on_grid(setting, spot), theme),
        None => beside_others(setting, spot, level, None, theme),
    }
}

/// Where `theme` comes to rest if it is lowered at `spot`.
pub(crate) fn dropped_at(layout: &Layout, spot: Flat, theme: &Entity) -> Point {
    let moved = Entity { center: Point::from(spot.push(0.0)), ..theme.clone() };
    let others = layout.overlapping(&moved).map(|(_, other)| other);
    let beneath = others.filter(|other| !other.shares_member(theme) && other.footprint_overlap(&moved) > 0.3);
    let mut tops: Vec<&Entity> = beneath.collect();
    tops.sort_by(|a, b| a.bottom().total_cmp(&b.bottom()));
    // A lamp or a shelf overhead is no support.
    let level = tops.into_iter().fold(layout.ground, |level, other| {
        if other.bottom() > level + 2.0 * theme.half.z + HIGHEST_TOP / 2.0 { level } else { level.max(other.top()) }
    });
    Point::from(spot.push(level + theme.half.z))
}

/// The free position at `level` that is nearest to `spot`, and on `support` if there is one.
pub(crate) fn beside_others(
    setting: Setting,
    spot: Flat,
    level: f64,
    support: Option<&Entity>,
    theme: &Entity,
) -> Point {
    let pitch = unit_length(setting, "cell").unwrap_or(2.2 * theme.half.xy().max());
    let at = |spot: Flat| Entity { center: Point::from(spot.push(level + theme.half.z)), ..theme.clone() };
    let is_on_table = setting.scene.surface.is_some() && (level - setting.layout.ground).abs() < theme.half.z;
    let bounds = support.or(is_on_table.then_some(&setting.layout.stage));
    let is_free = |moved: &Entity| {
        let collides = |other: &Entity| {
            other.footprint_overlap(moved) > 0.01
                && other.top() > moved.bottom() + 0.2 * moved.half.z
                && other.bottom() < moved.top()
        };
        bounds.is_none_or(|bounds| bounds.footprint_overlap(moved) > 0.9)
            && !setting.layout.overlapping(moved).any(|(_, other)| !other.shares_member(theme) && collides(other))
    };
    SEARCH_STEPS
        .iter()
        .map(|step| at(spot + step * pitch))
        .find(is_free)
        .map_or_else(|| dropped_at(setting.layout, spot, theme), |free| free.center)
}

/// The centre of the cell that `spot` is in, where there is a grid.
pub(crate) fn on_grid(setting: Setting, spot: Flat) -> Flat {
    let Some(cell) = unit_length(setting, "cell") else { return spot };
    let corner = (setting.layout.stage.center - setting.layout.stage.half).xy().coords;
    corner + (spot - corner).map(|along| ((along / cell).floor() + 0.5) * cell)
}

/// A person, taken to be at the nearest spot where `theme` can lie.
pub(crate) fn within_reach(setting: Setting, person: &Entity, theme: &Entity) -> Entity {
    Entity::at(Point::from(on_stage(setting, person.center.xy().coords, theme).push(person.center.z)))
}

/// The nearest spot on the table, where there is one.
pub(crate) fn on_stage(setting: Setting, spot: Flat, theme: &Entity) -> Flat {
    if setting.scene.surface.is_none() {
        return spot;
    }
    let (center, room) = (
        setting.layout.stage.center.xy().coords,
        (setting.layout.stage.half - theme.half).xy().map(|room| room.max(0.0)),
    );
    center + (spot - center).zip_map(&room, |offset, room| offset.clamp(-room, room))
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

pub(crate) fn unit_length(setting: Setting, unit: &str) -> Option<f64> {
    match unit {
        "metre" => Some(1.0),
        "cell" => setting.scene.surface?.cell,
        "object" => unit_length(setting, "cell").or(Some(setting.layout.spacing)),
        _ => None,
    }
}
