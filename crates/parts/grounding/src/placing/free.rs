//! Places that no object gives: a spot that is pointed at, a move, a part of the table, or a person.

use ostend_core::{Aim, Concept, Destination, Gesture, Perspective, Point, Step, StepKind, Unit, Vector};

use super::{Outcome, handover, heading, is_picture};
use crate::gates::views::{likeliest_view, view_of_place};
use crate::geometry::entity::{Entity, Flat, half_extent};
use crate::geometry::place::Place;
use crate::geometry::resting::{beside_others, distance_said, dropped_at, free_near, on_grid, settled, unit_length};
use crate::geometry::setting::Setting;
use crate::geometry::support::{Level, floor, level_of, table};
use crate::geometry::view::{Axes, View};
use crate::learned::weights::Gate;
use crate::machine::{Machine, Origin};

/// The length of a move that states none, in the theme's own widths.
const A_MOVE: f64 = 1.5;
/// To take back a shorter move than this, in metres, costs less than to ask whose left is meant.
const A_NUDGE: f64 = 0.045;
/// A click this near a level that things stand on, in metres, is on that level.
const CLICK_NOISE: f64 = 0.15;

/// The places that steps with no object in them can mean.
pub(crate) fn free_places(machine: &mut Machine, steps: &[Step], theme: &Entity) -> Vec<Outcome> {
    let places = named_places(machine, steps, &machine.setting().carried(theme));
    let doubts = std::mem::take(&mut machine.doubts);
    let outcome = |(relation, position): (Concept, _)| Outcome {
        destination: Destination { object: None, relation: relation.to_string(), position },
        mass: 1.0,
        doubts,
    };
    places.into_iter().map(outcome).collect()
}

/// Each with its relation.
fn named_places(machine: &mut Machine, steps: &[Step], theme: &Entity) -> Vec<(Concept, Option<Point>)> {
    let (setting, here) = (machine.setting(), theme.center.xy().coords);
    let find = |kind: StepKind| steps.iter().find(|step| step.kind == kind);
    if let Some(there) = find(StepKind::Demonstrative) {
        let place = machine.situation.gesture_for(&there.span).and_then(|gesture| pointed_at(setting, gesture, theme));
        return place.map(|place| (Concept::At, Some(place))).into_iter().collect();
    }
    if let Some(offset) = find(StepKind::Offset) {
        return vec![(offset.concept.clone(), Some(moved_by(machine, steps, theme)))];
    }
    if let Some(region) = find(StepKind::Region) {
        // "In the corner, on the left" is one place.
        let parts = steps.iter().filter(|step| step.kind == StepKind::Region).map(|step| step.concept.clone());
        let region = &Step { concept: parts.collect(), ..region.clone() };
        let level = table(setting).unwrap_or_else(|| level_of(setting, theme));
        let spots = spots_in(machine, region, level.core.as_ref().unwrap_or(&setting.layout.stage), theme);
        let place = |spot| (region.concept.clone(), Some(settled(setting, spot, &level, theme)));
        return spots.into_iter().map(place).collect();
    }
    let Some(step) = steps.first() else { return Vec::new() };
    // "Give me the cup" names the speaker with no word for "to".
    let party = step.concept.parse().ok().filter(|_| step.kind == StepKind::Anchor);
    match party.map_or_else(|| machine.origin(step), Origin::Party) {
        Origin::Party(party) => {
            let relation = if party == Perspective::Speaker { Concept::Speaker } else { Concept::Robot };
            let before = |view: View| {
                handover::before(setting, &view.position, view.axes(&setting.layout.stage.center).forward, theme)
            };
            vec![(relation, machine.viewpoints.party(party).map(before))]
        }
        // The room has some table or counter that the detector lacks, at a height that nobody knows.
        Origin::Surface if setting.layout.is_unboxed_room && !is_one_table(setting) => vec![(Concept::On, None)],
        Origin::Surface => {
            let on = |table: Level| beside_others(setting, on_grid(setting, table.nearest(here, theme)), &table, theme);
            vec![(Concept::On, table(setting).map(on))]
        }
        _ => Vec::new(),
    }
}

/// Whether the small things are all within the length of one table.
fn is_one_table(setting: Setting) -> bool {
    let is_on = |table: &Level, (index, thing): (usize, &Entity)| {
        table.reaches(&thing.center.xy().coords) || setting.is_living(index) || super::is_furniture(setting, thing)
    };
    let is_small = |table: &Level| table.core.as_ref().is_some_and(|core| core.half.xy().max() < 1.0);
    table(setting).filter(is_small).is_some_and(|table| setting.layout.standing().all(|thing| is_on(&table, thing)))
}

/// A click gives its own height. A ray meets the table, or else the floor.
fn pointed_at(setting: Setting, gesture: &Gesture, theme: &Entity) -> Option<Point> {
    let is_click = matches!(gesture.aim, Aim::Place(_));
    let met = |level: Level| {
        let spot = gesture.place(level.height)?;
        let is_over = level.reaches(&spot.xy().coords) && spot.z > level.height - CLICK_NOISE;
        let top = dropped_at(setting.layout, spot.xy().coords, &level, theme).z - theme.half.z;
        (is_over && spot.z < top + CLICK_NOISE).then_some((spot, level))
    };
    let elsewhere = || {
        // A ray that barely misses the table is meant for its edge.
        let table = table(setting).filter(|_| !is_click);
        let spot = gesture.place(table.as_ref().map_or(0.0, |table| table.height))?;
        let Some(table) = table else { return Some((spot, Level::open(spot.z))) };
        let edge = table.nearest(spot.xy().coords, theme);
        ((edge - spot.xy().coords).norm() < CLICK_NOISE).then(|| (edge.push(spot.z).into(), table))
    };
    let (spot, level) = table(setting).and_then(met).or_else(elsewhere).or_else(|| floor(setting).and_then(met))?;
    let spot = on_grid(setting, spot.xy().coords);
    let dropped = dropped_at(setting.layout, spot, &level, theme);
    let is_stacked = dropped.z > level.bearing(theme, spot).center.z;
    Some(if is_stacked { dropped } else { settled(setting, spot, &Level::open(level.height), theme) })
}

/// Where "two squares left" and the like take it.
fn moved_by(machine: &mut Machine, steps: &[Step], theme: &Entity) -> Point {
    let (setting, mut spot) = (machine.setting(), theme.center.xy().coords);
    let is_laid_out = is_picture(setting, theme);
    for step in steps.iter().filter(|step| step.kind == StepKind::Offset) {
        let is_flat = step.unit == Some(Unit::Cell) || step.unit == Some(Unit::Object) || is_laid_out;
        let Some(direction) = heading(step, is_flat) else {
            if step.concept == Concept::Up {
                let height = 2.0 * theme.half.z;
                let lift = step.amount.and_then(|_| distance_said(setting, step, height));
                return theme.center + Vector::z() * lift.unwrap_or(height);
            }
            machine.doubts.sense |= step.concept == Concept::Gap;
            continue;
        };
        let is_nudge = step.unit == Some(Unit::Metre) && step.amount.is_some_and(|metres| metres < A_NUDGE);
        let view = if is_nudge { likeliest_view } else { view_of_place };
        let way = direction.along(&view(machine, step.perspective, direction.view_prior()).axes(&theme.center));
        let width = 2.0 * theme.reach(&way);
        // Among things that are laid out, "down" does not put down what already lies.
        machine.doubts.sense |= is_laid_out && step.amount.is_none() && step.concept == Concept::Down;
        spot += way * distance_said(setting, step, width).unwrap_or(A_MOVE * width);
    }
    let level = level_of(setting, theme);
    if unit_length(setting, Unit::Cell).is_some() {
        return settled(setting, spot, &level, theme);
    }
    // It may give way a little, but is not put on top of what is there.
    let is_exact = steps.iter().any(|step| step.amount.is_some());
    let leeway = theme.radius() * if is_exact { 1.0 } else { 2.0 * A_MOVE };
    let free = free_near(setting, spot, &level, theme, |moved| (moved.center.xy().coords - spot).norm() <= leeway);
    free.unwrap_or(level.bearing(theme, spot).center)
}

/// The spots of `whole` that a region can mean: four for "the corner".
pub(super) fn spots_in(machine: &mut Machine, region: &Step, whole: &Entity, theme: &Entity) -> Vec<Flat> {
    let place = Place::named(&region.concept);
    let prior = if place.left == 0.0 && place.forward == 0.0 { Gate::ViewPicture } else { place.view_prior() };
    let axes = aligned(view_of_place(machine, region.perspective, prior).axes(&whole.center));
    let coordinates = |axis: &Flat, sign: f64, other_sign: f64| -> Vec<f64> {
        let room = (half_extent(whole, axis) - theme.reach(axis)).max(0.0);
        match sign {
            0.0 if place.is_corner => vec![room, -room],
            // Along an edge or a side, a thing stays level with where it is.
            0.0 if other_sign != 0.0 && !region.concept.has(&Concept::Middle) => {
                vec![(theme.center - whole.center).xy().dot(axis).clamp(-room, room)]
            }
            _ if place.is_corner || place.is_edge => vec![sign * room],
            _ => vec![sign * room * 0.7],
        }
    };
    let (depths, sides) =
        (coordinates(&axes.forward, place.forward, place.left), coordinates(&axes.left, place.left, place.forward));
    let spots = depths.iter().flat_map(|depth| {
        sides.iter().map(move |side| whole.center.xy().coords + axes.forward * *depth + axes.left * *side)
    });
    spots.map(|spot| on_grid(machine.setting(), spot)).collect()
}

/// The world's axes that are nearest to a view's, since tables and boxes are aligned with them.
fn aligned(axes: Axes) -> Axes {
    let Axes { forward, .. } = axes;
    let forward = if forward.x.abs() >= forward.y.abs() {
        Flat::x() * forward.x.signum()
    } else {
        Flat::y() * forward.y.signum()
    };
    Axes { forward, left: Flat::new(-forward.y, forward.x) }
}
